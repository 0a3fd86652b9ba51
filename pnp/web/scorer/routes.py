"""The scorer's routes: its page, its calls, its cards' pictures and a saved game's tableau."""

from flask import Blueprint, Flask, Response, abort, jsonify, render_template, request

from checker.photos.sighting import can_see
from checker.played import parse_draft_name
from components import limits
from components.messages import MESSAGE_LANGS
from playtest.records import store
from playtest.report.plain_data import section_data
from playtest.stats import balance, findings, people
from playtest.stats.people_findings import people_section
from pnp.scorer import history
from pnp.scorer.calls import answer
from pnp.scorer.drafts import game_to_enter
from pnp.scorer.lookup import source_key
from pnp.scorer.words import TOO_OLD
from pnp.web.scorer import photos
from pnp.web.scorer.pictures import pictures_of
from pnp.web.scorer.served import as_response, scorer, scorer_of
from pnp.web.site import Site, language, site

routes = Blueprint("scorer", __name__)


def register(app: Flask, served: Site) -> None:
    app.extensions["served_scorer"] = scorer_of(served)
    app.register_blueprint(routes)
    app.register_blueprint(photos.routes)


@routes.get("/")
@routes.get("/history")
def page() -> str:
    return render_template(
        "scorer.html",
        photo_bytes=limits.PHOTO_BYTES if can_see() else 0,
        preview=bool(site().source),
        too_old=[(lang, TOO_OLD.of(lang)) for lang in MESSAGE_LANGS],
    )


@routes.post("/scorer/<name>")
def call(name: str) -> Response:
    return as_response(answer(scorer(), name, request.get_json()))


@routes.post("/scorer/charts")
def charts() -> Response:
    records = store.read_all(site().database)
    sections = [findings.balance_section(each, plainly=True) for each in balance.balances(records)]
    sections += [people_section(each, plainly=True) for each in people.tables(records)]
    shown = [*sections, findings.GUIDE] if records else []
    return jsonify(sections=[section_data(section, language()) for section in shown])


@routes.get("/scorer/cards/<int:game>/<path:card>.png")
def picture(game: int, card: str) -> Response:
    """Its address names the game's edition, so a phone may keep it."""
    draft = parse_draft_name(request.args.get("draft", "")) or abort(404)
    variant = request.args.get("variant") or None
    cached = game_to_enter(scorer().games, source_key(scorer(), game), variant, draft)
    pictures = pictures_of(cached)
    draw = pictures.large if "large" in request.args else pictures.small
    png = draw(card, language()) or abort(404)
    return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=21600"})


@routes.get("/history/<int:number>.yaml")
def tableau(number: int) -> Response:
    return Response(
        history.tableau(scorer(), number=number)["text"].encode(errors="replace"),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": f"attachment; filename=record-{number}.yaml"},
    )
