"""The routes that save a game, with the questions that come first, and reopen one."""

import datetime
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from checker.draft_doubt import difference, in_doubt, result_of
from checker.played import Played, Scored, check_as_played
from checker.report import Report
from components.files.yaml_reader import Document
from components.language import Text, same
from components.messages import join, tr
from components.model.source import Source
from components.problems import InputError, Problem
from playtest.records import store
from playtest.records.record import SAVABLE, Record, new_draft, new_winner, record_of
from playtest.scorer import entered_games
from playtest.scorer.reopening import was_edited
from playtest.scorer.taps import NOTE, note_of
from pnp.keeping_games import keep_today
from pnp.web.scorer import doubts
from pnp.web.scorer.lookup import (
    entered_game,
    games,
    in_history,
    own_draft_of,
    saved_record,
)
from pnp.web.scorer.notices import Notice, Notices
from pnp.web.scorer.presence import presence
from pnp.web.scorer.screen import Screen
from pnp.web.scorer.taps import clean_note
from pnp.web.site import site, t

routes = Blueprint("saving", __name__)


class Result(NamedTuple):
    scored: Scored[Report]
    record: Record | None
    """Its scores, if they can be saved."""
    words: Text


def _result(scored: Scored[Report]) -> Result:
    is_savable = scored.report.standing in SAVABLE
    record = record_of(scored.report, datetime.date.today()) if is_savable else None
    return Result(scored, record, result_of(scored))


class Saving:
    """A game as it would be saved now, and what there is to ask about it."""

    def __init__(self, key: str) -> None:
        entered, cached = entered_game(key)
        self.entered, self.screen = entered, Screen(cached, entered, 0, 0)
        self.old = saved_record(entered.record) if entered.record and entered.reopened else None
        report = self.screen.report
        assert isinstance(report, Report)
        self.record: Record | None = None
        self.doubt: Played[Report] | None = None
        """Both results, if nobody has named a draft and today's files give another."""
        if not self.screen.disagreements:
            self._weigh(report)
        self.twin: Record | None = None
        if self.record and not self.old:
            self.twin = store.twin_of(site().database, self.record)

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
            note = clean_note(request.form.get("note")) or note_of(self.screen.taps)
            record = record_of(report, self.entered.date, note)
            self.record = replace(record, draft=record.draft._replace(number=number))

    @property
    def _source(self) -> Source:
        setup = self.entered.setup
        return games().sources[setup.game]._replace(variant=setup.variant)

    @cached_property
    def _keeps_its_draft(self) -> bool:
        """Whether a correction is scored by the same draft as its record."""
        own = own_draft_of(self.old) if self.old else None
        return own is not None and own[1].game.draft == self.screen.game.draft

    def results(self) -> list[Result]:
        """Return the two results that are in doubt, the printed draft's first."""
        both = (self.doubt.rival, self.doubt.scored) if self.doubt else ()
        return [_result(scored) for scored in both if scored]

    def obstacles(self) -> list[Notice]:
        return [] if self.record or self.doubt else Notices(self.screen).obstacles()

    def doubts(self, asker: str) -> Iterator[Notice]:
        screen = self.screen
        yield from doubts.about_players(screen, asker)
        yield from doubts.about_years(screen)
        yield from doubts.about_rounds(screen)
        yield from doubts.about_phones(screen)
        yield from doubts.about_edits(screen)
        yield from (n for n in Notices(screen).problems if self.record and n.severity == "warning")
        if self.old and was_edited(screen.tap_form, self.old, self.entered):
            words = t(
                tr(
                    "This game's record or its rules were edited since it was reopened. Saving replaces the record."
                )
            )
            yield Notice("warning", words, 0, 0)
        if self.old and self.record and not self._keeps_its_draft:
            yield Notice("warning", t(new_draft(self.old, self.record)), 0, 0)
        replaced = self.old or self.twin
        if replaced and self.record and (change := new_winner(replaced, self.record)):
            yield Notice("warning", t(change), 0, 0)

    def store(self, seen: int, update_twin: bool) -> int:
        """Save the game as it was at the version `seen`, and return its record's number."""
        entered, record, path = self.entered, self.record, site().database
        if seen != entered.version:
            raise InputError(entered_games.CHANGED)
        if self.doubt:
            raise InputError(in_doubt(self.doubt, stops=True, option="draft={}"))
        if record is None:
            said = join((same(notice.words) for notice in self.obstacles()), " ")
            raise InputError(Problem("not-saved", tr("Not saved."), said))
        if self.old and self._keeps_its_draft:
            record = replace(record, draft=self.old.draft)
        elif not record.draft.number and (kept := keep_today(self._source, [])):
            record = replace(record, draft=record.draft._replace(number=kept.number))
        noted = "note" in request.form or any(tap.zone == NOTE for tap in entered.late)

        def finish(db: sqlite3.Connection, number: int) -> None:
            entered_games.finish(db, entered.id, seen, number)

        def corrected(old: Record) -> Record:
            # A correction may clear the note. A twin's is kept unless there is a new one.
            has_own_note = noted if self.old else bool(record.note)
            return replace(record, date=old.date, note=record.note if has_own_note else old.note)

        old = self.old
        if update_twin and not old:
            old = self.twin
        if old:
            return store.change(path, old.number, corrected, finish).number
        return store.add(path, record, finish, again=True).number


@routes.post("/games/<key>/save")
def save(key: str) -> Response:
    """Save a game. A page says which `device` it is, and has the questions put until `answered`."""
    device, seen = request.form.get("device", "")[:64], request.form.get("seen", -1, int)
    asking = bool(device) and "answered" not in request.form
    if asking:
        presence().call_roll(key, device)
    saving = Saving(key)
    if saving.entered.record is not None and saving.entered.closed:
        return redirect(in_history(saving.entered.record), 303)
    edition = request.form.get("edition", saving.screen.edition)
    questions = url_for(".ask", key=key, device=device, seen=seen, edition=edition)
    if edition != saving.screen.edition:  # the scores on show were by other cards
        return redirect(questions, 303)
    if asking and (saving.doubt or saving.twin or any(saving.doubts(device))):
        return redirect(questions, 303)
    try:
        number = saving.store(seen, request.form.get("twin") == "update")
    except InputError:
        if not device:
            raise
        return redirect(questions, 303)
    presence().forget(key)
    return redirect(in_history(number), 303)


@routes.get("/games/<key>/save")
def ask(key: str) -> str | Response:
    saving = Saving(key)
    if saving.entered.record is not None and saving.entered.closed:
        return redirect(in_history(saving.entered.record), 303)
    return render_template(
        "scorer/save.html",
        saving=saving,
        difference=difference,
        doubts=list(saving.doubts(request.args.get("device", ""))),
        changed=request.args.get("seen", saving.entered.version, int) != saving.entered.version,
        edited=request.args.get("edition", saving.screen.edition) != saving.screen.edition,
    )
