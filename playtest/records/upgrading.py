"""Give identities and revisions to the records of pnp 1.0 and 1.1, which had neither.

Every identity here is worked out from what the record says. So two copies of one old database, and
an old export of it, all arrive at the same ones.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from playtest.records.fingerprint import digest
from playtest.records.likeness import cards_key, has_only_totals
from playtest.records.record import Record
from playtest.records.revisions import content, with_history

_OLD = "v1-"
_HIGHEST_WINS = ("sotsugyo", "rumble-seed")
"""The games that those releases came with. Any other may be won by the lowest score."""


def is_upgraded(record: Record) -> bool:
    """Return whether the game was first saved by a release that gave it no identity."""
    return record.id.startswith(_OLD)


def upgraded(records: Sequence[Record], known: Sequence[Record] = ()) -> list[Record]:
    """Return the records in the order of their numbers. `known` helps to tell which score wins."""
    winning_ends = _winning_ends([*records, *known])
    occurrences: Counter[str] = Counter()
    found = []
    for record in sorted(records, key=lambda record: record.number):
        play = digest([record.date.isoformat(), cards_key(record)])
        occurrences[play] += 1
        record_id = _OLD + _short([play, occurrences[play]])
        revisions = _revisions(replace(record, id=record_id), winning_ends[record.game])
        found.append(with_history(revisions[0], revisions))
    return found


def _revisions(record: Record, winning_ends: set[str]) -> list[Record]:
    kept = replace(record, deleted=False)
    said = content(kept)
    first_id = _short([record.id, [said.result, said.date, said.note, said.deleted]])
    revisions = [replace(kept, revision_id=first_id)]

    def add(revision: Record, step: str) -> None:
        revision_id = _short([revisions[-1].revision_id, step])
        revisions.append(replace(revision, revision_id=revision_id, saved=""))

    # Those releases scored a game of totals as if nobody had a card.
    if has_only_totals(kept) and any(seat.claimed not in (None, seat.score) for seat in kept.seats):
        add(_as_totals(kept, winning_ends), "totals")
    if record.deleted:
        add(replace(revisions[-1], deleted=True), "deleted")
    return revisions


def _as_totals(record: Record, winning_ends: set[str]) -> Record:
    """Take the claims as the scores. Name a winner only if that needs no rule that is unknown."""
    seats = tuple(seat._replace(score=seat.claimed or 0) for seat in record.seats)
    totals = [seat.claimed for seat in seats if seat.claimed is not None]
    winner = None
    if len(totals) == len(seats) and len(winning_ends) == 1:
        best = max(totals) if "highest" in winning_ends else min(totals)
        if totals.count(best) == 1:
            winner = totals.index(best)
    return replace(record, seats=seats, winner=winner, shared=(), unverified=True)


def _winning_ends(records: Iterable[Record]) -> defaultdict[str, set[str]]:
    """Find whether the highest or the lowest score has won each game, where cards were entered."""
    ends = defaultdict(set, {game: {"highest"} for game in _HIGHEST_WINS})
    for record in records:
        scores = [seat.score for seat in record.seats]
        if record.winners and min(scores) < max(scores) and not has_only_totals(record):
            won_with = scores[record.winners[0]]
            ends[record.game].add("highest" if won_with == max(scores) else "lowest")
    return ends


def _short(data: object) -> str:
    return digest(data)[:32]
