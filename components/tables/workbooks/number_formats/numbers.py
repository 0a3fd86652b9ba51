"""Show a number by one section of a format: as a decimal, with an exponent, or as a fraction."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from components.tables.workbooks.number_formats.sections import Token, UnknownFormatError

_PADDING = {"0": "0", "?": " ", "#": ""}
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)
_SHAPES = {
    **dict.fromkeys(_PADDING, "0"),
    **{code: code for code in ".,/%"},
    "e+": "E",
    "e-": "E",
    "general": "G",
    "@": "G",
    "digit": "9",
    "": "'",
}
"""A character for each kind of token, so that a section's shape can be searched as text."""
_FRACTION = re.compile(r"(0+)'*/'*(9[09]*|0+)")


def general(value: float) -> str:
    """Show a number with no format: whole numbers in full, and others to ten digits."""
    if value == int(value) and abs(value) < 1e15:
        return str(int(value))
    size = Decimal(f"{abs(value):.15g}")
    if size < 1e15 and (size.adjusted() >= -4 or size == round(size, 9)):
        whole, decimals = _digits(size, max(9 - max(size.adjusted(), 0), 0))
        shown = f"{whole or 0}.{decimals}".rstrip("0").rstrip(".")
    else:
        shown = re.sub(r"\.?0*E", "E", f"{abs(value):.5E}")
    return f"-{shown}" if value < 0 else shown


def show_number(tokens: list[Token], value: float) -> str:
    try:
        shape = "".join(_SHAPES[token.code] for token in tokens)
    except KeyError:
        raise UnknownFormatError from None
    size = Decimal(f"{abs(value):.15g}").scaleb(2 if "%" in shape else 0)
    shown = [token.text for token in tokens]
    if "G" in shape:
        if "0" in shape:
            raise UnknownFormatError
        shown[shape.index("G")] = general(abs(value))
        nonzero = True
    elif "0" not in shape:
        nonzero = False
    elif fraction := _FRACTION.search(shape):
        nonzero = _fill_fraction(shown, shape, fraction, size)
    elif "E" in shape:
        nonzero = _fill_scientific(shown, shape, size)
    else:
        nonzero = _fill_decimal(shown, shape, size)
    sign = "-" if value < 0 and nonzero else ""
    return sign + "".join(shown).lstrip()


def _digits(size: Decimal, places: int) -> tuple[str, str]:
    """Round half up, and return the digits on each side of the point, with no leading zero."""
    rounded = size.quantize(Decimal(1).scaleb(-places), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    return whole.lstrip("0"), decimals


def _places(shape: str, start: int, end: int) -> list[int]:
    return [index for index in range(start, end) if shape[index] == "0"]


def _fill_whole(shown: list[str], places: list[int], digits: str, grouped: bool = False) -> None:
    """Put digits in their places from the right. The first place takes any that are left over."""
    power = 0
    for index in reversed(places):
        taken = digits if index == places[0] else digits[-1:]
        digits, filled = digits[:-1], ""
        for digit in reversed(taken or _PADDING[shown[index]]):
            if grouped and power > 0 and power % 3 == 0:
                separator = " " if digit == " " else ","
                filled = separator + filled
            filled = digit + filled
            power += 1
        shown[index] = filled


def _fill_decimal(shown: list[str], shape: str, size: Decimal) -> bool:
    """Fill the places around a point, and return whether the number is more than zero as shown."""
    point = shape.index(".") if "." in shape else len(shape)
    before, after = _places(shape, 0, point), _places(shape, point, len(shape))
    grouped = False
    for commas in re.finditer(r"(?<=[0.]),+", shape):
        start, end = commas.span()
        shown[start:end] = [""] * (end - start)
        if shape[end : end + 1] == "0":
            grouped |= end < point
        else:
            size = size.scaleb(-3 * (end - start))
    whole, decimals = _digits(size, len(after))
    _fill_whole(shown, before, whole, grouped)
    significant = decimals.rstrip("0")
    for position, index in enumerate(after):
        shown[index] = significant[position : position + 1] or _PADDING[shown[index]]
    if point < len(shape):
        bare = after and not any(shown[index] for index in after)
        shown[point] = ("" if before else whole) + ("" if bare else ".")
    return bool(whole or significant)


def _fill_scientific(shown: list[str], shape: str, size: Decimal) -> bool:
    mark = shape.index("E")
    whole, _, decimals = shape[:mark].partition(".")
    width, exponent = whole.count("0"), 0
    if size:
        step = max(width, 1)
        exponent = size.adjusted() // step * step if width else size.adjusted() + 1
        if len(_digits(size.scaleb(-exponent), decimals.count("0"))[0]) > width:
            exponent += step
    elif width:
        shown[whole.rindex("0")] = "0"
    _fill_decimal(shown, shape[:mark], size.scaleb(-exponent))
    _fill_whole(shown, _places(shape, mark, len(shape)), str(abs(exponent)))
    shown[mark] = shown[mark][0] + ("-" if exponent < 0 else shown[mark][1].strip("-"))
    return bool(size)


def _fill_fraction(shown: list[str], shape: str, found: re.Match[str], size: Decimal) -> bool:
    if "." in shape[: found.end()] or len(found[2]) > 9:
        raise UnknownFormatError
    before, above = _places(shape, 0, found.start()), _places(shape, *found.span(1))
    below = range(*found.span(2))
    fixed = "".join(shown[index] for index in below) if found[2][0] == "9" else ""
    numerator, denominator = _nearest_fraction(size, fixed, len(below))
    whole, numerator = divmod(numerator, denominator) if before else (0, numerator)
    if before:
        commas = [index for index in range(before[0], before[-1]) if shape[index] == ","]
        for index in commas:
            shown[index] = ""
        _fill_whole(shown, before, str(whole) if whole or not numerator else "", bool(commas))
        gap = slice(before[-1] + 1, found.start())
        if not numerator and shown[above[-1]] != "0":
            shown[gap.start : found.end()] = [""] * (found.end() - gap.start)
            return bool(whole)
        if not any(shown[index] for index in before):
            shown[gap] = [""] * (gap.stop - gap.start)
    _fill_whole(shown, above, str(numerator))
    if not fixed:
        _fill_denominator(shown, below, str(denominator))
    return bool(whole or numerator)


def _nearest_fraction(size: Decimal, fixed: str, digits: int) -> tuple[int, int]:
    """The denominator is `fixed` if the format gives one, and otherwise has at most `digits`."""
    if not fixed:
        return Fraction(size).limit_denominator(10**digits - 1).as_integer_ratio()
    if not fixed.isdigit():
        raise UnknownFormatError
    numerator, _ = _digits(size * int(fixed), 0)
    return int(numerator or 0), int(fixed)


def _fill_denominator(shown: list[str], places: range, digits: str) -> None:
    """Spare places put their zeros before the digits, and their spaces after."""
    padding = "".join(_PADDING[shown[index]] for index in places[len(digits) :])
    filled = "0" * padding.count("0") + digits + " " * padding.count(" ")
    shown[places.start : places.stop] = [filled] + [""] * (len(places) - 1)
