"""Place each back of a sheet so that it lies behind its own front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.messages import tr
from components.model.design.colors import WHITE
from components.model.sizes import Size
from components.problems import Problem
from layout.marks import Face, Layer, Mark, Picture, Placed, Rect, Shape, outline_of
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet, Slot

DRIFT = 3
"""How far a back's background extends past the cut, in millimetres, where no card is in the way."""


def mirrored(box: Rect, size: Size, top_to_bottom: bool) -> Rect:
    if top_to_bottom:
        return box._replace(y=size.height - box.bottom)
    return box._replace(x=size.width - box.right)


def back_marks(sheet: Sheet, paper: Paper, top_to_bottom: bool) -> list[Mark]:
    """Return the marks of a sheet's backs.

    No cut mark is drawn: one that was printed out of position would mark a card.

    Turning a sheet left to right mirrors the columns. Turning it top to bottom mirrors the rows,
    and turns the backs upside down.
    """
    area = paper.printable
    if sheet.fold:
        half = {"height": area.height / 2} if top_to_bottom else {"width": area.width / 2}
        area = mirrored(area._replace(**half), paper.size, top_to_bottom)
    turn = 180 if top_to_bottom else 0
    half_gap = paper.spacing / 2
    # All the backgrounds go down first, so that none runs over a neighbour's back.
    under: list[Mark] = []
    over: list[Mark] = []
    for slot in sheet.slots:
        back = slot.piece.back
        box = mirrored(slot.box, paper.size, top_to_bottom)
        angle = (turn - slot.angle) % 360
        shown = mirrored(slot.shown, paper.size, top_to_bottom)
        own = shown.grown(DRIFT if slot.part else half_gap).within(area)
        if slot.interlocks:  # its outline clips it, not its box
            own = area
        reach = slot.reach(half_gap)
        background = _background(back)
        if back and background:
            far = max(DRIFT, paper.bleed)
            wide = shown.grown(far).within(area)
            under.append(Placed(replace(back, marks=background), box, angle, wide, slot.reach(far)))
        if not any(isinstance(mark, Shape) for mark in background):  # hide a neighbour's
            white = Shape("rect", own, WHITE)
            if slot.interlocks:
                white = outline_of(Placed(slot.piece.front, box, angle, own)).grown(half_gap)
            over.append(white._replace(fill=WHITE))
        if back:
            over.append(Placed(back, box, angle, own, reach))
    return under + over if under else [mark for mark in over if isinstance(mark, Placed)]


def _background(back: Face | None) -> tuple[Mark, ...]:
    """Return the marks of a back that reach beyond its cuts."""
    if back is None:
        return ()
    card = Rect(0, 0, *back.size)
    return tuple(mark for mark in back.marks if _reaches_beyond(mark, card))


def _reaches_beyond(mark: Mark, card: Rect) -> bool:
    if isinstance(mark, Shape):
        return bool(mark.fill) and mark.box.contains(card.grown(1))
    if isinstance(mark, Picture):
        return not card.contains(mark.window)
    if isinstance(mark, Layer) and mark.has_finish:
        return any(_reaches_beyond(inner, card) for inner in mark.marks)
    return isinstance(mark, Layer) and bool(mark.outside)


def _paints(marks: Sequence[Mark]) -> Iterator[object]:
    for mark in marks:
        if isinstance(mark, Layer):
            yield from _paints(mark.marks)
        elif isinstance(mark, Shape):
            yield mark.fill or mark.stroke
        elif isinstance(mark, Picture):
            yield mark.image


def touching_backs_warnings(sheets: Sequence[Sheet], paper: Paper) -> Iterator[Problem]:
    """Warn if backs with different backgrounds touch.

    A back that is printed out of position would then show a strip of its neighbour.
    """

    def appearance(back: Face | None) -> object:
        return frozenset(_paints(_background(back))) - {WHITE}

    if paper.backs == "none" or paper.spacing >= 4:
        return
    for number, sheet in enumerate(sheets, start=1):
        backs = {slot.piece.back for slot in sheet.slots if _is_hidden(slot)}
        if len({appearance(back) for back in backs}) > 1:
            message = tr(
                "On sheet {number}, backs of different colours touch, so a printer's drift could mark a card.",
                number=number,
            )
            fix = tr("If they are hidden cards, add --gap 4 or print one --deck at a time.")
            yield Problem("backs-touch", message, fix, severity="warning")
            return


def _is_hidden(slot: Slot) -> bool:
    return slot.piece.deck.entry.kind in ("card", "token")
