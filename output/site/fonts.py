"""The fonts of a site's pages, and the credits of those on its cards."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import uharfbuzz as hb

from components.model.design.book import Lettering
from layout.book_styles.look import Look
from layout.fonts.files import is_bundled
from layout.fonts.font import Font

_COPYRIGHT, _LICENCE, _LICENCE_ADDRESS = 0, 13, 14
_OPEN_LICENCE = "SIL Open Font License"
_MOST_BYTES = 200_000
"""Of all a page's fonts together."""
_LONGEST_NOTICE = 300


class WebFont(NamedTuple):
    family: str
    """`heading` or `body`, as the style sheet calls them."""
    weight: str
    italic: bool
    base64: str
    font: Font


class FontCredit(NamedTuple):
    family: str
    copyright: str
    licence: str


def web_fonts(look: Look, headings: str, text: str) -> list[WebFont]:
    """Cut the rulebook's fonts down to these characters.

    They go inside the style sheet, since a sandboxed frame and file:// may refuse a font's file.
    The reader's own fonts stand in for one that is too large, or may not be given away.
    """
    heading = look.styles.heading
    wanted = [
        ("heading", "100 900", False, _fonts_of(look, heading, heading.bold, False), headings),
        ("body", "400", False, _fonts_of(look, None, False, False)[:1], text),
        ("body", "700", False, _fonts_of(look, None, True, False)[:1], text),
        ("body", "400", True, _fonts_of(look, None, False, True)[:1], text),
    ]
    found, room = [], _MOST_BYTES
    for family, weight, italic, fonts, characters in wanted:
        # A browser tries the last font of a family first.
        for font in reversed(fonts):
            data = _subset(font, characters) if is_open(font) and font.italic == italic else b""
            if 0 < len(data) <= room:
                room -= len(data)
                found.append(WebFont(family, weight, italic, base64.b64encode(data).decode(), font))
    return found


def _fonts_of(look: Look, lettering: Lettering | None, bold: bool, italic: bool) -> list[Font]:
    return look.drawer.typesetter.families.get(look.font(lettering), look.place())[bold, italic]


def _subset(font: Font, characters: str) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(ord(char) for char in set(characters) if font.has(char))
    wanted.name_id_set.update((_LICENCE, _LICENCE_ADDRESS))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    with suppress(RuntimeError, MemoryError):
        return bytes(hb.subset(font.face, wanted).blob.data)
    return b""


def is_open(font: Font) -> bool:
    """A bought font may go into a PDF, but seldom onto the web."""
    return is_bundled(font.name) or "open font license" in _notice(font, _LICENCE).lower()


def font_credits(fonts: Iterable[Font]) -> list[FontCredit]:
    found = {}
    for font in sorted(set(fonts), key=lambda font: font.name):
        licence = _OPEN_LICENCE if is_open(font) else _notice(font, _LICENCE)
        found[font.family] = FontCredit(font.family, _notice(font, _COPYRIGHT), licence)
    return sorted(found.values())


def _notice(font: Font, name_id: int) -> str:
    return " ".join(str(font.face.get_name(name_id) or "").split())[:_LONGEST_NOTICE]
