"""What a manifest says of one map."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules.formulas.lattices import Edge, Footprint, Lattice, Point, moved
from rules.formulas.values import Value
from rules.maps.area import Area
from rules.maps.placing import Placed
from rules.maps.tiles import Tile


@dataclass(frozen=True, eq=False)
class Plan:
    area: Area
    tiles: Mapping[str, Tile]
    can_turn: bool = False
    must_match: bool = False
    joined: bool = False
    edge_words: Mapping[str, Value] = field(default_factory=dict)
    """Each kind of edge, by each way to write it."""

    @property
    def lattice(self) -> Lattice:
        return self.area.lattice

    @cached_property
    def has_large_tiles(self) -> bool:
        return any(len(tile.offsets) > 1 for tile in self.tiles.values())

    def needs_a_turn(self, key: str) -> bool:
        """Where edges must match, a forgotten turn is found out. Elsewhere it has to be said."""
        return self.can_turn and not self.must_match and self.tiles[key].has_unlike_edges

    def edges(self, placed: Placed) -> tuple[Edge, ...]:
        return self.tiles[placed.key].edges_at(placed.turns)

    def footprint(self, placed: Placed, offset: Point) -> Footprint:
        points = tuple([moved(point, offset) for point in placed.points])
        cells = self.tiles[placed.key].cells
        return Footprint(
            self.lattice, points, self.lattice.beside(points), self.edges(placed), cells
        )

    def clashes(
        self, placed: Placed, others: Mapping[Point, Placed]
    ) -> Iterator[tuple[int, Placed]]:
        """Yield each side of a tile that meets an edge of another kind, with the tile there."""
        for side, edge in enumerate(self.edges(placed)):
            other = others.get(moved(placed.points[0], self.lattice.steps[side]))
            if other and self.edges(other)[self.lattice.opposite(side)].kind != edge.kind:
                yield side, other
