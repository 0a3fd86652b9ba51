"""Remember, on a tester's phone, which games have been sent as they are now."""

from pathlib import Path
from typing import Literal

from playtest.records import rows
from playtest.records.database import transaction
from playtest.records.likeness import play_key
from playtest.records.record import Record
from playtest.records.revisions import content

Sending = Literal["unsent", "sent", "changed"]
"""`changed` is a game that was corrected, or given other feedback, after it was sent."""


def sent_revisions(path: Path) -> dict[int, int]:
    """Return the revision that was last sent, by each record's number."""
    with transaction(path) as db:
        return dict(db.execute("SELECT record, revision FROM sendings").fetchall())


def sending_of(record: Record, sent: dict[int, int]) -> Sending:
    for revision in record.revisions:
        if revision.revision == sent.get(record.number):
            return "sent" if content(revision) == content(record) else "changed"
    return "unsent"


def mark_sent(path: Path, number: int, revision: int) -> None:
    with transaction(path, write=True) as db:
        db.execute(
            """INSERT INTO sendings (record, revision) VALUES (?, ?) ON CONFLICT (record)
                DO UPDATE SET revision = max(revision, excluded.revision)""",
            (number, revision),
        )


def repeats_an_earlier_game(path: Path, record: Record) -> bool:
    """Return whether it was saved as another game, though one has the same players and cards."""
    with transaction(path) as db:
        alike = rows.numbers_by_play(db, play_key(record))
        earlier = (rows.read(db, number) for number in alike if number < record.number)
        return any(other and not other.deleted for other in earlier)
