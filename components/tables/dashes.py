"""Tell the dashes that people type for "nothing" from those that are a minus."""

from collections.abc import Container

from components.language import Text

_SIGNS = ("-", "--", "---", "–", "—", "ー", "－", "/", "~")
_NOTHING = ("n/a", "N/A", "N/a", "{}")
_DASHES = (*_SIGNS, *_NOTHING)


def blank_dashes(column: Container[str]) -> tuple[str, ...]:
    """Return the cells of a column that stand for a blank. Beside other operators, a dash is a minus."""
    signs = any(sign in column for sign in "+＋÷") or ("*" in column and "/" in column)
    return tuple(dash for dash in (_NOTHING if signs else _DASHES) if dash in column)


def says_something(text: Text) -> bool:
    return any(side and side not in _DASHES for side in text)
