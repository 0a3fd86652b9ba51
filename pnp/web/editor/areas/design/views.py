"""Describe one side of a card to the design page, whose types.ts has the same shapes."""

from collections import defaultdict
from functools import partial

from flask import Blueprint, Response, abort, jsonify, request

from components.editing.design.columns import Column, by_amount_of_text, unnamed_columns
from components.editing.design.layer_names import is_space, name_of
from components.editing.design.outline import LISTS, Entry
from components.editing.design.own_copy import file_of, is_own
from components.loading.templates import TemplateFile
from components.problems import NOWHERE
from components.shapes.paths import path_data
from layout.cards.shared_templates import files_of
from layout.designing.inks import inks_of
from layout.designing.survey import Frame, Survey
from layout.designing.wholes import mover_of, twins_of
from layout.marks import cut_shape
from layout.text.style import style_keys
from output.raster import rasteriser
from pnp.web.editor.areas.design.surveys import surveys
from pnp.web.editor.desk import workspace
from pnp.web.editor.live.pictures import quickly_encoded
from pnp.web.editor.state import Json, problem_json
from pnp.web.site import language

_MOST_VALUES = 30
_MOST_PIXELS = 3200

routes = Blueprint("design", __name__)


@routes.get("/games/<key>/design")
def side(key: str) -> Response:
    card, is_back = request.args.get("card", ""), request.args.get("side") == "back"
    with workspace().priority.urgent(), workspace().lock:
        name, survey = surveys().of(card, is_back)
        described = _Description(survey, surveys().columns(survey)).of_side(name)
        return jsonify(described | {"version": surveys().version})


@routes.get("/games/<key>/design/<drawing>/picture")
def picture(key: str, drawing: str) -> Response:
    """With `only` or `without`, give what is being dragged or what stays behind."""
    survey = surveys().by_name.get(drawing) or abort(404)
    only, without = (request.args.get(name, "").split() for name in ("only", "without"))
    face = survey.without(without) if without else survey.face
    face = survey.only(only) if only else face
    pixels = max(200, min(request.args.get("pixels", 1000, int), _MOST_PIXELS))
    dpi = pixels / max(face.size) * 25.4
    wanted = rasteriser.FaceImage(face, dpi, cut_out=not only, clear=bool(only))
    with workspace().priority.urgent():
        (image,) = rasteriser.images([wanted])
        data, kind = quickly_encoded(image, dpi)
    keep = {"Cache-Control": "private, max-age=600, immutable"}
    return Response(data, mimetype=kind, headers=keep)


def origin_of(survey: Survey) -> str:
    if is_own(survey.side.source):
        return "own"
    is_one_picture = survey.side.source.is_themes and file_of(survey.side.source).endswith(
        "/face.yaml"
    )
    return "picture" if is_one_picture else "theme"


class _Description:
    def __init__(self, survey: Survey, columns: list[Column]) -> None:
        self._survey, self._columns = survey, columns
        self._tools = survey.surveyor.tools
        self._headings = {column.field: column.heading for column in columns}
        self._inks = inks_of(survey)
        shown = filter(survey.shows, survey.outline.by_id.values())
        self._twins = {twin.id for entry in shown for twin in twins_of(survey, entry)}
        source = survey.side.source
        self._styles = (
            self._tools.assets.templates.styles_for(source, NOWHERE) | source.template.styles
        )

    def of_side(self, name: str) -> Json:
        survey, lang = self._survey, self._tools.lang
        face, card, safe = survey.face, survey.side.scaling.card, survey.deck.entry.safe
        has_back = (
            survey.deck.entry.back or survey.deck.has_second_face or self._tools.game.has_backs
        )
        ranked = partial(by_amount_of_text, survey.deck, self._columns, lang)
        fullest = survey.deck.once((by_amount_of_text, lang), ranked) or [survey.card]
        return {
            "card": survey.card.id,
            "side": "back" if survey.is_back else "front",
            "drawing": name,
            "size": face.size,
            "safe": safe,
            "cutLine": path_data(cut_shape(face.die, card, face.radius).contours),
            "safeLine": path_data(face.die.around(card, -safe)),
            "origin": origin_of(survey),
            "printed": bool(has_back or not survey.is_back),
            "file": _file(survey.side.source),
            "sharedWith": self._sharers(),
            "elements": self._elements(survey.outline.top),
            "count": len(survey.outline.top),
            "columns": [self._column(column) for column in self._columns],
            "unnamedColumns": [self._column(column) for column in unnamed_columns(survey.deck)],
            "styles": list(self._styles),
            "fullest": fullest[0].id,
            "problems": self._problems(""),
        }

    def _sharers(self) -> dict[str, list[str]]:
        """For each of this side's own files, name the other decks that have it."""
        survey, assets = self._survey, self._tools.assets
        sources = [survey.side.source, *(entry.source for entry in survey.outline.by_id.values())]
        own = {each.document.name: each for each in sources}
        sharers: dict[str, list[str]] = defaultdict(list)
        for deck in assets.game.decks:
            for name in own.keys() & files_of(assets, deck) if deck is not survey.deck else ():
                sharers[_file(own[name])].append(deck.name.of(language()))
        return {file: decks for file, decks in sharers.items() if file}

    def _column(self, column: Column) -> Json:
        return {
            "field": column.field,
            "heading": column.heading,
            "kind": column.kind,
            "sample": self._survey.card.text(column.field).of(self._tools.lang)[:200],
            "values": column.cells if len(column.cells) <= _MOST_VALUES else [],
        }

    def _elements(self, entries: list[Entry]) -> list[Json]:
        described = []
        for entry in filter(self._is_listed, entries):
            children = self._elements(entry.children)
            is_emptied = entry.children and not children
            if not is_emptied or self._survey.shows(entry) or entry.id in self._survey.problems:
                described.append(self._element(entry) | {"children": children})
        return described

    def _is_listed(self, entry: Entry) -> bool:
        if is_space(entry) and not self._survey.shows(entry):
            return False
        return self._survey.may_show(entry) and entry.id not in self._twins

    def _element(self, entry: Entry) -> Json:
        survey = self._survey
        styles = self._styles | entry.source.template.styles
        inks = [
            _frame(Frame(ink.box)) | {"order": ink.order, "hollow": ink.is_hollow}
            for ink in self._inks.get(entry.id, ())
        ]
        return {
            "id": entry.id,
            "file": _file(entry.source),
            "path": entry.path,
            "kind": entry.kind,
            "name": name_of(entry, self._headings, self._tools.lang).of(language()),
            "keys": {key: value for key, value in entry.written.items() if key not in LISTS},
            "inherited": style_keys(styles.get(entry.written.get("style") or "")),
            "placing": entry.placing,
            "shown": survey.shows(entry),
            "frames": [_frame(frame) for frame in survey.frames(entry)],
            "mover": mover_of(survey, entry).id,
            "inked": inks,
            "problems": self._problems(entry.id),
        }

    def _problems(self, cause: str) -> list[Json]:
        found, card = self._survey.problems.get(cause, ()), [self._survey.card.id]
        return [problem_json(problem, workspace().folder, language(), card) for problem in found]


def _file(source: TemplateFile) -> str:
    return file_of(source) if is_own(source) else ""


def _frame(frame: Frame) -> Json:
    lengths = {name: round(length, 3) for name, length in frame.box._asdict().items()}
    return lengths | {"angle": frame.angle}
