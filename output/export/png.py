"""Export one PNG for each face, with an index that pairs fronts and backs."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.language import Lang
from components.model.game import Deck
from components.model.sizes import CARD_SIZES, Size
from layout.cards.faces import Piece
from layout.marks import Face
from output.export.bundles import Bundle, File, FileNames, by_deck, card_name
from output.raster import rasteriser
from output.raster.rasteriser import FaceImage

INDEX = "index.json"
_POKER = CARD_SIZES["poker"]
_NEAR = 2
"""The most millimetres by which a card may differ from a shop's size and be laid out at it."""


class Preset(NamedTuple):
    """The size and bleed that a print shop wants for an upright card."""

    size: Size
    bleed: float

    def size_for(self, deck: Deck) -> Size | None:
        """Return the shop's size in the deck's orientation, or None if it is another product."""
        size = self.size.turned() if deck.size.width > deck.size.height else self.size
        near = all(
            abs(ours - theirs) <= _NEAR for ours, theirs in zip(deck.size, size, strict=True)
        )
        return size if near and (deck.entry.kind, deck.die.kind) == ("card", "rect") else None


PRESETS = {
    "game-crafter": Preset(_POKER, 0.125 * 25.4),
    "makeplayingcards": Preset(_POKER, 0.12 * 25.4),
    "makeplayingcards-63x88": Preset(Size(62.992, 87.884), 0.12 * 25.4),  # 2.48 × 3.46 in
}


class Settings(NamedTuple):
    lang: Lang
    dpi: float
    bleed: float = 0
    upright: bool = False
    """Whether to turn landscape cards upright, as print shops take them."""


def bundle(pieces: Sequence[Piece], settings: Settings) -> Bundle:
    face_images: dict[str, FaceImage] = {}
    back_files: dict[FaceImage, str] = {}
    index: list[dict[str, object]] = []
    folders, back_names = FileNames(), FileNames()
    for deck, members in by_deck(pieces):
        folder = folders.new(deck.id)
        names = FileNames()
        shared = len({piece.back for piece in members} - {None}) == 1
        for piece in members:
            front = f"fronts/{folder}/{names.new(piece.card.id)}.png"
            back = None
            face_images[front] = _face_image(piece.front, deck, settings, 90)
            if piece.back:
                # Turned the other way, so that both sides have their tops on the same edge.
                face_image = _face_image(piece.back, deck, settings, 270)
                if face_image not in back_files:
                    name = back_names.new(deck.id if shared else piece.card.id)
                    back_files[face_image] = f"backs/{name}.png"
                back = back_files[face_image]
                face_images[back] = face_image
            card, title = piece.card, card_name(piece, settings.lang)
            row = {"id": card.id, "deck": deck.id, "name": title, "count": card.count}
            index.append(row | {"front": front, "back": back})
    return Bundle(len(face_images) + 1, _files(face_images, index))


def _face_image(face: Face, deck: Deck, settings: Settings, turn: int) -> FaceImage:
    landscape = (
        settings.upright and deck.entry.kind == "card" and face.size.width > face.size.height
    )
    cut_out = not settings.bleed
    return FaceImage(face, settings.dpi, settings.bleed, turn if landscape else 0, cut_out)


def _files(face_images: dict[str, FaceImage], index: list[dict[str, object]]) -> Iterator[File]:
    for name, data in zip(face_images, rasteriser.pngs(face_images.values()), strict=True):
        yield File(name, data)
    text = json.dumps({"components": index}, ensure_ascii=False, indent=2) + "\n"
    yield File(INDEX, text.encode(errors="replace"))
