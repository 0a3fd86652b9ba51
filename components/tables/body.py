"""Part a sheet into its header and the rows that are cards."""

from collections.abc import Collection, Iterator
from hashlib import blake2s
from typing import NamedTuple

from components.messages import tr
from components.problems import FileError, Place, Problem, excerpt
from components.tables.grids import Grid, Line
from components.tables.headings import Column, find_header, read_columns
from components.tables.left_out_rows import without_other_rows
from components.tables.stacked_headers import with_merged_header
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
    if has_header:
        index = 0 if grid.header_first else find_header(grid.lines)
        grid = with_merged_header(grid, index)
        (number, header), *lines = grid.lines[_lowest_header(grid, index) :]
        if grid.delimited:
            lines = list(_within(lines, len(header), name, problems))
    else:
        number, header = 0, []
        lines = grid.lines
    width = max(len(cells) for _, cells in [(number, header), *lines])
    for cells in (header, *(cells for _, cells in lines if len(cells) < width)):
        cells += [""] * (width - len(cells))
    if len(header) - header.count("") > 1:
        lines = [line for line in lines if line[1] != header]
    pictures = _named_pictures(grid, header, lines) if grid.pictures else {}
    used = {n: heading for n, heading in enumerate(header) if heading or _is_filled(n, lines)}
    place = Place(name, number)
    columns = read_columns(used, reserved, place, problems)
    lines = without_other_rows(lines, columns, grid, place, problems)
    return Body(grid, place, header, columns, lines, pictures)


def _is_filled(position: int, lines: list[Line]) -> bool:
    return any(cells[position] for _, cells in lines)


def _lowest_header(grid: Grid, index: int) -> int:
    """Of a header whose cells are merged over two rows, take the lower, which says most."""
    number, following = grid.lines[index][0], grid.lines[index + 1 : index + 2]
    tall = following and any(
        row == following[0][0] and first[0] == number for (row, _), first in grid.merged.items()
    )
    return index + 1 if tall else index


def _within(lines: list[Line], width: int, name: str, problems: list[Problem]) -> Iterator[Line]:
    """Yield the rows that fit the header, and report the others.

    A longer row has a delimiter in its text, which shifts the later cells.
    """
    for line in lines:
        number, cells = line
        if len(cells) <= width or not any(cells[width:]):
            yield line
            continue
        shown = excerpt(next(filter(None, cells[width:])), 30)
        message = tr(
            "This row has more cells than the header's {width}: '{cell}' has no column.",
            width=width,
            cell=shown,
        )
        fix = tr("Put double quotes around text that has the delimiter in it, or add a heading.")
        problems.append(Problem("extra-cells", message, fix, Place(name, number), value=shown))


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
