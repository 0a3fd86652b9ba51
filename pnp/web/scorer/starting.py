"""The routes that start a game: the first page, a new game and a rematch."""

import os
import re
from collections.abc import Sequence

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from components.language import Text, fold
from components.messages import tr
from playtest.records import store
from playtest.scorer import entered_games
from playtest.scorer.reopening import setup_of
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import Setup, corrected
from pnp.web.scorer.lookup import entered_game, game_of, games, saved_record
from pnp.web.scorer.screen import Screen
from pnp.web.scorer.taps import clean_name
from pnp.web.site import site, t

routes = Blueprint("starting", __name__)
_MOST_PLAYERS = 20
_UNNAMED = re.compile(r"Player \d+|\d+番手")


@routes.get("/")
def home() -> str:
    offers = games().offers()
    titles = {(key, game.variant): game.full_title for key, game in offers}
    return render_template(
        "home.html",
        offers=[
            (list(games().sources).index(key), game, key == games().own and os.path.isabs(key))
            for key, game in offers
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
    cached = games().get(keys[index], request.args.get("variant") or None)
    game, tap_form, form = cached.game, cached.tap_form, request.form
    most = len(tap_form.roles) if _has_unique_roles(tap_form) else _MOST_PLAYERS
    counts = game.manifest.players or list(range(1, min(most, 8) + 1))
    seats, error = range(min(max(counts), most)), ""
    if request.method == "POST":
        given = [(clean_name(form.get(f"name{n}")), form.get(f"role{n}", "")) for n in seats]
        players = [
            (
                name or t(tr("Player {n}", ja="{n}番手", n=n + 1)),
                key if key in tap_form.roles else "",
            )
            for n, (name, key) in enumerate(given)
            if name or key or (n < min(counts) and not tap_form.role)
        ]
        if not (error := _wrong(tap_form, players, counts)):
            rulings = {
                r.id: form[r.id] if form.get(r.id) in r.readings else game.rulings[r.id]
                for r in game.open_points
            }
            setup = Setup(keys[index], game.variant, players, rulings, "years" in form)
            return _opened(entered_games.start(site().database, setup), tap_form, setup)
    return render_template(
        "scorer/new.html",
        game=game,
        tap_form=tap_form,
        seats=seats,
        least=min(counts),
        error=error,
        given=form or {f"name{n}": name for n, name in enumerate(_last_names())},
    )


def _has_unique_roles(tap_form: TapForm) -> bool:
    role = tap_form.role
    return bool(role and role.required and all(item.supply == 1 for item in role.items))


def _wrong(tap_form: TapForm, players: list[tuple[str, str]], counts: Sequence[int]) -> str:
    names, roles = {fold(name) for name, _ in players}, {key for _, key in players if key}
    if len(players) not in counts:
        ends, unbroken = sorted({min(counts), max(counts)}), max(counts) - min(counts) < len(counts)
        wanted = (
            "–".join(map(str, ends)) if unbroken else t(tr(" or ", ja="・")).join(map(str, counts))
        )
        return t(
            tr(
                "This game is for {wanted} players.",
                ja="このゲームは{wanted}人用です。",
                wanted=wanted,
            )
        )
    role = tap_form.role
    if role and _has_unique_roles(tap_form) and min(len(roles), len(names)) < len(players):
        return t(
            Text(
                f"Give each player a different name and {role.label.of('en').lower()}.",
                f"名前と{role.label.of('ja')}は、全員別のものにしてください。",
            )
        )
    if len(names) < len(players):
        return t(tr("Give each player a different name.", ja="名前は全員別のものにしてください。"))
    return ""


def _last_names() -> list[str]:
    if entered := entered_games.latest(site().database):
        names = [name for name, _ in corrected(entered.setup, entered.standing()).players]
    else:
        names = [
            seat.name for record in store.read_all(site().database)[-1:] for seat in record.seats
        ]
    return ["" if _UNNAMED.fullmatch(name) else name for name in names]


@routes.post("/history/<int:number>/rematch")
def rematch(number: int) -> Response:
    record = saved_record(number)
    key, cached = game_of(record)
    setup = setup_of(record, key)
    afresh = "afresh" in request.form
    entered, is_new = entered_games.start_once(site().database, setup, afresh)
    if entered.standing():  # only the players know whether it is going on or was abandoned
        return redirect(url_for(".choose_rematch", number=number, key=entered.id), 303)
    return _opened(entered.id, cached.tap_form, setup, is_new)


@routes.get("/history/<int:number>/rematch/<key>")
def choose_rematch(number: int, key: str) -> str:
    entered, cached = entered_game(key)
    return render_template(
        "scorer/rematch.html", number=number, screen=Screen(cached, entered, 0, 0)
    )


def _opened(key: str, tap_form: TapForm, setup: Setup, host: bool = True) -> Response:
    """The phone that starts a game may be entering it for everyone, so it isn't asked who it is."""
    stage = int(bool(tap_form.years) and setup.by_year)
    return redirect(f"/games/{key}?stage={stage}{'&host=1' * host}", 303)
