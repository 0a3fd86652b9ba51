"""What the panel asks while it is open. None of it changes the game."""

from typing import Any
from weakref import WeakKeyDictionary

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import Field

from components.editing.design.layer_names import slot_name
from components.language import Text
from components.loading.assets import Assets
from components.loading.templates import STYLES, templates_in
from components.messages import tr
from components.model.design.elements.placing import Conditional
from components.slots.names import ITEM_FIELDS, PREFIX, SLOTS
from layout.designing.panel.colors import color_choices
from layout.designing.panel.conditions import tally
from layout.designing.panel.fonts import font_choices, specimen
from layout.designing.panel.sample import Sample
from layout.designing.panel.trial import refusals
from output.raster.rasteriser import FaceImage, pngs
from pnp.web.editor.advice import worded
from pnp.web.editor.areas.design.designing import OnSide
from pnp.web.editor.areas.design.edits import SetKeys
from pnp.web.editor.areas.design.surveys import surveys
from pnp.web.editor.areas.panel.described import every_key
from pnp.web.editor.desk import checked, live_game, workspace
from pnp.web.editor.workspace import Workspace
from pnp.web.site import language, t

_SPECIMEN_DPI = 200
_FACTS = {"id": tr("Card's id"), "deck.name": tr("Deck's name"), "game.title": tr("Game's title")}
_LAYOUT_SLOTS = {
    "slot.wide": tr("Wide card"),
    "slot.brief": tr("Short text"),
    "slot.dense": tr("Long text"),
    "slot.crowded": tr("Crowded card"),
    "slot.stat_count": tr("Number of stats"),
    "slot.subject": tr("Card's subject"),
    "slot.kind": tr("Card's kind"),
    "slot.seed": tr("Card's name and deck"),
    "item.role": tr("Kind of number"),
    "item.badge": tr("Kind of badge"),
}

routes = Blueprint("panel", __name__)
_samples: WeakKeyDictionary[Workspace, Sample] = WeakKeyDictionary()


class Counting(OnSide):
    condition: dict[str, Any]
    fields: list[str] = Field([], max_length=100)


def _sample(asked: OnSide) -> Sample:
    """Hold the workspace's lock."""
    _, survey = surveys().of(asked.card, asked.side == "back")
    last = _samples.get(workspace())
    if not last or last.survey is not survey:
        last = _samples[workspace()] = Sample(survey)
    return last


def _assets() -> Assets:
    with workspace().lock:
        return Assets((live_game().drawer or abort(404)).game)


@routes.get("/games/<key>/panel/keys")
def keys(key: str) -> Response:
    return jsonify(every_key(language()))


@routes.get("/games/<key>/panel/choices")
def choices(key: str) -> Response:
    workspace().priority.give_way()
    asked = checked(OnSide, {name: request.args.get(name) for name in ("card", "side")})
    with workspace().lock:
        sample = _sample(asked)
        colors = color_choices(sample, surveys().columns(sample.survey))
        languages = sample.survey.surveyor.tools.assets.languages
    by_card = [{"value": value, "label": t(name)} for value, name in colors.by_card.items()]
    return jsonify(
        colors=colors._asdict() | {"by_card": by_card},
        facts=list(_FACTS),
        names={field: t(name) for field, name in _field_names().items()},
        languages=list(dict.fromkeys([*languages.required, *languages.written])),
        templates=[name for name in templates_in(workspace().folder) if name != STYLES],
    )


def _field_names() -> dict[str, Text]:
    """Name what a template may print that is no column."""
    slots = [*(PREFIX + slot for slot in SLOTS), *ITEM_FIELDS]
    return {slot: name for slot in slots if (name := slot_name(slot))} | _LAYOUT_SLOTS | _FACTS


@routes.post("/games/<key>/panel/check")
def check(key: str) -> Response:
    """Say why `design.set` should not be given these keys, if there is a reason."""
    asked = checked(SetKeys, request.get_json())
    found = []
    with workspace().priority.urgent(), workspace().lock:
        sample = _sample(asked)
        for change in asked.changes:
            if entry := sample.survey.outline.by_id.get(change.id):
                found += refusals(sample, entry, change.keys)
    if not found:
        return jsonify(wrong=None)
    message, fix, _ = worded(found[0], language())
    return jsonify(wrong=f"{message} {fix}".strip())


@routes.post("/games/<key>/panel/tally")
def count(key: str) -> Response:
    workspace().priority.give_way()
    asked = checked(Counting, request.get_json())
    condition = checked(Conditional, asked.condition)
    with workspace().lock:
        return jsonify(tally(_sample(asked), condition, asked.fields)._asdict())


@routes.get("/games/<key>/panel/fonts")
def fonts(key: str) -> Response:
    workspace().priority.give_way()
    return jsonify(fonts=[choice._asdict() for choice in font_choices(_assets())])


@routes.get("/games/<key>/panel/font.png")
def font_picture(key: str) -> Response:
    face = specimen(_assets(), request.args.get("name", ""))
    (drawn,) = pngs([FaceImage(face, _SPECIMEN_DPI, clear=True)])
    return Response(drawn, mimetype="image/png", headers={"Cache-Control": "private, max-age=600"})
