"""Find patterns among cards: groups, pairs, runs and sums."""

import itertools
import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from components import limits
from rules.formulas.straights import divided
from rules.formulas.values import (
    Value,
    Work,
    has_lists,
    items,
    number,
    too_long,
    truth,
    whole,
)

Cards = tuple[Value, ...]
Groups = tuple[Cards, ...]


def grouped(cards: Cards, keys: Sequence[Value]) -> dict[Value, Cards]:
    """Group cards by their keys. One with a blank is in no group, and one with a list in several.

    A card with `wood, wood` is in the group of wood twice.
    """
    groups: defaultdict[Value, list[Value]] = defaultdict(list)
    for card, key in zip(cards, keys, strict=True):
        groups[key].append(card)
    if has_lists(groups):
        groups.clear()
        for card, key in zip(cards, keys, strict=True):
            for value in items(key):
                groups[value].append(card)
    groups.pop("", None)
    return {value: tuple(group) for value, group in groups.items()}


def combinations(cards: Cards, size: Value, work: Work) -> Groups:
    if not 0 <= (size := whole(size)) <= len(cards):
        return ()
    _expect(math.comb(len(cards), min(size, len(cards) - size, 20)) * size, work)
    return tuple(itertools.combinations(cards, size))


def _expect(size: int, work: Work) -> None:
    if size > limits.FORMULA_LIST:
        raise too_long()
    work.spend(size)


def pairs(cards: Cards, keys: Sequence[Value], work: Work) -> Groups:
    """Two cards that share several values are one pair."""
    by_value = grouped(tuple(range(len(cards))), keys)
    groups = [sorted(set(places)) for places in by_value.values() if len(places) > 1]
    _expect(sum(len(group) ** 2 for group in groups), work)
    places = {pair: 0 for group in groups for pair in itertools.combinations(group, 2)}
    return tuple([(cards[first], cards[second]) for first, second in places])


def _stretches(cards: Cards, keys: Sequence[Value], least: int) -> Iterator[list[Cards]]:
    """Yield each longest stretch of consecutive numbers, as the cards that have each."""
    by_number = grouped(cards, [key if type(key) is int else whole(key) for key in keys])
    for start in sorted(by_number):
        if start - 1 not in by_number:
            end = start + 1
            while end in by_number:
                end += 1
            if end - start >= least:
                yield [by_number[n] for n in range(start, end)]


def runs(cards: Cards, keys: Sequence[Value], work: Work, least: Value = 1) -> Groups:
    """Return every way to make each longest run, as cribbage counts them."""
    found: list[Cards] = []
    for stretch in _stretches(cards, keys, whole(least)):
        _expect(math.prod(map(len, stretch)) * len(stretch), work)
        found += itertools.product(*stretch)
    return tuple(found)


def straights(cards: Cards, keys: Sequence[Value], work: Work, least: Value = 1) -> Groups:
    """Return runs that share no card, and that have as many cards in them as can be."""
    shortest = max(whole(least), 1)
    found: list[Cards] = []
    for stretch in _stretches(cards, keys, shortest):
        found += divided(stretch, shortest, work)
    return tuple(found)


def adding_to(cards: Cards, keys: Sequence[Value], work: Work, total: Value) -> Groups:
    values, total = [number(key) for key in keys], number(total)
    ceiling = total - sum(value for value in values if value < 0)
    sums: list[tuple[Value, Cards]] = [(0, ())]
    for card, value in zip(cards, values, strict=True):
        sums += [
            (so_far + value, (*some, card)) for so_far, some in sums if so_far + value <= ceiling
        ]
        _expect(len(sums), work)
    found = tuple([some for so_far, some in sums if so_far == total and some])
    _expect(sum(map(len, found)), work)
    return found


def matched(cards: Cards, keys: Sequence[Value], work: Work) -> Groups:
    """Pair each card of a first kind with the next free one of a second. A key has both answers."""
    waiting: deque[Value] = deque()
    found = []
    for card, (first, second) in zip(cards, keys, strict=True):
        if waiting and truth(second):
            found.append((waiting.popleft(), card))
        elif truth(first):
            waiting.append(card)
    return tuple(found)
