"""Assign each piece to a position on a sheet."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from components.messages import fill, tr
from components.model.sizes import Size
from components.problems import InputError, Problem
from layout.cards.faces import Piece
from layout.marks import Face, Rect
from layout.sheets.boards import split
from layout.sheets.grid import Grid, best_grid
from layout.sheets.lattices import Places, best_lattice, extent_of
from layout.sheets.paper import Paper, Stock
from layout.sheets.sheet import FOOTER, LATTICES, Sheet, Slot, divisions

Spare = list[tuple[Sheet, Rect]]


def impose(pieces: Iterable[Piece], paper: Paper) -> list[Sheet]:
    """Arrange the pieces on sheets.

    Each size and shape has its own sheets, so that every cut runs right across. Tokens fill spare
    slots.
    """
    own: dict[object, deque[Piece]] = {}
    tokens: dict[Size, deque[Piece]] = {}
    for piece in pieces:
        face = piece.front
        kind = piece.deck.entry.kind
        size = Size(*sorted(face.size))
        if kind == "token" and face.die.kind not in LATTICES:
            queue = tokens.setdefault(size, deque())
        else:
            key = (face.die.kind, face.size) if face.die.kind in LATTICES else size
            queue = own.setdefault((kind, key), deque())
        queue += [piece] * piece.card.count
    spare: Spare = []
    sheets = []
    for queue in own.values():
        sheets += _fill_sheets(queue, paper, spare)
    for size in sorted(tokens, reverse=True):
        spare = _fill_spare(tokens[size], spare, paper)
        sheets += _fill_sheets(tokens[size], paper, spare)
    return sheets


def _fill_sheets(queue: deque[Piece], paper: Paper, spare: Spare) -> list[Sheet]:
    """Empty the queue onto sheets, and add the places that stay empty to `spare`."""
    if not queue:
        return []
    piece = queue[0]
    if paper.stock and piece.deck.entry.kind == "card":
        blank, places = _precut_sheet(piece, paper, paper.stock)
    else:
        blank, places = _fullest_sheet(piece.front, paper)
    if not places:
        return _split_boards(queue, paper)
    sheets = []
    while queue:
        sheets.append(replace(blank, slots=_take(queue, places, nested=False)))
    if piece.front.die.kind not in LATTICES or blank.precut:
        spare += [(sheets[-1], box) for box, _ in places[len(sheets[-1].slots) :]]
    return sheets


def _split_boards(queue: deque[Piece], paper: Paper) -> list[Sheet]:
    """Spread pieces that fit no sheet over several. Only a board may be."""
    sheets = []
    if queue[0].deck.entry.kind == "board":
        for board in queue:
            sheets += split(board, paper)
    if not sheets:
        raise InputError(_too_large(queue[0], paper))
    return sheets


def _fill_spare(tokens: deque[Piece], spare: Spare, paper: Paper) -> Spare:
    """Move tokens into the spare places that they fit, and return the places that stay empty."""
    still_spare = []
    for sheet, box in spare:
        slots = []
        if tokens:
            grid = best_grid(tokens[0].front.size, box, paper.spacing)
            slots = _take(tokens, _places(grid), nested=True)
        sheet.slots.extend(slots)
        if not slots:
            still_spare.append((sheet, box))
    return still_spare


def _places(grid: Grid) -> Places:
    return [(box, 0) for box in grid.slots()]


def _take(queue: deque[Piece], places: Places, nested: bool) -> list[Slot]:
    """A piece in a grid is turned if it doesn't fit its place upright."""
    slots = []
    for box, angle in places[: len(queue)]:
        piece = queue.popleft()
        sideways = not angle % 180 and abs(piece.front.size.width - box.width) > 1e-6
        slots.append(Slot(piece, box, angle + 90 if sideways else angle, nested))
    return slots


def _fullest_sheet(face: Face, paper: Paper) -> tuple[Sheet, Places]:
    choices = []
    for area, footer, fold in divisions(paper):
        room = area.grown(-paper.bleed)
        grid = best_grid(face.size, room, paper.spacing)
        centered = grid.centered_in(paper.printable)
        if not fold and room.contains(centered.extent):
            grid = centered
        extent, places = grid.extent, _places(grid)
        if face.die.kind in LATTICES and grid.capacity:
            # A piece that fits only alone keeps its place in the grid.
            places = best_lattice(face.die.kind, face.size, room, paper.spacing) or places[:1]
            extent = extent_of(places)
        choices.append((Sheet(extent, footer, fold), places))
    return max(choices, key=lambda choice: len(choice[1]))


def fits(face: Face, paper: Paper) -> bool:
    return any(best_grid(face.size, area, 0).capacity for area, _, _ in divisions(paper))


def _precut_sheet(piece: Piece, paper: Paper, stock: Stock) -> tuple[Sheet, Places]:
    if sorted(piece.front.size) != sorted(stock.cell):
        size = piece.front.size
        message = tr(
            "This stock is pre-cut to {cell}, but the deck is {size}.", cell=stock.cell, size=size
        )
        fix = tr("Add --card-size business, or leave the deck out with --deck.")
        raise InputError(Problem("does-not-fit", message, fix, piece.deck.place))
    grid = Grid(stock.cell, stock.columns, stock.rows, 0).centered_in(Rect(0, 0, *paper.size))
    footer = Rect(grid.x, grid.extent.bottom + 1, grid.extent.width, FOOTER)
    return Sheet(grid.extent, footer, precut=True), _places(grid)


def plain_paper_warnings(sheets: Sequence[Sheet], paper: Paper) -> Iterator[Problem]:
    plain = [str(number) for number, sheet in enumerate(sheets, 1) if not sheet.precut]
    if paper.stock and plain:
        message = tr(
            "The pieces on these sheets would cross the perforations: {sheets}.",
            sheets=", ".join(plain),
        )
        fix = tr("Print those on plain paper, and cut along the marks.")
        yield Problem("needs-plain-paper", message, fix, severity="warning")


def _too_large(piece: Piece, paper: Paper) -> Problem:
    area, _, _ = next(divisions(paper))
    room = Size(max(area.width, 0), max(area.height, 0))
    needed = Size(*(side + 2 * paper.bleed for side in piece.front.size))
    wording = tr("A piece needs {needed} with its bleed, but paper of {size} has room for {room}.")
    if paper.backs == "fold":
        wording = tr(
            "A piece needs {needed} with its bleed, but paper of {size} has room for {room} on one side of the fold."
        )
    message = fill(wording, needed=needed, size=paper.size, room=room)
    fix = tr(
        "Choose a larger --paper, or a smaller --card-size, --bleed or --margin. A deck with 'kind: board' is split over sheets."
    )
    return Problem("does-not-fit", message, fix, piece.deck.place)
