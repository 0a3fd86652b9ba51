"""Draw a card as it will be with the cells that have just been changed. Nothing is saved."""

from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import Field

from components import limits
from components.language import Text, same
from components.model.validation import Model
from output.raster.rasteriser import FaceImage, pngs
from pnp.web.editor.desk import checked, live_game, workspace

_PIXELS_HIGH = 700

routes = Blueprint("unsaved", __name__)


class Typed(Model):
    card: str
    cells: dict[str, Annotated[str, Field(max_length=limits.TEXT_CHARACTERS)]]
    """The new text of each field."""


@routes.post("/games/<key>/table/unsaved.png")
def picture(key: str) -> Response:
    """Answer 204 if there is nothing sound to show, as when the text is too long for the card."""
    typed = checked(Typed, request.get_json())
    with workspace().priority.urgent():
        with workspace().lock:
            live = live_game()
            cards = live.drawer.game.cards() if live.drawer else ()
            card = next((card for card in cards if card.id == typed.card), None)
            if not card:
                return Response(status=204)
            fields = dict(card.fields)
            for name in fields.keys() & typed.cells.keys():
                text = typed.cells[name]
                fields[name] = same(text) if isinstance(fields[name], Text) else text
            piece, is_sound = live.sketcher.draw(card._replace(fields=fields))
        if not (piece and is_sound):
            return Response(status=204)
        dpi = _PIXELS_HIGH / max(piece.front.size) * 25.4
        (data,) = pngs([FaceImage(piece.front, dpi, cut_out=True)])
    return Response(data, mimetype="image/png")
