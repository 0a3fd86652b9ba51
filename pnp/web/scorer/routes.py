"""The routes of a game being entered: its page, its state, its taps and its cards' pictures."""

from collections.abc import Iterable
from typing import Any

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    get_template_attribute,
    jsonify,
    redirect,
    render_template,
    request,
)
from markupsafe import Markup
from werkzeug import Response as AnyResponse

from components.language import Text, same
from components.messages import AND, COMMA, join, tr
from playtest.scorer import entered_games
from pnp.web.scorer import choices, discarding, drafts, photos, reopening, saving, starting
from pnp.web.scorer.advice import Advice
from pnp.web.scorer.games import GameCache
from pnp.web.scorer.lookup import entered_game, existing, in_history, is_lost
from pnp.web.scorer.notices import Notices
from pnp.web.scorer.presence import Presence, presence
from pnp.web.scorer.screen import Screen, screen_for
from pnp.web.scorer.taps import completed, read_tap
from pnp.web.site import Site, language, site, t

routes = Blueprint("scorer", __name__)
_RECENT_TAPS = 20


def register(app: Flask, served: Site) -> None:
    app.extensions.update(game_cache=GameCache(served.source), presence=Presence())
    app.add_template_filter(_listed, "listed")
    app.add_template_filter(_upper_first, "upper_first")
    app.register_blueprint(routes)
    for module in (starting, drafts, saving, reopening, discarding, photos):
        app.register_blueprint(module.routes)


def _upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def _listed(names: Iterable[str], together: bool = False) -> Text:
    """List players' names: with commas, or with "and" if they did something together."""
    return join(map(same, names), AND if together else COMMA)


def _state(screen: Screen, tapped: str = "") -> dict[str, Any]:
    def part(name: str, *more: object) -> Markup:
        return Markup(get_template_attribute("scorer/parts.html", name)(screen, *more)).strip()

    notices, advice = Notices(screen), Advice(screen)
    parts = {name: part(name) for name in ("adjustments", "verdict", "draft")}
    parts |= {name: part(name, notices) for name in ("alarm", "questions")}
    parts |= {"result": part("result", notices, advice), "advice": part("advice", advice)}
    parts["choices"] = part("choices", choices.questions(screen), choices.made(screen))
    parts |= {f"tray-{zone.key}": part("tray", zone) for zone in screen.zones}
    parts |= {f"tab-{seat}": part("tab", seat, badge) for seat, badge in enumerate(screen.badges())}
    return {
        "version": screen.entered.version,
        "edition": screen.edition,
        "finished": screen.entered.closed,
        "parts": parts,
        "tiles": screen.tiles(),
        "values": screen.values(screen.stage, screen.seat),
        "undoable": sorted({tap.device for tap in screen.taps if tap.device}),
        "views": screen.views(),
        "photographs": screen.photographs(),
        "stored": [tap.id for tap in screen.entered.taps[-_RECENT_TAPS:]],
        "said": notices.about(tapped),
    }


@routes.get("/games/<key>")
def score(key: str) -> str | AnyResponse:
    entered = existing(entered_games.read(site().database, key))
    if entered.record is not None and entered.closed:
        return redirect(in_history(entered.record), 303)
    if is_lost(entered.setup):
        return redirect(f"/games/{key}/draft", 303)
    screen = screen_for(*entered_game(key))
    return render_template(
        "scorer/score.html",
        screen=screen,
        state=_state(screen),
        photo_bytes=photos.most_bytes(screen),
    )


@routes.get("/games/<key>/state")
def state(key: str) -> Response:
    entered, cached = entered_game(key)
    device, me = request.args.get("device", "")[:64], request.args.get("me", -1, int)
    if device and 0 <= me < len(entered.setup.players) and not entered.closed:
        presence().hear(key, device, me)
    seen = request.args.get("seen", -1, int), request.args.get("edition")
    if seen == (entered.version, cached.edition) and not entered.closed:
        return Response(status=204)
    return jsonify(_state(screen_for(entered, cached)))


@routes.post("/games/<key>/taps")
def tap(key: str) -> Response:
    """Store a tap. A page gives it up only at 400, 404, 409 or 413; a fault of the game is none."""
    entered, cached = entered_game(key)
    sent, seen = read_tap(request.get_json(), entered, cached.tap_form)
    try:
        now = entered_games.add_tap(
            site().database, key, sent, seen, lambda game: completed(sent, game, cached.tap_form)
        )
    except entered_games.OvertakenError:
        message = tr("Another phone has just changed that. Enter it again if yours is right.")
        abort(409, t(message))
    return jsonify(_state(screen_for(existing(now), cached), sent.id))


@routes.get("/games/<key>/cards/<path:card>.png")
def picture(key: str, card: str) -> Response:
    _, cached = entered_game(key)
    draw = cached.large_picture if "large" in request.args else cached.picture
    png = draw(card, language()) or abort(404)
    return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=21600"})
