"""Read a typed number by the convention of its column: is `1,250` 1250, 1.25, or a list?"""

import re
from collections.abc import Iterable
from fractions import Fraction

from components.language import Text, fold
from components.messages import tr
from components.numbers import Number, Syntax, exact, has_false_digits, parse_number, plain_figures
from components.patterns import lazy_pattern
from components.problems import excerpt

_OTHER_MARK = {".": ",", ",": "."}
_SEPARATOR = lazy_pattern(r"[,，、､\n\u2028]|\\n|<br ?/?>")
_CLEAR_SEPARATOR = lazy_pattern(r"[,，]\s|[、､\n\u2028]|\\n|<br ?/?>")
"""Any separator but a comma with no space after it, which may also be part of a number."""
_AMOUNT = lazy_pattern(r"[^\d,，]*\d+(?:[,，]\d+|(?:[,，]\d{3})+)(?:\.\d+)?[^\d,，]*")
"""One number with its unit, such as `$1,000` or `1,5 kg`."""
_SCIENTIFIC = lazy_pattern(r"[+-]?[0-9](?:[.,][0-9]{1,15})?[Ee][+-]0?[0-9]")
_BARE_ITEM = lazy_pattern(r"[^\s()\[\]]+")
_BRACKETED = lazy_pattern(r"\( ?([0-9][0-9.,]*) ?\)")
_ACCOUNTANTS_MINUS = lazy_pattern(r"[▲△] ?([0-9][0-9.,]*)|([0-9][0-9.,]*) ?-")


def _notation(decimal_mark: str) -> re.Pattern[str]:
    other = re.escape(_OTHER_MARK[decimal_mark])
    thousands = rf"[1-9][0-9]{{0,2}}(?P<gap>[{other} '’])[0-9]{{3}}(?:(?P=gap)[0-9]{{3}})*"
    lakhs = rf"[1-9][0-9]?(?:{other}[0-9]{{2}})+{other}[0-9]{{3}}"
    decimals = rf"{re.escape(decimal_mark)}(?P<decimals>[0-9]+)"
    return lazy_pattern(rf"(?P<sign>[+-]?) ?(?P<whole>{thousands}|{lakhs}|[0-9]+)(?:{decimals})?")


_NOTATIONS = {mark: _notation(mark) for mark in _OTHER_MARK}


class UnclearNumberError(Exception):
    """A cell that looks like a number, but could stand for more than one."""

    def __init__(self, message: Text, fix: Text) -> None:
        super().__init__(message.en)
        self.message, self.fix = message, fix


def readings(typed: str) -> dict[str, Number]:
    """Return the number in a cell under each decimal mark, `.` and `,`, that allows one."""
    figures = plain_figures(typed)
    numbers = {}
    for mark, notation in _NOTATIONS.items():
        if found := notation.fullmatch(figures):
            whole = re.sub("[^0-9]", "", found["whole"])
            decimals = f".{found['decimals']}" if found["decimals"] else ""
            if (number := parse_number(found["sign"] + whole + decimals)) is not None:
                numbers[mark] = number
    return numbers


def split_items(typed: str) -> list[str]:
    """Split a cell at its commas and line breaks, but not inside a number such as `1,500`."""
    items = []
    for part in _parts(_CLEAR_SEPARATOR, typed):
        is_number = _AMOUNT.fullmatch(part) or _SCIENTIFIC.fullmatch(part) or readings(part)
        items += [part] if is_number else _parts(_SEPARATOR, part)
    return items


class TypedColumn:
    """The cells that were typed into one column of one table."""

    def __init__(self, cells: Iterable[str], syntax: Syntax = "") -> None:
        texts = {cell for cell in cells if any(map(str.isdigit, cell)) or _SEPARATOR.search(cell)}
        self._readings = {cell: readings(cell) for cell in texts}
        numbers = {cell: found for cell, found in self._readings.items() if found}
        self._has_numbers = bool(numbers)
        self._has_lists = any(_is_plain_list(cell) for cell in texts if cell not in numbers)
        self._decimal_mark = _shown_mark(numbers) or _likely_mark(numbers, syntax)

    def items(self, typed: str) -> list[str]:
        """Split a cell into its items. Beside lists such as `1,2,3`, the cell `1,5` is a list too."""
        found = self._readings.get(typed)
        if found and self._has_lists and "." not in found:
            return _parts(_SEPARATOR, typed)
        items = split_items(typed)
        # In `1,000, 2,000`, some commas may not be separators.
        for item in items if len(items) > 1 else ():
            if _SEPARATOR.search(item) and (inner := readings(item)):
                raise _number_or_list(item, next(iter(inner.values())))
        return items

    def number(self, typed: str) -> Number | None:
        """Return the number that a cell or an item stands for, or None for a word."""
        found = self._readings.get(typed) or readings(typed)
        if not found and _SCIENTIFIC.fullmatch(typed):
            return exact(Fraction(typed.replace(",", ".")))
        if not found:
            self._refuse_near_number(typed)
            return parse_number(typed)
        if self._has_lists and "." in found and _SEPARATOR.search(typed):
            raise _number_or_list(typed, found["."])
        if len(set(found.values())) == 1:
            return next(iter(found.values()))
        if not self._decimal_mark:
            raise _two_numbers(typed, found)
        return found[self._decimal_mark]

    def _refuse_near_number(self, typed: str) -> None:
        if has_false_digits(typed) and readings(fold(typed)):
            raise raised_digits(typed)
        figures = plain_figures(typed)
        if found := _BRACKETED.fullmatch(figures):
            raise _two_signs(typed, found[1])
        if self._has_numbers and (found := _ACCOUNTANTS_MINUS.fullmatch(figures)):
            raise _two_signs(typed, found[1] or found[2])


