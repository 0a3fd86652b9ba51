"""The numbers of a bundled game's built-in scoring, and the rulings of any game."""

from dataclasses import replace

from flask import abort

from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import tr
from components.model.validation import Model, validate_part
from components.problems import Place, Problem, stop_on_error
from pnp.web.editor.areas.rules.opened import edited_game
from pnp.web.editor.edits import Edit, Editing
from pnp.web.site import t
from rules.game import Game
from rules.model.blanks import Blank
from rules.rulesets import box_problems, bundled_ruleset
from rules.rulings import choose


def built_in_numbers(game: Game) -> list[dict[str, object]]:
    """Return the settings that have a `Blank`, which says what each is called."""
    numbers: list[dict[str, object]] = []
    for key, value in game.settings or ():
        assert game.settings
        marks = type(game.settings).model_fields[key].metadata
        if blank := next((mark for mark in marks if isinstance(mark, Blank)), None):
            typed = list(map(str, value)) if isinstance(value, list) else str(value)
            numbers.append({"key": key, "label": t(blank.label), "value": typed})
    return numbers


def rulings_json(game: Game) -> list[dict[str, object]]:
    rulings: list[dict[str, object]] = []
    for point in game.open_points:
        readings = [{"id": key, "name": t(meaning)} for key, meaning in point.readings.items()]
        chosen = game.rulings[point.id]
        rulings.append(
            {"id": point.id, "question": t(point.question), "readings": readings, "chosen": chosen}
        )
    return rulings


class SetNumber(Model):
    key: str
    value: str | list[str]


def set_number(editing: Editing, asked: SetNumber) -> Text:
    game = edited_game(editing)
    ruleset = bundled_ruleset(game.rules) or abort(404)
    with editing.files.yaml(MANIFEST) as manifest:
        manifest.set(("referee", asked.key), asked.value)
        numbers = {
            key: value for key, value in manifest.get(("referee",)).items() if key != "rules"
        }
    settings = validate_part(ruleset.settings_model, numbers, lambda _: Place())
    stop_on_error(box_problems(replace(game, settings=settings)))
    return tr("Change the scoring")


class SetRuling(Model):
    ruling: str
    reading: str


def set_ruling(editing: Editing, asked: SetRuling) -> Text:
    points, problems = edited_game(editing).known_points, list[Problem]()
    chosen = choose(points, {asked.ruling: asked.reading}, _nowhere, problems)
    stop_on_error(problems)
    with editing.files.yaml(MANIFEST) as manifest:
        # The manifest may spell the ruling's id in its own way.
        written = (manifest.get(("rulings",)) or {}).items()
        same_ruling = (
            k for k, v in written if asked.ruling in choose(points, {k: v}, _nowhere, [])
        )
        manifest.set(("rulings", next(same_ruling, asked.ruling)), chosen[asked.ruling])
    return tr("Change a ruling")


def _nowhere(key: str) -> Place:
    return Place()


EDITS = {
    "scoring.number": Edit(SetNumber, set_number),
    "scoring.ruling": Edit(SetRuling, set_ruling),
}
