"""Whatever is edited, built and reprinted, the cards in the box are those of the current draft.

The box holds only what was read from the PDFs, less what pnp said to take out.
"""

import random
import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.drafting import TEMPLATE, on_paper, write_folder

WORDS = [
    "amber",
    "brook",
    "cedar",
    "dune",
    "ember",
    "fern",
    "grove",
    "heath",
    "iris",
    "juniper",
    "kelp",
    "larch",
    "moss",
    "nettle",
]
STEPS = 14


@dataclass
class Row:
    title: str
    points: int
    text: str
    count: int
    note: str = ""

    @property
    def said(self):
        return self.title, str(self.points), self.text


class Designer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.rows, self.color = [], "#000000"
        for _ in range(6):
            self.add()
        self.saved = []

    def phrase(self, words):
        return " ".join(self.random.sample(WORDS, words))

    def add(self):
        chance = self.random
        row = Row(self.phrase(2), chance.randint(1, 9), self.phrase(5), chance.randint(1, 3))
        self.rows.insert(chance.randint(0, len(self.rows)), row)

    def edit(self):
        chance, rows = self.random, self.rows
        row, choose = chance.choice(rows), chance.choice
        new_cells = [
            ("title", row.title + "s"),
            ("title", self.phrase(2)),
            ("title", choose(rows).title),
            ("points", chance.randint(1, 3)),
            ("text", self.phrase(5)),
            ("count", chance.randint(0, 4)),
            ("note", self.phrase(1)),
        ]
        match choose(["add", "remove", "move", "look", *new_cells]):
            case "add":
                self.add()
            case "remove" if len(rows) > 3:
                rows.remove(row)
            case "move":
                chance.shuffle(rows)
            case "look":
                self.color = choose(["#000000", "#223366", "#552222"])
            case (name, cell):
                setattr(row, name, cell)

    def work(self):
        """Edit a few cards, or go back to how they once were. Then save the files."""
        if self.saved and self.random.random() < 0.15:
            self.rows = [Row(*cells) for cells in self.random.choice(self.saved)]
        else:
            for _ in range(self.random.randint(0, 4)):
                self.edit()
        self.rows[0].count = self.rows[0].count or 1
        self.saved.append([tuple(vars(row).values()) for row in self.rows])
        lines = [",".join(map(str, cells)) for cells in self.saved[-1]]
        write_folder("\n".join(["title,points,text,count,note", *lines]))
        Path("g/templates/main.yaml").write_text(TEMPLATE.replace("#000000", self.color))

    def deck(self):
        cards = Counter()
        for row in self.rows:
            cards[row.said] += row.count
        return +cards


def updated(box, run):
    box = box.copy()
    for removal in run.json["take_out"]:
        (card,) = (card for card in +box if card.id == removal["id"])
        assert box[card] >= removal["copies"]
        box[card] -= removal["copies"]
    return box + on_paper(run)


def said(box):
    return Counter(card[:3] for card in box.elements())


@pytest.mark.parametrize("seed", range(12))
def test_the_box_is_always_the_current_draft(build, seed):
    designer = Designer(seed)
    designer.work()
    run = build()
    box = friends = on_paper(run)
    friends_draft, meanings = run.json["draft"], {}
    for _ in range(STEPS):
        designer.work()
        action = designer.random.choice(["all", "changed", "changed", "play", "lost", "friend"])
        if action == "friend":
            run = build("--changed", "--since", friends_draft)
            friends, friends_draft = updated(friends, run), run.json["draft"]
        elif action == "all":
            box = on_paper(build())
        else:
            if action == "lost":
                shutil.rmtree("pnp-out", ignore_errors=True)
            box = updated(box, build("--changed", *["--play-only"] * (action == "play")))

        current = friends if action == "friend" else box
        assert said(current) == designer.deck()
        # The ids and marks are those that a whole build has, in a copy of the folder.
        shutil.copytree("g", "copy")
        assert current == on_paper(build("--out", "copy/out", game="copy"))
        shutil.rmtree("copy")
        for card in current:  # an id and a mark never stand for two different cards
            assert meanings.setdefault((card.id, card.mark), card[:3]) == card[:3]
