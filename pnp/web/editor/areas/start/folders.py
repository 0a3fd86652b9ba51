"""Let the user walk to a game on this computer, since a browser never tells a page where a file is."""

import os
import string
from itertools import islice
from pathlib import Path

from flask import Blueprint, Response, jsonify, request

from components.editing.game_files import WORKBOOKS
from components.editing.new_places import games_folder
from components.files.own_names import DRAFTS_FOLDER, MANIFEST, OUTPUT_FOLDER
from components.messages import tr
from components.model.source import Source
from components.model.validation import Model
from components.problems import InputError, Place, Problem, file_error
from pnp.web.editor import recent
from pnp.web.editor.desk import checked, desk
from pnp.web.site import t

_TABLES = (*WORKBOOKS, ".csv", ".tsv")
_MOST_ENTRIES = 3000

routes = Blueprint("folders", __name__, url_prefix="/start")


class Opening(Model):
    path: str


@routes.get("/folders")
def listing() -> Response:
    usual = (games_folder(), *games_folder().parents)
    start = next(folder for folder in usual if os.path.isdir(folder))
    folder = Path(os.path.abspath(request.args.get("path") or start))
    try:
        with os.scandir(folder) as found:
            paths = [Path(entry) for entry in islice(found, _MOST_ENTRIES)]
    except OSError as error:
        raise file_error(folder, error) from None
    except ValueError:
        raise InputError(_no_game(folder)) from None
    entries = [_named(path) | {"kind": kind} for path in paths if (kind := _kind_of(path))]
    entries.sort(key=lambda entry: (entry["kind"] != "game", entry["name"].casefold()))
    trail = [_named(step) for step in (*reversed(folder.parents), folder)]
    return jsonify(trail=trail, entries=entries, places=_places())


@routes.post("/open")
def open_game() -> Response:
    path = Path(os.path.abspath(checked(Opening, request.get_json()).path))
    if _kind_of(path) not in ("game", "table"):
        raise InputError(_no_game(path))
    # It keeps the output folder that it had, with what can be undone and what was printed.
    known = next((game for game in recent.games() if Path(game.path) == path), None)
    source, out = (known.source, Path(known.out)) if known else (Source(path, settles=True), None)
    return jsonify(game=desk().open(source, out).key)


def _kind_of(path: Path) -> str | None:
    is_hidden = path.name.startswith((".", "~$")) or path.name in (OUTPUT_FOLDER, DRAFTS_FOLDER)
    if is_hidden or not path.name.replace("\u3000", " ").isprintable():
        return None
    if os.path.isdir(path):
        return "game" if os.path.isfile(path / MANIFEST) else "folder"
    return "table" if path.suffix.lower() in _TABLES and os.path.isfile(path) else None


def _named(path: Path) -> dict[str, str]:
    return {"name": path.name or str(path), "path": str(path)}


def _places() -> list[dict[str, str]]:
    import platformdirs  # noqa: PLC0415 (only this dialog needs it)

    places = {
        t(tr("My games")): games_folder(),
        t(tr("Documents")): platformdirs.user_documents_path(),
        t(tr("Desktop")): platformdirs.user_desktop_path(),
        t(tr("Downloads")): platformdirs.user_downloads_path(),
        t(tr("Home folder")): Path.home(),
    }
    if os.name == "nt":
        places |= {f"{letter}:": Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]}
    return [
        {"name": name, "path": str(path)} for name, path in places.items() if os.path.isdir(path)
    ]


def _no_game(path: Path) -> Problem:
    return Problem("unknown-game", tr("There is no game here."), place=Place(str(path)))
