"""The paths that a cutting machine follows on a sheet, and the marks by which it finds them."""

from array import array
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from components.model.design.colors import BLACK
from components.model.sizes import Size
from components.shapes import regions
from components.shapes.paths import Contours
from layout.marks import Rect, Shape, outline_of
from layout.sheets.paper import MARK_SQUARE, Paper
from layout.sheets.sheet import Sheet, Slot

_ARM, _THICKNESS = 20, 0.5


class CutPaths(NamedTuple):
    size: Size
    cuts: list[Contours]
    folds: list[Rect]
    marks: list[Shape]


def registration_marks(paper: Paper) -> list[Shape]:
    """Draw a square at the top left, and a corner at the top right and at the bottom left."""
    if not paper.registration:
        return []
    x, y, width, height = paper.marked
    right, bottom = x + width, y + height
    boxes = (
        Rect(x, y, MARK_SQUARE, MARK_SQUARE),
        Rect(right - _ARM, y, _ARM, _THICKNESS),
        Rect(right - _THICKNESS, y, _THICKNESS, _ARM),
        Rect(x, bottom - _THICKNESS, _ARM, _THICKNESS),
        Rect(x, bottom - _ARM, _THICKNESS, _ARM),
    )
    return [Shape("rect", box, BLACK) for box in boxes]


def cut_line(slot: Slot, paper: Paper, card_radius: float = 0) -> Shape:
    """`card_radius` rounds the corners of the cards whose deck has no radius of its own."""
    entry = slot.piece.deck.entry
    usual_radius = card_radius if entry.kind == "card" else 0
    outline = outline_of(slot.placed(paper), entry.radius or usual_radius)
    if slot.part:
        return outline.with_path(regions.common(outline.contours, regions.rectangle(slot.shown)))
    return outline


def layout_digest(sheets: Sequence[Sheet], paper: Paper) -> str:
    """Return a hash that changes when the sheets would be cut elsewhere.

    Its first half stands for where the pieces lie, and its second for their outlines and folds.
    """
    places = array("f", (*paper.size, paper.marked.x if paper.registration else 0))
    kinds: dict[object, int] = {}
    pieces: list[int] = []
    for number, sheet in enumerate(sheets):
        for slot in sheet.slots:
            die, entry = slot.piece.front.die, slot.piece.deck.entry
            places.extend((*slot.box, slot.angle, len(die.contours[0])))
            kind = (die.contours, entry.radius, entry.kind == "standee", sheet.fold)
            pieces.extend((number, kinds.setdefault(kind, len(kinds))))
    outlines = repr((list(kinds), pieces)).encode()
    return "".join(
        blake2b(part, digest_size=8).hexdigest() for part in (places.tobytes(), outlines)
    )


def cut_paths(sheet: Sheet, paper: Paper, card_radius: float) -> CutPaths:
    outlines = (cut_line(slot, paper, card_radius) for slot in sheet.slots)
    folds = [fold for slot in sheet.slots for fold in slot.folds()]
    if fold := sheet.fold_line(paper):
        folds.append(fold)
    return CutPaths(
        paper.size,
        [outline.contours for outline in outlines if outline.box.width],
        folds,
        registration_marks(paper),
    )
