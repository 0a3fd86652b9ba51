"""Find what can't be so on a map. Most of it comes of a slip in typing."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from components.language import Text
from components.messages import tr
from rules.formulas.lattices import Point
from rules.formulas.places.regions import parts_of
from rules.formulas.values import show
from rules.maps.placing import Layout, Placed, Written
from rules.maps.plan import Plan

_MOST_CLASHES = 5


class Fault(NamedTuple):
    code: str
    message: Text
    fix: Text


def faults_of(
    plan: Plan, written: Mapping[Point, Written], layout: Layout, name_of: Callable[[str], Text]
) -> Iterator[Fault]:
    def named(point: Point) -> Text:
        name = name_of(written[point].key)
        return tr("{name} ({place})", name=name, place=plan.area.place_name(point))

    if not written:
        return
    for point in {written[point].key: point for point in reversed(layout.strays)}.values():
        yield Fault(
            "broken-tile",
            tr("{tile} is not part of a whole tile.", tile=named(point)),
            tr("Write the tile at each place that it covers. No two tiles can overlap."),
        )
    for tile in layout.tiles:
        if len({written[point].entry for point in tile.points} - {tile.key}) > 1:
            message = tr("The cells of {tile} say different things.", tile=named(tile.points[0]))
            yield Fault("broken-tile", message, tr("Write what it carries at one of its cells."))
        elif tile.turns and not plan.can_turn:
            message = tr("{tile} is turned, and no tile may be.", tile=named(tile.points[0]))
            yield Fault("broken-tile", message, tr("Look again at how it lies."))
    yield from _too_large(plan, written)
    if plan.joined:
        yield from _apart(plan, list(written), named)
    if plan.must_match:
        yield from list(_clashes(plan, layout.tiles, named))[:_MOST_CLASHES]


def _too_large(plan: Plan, written: Mapping[Point, Written]) -> Iterator[Fault]:
    (columns, rows), within = plan.area.extent(written), plan.area.within
    if within and (columns > within[0] or rows > within[1]):
        message = tr(
            "It takes {columns} × {rows} places, and must fit within {width} × {height}.",
            columns=columns,
            rows=rows,
            width=within[0],
            height=within[1],
        )
        yield Fault("wrong-size", message, tr("Look for a gap too many or too few."))


def _apart(plan: Plan, points: list[Point], named: Callable[[Point], Text]) -> Iterator[Fault]:
    index = {point: at for at, point in enumerate(points)}
    links = [{index[p] for p in plan.lattice.beside([point]) if p in index} for point in points]
    smallest, *others = sorted(parts_of(links), key=len)
    if others:
        yield Fault(
            "map-apart",
            tr("{tile} is cut off from the rest.", tile=named(points[smallest[0]])),
            tr(
                "Look for a gap too many or too few. If the rules allow it, declare 'joined: false'."
            ),
        )


def _clashes(plan: Plan, tiles: list[Placed], named: Callable[[Point], Text]) -> Iterator[Fault]:
    earlier: dict[Point, Placed] = {}
    for tile in tiles:
        for side, other in plan.clashes(tile, earlier):
            message = tr(
                "{first} meets {second}, but their edges differ: {one} and {other}.",
                first=named(other.points[0]),
                second=named(tile.points[0]),
                one=show(plan.edges(other)[plan.lattice.opposite(side)].kind),
                other=show(plan.edges(tile)[side].kind),
            )
            yield Fault("edges-differ", message, tr("Look again at how each of them is turned."))
        earlier[tile.points[0]] = tile
