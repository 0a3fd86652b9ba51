"""Save a game, with the questions that come first."""

import datetime
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from checker.draft_doubt import difference, in_doubt, result_of
from checker.played import TODAYS_FILES, Played, Scored, check_as_played
from checker.report import Report
from components.files.yaml_reader import Document
from components.messages import SPACE, join, tr
from components.model.source import Source
from components.problems import InputError, Problem
from playtest.records import store
from playtest.records.record import SAVABLE, Record, new_winner, record_of, who_won
from playtest.scorer import entered_games
from playtest.scorer.reopening import was_edited
from playtest.scorer.taps import NOTE, note_of
from pnp.scorer import doubts
from pnp.scorer.context import Answer, Count, Device, Scorer, with_texts
from pnp.scorer.history import summary
from pnp.scorer.lookup import entered_game, own_draft_of, saved_record
from pnp.scorer.notices import Notice, Notices, for_page
from pnp.scorer.screen import Screen


class Saving:
    """A game as it would be saved now, and what there is to ask about it."""

    def __init__(self, scorer: Scorer, key: str) -> None:
        self.scorer = scorer
        entered, cached = entered_game(scorer, key)
        self.entered, self.screen = entered, Screen(cached, entered, 0)
        self.old: Record | None = None
        if entered.record and entered.reopened:
            self.old = saved_record(scorer, entered.record)
        report = self.screen.report
        assert isinstance(report, Report)
        self.record: Record | None = None
        self.doubt: Played[Report] | None = None
        """Both results, if nobody has named a draft and today's files give another."""
        if not self.screen.disagreements:
            self._weigh(report)
        self.twin: Record | None = None
        if self.record and not self.old:
            self.twin = store.twin_of(self.scorer.database, self.record)

    def _weigh(self, report: Report) -> None:
        setup, number = self.entered.setup, self.entered.setup.draft
        if not (setup.is_named or self.old):
            document = Document("", self.screen.stages[0].tableau)
            played = check_as_played(document, self._source, on_the_table=number or None)
            if played.rival:
                self.doubt = played
                return
            if not number:
                report, number = played.scored.report, played.scored.number or 0
        if report.standing in SAVABLE:
            record = record_of(report, self.entered.date, note_of(self.screen.taps))
            self.record = replace(record, draft=record.draft._replace(number=number))

    @property
    def _source(self) -> Source:
        setup = self.entered.setup
        return self.scorer.games.sources[setup.game]._replace(variant=setup.variant)

    @cached_property
    def _keeps_its_draft(self) -> bool:
        """Whether a correction is scored by the same draft as its record."""
        own = own_draft_of(self.scorer, self.old) if self.old else None
        return own is not None and own[1].game.draft == self.screen.game.draft

    def obstacles(self) -> list[Notice]:
        if self.record or self.doubt:
            return []
        found = Notices(self.screen).obstacles()
        if self.screen.report.standing == "unfinished":
            words = (
                tr("Not saved: the match is not over."),
                tr("Enter its other rounds, and save it then."),
            )
            found.append(Notice("warning", join(words, SPACE)))
        return found

    def doubts(self, asker: str) -> Iterator[Notice]:
        screen = self.screen
        out_of_touch = self.scorer.presence.out_of_touch(self.entered, asker)
        yield from doubts.about_players(screen, out_of_touch)
        yield from doubts.about_years(screen)
        yield from doubts.about_rounds(screen)
        yield from doubts.about_phones(screen)
        yield from doubts.about_edits(screen)
        yield from (n for n in Notices(screen).problems if self.record and n.severity == "warning")
        if self.old and was_edited(screen.tap_form, self.old, self.entered):
            words = tr(
                "This game's record or its rules were edited since it was reopened. Saving replaces the record."
            )
            yield Notice("warning", words)
        if self.old and self.record and not self._keeps_its_draft:
            words = tr(
                "This game was saved with other cards. It is now scored by {draft}.",
                draft=self.record.draft.name if self.record.draft.number else TODAYS_FILES,
            )
            yield Notice("warning", words)
        replaced = self.old or self.twin
        if replaced and self.record and new_winner(replaced, self.record):
            words = tr(
                "The winner of game {number} changes from {before} to {after}.",
                number=replaced.number,
                before=who_won(replaced),
                after=who_won(self.record),
            )
            yield Notice("warning", words)

    def store(self, seen: int, update_twin: bool) -> int:
        """Save the game as it was at the version `seen`, and return its record's number."""
        entered, record, path = self.entered, self.record, self.scorer.database
        if seen != entered.version:
            raise InputError(entered_games.CHANGED)
        if self.doubt:
            raise InputError(in_doubt(self.doubt, stops=True, option="draft={}"))
        if record is None:
            said = join((notice.words for notice in self.obstacles()), " ")
            raise InputError(Problem("not-saved", tr("Not saved."), said))
        if self.old and self._keeps_its_draft:
            record = replace(record, draft=self.old.draft)
        elif not record.draft.number:
            kept = self.scorer.games.keep_today(entered.setup.game, entered.setup.variant)
            record = replace(record, draft=record.draft._replace(number=kept))
        noted = any(tap.zone == NOTE for tap in entered.late)

        def finish(db: sqlite3.Connection, number: int) -> None:
            entered_games.finish(db, entered.id, seen, number)

        def corrected(old: Record) -> Record:
            # A correction may clear the note. A twin's is kept unless there is a new one.
            has_own_note = noted if self.old else bool(record.note)
            note = record.note if has_own_note else old.note
            return replace(record, date=old.date, note=note, feedback=old.feedback)

        old = self.old
        if update_twin and not old:
            old = self.twin
        if old:
            return store.change(path, old.number, corrected, finish).number
        return store.add(path, record, finish, again=True).number


