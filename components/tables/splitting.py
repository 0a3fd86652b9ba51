"""Part a sheet that holds several tables into a grid for each."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import NamedTuple, TypeVar

from components.language import fold
from components.tables.comment_rows import header_below_comments
from components.tables.grids import Cell, Grid, Line
from components.tables.headings import find_header, recognised
from components.tables.side_by_side import separate_lists
from components.tables.stacked_headers import with_merged_header
from components.tables.table_starts import caption_of, is_shaped_like_a_header, table_starts

_EVERY_COLUMN = range(1 << 20)

T = TypeVar("T")


class _Block(NamedTuple):
    """One table of a sheet."""

    lines: list[Line]
    columns: range
    caption: str = ""
    header_first: bool = False


def split_sheet(grid: Grid, stem: str, taken: Collection[str]) -> list[Grid]:
    """Return the tables of a sheet, or nothing if it holds only one.

    Each is named by its caption, or else by the sheet's name and a number. `stem` names a text
    file. No table gets one of the `taken` names, which go on meaning whole sheets.
    """
    if grid.header_first or len(grid.lines) < 3:
        return []
    blocks = []
    for side in _beside_each_other(_Block(grid.lines, _EVERY_COLUMN)):
        stack = _below_each_other(side, grid)
        for block in stack:
            # A table may span the empty column that parts two others.
            blocks += _beside_each_other(block) if len(stack) > 1 else [block]
    if len(blocks) < 2:
        return []
    names = _names(blocks, grid.sheet or stem, taken)
    return [_grid_of(block, name, grid) for block, name in zip(blocks, names, strict=True)]


def _header_index(block: _Block) -> int:
    """Find the topmost header. A wider table below a short one would pass for the only one."""
    if block.header_first:
        return 0
    index = header_below_comments(block.lines)
    while index > 1:
        earlier = find_header(block.lines[:index])
        cells, below = block.lines[earlier][1], block.lines[earlier + 1 : index]
        is_header = recognised(cells) >= 2 or is_shaped_like_a_header(cells, below)
        if not (below and is_header):
            break
        index = earlier
    return index


def _beside_each_other(block: _Block) -> list[_Block]:
    index = _header_index(block)
    lists = separate_lists(block.lines, index)
    if not lists:
        return [block]
    blocks = []
    for columns, caption in lists:
        kept = range(max(columns.start, block.columns.start), min(columns.stop, block.columns.stop))
        lines = list(_only(kept, block.lines[index:]))
        blocks.append(_Block(lines, kept, caption, header_first=True))
    return blocks


def _only(columns: range, lines: list[Line]) -> Iterator[Line]:
    """Blank the other columns, so that each cell keeps its letter."""
    for number, cells in lines:
        own = cells[columns.start : columns.stop]
        if any(own):
            yield number, [""] * columns.start + own


def _below_each_other(block: _Block, grid: Grid) -> list[_Block]:
    lines, index = block.lines, _header_index(block)
    caption = block.caption or (caption_of(lines[index - 1][1]) if index else "")
    starts = table_starts(lines, index, bool(caption), grid.merged)
    if not starts:
        return [block]
    # A caption belongs to neither table's rows.
    ends = [start.header - bool(start.caption) for start in starts] + [len(lines)]
    blocks = [block._replace(lines=_copied(lines[: ends[0]]), caption=caption)]
    for start, end in zip(starts, ends[1:], strict=True):
        own = _copied(lines[start.header : end])
        blocks.append(_Block(own, block.columns, start.caption, header_first=True))
    return blocks


def _copied(lines: list[Line]) -> list[Line]:
    """Reading a table fills in its rows, and the whole sheet may be read as well."""
    return [(number, cells.copy()) for number, cells in lines]


def _names(blocks: list[_Block], sheet: str, taken: Collection[str]) -> Iterator[str]:
    used = {fold(name) for name in (sheet, *taken)}
    for position, block in enumerate(blocks, 1):
        name = block.caption
        numbers = count(position)
        while not name or fold(name) in used:
            name = f"{block.caption or sheet} {next(numbers)}"
        used.add(fold(name))
        yield name


def _grid_of(block: _Block, name: str, whole: Grid) -> Grid:
    first, last = block.lines[0][0], block.lines[-1][0]
    # A struck-out row has no line, so those just below the last one count too.
    struck = set(whole.struck)
    while last + 1 in struck:
        last += 1

    def holds(cell: Cell) -> bool:
        return first <= cell[0] <= last and cell[1] in block.columns

    def own(cells: Mapping[Cell, T]) -> dict[Cell, T]:
        return {cell: value for cell, value in cells.items() if holds(cell)}

    grid = whole._replace(
        sheet=name,
        lines=block.lines,
        faults=own(whole.faults),
        rich=own(whole.rich),
        pictures=own(whole.pictures),
        merged=own(whole.merged),
        struck=[number for number in whole.struck if first <= number <= last],
        unknown_formats=own(whole.unknown_formats),
        struck_cells=list(filter(holds, whole.struck_cells)),
        numbers=own(whole.numbers),
    )
    if block.header_first:
        grid = with_merged_header(grid, 0)._replace(header_first=True)
    return grid
