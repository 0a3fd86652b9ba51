"""Draw the outside of a box, from the designer's templates or with the game's title."""

from collections.abc import Sequence

from components.language import Text
from components.messages import tr_n
from components.model.game import Card, Deck
from components.model.manifest import BoxEntry, DeckEntry
from components.model.sizes import Size
from components.shapes.dies import RECT, Die
from components.shapes.paths import normalised, polygon
from layout.box.address import with_address
from layout.box.contents import Contents
from layout.box.net import nets
from layout.cards.deck_sides import PANEL
from layout.cards.faces import FaceDrawer
from layout.marks import Face


def panel_faces(drawer: FaceDrawer, entry: BoxEntry, contents: Contents) -> dict[str, Face]:
    """Return the face of each panel by its name. Problems go into `drawer.problems`."""
    width, height, depth = contents.inside
    cards = tr_n("{cards} card", "{cards} cards", contents.cards, cards=contents.cards)
    fields: dict[str, str | Text] = {
        "color": entry.color,
        "cards": str(contents.cards),
        "contents": cards.of(drawer.lang),
        "players": _player_range(drawer.game.manifest.players),
    }
    panels = {
        "front": (entry.front, Size(width, height)),
        "back": (entry.back or entry.front, Size(width, height)),
        "side": (entry.side, Size(height, depth)),
        "top": (entry.top, Size(width, depth)),
    }
    front = next(p for p in nets(contents.inside, 1)[0].panels if p.name == "front")
    notched = Die("drawn", normalised((polygon(front.corners),)))

    # Each panel is drawn as a deck of one token, so that it takes any template that a card does.
    place = drawer.game.place
    decks = []
    for name, (template, size) in panels.items():
        safe = min(3, min(size) / 5)
        deck = DeckEntry.model_construct(
            id=name, kind="token", template=template or PANEL, safe=safe
        )
        card = Card(f"box-{name}", name, 1, False, fields, {}, place._replace(card=f"box-{name}"))
        decks.append(Deck(deck, size, (card,), place, die=notched if name == "front" else RECT))
    faces = {piece.deck.id: piece.front for piece in drawer.pieces_of(tuple(decks))}
    if "back" in faces:
        faces["back"] = with_address(faces["back"], bool(entry.back), drawer)
    return faces


def _player_range(counts: Sequence[int]) -> str:
    if not counts:
        return ""
    fewest, most = min(counts), max(counts)
    return str(fewest) if fewest == most else f"{fewest}–{most}"
