"""Find the rows just below a header that describe its columns, as a game engine's tables have."""

from components.patterns import lazy_pattern
from components.tables.grids import Line
from components.tables.vocabulary import hints_in

_TYPE = lazy_pattern(
    r"(?i)(?:u?int(?:eger|\d\d)?|long|float|double|number|str(?:ing)?|text|bool(?:ean)?|enum|json"
    r"|list|array|dict|map)(?:\[\]|\?|[<(\[:].{1,40})?|:?-{3,}:?"
)
_MOST_NOTES = 3
_FEWEST_CARDS = 4
_ROWS_COMPARED = 30


def column_notes(lines: list[Line]) -> list[int]:
    """They give each column's type, as `int, string` does, or its heading in other words."""
    cards = [cells for _, cells in lines[_MOST_NOTES : _MOST_NOTES + _ROWS_COMPARED]]
    notes = []
    for number, cells in lines[: min(_MOST_NOTES, len(lines) - 1)]:
        if not (_are_types(cells) or _are_headings(cells, cards)):
            break
        notes.append(number)
    return notes


def _are_types(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    has_a_type = any(cell.lower().startswith(("int", "str", "---", ":--")) for cell in filled)
    return len(filled) > 2 and has_a_type and all(map(_TYPE.fullmatch, filled))


def _are_headings(cells: list[str], cards: list[list[str]]) -> bool:
    """Return whether a row has known words, and has them where every card has a number."""
    if len(cards) < _FEWEST_CARDS or any(cell.isdecimal() for cell in cells):
        return False
    numeric = [cell for at, cell in enumerate(cells) if all(card[at].isdecimal() for card in cards)]
    are_words = all(len(cell) > 1 and cell[0].isalpha() for cell in numeric)
    known = sum(bool(hints_in(cell)) for cell in cells)
    return len(numeric) > 1 and are_words and known >= max(3, len(list(filter(None, cells))) / 2)
