"""Find the cards near a card, and those that lie in rows, columns and straight lines."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from components.messages import tr
from rules.formulas.columns import Borrowed
from rules.formulas.lattices import SQUARE, Footprint, Lattice, Point, moved, on_cell
from rules.formulas.names import spot_of
from rules.formulas.patterns import Cards, Groups, grouped
from rules.formulas.undecided import Undecided
from rules.formulas.values import CardCopy, FormulaError, Spot, Value, Work, show

_DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def footprint_of(card: Value) -> Footprint:
    spot = spot_of(card)
    return spot.footprint or _on_a_grid(spot.row, spot.column)


@lru_cache(maxsize=2048)
def _on_a_grid(row: int, column: int) -> Footprint:
    return on_cell(SQUARE, (column, row))


def _on_cells(card: Value) -> Footprint:
    footprint = footprint_of(card)
    if footprint.on != "cells":
        raise FormulaError(
            tr("{name} lies between cells, where it has no direction or line.", name=card.name),
            tr("Use neighbours, connected or longest_path."),
        )
    return footprint


def _on_one_map(one: Spot, other: Spot) -> bool:
    if one.hold == other.hold:
        return True
    return bool(one.footprint and other.footprint and one.footprint.is_over(other.footprint))


def _at(cards: Cards, card: CardCopy, points: Collection[Point]) -> Cards:
    """Return the cards of the same map that have any of these points."""
    own, wanted = spot_of(card), frozenset(points)
    found = []
    for other in cards:
        spot = spot_of(other)
        if spot.footprint is None:
            is_there = (spot.column, spot.row) in wanted
        else:
            is_there = not wanted.isdisjoint(spot.footprint.points)
        if is_there and _on_one_map(spot, own):
            found.append(other)
    return tuple(found)


def neighbours(cards: Cards, card: Value) -> Cards:
    """A tile, a border and a corner are neighbours if the smaller is part of the larger."""
    own = footprint_of(card)
    if card.spot.footprint is None:
        return _at(cards, card, own.reach)
    others = [c for c in cards if footprint_of(c).on == own.on and footprint_of(c) != own]
    alike = _at(tuple(others), card, own.reach)
    return tuple([c for c in cards if c in alike or _is_part(own, footprint_of(c))])


def _is_part(one: Footprint, other: Footprint) -> bool:
    return one.on != other.on and (one.corners <= other.corners or other.corners <= one.corners)


def around(cards: Cards, card: Value) -> Cards:
    """Squares meet at their corners too. Hexes that meet always share a side."""
    footprint = _on_cells(card)
    steps = () if footprint.lattice.is_hex else _DIAGONALS
    corners = {moved(point, step) for point in footprint.points for step in steps}
    return _at(cards, card, footprint.reach | corners.difference(footprint.points))


def under(cards: Cards, card: Value) -> Cards:
    there = _at(cards, card, _on_cells(card).points)
    return tuple([other for other in there if other.itself is not card.itself])


def towards(across: int, down: int) -> Callable[[Cards, Value], Cards]:
    steps = lru_cache(lambda lattice: lattice.towards(across, down))

    def just_there(cards: Cards, card: Value) -> Cards:
        footprint = _on_cells(card)
        points = [
            moved(point, step) for point in footprint.points for step in steps(footprint.lattice)
        ]
        return _at(cards, card, footprint.reach.intersection(points))

    return just_there


def before(cards: Cards, card: Value) -> Cards:
    own = spot_of(card)[:3]
    return tuple([c for c in cards if (at := spot_of(c)[:3])[0] == own[0] and at < own])


def after(cards: Cards, card: Value) -> Cards:
    own = spot_of(card)[:3]
    return tuple([c for c in cards if (at := spot_of(c)[:3])[0] == own[0] and at > own])


def distance(one: Value, other: Value) -> int:
    """Return the fewest steps from one card to the other, over any cells."""
    first, second = _on_cells(one), _on_cells(other)
    if not _on_one_map(one.spot, other.spot):
        raise FormulaError(
            tr("{first} and {second} are not on one map.", first=one.name, second=other.name)
        )
    return min(first.lattice.distance(a, b) for a in first.points for b in second.points)


def rows(cards: Cards) -> Groups:
    return _sorted_by(cards, [f"{spot.hold} {spot.row:06}" for spot in _single_spots(cards)])


def columns(cards: Cards) -> Groups:
    return _sorted_by(cards, [f"{spot.hold} {spot.column:06}" for spot in _single_spots(cards)])


def _sorted_by(cards: Cards, keys: list[str]) -> Groups:
    groups = grouped(cards, keys)
    return tuple(groups[key] for key in sorted(groups))


def _single_spots(cards: Cards) -> list[Spot]:
    """A tile of several cells may lie in several rows, so only its cells can be asked about."""
    spots = list(map(spot_of, cards))
    for card, spot in zip(cards, spots, strict=True):
        if spot.footprint and len(_on_cells(card).points) > 1:
            raise several_cells(card)
    return spots


def several_cells(tile: CardCopy) -> FormulaError:
    return FormulaError(
        tr("{name} covers several cells, and this is asked of one cell.", name=tile.name),
        tr("Write cells({hold}) in place of {hold}.", hold=spot_of(tile).hold),
    )


def lines(cards: Cards, work: Work, direction: Value = "") -> Groups:
    """Return each unbroken straight line. With no direction, a card in no line is one by itself."""
    spots = _single_spots(cards)
    placed = {(s.hold, footprint_of(c).points[0]): c for s, c in zip(spots, cards, strict=True)}
    work.spend(6 * len(cards))
    found = []
    for (hold, point), card in placed.items():
        for step in _steps_along(footprint_of(card).lattice, direction):
            if (hold, moved(point, (-step[0], -step[1]))) not in placed:
                found.append(tuple(_line(placed, hold, point, step)))
    if direction:
        return tuple(found)
    longer = [line for line in found if len(line) > 1]
    in_a_line = {card for line in longer for card in line}
    return (*longer, *((card,) for card in cards if card not in in_a_line))


def _steps_along(lattice: Lattice, direction: Value) -> list[Point]:
    if not direction:
        return [step for step in lattice.lines.values() if step in lattice.steps]
    if direction not in lattice.lines:
        raise FormulaError(
            tr("No line runs '{direction}' on this map.", direction=show(direction)),
            tr("Choose from: {choices}.", choices=", ".join(lattice.lines)),
        )
    return [lattice.lines[direction]]


def _line(
    placed: dict[tuple[str, Point], Value], hold: str, point: Point, step: Point
) -> Iterator[Value]:
    while (hold, point) in placed:
        yield placed[hold, point]
        point = moved(point, step)


def in_line(cards: Cards, card: Value) -> Cards:
    """Return the cards that lie in a straight line with a card, whatever is between them."""
    own, *spots = _single_spots((card, *cards))
    footprint = footprint_of(card)
    (x, y), steps = footprint.points[0], footprint.lattice.steps
    found = []
    for other, spot in zip(cards, spots, strict=True):
        across, down = moved(footprint_of(other).points[0], (-x, -y))
        is_straight = any(across * step[1] == down * step[0] for step in steps)
        if is_straight and (across or down) and _on_one_map(spot, own):
            found.append(other)
    return tuple(found)


def empty_places(cards: Cards, work: Work, places: Cards) -> Cards:
    taken = {point for card in cards for point in footprint_of(card).points}
    return tuple([place for place in places if taken.isdisjoint(footprint_of(place).points)])


def cells(cards: Cards) -> Cards:
    """Return each cell that the tiles cover, as a card of its own."""
    return tuple([cell for card in cards for cell in _cells_of(_decided(card))])


def _decided(tile: Value) -> Value:
    """Cells are kept from run to run, so they can't rest on a wild tile whose option is open."""
    is_open = type(tile) is CardCopy and isinstance(tile.cells, Undecided)
    return tile.cells.decide() if is_open else tile


