"""Draw a sheet's cut marks, all inside the printable area."""

from functools import lru_cache
from typing import Literal

from components.model.colors import BLACK
from layout.marks import Mark, Rect, Shape, line
from layout.sheets.imposition import Sheet
from layout.sheets.paper import Paper

_GREY = "#8c8c8c"
_CROP_LENGTH, _CROP_OFFSET, _CROSS = 5, 0.4, 1.2


def cut_marks(sheet: Sheet, paper: Paper) -> list[Mark]:
    """Draw crop marks round the grid, and a cross at each corner for when they are cut off."""
    area = _clear_of(sheet.footer, paper.printable)
    marks: list[Mark] = []
    if sheet.fold:
        x, y = paper.printable.center
        down = sheet.fold == "down"
        fold = Rect(x, area.y, 0, area.height) if down else Rect(area.x, y, area.width, 0)
        marks.append(Shape("line", fold, stroke=BLACK, line=0.15, dashed=True))
        area = area._replace(width=x - area.x) if down else area._replace(height=y - area.y)
    if not sheet.precut:
        boxes = tuple(slot.box for slot in sheet.slots if not slot.nested)
        marks += _crop_marks(boxes, sheet.grid.extent.grown(paper.bleed + _CROP_OFFSET), area)
    for slot in sheet.slots:
        entry = slot.piece.deck.entry
        if entry.shape == "round" or entry.kind == "token" or paper.cut_lines:
            kind: Literal["ellipse", "rect"] = "ellipse" if entry.shape == "round" else "rect"
            marks.append(Shape(kind, slot.box, stroke=_GREY, line=0.12))
    return marks


@lru_cache(maxsize=8)  # nearly every sheet has the same crop marks
def _crop_marks(boxes: tuple[Rect, ...], grid: Rect, area: Rect) -> list[Mark]:
    corners = {
        (round(x, 4), round(y, 4)) for b in boxes for x in (b.x, b.right) for y in (b.y, b.bottom)
    }
    crops = [
        Rect(x, y, 0, _CROP_LENGTH)
        for x in sorted({x for x, _ in corners})
        for y in (grid.y - _CROP_LENGTH, grid.bottom)
    ] + [
        Rect(x, y, _CROP_LENGTH, 0)
        for y in sorted({y for _, y in corners})
        for x in (grid.x - _CROP_LENGTH, grid.right)
    ]
    crosses = [
        arm
        for x, y in sorted(corners)
        for arm in (Rect(x - _CROSS, y, 2 * _CROSS, 0), Rect(x, y - _CROSS, 0, 2 * _CROSS))
    ]
    return [*_lines(crosses, area, _GREY), *_lines(crops, area, BLACK)]


def _lines(strokes: list[Rect], area: Rect, color: str) -> list[Mark]:
    clipped = (stroke.within(area) for stroke in strokes)
    return [line(*s, color, 0.12) for s in clipped if s.width + s.height > 0.2 and area.contains(s)]


def _clear_of(footer: Rect, printable: Rect) -> Rect:
    if footer.width > footer.height:
        return printable._replace(height=footer.y - printable.y)
    return printable._replace(width=footer.x - printable.x)
