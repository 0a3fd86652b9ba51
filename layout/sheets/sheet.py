"""A sheet of paper, and the pieces that lie on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from layout.cards.faces import Piece
from layout.cards.standees import folds
from layout.marks import Placed, Rect
from layout.sheets.paper import Paper

FOOTER = 3.6
"""The height of the footer, which holds the title and the ruler."""
_GUTTER = 3
"""The distance from the fold to the nearest cut."""
_SCISSORS = 1.5
"""How far a ground runs past a drawn die line, where the box around it has room."""

LATTICES = ("hex", "triangle")

Fold = Literal["", "down", "across"]
"""The direction of the fold through the middle of the page, if there is one."""


class Part(NamedTuple):
    """The part of a board that one sheet holds."""

    shown: Rect
    """It includes the flaps at the right and the bottom, which its neighbours are glued on."""
    column: int
    row: int
    columns: int
    rows: int
    spare: Rect
    """The room that is left for its label and the map."""


class Slot(NamedTuple):
    piece: Piece
    box: Rect
    """Around the whole piece, so a board's reaches beyond the sheet."""
    angle: int
    nested: bool = False
    """Whether this is a token in a spare card slot, which gets no crop marks."""
    part: Part | None = None

    @property
    def shown(self) -> Rect:
        return self.part.shown if self.part else self.box

    @property
    def interlocks(self) -> bool:
        """Whether its neighbours reach into the box around it."""
        return self.piece.front.die.kind in LATTICES and not self.part

    def reach(self, bleed: float) -> float | None:
        """Return how far past its outline a shaped piece is printed."""
        die = self.piece.front.die
        if die.is_plain:
            return None
        return max(bleed, _SCISSORS) if die.kind == "drawn" else bleed

    def placed(self, paper: Paper) -> Placed:
        window = paper.printable if self.interlocks else self.shown.grown(paper.bleed)
        return Placed(self.piece.front, self.box, self.angle, window, self.reach(paper.bleed))

    def folds(self) -> list[Rect]:
        deck = self.piece.deck
        width, height = self.piece.front.size
        x, y, _, _ = self.box.centered(width, height)
        lines = folds(deck.size) if deck.entry.kind == "standee" else []
        return [
            line._replace(x=x, y=y + line.y).turned(self.angle, self.box.center) for line in lines
        ]


@dataclass(frozen=True)
class Sheet:
    extent: Rect
    """The box around all the places on it, taken or not."""
    footer: Rect
    fold: Fold = ""
    precut: bool = False
    slots: list[Slot] = field(default_factory=list)

    def fold_line(self, paper: Paper) -> Rect | None:
        area = self.clear_area(paper)
        x, y = paper.printable.center
        lines = {"down": Rect(x, area.y, 0, area.height), "across": Rect(area.x, y, area.width, 0)}
        return lines.get(self.fold)

    def clear_area(self, paper: Paper) -> Rect:
        """Return the printable area without the footer."""
        area, footer = paper.printable, self.footer
        if footer.width > footer.height:
            return area._replace(height=footer.y - area.y)
        return area._replace(width=footer.x - area.x)


def divisions(paper: Paper) -> Iterator[tuple[Rect, Rect, Fold]]:
    """Yield each way to divide the page, as (area for the fronts, footer's box, fold)."""
    area = paper.printable
    below = Rect(area.x, area.bottom - FOOTER, area.width, FOOTER)
    beside = Rect(area.right - FOOTER, area.y, FOOTER, area.height)
    above = area._replace(height=area.height - FOOTER)
    left = area._replace(width=area.width - FOOTER)
    if paper.backs == "fold":
        yield above._replace(width=area.width / 2 - _GUTTER), below, "down"
        yield left._replace(height=area.height / 2 - _GUTTER), beside, "across"
    else:
        yield above, below, ""
        yield left, beside, ""
