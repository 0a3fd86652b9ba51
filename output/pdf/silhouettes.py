"""Collect the silhouettes that shadows and soft masks need, and embed each once at the end."""

import math
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.model.design.colors import to_rgb
from components.model.sizes import Size
from layout.marks import Layer, Mark, Mask, Rect, Shadow, TextRun, Turned
from layout.moving import extent, moved
from output.pdf import operators
from output.pdf.document import Document

_FINEST, _COARSEST = 24, 3
"""In pixels to the millimetre."""
_SHARP_MASK = 12
_PIXELS_IN_A_BLUR = 8
_MOST_PIXELS = 4_000_000


class Silhouette(NamedTuple):
    """Where some marks have ink. They lie in a box of `size` at the origin."""

    marks: tuple[Mark, ...]
    size: Size
    blur: float
    shadow: tuple[str, float] | None
    """Its colour and opacity. None for a mask, whose blur runs only inward."""

    @property
    def density(self) -> float:
        """In pixels to the millimetre. The wider the blur, the fewer are needed."""
        finest = _FINEST if self.shadow else _SHARP_MASK
        wanted = max(_PIXELS_IN_A_BLUR / self.blur, _COARSEST) if self.blur else finest
        return min(wanted, finest, math.sqrt(_MOST_PIXELS / math.prod(self.size)))

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = (max(round(side * self.density), 1) for side in self.size)
        return width, height


class Levels(NamedTuple):
    """A grey picture that is white where a silhouette has ink."""

    size: tuple[int, int]
    deflated: bytes
    part: Rect
    """What it covers of the silhouette's box, in fractions."""


class Silhouettes:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._names: dict[Silhouette, str] = {}

    def paint_shadow(self, marks: Sequence[Mark], shadow: Shadow) -> None:
        area = extent(marks).grown(shadow.reach + 0.2)
        self._paint(marks, area, shadow.blur, (shadow.color, shadow.opacity))

    def paint_mask(self, mask: Mask) -> None:
        self._paint(mask.marks, extent(mask.marks).grown(mask.soft + 0.2), mask.soft, None)

    def _paint(
        self, marks: Sequence[Mark], area: Rect, blur: float, shadow: tuple[str, float] | None
    ) -> None:
        size = Size(round(area.width, 3), round(area.height, 3))
        at_origin = tuple(map(_rounded, moved(marks, -area.x, -area.y)))
        key = Silhouette(at_origin, size, blur, shadow)
        name = self._names.setdefault(key, f"soft{len(self._names)}")
        self._document.put_form(name, operators.stretch(area, 1, 1))

    @property
    def wanted(self) -> list[Silhouette]:
        return list(self._names)

    def embed(self, pictures: Iterable[Levels]) -> None:
        """Store the picture of each silhouette that is `wanted`."""
        document = self._document
        stored: dict[object, str] = {}
        every = zip(self._names.items(), pictures, strict=True)
        for (silhouette, name), (size, packed, part) in every:
            key = (size, packed, silhouette.shadow)
            if key not in stored:
                stored[key] = f"{name}-pixels"
                self._add_image(stored[key], size, packed, silhouette.shadow)
            matrix = operators.numbers(
                part.width, 0, 0, -part.height, part.x, part.bottom, digits=6
            )
            resources = {"XObject": {"Pixels": document.reference(stored[key])}}
            document.add_form(name, f"{matrix} cm /Pixels Do", (0, 0, 1, 1), Resources=resources)

    def _add_image(
        self, name: str, size: tuple[int, int], levels: bytes, shadow: tuple[str, float] | None
    ) -> None:
        if not shadow:
            self._document.add_image(name, *size, True, "FlateDecode", levels, None)
            return
        color = bytes(round(255 * part) for part in to_rgb(shadow[0]))
        gray = len(set(color)) == 1
        ink = zlib.compress((color[:1] if gray else color) * math.prod(size))
        self._document.add_image(name, *size, gray, "FlateDecode", ink, levels)


def _rounded(mark: Mark) -> Mark:
    """Drop the last digits that moving leaves, so that one letter or icon is stored once."""
    if isinstance(mark, TextRun):
        return mark._replace(x=round(mark.x, 3), y=round(mark.y, 3))
    if isinstance(mark, Turned | Layer):
        return mark
    return mark._replace(box=Rect(*(round(length, 3) for length in mark.box)))
