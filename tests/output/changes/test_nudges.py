"""Lint asks once about a text or a formula that has changed alone."""

from pathlib import Path

import pytest

from components.problems import file_error
from output.changes import formula_nudges
from tests.drafting import edit, write_folder

TABLE = """\
title,points,text,formula
Wolf,3,Score 2 for each card,2 * count(cards)
Bear,7,Score its points,card.points
"""
TEXT, FORMULA = ("Score 2", "Score 3"), ("2 * count", "3 * count")


@pytest.fixture
def asked(pnp, keep):
    write_folder(TABLE, top="scoring: {steps: [{each: cards, points: card.formula}]}")
    keep()

    def run():
        result = pnp("lint", "--game", "g", "--json")
        assert result.code == 0, result.out
        return [(problem["code"], problem["value"]) for problem in result.json["problems"]]

    return run


@pytest.mark.parametrize("builds", [0, 1, 2])
@pytest.mark.parametrize(("change", "code"), [(TEXT, "text"), (FORMULA, "formula")])
def test_it_asks_once_however_many_builds_come_between(asked, keep, change, code, builds):
    edit("g/cards.csv", *change)
    for number in range(builds):
        edit("g/cards.csv", "Bear", f"Bear{number}")
        keep()
    assert asked() == [(f"only-{code}-changed", "Wolf")]
    assert asked() == []
    keep()
    assert asked() == []


def test_the_other_half_may_follow_in_a_later_draft(asked, keep):
    edit("g/cards.csv", *TEXT)
    keep()
    edit("g/cards.csv", *FORMULA)
    assert asked() == []


def test_an_earlier_edit_of_both_hides_no_later_one(asked, keep):
    edit("g/cards.csv", *TEXT)
    edit("g/cards.csv", *FORMULA)
    keep()
    edit("g/cards.csv", "Score 3", "Score 4")
    keep()
    assert asked() == [("only-text-changed", "Wolf")]


def test_the_answer_is_not_asked_about_but_the_next_edit_is(asked):
    edit("g/cards.csv", *TEXT)
    assert asked()
    edit("g/cards.csv", *FORMULA)
    assert asked() == []
    edit("g/cards.csv", "3 * count", "4 * count")
    assert asked() == [("only-formula-changed", "Wolf")]


@pytest.mark.parametrize(
    "change", [("Score 2", "Score **2**"), ("2 * count", "2*count"), ("Bear,7", "Bear,8")]
)
def test_what_changes_no_meaning_asks_nothing(asked, change):
    edit("g/cards.csv", *change)
    assert asked() == []


def test_it_lints_if_its_memory_is_damaged_or_cant_be_written(asked, monkeypatch):
    Path("g/pnp-drafts/game/linted.json").write_text('{"version": 1, "variants": {"": 3}}')

    def refuse(path, _):
        raise file_error(path, PermissionError(13, "Permission denied"), writing=True)

    monkeypatch.setattr(formula_nudges, "write_stored", refuse)
    edit("g/cards.csv", *TEXT)
    assert asked() == [("only-text-changed", "Wolf")]
