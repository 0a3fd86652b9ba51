"""The score pad and the rulebook of games with teams, a goal or a match."""

from pathlib import Path

import pypdfium2
import pytest

import pnp
from rules.loading import load_game
from rules.pads import seats_on_a_pad
from rules.rulesets import pads_of
from tests import ROOT
from tests.playtest.declared import numbered, write_game

FISH = {"holds": {"fish": {"number": [0, 50]}}, "steps": [{"points": "fish"}]}
TOGETHER = FISH | {"wins": "together", "goal": "score >= 15", "grades": {0: "Damp", 15: "*Bright*"}}


def pads(players=(4,), **scoring):
    return pads_of(load_game(write_game(numbered(1), players=players, **FISH | scoring)))


def test_partners_stand_together_and_share_the_total():
    (pad,) = pads(teams={"count": 2, "names": ["Sun", "Moon"]})
    assert [(team.name.en, team.seats) for team in pad.teams] == [("Sun", (0, 2)), ("Moon", (1, 3))]
    assert [row.label.en for row in pad.rows if row.lines[0].by_team] == ["Total"]


def test_teams_that_depend_on_how_many_play_get_no_columns():
    (pad,) = pads(players=(4, 6), teams="opposite")
    assert (pad.teams, pad.rows[-1].hint.en) == ((), "For each team")


@pytest.mark.parametrize(("players", "columns"), [((2,), 2), ((), 4), ((3, 6), 6), ((12,), 8)])
def test_a_pad_has_a_column_for_each_who_can_play(players, columns):
    assert seats_on_a_pad(load_game(write_game(numbered(1), players=players))) == columns


def test_a_match_has_its_target_and_a_running_total_for_each_round():
    first, *others = pads_of(load_game(ROOT / "examples/spades"))
    assert ("Target", "500") in [(row.label.en, row.hint.en) for row in first.rows]
    rounds = [row for pad in (first, *others) for row in pad.rows if len(row.lines) > 1]
    assert [row.label.en for row in rounds[:10]] == [f"Round {n}" for n in range(1, 11)]
    lines = [(line.sign.name.en, line.by_team) for line in rounds[0].lines]
    assert lines[:3] == [("Bid", False), ("Tricks", False), ("Bags", True)]
    assert lines[-1] == ("Running total", True)


@pytest.mark.parametrize(("count", "least", "most"), [(3, 3, 3), (25, 25, 25), (500, 10, 40)])
def test_a_match_lists_its_rounds_within_reason(count, least, most):
    found = pads(holds={}, steps=[], rounds=FISH | {"target": 30, "count": count})
    assert least <= sum(len(row.lines) > 1 for pad in found for row in pad.rows) <= most


def printed(scoring, tableau):
    game = write_game(numbered(1), **scoring)
    with (game / "game.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("rulebook: rules.md\n")
    (game / "rules.md").write_text("# G\n\n```scoring\n```\n\n```example x.yaml\n```\n", "utf-8")
    (game / "x.yaml").write_text(tableau, encoding="utf-8")
    pnp.build(game, out="out")
    texts = []
    for part in ("rules", "scorepad"):
        pages = pypdfium2.PdfDocument(Path(f"out/game-{part}.pdf"))
        texts.append(" ".join(" ".join(p.get_textpage().get_text_range() for p in pages).split()))
    return texts


def test_a_lost_game_is_printed_as_lost_with_its_grade():
    book, pad = printed(TOGETHER, "players: [{name: Ida, fish: 9}, {name: Jon, fish: 4}]")
    assert "Everybody loses. The score is 13 points: Damp." in book and "the winner" not in book
    assert "Damp from 0, *Bright* from 15" in pad and "Won or lost" in pad


def test_an_unfinished_match_is_shown_once_for_each_team():
    scoring = {"holds": {}, "steps": [], "teams": 2, "rounds": FISH | {"target": 99}}
    players = ", ".join(f"{{name: {name}, fish-1: 1, fish-2: 3}}" for name in "ABCD")
    book, _ = printed(scoring, f"players: [{players}]")
    assert book.count("A and C: 8 points") == 1
    assert "Round 1 2 2 Round 2 8 8" in book and "the match goes on" in book
