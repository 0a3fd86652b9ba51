"""The places of a map, which is a fixed board or else free to grow, and the rows that write it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from components import limits
from components.language import Text
from components.messages import tr
from rules.formulas.lattices import Lattice, Point, moved
from rules.formulas.values import FormulaError
from rules.holds import GAP

SHIFT = ">"
"""It starts a row of a free map that lies half a hex further along than those beside it."""

Rows = list[list[str]]
"""A map as a tableau writes it. Flat hexes lie in columns, so for them each of these is a column."""
Lines = tuple[tuple[Point, ...], ...]


@dataclass(frozen=True, eq=False)
class Area:
    lattice: Lattice
    board: Lines = ()
    """The places of each row. A free map has none."""
    within: tuple[int, int] | None = None
    """The most columns and rows of a free map."""

    @cached_property
    def places(self) -> tuple[Point, ...]:
        """Those of the board, or enough for any free map."""
        side = limits.MAP_SIDE + 1
        lines = self.board or oblong(self.lattice, side, side)
        return tuple(point for line in lines for point in line)

    @cached_property
    def outline(self) -> str:
        """It is the same for boards of one shape, and blank for a free map."""
        rows = [(line[0], len(line)) for line in self.board]
        return f"{self.lattice.name} {rows}" if rows else ""

    @property
    def width(self) -> int:
        """How many of `places` the longest row has."""
        return max(map(len, self.board), default=limits.MAP_SIDE + 1)

    @property
    def middle(self) -> Point:
        return self.places[len(self.places) // 2]

    @cached_property
    def room(self) -> tuple[Point, ...]:
        """Places that can all be filled together, each after one of its neighbours."""
        if self.board:
            return self.places
        if self.within:
            return tuple(point for line in oblong(self.lattice, *self.within) for point in line)
        reach = limits.MAP_SIDE // 2 - 1
        near = [p for p in self.places if self.lattice.distance(self.middle, p) <= reach]
        return tuple(sorted(near, key=lambda point: self.lattice.distance(self.middle, point)))

    def read(self, rows: Sequence[Sequence[str]]) -> dict[Point, str]:
        """Return what is written at each place, gaps included."""
        written: dict[Point, str] = {}
        if self.board:
            for points, row in zip(self.board, rows, strict=False):
                written.update(zip(points, row, strict=False))
            return written
        for line, row in enumerate(rows):
            shift = int(row[0] == SHIFT)
            for at, text in enumerate(row[shift:]):
                written[self.lattice.point(line, at * self.lattice.stride + shift)] = text
        return written

    def rows(self, written: Mapping[Point, str]) -> Rows:
        """The reverse of `read`. A free map gets no more gaps than it needs."""
        if not written:
            return []
        if self.board:
            return [[written.get(point, GAP) for point in line] for line in self.board]
        lattice, offset = self.lattice, self.to_origin(written)
        texts = {lattice.line_and_along(moved(p, offset)): text for p, text in written.items()}
        length = max(along for _, along in texts) // lattice.stride + 1
        rows = []
        for line in range(max(line for line, _ in texts) + 1):
            shift = (sum(next(iter(texts))) + line) % lattice.stride
            row = [texts.get((line, at * lattice.stride + shift), GAP) for at in range(length)]
            rows.append([SHIFT] * shift + row)
        return rows

    def to_origin(self, points: Collection[Point]) -> Point:
        """Return the move that takes away a free map's empty rows and columns at the top and left."""
        if self.board or not points:
            return 0, 0
        return -min(x for x, _ in points), -min(y for _, y in points)

    def to_middle(self, points: Collection[Point]) -> Point:
        """Return the move that puts a free map in the middle of `places`."""
        if self.board or not points:
            return 0, 0
        lines, alongs = zip(*map(self.lattice.line_and_along, points), strict=True)
        middle_line, middle_along = self.lattice.line_and_along(self.middle)
        down = middle_line - (min(lines) + max(lines) + 1) // 2
        along = middle_along - (min(alongs) + max(alongs) + 1) // 2
        along += (lines[0] + down + alongs[0] + along) % self.lattice.stride
        return self.lattice.point(down, along)

    def extent(self, points: Collection[Point]) -> tuple[int, int]:
        """Return how many columns and rows some points take."""
        lines, alongs = zip(*map(self.lattice.line_and_along, points), strict=True)
        length = (max(alongs) - min(alongs)) // self.lattice.stride + 1
        return self.lattice.point(max(lines) - min(lines) + 1, length)

    def line_name(self, line: int) -> Text:
        if self.lattice.by_columns:
            return tr("column {number}", number=line + 1)
        return tr("row {number}", number=line + 1)

    def place_name(self, point: Point) -> Text:
        """Name a place as it was typed."""
        line, along = self.lattice.line_and_along(point)
        at = self.board[line].index(point) if self.board else along // self.lattice.stride
        return tr("{row}, place {number}", row=self.line_name(line), number=at + 1)


def oblong(lattice: Lattice, columns: int, rows: int) -> Lines:
    """Every second row of hexes lies half a hex to the right, as a template's grid prints it."""
    count, length = lattice.line_and_along((columns, rows))
    return tuple(_line(lattice, line, line % lattice.stride, length) for line in range(count))


def centred(lattice: Lattice, lengths: Sequence[int]) -> Lines:
    """Return rows of these lengths, each centred under the one before."""
    if lattice.is_hex:
        fits = len({(length + line) % 2 for line, length in enumerate(lengths)}) == 1
    else:
        fits = len({length % 2 for length in lengths}) == 1
    if not fits:
        raise FormulaError(
            tr("Rows of these lengths can't be centred on each other."),
            tr(
                "Rows of hexes differ by 1, as in [3, 4, 5, 4, 3], and rows of squares by 0 or 2. For equal rows, write 5x4."
            ),
            code="bad-value",
        )
    starts = [(max(lengths) - length) * lattice.stride // 2 for length in lengths]
    return tuple(_line(lattice, line, starts[line], n) for line, n in enumerate(lengths))


def _line(lattice: Lattice, line: int, start: int, length: int) -> tuple[Point, ...]:
    return tuple(lattice.point(line, start + at * lattice.stride) for at in range(length))
