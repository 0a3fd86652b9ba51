"""What formulas give, how they are refused, and what they can't reach."""

import ast
from fractions import Fraction

import pytest

from rules.loading import read_game
from tests import ROOT
from tests.declared import CARDS, checked, codes, formula, scores, write

AKI = "hand: [Otter, Otter, Heron, Pine], coins: 7, crown: yes"
BEN, CHIE = "hand: [Maple], coins: 2", "hand: [Fox], coins: 9"


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("coins / 2", Fraction(7, 2)),
        ("sum([3, 3, 3, 1] - highest([3, 3, 3, 1], 2))", 4),
        ("sum([3, 3, 1] - [3]) + sum([coins, 20] - [coins])", 21),
        ("sum(only([7, 7, 1], not it in [coins]))", 1),
        ("0.1 + 0.2 = 0.3", 1),
        ("coins // 3 + coins % 3 + 2 ^ 3", 11),
        ("round(2.5) + round(-2.5) + floor(1.9) + ceiling(1.1) + abs(-4)", 7),
        ("=SUM(hand; Points)", 8),
        ("=IF(AND(coins>=7, NOT(coins<>7)), 5, 1) + IF(OR(coins<0, FALSE), 9)", 5),
        ("COUNTIF(hand, type=“Beast”)", 3),
        ("２×ｃｏｕｎｔ（ｈａｎｄ、ｃｏｌｏｒ＝「ｂｌｕｅ」）", 4),
        ("sum(hand, Victory Points) + sum(hand, victory_points) + sum(hand, `Victory Points`)", 12),
        ('sum([c["Victory Points"] for c in hand]) + sum(hand, 勝利点)', 12),
        ('count(hand, tags="wet") * 10 + count(hand, "furry" in tags)', 32),
        ('count(hand, type in ["tree", "place"]) + count(hand, type != "tree")', 4),
        ('count(hand, "otter") + has(hand, "Maple") + ("Pine" in hand)', 3),
        ('count(hand, ["Otter", "Pine"])', 3),
        ("sum([has(hand, c.needs) for c in hand])", 3),
        ("count(hand, 1 < value <= 3)", 2),
        ("max(hand, value) + min(hand.value) + max(coins, 10) + average(hand, points)", 16),
        ('max(hand, value, type="place")', 0),
        ("different(hand, color) + different(hand, tags)", 5),
        ("count(groups(hand, type), count(it) = 3)", 1),
        ("sum(highest(hand, value, 2), points) + first(lowest(hand, value)).points", 6),
        ("count(straights(hand, value)) * 10 + count(runs(hand, value))", 22),
        ("count(hand - only(hand, value = 1)) + count(hand + left.hand)", 7),
        ("left.coins * 10 + right.coins", 29),
        ("sum(others, coins) + count(players) + count(others, coins > me.coins) + seat", 16),
        ("max(others, count(hand)) + count(others.hand)", 3),
        ("lookup(count(hand), [1, 3, 6]) + lookup(0, [5])", 6),
        ('count(hand, blank(tags)) + count(hand, tags = "")', 2),
        ("count(box)", 7),
        ('(crown = "yes") + (crown != "no") + (left.crown = FALSE) + count(hand, tags = TRUE)', 6),
        ("coins * 50% + 1 + round(coins / 3, 1) + 7%4", Fraction(49, 5)),
        ("sum(highest(counts(hand, color), 2)) + sum(range(1, 3))", 9),
        ("sum([g in highest(groups(hand, type), count(it)) for g in groups(hand, type)])", 1),
        ("sum(hand, victory-points)", 4),
        ("crown * 3 + (2 if crown = yes else 0)", 5),
    ],
)
def test_a_formula(text, points):
    assert scores(write([formula(text)]), AKI, BEN, CHIE)[0] == points


