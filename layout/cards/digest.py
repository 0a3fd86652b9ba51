"""Compute a short digest of a face, which changes exactly when its appearance does."""

from functools import cache, lru_cache
from hashlib import blake2b
from itertools import chain
from pathlib import Path

from components import limits
from components.art.pictures import Art, Image
from components.files.access import read_bytes
from components.shapes.paths import Contours
from layout.fonts.swatches import has_swatch
from layout.marks import (
    NO_EFFECTS,
    Face,
    Icon,
    Layer,
    Mark,
    Picture,
    Rect,
    Shape,
    TextRun,
    Turned,
    leaves,
)


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


@lru_cache(maxsize=1024)
def _box(box: Rect) -> str:
    return f"{box.x:.2f} {box.y:.2f} {box.width:.2f} {box.height:.2f}"


@lru_cache(maxsize=1024)  # most lines start at the same place on each card
def _run_style(x: float, y: float, font: str, size: float, color: str) -> str:
    return f"{x:.2f} {y:.2f} {font} {size:.2f} {color}"


class FaceDigests:
    """Compute and cache the digests of faces.

    Build records hold these digests, so how they are made is part of that stored format.
    """

    def __init__(self) -> None:
        self._file = cache(_picture_digest)
        self._shape = cache(_shape)
        # A cached method would hold `self` in a cycle, and so keep every face until a full collection.
        self._faces: dict[Face, str] = {}
        self._art: dict[Art, str] = {}

    def of(self, face: Face) -> str:
        if not (digest := self._faces.get(face)):
            digest = self._faces[face] = self._of(face)
        return digest

    def of_art(self, art: Art) -> str:
        if not (digest := self._art.get(art)):
            digest = self._art[art] = self._read_art(art)
        return digest

    def _of(self, face: Face) -> str:
        outline = str(face.size) + ("" if face.die.is_plain else _path(face.die.contours))
        return _digest("\n".join([outline, *map(self._mark, face.marks)]).encode())

    def _mark(self, mark: Mark) -> str:
        if isinstance(mark, TextRun):
            text, x, y, font, size, color, _, effects, features = mark
            run = f"{_run_style(x, y, font.name, size, color)} {text}"
            if features:
                run += f" [{features}]"
            if has_swatch(text) and not font.has_color:
                run += " swatch"
            return run if effects is NO_EFFECTS else f"{run} {tuple(effects)}"
        if isinstance(mark, Shape):
            return self._shape(mark)
        if isinstance(mark, Icon):
            return f"{self.of_art(mark.icon)} {_box(mark.box)} {mark.color}"
        if isinstance(mark, Picture):
            return f"{self.of_art(mark.image)} {_box(mark.box)} {_box(mark.window)}"
        if isinstance(mark, Turned):
            inner = "\n".join(map(self._mark, mark.marks))
            return f"{mark.angle:g} {mark.about[0]:.2f} {mark.about[1]:.2f} ({inner})"
        if isinstance(mark, Layer):
            inner = "\n".join(map(self._mark, mark.marks))
            layer = f"{mark.opacity:.2f} {mark.clip and self._shape(mark.clip)} ({inner})"
            return f"{layer} {self._finish(mark)}" if mark.has_finish else layer
        return f"{self.of(mark.face)} {_box(mark.box)} {mark.angle}"

    def _finish(self, layer: Layer) -> str:
        parts = ["multiply"] if layer.multiply else []
        if shadow := layer.shadow:
            parts += ["shadow", shadow.color, *(f"{number:.2f}" for number in shadow[1:])]
        if mask := layer.mask:
            parts += ["mask", f"{mask.soft:.2f}", *map(self._mark, mask.marks)]
            # A fade's strip is not its shape's box, as the box of any other gradient is.
            shapes = (mark for mark in leaves(mask.marks) if isinstance(mark, Shape))
            parts += (_box(shape.gradient.box) for shape in shapes if shape.gradient)
        return " ".join(parts)

    def _read_art(self, art: Art) -> str:
        if isinstance(art, Image):
            return f"{self._file(art.path, art.data)} {art.color}"
        if art.is_whole:  # an emblem or a backdrop. Nearly every card has its own, so be quick.
            return art.digest[:8].hex()
        # Stored digests leave out an outline's opacity and miter where both are the usual ones.
        outlines = [tuple(o[:-2] if (o.opacity, o.miter) == (1, 4) else o) for o in art.outlines]
        return _digest(repr((art.width, art.height, art.color, outlines)).encode())


class QuickDigests(FaceDigests):
    """Digests that identify a picture by its file's state, so a preview need not read each one."""

    def _read_art(self, art: Art) -> str:
        if isinstance(art, Image):
            return f"{str(art.path)!a} {art.state()} {art.color}"
        return super()._read_art(art)


def _shape(shape: Shape) -> str:
    stroke = f"{shape.stroke} {shape.line:.2f} {shape.dashed}" if shape.stroke else ""
    more = _path(shape.path)
    if gradient := shape.gradient:
        more += f" {gradient.angle} {[tuple(stop) for stop in gradient.stops]}"
    return f"{shape.kind} {_box(shape.box)} {shape.fill} {stroke} {shape.radius:.2f}{more}"


def _path(contours: Contours) -> str:
    numbers = chain.from_iterable(chain.from_iterable(contours))
    return "".join(f" {number:.4f}" for number in numbers)


def _picture_digest(path: Path, data: bytes | None) -> str:
    """Hash the file's content, so that renaming or touching it changes nothing."""
    return _digest(read_bytes(path, limits.IMAGE_BYTES) if data is None else data)
