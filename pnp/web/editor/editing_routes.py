"""Make, undo and redo edits. Each answers with the game's new state."""

from collections.abc import Callable
from typing import Annotated, Any

from flask import Blueprint, Response, abort, jsonify, make_response, request
from pydantic import Field

from components.editing.history import Way
from components.messages import tr
from components.model.validation import Model
from pnp.web.editor.areas import cards, design, files, learning, panel, printing, rules, start
from pnp.web.editor.conflicts import ConflictError, Keep
from pnp.web.editor.desk import checked, live_game, workspace
from pnp.web.editor.state import game_state
from pnp.web.editor.workspace import Asked, Done
from pnp.web.site import language, refuse, t

AREAS = (files, start, cards, design, panel, rules, printing, learning)
_EDITS = {name: edit for area in AREAS for name, edit in area.EDITS.items()}
_BUNDLED = tr("This game comes with pnp, so it can't be changed. Make a copy of it first.")

routes = Blueprint("editing", __name__)


class StepRequest(Model):
    key: str = Field(min_length=8, max_length=64)
    """The page's name for the request, so that one which is sent twice is done once."""
    base: dict[str, Annotated[str, Field(pattern="^([0-9a-f]{64})?$")]] = Field({})
    keep: Keep | None = None


class EditRequest(StepRequest):
    edit: str
    arguments: dict[str, Any]


@routes.post("/games/<key>/edits")
def make_edit(key: str) -> Response:
    sent = checked(EditRequest, request.get_json())
    edit = _EDITS.get(sent.edit) or abort(400)
    asked = Asked(sent.key, edit, checked(edit.arguments, sent.arguments), sent.base, sent.keep)
    return _answer(lambda: workspace().apply(asked, live_game(), language()))


@routes.post("/games/<key>/<any(undo, redo):way>")
def step_through(key: str, way: Way) -> Response:
    sent = checked(StepRequest, request.get_json())
    return _answer(lambda: workspace().step(sent.key, way, sent.keep))


@routes.post("/games/<key>/uploads")
def take_upload(key: str) -> Response:
    _require_writable()
    sent = request.files.get("file") or abort(400)
    token, upload = workspace().uploads.add(sent.filename or "", sent.stream)
    return jsonify(token=token, name=upload.name, kind=upload.kind)


def _require_writable() -> None:
    if workspace().read_only:
        refuse(400, _BUNDLED)


def _answer(change: Callable[[], Done]) -> Response:
    _require_writable()
    with workspace().priority.urgent(), workspace().lock:
        try:
            done = change()
        except ConflictError as conflict:
            return make_response(jsonify(conflict=conflict.to_json()), 409)
        return jsonify(
            wrote=done.changes,
            notices=[t(notice) for notice in done.notices],
            state=game_state(workspace(), live_game(), language()),
        )
