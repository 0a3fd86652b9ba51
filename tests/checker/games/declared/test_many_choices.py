"""Tableaux with more combinations than could be tried one by one, and those beyond the limit."""

import re

import pytest

from components import limits
from tests.declared import checked, codes, formula, scores, write

FIFTY = "id,title,value,points,count\n" + "".join(f"c{n},No {n},{n},1,1\n" for n in range(1, 50))
FIFTY += "w,Wild,0,0,9\n"
WILD = """{wild: title="Wild", among: 'only(box, value > 0)'}"""
MAJORITY = [WILD, "{majority: 'sum(hand, value)', points: [6, 3]}", "{sum: points}"]


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(limits, "SCORING_WORK", 100_000)


@pytest.mark.parametrize(
    ("aki", "ben", "wanted"),
    [
        ("c1, c2, c3, c4, c5, c6, w, w", "c7, c8, c9, c10, c11, c12, w, w", [3 + 8, 6 + 8]),
        ("c7, c8, w, w", "c1, c2, w, w", [6 + 4, 3 + 4]),
        ("c1, c4, w, w", "c2, c3, w, w", [4.5 + 4, 4.5 + 4]),
        ("c1, w, w, w", "c47, c48, c49", [6 + 4, 3 + 3]),
    ],
)
def test_wild_cards_in_a_majority(aki, ben, wanted):
    assert scores(write(MAJORITY, cards=FIFTY), f"hand: [{aki}]", f"hand: [{ben}]") == wanted


def test_three_choices_that_bear_on_each_other():
    steps = [f"{{choose: {name}, among: 'range(0, 39)'}}" for name in "abc"]
    game = write([*steps, formula("min(a, 2 * b, 3 * c) if a + b + c <= coins else 0")])
    assert scores(game, "coins: 55") == [30]  # 30 + 15 + 10


def test_two_wild_cards_that_differ_are_not_taken_for_each_other():
    cards = "title,type,color,value\nLow,wild,,1\nHigh,wild,,9\nR,plain,red,0\nB,plain,blue,0\n"
    worth = formula('sum(hand, value, color="red") + 20 * different(hand, color)')
    game = write(["{wild: type='wild', becomes: color}", worth], cards=cards)
    assert scores(game, "hand: [Low, High]") == scores(game, "hand: [High, Low]") == [49]


def test_wild_tiles_that_have_cells():
    cards = "title,left,right,crowns,count\nWild,lake,lake,0,2\n"
    cards += "".join(f"T{n},lake,wood,{n},1\n" for n in range(1, 30))
    holds = "{m: {map: square, decks: d, joined: false, cells: {land: [left, right]}}}"
    wild = "{wild: title='Wild', among: 'only(box, crowns > 0)', becomes: crowns}"
    game = write([wild, formula("max(cells(m), crowns) * min(cells(m), crowns)")], "", cards, holds)
    assert scores(game, 'm: "Wild Wild\\n- -\\nWild Wild"') == [29 * 29]


def test_many_copies_of_a_wild_card():
    game = write(["{wild: type='spirit', becomes: color}", "{sets: color, points: 7}"])
    assert scores(game, "hand: [9x Fox, 9x Otter, 3x Pine]") == [6 * 7]


def test_a_formula_that_fails_for_one_option_among_many_is_told():
    game = write([WILD, "{each: hand, points: 100 / (card.value - 17)}"], cards=FIFTY)
    (problem,) = checked(game, "hand: [3x w]").problems
    assert problem.message.en == "Wild can't be scored. This divides by zero."


def test_each_round_of_a_long_match_is_searched_apart():
    steps = "[{choose: n, among: 'range(1, 3)'}, {points: n + gain}]"
    holds = "{gain: {number: [0, 9]}}"
    game = write(
        ["{points: coins}"], f"rounds: {{holds: {holds}, steps: {steps}, wins_if: score >= 160}}"
    )
    played = [", ".join(f"gain-{n}: {gain}" for n in range(1, 41)) for gain in (1, 0)]
    assert scores(game, *played) == [160, 120]


