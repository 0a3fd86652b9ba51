"""List the recent games, and keep each one's title and picture."""

import os

from flask import Blueprint, Response, abort, jsonify

from components import limits
from components.editing import dropped
from components.editing.new_places import games_folder
from components.files.access import read_bytes
from pnp.web.editor import recent
from pnp.web.editor.areas.start.samples import cover
from pnp.web.editor.desk import card_language, live_game, workspace

routes = Blueprint("recent_games", __name__)


@routes.get("/start")
def start_page() -> Response:
    games = [
        {
            "key": game.key,
            "title": game.title,
            "path": game.path,
            "opened": game.opened,
            "isGone": game.is_gone,
            "hasPicture": os.path.isfile(game.picture),
        }
        for game in recent.games()
    ]
    takes = {"kinds": dropped.KINDS, "files": dropped.MOST_FILES, "fileBytes": limits.UPLOAD_BYTES}
    return jsonify(folder=str(games_folder()), recent=games, takes=takes)


@routes.get("/start/recent/<name>.png")
def picture(name: str) -> Response:
    game = recent.find(name) or abort(404)
    return Response(read_bytes(game.picture, limits.IMAGE_BYTES), mimetype="image/png")


@routes.post("/start/recent/<name>/forget")
def forget(name: str) -> Response:
    recent.forget(name)
    return Response(status=204)


@routes.post("/games/<key>/seen")
def note_seen(key: str) -> Response:
    with workspace().lock:
        drawer = live_game().drawer
    if drawer:
        lang = card_language()
        recent.note(workspace(), drawer.game.title.of(lang), cover(drawer.game, lang))
    return Response(status=204)