@lru_cache(maxsize=8192)
def _cells_of(tile: CardCopy) -> Cards:
    """A tile always gives the same objects, so that `it != card` tells its cells apart."""
    spot, footprint = spot_of(tile), footprint_of(tile)
    if not footprint.cells:
        return (tile,)
    found = []
    for point, own in zip(footprint.points, footprint.cells, strict=True):
        reach = footprint.lattice.beside([point])
        place = spot_at(spot.hold, footprint._replace(points=(point,), reach=reach, cells=()))
        found.append(tile.altered(Borrowed(dict(own), tile.cells), place))
    return tuple(found)


@lru_cache(maxsize=8192)
def as_a_whole(tile: CardCopy) -> CardCopy:
    """Return a tile that refuses to say what only each of its cells can, unless it has just one."""
    first, *others = footprint_of(tile).cells
    if not others:
        return tile.altered(Borrowed(dict(first), tile.cells), tile.spot)
    return tile.altered(_WholeTile(tile, dict(first)), tile.spot)


class _WholeTile(dict[str, Value]):
    def __init__(self, tile: CardCopy, of_each_cell: Collection[str]) -> None:
        self._tile, self._of_each_cell = tile, of_each_cell

    def __missing__(self, field: str) -> Value:
        if field in self._of_each_cell:
            raise several_cells(self._tile)
        return self._tile.cells[field]


def spot_at(hold: str, footprint: Footprint) -> Spot:
    """Number a place from the top left of its map, whose points start at 0."""
    line, along = footprint.lattice.line_and_along(footprint.points[0])
    column, row = footprint.lattice.point(line + 1, along // footprint.lattice.stride + 1)
    return Spot(hold, row, column, footprint)
