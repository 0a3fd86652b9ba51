r"""Read the escapes of other tools: CardMaker's `\q` and `\c`, and nanDECK's `\13\`."""

from components.patterns import lazy_pattern
from components.tables.grids import Grid

_FILE = lazy_pattern(r"\.[A-Za-z]{3,4}\Z")
_QUOTED = lazy_pattern(r"(?<![\w\\])\\q(.{1,500}?)\\q")
_COMMA = lazy_pattern(r"(?<!\\)\\c(?=\s)")
_LINE_BREAK = lazy_pattern(r" ?\\13\\(?:\\10\\)? *")


def unescaped(grid: Grid) -> Grid:
    """Return the grid with the quotes, commas and line breaks that its escapes stand for."""
    if not any("\\" in "".join(cells) for _, cells in grid.lines):
        return grid
    lines = [(number, list(map(_plain, cells))) for number, cells in grid.lines]
    return grid._replace(lines=lines, rich={at: _plain(text) for at, text in grid.rich.items()})


def _plain(cell: str) -> str:
    r"""A path such as `art\queen\13\a.png` has no escapes."""
    if "\\" not in cell or _FILE.search(cell):
        return cell
    cell = _QUOTED.sub(r'"\1"', cell)
    return _LINE_BREAK.sub("\n", _COMMA.sub(",", cell)).strip()
