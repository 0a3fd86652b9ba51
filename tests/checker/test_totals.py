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


def test_totals_in_a_guessed_encoding_have_its_warning(pnp, tmp_path):
    tableau = tmp_path / "t.yaml"
    tableau.write_bytes((SOTSUGYO % ("", "")).replace("Aki", "Chloé").encode("cp1252"))
    run = pnp("check", str(tableau), "--json")
    assert (run.json["standing"], run.codes) == ("unverified", ["guessed-encoding"])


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


@pytest.mark.parametrize("nothing", ["hand: []", "hand: , coins: 0, crown: no"])
def test_an_empty_form_with_totals_is_no_game_of_zeros(nothing):
    game = write(["{sum: points}"])
    report = checked(game, f"{nothing}, claimed: 51", f"{nothing}, claimed: 44")
    assert (report.standing, report.winner.score) == ("unverified", 51)
    assert checked(game, f"{nothing}, claimed: 0", f"{nothing}, claimed: 0").standing == "settled"


def test_a_hand_that_is_entered_as_empty_disproves_a_claim():
    report = checked(write(["{sum: points}"]), "hand: [], claimed: 51", "hand: [Otter]")
    assert (report.standing, codes(report)) == ("settled", ["false-claim"])


def test_a_player_who_was_left_blank_does_not_win_with_the_lowest_score():
    game = write(["{sum: points}"], "wins: lowest")
    assert codes(checked(game, "hand: [Otter]", "hand: ")) == ["nothing-entered"]
    assert checked(game, "hand: [Otter]", "hand: []").winner.name == "Ben"


@pytest.mark.parametrize("typed", ["coins: 1.000", "coins: 1, claimed: 1.250"])
def test_a_point_that_may_mark_thousands_is_refused(typed):
    assert codes(checked(write(["{points: coins}"]), typed)) == ["unclear-number"]


def test_one_player_with_only_a_total_leaves_the_game_without_a_winner():
    report = checked(write(["{sum: points}"]), "hand: [Otter], claimed: 2", "claimed: 44")
    assert (report.standing, report.winners) == ("incomplete", ())
    assert codes(report) == ["nothing-entered", "unchecked-claim"]
