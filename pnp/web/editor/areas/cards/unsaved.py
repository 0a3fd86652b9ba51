"""Draw a card as it will be with the text that is being typed. Nothing is saved."""

from flask import Blueprint, Response, request

from components import limits
from components.language import Text, same
from components.model.validation import Model
from output.raster.rasteriser import FaceImage, pngs
from pnp.web.editor.desk import checked, live_game, workspace

_PIXELS_HIGH = 700

routes = Blueprint("unsaved", __name__)


class Typed(Model):
    card: str
    fields: list[str]
    text: str


@routes.post("/games/<key>/table/unsaved.png")
def picture(key: str) -> Response:
    """Answer 204 if there is nothing sound to show, as when the text is too long for the card."""
    typed = checked(Typed, request.get_json())
    with workspace().priority.urgent():
        with workspace().lock:
            drawer = live_game().drawer
            cards = drawer.game.cards() if drawer else ()
            card = next((card for card in cards if card.id == typed.card), None)
            if not (drawer and card) or len(typed.text) > limits.TEXT_CHARACTERS:
                return Response(status=204)
            fields = dict(card.fields)
            for name in fields.keys() & typed.fields:
                fields[name] = same(typed.text) if isinstance(fields[name], Text) else typed.text
            known = len(drawer.problems)
            piece, is_sound = drawer.alone(card._replace(fields=fields))
            del drawer.problems[known:]
        if not (piece and is_sound):
            return Response(status=204)
        dpi = _PIXELS_HIGH / max(piece.front.size) * 25.4
        (data,) = pngs([FaceImage(piece.front, dpi, cut_out=True)])
    return Response(data, mimetype="image/png")
