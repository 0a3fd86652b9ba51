"""Draw a few cards of a game that isn't open, or as a choice would make them."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path

from components.language import Lang
from components.model.game import Card
from components.problems import PnpError
from layout.cards.faces import FaceDrawer
from output.raster.rasteriser import FaceImage, pngs
from rules.game import Game

_PIXELS = 440
"""Along the longer side."""


def drawn(
    game: Game, cards: Sequence[Card], lang: Lang, templates: Mapping[str, Path] | None = None
) -> dict[str, bytes]:
    """Return a PNG for the id of each card that can be drawn. `templates` replace the game's."""
    try:
        drawer = FaceDrawer(game, lang)
        drawer.assets.templates.try_out(templates or {})
        faces = {p.card.id: p.front for p in drawer.pieces(only={card.id for card in cards})}
        sized = (FaceImage(f, _PIXELS / max(f.size) * 25.4, cut_out=True) for f in faces.values())
        return dict(zip(faces, pngs(sized), strict=True))
    except PnpError:  # the game's own problems say why
        return {}


def cover(game: Game, lang: Lang) -> bytes | None:
    """Return a picture of one of the game's first cards."""
    return next(iter(drawn(game, printed(game)[:1], lang).values()), None)


def printed(game: Game) -> list[Card]:
    return [card for card in game.cards() if card.count]


def samples_json(
    game: Game, cards: Sequence[Card], lang: Lang, templates: Mapping[str, Path] | None = None
) -> list[dict[str, object]]:
    pictures = drawn(game, cards, lang, templates)
    return [
        {
            "title": card.text("title").of(lang),
            "count": card.count,
            "picture": "data:image/png;base64," + base64.b64encode(pictures[card.id]).decode(),
        }
        for card in cards
        if card.id in pictures
    ]
