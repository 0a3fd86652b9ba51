"""Outline the first letter of a title, for its crest."""

from functools import lru_cache

from components.emblems.grammar import ARTICLES
from components.patterns import lazy_pattern
from components.shapes.paths import Contours, mapped
from layout.fonts.files import bundled_font
from layout.fonts.glyph_outlines import contours

_FONTS = ("YoungSerif-Regular", "NotoSans-Bold", "BIZUDPGothic-Bold")
_MARKUP = lazy_pattern(r"<[^<>]*>|\{[^{}]*\}")
_WORD = lazy_pattern(r"[^\W_]+")


def initial_of(title: str) -> Contours:
    """Return nothing if it starts with a digit, which players would take for the card's value."""
    words = _WORD.findall(_MARKUP.sub(" ", title[:200]))
    if len(words) > 1 and words[0].lower() in ARTICLES:
        words.pop(0)
    return _outlined(words[0][0].upper()[0]) if words and words[0][0].isalpha() else ()


@lru_cache(maxsize=256)
def _outlined(letter: str) -> Contours:
    for name in _FONTS:
        font = bundled_font(name)
        if glyph := font.hb.get_nominal_glyph(ord(letter)):
            drawn = contours(font.cluster(letter, ((glyph, 0, 0),)))
            return mapped([(*contour, ()) for contour in drawn], lambda p: (p[0], -p[1]))
    return ()
