"""Work out what an export adds to the games here."""

from collections.abc import Sequence
from typing import NamedTuple

from playtest.records.matching import Matches
from playtest.records.record import Record
from playtest.records.revisions import content, merged


class Update(NamedTuple):
    """A game that both have, and of which the export has revisions that are new here."""

    before: Record
    after: Record
    set_aside: int | None
    """The number of the export's revision, if it conflicts with ours."""

    @property
    def changes_the_game(self) -> bool:
        return content(self.before) != content(self.after)


class Merge(NamedTuple):
    added: list[Record]
    updates: list[Update]
    skipped: list[Record]
    """The records here to which the export adds nothing."""
    left_deleted: list[Record]
    """The records that are deleted here, though not in the export."""
    perhaps_same: dict[str, Record]
    """By an added record's id, the record here that may be the same game."""


def merge(ours: Sequence[Record], theirs: Sequence[Record]) -> Merge:
    matches = Matches(ours, theirs)
    found = Merge([], [], [], [], matches.perhaps_same)
    for record in sorted(theirs, key=lambda record: record.number):
        before = matches.same.get(record.id)
        if before is None:
            found.added.append(record)
            continue
        after, set_aside = merged(before, record)
        if after.revision == before.revision:
            found.skipped.append(before)
        else:
            found.updates.append(Update(before, after, set_aside))
        if after.deleted and not record.deleted:
            found.left_deleted.append(after)
    return found
