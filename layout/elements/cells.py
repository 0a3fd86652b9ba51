"""Lay out the cells of a square grid, a hex grid or a numbered track."""

import math
from typing import Any, NamedTuple

from components import limits
from components.language import same
from components.messages import tr
from components.model.design.elements.boards import Cells, GridElement, TrackElement
from components.model.design.elements.texts import TextElement
from components.model.design.styles import Style
from components.model.validation import Invalid
from components.problems import InputError, Place
from components.shapes.dies import REGULAR
from layout.marks import MM_PER_POINT, Rect
from layout.text.style import style_keys

_NO_SIZE = Invalid(tr("A grid needs columns, rows, rings or the size of a cell."))


class Cell(NamedTuple):
    box: Rect
    label: str = ""
    stands_out: bool = False


def _check_count(count: int, place: Place) -> None:
    if count > limits.GRID_CELLS:
        raise InputError(limits.over_limit(tr("cells"), limits.GRID_CELLS, place))


def grid_cells(element: GridElement, box: Rect, scale: float, place: Place) -> list[Cell]:
    """A grid of flat hexes is one of pointed hexes, with x and y exchanged."""
    if element.grid == "flat-hex":
        other = element.model_copy(update={"columns": element.rows, "rows": element.columns})
        boxes = sorted(
            map(_exchanged, _boxes(other, _exchanged(box), scale, place)),
            key=lambda cell: (round(cell.x, 3), cell.y),
        )
    else:
        boxes = _boxes(element, box, scale, place)
    return [Cell(cell, str(n) if element.numbered else "") for n, cell in enumerate(boxes, start=1)]


def _exchanged(box: Rect) -> Rect:
    return Rect(box.y, box.x, box.height, box.width)


def _boxes(element: GridElement, box: Rect, scale: float, place: Place) -> list[Rect]:
    hexes = element.grid != "square"
    rings = element.rings
    # A cell's height, and the step from row to row, in widths of a cell.
    height, step = (1 / REGULAR, REGULAR) if hexes else (1, 1)
    columns, rows = (2 * rings + 1,) * 2 if rings else (element.columns, element.rows)
    stagger = 0.5 if hexes and not rings and rows != 1 else 0
    largest = min(
        box.width / (columns + stagger) if columns else math.inf,
        box.height / ((rows - 1) * step + height) if rows else math.inf,
    )
    side = element.cell * scale or largest
    if not 0 < side < math.inf:
        raise InputError(_NO_SIZE.at(place))
    columns = columns or int(box.width / side - stagger + 1e-6)
    rows = rows or int((box.height / side - height) / step + 1 + 1e-6)
    if side > largest + 0.01 or min(columns, rows) < 1:
        wrong = Invalid(
            tr(
                "Cells of {side:.1f} mm don't fit this grid's box. Make them fewer or smaller.",
                side=side,
            ),
            "overflow",
        )
        raise InputError(wrong.at(place))
    _check_count(columns * rows, place)
    whole = box.centered((columns + stagger) * side, ((rows - 1) * step + height) * side)
    boxes = []
    for row in range(rows):
        fewer = abs(row - rings) if rings and hexes else 0
        left = whole.x + (fewer / 2 + stagger * (row % 2)) * side
        top = whole.y + row * step * side
        boxes += [Rect(left + n * side, top, side, height * side) for n in range(columns - fewer)]
    return boxes


def track_cells(element: TrackElement, box: Rect, place: Place) -> list[Cell]:
    first, last = element.track
    step = 1 if last >= first else -1
    numbers = range(first, last + step, step)
    _check_count(abs(last - first) + 1, place)
    if element.around:
        columns, rows, places = _around_the_edge(len(numbers), box)
    else:
        columns, rows, places = _back_and_forth(len(numbers), box, element.columns)
    width, height = box.width / columns, box.height / rows
    cells = []
    for number, (x, y) in zip(numbers, places, strict=False):
        stands_out = bool(element.every) and number % element.every == 0
        cell = Rect(box.x + x * width, box.y + y * height, width, height)
        cells.append(Cell(cell, str(number), stands_out))
    return cells


_Track = tuple[int, int, list[tuple[int, int]]]
"""The number of columns and of rows, and the column and row of each cell in turn."""


def _oblongness(box: Rect, columns: int, rows: int) -> float:
    """Return a cell's long side over its short side."""
    ratio = (box.width / columns or 1) / (box.height / rows or 1)
    return max(ratio, 1 / ratio)


def _around_the_edge(count: int, box: Rect) -> _Track:
    columns_and_rows = max(math.ceil(count / 2) + 2, 4)
    columns = min(
        range(2, columns_and_rows - 1), key=lambda n: _oblongness(box, n, columns_and_rows - n)
    )
    rows = columns_and_rows - columns
    top = [(x, 0) for x in range(columns - 1)]
    right = [(columns - 1, y) for y in range(rows - 1)]
    bottom_and_left = [(columns - 1 - x, rows - 1 - y) for x, y in top + right]
    return columns, rows, top + right + bottom_and_left


def _back_and_forth(count: int, box: Rect, given_columns: int) -> _Track:
    def badness(columns: int) -> float:
        """Prefer cells that are nearly square, and a last row that is nearly full."""
        rows = math.ceil(count / columns)
        return _oblongness(box, columns, rows) * (columns * rows / count) ** 2

    columns = given_columns or min(range(1, count + 1), key=badness)
    rows = math.ceil(count / columns)
    places = []
    for y in range(rows):
        xs = reversed(range(columns)) if y % 2 else range(columns)
        places += [(x, y) for x in xs]
    return columns, rows, places


def number_of(
    element: Cells, named: Style | None, cells: list[Cell], cell: Cell, scale: float
) -> TextElement:
    """Return a cell's number, by default in the middle and at a size that suits the longest."""
    longest = max(len(cells[0].label), len(cells[-1].label), 2)
    em = min(cell.box.height * 0.42, cell.box.width / longest) / scale
    size = min(max(round(em / MM_PER_POINT, 1), 2), 400)
    keys: dict[str, Any] = {
        "size": size,
        "min_size": min(size, 4),
        "align": "center",
        "valign": "middle",
        "bold": cell.stands_out,
        **style_keys(named, element),
    }
    return TextElement.model_construct(text=same(cell.label), style=element.style, **keys)
