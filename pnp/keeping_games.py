"""Make the record of a scored game, with a kept draft by which it can always be corrected."""

import datetime
from dataclasses import replace

from checker.played import Scored
from checker.report import Report
from components.drafts.draft import Draft
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, Problem
from playtest.records.record import SAVABLE, Record, record_of


def with_kept_draft(scored: Scored[Report], warnings: list[Problem]) -> Scored[Report]:
    """Keep today's files as a draft, if they gave scores that can be saved and aren't one yet."""
    if scored.draft or not scored.source or scored.report.standing not in SAVABLE:
        return scored
    draft = keep_today(scored.source, warnings)
    return scored._replace(draft=draft, has_drafts=scored.has_drafts or draft is not None)


def record_with_draft(scored: Scored[Report], date: datetime.date, note: str = "") -> Record:
    record = record_of(scored.report, date, note)
    return replace(record, draft=record.draft._replace(number=scored.number or 0))


def keep_today(source: Source, warnings: list[Problem]) -> Draft | None:
    """Return the draft that today's files are, or None if they can't be kept."""
    from output.kit.drawing import draft_of_today  # noqa: PLC0415 (it loads the whole layout)

    try:
        return draft_of_today(source)
    except FileError as error:  # the game's result must not be lost with it
        cause = error.problems[0]
        message = tr(
            "Today's files could not be kept as a draft, so this game can be corrected only while they stay as they are. {cause}",
            cause=cause.message,
        )
        warnings.append(replace(cause, code="draft-not-kept", message=message, severity="warning"))
        return None
