"""Small fonts for tests. Every glyph is a rectangle, so its place in a raster is known exactly."""

import os
import string
from functools import cache
from pathlib import Path

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests import ROOT

BUNDLED = ROOT / "components/fonts"
NOTO = Path("/usr/share/fonts/truetype/noto")
NOTO_CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")

# In ems. A letter's ink starts at BEARING and is HEIGHT tall.
ADVANCE, BEARING, INK, HEIGHT = 0.6, 0.1, 0.3, 0.7
KERNING = -0.15
"""Between A and V."""
LIGATURE = 0.9
"""The advance of fi, whose ink is twice as wide as a letter's."""
MARK = (0.2, 0.8, 0.3, 0.9)
"""The left, bottom, right and top of an acute accent on x."""
HEAVY_INK, HEAVY_ADVANCE = 0.5, 0.8
"""A letter of the variable font at weight 700."""
BEH = "\u0628"
JOINED = {"init": 0.7, "medi": 0.8, "fina": 0.9}
"""The advance of each form of the Arabic letter beh."""
LETTERS = string.ascii_letters + string.digits + " .,:!+-()[]אבגדהו" + BEH

_FEATURES = """
languagesystem DFLT dflt; languagesystem latn dflt; languagesystem arab dflt;
markClass acutecomb <anchor 50 0> @TOP;
feature liga { sub f i by f_i; } liga;
feature init { sub uni0628 by beh.init; } init;
feature medi { sub uni0628 by beh.medi; } medi;
feature fina { sub uni0628 by beh.fina; } fina;
feature kern { pos A V -150; } kern;
feature mark { pos base x <anchor 250 800> mark @TOP; } mark;
"""


def _name(char):
    return UV2AGL.get(ord(char), f"uni{ord(char):04X}")


def _drawn(box, pen):
    if box:
        left, bottom, right, top = box
        pen.moveTo((left, bottom))
        for corner in ((left, top), (right, top), (right, bottom)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def _builder(family, style, extra="", cff=False, fs_type=0):
    letter = (100, 0, 400, 700)
    cmap = {ord(char): _name(char) for char in LETTERS + "\u0301" + extra}
    glyphs = dict.fromkeys([".notdef", *cmap.values()], (600, letter))
    glyphs |= {"space": (600, None), "f_i": (900, (100, 0, 700, 700))}
    glyphs |= {"acutecomb": (0, (0, 0, 100, 100))}
    glyphs |= {f"beh.{form}": (round(ems * 1000), letter) for form, ems in JOINED.items()}
    glyphs |= {"lower": (600, (100, 0, 400, 350)), "upper": (600, (100, 350, 400, 700))}
    bold, italic = "Bold" in style, "Italic" in style
    postscript = f"{family}-{style}".replace(" ", "")
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(cmap)
    if cff:
        outlines = {n: _drawn(b, T2CharStringPen(w, None)) for n, (w, b) in glyphs.items()}
        builder.setupCFF(postscript, {}, {n: p.getCharString() for n, p in outlines.items()}, {})
    else:
        builder.setupGlyf({n: _drawn(b, TTGlyphPen(None)).glyph() for n, (_, b) in glyphs.items()})
    builder.setupHorizontalMetrics({n: (w, b[0] if b else 0) for n, (w, b) in glyphs.items()})
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    names = {"familyName": family, "styleName": style, "fullName": f"{family} {style}"}
    builder.setupNameTable(names | {"psName": postscript})
    builder.updateHead(macStyle=bold + 2 * italic)
    builder.setupOS2(
        usWeightClass=700 if bold else 400,
        fsSelection=(0x20 * bold + italic) or 0x40,
        fsType=fs_type,
    )
    builder.setupPost(italicAngle=-12 * italic)
    builder.addOpenTypeFeatures(_FEATURES)
    return builder


def _saved(font, path):
    (path := Path(path)).parent.mkdir(parents=True, exist_ok=True)
    font.save(path)
    return path


def write_font(path, family="Boxes", style="Regular", extra="", fs_type=0):
    """Write the format that the suffix names, with the `extra` characters besides LETTERS."""
    suffix = Path(path).suffix[1:]
    font = _builder(family, style, extra, suffix == "otf", fs_type).font
    font.flavor = suffix if suffix.startswith("woff") else None
    return _saved(font, path)


def write_styles(folder, family="Boxes"):
    for style in ("Regular", "Bold", "Italic", "Bold Italic"):
        write_font(Path(folder, f"{family}-{style}.ttf".replace(" ", "")), family, style)


def write_collection(path, families=("Boxes", "Crates")):
    collection = TTCollection()
    collection.fonts = [_builder(family, "Regular").font for family in families]
    return _saved(collection, path)


def write_variable(path):
    builder = _builder("Boxes", "Regular")
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    # The two right corners move, and so does the second phantom point, which sets the advance.
    deltas = [(0, 0), (0, 0), (200, 0), (200, 0), (0, 0), (200, 0), (0, 0), (0, 0)]
    heavier = [TupleVariation({"wght": (0, 1, 1)}, deltas)]
    builder.setupGvar(dict.fromkeys(string.ascii_letters, heavier))
    return _saved(builder.font, path)


TEXT_COLOR = 0xFFFF
"""The place in a palette that stands for the text's colour."""


def write_colored(path, version, lower=1):
    """Write a COLR font whose 🔥 is red above, and below has the palette's `lower`, or blue."""
    builder = _builder("Boxes", "Regular", "🔥")
    layers = [("upper", 0), ("lower", lower)]
    if version:
        solids = [(glyph, {"Format": 2, "PaletteIndex": n, "Alpha": 1}) for glyph, n in layers]
        paints = [{"Format": 10, "Glyph": glyph, "Paint": solid} for glyph, solid in solids]
        layers = {"Format": 1, "Layers": paints}
    builder.setupCOLR({_name("🔥"): layers}, version=version)
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    return _saved(builder.font, path)


def truncate(path):
    os.truncate(path, path.stat().st_size * 2 // 3)


def zero_outlines(path):
    overwrite(path, "glyf")


def overwrite(path, tag, start=0, data=None):
    """Put bytes into a table, or else fill it with zeros. Its checksum is left as it was."""
    with TTFont(path) as font:
        table = font.reader.tables[tag]
    with path.open("r+b") as stream:
        stream.seek(table.offset + start)
        stream.write(data or bytes(table.length))


def set_widths(path, letters, width):
    with TTFont(path) as font:
        for letter in letters:
            font["hmtx"][_name(letter)] = (width, 100)
        font.save(path)


@cache
def tables(path):
    return TTFont(path, fontNumber=0, lazy=True)


def advance(path, text):
    """Return the width of `text` in ems by the font's `hmtx` table, without any shaping."""
    font = tables(path)
    cmap = font.getBestCmap()
    return sum(font["hmtx"][cmap[ord(char)]][0] for char in text) / font["head"].unitsPerEm
