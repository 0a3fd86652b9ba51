"""Read and write exact numbers: whole ones, and fractions such as a split tie gives."""

import unicodedata
from fractions import Fraction
from typing import Literal

from components.language import fold
from components.patterns import lazy_pattern

Number = int | Fraction
Syntax = Literal["", "commas", "yaml"]
"""The kinds of file that hint at how their numbers are written: CSV with commas, and YAML or JSON."""

_NUMBER = lazy_pattern(
    r"([+-]?) ?(?:([0-9]{1,12}) )?([0-9]{0,12}\.?[0-9]{1,12}|[0-9]{1,12}/[1-9][0-9]{0,12})"
)
_SIGNS = str.maketrans("−‐‑‒–—―ー⁄", "--------/")
_SMALL_FRACTION = lazy_pattern("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+")
_CIRCLED = lazy_pattern("[⓪①-⑳㉑-㉟㊱-㊿]")


def has_false_digits(text: str) -> bool:
    """Return whether `fold` would make digits of marks such as the ¹ in `3¹`, or the ① in `3①`."""
    if text.isascii() or _CIRCLED.fullmatch(text.strip()):
        return False
    marks = (char for char in _SMALL_FRACTION.sub("", text) if not char.isdecimal())
    return any(any(map(str.isdecimal, unicodedata.normalize("NFKC", mark))) for mark in marks)


def plain_figures(text: str) -> str:
    """Return a typed number with ASCII digits and signs, or blank if it has false digits."""
    if text.isascii():
        return text.strip()
    if has_false_digits(text):
        return ""
    spaced = _SMALL_FRACTION.sub(lambda found: f" {found[0]}", text)
    return " ".join(fold(spaced).translate(_SIGNS).split())


def parse_number(text: str) -> Number | None:
    """Return the number in `+3`, `−2`, `１．５`, `4 1/2` or `4½`, or None if there is none."""
    found = _NUMBER.fullmatch(plain_figures(text))
    if not found or (found[2] and "/" not in found[3]):
        return None
    size = exact(int(found[2] or 0) + Fraction(found[3]))
    return -size if found[1] == "-" else size


def exact(number: Number) -> Number:
    """Return a whole fraction as an int."""
    return number.numerator if number.denominator == 1 else number


def plain(number: Number) -> float:
    """Return a number for JSON: an int if it is whole."""
    return number.numerator if number.denominator == 1 else float(number)


def written(number: Number | float) -> str:
    """Write a number as a player would: `3`, `4.5` or `3 1/3`."""
    value = Fraction(number).limit_denominator(10**6) if isinstance(number, float) else number
    if 1000 % value.denominator == 0:
        return str(plain(value))
    whole, part = divmod(abs(Fraction(value)), 1)
    sign = "-" if value < 0 else ""
    return f"{sign}{whole} {part}" if whole else f"{sign}{part}"
