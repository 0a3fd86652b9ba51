"""Tie a game on the phones to one kept draft, which no edit or build can change, or to another."""

from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from checker.played import TODAY, TODAYS_FILES, DraftName, parse_draft_name
from components.drafts.history import history_of
from components.drafts.printings import last_printed
from components.language import Text, same
from components.messages import join, tr
from components.problems import PnpError
from playtest.scorer import entered_games
from playtest.scorer.taps import Setup
from pnp.keeping_games import keep_today
from pnp.web.scorer.games import CachedGame
from pnp.web.scorer.lookup import existing, games, in_history, is_lost, require_served
from pnp.web.site import site, t

routes = Blueprint("drafts", __name__)
LOST = tr("The draft that this game was entered by is no longer kept. Its taps are safe.")


class Offer(NamedTuple):
    choice: DraftName
    name: Text
    about: Text


def offers(key: str) -> list[Offer]:
    """Return what a game can be scored by, newest first."""
    history = history_of(games().sources[key])
    printed = last_printed(history)
    found = [Offer(TODAY, TODAYS_FILES, tr("with every edit so far"))]
    for draft in history.newest_first():
        about = [same(str(draft.date))]
        about += [tr("printed last")] if draft.number == printed else []
        about += [same(draft.note)] if draft.note else []
        found.append(Offer(draft.number, draft.name, join(about, " · ")))
    return found


def asked_draft() -> DraftName | None:
    typed = request.values.get("draft")
    return (parse_draft_name(typed) or abort(400)) if typed else None


def game_to_enter(key: str, variant: str | None, named: DraftName | None) -> CachedGame:
    """With no draft named, the cards on the table are those that were printed last."""
    if isinstance(named, int):
        return games().get(key, variant, named)
    if not named and (printed := last_printed(history_of(games().sources[key]))):
        with suppress(PnpError):  # it may have had no scoring, or no such variant
            cached = games().get(key, variant, printed)
            _ = cached.tap_form
            return cached
    return games().get(key, variant)


def tied(setup: Setup, cached: CachedGame, is_named: bool) -> Setup:
    """Return the setup with this game's draft. Today's files are kept as one first."""
    _ = cached.tap_form  # a game that can't be scored says why
    number = cached.game.draft
    if not number:
        kept = keep_today(games().sources[setup.game]._replace(variant=setup.variant), [])
        if kept is None:  # it follows the files, then, and saving it says so
            return setup._replace(draft=0, fingerprint="", is_named=is_named)
        number = kept.number
    fingerprint = games().get(setup.game, setup.variant, number).fingerprint
    return setup._replace(draft=number, fingerprint=fingerprint, is_named=is_named)


@routes.get("/games/<key>/draft")
def choose(key: str) -> str:
    setup = existing(entered_games.read(site().database, key)).setup
    require_served(setup)
    lost = is_lost(setup)
    return render_template(
        "scorer/draft.html",
        offers=offers(setup.game),
        current=None if lost else setup.draft or TODAY,
        warning=t(LOST) if lost else "",
        action=request.path,
        back=None if lost else f"/games/{key}",
    )


@routes.post("/games/<key>/draft")
def change(key: str) -> Response:
    entered = existing(entered_games.read(site().database, key))
    if entered.record is not None and entered.closed:
        return redirect(in_history(entered.record), 303)
    setup = entered.setup
    require_served(setup)
    cached = game_to_enter(setup.game, setup.variant, asked_draft() or abort(400))
    entered_games.change_setup(site().database, key, tied(setup, cached, is_named=True))
    if "device" in request.form:  # it was asked on the way to saving
        return redirect(url_for("saving.ask", key=key, device=request.form["device"][:64]), 303)
    return redirect(f"/games/{key}", 303)
