"""Tell whether a font's widths are damaged, so that its letters would pile up or drift apart."""

import struct
from functools import lru_cache
from string import ascii_letters, digits

from layout.fonts.font import Font

_SAMPLE = 400
_MOST_ODD = 0.25
"""The share of odd letters that a sound font may have. A font of game symbols stacks a few."""
_FARTHEST = 1.5
"""The most ems between a letter's ink and either end of its width."""


@lru_cache(maxsize=64)
def has_sound_metrics(font: Font) -> bool:
    """A sound font may have a wrong checksum, or a few odd letters, but not both."""
    codes = sorted(font.face.unicodes)
    spread = "".join(map(chr, codes[:: len(codes) // _SAMPLE + 1]))
    odd_share = max(_odd_share(font, ascii_letters + digits), _odd_share(font, spread))
    return odd_share == 0 or (odd_share <= _MOST_ODD and _matches_checksums(font))


def _odd_share(font: Font, chars: str) -> float:
    glyphs = [font.hb.get_nominal_glyph(ord(char)) for char in chars if char.isalnum()]
    inked = [glyph for glyph in glyphs if glyph and font.has_ink(glyph)]
    return sum(_is_odd(font, glyph) for glyph in inked) / max(len(inked), 1)


def _is_odd(font: Font, glyph: int) -> bool:
    advance, ink = font.hb.get_glyph_h_advance(glyph), font.hb.get_glyph_extents(glyph)
    before, after = ink.x_bearing, advance - ink.x_bearing - ink.width
    cramped = advance < abs(ink.width) / 3
    return bool(cramped or max(abs(before), abs(after)) > _FARTHEST * font.units)


def _matches_checksums(font: Font) -> bool:
    data = font.face.blob.data
    start = (
        struct.unpack_from(">L", data, 12 + 4 * font.face.index)[0] if data[:4] == b"ttcf" else 0
    )
    for number in range(struct.unpack_from(">H", data, start + 4)[0]):
        tag, checksum, offset, length = struct.unpack_from(">4sLLL", data, start + 12 + 16 * number)
        if tag in (b"hhea", b"hmtx"):
            table = data[offset : offset + length] + bytes(-length % 4)
            if sum(word for (word,) in struct.iter_unpack(">L", table)) % 2**32 != checksum:
                return False
    return True
