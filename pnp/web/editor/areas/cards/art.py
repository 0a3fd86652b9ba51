"""List a game's icons and pictures for choosing by sight, and draw each as a small PNG."""

from functools import lru_cache, partial
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import Field

from components.art.picture_index import SUFFIXES, PictureIndex
from components.art.pictures import BUILT_IN_ICONS, Art, read_art
from components.editing.game_files import GameFiles, on_disk
from components.editing.uploads import Upload
from components.emblems import game_icons
from components.emblems.icon_search import closeness_of, game_icons_for, spoken
from components.files.watch import FileState, file_state
from components.language import Text
from components.loading.assets import Assets
from components.loading.icons import IconSets
from components.loading.templates import listing
from components.messages import tr
from components.model.sizes import Size
from components.model.validation import Model
from components.problems import NOWHERE, InputError, Problem
from layout.elements.icon_codes import icon_file
from layout.elements.white_art import is_white_art
from layout.marks import Face, Mark, Rect, Shape
from layout.text.lines import icon_mark
from output.raster.rasteriser import FaceImage, pngs
from pnp.web.editor.desk import live_game, workspace
from pnp.web.editor.edits import Edit, Editing

_SHOWN_ICONS = 120
_SIDE = 25.4
"""An inch, so that dots to the inch are pixels."""
_ICON_PIXELS, _PICTURE_PIXELS = 96, 240
_BEHIND_WHITE = "#566072"

routes = Blueprint("art", __name__)


@routes.get("/games/<key>/icons")
def icons(key: str) -> Response:
    """Each name is as a template or a cell gives it."""
    query, folder = request.args.get("search", ""), workspace().folder
    own = [*listing(folder, "icons", *SUFFIXES), *_in_own_sets(folder)]
    built_in = sorted(path.stem for path in BUILT_IN_ICONS.glob("*.svg"))
    named = [name for name in (*own, *built_in) if closeness_of(query, [spoken(name)])]
    found = list(dict.fromkeys([*named, *game_icons_for(query)]))
    most = request.args.get("most", _SHOWN_ICONS, type=int)
    return jsonify(icons=found[:most], total=len(found))


def _in_own_sets(folder: Path) -> list[str]:
    """A game's own copy of the Game Icons is searched as the bundled set is."""
    return [name for name in IconSets([folder]).names(":") if not game_icons.is_game_icon(name)]


@routes.get("/games/<key>/icon.png")
def icon(key: str) -> Response:
    name = request.args.get("name", "")
    if game_icons.is_game_icon(name):
        return _png(_drawn(game_icons.game_icon(name), _ICON_PIXELS), "private, max-age=86400")
    with workspace().lock:
        drawer = live_game().drawer or abort(404)
    art = Assets(drawer.game).icon_of_cell(name, NOWHERE) or abort(404)
    return _png(_drawn(art, _ICON_PIXELS), "private, max-age=10")


@routes.get("/games/<key>/art")
def pictures(key: str) -> Response:
    return jsonify(pictures=PictureIndex(workspace().folder).paths)


@routes.get("/games/<key>/art.png")
def picture(key: str) -> Response:
    """`name` is found as a card's picture is."""
    index = PictureIndex(workspace().folder, workspace().source.art)
    found = index.find(request.args.get("name", "")) or abort(404)
    path = index.file(found[0])
    return _png(_drawn_file(path, file_state(path)), "private, max-age=10")


@lru_cache(maxsize=256)
def _drawn_file(path: Path, state: FileState) -> bytes:
    return _drawn(read_art(path), _PICTURE_PIXELS)


def _drawn(art: Art, pixels: int) -> bytes:
    box = Rect(0, 0, _SIDE, _SIDE)
    marks: list[Mark] = [Shape("rect", box, _BEHIND_WHITE)] if is_white_art(art) else []
    face = Face(Size(_SIDE, _SIDE), (*marks, icon_mark(art, box, "")))
    (drawn,) = pngs([FaceImage(face, pixels, clear=True)])
    return drawn


def _png(data: bytes, caching: str) -> Response:
    return Response(data, mimetype="image/png", headers={"Cache-Control": caching})


def _require_picture(upload: Upload) -> None:
    if upload.kind != "picture":
        message = tr("{name} is not a picture.", name=upload.name)
        raise InputError(Problem("bad-image", message, tr("Use a PNG, JPEG, WebP, GIF or SVG.")))


def stored_picture(files: GameFiles, upload: Upload) -> str:
    _require_picture(upload)
    return files.add(f"art/{upload.name}", upload.data)


@routes.get("/games/<key>/art/path")
def path_for_upload(key: str) -> Response:
    """Say where an upload will be stored. Nothing is written."""
    files = GameFiles(workspace().folder, partial(on_disk, workspace().folder))
    upload = workspace().uploads.get(request.args.get("upload", ""))
    return jsonify(path=stored_picture(files, upload))


class AddPicture(Model):
    upload: str


def add_picture(editing: Editing, asked: AddPicture) -> Text:
    path = stored_picture(editing.files, editing.upload(asked.upload))
    return tr("Add {name}", name=path)


class AddIcon(AddPicture):
    name: str = Field(min_length=1, max_length=100)


def add_icon(editing: Editing, asked: AddIcon) -> Text:
    """Store a picture under the name by which a code in the cards' texts finds it."""
    _require_picture(upload := editing.upload(asked.upload))
    path = editing.files.add(icon_file(asked.name) + Path(upload.name).suffix, upload.data)
    return tr("Add {name}", name=path)


EDITS = {
    "cards.addPicture": Edit(AddPicture, add_picture),
    "cards.addIcon": Edit(AddIcon, add_icon),
}
