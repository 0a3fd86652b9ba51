"""Part a sheet into its header and the rows that are cards."""

from collections.abc import Collection
from hashlib import blake2s
from typing import NamedTuple

from components.problems import FileError, Place, Problem
from components.tables.broken_rows import with_whole_rows
from components.tables.comment_rows import header_below_comments, without_comments
from components.tables.grids import Grid, Line
from components.tables.headings import Column, read_columns
from components.tables.left_out_rows import without_other_rows
from components.tables.long_rows import within_header
from components.tables.stacked_headers import grouped_headings, with_merged_header
from components.tables.vocabulary import meaning_of

_PICTURE_HEADING = "picture"


class Body(NamedTuple):
    grid: Grid
    place: Place
    """The location of the header row."""
    header: list[str]
    columns: list[Column]
    lines: list[Line]
    """The rows of cards, each as long as the header."""
    pictures: dict[str, bytes]
    """The workbook's own pictures, by the names that stand for them in `lines`."""
    has_header: bool = True


def read_body(
    grid: Grid,
    name: str,
    has_header: bool,
    reserved: Collection[str] | None,
    problems: list[Problem],
) -> Body:
    """`reserved` is None for a single table, and otherwise the fields that the manifest gives."""
    if grid.over_limit:
        raise FileError(grid.over_limit)
    above: list[str] = []
    if has_header:
        index = 0 if grid.header_first else header_below_comments(grid.lines)
        grid = with_merged_header(grid, index)
        index = _lowest_header(grid, index)
        (number, header), *lines = grid.lines[index:]
        above = grid.lines[index - 1][1] if index else []
    else:
        number, header = 0, []
        lines = grid.lines
    place = Place(name, number)
    if grid.syntax != "yaml":
        lines = without_comments(lines, header, place, problems)
    if has_header and grid.delimiter:
        lines = with_whole_rows(lines, len(header), name, problems)
        lines = within_header(lines, len(header), name, problems)
    width = max(len(cells) for _, cells in [(number, header), *lines])
    for cells in (header, *(cells for _, cells in lines if len(cells) < width)):
        cells += [""] * (width - len(cells))
    if len(header) - header.count("") > 1:
        lines = [line for line in lines if line[1] != header]
    pictures = _named_pictures(grid, header, lines) if grid.pictures else {}
    used = {n: heading for n, heading in enumerate(header) if heading or _is_filled(n, lines)}
    of_headings: list[Problem] = []
    columns = read_columns(used, reserved, place, of_headings)
    grouped = grouped_headings(above, header)
    told_apart = {header[position] for position in grouped}
    problems += [problem for problem in of_headings if problem.value not in told_apart]
    lines = without_other_rows(lines, columns, grid, place, problems)
    columns = [c._replace(heading=grouped.get(c.position, c.heading)) for c in columns]
    return Body(grid, place, header, columns, lines, pictures, has_header)


def _is_filled(position: int, lines: list[Line]) -> bool:
    return any(cells[position] for _, cells in lines)


def _lowest_header(grid: Grid, index: int) -> int:
    """Of a header whose cells are merged over two rows, take the lower, which says most."""
    number, following = grid.lines[index][0], grid.lines[index + 1 : index + 2]
    tall = following and any(
        row == following[0][0] and first[0] == number for (row, _), first in grid.merged.items()
    )
    return index + 1 if tall else index


def _named_pictures(grid: Grid, header: list[str], lines: list[Line]) -> dict[str, bytes]:
    """Write a name for each picture into its cell, or into a new column if it lies over text."""
    rows = dict(lines)
    pictures = {}
    placed = {cell: data for cell, data in grid.pictures.items() if cell[0] in rows}
    targets = {}
    for position in sorted({position for _, position in placed}):
        own = position < len(header) and (
            meaning_of(header[position]) in ("image", "icon", "back")
            or not any(cells[position] for cells in rows.values())
        )
        targets[position] = position if own else len(header)
        if not own:
            header.append("" if _PICTURE_HEADING in header else _PICTURE_HEADING)
            for cells in rows.values():
                cells.append("")
    for (number, position), data in placed.items():
        name = f"picture-{blake2s(data, digest_size=6).hexdigest()}.{_ending(data)}"
        rows[number][targets[position]] = name
        pictures[name] = data
    return pictures


def _ending(picture: bytes) -> str:
    if b"<svg" in picture[:1000]:
        return "svg"
    return "jpg" if picture.startswith(b"\xff") else "png"
