"""The route that opens a saved game for correction, by the draft that it was scored by."""

from functools import partial

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from components.messages import SPACE, join, tr
from playtest.records.own_draft import OwnDrafts, not_kept
from playtest.records.record import Record
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.reopening import restated, setup_of
from pnp.web.scorer.drafts import asked_draft, game_to_enter, offers, tied
from pnp.web.scorer.games import CachedGame
from pnp.web.scorer.lookup import game_of, games, in_history, own_draft_of, saved_record
from pnp.web.site import site, t

routes = Blueprint("reopening", __name__)


@routes.post("/history/<int:number>/reopen")
def reopen(number: int) -> str | Response:
    """Open a saved game for correction, in the game that has its late taps if there is one."""
    record = saved_record(number)
    entered = _fitting_game(record)
    if entered and entered.reopened:
        return _opened(entered.id)
    own = own_draft_of(record)
    source = own[0] if own else _source_of(record, entered)
    cached = own[1] if own else _other_draft(record, source)
    if cached is None:
        return _ask_for_another(record, source)

    setup = entered.setup._replace(game=source) if entered else setup_of(record, source)
    setup = tied(setup, cached, is_named=True)
    if entered:
        entered_games.change_setup(site().database, entered.id, setup)
    restate = partial(restated, cached.tap_form, record)
    return _opened(
        entered_games.reopen(site().database, number, entered.id if entered else setup, restate)
    )


def _fitting_game(record: Record) -> EnteredGame | None:
    fitting = []
    for entered in entered_games.of_record(site().database, record.number):
        setup = entered.setup
        is_alike = len(setup.players) == len(record.seats) and setup.variant == record.variant
        if is_alike and setup.game in games().sources:
            fitting.append(entered)
    return max(fitting, key=lambda entered: (bool(entered.late), entered.reopened), default=None)


def _source_of(record: Record, entered: EnteredGame | None) -> str:
    return entered.setup.game if entered else game_of(record)[0]


def _other_draft(record: Record, source: str) -> CachedGame | None:
    """Return what to score by in place of a draft that isn't kept, or None if the user must say."""
    if named := asked_draft():
        return game_to_enter(source, record.variant, named)
    if OwnDrafts(games().sources[source]).stand_in_for(record):
        return games().get(source, record.variant)
    return None


def _ask_for_another(record: Record, source: str) -> str:
    words = join((not_kept(record), tr("Another draft may give other scores.")), SPACE)
    return render_template(
        "scorer/draft.html",
        offers=offers(source),
        warning=t(words),
        action=request.path,
        back=in_history(record.number),
    )


def _opened(key: str) -> Response:
    return redirect(f"/games/{key}?stage=0&host=1", 303)
