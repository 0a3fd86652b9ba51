"""Keep the readings of a calibration page as a printer's profile, which all games share."""

from typing import Literal

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from components.messages import tr
from components.model.validation import Model
from layout.printers.calibration import scales
from layout.printers.profiles import (
    Offset,
    is_printer_name,
    printers_folder,
    save_readings,
    twin_of,
)
from pnp.web.editor.desk import checked
from pnp.web.site import refuse

routes = Blueprint("printers", __name__)


class Readings(Model):
    name: str
    right: Offset
    down: Offset
    line_a: float = Field(ge=135, le=165)
    line_b: float = Field(ge=180, le=220)
    flip: Literal["long", "short"]
    stack: Literal["same", "reversed"] = "same"


@routes.post("/games/<key>/printing/printers")
def save(key: str) -> Response:
    sent = checked(Readings, request.get_json())
    name, folder = sent.name.strip(), printers_folder()
    if not is_printer_name(name):
        refuse(400, tr("Name the printer with letters, digits, spaces, - and _."))
    if twin := twin_of(folder, name):
        refuse(400, tr("There is a printer called {name}. Use that name, or another.", name=twin))
    readings = sent.model_dump(include={"right", "down", "flip", "stack"})
    save_readings(folder, name, readings | scales(sent.line_a, sent.line_b))
    return jsonify(name=name)
