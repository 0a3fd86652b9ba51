"""Read a count of copies as people type it: `3`, `x3`, `3枚`, `3.0`."""

import re

from components.language import fold
from components.numbers import has_false_digits


def parse_count(cell: str) -> int | None:
    if not cell.strip():
        return 1
    if cell.isdecimal() and len(cell) < 10:
        return int(cell)
    if has_false_digits(cell):
        return None
    if number := re.fullmatch(r"[x×]?\s*([0-9]{1,9})(?:[.,]0{1,2})?\s*[x×枚個]?", fold(cell)):
        return int(number[1])
    if re.fullmatch(r"\+?\d(?:\.\d{1,15})?e\+?0?\d", fold(cell)) and float(fold(cell)).is_integer():
        return int(float(fold(cell)))
    return None
