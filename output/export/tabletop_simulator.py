"""Export Tabletop Simulator's card atlases, and a saved object that lays out their decks.

An atlas is a grid of faces in one image, which the simulator calls a card sheet.
"""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple
from urllib.parse import quote

from PIL import Image

from components.language import Lang
from components.model.game import Deck
from components.model.sizes import CARD_SIZES
from layout.cards.faces import Piece
from layout.credits import credit_of_faces
from layout.marks import Face
from output.export.bundles import (
    Bundle,
    File,
    FileNames,
    back_of,
    by_deck,
    card_name,
    credit_for,
    one_line,
)
from output.export.simulator_pieces import (
    LONGEST_SIDE,
    UNITS_PER_MM,
    Json,
    image_of,
    is_card,
    objects,
)
from output.raster import rasteriser
from output.raster.rasteriser import FaceImage, png

MOST_COLUMNS, MOST_ROWS = 10, 7
_ROUNDED, _SQUARE, _CIRCLE = 0, 1, 4  # the values of a custom deck's `Type`
_GAP, _ROW_WIDTH = 0.6, 16  # between piles and across the table, in the simulator's units


class Settings(NamedTuple):
    name: str
    """The saved object's file stem."""
    title: str
    lang: Lang
    dpi: float
    base: str
    """The part of an image's address that comes before its name."""


class _Grid(NamedTuple):
    """One image: an atlas of faces, or a single back."""

    faces: tuple[Face, ...]
    columns: int
    rows: int
    dpi: float


class _Atlas(NamedTuple):
    deck: Deck
    pieces: Sequence[Piece]
    fronts: _Grid
    backs: _Grid


def bundle(pieces: Sequence[Piece], settings: Settings) -> Bundle:
    atlases: list[_Atlas] = []
    for deck, members in by_deck(pieces):
        if is_card(deck):
            atlases += _atlases(deck, members, settings.dpi)

    stems: dict[_Grid, str] = {}
    names = FileNames()
    for number, atlas in enumerate(atlases, start=1):
        for grid, side in ((atlas.fronts, str(number)), (atlas.backs, "back")):
            if grid not in stems:
                stems[grid] = names.new(f"{atlas.deck.id}-{side}").replace("~", "-")

    # A piece that is no card has an image of its own for each side.
    singles: dict[Face, tuple[str, FaceImage]] = {}
    for piece in pieces:
        if is_card(piece.deck):
            continue
        for face, side in ((piece.back, "-back"), (piece.front, "")):
            if face:
                stem = names.new(f"{piece.card.id}{side}").replace("~", "-")
                singles[face] = (stem, image_of(face, piece.deck, settings.dpi))
    return Bundle(len(stems) + len(singles) + 1, _files(pieces, atlases, stems, singles, settings))


