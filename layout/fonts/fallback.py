"""Choose the font for each character: the designer's, else pnp's own, else an installed one."""

import unicodedata
from collections.abc import Iterator, Sequence

from components.patterns import lazy_pattern
from layout.fonts.characters import CharacterRanges
from layout.fonts.files import bundled_font
from layout.fonts.font import BOLD, REGULAR, Font
from layout.fonts.installed import installed_font_for
from layout.fonts.swatches import SWATCHES

_SYMBOLS = ("NotoSansSymbols2-Regular", "NotoSansSymbols-Regular")
_AFTER_LATIN = "\u02b0"
_MATHS = "NotoSansMath-Regular"
_EMOJI = "NotoEmoji-Regular"
_STYLES = {
    (False, False): "Regular",
    (False, True): "Italic",
    (True, False): "Bold",
    (True, True): "BoldItalic",
}

_AS_EMOJI = lazy_pattern("[\ufe0f\u20e3\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff]")
_NEEDS_NO_GLYPH = lazy_pattern(
    "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
_EAST_ASIAN = CharacterRanges(
    "\u2e80-\u9fff", "\uf900-\ufaff", "\uff00-\uffef", "\U00020000-\U0003ffff"
)


def japanese_font(bold: bool) -> Font:
    return bundled_font(f"BIZUDPGothic-{_STYLES[bold, False]}")


def emoji_font() -> Font:
    return bundled_font(_EMOJI)


def shows_pictures(font: Font) -> bool:
    """Return whether a font holds symbols, which are never slanted or thickened."""
    return font.has_color or font.name in (*_SYMBOLS, _MATHS, _EMOJI)


class FontChain:
    """The fonts of one style, in the order that suits one writing system."""

    def __init__(
        self, own: Sequence[Font], bold: bool, italic: bool, writing: str, one_latin: bool = False
    ) -> None:
        self.own, self.bold, self.italic = own, bold, italic
        self.writing = writing
        """`ja`, `zh-hans`, `zh-hant` or `ko`, or blank for any other."""
        self.one_latin = one_latin
        """Whether Latin letters and digits have the same font in Japanese as in any other text."""
        self.installed: list[Font] = []
        """The installed fonts that have been needed so far."""
        self._chosen: dict[tuple[str, bool], Font | None] = {}

    def font_for(self, grapheme: str, western: bool = False) -> Font | None:
        """Return the first font that has a character and all its marks, or None.

        In a `western` word, the Japanese font comes late even in a Japanese text.
        """
        if (grapheme, western) not in self._chosen:
            self._chosen[grapheme, western] = self._choose(grapheme, western)
        return self._chosen[grapheme, western]

    def _choose(self, grapheme: str, western: bool) -> Font | None:
        chars = _NEEDS_NO_GLYPH.sub("", grapheme) or " "
        if chars == "\u2011" or unicodedata.category(chars[0]) == "Zs":
            # A font that lacks these has a plain hyphen or space, which does as well.
            spellings = [chars, ("-" if chars == "\u2011" else " ") + chars[1:]]
        else:
            spellings = [unicodedata.normalize(form, chars) for form in ("NFC", "NFD")]
        for font in self._candidates(grapheme, chars, western):
            if any(all(map(font.has, spelling)) for spelling in (chars, *spellings)):
                return font
        return None

    def _candidates(self, grapheme: str, chars: str, western: bool) -> Iterator[Font]:
        swatch = grapheme in SWATCHES
        emoji = swatch or (bool(_AS_EMOJI.search(grapheme)) and "\ufe0e" not in grapheme)
        if emoji:
            yield from sorted(self.own, key=lambda font: not font.has_color)
        may_be_symbol = len(chars) == 1 and chars <= "\uffff" and not swatch
        if emoji and not may_be_symbol:  # a symbol font's ⚔ is clearer
            yield emoji_font()
        # An emoji font has digits and a space only as parts of its keycaps.
        yield from (f for f in self.own if not (chars.isascii() and f.has_color and not f.has("a")))
        if self.writing not in ("", "ja") and chars[0] in _EAST_ASIAN:
            yield from self._installed_for(chars)
        is_latin = western or (self.one_latin and chars[0] < _AFTER_LATIN and chars not in "×÷")
        if self.writing == "ja" and not is_latin:
            yield japanese_font(self.bold)
        yield bundled_font(f"NotoSans-{_STYLES[self.bold, self.italic]}")
        if chars[0] in _EAST_ASIAN:
            yield japanese_font(self.bold)
        yield from map(bundled_font, _SYMBOLS)
        if "\u2100" <= chars < "\u2c00" or "\U0001d400" <= chars < "\U0001d800":
            yield bundled_font(_MATHS)  # not for its Arabic letters, which don't join
        yield japanese_font(self.bold)
        yield emoji_font()
        yield from self._installed_for(chars)

    def _installed_for(self, chars: str) -> Iterator[Font]:
        yield from self.installed
        for char in chars:
            weight = BOLD if self.bold else REGULAR
            font = installed_font_for(char, self.writing, weight, self.italic)
            if font and font not in self.installed:
                self.installed.append(font)
                yield font
