"""What every page needs of the open game: its state and its pictures."""

from flask import Blueprint, Response, abort, jsonify, request

from pnp.web.editor.desk import card_language, live_game, variant, workspace
from pnp.web.editor.live.pictures import SIZES, first_painted
from pnp.web.editor.state import game_state
from pnp.web.site import language

views = Blueprint("game", __name__)


@views.get("/games/<key>/state")
def state(key: str) -> Response:
    """Answer 204 if `seen` is still the current stamp."""
    if "seen" in request.args:  # an edit's own answer brings the state that it leads to
        workspace().priority.give_way()
    with workspace().lock:
        live = live_game()
        if request.args.get("seen") == live.stamp:
            return Response(status=204)
        with workspace().priority.urgent():
            return jsonify(game_state(workspace(), live, language()))


@views.get("/games/<key>/pictures/<name>.png")
def picture(key: str, name: str) -> Response:
    with workspace().priority.urgent():
        data = workspace().images.picture(name) or _card_picture(name) or abort(404)
    keep = {"Cache-Control": "private, max-age=3600, immutable"}
    return Response(data, mimetype="image/png", headers=keep)


def _card_picture(name: str) -> bytes | None:
    picture_name, _, size = name.rpartition("-")
    if size not in SIZES:
        return None
    with workspace().lock:
        live = workspace().live(variant(), card_language())
        faces = (live if live.version else live_game()).faces_named(picture_name)
    return first_painted(faces, size, workspace().images)
