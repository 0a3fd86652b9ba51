"""The routes that save a game, with the questions that come first, and reopen one."""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from checker.report import Report
from components.language import same
from components.messages import join, tr
from components.problems import InputError, Problem
from playtest.records import store
from playtest.records.record import SAVABLE, Record, new_draft, new_winner, record_of
from playtest.scorer import entered_games
from playtest.scorer.reopening import restated, setup_of, was_edited
from playtest.scorer.taps import NOTE, Setup, note_of
from pnp.web.scorer import doubts
from pnp.web.scorer.lookup import entered_game, game_of, games, in_history, saved_record
from pnp.web.scorer.notices import Notice, Notices
from pnp.web.scorer.presence import presence
from pnp.web.scorer.screen import Screen
from pnp.web.scorer.taps import clean_note
from pnp.web.site import site, t

routes = Blueprint("saving", __name__)


class Saving:
    """A game as it would be saved now, and what there is to ask about it."""

    def __init__(self, key: str) -> None:
        entered, cached = entered_game(key)
        self.entered, self.screen = entered, Screen(cached, entered, 0, 0)
        self.old = saved_record(entered.record) if entered.record and entered.reopened else None
        report = self.screen.report
        assert isinstance(report, Report)
        self.record: Record | None = None
        if report.standing in SAVABLE and not self.screen.disagreements:
            note = clean_note(request.form.get("note")) or note_of(self.screen.taps)
            self.record = record_of(report, entered.date, note)
        self.twin: Record | None = None
        if self.record and not self.old:
            self.twin = store.twin_of(site().database, self.record)

    def obstacles(self) -> list[Notice]:
        return [] if self.record else Notices(self.screen).obstacles()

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
        if self.old and self.record and self.old.draft.fingerprint != self.record.draft.fingerprint:
            yield Notice("warning", t(new_draft(self.old, self.record)), 0, 0)
        replaced = self.old or self.twin
        if replaced and self.record and (change := new_winner(replaced, self.record)):
            yield Notice("warning", t(change), 0, 0)

    def store(self, seen: int, update_twin: bool) -> int:
        """Save the game as it was at the version `seen`, and return its record's number."""
        entered, record, path = self.entered, self.record, site().database
        if seen != entered.version:
            raise InputError(entered_games.CHANGED)
        if record is None:
            said = join((same(notice.words) for notice in self.obstacles()), " ")
            raise InputError(Problem("not-saved", tr("Not saved."), said))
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
    if asking and (saving.twin or any(saving.doubts(device))):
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
        doubts=list(saving.doubts(request.args.get("device", ""))),
        changed=request.args.get("seen", saving.entered.version, int) != saving.entered.version,
        edited=request.args.get("edition", saving.screen.edition) != saving.screen.edition,
    )


@routes.post("/history/<int:number>/reopen")
def reopen(number: int) -> Response:
    """Open a saved game for correction, in the game that has its late taps if there is one."""
    record = saved_record(number)
    fitting = []
    for entered in entered_games.of_record(site().database, number):
        setup = entered.setup
        is_alike = len(setup.players) == len(record.seats) and setup.variant == record.variant
        if is_alike and setup.game in games().sources:
            fitting.append(entered)
    game: str | Setup
    if fitting:
        game = max(fitting, key=lambda entered: (bool(entered.late), entered.reopened)).id
        _, cached = entered_game(game)
    else:
        source, cached = game_of(record)
        game = setup_of(record, source)
    key = entered_games.reopen(
        site().database, number, game, partial(restated, cached.tap_form, record)
    )
    return redirect(f"/games/{key}?stage=0&host=1", 303)
