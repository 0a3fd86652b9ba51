"""Open the record of earlier builds, and say what a user should know about it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from components.messages import tr
from components.problems import FileError, Place, Problem
from output.kit.build_record import BuildRecord, language_of, latest_record_path, read_record
from output.kit.changed import Mode


def earlier_record(path: Path, mode: Mode) -> tuple[BuildRecord, list[Problem]]:
    """Return the build record, or an empty one with a warning if `mode` needed it."""
    try:
        record = read_record(path)
    except FileError as error:
        # A full build needs no record, so it may replace a damaged one.
        if mode != "all" or error.problems[0].code != "damaged-record":
            raise
        record = None
    if mode in ("again", "with-earlier") and not (record and record.last_reprint):
        message = tr("There is no reprint to make again.")
        fix = tr("Use the same --out, --lang and variant as before.")
        raise FileError(Problem("no-reprint", message, fix, Place(str(path.parent))))
    if record:
        return record, []
    if mode == "all":
        return BuildRecord({}, {}), []
    message = tr(
        "This game was not built here before in this language, so every card counts as new."
    )
    return BuildRecord({}, {}), [
        Problem("no-earlier-build", message, place=Place(str(path.parent)), severity="warning")
    ]


def other_languages_reprint(record: Path, pdf: Path) -> Iterator[Problem]:
    """Warn that a reprint goes, if it is that of the language which was built here last."""
    with suppress(OSError, FileError):
        last = latest_record_path(record)
        if last == record or not pdf.exists():
            return
        found = read_record(last)
        if found and found.last_reprint:
            lang = language_of(last)
            message = tr("This held the reprint in {lang}, which is now gone.", lang=lang)
            fix = tr("If you haven't printed it, build with --again --lang {lang}.", lang=lang)
            yield Problem("reprint-replaced", message, fix, Place(str(pdf)), "warning")


def set_differently(record: Path) -> Problem:
    """Say why the cards of a record of version 1 count as changed."""
    message = tr(
        "These cards were printed by pnp 1.0, which set text differently, so they count as changed."
    )
    fix = tr(
        "To keep your old cards, don't print them again, and run pnp build with --mark-printed."
    )
    return Problem("printed-by-1.0", message, fix, Place(str(record)), "warning")
