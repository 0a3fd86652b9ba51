"""The scorer's routes: choosing a game, tapping its cards, and saving it."""

import os

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    get_template_attribute,
    jsonify,
    redirect,
    render_template,
    request,
    url_for,
)
from werkzeug import Response as AnyResponse

from checker.report import Report
from components.language import fold
from playtest.records import store
from playtest.records.record import record_of
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame, Setup
from pnp.web.scorer.games import CachedGame, GameCache
from pnp.web.scorer.screen import Screen
from pnp.web.scorer.taps import clean_name, read_tap
from pnp.web.site import Site, language, site, t

routes = Blueprint("scorer", __name__)
_MOST_PLAYERS = 20


def register(app: Flask, served: Site) -> None:
    app.extensions["game_cache"] = GameCache(served.source)
    app.register_blueprint(routes)


def _games() -> GameCache:
    games: GameCache = current_app.extensions["game_cache"]
    return games


@routes.get("/")
def home() -> str:
    games = _games()
    offers = games.offers()
    titles = {(key, game.variant): game.full_title for key, game in offers}
    return render_template(
        "home.html",
        offers=[
            (list(games.sources).index(key), game, key == games.own and os.path.isabs(key))
            for key, game in offers
        ],
        unfinished=[
            (s, titles.get((s.setup.game, s.setup.variant)))
            for s in entered_games.unfinished(site().database)
        ],
    )


def _chosen() -> tuple[str, CachedGame]:
    keys, index = list(_games().sources), request.args.get("game", -1, int)
    if not 0 <= index < len(keys):
        abort(404)
    return keys[index], _games().get(keys[index], request.args.get("variant") or None)


@routes.route("/new", methods=["GET", "POST"])
def new() -> str | AnyResponse:
    chosen, cached = _chosen()
    game, tap_form, form = cached.game, cached.tap_form, request.form
    role = tap_form.role
    unique = role and role.required and all(item.supply == 1 for item in role.items)
    most = len(tap_form.roles) if unique else _MOST_PLAYERS
    counts = game.manifest.players or list(range(1, min(most, 8) + 1))
    seats, error = range(min(max(counts), most)), ""
    if request.method == "POST":
        given = [(clean_name(form.get(f"name{n}")), form.get(f"role{n}", "")) for n in seats]
        players = [
            (name or t(f"Player {n + 1}", f"{n + 1}番手"), key if key in tap_form.roles else "")
            for n, (name, key) in enumerate(given)
            if name or key or (n < min(counts) and not role)
        ]
        names, roles = {fold(name) for name, _ in players}, {key for _, key in players if key}
        if len(players) not in counts:
            wanted = "–".join(map(str, sorted({min(counts), max(counts)})))
            error = t(f"This game is for {wanted} players.", f"このゲームは{wanted}人用です。")
        elif role and unique and min(len(roles), len(names)) < len(players):
            error = t(
                f"Give each player a different name and {role.label.of('en').lower()}.",
                f"名前と{role.label.of('ja')}は、全員別のものにしてください。",
            )
        elif len(names) < len(players):
            error = t("Give each player a different name.", "名前は全員別のものにしてください。")
        else:
            rulings = {
                r.id: form[r.id] if form.get(r.id) in r.readings else game.rulings[r.id]
                for r in game.open_points
            }
            started = entered_games.start(
                site().database, Setup(chosen, game.variant, players, rulings)
            )
            return redirect(
                url_for(
                    ".score", key=started, stage=1 if tap_form.years and "years" in form else 0
                ),
                303,
            )
    return render_template(
        "new.html", game=game, tap_form=tap_form, seats=seats, least=min(counts), error=error
    )


def _in_history(number: int) -> str:
    return f"/history?record={number}#record-{number}"


def _with_game(entered: EnteredGame | None) -> tuple[EnteredGame, CachedGame]:
    if entered is None:
        abort(
            404,
            t(
                "This game was discarded, or is not in this database.",
                "このゲームは破棄されたか、このデータベースにありません。",
            ),
        )
    if entered.setup.game not in _games().sources:
        abort(
            503,
            t(
                "This is a game of an edited copy. Start pnp serve with the same --game.",
                "編集したゲームの記録です。同じ --game を付けて pnp serve を起動してください。",
            ),
        )
    return entered, _games().get(entered.setup.game, entered.setup.variant)


def _screen(found: EnteredGame | None) -> Screen:
    entered, cached = _with_game(found)
    latest = next(
        (tap.stage for tap in reversed(entered.standing()) if tap.op != "set"),
        min(cached.tap_form.years, 1),
    )
    stage, seat = request.args.get("stage", latest, int), request.args.get("seat", 0, int)
    if not (0 <= stage <= cached.tap_form.years and 0 <= seat < len(entered.setup.players)):
        abort(404)
    return Screen(cached, entered, stage, seat)


def _state(screen: Screen) -> Response:
    def part(name: str, *more: object) -> str:
        return str(get_template_attribute("parts.html", name)(screen, *more))

    parts = {name: part(name) for name in ("result", "adjustments", "verdict", "alarm")}
    parts |= {f"tray-{zone.key}": part("tray", zone) for zone in screen.zones}
    parts |= {f"tab-{seat}": part("tab", seat, badge) for seat, badge in enumerate(screen.badges())}
    return jsonify(
        version=screen.entered.version,
        finished=screen.entered.record is not None,
        parts=parts,
        tiles=screen.tiles(),
        values=screen.values(),
        undoable=sorted({tap.device for tap in screen.taps}),
    )


@routes.get("/games/<key>")
def score(key: str) -> str | AnyResponse:
    screen = _screen(entered_games.read(site().database, key))
    if screen.entered.record is not None:
        return redirect(_in_history(screen.entered.record), 303)
    return render_template(
        "score.html", screen=screen, tiles=screen.tiles(), values=screen.values()
    )


@routes.get("/games/<key>/state")
def state(key: str) -> Response:
    entered, _ = _with_game(entered_games.read(site().database, key))
    if request.args.get("seen", -1, int) == entered.version and entered.record is None:
        return Response(status=204)
    return _state(_screen(entered))


@routes.post("/games/<key>/taps")
def tap(key: str) -> Response:
    entered, cached = _with_game(entered_games.read(site().database, key))
    sent, seen = read_tap(request.get_json(), entered, cached.tap_form)
    return _state(_screen(entered_games.add_tap(site().database, key, sent, seen)))


@routes.get("/games/<key>/cards/<path:card>.png")
def picture(key: str, card: str) -> Response:
    _, cached = _with_game(entered_games.read(site().database, key))
    png = cached.picture(card, language()) or abort(404)
    return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"})


@routes.post("/games/<key>/save")
def save(key: str) -> AnyResponse:
    entered, cached = _with_game(entered_games.read(site().database, key))
    number = entered.record
    if number is None:
        report, seen = Screen(cached, entered, 0, 0).report, request.form.get("seen", -1, int)
        assert isinstance(report, Report)
        record = record_of(report, entered.date, clean_name(request.form.get("note"), 500))
        seen = seen if seen == entered.version else -1
        number, _ = store.add(
            site().database, record, lambda db, n: entered_games.finish(db, key, seen, n)
        )
    return redirect(_in_history(number), 303)


@routes.post("/games/<key>/discard")
def discard(key: str) -> AnyResponse:
    entered_games.discard(site().database, key)
    return redirect("/", 303)