def test_cards_are_matched_in_their_order():
    step = formula('sum(matched(row, "Otter", value > 1), last(it).value)')
    game = write([step], holds="{row: {decks: d, ordered: true}}")
    assert scores(game, "row: [Maple, Otter, Otter, Heron, Pine]") == [2 + 3]


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("cuont(hand)", "unknown-function", "Did you mean 'count'"),
        ("sum(hand, pionts)", "unknown-field", "Did you mean 'points'"),
        ("cions", "unknown-field", "Did you mean 'coins'"),
        ('has(hand, "Oter")', "unknown-card", "Did you mean 'Otter'"),
        ('count(hand, type="baest")', "unknown-value", "Did you mean 'beast'"),
        ("count(hand, type=beast)", "unknown-field", 'in quotes: type = "beast"'),
        ('SUMIF(hand, "x")', "unknown-function", "sum(CARDS, COLUMN, CONDITION)"),
        ("value * 2", "formula", "of which cards"),
        ("hand * 2", "formula", "count(hand)"),
        ("count(hand, coins > 3)", "formula", "same for every card"),
        ('count(hand, type="tree" or "beast")', "formula", "compared with"),
        ("count(hand, color=color)", "formula", "card.color"),
        ('has(hand, "Otter", "Pine")', "formula", "two names"),
        ('sum(hand, type="tree", points)', "formula", "sum(CARDS, COLUMN)"),
        ("if coins > 3 then 2", "formula-syntax", "A if CONDITION else B"),
        ("2 if crown", "formula-syntax", "Add 'else'"),
        ("2 x coins", "formula-syntax", "write *"),
        ("count(hand", "formula-syntax", "Close every bracket"),
        ("count(hand, value = 1 or 2)", "formula", "compared with"),
        ("count(hand, value = value + 1)", "formula", "card.value"),
        ("count(others, coins > coins)", "formula", "me.coins"),
        ('["Otter", "Pine"] in hand', "formula", "all or any"),
        ('count(hand, type="beast", type="tree")', "formula", "type in [A, B]"),
        ("sum(hand, value, points)", "formula", "sum(CARDS, COLUMN)"),
        ("min(coins)", "formula", "min(CARDS, COLUMN)"),
        ('COUNTIF(hand, "beast")', "unknown-card", 'type = "beast"'),
        ("6/3", "formula-syntax", "[6, 3] or 6 / 3"),
        ("count(hand, value in [1-3])", "formula-syntax", "[1, 3] or 1 - 3"),
        ("coins => 2", "formula-syntax", ">="),
        ("1" + " + 1" * 300, "over-limit", "1,000 characters"),
        ("-" * 60 + "coins", "over-limit", "nesting"),
        ('count(hand - ["Otter"])', "formula", "only(hand"),
    ],
)
def test_a_wrong_formula_is_found_before_any_game(pnp, text, code, hint):
    run = pnp("lint", "--game", write([formula(text)]), "--json")
    (problem,) = run.json["problems"]
    assert (run.code, problem["code"], problem["line"]) == (1, code, 5)
    assert hint in problem["message"] and "steps[1]" in problem["message"]


def test_a_wrong_cell_has_its_file_row_and_column(pnp):
    cards = CARDS.replace("count(hand, type", "count(hnad, type")
    (problem,) = pnp(
        "lint", "--game", write(["{each: hand, points: card.scoring}"], cards=cards), "--json"
    ).json["problems"]
    assert problem["message"].startswith(
        "game/cards.csv:6, card Keeper, scoring: Unknown name 'hnad'. Did you mean 'hand'?"
    )


def test_a_formula_that_yaml_cuts_is_explained(pnp):
    run = pnp("lint", "--game", write(["{points: max(coins, 3)}"]))
    assert run.code == 1 and "put the whole formula in quotes" in run.out


@pytest.mark.parametrize(
    ("step", "hand", "said"),
    [
        ("{sum: value}", "Keeper", "The value of Keeper is 'X', where a number is needed."),
        ("{sum: points}", "Keeper", "The points of Keeper is blank"),
        (formula("sum([c.points for c in hand])"), "Keeper", "The points of Keeper is blank"),
        (formula("sum(hand.points)"), "Keeper", "The points of Keeper is blank"),
        (formula("count(hand, points > 1)"), "Keeper", "The points of Keeper is blank"),
        (formula("count(hand, points = 0)"), "Keeper", "The points of Keeper is blank"),
        ("{sum: tags}", "Otter", "The tags of Otter is 'wet, furry'"),
        ("{each: hand, points: 6 / value}", "Fox", "Fox can't be scored. This divides by zero."),
        ("{each: hand, points: card.position}", "Fox", "Fox has no place."),
    ],
)
def test_what_cannot_be_worked_out_never_counts_as_0(step, hand, said):
    report = checked(write([step]), "coins: 1", f"hand: [{hand}]")
    (problem,) = report.problems
    assert (report.standing, report.players, problem.place.player) == ("unread", (), "Ben")
    assert said in problem.message.en and len(problem.cards) == 1


