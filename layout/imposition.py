"""Pieces and a paper in; sheets out, each saying which piece lies where."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from components.language import Text
from components.problems import InputError, Problem
from components.sizes import PAPER_SIZES, Size
from layout.faces import Piece
from layout.grid import Grid, best_grid
from layout.marks import Rect

FOOTER = 3.6
"""The depth of the line with the title and the ruler."""


@dataclass(frozen=True)
class Paper:
    size: Size = PAPER_SIZES["a4"]
    margin: float = 6.35

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, *self.size).grown(-self.margin)


class Slot(NamedTuple):
    piece: Piece
    box: Rect
    angle: int
    nested: bool = False
    """A token in a spare card slot, which the crop marks don't serve."""


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    footer: Rect
    slots: list[Slot] = field(default_factory=list)


def impose(pieces: Iterable[Piece], paper: Paper) -> list[Sheet]:
    """Each size has sheets of its own, so that every cut runs right across. Tokens fill spare slots."""
    cards: dict[Size, deque[Piece]] = {}
    tokens: dict[Size, deque[Piece]] = {}
    for piece in pieces:
        queues = tokens if piece.deck.entry.kind == "token" else cards
        queue = queues.setdefault(Size(*sorted(piece.front.size)), deque())
        queue += [piece] * piece.card.count
    sheets = [sheet for queue in cards.values() for sheet in _fill_sheets(queue, paper)]
    spare = [(sheet, box) for sheet in sheets for box in sheet.grid.slots()[len(sheet.slots) :]]
    for size in sorted(tokens, reverse=True):
        spare = [(sheet, box) for sheet, box in spare if not _nest(tokens[size], sheet, box)]
        for sheet in _fill_sheets(tokens[size], paper):
            sheets.append(sheet)
            spare += [(sheet, box) for box in sheet.grid.slots()[len(sheet.slots) :]]
    return sheets


def _fill_sheets(queue: deque[Piece], paper: Paper) -> list[Sheet]:
    if not queue:
        return []
    grid, footer = _page_grid(queue[0], paper)
    sheets = []
    while queue:
        sheets.append(Sheet(grid, footer, _take(queue, grid, nested=False)))
    return sheets


def _nest(queue: deque[Piece], sheet: Sheet, box: Rect) -> bool:
    slots = _take(queue, best_grid(queue[0].front.size, box, 0), nested=True) if queue else []
    sheet.slots.extend(slots)
    return bool(slots)


def _take(queue: deque[Piece], grid: Grid, nested: bool) -> list[Slot]:
    slots = []
    for box in grid.slots()[: len(queue)]:
        piece = queue.popleft()
        slots.append(Slot(piece, box, 0 if piece.front.size == grid.cell else 90, nested))
    return slots


def _page_grid(piece: Piece, paper: Paper) -> tuple[Grid, Rect]:
    """The fullest grid that leaves room for the footer, below it or else beside it."""
    area, size = paper.printable, piece.front.size
    below = Rect(area.x, area.bottom - FOOTER, area.width, FOOTER)
    beside = Rect(area.right - FOOTER, area.y, FOOTER, area.height)
    choices = [
        (area._replace(height=area.height - FOOTER), below),
        (area._replace(width=area.width - FOOTER), beside),
    ]
    grids = [(best_grid(size, rest, 0), rest, footer) for rest, footer in choices]
    grid, rest, footer = max(grids, key=lambda choice: choice[0].capacity)
    if not grid.capacity:
        raise InputError(_too_large(piece, paper, choices[0][0]))
    centered = grid.centered_in(area)
    return (centered if rest.contains(centered.extent) else grid), footer


def _too_large(piece: Piece, paper: Paper, area: Rect) -> Problem:
    room = Size(area.width, area.height)
    message = Text(
        f"A piece of {piece.front.size} does not fit paper of {paper.size}, which has room for {room}.",
        f"{piece.front.size} は用紙（{paper.size}、使える範囲は {room}）に収まりません。",
    )
    fix = Text("Choose a larger paper.", "もっと大きい用紙を選んでください。")
    return Problem("does-not-fit", message, fix, piece.deck.place)
