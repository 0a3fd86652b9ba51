"""A game that was reported only as totals."""

import csv
import io

import pytest

from tests.declared import tableau, write


@pytest.fixture
def report_totals(pnp):
    game = write(["{points: coins}"])

    def save(aki, ben):
        played = tableau(f"claimed: {aki}", f"claimed: {ben}")
        return pnp("check", "-", "--game", game, "--save", stdin=played)

    return save


def test_totals_are_saved_and_shown_as_unverified(pnp, report_totals):
    assert report_totals(51, 44).code == 0
    for command in (("records", "list"), ("records", "show", 1)):
        assert "Aki 51*, Ben 44 (unverified totals)" in pnp(*command).out
    assert "1 game of unverified totals" in pnp("stats").out
    rows = csv.DictReader(io.StringIO(pnp("records", "export", "--to", "csv").out))
    assert [(row["score"], row["won"], row["unverified"]) for row in rows] == [
        ("51", "1", "1"),
        ("44", "0", "1"),
    ]
    pnp("records", "export", "--to", "json", "--out", "all.json")
    pnp("records", "import", "all.json", "--db", "other.db")
    (record,) = pnp("records", "list", "--db", "other.db", "--json").json["records"]
    assert (record["unverified"], record["winner"]) == (True, "Aki")


def test_other_totals_on_the_same_day_are_another_game(report_totals):
    report_totals(51, 44)
    assert "Saved as record 2" in report_totals(44, 51).err
    assert "Already saved" in report_totals(51, 44).err


def test_cards_that_come_later_verify_the_game(pnp, report_totals):
    report_totals(51, 44)
    cards = tableau("coins: 51", "coins: 44")
    pnp("records", "edit", 1, "--tableau", "-", "--game", "game", stdin=cards)
    assert pnp("stats", "--json").json["groups"][0]["unverified"] == 0
