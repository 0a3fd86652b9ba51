"""Open font files: TTF, OTF, their collections, WOFF and WOFF2."""

import io
import struct
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from zlib import crc32

import uharfbuzz as hb

import components
from components import limits
from components.files.access import read_bytes
from components.files.lfs import refuse_lfs_pointer
from components.messages import tr
from components.problems import InputError, Place, Problem
from layout.fonts.font import Font
from layout.fonts.metrics import has_sound_metrics

BUNDLED_FONTS = Path(components.__file__).parent / "fonts"
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_MOST_FACES = 200


@cache
def bundled_font(name: str) -> Font:
    font = Font(name, hb.Face(hb.Blob.from_file_path(BUNDLED_FONTS / f"{name}.ttf")))
    if name == "BIZUDPGothic-Regular":
        font.misdrawn = "≤≥"  # its version 1.05 has each in the other's place
    return font


def is_bundled(name: str) -> bool:
    return any(path.stem == name for path in BUNDLED_FONTS.glob("*.ttf"))


def mapped_fonts(path: Path) -> list[Font]:
    """Return the faces of an installed file, or none if it is no font. Little of it is read."""
    try:
        blob, size = hb.Blob.from_file_path(path), path.stat().st_size
    except (hb.HarfBuzzError, OSError):
        return []
    faces = (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES)))
    return [Font(f"{face.get_name(6)}-{size}", face) for face in faces if face.glyph_count]


def read_fonts(path: Path, place: Place) -> list[Font]:
    """Return the faces of a user's file. It is copied into memory, since it may be saved over."""
    data = read_bytes(path, limits.FONT_BYTES)
    refuse_lfs_pointer(data, str(path))
    return fonts_in(data, path.name, place)


def fonts_in(data: bytes, name: str, place: Place) -> list[Font]:
    fonts = _parsed(data)
    if not fonts:
        message = tr("{name} is damaged, or is not a font.", name=name)
        fix = tr("Download or copy it again, as TTF, OTF, TTC, WOFF or WOFF2.")
        raise InputError(Problem("bad-font", message, fix, place, value=name))
    return fonts


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> list[Font]:
    name = f"font-{crc32(data):08x}"
    if data.startswith(b"wOF"):
        data = _unpacked(data)
    blob = hb.Blob(data)
    count = min(hb.Face(blob).count, _MOST_FACES)
    fonts = [Font(f"{name}#{n}" if n else name, hb.Face(blob, n)) for n in range(count)]
    return fonts if _is_whole(data, count) and all(map(_draws, fonts)) else []


def _unpacked(data: bytes) -> bytes:
    """Return the font inside a WOFF or WOFF2 file, or nothing if it is damaged or too large."""
    # fontTools is slow to load, and few fonts are packed.
    from fontTools.ttLib import TTFont  # noqa: PLC0415

    if int.from_bytes(data[16:20]) > limits.FONT_BYTES:
        return b""
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked := io.BytesIO())
    except Exception:  # its parsers fail in many ways on what isn't a font
        return b""
    return unpacked.getvalue()


def _is_whole(data: bytes, faces: int) -> bool:
    """Return whether every table lies inside the file. HarfBuzz would draw lost glyphs as blanks."""
    try:
        starts = struct.unpack_from(f">{faces}L", data, 12) if data[:4] == b"ttcf" else (0,)
        for start in starts:
            (tables,) = struct.unpack_from(">H", data, start + 4)
            for table in range(tables):
                offset, length = struct.unpack_from(">8xLL", data, start + 12 + 16 * table)
                if offset + length > len(data):
                    return False
    except struct.error:
        return False
    return True


def _draws(font: Font) -> bool:
    glyphs = map(font.hb.get_nominal_glyph, islice(font.face.unicodes, 500))
    return "hmtx" in font.face.table_tags and any(map(font.has_ink, filter(None, glyphs)))


def is_usable(font: Font) -> bool:
    return font.may_embed and has_sound_metrics(font)


def check_usable(font: Font, place: Place) -> Font:
    if not has_sound_metrics(font):
        message = tr(
            "The font {family} is damaged: the widths of its letters are wrong.", family=font.family
        )
        fix = tr("Download or copy it again.")
        raise InputError(Problem("bad-font", message, fix, place, value=font.family))
    if not font.may_embed:
        message = tr(
            "The licence flags of the font {family} forbid embedding it in a PDF.",
            family=font.family,
        )
        fix = tr("Choose a font that allows embedding.")
        raise InputError(Problem("bad-font", message, fix, place, value=font.family))
    return font
