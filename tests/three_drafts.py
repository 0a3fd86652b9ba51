"""Games that a designer edits between printing and scoring. Aki holds one card, and Ben another."""

import shutil
from pathlib import Path
from typing import NamedTuple

from components.loading.games import BUNDLED
from tests.declared import write

CARDS = "title,points,text,count\nWolff,7,Howls at the moon.,3\nFox,5,Runs off with a hen.,3\nOwl,2,Sees in the dark.,3\n"


class Design(NamedTuple):
    """Aki's card is worth 7, and Ben's 5. `weaken` makes Aki's worth less than Ben's."""

    game: str
    table: Path
    tableau: str
    strong: str
    weak: str

    def edit(self, old, new):
        text = self.table.read_text(encoding="utf-8")
        assert old in text
        self.table.write_text(text.replace(old, new), encoding="utf-8")

    def weaken(self):
        self.edit(self.strong, self.weak)


def lone_table():
    Path("cards.csv").write_text(CARDS.replace("title,points,text,count", "Name,Points,Text,Count"))
    played = "players:\n- {name: Aki, cards: [Wolff]}\n- {name: Ben, cards: [Fox]}\n"
    return Design("cards.csv", Path("cards.csv"), played, ",7,", ",4,")


def declared():
    write(["{sum: points}"], cards=CARDS, holds="{cards: {decks: d}}")
    played = "players:\n- {name: Aki, cards: [Wolff]}\n- {name: Ben, cards: [Fox]}\n"
    return Design("game", Path("game/cards.csv"), played, ",7,", ",4,")


def bundled_copy():
    """In Sotsugyo a 1 has three hearts, a 2 or a 3 has two, and a 4 has one."""
    shutil.copytree(BUNDLED / "sotsugyo", "mine")
    played = (
        "game: sotsugyo\nplayers:\n"
        "- {name: Aki, subject: japanese, scored: {blue: [1, 2, 3]}}\n"
        "- {name: Ben, subject: math, scored: {red: [2, 3, 4]}}\n"
        "- {name: Chie, subject: science, scored: {green: [5]}}\n"
    )
    return Design("mine", Path("mine/game.yaml"), played, "1: {skp: 3}", "1: {skp: 0}")


def scores(report):
    return [player["score"] for player in report["players"]][:2]
