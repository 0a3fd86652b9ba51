"""Read the columns whose cells are lists as a program writes them, such as `["fire", "water"]`."""

from components.patterns import lazy_pattern
from components.tables.body import Body
from components.tables.grids import Line
from components.tables.vocabulary import meanings_in

_QUOTED = r""""[^"\\]*+"|'[^'\\]*+'"""
_STRING = lazy_pattern(_QUOTED)
_LIST = lazy_pattern(rf"\[\s*+(?:(?:{_QUOTED})\s*+,?\s*+)*+\]")
_ENTRY = r"""["']?(\w++)["']?\s*+:\s*+(-?\d++)"""
_AMOUNT = lazy_pattern(_ENTRY)
_AMOUNTS = lazy_pattern(rf"\{{\s*+(?:{_ENTRY}\s*+,?\s*+)*\}}")
_LONGEST_ITEM = 24


def with_plain_lists(body: Body) -> Body:
    """Drop the brackets and the quotes, if all of a column has them. Every item is kept."""
    plain: dict[int, dict[str, str]] = {}
    for column in body.columns:
        at = column.position
        first = next((cells[at] for _, cells in body.lines if cells[at]), "")
        if first.startswith(("[", "{")):
            values = {cells[at] for _, cells in body.lines} - {""}
            if all(map(_LIST.fullmatch, values)):
                plain[at] = {value: _items(value) for value in values}
            elif _may_be_goods(column.heading) and all(map(_AMOUNTS.fullmatch, values)):
                plain[at] = {value: _amounts(value) for value in values}
    return body._replace(lines=[_with(plain, line) for line in body.lines]) if plain else body


def _may_be_goods(heading: str) -> bool:
    """`{"wood": 2}` is for players under "Cost" or "Reward", but not under "Effect params"."""
    return not meanings_in(heading).isdisjoint(("cost", "value", "stat", "goods"))


def _with(plain: dict[int, dict[str, str]], line: Line) -> Line:
    number, cells = line
    return number, [
        plain[at][cell] if cell and at in plain else cell for at, cell in enumerate(cells)
    ]


def _items(cell: str) -> str:
    items = [quoted[1:-1].strip() for quoted in _STRING.findall(cell)]
    are_words = all(len(item) <= _LONGEST_ITEM and "," not in item for item in items)
    return (", " if are_words else "\n").join(filter(None, items))


def _amounts(cell: str) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in _AMOUNT.findall(cell))
