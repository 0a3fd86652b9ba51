"""Show and change a game's file as text, which is the way out when it is too broken for any other page."""

from flask import Blueprint, Response, abort, jsonify

from components.editing.text_format import split_format
from components.language import Text
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError, Problem, excerpt
from pnp.web.editor.desk import live_game, workspace
from pnp.web.editor.edits import Edit, Editing

routes = Blueprint("files", __name__)


@routes.get("/games/<key>/files/<path:name>")
def text(key: str, name: str) -> Response:
    """Serve only what the game uses, since a table may lie among private files."""
    with workspace().lock:
        version = workspace().versions(live_game()).get(name) or abort(404)
        data = workspace().journal.versions.read(version) or b""
    return jsonify(text=split_format(data, name)[0], version=version)


class WriteText(Model):
    name: str
    text: str


def write_text(editing: Editing, asked: WriteText) -> Text:
    is_the_games = asked.name in workspace().versions(live_game())
    if editing.files.read(asked.name) is not None and not is_the_games:
        message = tr("{name} is not one of this game's files.", name=excerpt(asked.name))
        raise InputError(Problem("bad-file-name", message))
    editing.files.write_text(asked.name, asked.text)
    return tr("Edit {name}", name=asked.name)


EDITS = {"files.write": Edit(WriteText, write_text)}
