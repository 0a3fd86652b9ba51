"""Measure paths. No quick way to the longest is known, so its search spends from the work limit."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from components.messages import tr
from rules.formulas.lattices import Point
from rules.formulas.patterns import Cards
from rules.formulas.places.nearness import footprint_of
from rules.formulas.places.regions import Links, network, parts_of, touching
from rules.formulas.values import FormulaError, Value, Work


def longest_path(cards: Cards, work: Work, by: Value | None = None) -> int:
    """`by` is the kind of edge to follow. For pieces on borders, it is those that stop a path."""
    cards = tuple(dict.fromkeys(cards))
    if cards and footprint_of(cards[0]).on == "borders":
        stops = {point for piece in _on_corners(by) for point in footprint_of(piece).points}
        return longest_trail([footprint_of(card).points for card in cards], stops, work)
    if not cards:
        return 0
    if isinstance(by, tuple):
        raise _no_stops()
    return longest(touching(cards) if by is None else network(cards, by, work).links, work)


def span(cards: Cards, work: Work, edge: Value | None = None) -> int:
    """Return the most cards on a shortest way between two of them, both ends included."""
    cards = tuple(dict.fromkeys(cards))
    links = touching(cards) if edge is None else network(cards, edge, work).links
    return max((_furthest(links, start, work) for start in range(len(links))), default=0)


def _furthest(links: Links, start: int, work: Work) -> int:
    reached, ring, length = {start}, {start}, 0
    while ring:
        length += 1
        ring = set[int]().union(*(links[at] for at in ring)) - reached
        reached |= ring
    work.spend(len(reached))
    return length


def _on_corners(pieces: Value | None) -> Cards:
    if pieces is None:
        return ()
    if not isinstance(pieces, tuple) or any(footprint_of(one).on != "corners" for one in pieces):
        raise _no_stops()
    return pieces


def _no_stops() -> FormulaError:
    return FormulaError(
        tr("Only a path along borders can be stopped, and only by pieces on corners."),
        tr("To leave tiles out, write longest_path(only(CARDS, CONDITION))."),
    )


def _spend(work: Work, steps: int) -> None:
    try:
        work.spend(steps)
    except FormulaError as error:
        error.fix = tr("The longest path has too many ways to try. Score the largest region.")
        raise


def longest(links: Links, work: Work) -> int:
    """Return the most things in a chain that has none of them twice."""
    best = 0
    for part in sorted(parts_of(links), key=len, reverse=True):
        if len(part) > best:
            best = _Search(links, part, work).longest(best)
    return best


class _Search:
    """Try the tightest corners first, and give up on a path as soon as it can't be the longest."""

    def __init__(self, links: Links, part: list[int], work: Work) -> None:
        self.links, self.part, self.work = links, part, work
        self.colours = _two_colours(links, part)
        self.arrived: dict[tuple[int, int], int] = {}
        """For an end and what is still within its reach, the longest path that has come to it."""

    def longest(self, best: int) -> int:
        links, path = self.links, list[int]()
        used: set[int] = set()
        ways = [iter(sorted(self.part, key=lambda at: len(links[at])))]
        while ways and best < len(self.part):
            end = next(ways[-1], None)
            if end is None:
                ways.pop()
                used.difference_update(path[-1:])
                del path[-1:]
                continue
            path.append(end)
            used.add(end)
            best = max(best, len(path))
            onward = links[end] - used if self._may_beat(best, end, used) else ()
            ways.append(iter(sorted(onward, key=lambda at: len(links[at] - used))))
        return best

    def _may_beat(self, best: int, end: int, used: set[int]) -> bool:
        # A path that leaves a block never comes back, so it takes one chain of blocks at most.
        further: defaultdict[int, int] = defaultdict(int)
        reach = 0
        for entrance, block in _blocks(self.links, end, used):
            beyond = max(further[at] for at in block)
            further[entrance] = max(further[entrance], self._most_in(entrance, block) + beyond)
            reach += sum(1 << at for at in block)
        _spend(self.work, reach.bit_count() + 1)
        if len(used) + further[end] <= best or self.arrived.get((end, reach), 0) >= len(used):
            return False
        self.arrived[end, reach] = len(used)
        return True

    def _most_in(self, entrance: int, block: list[int]) -> int:
        """On a chequered map, a path takes the two colours in turn."""
        if not self.colours:
            return len(block)
        alike = sum(self.colours[at] == self.colours[entrance] for at in block)
        return min(2 * alike + 1, 2 * (len(block) - alike))


def _two_colours(links: Links, part: list[int]) -> dict[int, bool]:
    """Colour the things so that no two neighbours are alike. Return nothing if that can't be."""
    colours = {part[0]: True}
    for at in part:  # each comes after one of its neighbours
        for other in links[at]:
            if colours.setdefault(other, not colours[at]) == colours[at]:
                return {}
    return colours


def _blocks(links: Links, start: int, used: set[int]) -> Iterator[tuple[int, list[int]]]:
    """Yield each group that can be entered by one thing only, after the groups beyond it.

    These are the biconnected components, by Hopcroft and Tarjan's method.
    """
    order, lowest = {start: 0}, {start: 0}
    waiting: list[int] = []
    stack = [(start, iter(links[start]), 0)]
    while stack:
        at, others, first = stack[-1]
        for other in others:
            if other in order:
                lowest[at] = min(lowest[at], order[other])
            elif other not in used:
                order[other] = lowest[other] = len(order)
                stack.append((other, iter(links[other]), len(waiting)))
                waiting.append(other)
                break
        else:
            stack.pop()
            if not stack:
                return
            entrance = stack[-1][0]
            lowest[entrance] = min(lowest[entrance], lowest[at])
            if lowest[at] >= order[entrance]:
                yield entrance, waiting[first:]
                del waiting[first:]


def longest_trail(borders: list[tuple[Point, ...]], stops: Collection[Point], work: Work) -> int:
    """Return the most borders in a chain. It may cross itself, and may end at a stop."""
    ways: defaultdict[Point, list[tuple[int, Point]]] = defaultdict(list)
    for index, (one, other) in enumerate(borders):
        ways[one].append((1 << index, other))
        ways[other].append((1 << index, one))
    trails, length = {(corner, 0) for corner in ways}, -1
    while trails:
        length += 1
        _spend(work, 4 * len(trails))
        trails = set(_one_longer(trails, ways, stops))
    return max(length, 0)


def _one_longer(
    trails: set[tuple[Point, int]],
    ways: Mapping[Point, list[tuple[int, Point]]],
    stops: Collection[Point],
) -> Iterator[tuple[Point, int]]:
    """A trail is its end, and a bit for each border that it has taken."""
    for end, taken in trails:
        if not (taken and end in stops):
            yield from ((corner, taken | bit) for bit, corner in ways[end] if not taken & bit)
