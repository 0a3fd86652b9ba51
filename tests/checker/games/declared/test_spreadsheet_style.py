"""A formula in a spreadsheet's style means what it does there, or the error says what to write."""

from fractions import Fraction

import pytest

from components.problems import InputError
from tests.declared import checked, formula, scores, write

HELD = "hand: [Otter, Heron, Maple], coins: 7"


def in_a_cell(text):
    """Each of the three cards scores the formula."""
    return write([f"{{each: hand, {formula(text)}}}"])


def refusal(text):
    with pytest.raises(InputError) as caught:
        checked(in_a_cell(text), HELD)
    return caught.value.problems[0]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("=ROUNDDOWN(coins/2,0)", 3),
        ("=ROUNDDOWN(-coins/2,0)", -3),
        ("=ROUNDUP(-coins/2,0)", -4),
        ("=ROUNDUP(coins/3,1)", Fraction(24, 10)),
        ("=TRUNC(-coins/2)", -3),
        ("=INT(-coins/2)", -4),
        ("=(-2)^2 - -(2^2) + (2^3)^2 + 2^(1^2) + 0-2^2", 4 + 4 + 64 + 2 - 4),
        ('=COUNTIF(hand.type, "beast")', 2),
        ("=COUNTA(hand.tags)", 3),
        ("=MAX(1.5; 1)", Fraction(3, 2)),
        ("=IF(NOT(crown), 1,5)", 1),
    ],
)
def test_what_works_as_in_a_spreadsheet(text, wanted):
    assert scores(write([formula(text)]), HELD) == [wanted]


def test_a_cards_own_cells_are_its_row():
    assert scores(in_a_cell("=MAX(value, 3) + SUM(value, points)"), HELD) == [3 + 3 + 4 + 7 + 9]
    assert scores(in_a_cell("count(tags)"), HELD) == [2 + 1]


@pytest.mark.parametrize(
    ("text", "advice", "wanted"),
    [
        ('=COUNTIF(type, "beast")', 'count(hand, type = "beast")', 2),
        ('=COUNTIF(value, ">1")', "count(hand, value > 1)", 2),
        ('=COUNTIF(hand.type, "<>tree")', 'count(hand, type != "tree")', 2),
        ('=COUNTIF([1, coins, 9], ">=7")', "count([1, coins, 9], it >= 7)", 2),
        ('=COUNTIFS(type,"beast",color,"red")', 'count(hand, type = "beast", color = "red")', 1),
        ("=COUNTA(tags)", "count(hand, not blank(tags))", 2),
        ("=COUNT(value)", "count(hand, not blank(value))", 3),
        ("=SUM(value)", "sum(hand, value)", 7),
        ("=MAX(`Victory Points`)", "max(hand, `Victory Points`)", 1),
        ('=SUMIF(color, "red", points)', 'sum(hand, points, color = "red")', 7),
        ('=SUMIF(value, ">1")', "sum(hand, value, value > 1)", 6),
        ('=MAXIFS(hand.value, hand.type, "beast")', 'max(hand, value, type = "beast")', 2),
        ("=SUMPRODUCT(value, points)", "sum(hand, value * points)", 2 + 6 + 16),
        ("=LARGE(value, 2)", "min(highest(hand, value, 2), value)", 2),
        ("=COUNTUNIQUE(color)", "different(hand, color)", 2),
        ("=CHOOSE(count(hand), 2, 5, 11)", "lookup(count(hand), [2, 5, 11])", 11),
        ("=IFS(coins > 9, 8, coins > 4, 6)", "8 if coins > 9 else 6 if coins > 4 else 0", 6),
        ("=IFERROR(14 / coins, 9)", "14 / coins if coins != 0 else 9", 2),
        ("=FLOOR(coins + 1, 5)", "floor((coins + 1) / 5) * 5", 5),
        ("=MOD(coins + 1, 5)", "(coins + 1) % 5", 3),
        ("=POWER(-coins, 2)", "(-coins) ^ 2", 49),
        ("=QUOTIENT(-coins, 2)", "rounddown((-coins) / 2)", -3),
        ("=-coins^2", "(-coins)^2", 49),
        ("=2^3^2", "(2^3)^2", 64),
        ("=NOT(crown) * 4", "(not crown) * 4", 4),
        ("=MAX(1,5; 1)", "1.5", Fraction(3, 2)),
        ("=MIN(coins, 1,000)", "1000", 1000),
        ("=MIN(coins*500,1,000)", "1000", 1000),
        ("=LOOKUP(coins, [1, 5, 9])", "max([1, 5, 9], it, it <= coins)", 5),
        ('count(hand, type = "<>tree")', 'type != "tree"', Fraction(2, 3)),
        ("=coins%+1", "coins / 100 +1", Fraction(107, 100)),
        ("=3²", "3^2", 9),
    ],
)
def test_the_advice_is_in_the_designers_own_terms_and_works(text, advice, wanted):
    assert advice in refusal(text).fix.en
    assert scores(in_a_cell(advice), HELD) == [3 * wanted]


@pytest.mark.parametrize("text", ["=LEN(title)", "=LEN(card.title)", "=VLOOKUP(coins, value, 2)"])
def test_what_has_no_counterpart_is_refused(text):
    assert refusal(text).code in ("formula", "unknown-function")
