"""Add revisions to a record, and merge the revisions that two databases have of one game.

A record's revisions only grow. The last is the current one, and was made in sight of all the rest.
"""

import datetime
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from playtest.records.feedback import Feedback, from_source, with_feedback
from playtest.records.fingerprint import digest
from playtest.records.record import Record


class Content(NamedTuple):
    """The parts of a revision that can be changed apart from each other."""

    result: str
    """A digest of the cards, the scores and the rules that they were scored by."""
    date: str
    note: str
    deleted: bool
    feedback: str
    """A digest."""


class Merged(NamedTuple):
    record: Record
    set_aside: int | None = None
    """The number of the other database's revision, if it conflicts with ours."""


def content(record: Record) -> Content:
    """Titles and labels are left out, since an export may have them in one language only."""
    seats = [(seat.name, seat.role_id, seat.score, seat.claimed) for seat in record.seats]
    rules: tuple[object, ...] = (record.game, record.draft.fingerprint)
    if record.draft.number:  # an old record's identities come from this digest, and must stay
        rules += (record.draft.number,)
    if record.ending.teams or record.ending.outcome:
        rules += (record.sides, record.ending.outcome)
    result = digest([rules, record.whole_tableau, seats, record.winners, record.unverified])
    said = digest({each.source: _said(each) for each in record.feedback})
    return Content(result, record.date.isoformat(), record.note, record.deleted, said)


def _said(feedback: Feedback) -> object:
    return feedback.form.model_dump(), feedback.revision


def first_revision(record: Record) -> Record:
    """Give a newly played game its identity."""
    return with_history(replace(record, number=0, id=_new_id()), [stamped(record)])


def revised(old: Record, new: Record) -> Record:
    """Return `old` with `new` as its next revision, or as it is if `new` changes nothing."""
    if content(new) == content(old):
        return old
    return with_history(old, [*old.revisions, stamped(new)])


def with_history(record: Record, revisions: Sequence[Record]) -> Record:
    """Return the record that has this number and identity, and these revisions."""
    numbered = [
        replace(revision, number=record.number, id=record.id, revision=position, earlier=())
        for position, revision in enumerate(revisions, start=1)
    ]
    *earlier, current = numbered
    return replace(current, earlier=tuple(earlier))


def merged(ours: Record, theirs: Record) -> Merged:
    """Take in another database's revisions of the same game.

    What only they changed is taken. Where both changed the same thing, or they deleted a game that
    we changed, ours stays current.
    """
    theirs = _apart_if_edited(theirs, ours)
    our_ids = {revision.revision_id for revision in ours.revisions}
    if theirs.revision_id in our_ids:
        return Merged(ours)
    their_ids = {revision.revision_id for revision in theirs.revisions}
    common = [revision for revision in ours.revisions if revision.revision_id in their_ids]
    if not common:
        # The game was entered twice, so its revisions can be compared only by what they say.
        said = {content(revision) for revision in theirs.revisions}
        common = [revision for revision in ours.revisions if content(revision) in said]
        if said == {content(revision) for revision in common}:
            return Merged(ours)
    unseen = [revision for revision in theirs.revisions if revision.revision_id not in our_ids]
    revisions = [*ours.revisions, *unseen]
    if ours.revision_id in their_ids:
        return Merged(with_history(ours, revisions))
    # Neither current revision was made in sight of the other, so a further revision has to join them.
    combined, clash = _combined(common[-1] if common else None, ours, theirs)
    record = with_history(ours, [*revisions, stamped(combined)])
    return Merged(record, len(revisions) if clash else None)


def _apart_if_edited(theirs: Record, ours: Record) -> Record:
    """Give a revision that was edited in the export's file an identity of its own."""
    for revision in ours.revisions:
        if revision.revision_id != theirs.revision_id:
            continue
        # Two databases may differ in whether they could name the winner of old totals.
        if content(replace(theirs, winner=revision.winner)) != content(revision):
            edited_id = digest([theirs.revision_id, content(theirs)])[:32]
            return replace(theirs, revision_id=edited_id, earlier=())
    return theirs


def _combined(base: Record | None, ours: Record, theirs: Record) -> tuple[Record, bool]:
    """Apply their changes since `base` to ours. Also return whether any clashes with one of ours."""
    here, there = content(ours), content(theirs)
    if base is None:
        return ours, here._replace(deleted=False) != there._replace(deleted=False)
    before = content(base)
    if _deletes_a_correction(before, here, there):
        return ours, True
    feedback, clash = _combined_feedback(base, ours, theirs)
    source = {}
    for part in ("result", "date", "note", "deleted"):
        was, our, their = (getattr(each, part) for each in (before, here, there))
        source[part] = theirs if our == was else ours
        if was not in (our, their) and our != their:
            clash = True
    combined = replace(
        source["result"],
        date=source["date"].date,
        note=source["note"].note,
        deleted=source["deleted"].deleted,
        feedback=feedback,
    )
    return combined, clash


def _combined_feedback(
    base: Record, ours: Record, theirs: Record
) -> tuple[tuple[Feedback, ...], bool]:
    """Combine each source's feedback apart from the others'."""
    combined, clash = ours.feedback, False
    for source in dict.fromkeys(each.source for each in (*base.feedback, *theirs.feedback)):
        was, our, their = (from_source(each.feedback, source) for each in (base, ours, theirs))
        if _said(our) == _said(was):
            combined = with_feedback(combined, their)
        elif _said(their) not in (_said(was), _said(our)):
            clash = True
    return combined, clash


def _deletes_a_correction(before: Content, here: Content, there: Content) -> bool:
    """Return whether they deleted the game without having seen a change that we made to it."""
    deleted_only_there = there.deleted and not (before.deleted or here.deleted)
    return deleted_only_there and here not in (before, there._replace(deleted=False))


def stamped(record: Record) -> Record:
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    return replace(record, revision_id=_new_id(), saved=now)


def _new_id() -> str:
    return secrets.token_hex(16)
