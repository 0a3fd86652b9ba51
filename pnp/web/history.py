"""The history page: finished games, the changes that can be made to them, and their charts."""

import datetime
import math
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, Flask, Response, jsonify, redirect, render_template, request
from markupsafe import Markup
from werkzeug import Response as AnyResponse
from werkzeug.exceptions import HTTPException

from components.language import Text, same
from components.messages import tr
from components.problems import InputError, PnpError
from playtest.records import store
from playtest.records.export import to_yaml
from playtest.records.record import Record
from playtest.report.page import section_html
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame
from playtest.stats import balance, findings
from pnp.web.scorer.lookup import game_of, in_history, saved_record, unsaved_changes
from pnp.web.scorer.taps import clean_note
from pnp.web.site import Site, language, refuse, site

routes = Blueprint("history", __name__)
PAGE = 30


def register(app: Flask, served: Site) -> None:
    app.register_blueprint(routes)


@routes.get("/history")
def _history() -> str:
    """Render one page of the history. `?record=N` opens the page that has that record."""
    # First, so that a change that comes in between is fetched, and not missed.
    changed = entered_games.with_changes(site().database)
    stamp = _stamp(changed)
    records = store.read_all(site().database)
    newest = records[::-1]
    last = max(math.ceil(len(records) / PAGE), 1)
    page = min(max(request.args.get("page", 1, type=int), 1), last)
    numbers = [record.number for record in newest]
    wanted = request.args.get("record", 0, type=int)
    if wanted in numbers:
        page = numbers.index(wanted) // PAGE + 1
    return render_template(
        "history.html",
        records=newest[(page - 1) * PAGE : page * PAGE],
        total=len(records),
        page=page,
        last=last,
        charts=_charts(records) if records and page == 1 else [],
        deleted=store.read_all(site().database, deleted=True)[::-1],
        changed=[(entered, unsaved_changes(entered)) for entered in changed],
        stamp=stamp,
        variant_name=_variant_name,
    )


def _variant_name(record: Record) -> Text:
    with suppress(HTTPException, PnpError):  # its game isn't being served
        if name := game_of(record)[1].game.manifest.variants[str(record.variant)].name:
            return name
    return same(str(record.variant))


def _charts(records: list[Record]) -> list[Markup]:
    sections = [findings.balance_section(each, plainly=True) for each in balance.balances(records)]
    return [section_html(section, language()) for section in (*sections, findings.GUIDE)]


def _late(changed: list[EnteredGame]) -> str:
    return " ".join(f"{entered.id}:{entered.version}" for entered in changed if entered.closed)


def _stamp(changed: list[EnteredGame]) -> str:
    """Return a text that changes with anything that the history shows."""
    taps = (f"{entered.id}:{entered.version}:{entered.reopened}" for entered in changed)
    return " ".join((store.last_change(site().database), *taps))


@routes.get("/history/late")
def _news() -> Response:
    """`late` changes when a late tap arrives or is dealt with, and `stamp` with the history."""
    changed = entered_games.with_changes(site().database)
    return jsonify(late=_late(changed), stamp=_stamp(changed))


@routes.post("/history/<int:number>")
def _edit(number: int) -> AnyResponse:
    saved_record(number)
    try:
        date = datetime.date.fromisoformat(request.form.get("date", ""))
    except ValueError:
        refuse(400, tr("Choose the day that it was played."))
    note = clean_note(request.form.get("note"))
    shown = clean_note(request.form.get("shown-note"))

    def edited(old: Record) -> Record:
        """Keep what another phone changed meanwhile. Of two new notes, keep both."""
        now = clean_note(old.note)
        if note in (shown, now):
            kept = old.note
        elif now == shown:
            kept = note
        else:
            kept = "\n".join(filter(None, (old.note, note)))
        date_is_as_shown = date.isoformat() == request.form.get("shown-date")
        return replace(old, date=old.date if date_is_as_shown else date, note=kept)

    store.change(site().database, number, edited)
    return redirect(in_history(number), 303)


@routes.post("/history/<int:number>/delete")
def _delete(number: int) -> AnyResponse:
    with suppress(InputError):  # a second tap finds it gone
        store.delete(site().database, [number])
    return redirect(f"/history?deleted={number}", 303)


@routes.post("/history/<int:number>/restore")
def _restore(number: int) -> AnyResponse:
    with suppress(InputError):
        store.delete(site().database, [number], restore=True)
    return redirect(in_history(number), 303)


@routes.post("/history/<int:number>/revisions/<int:revision>")
def _revert(number: int, revision: int) -> AnyResponse:
    saved_record(number)
    store.revert(site().database, number, revision)
    return redirect(in_history(number), 303)


@routes.get("/history/<int:number>.yaml")
def _tableau(number: int) -> Response:
    return Response(
        to_yaml(saved_record(number), language()).encode(errors="replace"),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": f"attachment; filename=record-{number}.yaml"},
    )
