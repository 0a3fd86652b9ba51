import datetime
import itertools
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from checker.check import check
from components.files.yaml_reader import Document
from components.model.source import Source
from playtest.records import store
from playtest.records.record import record_of
from rules.loading import load_game
from tests.drafting import edit, write_folder


@pytest.fixture
def play(pnp, db):
    """Keep two drafts. In the second, Bear has 1 point and not 7, and the otter's name is mended."""
    write_folder(folder=Path("mine"), top="scoring: {steps: [{sum: points}]}")
    assert pnp("build", "--game", "mine").code == 0
    edit("mine/cards.csv", "Bear,7", "Bear,1")
    edit("mine/cards.csv", "Rivr", "River")
    assert pnp("build", "--game", "mine").code == 0

    days = itertools.count(1)

    def save(draft, *hands, number=None):
        players = [{"name": f"P{seat}", "cards": hand} for seat, hand in enumerate(hands)]
        report = check(Document("", {"players": players}), load_game(Source("mine", draft=draft)))
        record = record_of(report, datetime.date(2026, 3, next(days)))
        if number is not None:
            record = replace(record, draft=record.draft._replace(number=number))
        store.add(db, record)

    return save


def figures(card):
    return [(d["number"], d["held"], d["wins"], d["mean_score"]) for d in card["drafts"]]


@pytest.mark.parametrize("number", [None, 0, 9])
def test_cards_are_followed_through_drafts_and_renames(pnp, play, number):
    play(2, ["Bear"], ["Wolf", "River Otter"], number=number)
    play(1, ["Bear"], ["Wolf", "Rivr Otter"], number=number)
    play(1, ["Bear", "Owl"], ["Wolf"], number=number)
    (found,) = pnp("stats", "--game", "mine", "--json").json["across_drafts"]
    first, second = found["drafts"]
    assert [(d["number"], d["games"]) for d in (first, second)] == [(1, 2), (2, 1)]
    assert [d["seats"][0]["win_rate"] for d in (first, second)] == [1, 0]
    assert second["changes"] == [
        "Bear: points 7 → 1",
        "River Otter: title Rivr Otter → River Otter",
    ]
    cards = {card["title"]: card for card in found["cards"]}
    assert figures(cards["Bear"]) == [(1, 2, 2, 8), (2, 1, 0, 1)]
    assert figures(cards["River Otter"]) == [(1, 1, 0, 4), (2, 1, 1, 4)]
    assert cards["Bear"]["drafts"][1]["moved"] == "too-few"


def test_a_move_is_called_only_with_enough_games(pnp, play):
    for games in range(1, 11):
        play(1, ["Bear"], ["Wolf"])
        play(2, ["Bear"], ["Wolf"])
        out = pnp("stats", "--game", "mine", "--html", "s.html").out
        assert ("points 7 → 1 · fell" in out) == (games == 10)
        assert ("luck explains almost any move" in out) == (games < 10)
    assert "points 7 → 1 · fell" in Path("s.html").read_text(encoding="utf-8")


def test_drafts_are_compared_by_number_even_without_their_folder(pnp, play):
    play(1, ["Bear"], ["Wolf"])
    play(2, ["Bear"], ["Wolf"])
    (found,) = pnp("stats", "--game", "mine", "--compare", 1, 2, "--json").json["comparisons"]
    assert (found["seats"][0]["change"], found["changes"][0]) == (-1, "Bear: points 7 → 1")
    assert pnp("stats", "--compare", 1, 3, "--json").codes == ["unknown-draft"]

    shutil.rmtree("mine")
    (found,) = pnp("stats", "--compare", 1, 2, "--json").json["comparisons"]
    assert (found["seats"][0]["change"], found["changes"], found["cards"]) == (-1, None, [])
    assert "were not found" in pnp("stats").out
