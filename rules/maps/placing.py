"""Work out where each tile lies, from what is written at each place of a map."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.formulas.lattices import Lattice, Point, moved
from rules.maps.tiles import Tile

_MOST_TRIES = 5_000


class Written(NamedTuple):
    """What one place of a map says."""

    key: str
    entry: str
    """The key with any extras."""
    turns: int = 0
    cell: int = 0
    """Which of the tile's cells lies here, from 0. Cells that are alike can stand for each other."""


class Placed(NamedTuple):
    key: str
    entry: str
    turns: int
    points: tuple[Point, ...]
    """In the order of the tile's cells."""


class Layout(NamedTuple):
    tiles: list[Placed]
    strays: list[Point]
    """The places whose cells make no whole tile."""


def layout_of(written: Mapping[Point, Written], tiles: Mapping[str, Tile], on: Lattice) -> Layout:
    """A tile of several cells is written at each of them, and they show how it is turned."""
    placed, strays = [], []
    cells_of: dict[str, dict[Point, Written]] = {}
    for point, one in written.items():
        if len(tiles[one.key].offsets) == 1:
            placed.append(Placed(one.key, one.entry, one.turns, (point,)))
        else:
            cells_of.setdefault(one.key, {})[point] = one
    for key, cells in cells_of.items():
        copies = _Copies(cells, tiles[key], on).found()
        placed += copies
        strays += sorted(cells.keys() - {point for copy in copies for point in copy.points})
    order = {point: at for at, point in enumerate(written)}
    return Layout(sorted(placed, key=lambda tile: min(map(order.__getitem__, tile.points))), strays)


class _Copies:
    """Divide the places that name one tile among its copies, which may lie side by side."""

    def __init__(self, cells: Mapping[Point, Written], tile: Tile, lattice: Lattice) -> None:
        self.cells, self.tile, self.lattice = cells, tile, lattice

    def found(self) -> list[Placed]:
        """Return copies that cover every place, or failing that as many as were ever fitted."""
        taken: list[Placed] = []
        most: list[Placed] = []
        ways = [self._ways(taken)]
        for _ in range(_MOST_TRIES):
            if copy := next(ways[-1], None):
                taken.append(copy)
                most = max(most, taken.copy(), key=len)
                ways.append(self._ways(taken))
            elif taken and len(taken) * len(self.tile.offsets) < len(self.cells):
                ways.pop()
                taken.pop()
            else:
                break
        return most

    def _ways(self, taken: list[Placed]) -> Iterator[Placed]:
        """Yield each copy that covers the first place that is left."""
        covered = {point for copy in taken for point in copy.points}
        left = {point: one for point, one in self.cells.items() if point not in covered}
        tile, tried = self.tile, set()
        for turns in range(len(self.lattice.steps) if left else 0):
            for x, y in tile.points_at(self.lattice, (0, 0), turns):
                points = tile.points_at(self.lattice, moved(next(iter(left)), (-x, -y)), turns)
                if frozenset(points) not in tried and self._fits(points, left):
                    tried.add(frozenset(points))
                    entry = max((left[point].entry for point in points), key=len)
                    yield Placed(left[points[0]].key, entry, turns, points)

    def _fits(self, points: tuple[Point, ...], left: Mapping[Point, Written]) -> bool:
        cells = self.tile.cells
        return all(
            point in left and cells[left[point].cell] == cell
            for point, cell in zip(points, cells, strict=True)
        )
