"""What every page needs of the open game: its state and its pictures."""

from flask import Blueprint, Response, abort, jsonify, request

from components.problems import PnpError
from pnp.web.editor.desk import live_game, workspace
from pnp.web.editor.state import game_state
from pnp.web.site import language

views = Blueprint("game", __name__)


@views.get("/games/<key>/state")
def state(key: str) -> Response:
    """Answer 204 if `seen` is still the current version."""
    with workspace().lock:
        live = live_game()
        if request.args.get("seen") == live.version:
            return Response(status=204)
        return jsonify(game_state(workspace(), live, language()))


@views.get("/games/<key>/pictures/<name>.png")
def picture(key: str, name: str) -> Response:
    try:
        data = workspace().images.picture(name) or abort(404)
    except PnpError as error:
        with workspace().lock:
            live_game().suspect(error.problems)
        raise
    keep = {"Cache-Control": "private, max-age=3600, immutable"}
    return Response(data, mimetype="image/png", headers=keep)
