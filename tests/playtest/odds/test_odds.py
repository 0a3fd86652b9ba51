from fractions import Fraction
from itertools import combinations
from math import comb
from pathlib import Path

import pytest

from tests import ROOT

TABLE = "Name,Type,Cost,Copies\nSpark,fire,1,8\nBlaze,Fire,3,4\nWave,water,2,10\nHill,land,,18\n"
POKER = comb(52, 5)


@pytest.fixture
def odds(pnp):
    Path("deck.csv").write_text(TABLE, encoding="utf-8")
    return lambda question, *options: pnp("odds", "--game", "deck.csv", question, *options)


def test_two_fire_cards_in_a_hand_of_five(odds):
    found = odds('count(hand, type="fire") = 2', "--json").json
    assert Fraction(found["fraction"]) == Fraction(comb(12, 2) * comb(28, 3), comb(40, 5))
    assert found["exact"] and found["low"] == found["probability"] == found["high"]
    assert odds('count(hand, type="fire") = 2').out.startswith("32.9% of hands, or 1 in 3.0.")


@pytest.mark.parametrize(
    ("question", "hands"),
    [
        ("different(hand, suit) = 1", 5148),
        ("max(counts(hand, rank)) = 3 and different(hand, rank) = 2", 3744),
        ("count(pairs(hand, rank)) = 1", 1_098_240),
        ('has(hand, "A of spades")', comb(51, 4)),
        ('count(only(hand, suit="hearts"), order > 10) = 3', comb(49, 2)),
    ],
)
def test_the_known_counts_of_poker_hands(pnp, question, hands):
    found = pnp("odds", "--game", ROOT / "examples/cribbage", "--hand", 5, question, "--json").json
    assert Fraction(found["fraction"]) == Fraction(hands, POKER)


def test_a_number_gives_its_spread(odds):
    costs = [sum(hand) for hand in combinations([1] * 8 + [3] * 4 + [2] * 10 + [0] * 18, 3)]
    found = odds("sum(hand, cost, not blank(cost))", "--hand", 3, "--json").json
    assert Fraction(found["fraction"]) == Fraction(sum(costs), len(costs))
    assert {v["value"]: v["probability"] for v in found["values"]} == {
        cost: pytest.approx(costs.count(cost) / len(costs)) for cost in set(costs)
    }
    assert "#" in odds("sum(hand, cost, not blank(cost))", "--lang", "ja").out


def test_what_depends_on_the_order_or_is_too_many_is_sampled(odds, pnp):
    found = odds('first(hand).type = "land"', "--samples", 5000, "--json").json
    assert not found["exact"] and found["low"] < 18 / 40 < found["high"]
    Path("big.csv").write_text("id,value\n" + "".join(f"c{n},{n}\n" for n in range(101)))
    found = pnp("odds", "--game", "big.csv", "sum(hand, value)", "--samples", 5000, "--json").json
    assert (found["samples"], found["fraction"]) == (5000, None)
    assert found["low"] < 250 < found["high"]


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        (("count(hand, tpye=1)",), 2, "unknown-field"),
        (("count(hand",), 2, "formula-syntax"),
        (("hand",), 2, "formula"),
        (("count(hand)", "--hand", 41), 2, "out-of-range"),
        (("count(hand)", "--deck", "x"), 2, "unknown-deck"),
        (("sum(hand, cost)",), 1, "formula"),
    ],
)
def test_a_wrong_question_is_refused(odds, arguments, status, code):
    run = odds(*arguments, "--json")
    assert (run.code, run.codes) == (status, [code])


def test_a_game_of_several_decks_asks_which(pnp):
    question = ("odds", "--game", "rumble-seed", 'has(hand, deck="mana")', "--hand", 1, "--json")
    assert pnp(*question).codes == ["missing-option"]
    assert pnp(*question, "--deck", "ki,mana").json["fraction"] == "1/3"


def test_equal_keys_of_different_cards_are_sampled(pnp):
    Path("c.csv").write_text("title,value,count\nUp,2,2\nDown,-2,2\n")
    question = "sum(highest(hand, abs(value)), value)"
    found = pnp("odds", "--game", "c.csv", "--hand", 2, question, "--json").json
    assert not found["exact"] and abs(found["mean"]) < 0.05


def test_other_players_have_no_odds(pnp):
    Path("c.csv").write_text("title,count\nA,4\n")
    assert pnp("odds", "--game", "c.csv", "has(others.hand)", "--json").codes == ["formula"]
