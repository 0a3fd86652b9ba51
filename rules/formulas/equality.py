"""What `=` and `in` mean for two values of any kinds."""

from collections import Counter
from fractions import Fraction

from components.numbers import parse_number
from rules.formulas.values import NAME, CardCopy, Value, Word, Words, as_name, number

_NUMBERS = (int, Fraction)


def equal(first: Value, second: Value) -> bool:
    """A list equals each of its items, and a card its name. A blank equals nothing."""
    if isinstance(first, tuple):
        if isinstance(second, tuple):
            return _lists_are_equal(first, second)
        return any(equal(item, second) for item in first)
    if type(first) is type(second):
        return bool(first == second) and first != ""
    if isinstance(second, tuple):
        return any(equal(item, first) for item in second)
    for one, other in ((first, second), (second, first)):
        if type(one) is CardCopy and type(other) in (Word, *_NUMBERS):
            return other != "" and one.cells[NAME] in one.find(as_name(other))
        if type(one) is Word and isinstance(other, _NUMBERS):
            return _word_is(one, other)
    return bool(first == second)


def _lists_are_equal(first: tuple[Value, ...], second: tuple[Value, ...]) -> bool:
    for group, groups in ((first, second), (second, first)):
        if _has_groups(groups) and not _has_groups(group):  # group in pairs(…)
            return Counter(group) in map(Counter, groups)

    # A cell that lists several things matches on any of them.
    if Words in (type(first), type(second)):
        return any(equal(item, second) for item in first)
    return Counter(first) == Counter(second)


def _has_groups(values: tuple[Value, ...]) -> bool:
    return bool(values) and type(values[0]) is tuple


def _word_is(word: Word, figure: Value) -> bool:
    if not word and figure == 0:
        number(word)  # a blank may or may not mean 0, so this raises an error
    # An id or a title is always a word, and the card "+2" is not the card "2".
    return not word.startswith("+") and bool(parse_number(word) == figure)
