"""A rulebook's text, its typeset pages, and the edits that start it and give it a picture."""

from flask import Blueprint, Response, abort, jsonify
from pydantic import Field

from components.editing.game_files import on_disk
from components.editing.history import ABSENT
from components.editing.text_format import split_format
from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError, Problem
from output.raster.image_cache import ImageCache
from output.raster.rasteriser import FaceImage
from pnp.web.editor.areas.rules.opened import edited_game, open_game
from pnp.web.editor.areas.rules.typesetting import typeset
from pnp.web.editor.desk import card_language, workspace
from pnp.web.editor.edits import Edit, Editing
from pnp.web.editor.state import problem_json
from pnp.web.site import language

_SIZES = {"small": 110, "large": 220}
"""In dots to the inch."""
_PAGES = ImageCache(16 * 2**20)

routes = Blueprint("rulebook", __name__)


@routes.get("/games/<key>/rulebook")
def text(key: str) -> Response:
    files, opened = open_game().manifest.rulebook, workspace()
    if files is None:
        return jsonify(file=None)
    name = files.of(card_language()).removeprefix("./")
    with opened.lock:
        if opened.read_only:
            version, data = "", on_disk(opened.folder, name)
        else:  # the version is kept, since typing starts from it
            version = opened.journal.current([name]).get(name, ABSENT)
            data = opened.journal.versions.read(version)
    return jsonify(file=name, text=split_format(data or b"", name)[0], version=version)


@routes.get("/games/<key>/rulebook/pages")
def pages(key: str) -> Response:
    faces, problems = typeset(open_game(), card_language())
    pictures: dict[str, FaceImage] = {}
    for digest, face in faces:
        pictures |= {f"{digest}-{size}": FaceImage(face, dpi) for size, dpi in _SIZES.items()}
    if pictures:  # while the text has an error, the page goes on showing the last good ones
        _PAGES.offer((key, card_language()), pictures)
    return jsonify(
        pages=[{"picture": digest, "size": face.size} for digest, face in faces],
        problems=[problem_json(each, workspace().folder, language(), []) for each in problems],
    )


@routes.get("/games/<key>/rulebook/pages/<name>.png")
def page(key: str, name: str) -> Response:
    keep = {"Cache-Control": "private, max-age=3600, immutable"}
    return Response(_PAGES.picture(name) or abort(404), mimetype="image/png", headers=keep)


class Start(Model):
    pass


def start(editing: Editing, asked: Start) -> Text:
    game, lang = edited_game(editing), card_language()
    blocks = [
        f"# {game.title.of(lang)}",
        tr("Say in a sentence or two what the game is about.").of(lang),
        f"## {tr('Setting up').of(lang)}",
        f"1. {tr('Shuffle the cards, and deal some to each player.').of(lang)}",
        f"## {tr('On your turn').of(lang)}",
        tr("Say what a player may do, and in what order.").of(lang),
        f"## {tr('The end of the game').of(lang)}",
        tr("Say when the game ends, and who wins.").of(lang),
    ]
    if game.scoring:
        blocks.append("```scoring\n```")
    with editing.files.yaml(MANIFEST) as manifest:
        if manifest.get(("rulebook",)) is None:
            name = editing.files.free_name("rules.md")
            editing.files.write_text(name, "\n\n".join(blocks) + "\n")
            manifest.set(("rulebook",), name)
    return tr("Start the rulebook")


class Write(Model):
    file: str
    text: str


def write(editing: Editing, asked: Write) -> Text:
    editing.files.write_text(_of_the_rulebook(asked.file, editing), asked.text)
    return tr("Write in the rulebook")


def _of_the_rulebook(name: str, editing: Editing) -> str:
    files = edited_game(editing).manifest.rulebook or ()
    if name not in (file.removeprefix("./") for file in files):
        raise InputError(Problem("bad-file-name", tr("This is no longer the game's rulebook.")))
    return name


class AddPicture(Model):
    file: str
    token: str
    line: int = Field(ge=0)
    """The picture goes below this line."""


def add_picture(editing: Editing, asked: AddPicture) -> Text:
    upload = editing.upload(asked.token)
    if upload.kind != "picture":
        raise InputError(Problem("bad-file-name", tr("{name} is no picture.", name=upload.name)))
    name = editing.files.add(f"art/{upload.name}", upload.data)
    lines = editing.files.text(_of_the_rulebook(asked.file, editing)).split("\n")
    lines.insert(asked.line, f"\n![](<{name}>)\n")
    editing.files.write_text(asked.file, "\n".join(lines))
    return tr("Add a picture to the rulebook")


EDITS = {
    "rulebook.start": Edit(Start, start),
    "rulebook.write": Edit(Write, write),
    "rulebook.picture": Edit(AddPicture, add_picture),
}
