"""Tell the dashes that people type for "nothing" from those that are a minus."""

from collections.abc import Container

from components.language import Text

_SIGNS = ("-", "--", "---", "–", "—", "ー", "－", "/", "~")
_NOTHING = ("n/a", "N/A", "N/a", "{}")
_DASHES = (*_SIGNS, *_NOTHING)


def has_signs(column: Container[str]) -> bool:
    """Return whether a dash in this column is a minus, as it is beside `+`, `++` or `÷`."""
    has_plus = any(sign in column for sign in ("+", "++", "+++", "＋", "＋＋", "÷", "+/-", "±"))
    return has_plus or ("*" in column and "/" in column)


def blank_dashes(column: Container[str]) -> tuple[str, ...]:
    """Return the cells of a column that stand for a blank."""
    return tuple(dash for dash in (_NOTHING if has_signs(column) else _DASHES) if dash in column)


def says_something(text: Text) -> bool:
    return any(side and side not in _DASHES for side in text)
