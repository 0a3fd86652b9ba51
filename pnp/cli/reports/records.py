"""Print saved games, their revisions, and what a correction or an import did to them."""

from collections.abc import Iterator, Sequence

from components.language import Lang, Text, same
from components.messages import join, tr, tr_n
from components.problems import excerpt, has_error
from playtest.records.export import results
from playtest.records.feedback import in_words
from playtest.records.merging import Merge, Update
from playtest.records.record import Record, new_winner
from pnp import receiving
from pnp.cli.terminal import say, say_table

_DATE = tr("Date")
_DRAFT = tr("Draft")
_SCORES = tr("Scores (* won)")
_NOTE = tr("Note")
_RECORDS = (tr("No."), _DATE, tr("Game"), _DRAFT, _SCORES, _NOTE)
_REVISIONS = (
    tr("Revision"),
    tr("Made (UTC)"),
    _DATE,
    _DRAFT,
    _SCORES,
    _NOTE,
    same(""),  # over "current" and "deleted"
)
_NOTE_LENGTH = 40


def say_records(records: Sequence[Record], lang: Lang) -> None:
    rows = [
        (
            record.number,
            record.date,
            f"{record.game} ({record.variant})" if record.variant else record.game,
            record.draft.describe(lang),
            results(record).of(lang),
            excerpt(record.note, _NOTE_LENGTH),
        )
        for record in records
    ]
    say_table([[heading.of(lang) for heading in _RECORDS], *rows], right=(0,))
    if numbers := [record.number for record in records if _lacks_a_rule(record)]:
        command = f"pnp records edit {numbers[0]} --game FOLDER"
        hint = tr(
            "Some unverified totals have no winner, since the record doesn't say which score wins. To find it: {command}",
            command=command,
        )
        say(hint.of(lang), err=True)


def _lacks_a_rule(record: Record) -> bool:
    """Return whether totals that are all known, and all differ, have no winner."""
    scores = record.scores
    distinct = None not in scores and len(set(scores)) == len(scores) > 1
    return record.unverified and distinct and not record.is_decided


def say_revisions(record: Record, lang: Lang) -> None:
    rows = []
    for revision in record.revisions:
        state = tr("deleted") if revision.deleted else same("")
        if revision.revision == record.revision:
            state = tr("current")
        rows.append(
            (
                revision.revision,
                revision.saved[:16].replace("T", " ") or "-",
                revision.date,
                revision.draft.describe(lang),
                results(revision).of(lang),
                excerpt(revision.note, _NOTE_LENGTH),
                state.of(lang),
            )
        )
    say_table([[heading.of(lang) for heading in _REVISIONS], *rows], right=(0,))


def say_correction(old: Record, new: Record, lang: Lang) -> None:
    say_records([new], lang)
    if new.feedback != old.feedback:
        for feedback in new.feedback:
            say(join(in_words(feedback), "\n").of(lang))
    if new.revision == old.revision:
        say(tr("That changes nothing.").of(lang))
        return
    if changed := new_winner(old, new):
        say(changed.of(lang), bold=True, color="yellow")
    said = tr(
        "Saved as revision {revision}. To undo it: {command}",
        revision=new.revision,
        command=f"pnp records revert {new.number} {new.revision - 1}",
    )
    say(said.of(lang))


def say_renaming(changed: Sequence[Record], lang: Lang) -> None:
    if not changed:
        say(tr("That changes nothing.").of(lang))
        return
    say_records(changed, lang)
    said = tr_n(
        "Changed the name in {count} record. To undo it: {command}",
        "Changed the name in {count} records. Each keeps its earlier revision. To undo the first: {command}",
        len(changed),
        command=f"pnp records revert {changed[0].number} {changed[0].revision - 1}",
    )
    say(said.of(lang))


def say_import(found: Merge, lang: Lang) -> None:
    counts = tr_n(
        "Added {count} record and updated {updated}; {skipped} already here.",
        "Added {count} records and updated {updated}; {skipped} already here.",
        len(found.added),
        updated=len(found.updates),
        skipped=len(found.skipped),
    )
    say(counts.of(lang))
    for remark in _remarks(found):
        say(remark.of(lang), color="yellow")


