"""Lay tiles out legally, for bots and for the editor's samples: each where it first fits."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.formulas.lattices import Point
from rules.maps.placing import Placed
from rules.maps.plan import Plan


@lru_cache(maxsize=4096)
def laid_out(plan: Plan, keys: tuple[str, ...]) -> dict[int, Placed]:
    """Return how each tile lies, by its index. One that fits nowhere waits, and may be left out."""
    table, placed = _Table(plan), {}
    waiting: list[int] = []
    for index in range(len(keys)):
        waiting.insert(0, index)
        for at in list(waiting):
            if tile := next(table.ways_to_lay(keys[at]), None):
                table.lay(tile)
                placed[at] = tile
                waiting.remove(at)
            elif at == index:  # nothing has changed for the others
                break
    return placed


class _Table:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.free = dict.fromkeys(plan.area.room)
        self.covered: dict[Point, Placed] = {}
        self.beside: set[Point] = set()

    def lay(self, tile: Placed) -> None:
        for point in tile.points:
            del self.free[point]
            self.covered[point] = tile
        self.beside |= self.plan.lattice.beside(tile.points)

    def ways_to_lay(self, key: str) -> Iterator[Placed]:
        plan, tile = self.plan, self.plan.tiles[key]
        for point in self.free:
            for turns in range(len(plan.lattice.steps) if plan.can_turn else 1):
                points = tile.points_at(plan.lattice, point, turns)
                if self._has_room(points):
                    placed = Placed(key, key, turns, points)
                    if not (plan.must_match and any(plan.clashes(placed, self.covered))):
                        yield placed

    def _has_room(self, points: Sequence[Point]) -> bool:
        is_apart = self.plan.joined and self.covered and self.beside.isdisjoint(points)
        return not is_apart and all(point in self.free for point in points)