def test_lint_warns_of_a_cell_that_would_stop_a_check(pnp):
    assert pnp("lint", "--game", write(["{sum: points}"]), "--json").codes == ["not-a-number"]
    for game in (
        write(['{sum: points, where: type="tree"}']),
        write(["{sum: points}"], "blanks: {points: 0}", folder="b"),
    ):
        assert pnp("lint", "--game", game, "--json").codes == []
    assert scores("b", "hand: [Keeper, Pine]") == [1]


@pytest.mark.parametrize(
    "steps",
    [
        [formula("9 ^ (9 ^ 9)")],
        [formula("(1/3) ^ 60")],
        ["{let: n, is: coins * 1000}"] + ["{let: n, is: n * n}"] * 9 + ["{points: n}"],
        [formula("count(combinations(hand, 20))")],
        [formula("count(adding_to(hand, value, 40))")],
        [formula("count(runs(hand + hand + hand + hand + hand + hand, value))")],
        ["{let: h, is: hand}"] + ["{let: h, is: h + h}"] * 40 + ["{count: h}"],
        ["{let: h, is: hand}"] + ["{let: h, is: '[h, h]'}"] * 40 + ["{count: h}"],
        [formula("sum([" * 5 + "coins" + " for c in hand])" * 5)],
        ["{wild: type='beast', among: box}", "{count: hand}", formula("sum(hand, value)")],
    ],
)
def test_every_limit_is_a_clear_refusal(steps):
    assert codes(
        checked(write(steps), "hand: [9x Otter, 9x Heron, 9x Pine, 9x Maple], coins: 7")
    ) == ["over-limit"]


@pytest.mark.parametrize(
    "text",
    [
        *("__import__('os')", "open('game.yaml')", "eval('1')", "getattr(hand, 'x')", "globals()"),
        *("hand.__class__", "me.values", "me.table", "me.work", "first(hand).card", "count.apply"),
        *(
            "first(hand).cells",
            "first(hand)['__dict__']",
            "'a'.upper()",
            "(lambda: 1)()",
            "hand[0]",
        ),
        *("(x := 1)", "f'{coins}'", "{1: 2}", "*hand", "await coins", "(1).real", "_0", "coins; 1"),
    ],
)
def test_a_formula_reaches_nothing_but_the_games_data(text):
    _, problems = read_game(write([formula(text)]))
    assert [problem.severity for problem in problems] == ["error"]


def test_the_compiler_has_no_way_to_run_code_or_to_reach_an_attribute_by_name():
    for path in (ROOT / "rules/formulas").glob("*.py"):
        calls = (
            n
            for n in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(n, ast.Call)
        )
        for call in (call for call in calls if isinstance(call.func, ast.Name)):
            assert call.func.id not in ("eval", "exec", "compile", "open", "__import__", "vars")
            assert call.func.id != "getattr" or isinstance(call.args[1], ast.Constant)


@pytest.mark.parametrize(("other", "blanks"), [("+", 1), ("x", 2)])
def test_a_dash_is_a_blank_except_beside_a_plus(other, blanks):
    cards = f"title,sign\nA,{other}\nB,-\nC,n/a\n"
    game = write([formula("count(hand, blank(sign))")], cards=cards)
    assert scores(game, "hand: [A, B, C]") == [blanks]


def test_a_subtraction_that_could_take_one_equal_number_or_all_is_refused():
    (problem,) = checked(write([formula("sum([7, 7] - [coins])")]), AKI).problems
    assert "one of the equal values, or all" in problem.describe("en")


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ('count(hand, title="+2")', 1),
        ('count(hand, title="2") + 10 * count(hand, "+2")', 12),
        ('count(hand, rank="+2") + 10 * count(hand, rank=2)', 21),
        ("count(pairs(hand, rank))", 1),
        ('count(hand, bonus="+2") + 10 * sum(hand, bonus)', 63),
    ],
)
def test_the_card_plus_two_is_not_the_card_two(text, points):
    cards = "title,rank,bonus,count\n2,2,2,4\n+2,+2,+2,4\nSkip,Skip,0,4\n"
    assert scores(write([formula(text)], cards=cards), 'hand: ["2", "2", "+2"]') == [points]
