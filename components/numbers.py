"""Read and write exact numbers: whole ones, and fractions such as a split tie gives."""

from fractions import Fraction

from components.language import fold
from components.patterns import lazy_pattern

Number = int | Fraction

_NUMBER = lazy_pattern(
    r"([+-]?) ?(?:([0-9]{1,12}) )?([0-9]{0,12}\.?[0-9]{1,12}|[0-9]{1,12}/[1-9][0-9]{0,12})"
)
_SIGNS = str.maketrans("−‐–⁄", "---/")
_VULGAR = lazy_pattern("(?<=[0-9])(?=[¼-¾⅐-⅞])")


def parse_number(text: str) -> Number | None:
    """Return the number in `+3`, `−2`, `１．５`, `4 1/2` or `4½`, or None if there is none."""
    found = _NUMBER.fullmatch(fold(_VULGAR.sub(" ", text)).translate(_SIGNS))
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
    return "-" * (value < 0) + f"{whole} " * bool(whole) + str(part)
