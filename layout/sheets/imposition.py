"""Assign each piece to a position on a sheet."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.language import Text
from components.model.sizes import Size
from components.problems import InputError, Problem
from layout.cards.faces import Piece
from layout.marks import Rect
from layout.sheets.grid import Grid, best_grid
from layout.sheets.paper import Paper, Stock

__all__ = ["Paper", "Sheet", "Slot", "impose"]

FOOTER = 3.6
"""The height of the footer, which holds the title and the ruler."""
_GUTTER = 3
"""The distance from the fold to the nearest cut."""

Fold = Literal["", "down", "across"]
"""The direction of the fold through the middle of the page, if there is one."""


class Slot(NamedTuple):
    piece: Piece
    box: Rect
    angle: int
    nested: bool = False
    """Whether this is a token in a spare card slot, which gets no crop marks."""


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    footer: Rect
    fold: Fold = ""
    precut: bool = False
    slots: list[Slot] = field(default_factory=list)


def impose(pieces: Iterable[Piece], paper: Paper) -> list[Sheet]:
    """Arrange the pieces on sheets.

    Each size has its own sheets, so that every cut runs right across. Tokens fill spare slots.
    """
    cards: dict[Size, deque[Piece]] = {}
    tokens: dict[Size, deque[Piece]] = {}
    for piece in pieces:
        queues = tokens if piece.deck.entry.kind == "token" else cards
        queue = queues.setdefault(Size(*sorted(piece.front.size)), deque())
        queue += [piece] * piece.card.count
    sheets = [sheet for queue in cards.values() for sheet in _fill_sheets(queue, paper)]
    spare = list(_spare(sheets))
    for size in sorted(tokens, reverse=True):
        spare = [(sheet, box) for sheet, box in spare if not _nest(tokens[size], sheet, box)]
        own = _fill_sheets(tokens[size], paper)
        sheets += own
        spare += _spare(own)
    return sheets


def _spare(sheets: list[Sheet]) -> Iterator[tuple[Sheet, Rect]]:
    for sheet in sheets:
        if len(sheet.slots) < sheet.grid.capacity:
            yield from ((sheet, box) for box in sheet.grid.slots()[len(sheet.slots) :])


def _fill_sheets(queue: deque[Piece], paper: Paper) -> list[Sheet]:
    if not queue:
        return []
    piece = queue[0]
    stock = paper.stock if piece.deck.entry.kind == "card" else None
    blank = _precut_sheet(piece, paper, stock) if stock else _fullest_sheet(piece, paper)
    sheets = []
    while queue:
        slots = _take(queue, blank.grid, nested=False)
        sheets.append(Sheet(blank.grid, blank.footer, blank.fold, blank.precut, slots))
    return sheets


def _nest(queue: deque[Piece], sheet: Sheet, box: Rect) -> bool:
    if not queue:
        return False
    slots = _take(queue, best_grid(queue[0].front.size, box, sheet.grid.spacing), nested=True)
    sheet.slots.extend(slots)
    return bool(slots)


def _take(queue: deque[Piece], grid: Grid, nested: bool) -> list[Slot]:
    slots = []
    for box in grid.slots()[: len(queue)]:
        piece = queue.popleft()
        slots.append(Slot(piece, box, 0 if piece.front.size == grid.cell else 90, nested))
    return slots


def _layouts(paper: Paper) -> Iterator[tuple[Rect, Rect, Fold]]:
    """Yield each way to divide the page, as (area for the fronts, footer's box, fold)."""
    area = paper.printable
    below = Rect(area.x, area.bottom - FOOTER, area.width, FOOTER)
    beside = Rect(area.right - FOOTER, area.y, FOOTER, area.height)
    above, left = (
        area._replace(height=area.height - FOOTER),
        area._replace(width=area.width - FOOTER),
    )
    if paper.backs == "fold":
        yield above._replace(width=area.width / 2 - _GUTTER), below, "down"
        yield left._replace(height=area.height / 2 - _GUTTER), beside, "across"
    else:
        yield above, below, ""
        yield left, beside, ""


def _fullest_sheet(piece: Piece, paper: Paper) -> Sheet:
    choices = [
        (best_grid(piece.front.size, area.grown(-paper.bleed), paper.spacing), area, footer, fold)
        for area, footer, fold in _layouts(paper)
    ]
    grid, area, footer, fold = max(choices, key=lambda choice: choice[0].capacity)
    if not grid.capacity:
        raise InputError(_too_large(piece, paper, area))
    centered = grid.centered_in(paper.printable)
    fits = not fold and area.grown(-paper.bleed).contains(centered.extent)
    return Sheet(centered if fits else grid, footer, fold)


def _precut_sheet(piece: Piece, paper: Paper, stock: Stock) -> Sheet:
    if sorted(piece.front.size) != sorted(stock.cell):
        size = piece.front.size
        message = Text(
            f"This stock is pre-cut to {stock.cell}, but the deck is {size}.",
            f"この用紙は {stock.cell} にカット済みですが、デッキは {size} です。",
        )
        fix = Text(
            "Add --card-size business, or leave the deck out with --deck.",
            "--card-size business を付けるか、--deck でほかのデッキを選んでください。",
        )
        raise InputError(Problem("does-not-fit", message, fix, piece.deck.place))
    grid = Grid(stock.cell, stock.columns, stock.rows, 0).centered_in(Rect(0, 0, *paper.size))
    footer = Rect(grid.x, grid.extent.bottom + 1, grid.extent.width, FOOTER)
    return Sheet(grid, footer, precut=True)


def _too_large(piece: Piece, paper: Paper, area: Rect) -> Problem:
    room = Size(max(area.width, 0), max(area.height, 0))
    needed = Size(*(side + 2 * paper.bleed for side in piece.front.size))
    half = (
        Text(" on one side of the fold", "折り目の片側で")
        if paper.backs == "fold"
        else Text("", "")
    )
    message = Text(
        f"A piece needs {needed} with its bleed, but paper of {paper.size} has room for {room}{half.en}.",
        f"塗り足し込みで {needed} が必要ですが、用紙（{paper.size}）で使えるのは{half.ja} {room} です。",
    )
    fix = Text(
        "Choose a larger --paper, or a smaller --card-size, --bleed or --margin.",
        "--paper を大きくするか、--card-size、--bleed、--margin を小さくしてください。",
    )
    return Problem("does-not-fit", message, fix, piece.deck.place)
