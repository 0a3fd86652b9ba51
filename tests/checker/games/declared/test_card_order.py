"""A result that depends on the order in which cards were typed has no winner until that is settled."""

from itertools import permutations
from random import Random

import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from rules.loading import load_game
from tests.declared import checked, codes, formula, scores, tableau, write

CARDS = """id,title,value,points,color,count
a,A,5,1,red,9
b,B,5,9,red,9
c,C,5,1,blue,9
d,D,1,4,blue,9
e,E,2,4,green,9
"""
TOP = "sum(highest(hand, value, 1), points)"


def game_of(text, more="", ordered=False):
    holds = f"{{hand: {{decks: d, ordered: {ordered}}}}}"
    return write([formula(text)], more, cards=CARDS, holds=holds)


@pytest.mark.parametrize("hand", list(permutations("ABC")))
def test_a_tie_is_asked_about_however_it_was_typed(hand):
    report = checked(game_of(TOP), f"hand: [{', '.join(hand)}]", "hand: [D]")
    assert (report.standing, report.winners, codes(report)) == ("incomplete", (), ["by-order"])
    assert "choices: {hand: [B]}" in report.problems[0].describe("en")


@pytest.mark.parametrize(("first", "points"), [("A", 1), ("B", 9)])
def test_the_answer_settles_it_and_is_saved(pnp, first, points):
    game, held = game_of(TOP), f"hand: [A, B, C], choices: {{hand: {first}}}"
    assert scores(game, held) == [points]
    assert pnp("check", "-", "--game", game, "--save", stdin=tableau(held)).code == 0
    again = pnp("check", "-", "--game", game, "--json", stdin=pnp("records", "show", "1").out).json
    assert (again["standing"], again["players"][0]["score"]) == ("settled", points)


def test_an_open_tie_is_not_saved(pnp):
    run = pnp(
        "check", "-", "--game", game_of(TOP), "--save", "--json", stdin=tableau("hand: [A, B]")
    )
    assert (run.code, run.json["winner"], run.json["record"]) == (1, None, None)


def test_cards_in_a_row_have_an_order_of_their_own():
    assert scores(game_of("first(hand).points", ordered=True), "hand: [B, A]") == [9]


def test_a_tie_break_that_depends_on_the_order():
    game = game_of("count(hand)", "ties: [first(hand).points]")
    assert codes(checked(game, "hand: [A, B]", "hand: [D, E]")) == ["by-order"]


def test_many_harmless_ties_ask_nothing():
    steps = [
        "{let: top, is: 'highest(hand, value, 2)'}",
        "{sum: value, of: top}",
        "{count: hand, where: color='red'}",
        "{sum: points}",
    ]
    game = write(steps, cards=CARDS)
    assert scores(game, *["hand: [A, B, C]"] * 5) == [10 + 2 + 11] * 5


def test_ties_that_matter_only_together():
    """Aki has 1 or 9, and Ben 1 or 9. Only when both take 9 does the sum pass 10."""
    game = game_of(f"1 if sum(players, {TOP}) > 10 else 0")
    assert codes(checked(game, "hand: [A, B]", "hand: [C, B]")) == ["by-order"]


@pytest.mark.parametrize(
    "text",
    [
        TOP,
        "sum(lowest(hand, value, 2), points)",
        "sum(highest(hand, value, 2), value)",
        "different(highest(hand, value, 2), color)",
        "first(hand).value",
        "last(hand.points)",
        "lookup(2, [c.value for c in hand])",
        "first(highest(hand, value, 3)).points",
        "sum(first(highest(groups(hand, color), count(it))), points)",
        "sum([first(highest(group, value)).points for group in groups(hand, color)])",
        "count(matched(hand, color='red', color='blue'))",
        "sum([sum(run, points) for run in straights(hand, value - 3 * (value = 5), 2)])",
    ],
)
def test_a_result_is_settled_just_when_every_order_gives_it(text):
    chance = Random(text)
    in_a_row, loose = load_game(game_of(text, ordered=True)), load_game(game_of(text))

    def report(game, hand):
        return check(parse_typed(tableau(f"hand: [{', '.join(hand)}]"), "t.yaml"), game)

    for _ in range(8):
        hand = chance.choices("ABCDE", k=4)
        possible = {report(in_a_row, order).players[0].score for order in set(permutations(hand))}
        assert (report(loose, hand).standing == "settled") == (len(possible) == 1), hand


@pytest.mark.parametrize("text", [TOP, "last(hand).points", "sum(highest(hand, value, 2), points)"])
def test_the_offered_answers_lead_to_a_settled_result(text):
    game, said = game_of(text), []
    for _ in range(4):
        report = checked(game, f"hand: [A, B, C, D], choices: {{hand: [{', '.join(said)}]}}")
        if not report.result.open_choices:
            break
        said += report.result.open_choices[0].options[-1].value
    assert (report.standing, bool(said)) == ("settled", True)


def test_the_tables_cards_have_one_order():
    game = game_of("first(highest(market, value)).points", "table: {market: {decks: d}}")
    said, table = [f"choices: {{market: {card}}}" for card in "BA"], "market: [A, B]"
    assert scores(game, "hand: []", said[0] + ", hand: []", table=table) == [9, 9]
    assert codes(checked(game, *said, table=table)) == ["duplicate-key"]