def say_intake(intake: receiving.Intake, lang: Lang) -> None:
    if not intake.receipts:
        return
    taken = {each.record.number: each.record for each in intake.receipts if each.what != "skipped"}
    if shown := [record for record in taken.values() if not record.deleted]:
        say_records(shown, lang)
    say(receiving.counts(intake.receipts).of(lang))
    for remark in receiving.remarks(intake.receipts):
        say(remark.of(lang), color="yellow")


def intake_json(intake: receiving.Intake, lang: Lang) -> dict[str, object]:
    receipts = intake.receipts
    return {
        "ok": not has_error(intake.problems),
        "added": [each.record.number for each in receipts if each.what == "added"],
        "updated": [each.record.number for each in receipts if each.what in ("updated", "joined")],
        "skipped": sum(each.what == "skipped" for each in receipts),
        "conflicts": [
            {"number": each.record.number, "revision": each.set_aside}
            for each in receipts
            if each.set_aside
        ],
        "perhaps_same": [],
        "problems": [problem.to_json(lang) for problem in intake.problems],
    }


def import_json(found: Merge) -> dict[str, object]:
    return {
        "ok": True,
        "added": [record.number for record in found.added],
        "updated": [update.after.number for update in found.updates],
        "skipped": len(found.skipped),
        "conflicts": [
            {"number": update.after.number, "revision": update.set_aside}
            for update in found.updates
            if update.set_aside
        ],
        "perhaps_same": [list(pair) for pair in _perhaps_same(found)],
    }


def _perhaps_same(found: Merge) -> Iterator[tuple[int, int]]:
    for record in found.added:
        if other := found.perhaps_same.get(record.id):
            yield other.number, record.number


def _remarks(found: Merge) -> Iterator[Text]:
    for update in found.updates:
        yield from _about_update(update)
    for record in found.left_deleted:
        command = f"pnp records restore {record.number}"
        yield tr(
            "Record {number} was deleted here, and stays deleted. To bring it back: {command}",
            number=record.number,
            command=command,
        )
    for ours, added in _perhaps_same(found):
        yield tr(
            "Records {ours} and {added} have the same date and players, and the export is too old to say whether they are one game. If they are, delete the wrong one.",
            ours=ours,
            added=added,
        )


def _about_update(update: Update) -> Iterator[Text]:
    before, after, set_aside = update
    if update.changes_the_game:
        yield from _about_change(before, after)
    if set_aside:
        yield _about_conflict(after, after.revisions[set_aside - 1])


def _about_change(before: Record, after: Record) -> Iterator[Text]:
    number = after.number
    if after.deleted:
        if not before.deleted:
            yield tr(
                "Record {number} is deleted, as it is in the export. To undo it: {command}",
                number=number,
                command=f"pnp records restore {number}",
            )
        return
    if before.deleted:
        yield tr("Record {number} is restored, as it is in the export.", number=number)
    else:
        yield tr(
            "Record {number} has taken the export's correction. To undo it: {command}",
            number=number,
            command=f"pnp records revert {number} {before.revision}",
        )
    if changed := new_winner(before, after):
        yield changed


def _about_conflict(ours: Record, theirs: Record) -> Text:
    if theirs.deleted and not ours.deleted:
        return tr(
            "The export deleted record {number}, but yours differs from the game that was deleted. Yours is kept. To delete it too: {command}",
            number=ours.number,
            command=f"pnp records delete {ours.number}",
        )
    return tr(
        "Record {number} differs here and in the export, and neither follows from the other. Yours counts. The export's ({date}, {scores}) is kept as revision {revision}. To use it instead: {command}",
        number=ours.number,
        date=theirs.date,
        scores=results(theirs),
        revision=theirs.revision,
        command=f"pnp records revert {ours.number} {theirs.revision}",
    )
