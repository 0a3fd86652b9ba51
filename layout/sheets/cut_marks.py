"""Draw a sheet's cut marks, all inside the printable area."""

from functools import lru_cache
from itertools import product

from components.model.design.colors import BLACK, WHITE
from layout.marks import Mark, Rect, Shape, line
from layout.sheets.cut_paths import cut_line, registration_marks
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet

_GREY = "#8c8c8c"
_CROP_LENGTH = 5
_CROP_OFFSET = 0.4
_CROSS = 1.2


def cut_marks(sheet: Sheet, paper: Paper) -> list[Mark]:
    """Draw crop marks round the grid, and a cross at each corner for when they are cut off.

    Any piece but a plain card also gets its outline. A machine needs none of them.
    """
    area = sheet.clear_area(paper)
    slots = sheet.slots
    marks: list[Mark] = [*registration_marks(paper)]
    if fold := sheet.fold_line(paper):
        marks.append(Shape("line", fold, stroke=BLACK, line=0.15, dashed=True))
        half = {"width": fold.x - area.x} if fold.height else {"height": fold.y - area.y}
        area = area._replace(**half)
    if not (sheet.precut or paper.registration):
        boxes = tuple(s.shown for s in slots if not s.nested and s.piece.front.die.is_plain)
        marks += _crop_marks(boxes, sheet.extent.grown(paper.bleed + _CROP_OFFSET), area)
    for slot in slots:
        deck = slot.piece.deck
        by_hand = not paper.registration and (deck.die.kind, deck.entry.kind) != ("rect", "card")
        if by_hand or paper.cut_lines:
            outline = cut_line(slot, paper)
            if by_hand and (paper.bleed or deck.die.kind == "drawn"):  # the ground hides no edge
                marks.append(outline._replace(stroke=WHITE, line=0.3))
            marks.append(outline._replace(stroke=_GREY, line=0.12))
        if deck.entry.kind == "standee":
            marks += (Shape("line", f, stroke=BLACK, line=0.12, dashed=True) for f in slot.folds())
    return marks


@lru_cache(maxsize=8)  # nearly every sheet has the same crop marks
def _crop_marks(boxes: tuple[Rect, ...], grid: Rect, area: Rect) -> list[Mark]:
    corners = set()
    for box in boxes:
        for x, y in product((box.x, box.right), (box.y, box.bottom)):
            corners.add((round(x, 4), round(y, 4)))

    crops = []
    for x in sorted({x for x, _ in corners}):
        crops.append(Rect(x, grid.y - _CROP_LENGTH, 0, _CROP_LENGTH))
        crops.append(Rect(x, grid.bottom, 0, _CROP_LENGTH))
    for y in sorted({y for _, y in corners}):
        crops.append(Rect(grid.x - _CROP_LENGTH, y, _CROP_LENGTH, 0))
        crops.append(Rect(grid.right, y, _CROP_LENGTH, 0))

    crosses = []
    for x, y in sorted(corners):
        crosses.append(Rect(x - _CROSS, y, 2 * _CROSS, 0))
        crosses.append(Rect(x, y - _CROSS, 0, 2 * _CROSS))
    return [*_lines(crosses, area, _GREY), *_lines(crops, area, BLACK)]


def _lines(strokes: list[Rect], area: Rect, color: str) -> list[Mark]:
    clipped = (stroke.within(area) for stroke in strokes)
    return [line(*s, color, 0.12) for s in clipped if s.width + s.height > 0.2 and area.contains(s)]
