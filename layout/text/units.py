"""Keep a number on one line with its unit, and a label with its value.

These are preferences. A line that has no other place to end still ends here, so nothing overflows.
"""

from collections.abc import Mapping
from functools import partial

from components.patterns import lazy_pattern
from layout.text.line_break import ICON, BreakRules

_AMOUNT = lazy_pattern(r"(?<![\w.,])(?:\d[\d.,]{0,5}(?<=\d)[x×%+½]?|[X½]|\dd\d{1,2}) $")
_YEAR = lazy_pattern(r"(?:1\d|20)\d\d $")
_LONGEST_UNIT = 12
_UNIT = lazy_pattern(rf"{ICON}|[^\W\d_]{{1,{_LONGEST_UNIT}}}(?![\w:])")
_LABELLED_NUMBERS = lazy_pattern(r"(?:[^\W\d_]+ \d+ ?){1,8}(?:$|[.,;\n])")
"""As in `Attack 3 Defence 2`, where each number belongs to the word before it."""
_SIGN = lazy_pattern(r"(?:^|[\n(:])[+−-] $")
_VALUE = lazy_pattern(rf"[+−-]?\d|{ICON}")
_LAST_NUMBER = lazy_pattern(r"[+−-]?\d{1,3}(?:$|\n|[.,;](?!\d))")
"""One that ends its clause, as in `Draw 2.`, has no unit and belongs to the word before it."""
_PLAIN_ENDS = "abcdefghijklmnopqrstuvwyz.,"
"""No amount ends in one of these. One may end in x."""
_LOOK_BACK = 12


def keeping_units(rules: BreakRules, chips: Mapping[int, int]) -> BreakRules:
    """Return rules that also prefer not to part what belongs together.

    `chips` has the end of each chip, by its start.
    """

    return BreakRules(rules.allows, partial(_prefers, rules, chips))


def _prefers(rules: BreakRules, chips: Mapping[int, int], text: str, index: int) -> bool:
    before, after = text[index - 1], text[index]
    if chips and index - 1 in chips.values():
        # Codes that touch, as in {G}{G}{W}, are one cost. A space parts any two chips.
        return before == " "
    if before != " ":
        return not before == after == ICON and rules.prefers(text, index)
    is_between_words = after.isalpha() and text[index - 2] in _PLAIN_ENDS  # as most places are
    if not is_between_words and _belong_together(text, index, chips.get(index)):
        return False
    return rules.prefers(text, index)


def _belong_together(text: str, index: int, chip_end: int | None) -> bool:
    """`chip_end` is the end of the chip that starts at `index`, if one does."""
    if text[index] == "·":  # it parts the kinds of a type line, and looks lost at a line's start
        return True
    before_chip = chip_end is not None
    if chip_end and chip_end - index > _LONGEST_UNIT:
        return False
    start = max(index - _LOOK_BACK, 0)
    if _AMOUNT.search(text, start, index) and not _YEAR.search(text, start, index):
        return before_chip or bool(
            _UNIT.match(text, index) and not _LABELLED_NUMBERS.match(text, index)
        )
    if text[index - 2 : index - 1] == ":" or _SIGN.search(text, start, index):
        return before_chip or bool(_VALUE.match(text, index))
    return text[index - 2 : index - 1].isalpha() and bool(_LAST_NUMBER.match(text, index))
