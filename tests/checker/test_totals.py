"""A game that is reported only as totals, and a player who gave a total but no cards."""

import pytest

from tests.declared import checked, codes, write

SOTSUGYO = """game: sotsugyo
players:
  - {name: Aki, claimed: 51, %s}
  - {name: Ben, claimed: 44, %s}
  - {name: Chie, claimed: 9}
"""


@pytest.mark.parametrize("subjects", [("", ""), ("subject: math", "subject: ")])
def test_totals_are_taken_as_given_and_called_unverified(pnp, subjects):
    run = pnp("check", "-", "--json", stdin=SOTSUGYO % subjects)
    assert (run.code, run.json["standing"], run.json["winners"]) == (0, "unverified", ["Aki"])
    assert [player["score"] for player in run.json["players"]] == [51, 44, 9]
    assert "unverified" in pnp("check", "-", stdin=SOTSUGYO % subjects).out


def test_totals_are_still_checked_against_the_box(pnp):
    run = pnp("check", "-", "--json", stdin=SOTSUGYO % ("subject: math", "subject: math"))
    assert (run.code, run.json["standing"]) == (1, "impossible")


@pytest.mark.parametrize(
    ("more", "totals", "winners"),
    [
        ("", (51, 44), ["Aki"]),
        ("wins: lowest", (51, 44), ["Ben"]),
        ("", (7, 7), ["Aki", "Ben"]),
        ("ties: [count(hand)]", (7, 7), []),
    ],
)
def test_who_wins_on_totals(more, totals, winners):
    game = write(["{sum: points}"], more, holds="{hand: {decks: d, size: 3}}")
    report = checked(game, *(f"hand: , claimed: {total}" for total in totals))
    assert (report.standing, codes(report)) == ("unverified", [])
    assert [player.name for player in report.winners] == winners


def test_hands_that_are_entered_as_empty_are_scored():
    report = checked(write(["{sum: points}"]), "hand: [], claimed: 51", "hand: [], claimed: 0")
    assert (report.standing, codes(report)) == ("settled", ["false-claim"])


def test_one_player_with_only_a_total_leaves_the_game_without_a_winner():
    report = checked(write(["{sum: points}"]), "hand: [Otter], claimed: 2", "claimed: 44")
    assert (report.standing, report.winners) == ("incomplete", ())
    assert codes(report) == ["nothing-entered", "unchecked-claim"]
