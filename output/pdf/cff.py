"""Build a CFF font from outlines."""

from collections.abc import Sequence

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from layout.fonts.glyph_outlines import Contour


def cff_font(name: str, outlines: Sequence[list[Contour]], widths: Sequence[float]) -> bytes:
    """Return a font of 1,000 units to the em, whose glyphs are numbered from 1."""
    programs = {}
    for number, (contours, width) in enumerate(zip([[], *outlines], [0, *widths], strict=True)):
        pen = T2CharStringPen(round(width), None)
        for start, *segments in contours:
            pen.moveTo(start)
            for segment in segments:
                points = list(zip(segment[::2], segment[1::2], strict=True))
                if len(points) == 1:
                    pen.lineTo(*points)
                else:
                    pen.curveTo(*points)
            pen.closePath()
        programs[f"g{number}" if number else ".notdef"] = pen.getCharString(optimize=False)
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(programs))
    builder.setupCFF(name, {"FontBBox": [-1000, -1000, 3000, 2000]}, programs, {})
    builder.font.recalcBBoxes = False
    return bytes(builder.font["CFF "].compile(builder.font))
