"""Missing is not zero: blank numbers, empty rounds, and neighbours who aren't there."""

import pytest

from tests.declared import checked, codes, formula, scores, tableau, write

HOLDS = "{hand: {decks: d}, damage: {number: [0, 9]}, crown: {yes_no: true}}"
ROUNDS = """rounds:
  count: 3
  holds: {%s}
  steps: [{points: -5}]"""


@pytest.mark.parametrize("blank", ["damage: ", "damage: ''", "hand: [Otter]"])
def test_a_blank_number_wins_nothing_and_is_not_saved(pnp, blank):
    game = write(["{fewest: damage, points: 5}"], holds=HOLDS)
    run = pnp("check", "-", "--game", game, "--save", "--json", stdin=tableau("damage: 1", blank))
    assert (run.json["standing"], run.json["winners"], run.json["record"]) == (
        "incomplete",
        [],
        None,
    )
    assert (run.codes[0], run.json["problems"][0]["players"]) == ("missing-number", ["Ben"])


@pytest.mark.parametrize("none", ["0", "'-'", "none"])
def test_a_zero_is_a_number(none):
    game = write(["{fewest: damage, points: 5}"], holds=HOLDS)
    assert scores(game, "damage: 1", f"damage: {none}") == [0, 5]


@pytest.mark.parametrize(
    ("step", "more", "ben", "standing"),
    [
        ("{sum: points}", "", "hand: [Pine]", "settled"),
        ("{sum: points}", "ties: [damage]", "hand: [Pine]", "settled"),
        ("{sum: points}", "ties: [damage]", "hand: [Otter]", "incomplete"),
        ("{points: damage, if: crown}", "", "crown: no", "settled"),
        ("{points: damage, if: crown}", "", "crown: yes", "incomplete"),
        ("{points: left.damage, if: seat = 1}", "", "crown: no", "incomplete"),
        ("{points: left.damage, if: seat = 2}", "", "crown: no", "settled"),
    ],
)
def test_a_blank_matters_only_where_the_result_looks_at_it(step, more, ben, standing):
    game = write([step], more, holds=HOLDS)
    assert checked(game, "hand: [Otter], damage: 1", ben).standing == standing


def test_a_name_that_nothing_uses_needs_no_number():
    game = write(["{let: unused, is: damage * 2}", "{sum: points}"], holds=HOLDS)
    assert scores(game, "hand: [Otter]") == [2]


def test_a_blank_on_the_table():
    game = write(["{points: bonus}"], "table: {bonus: {number: [0, 9]}}")
    assert codes(checked(game, "coins: 1")) == ["missing-number"]


def test_a_blank_is_blamed_and_not_what_follows_from_it():
    checks = "checks: [{unless: 'sum(players, damage) = 4', say: There are 4 in all.}]"
    game = write(["{points: damage}"], checks, holds=HOLDS)
    assert codes(checked(game, "damage: 1", "crown: no")) == ["missing-number"]
    game = write(["{points: 12 / damage}"], holds=HOLDS)
    assert codes(checked(game, "crown: no")) == ["missing-number"]


def test_a_default_fills_a_blank_but_starts_no_round():
    game = write(["{points: bid}"], ROUNDS % "bid: {number: [1, 9], default: 2}")
    assert scores(game, "bid-1: 4, bid-2: 1", "bid-1: 3") == [5 - 10, 3 + 2 - 10]


@pytest.mark.parametrize("hold", ["{number: [1, 9], default: 0}", "{decks: d, default: 0}"])
def test_a_default_must_be_a_number_in_range(pnp, hold):
    assert pnp("lint", "--game", write(["{points: 1}"], holds=f"{{x: {hold}}}")).code == 1


@pytest.mark.parametrize(
    ("hold", "empty"),
    [
        ("{decks: d}", "[]"),
        ("{decks: d}", "'-'"),
        ("{decks: d, grid: 2x2}", "[]"),
        ("{yes_no: true}", "no"),
        ("{number: [0, 9]}", "0"),
        ("{one_of: [low, high], optional: true}", "none"),
    ],
)
def test_a_round_entered_as_empty_is_scored_and_saved(pnp, hold, empty):
    game = write(["{points: coins}"], ROUNDS % f"x: {hold}")
    typed = tableau(f"x-2: {empty}, x-3: , claimed: -10")
    assert pnp("check", "-", "--game", game, "--save", stdin=typed).code == 0
    again = pnp("check", "-", "--game", game, "--json", stdin=pnp("records", "show", "1").out).json
    assert (again["standing"], again["players"][0]["score"]) == ("settled", -10)


def test_bots_play_a_last_round_in_which_nobody_has_anything(pnp):
    game = write(["{points: coins}"], ROUNDS % "made: {yes_no: true}")
    run = pnp("simulate", "--game", game, "--games", 2, "--jobs", 1, "--json")
    assert run.json["scores"]["everyone"]["mean"] == -15


@pytest.mark.parametrize(
    "text",
    [
        "left.coins + right.coins",
        "count(left.hand + right.hand)",
        "count([left, right], coins < 9)",
        "count(left + right)",
        "3 if left.crown else 0",
    ],
)
def test_a_lone_player_has_no_neighbours(text):
    assert scores(write([formula(text)]), "hand: [Otter], coins: 3, crown: yes") == [0]