def test_a_long_match_with_players_who_go_out():
    steps = "[{choose: n, among: 'range(1, 3)'}, {points: n + loss}]"
    rounds = f"holds: {{loss: {{number: [0, 9]}}}}, steps: {steps}, out_if: score >= 60"
    game = write(["{points: coins}"], f"wins: lowest\nrounds: {{{rounds}}}")
    played = [
        ", ".join(f"loss-{n + 1}: {loss}" for n in range(rounds))
        for loss, rounds in ((0, 30), (1, 30), (9, 6))
    ]
    assert scores(game, *played) == [30, 60, 60]


def test_a_player_keeps_under_the_score_that_puts_them_out():
    steps = "[{choose: n, among: 'range(1, 3)'}, {points: n + gain}]"
    rounds = f"count: 3, holds: {{gain: {{number: [0, 9]}}}}, steps: {steps}, out_if: score > 7"
    game = write(["{points: coins}"], f"rounds: {{{rounds}}}")
    held = "gain-1: 0, gain-2: 0, gain-3: 1"
    assert scores(game, held, held) == [7, 7]


def test_wild_cards_where_the_teams_change_each_round():
    teams = (
        "{by: '(seat + round * (seat > 2)) % 2', steps: [{points: 'count(members.pile) + so_far'}]}"
    )
    steps = f"[{WILD}, {{sum: value}}]"
    rounds = f"rounds: {{count: 2, holds: {{pile: {{decks: d}}}}, steps: {steps}, teams: {teams}}}"
    game = write(["{points: coins}"], rounds, cards=FIFTY)
    piles = [f"pile-1: [{pile}]" for pile in ("w, w", "c1", "c2", "c3")]
    assert scores(game, *piles) == [98 + 104, 1 + 5, 2 + 5, 3 + 104]


@pytest.mark.parametrize(
    ("steps", "held", "wanted"),
    [
        ([WILD, "{each: 'runs(hand, value, 3)', points: 1}", "{sum: value}"], "hand: [9x w]", 9),
        ([WILD, "{sum: value}"], "hand: [9x w], choices: {Wild: [No 7, c9]}", 7 + 9 + 7),
        (
            [
                *(f"{{choose: {n}, among: 'range(1, 999)'}}" for n in "abc"),
                "{points: a * b % c + 3}",
            ],
            "coins: 0",
            3,
        ),
    ],
)
def test_the_remedy_for_too_many_combinations_works(little_work, steps, held, wanted):
    game = write(steps, cards=FIFTY)
    (problem,) = checked(game, held).problems
    assert (problem.code, problem.place.player) == ("over-limit", "Aki")
    entry = re.search("'(choices: .*)'", problem.fix.en)[1]
    assert scores(game, f"{held.partition(', choices')[0]}, {entry}") == [wanted]


def test_a_step_that_is_too_long_by_itself_is_not_blamed_on_wild_cards(little_work):
    heavy = formula("count([x for x in range(1, 999) if count(range(1, 999), it > x) > 5])")
    game = write([WILD, "{sum: value}", f"{{{heavy}, if: has(hand)}}"], cards=FIFTY)
    (problem,) = checked(game, "hand: [2x w]").problems
    assert problem.code == "over-limit"
    assert "wild" not in problem.describe("en").lower()


def test_rivals_with_too_many_combinations_are_asked_until_the_result_is_settled(little_work):
    lead = formula("5 if sum(hand, value) > sum(left.hand, value) else 0")
    game = write([WILD, lead], cards=FIFTY)
    hands, said = ["hand: [c9, w, w]", "hand: [c1, w, w]"], [[], []]
    report = checked(game, *hands)
    assert (codes(report), report.winners) == (["unsettled-choices"], ())
    assert "too many combinations" in report.problems[0].message.en
    while report.problems:
        (asked,) = report.result.open_choices
        said[asked.seat] += asked.options[-1].value
        named = [f", choices: {{{asked.key}: {own}}}" if own else "" for own in said]
        report = checked(game, *map("".join, zip(hands, named, strict=True)))
    assert [player.score for player in report.players] == [5, 0]
