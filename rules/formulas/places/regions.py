"""Find what hangs together: cards that touch, and tiles that are joined by matching edges."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.messages import tr
from rules.formulas.lattices import Edge, Point, moved
from rules.formulas.names import spot_of
from rules.formulas.patterns import Cards, Groups, grouped
from rules.formulas.places.nearness import footprint_of
from rules.formulas.values import FormulaError, Value, Work

Links = list[set[int]]
"""For each of some things, the indexes of those that it is joined to."""


def touching(cards: Cards) -> Links:
    holds, footprint = [spot_of(card).hold for card in cards], list(map(footprint_of, cards))
    at_point: defaultdict[tuple[str, Point], list[int]] = defaultdict(list)
    for index, hold in enumerate(holds):
        for point in footprint[index].points:
            at_point[hold, point].append(index)
    links: Links = []
    for index, hold in enumerate(holds):
        others = {
            other for point in footprint[index].reach for other in at_point.get((hold, point), ())
        }
        links.append(others - {index})
    return links


def parts_of(links: Links) -> Iterator[list[int]]:
    """Yield each set of things that are joined, however indirectly."""
    seen: set[int] = set()
    for start in range(len(links)):
        if start in seen:
            continue
        part = [start]
        seen.add(start)
        for index in part:
            part += sorted(links[index] - seen)
            seen |= links[index]
        yield part


def connected(cards: Cards, keys: Sequence[Value]) -> Groups:
    """Return the groups of cards that touch along edges and share a key."""
    found = []
    for alike in grouped(cards, keys).values():
        some = tuple(dict.fromkeys(alike))
        found += [tuple([some[at] for at in part]) for part in parts_of(touching(some))]
    return tuple(found)


class Network(NamedTuple):
    """Stretches of road, river or the like. Each is what one tile has of it."""

    tiles: list[Value]
    links: Links
    open: set[int]
    """The stretches that have an edge which meets no edge of its kind."""


def network(cards: Cards, kind: Value | None, work: Work) -> Network:
    """Join the tiles' edges of one kind, or with None of every kind."""
    work.spend(6 * len(cards))
    stretches: dict[tuple[Value, Edge], int] = {}
    sides: dict[tuple[str, Point, Point, Value], int] = {}
    """The stretch that leaves one cell for another with an edge of some kind."""
    for card in cards:
        hold, footprint = spot_of(card).hold, footprint_of(card)
        if not footprint.edges:
            raise FormulaError(
                tr("{name} has no edges.", name=card.name),
                tr("Give its hold a 'map' and 'edges', or use connected(CARDS, COLUMN)."),
            )
        point = footprint.points[0]
        for edge, step in zip(footprint.edges, footprint.lattice.steps, strict=True):
            if edge.kind != "" and kind in (None, edge.kind):
                index = stretches.setdefault((card, edge), len(stretches))
                sides[hold, point, moved(point, step), edge.kind] = index

    found = Network([card for card, _ in stretches], [set() for _ in stretches], set())
    for (hold, point, beyond, own_kind), index in sides.items():
        met = sides.get((hold, beyond, point, own_kind))
        if met is None:
            found.open.add(index)
        else:
            found.links[index].add(met)
    return found


def regions(cards: Cards, work: Work, kind: Value | None = None, closed: bool = False) -> Groups:
    """A tile is in a region once, even if the region crosses it twice."""
    tiles, links, open_ends = network(cards, kind, work)
    parts = [part for part in parts_of(links) if not closed or open_ends.isdisjoint(part)]
    return tuple([tuple(dict.fromkeys(tiles[at] for at in part)) for part in parts])
