"""Pair today's unrecognised cards with those that have gone since the last draft.

A pair earns points for each sign that it is one card, renamed or edited.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from components.drafts.roster import Known

_ENOUGH, _SURE = 3, 4
_LIKE_TITLE, _LIKE_TEXT, _MOST_CELLS = 0.75, 0.8, 0.5
_TELLING_TEXT = 12
"""A text of this many characters, which no other card had, all but names its card."""
_CLOSE = 0.05
_MOST_HOLDERS, _MOST_CANDIDATES = 8, 5
"""Only cards that share something rare are compared, so that time grows as the deck does."""

Spots = frozenset[Hashable]


class Pair(NamedTuple):
    new: Known
    old: Known
    is_sure: bool


class _Weighed(NamedTuple):
    points: int
    closeness: float
    """It breaks a tie of points."""
    new: Known
    old: Known


def pair_up(
    today: Sequence[Known], before: Sequence[Known], recognised: Mapping[str, str]
) -> list[Pair]:
    """`recognised` has the earlier id of each of today's cards that needs no pairing."""
    kept = set(recognised.values())
    new_spots = _spots(today, recognised)
    old_spots = _spots(before, {card_id: card_id for card_id in kept})
    gone = [card for card in before if card.made_id and card.id not in kept]
    holders = defaultdict(list)
    for index, card in enumerate(gone):
        for clue in (*_clues(card), *old_spots[card.id]):
            holders[clue].append(index)
    uses = Counter(cell for card in before for cell in card.cells.items())

    weighed = []
    for new in today:
        if new.id in recognised:
            continue
        shared = Counter[int]()
        for clue in (*_clues(new), *sorted(new_spots[new.id], key=repr)):
            if len(holders[clue]) <= _MOST_HOLDERS:
                shared.update(holders[clue])
        for index, _ in shared.most_common(_MOST_CANDIDATES):
            old = gone[index]
            is_in_place = not new_spots[new.id].isdisjoint(old_spots[old.id])
            weighed.append(_weigh(new, old, is_in_place, uses))
    return _best_pairs([each for each in weighed if each.points >= _ENOUGH])


def _spots(cards: Sequence[Known], recognised: Mapping[str, str]) -> dict[str, Spots]:
    """Say where each other card lies, counted from the recognised ones above and below it."""
    spots: dict[str, Spots] = defaultdict(frozenset)
    for direction, ordered in (("below", cards), ("above", cards[::-1])):
        landmark, distance = "", 0
        for card in ordered:
            distance += 1
            if card.id in recognised:
                landmark, distance = recognised[card.id], 0
            else:
                spots[card.id] |= {(direction, landmark, distance)}
    return spots


def _clues(card: Known) -> Iterator[Hashable]:
    """An edit seldom changes both ends of a text."""
    yield tuple(sorted(card.cells.items()))
    for name, cell in (("title", card.title), *card.cells.items()):
        if cell:
            yield from dict.fromkeys([(name, cell), (name, cell[:4]), (name, cell[-4:])])


def _weigh(new: Known, old: Known, is_in_place: bool, uses: Counter[tuple[str, str]]) -> _Weighed:
    title = _similarity(new.title, old.title) if new.title and old.title else 0
    cells = {
        name: _cell_similarity(cell, new.cells.get(name, "")) for name, cell in old.cells.items()
    }
    agreement = sum(cells.values()) / len(cells) if cells else 0

    points = 0
    if title >= _LIKE_TITLE:
        points += 2
    elif not (new.title or old.title):
        points += 1  # it has no title to differ in
    if agreement == 1:
        points += 2
    elif agreement >= _MOST_CELLS or not (old.cells or new.cells):
        points += 1
    if any(cells[name] >= _LIKE_TEXT for name in _telling(old, uses)):
        points += 1
    if is_in_place:
        points += 1
    return _Weighed(points, (title + agreement) / 2, new, old)


def _telling(card: Known, uses: Counter[tuple[str, str]]) -> Iterator[str]:
    for name, cell in card.cells.items():
        if len(cell) >= _TELLING_TEXT and uses[name, cell] == 1:
            yield name


def _cell_similarity(old: str, new: str) -> float:
    """A short value, such as a number, is the same or it isn't."""
    if len(old) < _TELLING_TEXT:
        return 1 if old == new else 0
    return _similarity(old, new)


def _similarity(one: str, other: str) -> float:
    if one == other:
        return 1
    return SequenceMatcher(None, one.casefold(), other.casefold(), autojunk=False).ratio()


def _best_pairs(weighed: list[_Weighed]) -> list[Pair]:
    """Take the best pair first. It is unsure if either card has another about as good."""
    weighed.sort(key=lambda each: (-each.points, -each.closeness))
    of_new, of_old = defaultdict(list), defaultdict(list)
    for each in weighed:
        of_new[each.new.id].append(each)
        of_old[each.old.id].append(each)

    paired_new: set[str] = set()
    paired_old: set[str] = set()

    def is_open(each: _Weighed) -> bool:
        return each.new.id not in paired_new and each.old.id not in paired_old

    pairs = []
    for best in filter(is_open, weighed):
        others = filter(is_open, (*of_new[best.new.id], *of_old[best.old.id]))
        has_rival = any(other is not best and _is_close(other, best) for other in others)
        pairs.append(Pair(best.new, best.old, best.points >= _SURE and not has_rival))
        paired_new.add(best.new.id)
        paired_old.add(best.old.id)
    return pairs


def _is_close(other: _Weighed, best: _Weighed) -> bool:
    return other.points == best.points and best.closeness - other.closeness < _CLOSE
