"""Turn imposed sheets into finished pages, in the order that the printer needs them."""

from collections.abc import Iterator, Sequence

from components.messages import tr, tr_in
from components.problems import NOWHERE
from layout.cards.faces import FaceDrawer
from layout.credits import credit_of_faces
from layout.marks import Mark, Page
from layout.sheets.backs import back_marks, mirrored
from layout.sheets.boards import joining_marks, legend, part_name
from layout.sheets.cut_marks import cut_marks
from layout.sheets.footer import footer
from layout.sheets.paper import Paper
from layout.sheets.sheet import Sheet
from layout.text.style import TextStyle

_BACK = tr_in("side of a sheet", "back")


def page_count(sheets: Sequence[Sheet], paper: Paper) -> int:
    return len(sheets) * (1 if paper.backs in ("none", "fold") else 2)


def pages(
    sheets: Sequence[Sheet], paper: Paper, drawer: FaceDrawer, part: slice = slice(None)
) -> Iterator[Page]:
    """Yield the front and back pages of `sheets[part]`.

    A sheet with no backs still gets its back page, or every later back would be one sheet out.
    """
    numbered = [(f"{n} / {len(sheets)}", sheet) for n, sheet in enumerate(sheets, start=1)][part]
    marked: set[str] = set()
    for label, sheet in numbered:
        decks = {slot.piece.deck.id: slot.piece.deck.name.of(drawer.lang) for slot in sheet.slots}
        bookmarks = tuple(name for deck, name in decks.items() if deck not in marked)
        marked.update(decks)
        yield Page(paper.size, _front(sheet, paper, label, drawer), bookmarks)
        if paper.backs in ("duplex", "duplex-short"):
            yield _back(sheet, paper, label, drawer)
    if paper.backs == "manual":
        bookmarks = (tr("Backs").of(drawer.lang),)
        if paper.reversed_backs:
            numbered.reverse()
        for label, sheet in numbered:
            yield _back(sheet, paper, label, drawer)._replace(bookmarks=bookmarks)
            bookmarks = ()


def _front(sheet: Sheet, paper: Paper, label: str, drawer: FaceDrawer) -> tuple[Mark, ...]:
    marks: list[Mark] = [slot.placed(paper) for slot in sheet.slots]
    foot = sheet.footer
    first = sheet.slots[0]
    if part := first.part:
        drawn, foot = legend(first, foot, drawer)
        marks += (*joining_marks(part, drawer), *drawn)
        name = drawer.typesetter.printable(first.piece.card.id[:30], TextStyle(), NOWHERE)
        label += f" · {name} {part_name(part.column, part.row)}"
    if sheet.fold:
        marks += back_marks(sheet, paper, sheet.fold == "across")
    return (*marks, *cut_marks(sheet, paper), *footer(foot, label, drawer, _credit(sheet)))


def _credit(sheet: Sheet) -> str:
    """The front credits both sides, since the back may have no room for a footer."""
    pieces = [slot.piece for slot in sheet.slots]
    return credit_of_faces(face for piece in pieces for face in (piece.front, piece.back))


def _back(sheet: Sheet, paper: Paper, label: str, drawer: FaceDrawer) -> Page:
    box = mirrored(sheet.footer, paper.size, paper.short_edge)
    marks = back_marks(sheet, paper, paper.short_edge)
    touched = sheet.extent.grown(2.2).within(sheet.footer)
    if not (touched.width and touched.height):  # otherwise drift could move the footer onto a card
        marks += footer(box, f"{label} {_BACK.of(drawer.lang)}", drawer)
    return Page(paper.size, tuple(marks), back=True)
