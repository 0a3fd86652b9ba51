"""Show a game's scoring, try a change to it, and save one. Its models load only when asked for."""

from dataclasses import replace
from functools import partial
from typing import Any

from flask import Blueprint, Response, jsonify, request

from components.editing.game_files import GameFiles, on_disk
from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import tr
from components.model.validation import Model
from components.problems import InputError
from pnp.web.editor.areas.rules.built_in import built_in_numbers, rulings_json
from pnp.web.editor.areas.rules.opened import edited_game, open_game, require_folder
from pnp.web.editor.desk import checked, workspace
from pnp.web.editor.edits import Edit, Editing
from rules.game import Game

routes = Blueprint("scoring", __name__)


@routes.get("/games/<key>/scoring")
def scoring(key: str) -> Response:
    game = open_game()
    shared = {"rulings": rulings_json(game), "isOfVariant": _variant_changes_it(game)}
    if game.manifest.referee:
        return jsonify(shared | {"builtIn": built_in_numbers(game), "declared": None})
    from pnp.web.editor.areas.rules.scoring_json import declared_json  # noqa: PLC0415

    return jsonify(shared | {"builtIn": None, "declared": declared_json(game)})


def _variant_changes_it(game: Game) -> bool:
    variant = game.manifest.variants.get(game.variant or "")
    return bool(variant and (variant.scoring or variant.referee or variant.rulings))


@routes.post("/games/<key>/scoring/trial")
def trial(key: str) -> Response:
    """Say what is wrong with a change, and save nothing."""
    from pnp.web.editor.areas.rules.scoring_json import fault_json  # noqa: PLC0415
    from rules.forms.changes import Change, apply_change  # noqa: PLC0415

    require_folder()
    folder = workspace().folder
    with GameFiles(folder, partial(on_disk, folder)).yaml(MANIFEST) as manifest:
        faults = apply_change(manifest, checked(Change, request.get_json()), open_game())
    return jsonify(faults=[fault_json(*fault) for fault in faults])


class ChangeScoring(Model):
    change: dict[str, Any]


def change_scoring(editing: Editing, asked: ChangeScoring) -> Text:
    from rules.forms.changes import Change, apply_change  # noqa: PLC0415

    change = checked(Change, asked.change)
    with editing.files.yaml(MANIFEST) as manifest:
        faults = apply_change(manifest, change, edited_game(editing))
    if not faults:
        labels = {
            "add": tr("Add to the scoring"),
            "remove": tr("Delete from the scoring"),
            "move": tr("Reorder the scoring"),
        }
        return labels.get(change.action, tr("Change the scoring"))

    problem = faults[0][1]
    if change.action == "remove":
        message = tr("Another rule needs this, so it stays. Change or delete that rule first.")
        raise InputError(replace(problem, message=message, fix=tr("({why})", why=problem.message)))
    if change.action == "move":
        message = tr("A rule must stay above the rules that use it.")
        raise InputError(replace(problem, message=message, fix=tr("({why})", why=problem.message)))
    raise InputError(problem)


EDITS = {"scoring.change": Edit(ChangeScoring, change_scoring)}
