"""The routes that start a game: the first page, a new game and a rematch."""

import datetime
import os
from collections.abc import Sequence

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from components.language import Text, fold, same
from components.messages import join, tr, tr_in
from playtest.records import store
from playtest.records.record import Record
from playtest.scorer import entered_games
from playtest.scorer.reopening import setup_of
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import Setup, corrected
from pnp.web.scorer.drafts import asked_draft, game_to_enter, offers, tied
from pnp.web.scorer.games import CachedGame
from pnp.web.scorer.lookup import entered_game, game_of, games, own_draft_of, saved_record
from pnp.web.scorer.screen import Screen
from pnp.web.scorer.taps import clean_name
from pnp.web.site import site, t
from rules.shapes.items import as_noun

routes = Blueprint("starting", __name__)
_MOST_PLAYERS = 20


@routes.get("/")
def home() -> str:
    served = games().offers()
    titles = {(key, game.variant): game.full_title for key, game in served}
    return render_template(
        "home.html",
        offers=[
            (list(games().sources).index(key), game, key == games().own and os.path.isabs(key))
            for key, game in served
        ],
        unfinished=[
            (entered, titles.get((entered.setup.game, entered.setup.variant)))
            for entered in entered_games.unfinished(site().database)
        ],
    )


@routes.route("/new", methods=["GET", "POST"])
def new() -> str | Response:
    keys, index = list(games().sources), request.args.get("game", -1, int)
    if not 0 <= index < len(keys):
        abort(404)
    named = asked_draft()
    cached = game_to_enter(keys[index], request.args.get("variant") or None, named)
    game, tap_form, form = cached.game, cached.tap_form, request.form
    most = len(tap_form.roles) if _has_unique_roles(tap_form) else _MOST_PLAYERS
    counts = game.manifest.players or list(range(1, min(most, 8) + 1))
    seats, error = range(min(max(counts), most)), ""
    if request.method == "POST":
        players = _given_players(tap_form, seats, min(counts))
        wrong = _wrong(tap_form, players, counts)
        if wrong:
            error = t(wrong)
        else:
            rulings = {}
            for point in game.open_points:
                is_given = form.get(point.id) in point.readings
                rulings[point.id] = form[point.id] if is_given else game.rulings[point.id]
            setup = Setup(keys[index], game.variant, players, rulings, "years" in form)
            setup = tied(setup, cached, is_named=named is not None)
            return _opened(entered_games.start(site().database, setup), tap_form, setup)
    return render_template(
        "scorer/new.html",
        game=game,
        drafts=offers(keys[index]),
        tap_form=tap_form,
        seats=seats,
        least=min(counts),
        error=error,
        given=form or {f"name{n}": name for n, name in enumerate(_last_names())},
    )


def _unnamed(seat: int) -> Text:
    return tr("Player {seat}", seat=seat)


def _given_players(tap_form: TapForm, seats: range, least: int) -> list[tuple[str, str]]:
    """Return the name and role of each seat that was filled in, or that the game can't do without."""
    players = []
    for seat in seats:
        name, role = (
            clean_name(request.form.get(f"name{seat}")),
            request.form.get(f"role{seat}", ""),
        )
        if name or role or (seat < least and not tap_form.role):
            players.append((name or t(_unnamed(seat + 1)), role if role in tap_form.roles else ""))
    return players


def _has_unique_roles(tap_form: TapForm) -> bool:
    role = tap_form.role
    return bool(role and role.required and all(item.supply == 1 for item in role.items))


def _wrong(tap_form: TapForm, players: list[tuple[str, str]], counts: Sequence[int]) -> Text | None:
    if len(players) not in counts:
        return tr("This game is for {counts} players.", counts=_player_counts(counts))
    names = {fold(name) for name, _ in players}
    roles = {key for _, key in players if key}
    role = tap_form.role
    if role and _has_unique_roles(tap_form) and min(len(roles), len(names)) < len(players):
        return tr("Give each player a different name and {role}.", role=as_noun(role.label))
    if len(names) < len(players):
        return tr("Give each player a different name.")
    return None


def _player_counts(counts: Sequence[int]) -> Text:
    least, most = min(counts), max(counts)
    if least == most:
        return same(str(least))
    if most - least < len(counts):
        return same(f"{least}–{most}")
    return join(
        (same(str(n)) for n in counts), tr_in("player counts of a game", "{first} or {second}")
    )


def _last_names() -> list[str]:
    if entered := entered_games.latest(site().database):
        names = [name for name, _ in corrected(entered.setup, entered.standing()).players]
    else:
        records = store.read_all(site().database)
        names = [seat.name for seat in records[-1].seats] if records else []
    unnamed: set[str] = set()
    for seat in range(1, _MOST_PLAYERS + 1):
        unnamed.update(_unnamed(seat))  # in every language
    return ["" if name in unnamed else name for name in names]


@routes.post("/history/<int:number>/rematch")
def rematch(number: int) -> Response:
    record = saved_record(number)
    key, cached = _for_rematch(record)
    setup = tied(setup_of(record, key), cached, is_named=False)
    afresh = "afresh" in request.form
    entered, is_new = entered_games.start_once(site().database, setup, afresh)
    if entered.standing():  # only the players know whether it is going on or was abandoned
        return redirect(url_for(".choose_rematch", number=number, key=entered.id), 303)
    return _opened(entered.id, cached.tap_form, setup, is_new)


def _for_rematch(record: Record) -> tuple[str, CachedGame]:
    """On the day of a game, its cards are still on the table. Later, those printed last will be."""
    own = own_draft_of(record)
    if own and record.date == datetime.date.today():
        return own
    key, _ = own or game_of(record)
    return key, game_to_enter(key, record.variant, None)


@routes.get("/history/<int:number>/rematch/<key>")
def choose_rematch(number: int, key: str) -> str:
    entered, cached = entered_game(key)
    return render_template(
        "scorer/rematch.html", number=number, screen=Screen(cached, entered, 0, 0)
    )


def _opened(key: str, tap_form: TapForm, setup: Setup, host: bool = True) -> Response:
    """The phone that starts a game may be entering it for everyone, so it isn't asked who it is."""
    stage = 1 if tap_form.years and setup.by_year else 0
    address = f"/games/{key}?stage={stage}"
    return redirect(f"{address}&host=1" if host else address, 303)
