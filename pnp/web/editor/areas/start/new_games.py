"""Make a game: a blank one, a copy of one that comes with pnp, or a folder for the open table."""

import threading
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import Field

import pnp
from components.editing.new_places import free_folder
from components.files.own_names import MANIFEST
from components.files.yaml_reader import read_document
from components.language import Lang
from components.loading.games import BUNDLED
from components.model.manifest import Manifest
from components.model.source import Source
from components.model.validation import Model, validate
from output.new_game.starting_files import Dropped, new_game
from pnp.web.editor.areas.start.samples import cover
from pnp.web.editor.desk import checked, desk, workspace
from pnp.web.site import language, t
from rules.loading import load_game

_PACKAGE = Path(pnp.__file__).parent
_WORTH_TELLING = ("not-copied", "link-password", "hidden-sheet", "side-sheet", "no-card-columns")
"""The warnings that the new game won't repeat."""
_making = threading.Lock()

routes = Blueprint("new_games", __name__)


class NewGame(Model):
    name: str = Field(max_length=200)
    copy_of: str | None = None


def made(name: str, source: Source | None, dropped: Dropped | None = None) -> dict[str, object]:
    """Make a game in the games folder, open it, and say so to the page."""
    theme = str(source.theme) if source and source.theme else None
    with _making:
        game = new_game(free_folder(name), source, language(), theme, dropped)
    return {
        "game": desk().open(Source(game.folder, settles=True)).key,
        "folder": str(game.folder),
        "notices": [t(each.message) for each in game.warnings if each.code in _WORTH_TELLING],
    }


@cache
def _examples() -> dict[str, Path]:
    """A wheel has the examples inside the package, and a clone has them beside it."""
    installed = _PACKAGE / "examples"
    folder = installed if installed.is_dir() else _PACKAGE.parent / "examples"
    manifests = [*sorted(folder.glob(f"*/{MANIFEST}")), *sorted(BUNDLED.glob(f"*/{MANIFEST}"))]
    return {manifest.parent.name: manifest.parent for manifest in manifests}


@cache
def _cover(name: str, lang: Lang) -> bytes | None:
    return cover(load_game(_examples()[name]), lang)


@routes.get("/start/examples")
def examples() -> Response:
    listed = []
    for name, folder in _examples().items():
        title = validate(Manifest, read_document(folder / MANIFEST)).title
        listed.append({"id": name, "name": t(title) if title else name})
    return jsonify(listed)


@routes.get("/start/examples/<name>.png")
def example_picture(name: str) -> Response:
    data = _cover(name, language()) if name in _examples() else None
    keep = {"Cache-Control": "private, max-age=86400"}
    return Response(data or abort(404), mimetype="image/png", headers=keep)


@routes.post("/start/games")
def make_game() -> Response:
    asked = checked(NewGame, request.get_json())
    source = Source(_examples().get(asked.copy_of) or abort(404)) if asked.copy_of else None
    return jsonify(made(asked.name, source))


@routes.post("/games/<key>/copy")
def make_copy(key: str) -> Response:
    """Copy a bundled game, or make a folder of a lone table."""
    opened = workspace()
    with opened.lock:
        name = opened.path.stem if opened.is_table else opened.path.name
        return jsonify(made(name, opened.source._replace(variant=None)))
