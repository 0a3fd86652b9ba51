"""Export the files of an Udonarium zip: one stack for each deck, and its images."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from PIL import Image

from components.language import Lang
from components.model.game import Deck
from components.model.sizes import CARD_SIZES
from layout.cards.faces import Piece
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
from output.raster import rasteriser
from output.raster.rasteriser import FaceImage, png

IMAGE_BYTES = 2 * 1024 * 1024
"""The size limit of an image. Udonarium silently skips a larger one."""
_CELL, _TABLE_WIDTH = 50, 1000  # in Udonarium's pixels
_FACE_UP, _FACE_DOWN = "0", "1"

Sides = tuple[Piece, FaceImage, FaceImage]


def bundle(pieces: Sequence[Piece], lang: Lang, dpi: float) -> Bundle:
    def face_image(face: Face) -> FaceImage:
        return FaceImage(face, dpi, cut_out=True)

    stacks = []
    face_images: dict[FaceImage, None] = {}  # each once, in order
    for deck, members in by_deck(pieces):
        cards = []
        for piece in members:
            front, back = face_image(piece.front), face_image(back_of(piece))
            cards.append((piece, front, back))
            face_images |= {front: None, back: None}
        stacks.append((deck, cards))
    return Bundle(len(face_images) + len(stacks), _files(stacks, list(face_images), lang))


def by_stack(pieces: Sequence[Piece], files: Sequence[File]) -> Iterator[tuple[str, list[File]]]:
    """Yield the name and the files of a zip for each deck, since Udonarium heaps up one zip's stacks."""
    stacks = [file for file in files if file.name.endswith(".xml")]
    names = FileNames()
    for (deck, _), stack in zip(by_deck(pieces), stacks, strict=True):
        used = {
            f"{element.text}.png"
            for element in fromstring(stack.data).iterfind(".//*[@type='image']")
        }
        yield f"{names.new(deck.id)}.zip", [*(file for file in files if file.name in used), stack]


def _files(
    stacks: list[tuple[Deck, list[Sides]]], face_images: list[FaceImage], lang: Lang
) -> Iterator[File]:
    hashes: dict[FaceImage, str] = {}
    written: set[str] = set()
    work = zip(
        rasteriser.images(face_images), (face_image.dpi for face_image in face_images), strict=True
    )
    for face_image, data in zip(face_images, rasteriser.encoded(work, _small_png), strict=True):
        digest = hashes[face_image] = hashlib.sha256(data).hexdigest()
        if digest not in written:
            written.add(digest)
            yield File(f"{digest}.png", data)
    places = _places([deck for deck, _ in stacks])
    for number, ((deck, cards), place) in enumerate(zip(stacks, places, strict=True), start=1):
        stack = _stack(deck, cards, hashes, place, lang)
        yield File(f"stack-{number}.xml", tostring(stack, "UTF-8", xml_declaration=True))


def _small_png(image: Image.Image, dpi: float) -> bytes:
    data = png(image, dpi)
    scale = 1.0
    while len(data) > IMAGE_BYTES:
        scale *= 0.95 * math.sqrt(IMAGE_BYTES / len(data))
        size = (max(int(image.width * scale), 1), max(int(image.height * scale), 1))
        data = png(image.resize(size, Image.Resampling.LANCZOS), dpi * scale)
    return data


def _cells(deck: Deck) -> float:
    """Return a deck's width in cells: two for a standard card, in halves, and at least one."""
    return max(round(4 * deck.size.width / CARD_SIZES["standard"].width) / 2, 1)


def _places(decks: list[Deck]) -> Iterator[dict[str, str]]:
    x = y = depth = 0
    for deck in decks:
        width = math.ceil(_cells(deck)) * _CELL
        height = math.ceil(_cells(deck) * deck.size.height / deck.size.width) * _CELL
        if x and x + width + _CELL > _TABLE_WIDTH:
            x, y, depth = 0, y + depth + _CELL, 0
        yield {
            "location.name": "table",
            "location.x": str(x + _CELL),
            "location.y": str(y + _CELL),
            "posZ": "0",
            "rotate": "0",
            "zindex": "0",
            "owner": "",
        }
        x, depth = x + width + _CELL, max(depth, height)


def _stack(
    deck: Deck, cards: list[Sides], hashes: dict[FaceImage, str], place: dict[str, str], lang: Lang
) -> Element:
    stack = Element("card-stack", place, isShowTotal="true")
    detail = _describe(stack, {}, {"name": one_line(deck.name.of(lang))})
    if credit := credit_for(piece for piece, _, _ in cards):
        section = SubElement(detail, "data", name="Credits")
        SubElement(section, "data", type="note", name="Icons").text = credit
    root = SubElement(stack, "node", name="cardRoot")
    state = _FACE_DOWN if deck.entry.kind == "card" else _FACE_UP
    for piece, front, back in cards:
        card = Element("card", place, state=state)
        common = {"name": card_name(piece, lang), "size": f"{_cells(deck):g}"}
        _describe(card, {"front": hashes[front], "back": hashes[back]}, common)
        root.extend([card] * piece.card.count)
    return stack


def _describe(thing: Element, images: dict[str, str], common: dict[str, str]) -> Element:
    """Give a thing its images and its name. Return the section for its notes."""
    data = SubElement(thing, "data", name=thing.tag)
    section = SubElement(data, "data", name="image")
    for name, digest in ({"imageIdentifier": ""} | images).items():
        SubElement(section, "data", type="image", name=name).text = digest
    section = SubElement(data, "data", name="common")
    for name, value in common.items():
        SubElement(section, "data", name=name).text = value
    return SubElement(data, "data", name="detail")
