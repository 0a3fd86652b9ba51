"""Score a tester's result afresh, and store it once.

A result can't name a record here. Its record's id is worked out from the sender's, and has a
beginning that no game saved here has. So all that it can change is what its own sender sent.
"""

import sqlite3
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from checker.check import check
from components.files.yaml_reader import Document
from components.messages import tr
from components.problems import InputError, Problem
from playtest.records import rows
from playtest.records.database import transaction
from playtest.records.feedback import feedback_of, from_source, with_feedback
from playtest.records.fingerprint import digest
from playtest.records.record import SAVABLE, Record, record_of
from playtest.records.result_codes import SentResult
from playtest.records.revisions import content, merged, revised, stamped, with_history
from playtest.records.store import find_twin
from rules.game import Game

_RECEIVED = "sent-"
_MOST_REASONS = 3


class Receipt(NamedTuple):
    what: Literal["added", "updated", "skipped", "joined"]
    """`joined` is a game that was here from another source. Only its feedback was taken."""
    record: Record
    before: Record | None = None
    set_aside: int | None = None
    """The number of the sender's revision, if it conflicts with a correction made here."""


def scored(result: SentResult, game: Game) -> Record:
    """Return the record that `game` makes of a result. Raise `InputError` if it has no score."""
    # The game and the variant are already chosen, and the tableau may not choose others.
    tableau = {key: part for key, part in result.tableau.items() if key not in ("game", "variant")}
    report = check(Document("", tableau), game)
    if report.standing not in SAVABLE:
        reasons = [problem for problem in report.problems if problem.severity == "error"]
        message = tr("Not imported: the game of {date} has no final scores.", date=result.date)
        raise InputError(Problem("not-saved", message), *reasons[:_MOST_REASONS])
    record = record_of(report, result.date, result.note)
    return replace(record, feedback=with_feedback((), feedback_of(result.feedback, game)))


def take_in(path: Path, result: SentResult, record: Record) -> Receipt:
    """Store `record`, which is `result` as it was scored here."""
    identity = _RECEIVED + digest(result.id)[:32]
    mark = f"{_RECEIVED}{result.revision}-{digest(content(record))[:16]}"
    record = replace(stamped(record), id=identity, revision_id=mark)
    with transaction(path, write=True) as db:
        receipt = _receipt(db, result, record)
        if receipt.what == "skipped":
            return receipt
        number = rows.write(db, receipt.record)
    return receipt._replace(record=replace(receipt.record, number=number))


def _receipt(db: sqlite3.Connection, result: SentResult, record: Record) -> Receipt:
    if ours := rows.read_by_id(db, record.id):
        return _sent_again(ours, record, result.revision)
    twin = rows.read_by_feedback_source(db, record.id)
    if not (twin or result.again):
        twin = find_twin(db, record)
    if twin:
        return _joined(twin, record, result.revision)
    return Receipt("added", record)


def _sent_again(ours: Record, new: Record, revision: int) -> Receipt:
    """Results may arrive in any order, so an earlier revision never follows a later one."""
    received = [each for each in ours.revisions if _senders_revision(each)]
    if received and revision <= max(map(_senders_revision, received)):
        return Receipt("skipped", ours)
    after, set_aside = merged(ours, with_history(ours, [*received, new]))
    return Receipt("updated", after, ours, set_aside)


def _senders_revision(revision: Record) -> int:
    """Return 0 for a revision that was made here."""
    number = revision.revision_id.removeprefix(_RECEIVED).partition("-")[0]
    was_received = revision.revision_id.startswith(_RECEIVED) and number.isdecimal()
    return int(number[:10]) if was_received else 0


def _joined(twin: Record, new: Record, revision: int) -> Receipt:
    """Two phones scored one game. The second adds its feedback, and changes nothing else."""
    heard = (from_source(each.feedback, new.id).revision for each in twin.revisions)
    if revision <= max(heard):
        return Receipt("skipped", twin)
    said = from_source(new.feedback, "")._replace(source=new.id, revision=revision)
    after = revised(twin, replace(twin, feedback=with_feedback(twin.feedback, said)))
    return Receipt("joined", after, twin)
