"""Imposed sheets in; finished pages out: faces, cut marks, footer and bookmarks."""

from collections.abc import Iterator, Sequence

from layout.cutting import cut_marks
from layout.faces import Studio
from layout.footer import footer
from layout.imposition import Paper, Sheet
from layout.marks import Mark, Page, Placed


def pages(sheets: Sequence[Sheet], paper: Paper, studio: Studio) -> Iterator[Page]:
    marked: set[str] = set()
    for number, sheet in enumerate(sheets, start=1):
        marks: list[Mark] = [
            Placed(slot.piece.front, slot.box, slot.angle, slot.box) for slot in sheet.slots
        ]
        marks += cut_marks(sheet, paper.printable)
        marks += footer(sheet.footer, f"{number} / {len(sheets)}", studio)
        decks = {slot.piece.deck.id: slot.piece.deck.name.of(studio.lang) for slot in sheet.slots}
        yield Page(paper.size, tuple(marks), tuple(decks[d] for d in decks if d not in marked))
        marked.update(decks)
