"""Read each tile's edges and cells from its columns."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from components.language import Text, fold
from components.messages import COLON, join, tr
from components.model.game import Card
from rules.formulas.columns import CarriedField, Columns
from rules.formulas.lattices import Edge, Lattice, Point, moved
from rules.formulas.spelling import name_key, tidied
from rules.formulas.values import BLANK, FormulaError, Value, Word, items, show
from rules.maps.area import SHIFT, Area
from rules.tableau.typed_lists import NOTHING

_PART = re.compile(r"(.+?) ?# ?([0-9]+)")
_SHAPE_ROW = re.compile(r">?[x.\-]+")

CellValues = tuple[tuple[str, Value], ...]


class Tile(NamedTuple):
    """A tile as it is printed, before it is turned."""

    edges: tuple[Edge, ...] = ()
    offsets: tuple[Point, ...] = ((0, 0),)
    """Its cells, from the first."""
    cells: tuple[CellValues, ...] = ()
    """What each of them has of its own."""

    def edges_at(self, turns: int) -> tuple[Edge, ...]:
        return self.edges[-turns:] + self.edges[:-turns] if turns else self.edges

    def points_at(self, lattice: Lattice, first: Point, turns: int) -> tuple[Point, ...]:
        return tuple([moved(first, lattice.turned(offset, turns)) for offset in self.offsets])

    @property
    def has_unlike_edges(self) -> bool:
        return len(set(self.edges)) > 1

    @property
    def has_unlike_cells(self) -> bool:
        return len(set(self.cells)) > 1


@dataclass(frozen=True)
class TileColumns:
    """The columns that a map's entry names. Each method raises `FormulaError` for a wrong cell."""

    hold: str
    columns: Columns
    lattice: Lattice
    edges: Sequence[str]
    cells: Mapping[str, Sequence[str]]
    shape: str | None

    def tiles(self, cards: Iterable[Card]) -> dict[str, Tile]:
        """Return the tiles by their ids, and let formulas name what their cells have."""
        if self.edges:
            return {card.id: Tile(self._edges(card)) for card in cards}
        if not (self.cells or self.shape):
            return {card.id: Tile() for card in cards}
        tiles = {card.id: self._with_cells(card) for card in cards}
        for name, sources in self.cells.items():
            self._name_for_formulas(name, sources, tiles.values())
        return tiles

    def _values(self, card: Card, names: Sequence[str]) -> list[Value]:
        """Return what several columns have, or else what one column lists. A dash is a blank."""
        cells = [self.columns.cells(card)[self.columns.field(name)] for name in names]
        if len(cells) == 1:
            cells = list(items(cells[0]))
        elif listed := [name for name, c in zip(names, cells, strict=True) if len(items(c)) > 1]:
            message = tr("its {column} lists several things.", column=listed[0])
            raise self._wrong(card, message, tr("Give each of these columns one thing."))
        return [BLANK if cell in NOTHING else cell for cell in cells]

    def _wrong(self, card: Card, what: Text, fix: Text) -> FormulaError:
        message = join((self.columns.name_of(card), what), COLON)
        return FormulaError(message, fix, code="bad-value")

    def _edges(self, card: Card) -> tuple[Edge, ...]:
        """One value is on every side. Two share a hex, with three sides each."""
        values, sides = self._values(card, self.edges) or [BLANK], len(self.lattice.steps)
        are_halves = len(values) == 2 and self.lattice.is_hex
        if are_halves and len(self.edges) == 2 and values[1] == "":
            del values[1]
        if len(values) not in (1, sides) and not are_halves:
            message = tr("it has {count} edges, for {sides} sides.", count=len(values), sides=sides)
            fix = tr(
                "Give one for each of {sides}, with - for nothing, or one for all.",
                sides=", ".join(self.lattice.sides),
            )
            raise self._wrong(card, message, fix)
        return tuple(_edge(values[side * len(values) // sides]) for side in range(sides))

    def _with_cells(self, card: Card) -> Tile:
        values = {name: self._values(card, sources) for name, sources in self.cells.items()}
        offsets = self._drawn(card) or self._in_a_line(next(iter(values.values()), []))
        for name, some in values.items():
            is_short = len(self.cells[name]) == 1 and 0 < len(some) < len(offsets)
            if is_short or any(value not in ("", 0) for value in some[len(offsets) :]):
                message = tr(
                    "its cells number {cells}, but its values of {column} number {count}.",
                    cells=len(offsets),
                    count=len(some),
                    column=name,
                )
                raise self._wrong(card, message, tr("Give one for each cell."))
        own = [self._of_one_cell(card, values, at) for at in range(len(offsets))]
        return Tile((), offsets, tuple(own))

    def _in_a_line(self, values: Sequence[Value]) -> tuple[Point, ...]:
        count = max((at + 1 for at, value in enumerate(values) if value != ""), default=1)
        return tuple(self.lattice.point(0, at * self.lattice.stride) for at in range(count))

    def _of_one_cell(self, card: Card, values: Mapping[str, list[Value]], at: int) -> CellValues:
        own = []
        for name, some in values.items():
            field, value = self._field(name), some[at] if at < len(some) else BLANK
            if value == "":
                value = self.columns.blanks.get((card.deck, field), value)
            own.append((field, value))
        return tuple(own)

    def _field(self, name: str) -> str:
        return self.columns.field(name) if self.columns.has(name) else name

    def _drawn(self, card: Card) -> tuple[Point, ...]:
        """Read a shape such as `xx / x-`. A blank has no cells."""
        if not self.shape:
            return ()
        typed = fold(self.columns.text(card, self.columns.field(self.shape)).of("en"))
        lines = [line for line in re.split("[/\n]", typed.replace(" ", "")) if line]
        rows = [list(line) for line in lines if _SHAPE_ROW.fullmatch(line)]
        shifts = {(row[0] == SHIFT) == bool(at % 2) for at, row in enumerate(rows)}
        shifts_fit = len(shifts) <= 1 if self.lattice.is_hex else SHIFT not in typed
        points = [point for point, mark in Area(self.lattice).read(rows).items() if mark == "x"]
        if len(rows) < len(lines) or not shifts_fit or (lines and not points):
            message = tr("its {column} is not a shape.", column=self.shape)
            fix = tr(
                "Draw it in rows, with x for a cell and - for a gap: xx / x-. Start every second row of hexes with >."
            )
            raise self._wrong(card, message, fix)
        return tuple(moved(point, (-points[0][0], -points[0][1])) for point in points)

    def _name_for_formulas(self, name: str, sources: Sequence[str], tiles: Iterable[Tile]) -> None:
        if [*map(name_key, sources)] == [name_key(name)]:  # a column that lists them has its name
            return
        field = self._field(name)
        values = [dict(cell)[field] for tile in tiles for cell in tile.cells]
        kinds = tuple(dict.fromkeys(value for value in values if value != ""))
        words = _spellings([kind for kind in kinds if isinstance(kind, Word)])
        carried = CarriedField("word", tidied(name), BLANK, kinds, words)
        self.columns.add_carried(name, carried, self.hold)


def _edge(value: Value) -> Edge:
    if isinstance(value, Word) and (found := _PART.fullmatch(value)):
        return Edge(Word(found[1]), found[2])
    return Edge(value)


def edge_words(tiles: Mapping[str, Tile]) -> dict[str, Value]:
    """Return each kind of edge, by each way to write it."""
    kinds = {edge.kind: None for tile in tiles.values() for edge in tile.edges if edge.kind != ""}
    return _spellings(list(kinds))


def _spellings(values: Sequence[Value]) -> dict[str, Value]:
    words: dict[str, Value] = {}
    for value in values:
        words |= {str(Word(name)): value for name in show(value) if name}
    return words | {str(value): value for value in values}
