"""Export one PNG of a fanned hand or of a spread, for a pitch."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from components import limits
from components.files.outputs import PITCH_CHUNK
from components.messages import tr
from components.problems import FileError, Place
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.selection import Selection
from layout.marks import Face
from layout.pitch import scenes
from layout.pitch.picture import credited, picture_of
from output.raster import rasteriser
from output.raster.rasteriser import FaceImage
from rules.game import Game

_LONGER_SIDE = {"hand": 2400, "spread": 3200}
"""In pixels: enough for a slide, or for the width of a printed page."""
_MOST_DPI = 600
_PNG_HEADER = 33


class Settings(NamedTuple):
    scene: Literal["hand", "spread"]
    selection: Selection
    dpi: int | None
    ground: str
    radius: float | None


class Pitch(NamedTuple):
    png: bytes
    dpi: int
    pixels: tuple[int, int]
    shown: tuple[str, ...]
    """The ids of the pieces in it."""


def finished(game: Game) -> Game:
    """Ids and scan marks are for playtests, so a pitch has none."""
    plain = game.manifest.model_copy(update={"print_ids": False, "scan_marks": False})
    return replace(game, manifest=plain)


def selected(pieces: Sequence[Piece], selection: Selection) -> list[Piece]:
    """Return the pieces that were asked for. Named cards come first, in the order given."""
    firsts = [piece for piece in pieces if not piece.continues]
    taken = [piece for piece in firsts if selection.takes(piece)]

    def rank(piece: Piece) -> int:
        for number, name in enumerate(selection.cards):
            if Selection(cards=[name]).takes(piece):
                return number
        return len(selection.cards)

    return sorted(taken, key=rank)


def arranged(
    pieces: Sequence[Piece], settings: Settings, drawer: FaceDrawer
) -> tuple[Face, tuple[str, ...]]:
    """Return the picture, and the ids of the pieces in it."""
    arrange = scenes.hand if settings.scene == "hand" else scenes.spread
    scene = arrange(pieces, bool(settings.selection.cards))
    face = credited(picture_of(scene.laid, settings.ground, settings.radius), drawer)
    return face, tuple(piece.card.id for piece in scene.pieces)


def draw(pieces: Sequence[Piece], settings: Settings, drawer: FaceDrawer) -> Pitch:
    face, shown = arranged(pieces, settings, drawer)
    fitting = _LONGER_SIDE[settings.scene] / max(face.size) * 25.4
    dpi = settings.dpi or min(max(round(fitting), 1), _MOST_DPI)
    wanted = FaceImage(face, dpi, clear=not settings.ground)
    if math.prod(wanted.pixels) > limits.IMAGE_PIXELS:
        what = tr("pixels an image, at {dpi} dpi", dpi=dpi)
        problem = limits.over_limit(what, limits.IMAGE_PIXELS, Place(key="--dpi"))
        raise FileError(replace(problem, fix=tr("Lower --dpi.")))
    (image,) = rasteriser.images([wanted])
    return Pitch(_signed(rasteriser.png(image, dpi)), dpi, wanted.pixels, shown)


def _signed(png: bytes) -> bytes:
    """Add the empty chunk by which the next export knows that it may replace this file."""
    chunk = bytes(4) + PITCH_CHUNK + zlib.crc32(PITCH_CHUNK).to_bytes(4)
    return png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:]
