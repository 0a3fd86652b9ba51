"""Tabletop Simulator's objects for the pieces that are no cards: tiles, boards and standees."""

from collections.abc import Mapping
from typing import Any

from components.language import Lang
from components.model.game import Deck
from layout.cards.faces import Piece
from layout.marks import Face
from output.export.bundles import card_name
from output.raster.rasteriser import FaceImage

Json = dict[str, Any]
UNITS_PER_MM = 0.035
LONGEST_SIDE = 4096
_TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
_THICKNESS = 0.1
_DEPTHS = {"Custom_Tile": 2, "Custom_Token": 3.6, "Figurine_Custom": 2}
"""About how many units an object measures from its picture's top to its bottom, at a scale of 1."""


def is_card(deck: Deck) -> bool:
    return deck.die.is_plain and deck.entry.kind in ("card", "token")


def _turn(deck: Deck) -> int:
    """The simulator's hexagon has its points to the left and the right."""
    points_up = deck.die.kind == "hex" and deck.size.height >= deck.size.width
    return 90 if points_up else 0


def image_of(face: Face, deck: Deck, dpi: float) -> FaceImage:
    return FaceImage(face, min(dpi, LONGEST_SIDE * 25.4 / max(face.size)), 0, _turn(deck), True)


def objects(pieces: list[Piece], place: Json, urls: Mapping[Face, str], lang: Lang) -> list[Json]:
    """Return an object for each copy, one on top of the other; standees stand in a row."""
    copies = [piece for piece in pieces for _ in range(piece.card.count)]
    return [_object(piece, place, number, urls, lang) for number, piece in enumerate(copies)]


def _object(piece: Piece, place: Json, number: int, urls: Mapping[Face, str], lang: Lang) -> Json:
    deck = piece.deck
    front = urls[piece.front]
    back = urls[piece.back or piece.front]
    image: Json = {
        "ImageURL": front,
        "ImageSecondaryURL": back,
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
    }
    flat = {"Thickness": _THICKNESS, "Stackable": False}
    if deck.entry.kind == "standee":
        name = "Figurine_Custom"
    elif deck.die.kind in _TILE_TYPES:
        name = "Custom_Tile"
        image["CustomTile"] = {"Type": _TILE_TYPES[deck.die.kind], "Stretch": True, **flat}
    else:  # the simulator cuts a token out along its picture's transparency
        name = "Custom_Token"
        image["CustomToken"] = {"MergeDistancePixels": 5.0, **flat}
    size = deck.size.turned() if _turn(deck) else deck.size
    scale = round(size.height * UNITS_PER_MM / _DEPTHS[name], 3)
    stands = deck.entry.kind == "standee"
    x, y = place["posX"], place["posY"]
    if stands:
        x += number * size.width * UNITS_PER_MM
    else:
        y += number * 1.5 * _THICKNESS
    transform = place | {
        "posX": round(x, 3),
        "posY": round(y, 3),
        "rotY": place["rotY"] - _turn(deck),
        "rotZ": 0.0,
        "scaleX": scale,
        "scaleY": scale if stands else 1.0,
        "scaleZ": scale,
    }
    found: Json = {
        "Name": name,
        "Transform": transform,
        "Nickname": card_name(piece, lang),
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "CustomImage": image,
    }
    if name == "Custom_Token" and back != front:  # a token has one picture, so its back is a state
        found["States"] = {"2": found | {"CustomImage": image | {"ImageURL": back}}}
    return found