def save(
    scorer: Scorer,
    *,
    key: str,
    seen: Count,
    edition: str | None = None,
    device: Device = "",
    answered: bool = False,
    twin: bool = False,
) -> Answer:
    """Return the record's number, or none if there is something to ask first.

    A page says which `device` it is, and has the questions put until they are `answered`.
    With `twin`, the game replaces a saved one that has the same players and cards.
    """
    asking = bool(device) and not answered
    if asking:
        scorer.presence.call_roll(key, device)
    saving = Saving(scorer, key)
    if saving.entered.closed:
        return {"record": saving.entered.record}
    if edition not in (None, saving.screen.edition):  # the scores on show were by other cards
        return {"record": None}
    if asking and (saving.doubt or saving.twin or any(saving.doubts(device))):
        return {"record": None}
    try:
        number = saving.store(seen, twin)
    except InputError:
        if not device:
            raise
        return {"record": None}
    scorer.presence.forget(key)
    return {"record": number}


def questions(scorer: Scorer, *, key: str, device: Device = "") -> Answer:
    saving = Saving(scorer, key)
    entered, screen, twin = saving.entered, saving.screen, saving.twin
    notices = for_page(screen, [*saving.obstacles(), *saving.doubts(device)])
    return {
        "saved": entered.record if entered.closed else None,
        "version": entered.version,
        "edition": screen.edition,
        "rivals": _rivals(saving.doubt) if saving.doubt else None,
        "notices": with_texts(notices, screen.tap_form.without_ids),
        "summary": summary(saving.record) if saving.record else None,
        "twin": {"number": twin.number, "date": twin.date.isoformat()} if twin else None,
    }


def _rivals(doubt: Played[Report]) -> Answer:
    """Give the two results that are in doubt, the printed draft's first."""
    assert doubt.rival
    return {"words": difference(doubt.rival), "results": [_by(doubt.rival), _by(doubt.scored)]}


def _by(scored: Scored[Report]) -> Answer:
    is_savable = scored.report.standing in SAVABLE
    record = record_of(scored.report, datetime.date.today()) if is_savable else None
    return {
        "draft": scored.choice,
        "name": scored.name,
        "summary": summary(record) if record else None,
        "words": result_of(scored),
    }
