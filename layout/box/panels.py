"""Draw the outside of a box, from the designer's templates or with the game's title."""

from components.default_templates.box_panels import PANEL
from components.language import Text, plural
from components.model.game import Card, Deck
from components.model.manifest import BoxEntry, DeckEntry
from components.model.sizes import Size
from components.shapes.dies import RECT, Die
from components.shapes.paths import normalised, polygon
from layout.box.contents import Contents
from layout.box.net import nets
from layout.cards.faces import FaceDrawer
from layout.marks import Face


def panel_faces(drawer: FaceDrawer, entry: BoxEntry, contents: Contents) -> dict[str, Face]:
    """Return the face of each panel by its name. Problems go into `drawer.problems`."""
    game, (width, height, depth) = drawer.game, contents.inside
    counts = game.manifest.players
    fields = {
        "color": entry.color,
        "cards": str(contents.cards),
        "contents": Text(plural(contents.cards, "card"), f"カード{contents.cards}枚").of(
            drawer.lang
        ),
        "players": "–".join(map(str, sorted({min(counts), max(counts)}))) if counts else "",
    }
    panels = {
        "front": (entry.front, Size(width, height)),
        "back": (entry.back or entry.front, Size(width, height)),
        "side": (entry.side, Size(height, depth)),
        "top": (entry.top, Size(width, depth)),
    }
    front = next(p for p in nets(contents.inside, 1)[0].panels if p.name == "front")
    notched = Die("drawn", normalised((polygon(front.corners),)))
    decks = tuple(
        Deck(
            DeckEntry.model_construct(
                id=name, kind="token", template=template or PANEL, safe=min(3, min(size) / 5)
            ),
            size,
            (
                Card(
                    f"box-{name}",
                    name,
                    1,
                    False,
                    fields,
                    {},
                    game.place._replace(card=f"box-{name}"),
                ),
            ),
            game.place,
            die=notched if name == "front" else RECT,
        )
        for name, (template, size) in panels.items()
    )
    return {piece.deck.id: piece.front for piece in drawer.pieces_of(decks)}
