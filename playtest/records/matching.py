"""Find which of the games in an export are which of the games here."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from playtest.records.fingerprint import digest
from playtest.records.likeness import cards_key, holdings, play_key
from playtest.records.record import Record
from playtest.records.upgrading import is_upgraded

Clues = Callable[[Record], Iterable[Hashable]]
"""Gives a revision's clues. Two records that have a clue in common are the same game."""


class Matches:
    """Pairs each of their records with at most one of ours, by the surest clue first."""

    def __init__(self, ours: Sequence[Record], theirs: Sequence[Record]) -> None:
        self.same: dict[str, Record] = {}
        """Our record of each game that both have, by the id of theirs."""
        self._ours, self._theirs = list(ours), list(theirs)
        for clues in (_identity, _same_number_and_play, _same_cards, _same_cards_retyped):
            self.same |= self._pair(clues)

        # pnp 1.1 kept no trace of a correction, but it did keep the game under its number.
        # Two databases that agree on a later game were still one when the earlier was saved.
        agreed = [r.number for r in theirs if r.id in self.same and self._kept_number(r)]
        last_agreed = max(agreed, default=0)
        self._ours = [record for record in self._ours if is_upgraded(record)]
        self._theirs = [record for record in self._theirs if is_upgraded(record)]
        self.same |= self._pair(_date_corrected)
        self.same |= self._pair(_another_player_corrected)

        def same_sitting_earlier(record: Record) -> Iterable[Hashable]:
            return _same_sitting(record) if record.number < last_agreed else ()

        self.same |= self._pair(same_sitting_earlier)
        self.perhaps_same = self._pair(_same_sitting)
        """Likewise, where nothing tells a corrected game from another game."""

    def _kept_number(self, theirs: Record) -> bool:
        return self.same[theirs.id].number == theirs.number

    def _pair(self, clues: Clues) -> dict[str, Record]:
        """Pair those of the unpaired records that have a clue in common."""
        if not (self._ours and self._theirs):
            return {}
        waiting: defaultdict[Hashable, deque[Record]] = defaultdict(deque)
        for record in self._ours:
            for clue in _of_any_revision(record, clues):
                waiting[clue].append(record)
        pairs: dict[str, Record] = {}
        taken: set[str] = set()
        for record in self._theirs:
            for clue in _of_any_revision(record, clues):
                queue = waiting[clue]
                while queue and queue[0].id in taken:
                    queue.popleft()
                if queue:
                    pairs[record.id] = queue[0]
                    taken.add(queue[0].id)
                    break
        self._ours = [record for record in self._ours if record.id not in taken]
        self._theirs = [record for record in self._theirs if record.id not in pairs]
        return pairs


def _of_any_revision(record: Record, clues: Clues) -> Iterator[Hashable]:
    for revision in (record, *record.earlier):
        yield from clues(revision)


def _identity(record: Record) -> Iterator[Hashable]:
    yield record.id


def _same_number_and_play(record: Record) -> Iterator[Hashable]:
    yield record.number, record.date, cards_key(record)


def _same_cards(record: Record) -> Iterator[Hashable]:
    yield record.date, cards_key(record)


def _same_cards_retyped(record: Record) -> Iterator[Hashable]:
    """An export doesn't say in which holds the order counts, so the scores must agree too."""
    yield play_key(record), *record.scores


def _date_corrected(record: Record) -> Iterator[Hashable]:
    yield record.number, cards_key(record)


def _another_player_corrected(record: Record) -> Iterator[Hashable]:
    """Under one number and date, one player has just the same cards."""
    sitting = (record.number, record.date, record.game, len(record.seats))
    for seat, held in zip(record.seats, holdings(record), strict=False):
        if held:
            yield sitting, seat.name, digest(held)


def _same_sitting(record: Record) -> Iterator[Hashable]:
    yield record.number, record.date, record.game, *(seat.name for seat in record.seats)
