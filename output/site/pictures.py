"""A site's pictures. All are painted as the print is, so no SVG, script or metadata reaches one."""

import io
import math
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup
from PIL import Image

from components.messages import tr
from components.progress import Progress
from layout.cards.digest import FaceDigests
from layout.marks import Face
from output.raster.rasteriser import FaceImage, encoded, images

_WEBP_SIDE = 16_383
_QUALITIES = (82, 65, 45, 25)
_MOST_BYTES = 280_000
"""Of one picture. With that, the front page's two stay under 1 MB with its fonts."""
_STRIP_MARGIN = 16
"""Between the pictures of a strip, so that none shows at the edge of the next."""


class _Key(NamedTuple):
    digest: str
    pixels: tuple[int, int]
    is_loose: bool


class _Address(NamedTuple):
    file: str
    position: float | None = None
    """How far down a strip it lies, in per cent."""


class Pictures:
    """The pages are written twice: first to learn which pictures they show, then after `paint`."""

    def __init__(self) -> None:
        self._digests = FaceDigests()
        self._wanted: dict[_Key, FaceImage] = {}
        self._addresses: dict[_Key, _Address] = {}

    def tag(
        self, face: Face, side: int, alt: str = "", loose: bool = False, eager: bool = False
    ) -> Markup:
        """Return an `img` with `side` pixels on its longer side. A `loose` one has no paper."""
        key = self._want(face, side, loose)
        file, position = self._addresses.get(key, _Address(""))
        more = Markup() if eager else Markup(' loading="lazy"')
        if position is not None:
            more += Markup(' style="aspect-ratio:{}/{};object-position:0 {:.4f}%"').format(
                *key.pixels, position
            )
        tag = Markup('<img src="{}" width="{}" height="{}" alt="{}"{}>')
        return tag.format(file, *key.pixels, alt, more)

    def address(self, face: Face, side: int) -> str:
        """Return the file of a loose picture, which never shares it."""
        return self._addresses.get(self._want(face, side, True), _Address("")).file

    def _want(self, face: Face, side: int, loose: bool) -> _Key:
        wanted = FaceImage(face, side * 25.4 / max(face.size), cut_out=True, clear=loose)
        key = _Key(self._digests.of(face), wanted.pixels, loose)
        self._wanted.setdefault(key, wanted)
        return key

    def paint(self, most_files: int, progress: Progress) -> dict[str, bytes]:
        """Return the files. If they would be too many, pictures of one size share a tall strip."""
        strips = self._strips(1)
        for length in range(2, 33):
            if len(strips) > most_files:
                strips = self._strips(length)
        in_order = [self._wanted[key] for strip in strips for key in strip]
        painted = progress(images(in_order), len(in_order), tr("Pictures"))
        joined = ((_joined(list(islice(painted, len(strip)))), len(strip)) for strip in strips)
        files = {}
        for strip, data in zip(strips, encoded(joined, _webp), strict=True):
            name = f"pictures/{sha256(data).hexdigest()[:16]}.webp"
            files[name] = data
            for index, key in enumerate(strip):
                position = 100 * index / (len(strip) - 1) if len(strip) > 1 else None
                self._addresses[key] = _Address(name, position)
        next(painted, None)  # which ends its progress
        return files

    def _strips(self, length: int) -> list[list[_Key]]:
        by_size = defaultdict(list)
        strips = []
        for key in self._wanted:
            if key.is_loose:
                strips.append([key])
            else:
                by_size[key.pixels].append(key)
        for (_, height), keys in by_size.items():
            strips += _in_groups(keys, min(length, _WEBP_SIDE // (height + _STRIP_MARGIN)))
        return strips


def _in_groups(keys: list[_Key], size: int) -> Iterator[list[_Key]]:
    return (keys[start : start + size] for start in range(0, len(keys), size))


def _joined(parts: list[Image.Image]) -> Image.Image:
    if len(parts) == 1:
        return parts[0]
    width, step = parts[0].width, parts[0].height + _STRIP_MARGIN
    strip = Image.new("RGBA", (width, step * len(parts) - _STRIP_MARGIN))
    for index, part in enumerate(parts):
        strip.paste(part, (0, index * step))
    return strip


def _webp(image: Image.Image, count: float) -> bytes:
    for quality in _QUALITIES:
        data = io.BytesIO()
        image.save(data, "WEBP", quality=quality, method=2)
        if data.tell() <= _MOST_BYTES * math.ceil(count):
            break
    return data.getvalue()
