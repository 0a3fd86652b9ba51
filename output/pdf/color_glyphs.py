"""Paint colour glyphs, such as emoji, as images. PDF fonts have only one colour."""

import io
import zlib

import PIL.Image
import uharfbuzz as hb

from components.art.rasters import DAMAGED
from components.model.design.colors import to_rgb
from layout.fonts.font import Cluster, Font
from layout.marks import TextRun
from output.pdf.document import Document
from output.pdf.operators import numbers

_PIXELS_PER_EM = 384
"""Enough for 300 dpi up to 92 pt."""
_MOST_EMS = 8
"""A glyph that claims to be larger than this is damaged."""

_Box = tuple[float, float, float, float]
"""The left, bottom, width and height of an image, in ems."""


def is_colored(cluster: Cluster) -> bool:
    return cluster.font.has_color and any(
        _has_color(cluster.font, glyph) for glyph, _, _ in cluster.glyphs
    )


def _has_color(font: Font, glyph: int) -> bool:
    return bool(
        font.face.glyph_has_color_paint(glyph)
        or font.face.get_glyph_color_layers(glyph)
        or font.hb.get_glyph_color_png(glyph).data
    )


class ColorGlyphs:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._stored: dict[tuple[Font, int, bool, str], tuple[str, _Box] | None] = {}

    def paint(self, cluster: Cluster, pen: float, run: TextRun) -> None:
        font, size = cluster.font, run.size
        for glyph, x, y in cluster.glyphs:
            key = (font, glyph, run.effects.gray, run.color)
            if key not in self._stored:
                self._stored[key] = self._store(*key)
            if stored := self._stored[key]:
                name, (left, bottom, width, height) = stored
                corner = pen + (left + x / font.units) * size, (bottom + y / font.units) * size
                matrix = numbers(width * size, 0, 0, height * size, *corner)
                self._document.put_form(name, f"{matrix} cm")

    def _store(self, font: Font, glyph: int, gray: bool, color: str) -> tuple[str, _Box] | None:
        extents = font.hb.get_glyph_extents(glyph)
        if not extents or not 0 < max(extents.width, -extents.height) < _MOST_EMS * font.units:
            return None
        image, box = _bitmap(font, glyph, extents) or _rendered(font, glyph, extents, color)
        name = f"glyph{len(self._stored)}"
        pixels = zlib.compress(image.convert("L" if gray else "RGB").tobytes())
        alpha = zlib.compress(image.getchannel("A").tobytes())
        self._document.add_image(name, *image.size, gray, "FlateDecode", pixels, alpha)
        return name, box


def _bitmap(
    font: Font, glyph: int, extents: hb.GlyphExtents
) -> tuple[PIL.Image.Image, _Box] | None:
    try:
        data = font.hb.get_glyph_color_png(glyph).data
        image = PIL.Image.open(io.BytesIO(data), formats=("PNG",)).convert("RGBA")
    except (*DAMAGED, PIL.Image.DecompressionBombError):
        return None
    left, top, width, height = (value / font.units for value in extents)
    return image, (left, top + height, width, -height)


def _rendered(
    font: Font, glyph: int, extents: hb.GlyphExtents, color: str
) -> tuple[PIL.Image.Image, _Box]:
    """`color` is the text's. A COLR font leaves some layers, or whole glyphs, to take it."""
    painter, scale = hb.RasterPaint(), _PIXELS_PER_EM / font.units
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.foreground = hb.Color(*(round(255 * part) for part in to_rgb(color)), 255)
    painter.set_glyph_extents(extents)
    painter.paint_glyph(font.hb, glyph)
    raster = painter.render()
    left, bottom, width, height, stride = raster.extents
    # Its rows run upwards, and its colours are multiplied by their opacity.
    image = PIL.Image.frombytes("RGBA", (width, height), raster.buffer, "raw", "BGRa", stride, -1)
    left, bottom, width, height = (n / _PIXELS_PER_EM for n in (left, bottom, width, height))
    return image, (left, bottom, width, height)