def _atlases(deck: Deck, pieces: Sequence[Piece], dpi: float) -> Iterator[_Atlas]:
    dpi = min(dpi, LONGEST_SIDE // 2 * 25.4 / max(deck.size))  # 2 × 2 must fit
    width, height = rasteriser.pixels(deck.size, dpi)
    across = min(LONGEST_SIDE // width, MOST_COLUMNS)
    down = min(LONGEST_SIDE // height, MOST_ROWS)
    for start in range(0, len(pieces), across * down):
        some = pieces[start : start + across * down]
        rows = max(math.ceil(len(some) / across), 2)
        columns = max(math.ceil(len(some) / rows), 2)
        fronts = _Grid(tuple(piece.front for piece in some), columns, rows, dpi)
        backs = fronts._replace(faces=tuple(map(back_of, some)))
        if len(set(backs.faces)) == 1:
            backs = _Grid(backs.faces[:1], 1, 1, dpi)
        yield _Atlas(deck, some, fronts, backs)


def _files(
    pieces: Sequence[Piece],
    atlases: list[_Atlas],
    stems: dict[_Grid, str],
    singles: dict[Face, tuple[str, FaceImage]],
    settings: Settings,
) -> Iterator[File]:
    cells = rasteriser.images(FaceImage(face, grid.dpi) for grid in stems for face in grid.faces)
    pasted = ((_paste(grid, cells), grid.dpi) for grid in stems)
    named: list[tuple[_Grid | Face, str]] = [*stems.items()]
    named += ((face, stem) for face, (stem, _) in singles.items())
    images = chain(rasteriser.encoded(pasted, png), rasteriser.pngs(i for _, i in singles.values()))
    urls: dict[Any, str] = {}
    local = settings.base.startswith("file:")
    for (shown, stem), data in zip(named, images, strict=True):
        # The simulator caches an image by its address, so a changed image needs a new name.
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.png"
        urls[shown] = settings.base + (name if local else quote(name))
        yield File(name, data)
    text = (
        json.dumps(_saved_object(pieces, atlases, urls, settings), ensure_ascii=False, indent=1)
        + "\n"
    )
    yield File(f"{settings.name}.json", text.encode(errors="replace"))


def _paste(grid: _Grid, cells: Iterator[Image.Image]) -> Image.Image:
    width, height = rasteriser.pixels(grid.faces[0].size, grid.dpi)
    atlas = Image.new("RGB", (width * grid.columns, height * grid.rows), "white")
    atlas.info[rasteriser.CREDIT] = credit_of_faces(grid.faces)
    for slot, cell in enumerate(islice(cells, len(grid.faces))):
        row, column = divmod(slot, grid.columns)
        atlas.paste(cell, (column * width, row * height))
    return atlas


def _saved_object(
    pieces: Sequence[Piece], atlases: list[_Atlas], urls: dict[Any, str], settings: Settings
) -> Json:
    decks = {piece.deck.id: piece.deck for piece in pieces}
    places = dict(zip(decks, _transforms(list(decks.values())), strict=True))
    cards: dict[str, list[Json]] = {name: [] for name in decks}
    for number, atlas in enumerate(atlases, start=1):
        custom = {str(number): _custom_deck(atlas, urls)}
        for slot, piece in enumerate(atlas.pieces):
            card = {
                "Name": "Card",
                "Transform": places[atlas.deck.id],
                "Nickname": card_name(piece, settings.lang),
                "CardID": 100 * number + slot,
                "Hands": atlas.deck.entry.kind == "card",
                "HideWhenFaceDown": True,
                "CustomDeck": custom,
            }
            cards[atlas.deck.id] += [card] * piece.card.count
    piles: list[Json] = []
    for deck, members in by_deck(pieces):
        if is_card(deck):
            own = [_pile(deck, cards[deck.id], settings.lang)]
        else:
            own = objects(members, places[deck.id], urls, settings.lang)
        if credit := credit_for(members):  # the simulator shows it under the pointer
            own = [thing | {"Description": credit} for thing in own]
        piles += own
    return {"SaveName": one_line(settings.title), "ObjectStates": piles}


def _custom_deck(atlas: _Atlas, urls: dict[_Grid, str]) -> Json:
    entry = atlas.deck.entry
    corners = _ROUNDED if entry.kind == "card" else _SQUARE
    return {
        "FaceURL": urls[atlas.fronts],
        "BackURL": urls[atlas.backs],
        "NumWidth": atlas.fronts.columns,
        "NumHeight": atlas.fronts.rows,
        "BackIsHidden": True,
        "UniqueBack": len(atlas.backs.faces) > 1,
        "Type": _CIRCLE if entry.shape == "round" else corners,
    }


def _pile(deck: Deck, cards: list[Json], lang: Lang) -> Json:
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Transform": cards[0]["Transform"],
        "Nickname": one_line(deck.name.of(lang)),
        "HideWhenFaceDown": True,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: value for card in cards for key, value in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _transforms(decks: list[Deck]) -> Iterator[Json]:
    """Position the piles in rows so that none touch: cards face down, tokens face up."""
    x = z = depth = 0.0
    for deck in decks:
        width, height = (side * UNITS_PER_MM for side in deck.size)
        wide = width * (deck.count if deck.entry.kind == "standee" else 1)
        if x and x + wide > _ROW_WIDTH:
            x, z, depth = 0, z + depth + _GAP, 0
        scale = round(deck.size.height / CARD_SIZES["standard"].height, 3)
        yield {
            "posX": round(x + width / 2, 3),
            "posY": 1.0,
            "posZ": round(-z - height / 2, 3),
            "rotX": 0.0,
            "rotY": 180.0,
            "rotZ": 180.0 if deck.entry.kind == "card" else 0.0,
            "scaleX": scale,
            "scaleY": 1.0,
            "scaleZ": scale,
        }
        x, depth = x + wide + _GAP, max(depth, height)