def _parts(separator: re.Pattern[str], typed: str) -> list[str]:
    return [part.strip() for part in separator.split(typed) if part.strip()]


def _is_plain_list(cell: str) -> bool:
    """Tell `1,2,3` and `J, Q` from a sentence or a formula that has a comma."""
    items = split_items(cell)
    return len(items) > 1 and all(map(_BARE_ITEM.fullmatch, items))


def _shown_mark(numbers: dict[str, dict[str, Number]]) -> str:
    """Return the decimal mark that cells such as `0,125` or `1.000.000` prove, if they agree."""
    marks = {next(iter(found)) for found in numbers.values() if len(found) == 1}
    return marks.pop() if len(marks) == 1 else ""


def _likely_mark(numbers: dict[str, dict[str, Number]], syntax: Syntax) -> str:
    """Return the decimal mark of a column in which no cell proves it, or blank if it is open."""
    if any(len(found) == 1 for found in numbers.values()):
        return ""  # the column has both conventions
    unclear = [plain_figures(cell) for cell, found in numbers.items() if found["."] != found[","]]
    marks = {cell[-4] for cell in unclear}
    if len(marks) != 1:
        return ""
    mark = marks.pop()
    bare = (float(found["."]) for found in numbers.values() if found["."] == found[","])
    hundreds = any(100 <= abs(number) < 1000 for number in bare)
    return _mark_by_habit(mark, unclear, hundreds, syntax)


def _mark_by_habit(mark: str, cells: list[str], beside_hundreds: bool, syntax: Syntax) -> str:
    """Return the decimal mark of cells that all have `mark` before their last three digits."""
    end_in_zero = [cell.endswith("0") for cell in cells]
    # Nobody pads 1 to 1.000 beside a bare 500.
    if beside_hundreds and all(end_in_zero):
        return _OTHER_MARK[mark]
    # Regions with a decimal comma don't part their cells with commas.
    if syntax and mark == "," and all(cell.endswith("00") for cell in cells):
        return "."
    # YAML and JSON define 1.125 as a number. A last 0 suggests that it was typed for a thousand.
    if syntax == "yaml" and mark == "." and not any(end_in_zero):
        return "."
    return ""


def raised_digits(typed: str) -> UnclearNumberError:
    shown = excerpt(typed, 30)
    message = tr(
        "'{typed}' has a raised, lowered or circled digit, so it is not a plain number.",
        typed=shown,
    )
    fix = tr("Leave only the number in this cell, and put a footnote's mark in another column.")
    return UnclearNumberError(message, fix)


def _two_numbers(typed: str, found: dict[str, Number]) -> UnclearNumberError:
    mark = plain_figures(typed)[-4]
    small, large = found[mark], found[_OTHER_MARK[mark]]
    decimal = f"{float(small):.3f}".rstrip("0").rstrip(".")
    # A fourth decimal place can't be a group of thousands.
    clear = f"{decimal}0" if len(set(readings(decimal).values())) > 1 else decimal
    message = tr(
        "'{typed}' could be {large} or {decimal}, and its column doesn't show which.",
        typed=typed,
        large=large,
        decimal=decimal,
    )
    return UnclearNumberError(message, _write_either(str(large), clear))


def _number_or_list(typed: str, number: Number) -> UnclearNumberError:
    listed = ", ".join(_parts(_SEPARATOR, typed))
    single = str(number if isinstance(number, int) else float(number))
    message = tr(
        "'{typed}' could be the number {number} or the list {items}.",
        typed=typed,
        number=single,
        items=listed,
    )
    return UnclearNumberError(message, _write_either(single, listed))


def _two_signs(typed: str, size: str) -> UnclearNumberError:
    message = tr("'{typed}' could be -{size} or {size}.", typed=typed, size=size)
    return UnclearNumberError(message, _write_either(f"-{size}", size))


def _write_either(first: str, second: str) -> Text:
    return tr("Write '{first}' or '{second}'.", first=first, second=second)
