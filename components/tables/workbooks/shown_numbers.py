"""Keep a formatted number's sign on the card, and find the number that the card then shows."""

import math
import re
from collections import Counter
from fractions import Fraction

from components.numbers import Number, exact, parse_number
from components.tables.typed_numbers import readings
from components.tables.workbooks.number_formats.numbers import general

_FIGURES = re.compile(r"[.,]?[0-9]+(?:[.,'’\s][0-9]+)*")
_SAYS_NO_SIGN = re.compile(r"[\s()（）0-9.,$€£¥￥]")
_BRACKETED = re.compile(r"([^()（）0-9]*)[(（]([^()（）]*[0-9][^()（）]*)[)）](.*)")
_MINUS = re.compile(r"[^0-9]*[-−–][^\w]*[0-9]")


def marks_negative(negative: str, positive: str) -> bool:
    """Return whether a format's negatives have a sign or a word that its positives lack.

    A colour is not printed, and a player doesn't read brackets as a minus.
    """
    marks = Counter(_SAYS_NO_SIGN.sub("", negative))
    return bool(marks - Counter(_SAYS_NO_SIGN.sub("", positive)))


def printed(text: str, value: float, marked: bool) -> str:
    """Return what a card prints for a cell. `marked` is whether its format marks a negative."""
    text = text.strip()
    if value and not text.strip("-–— "):  # the format hides the number
        return general(value)
    if value >= 0 or marked or not re.search("[1-9]", text):
        return text
    if found := _BRACKETED.fullmatch(text):
        text = "".join(part.strip() for part in found.groups()[:2]) + found[3]
    # The minus goes before a currency's sign, but after a word: -$2 and VP -2.
    start = re.search(r"[$€£¥￥]?\s?[.,]?[0-9]", text)
    assert start
    position = start.end() - len(start[0].lstrip())
    return f"{text[:position]}-{text[position:]}"


def has_minus(text: str) -> bool:
    return bool(_MINUS.match(text))


def shown_number(text: str, value: float) -> Number | None:
    """Return a cell's value, rounded as its text shows it. A date or a word shows none."""
    if not math.isfinite(value):
        return None
    if value == 0 and not any(map(str.isalnum, text)):
        return 0
    size = abs(Fraction(value))
    found = _FIGURES.findall(text)
    if "/" in text:
        fraction = parse_number(text.strip("-−+ "))
        candidates = [] if fraction is None else [fraction]
    elif len(found) == 1:
        figures = f"0{found[0]}" if found[0][0] in ".," else found[0]
        candidates = list(readings(figures).values())
    else:
        return None
    scale = 100 if "%" in text and any(abs(n - size * 100) <= 0.5 for n in candidates) else 1
    nearest = min(candidates, key=lambda n: abs(n - size * scale), default=None)
    if nearest is None or abs(nearest - size * scale) > 0.5:
        return None
    shown = Fraction(nearest, scale)
    return exact(-shown if value < 0 else shown)
