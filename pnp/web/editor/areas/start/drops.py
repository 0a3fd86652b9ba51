"""Make a game of the files that were dropped on the start page, or of a link that was pasted there."""

from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import Field

from components.editing.dropped import Drop
from components.files.links.addresses import is_address
from components.loading.links import fetched
from components.messages import tr
from components.model.source import Source
from components.model.validation import Model
from components.problems import InputError, Problem
from output.new_game.starting_files import Dropped
from pnp.web.editor.areas.start.new_games import made
from pnp.web.editor.areas.start.questions import Answer, answering, next_question
from pnp.web.editor.desk import card_language, checked
from pnp.web.site import t

_NO_TABLE = Problem(
    "no-table",
    tr("There is no spreadsheet among these files."),
    tr("Drop an Excel, OpenDocument or CSV file, together with its pictures."),
)
_NO_LINK = Problem(
    "bad-address",
    tr("This is not a valid http or https address."),
    tr("Copy it again from the browser."),
)

routes = Blueprint("drops", __name__, url_prefix="/start/drops")


class Beginning(Model):
    link: str | None = Field(None, max_length=4000)


class Progress(Model):
    tables: list[str] = Field([], max_length=200)
    answers: list[Answer] = Field([], max_length=100)


@routes.post("")
def begin() -> Response:
    link = checked(Beginning, request.get_json()).link
    if link is not None and not is_address(link):
        raise InputError(_NO_LINK)
    source = fetched(Source(link.strip().replace(" ", "%20")))[0] if link else None
    drop = Drop.begin()
    if source:
        drop.add_download(source)
    return jsonify(token=drop.token)


@routes.post("/<token>/files")
def add_files(token: str) -> Response:
    drop = Drop(token)
    for path, sent in zip(
        request.form.getlist("path"), request.files.getlist("file"), strict=False
    ):
        drop.add(path, sent.stream)
    return Response(status=204)


@routes.post("/<token>/game")
def go_on(token: str) -> Response:
    """Answer with the tables to choose from, the next question, or the game that was made."""
    drop, said = Drop(token), checked(Progress, request.get_json())
    if folder := drop.game_folder():
        game = made(t(tr("My game")) if folder == drop.folder else folder.name, Source(folder))
    else:
        tables = drop.tables()
        if not tables:
            raise InputError(_NO_TABLE)
        if len(tables) > 1 and not said.tables:
            return jsonify(tables=tables)
        chosen = [table for table in tables if table in (said.tables or tables)] or abort(404)
        sources = list(map(drop.source, chosen))
        for source in sources:
            if question := next_question(source, said.answers, card_language()):
                return jsonify(question=question)
        first, *others = (answering(source, said.answers) for source in sources)
        game = made(_name_for(chosen), first, Dropped(drop.art(), others))
    drop.discard()
    return jsonify(game)


@routes.post("/<token>/discard")
def discard(token: str) -> Response:
    Drop(token).discard()
    return Response(status=204)


def _name_for(tables: list[str]) -> str:
    """`Dragons/data/cards.csv` is the game Dragons."""
    first = Path(tables[0])
    if len(first.parts) > 1:
        return first.parts[0]
    return first.stem if len(tables) == 1 else t(tr("My game"))
