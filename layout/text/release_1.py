"""Place text where pnp 1.0 did, to tell what it printed and what fitted then. Nothing is painted.

Build records of version 1 hold digests of those places, so this is part of that stored format.
"""

import re
import unicodedata

from components.language import LANGS, same
from components.problems import InputError, Place, Problem
from layout.fonts.fallback import FontChain, japanese_font
from layout.fonts.families import DEFAULT
from layout.fonts.files import read_fonts
from layout.fonts.font import Cluster, Shaping
from layout.text.line_break import JAPANESE_AND_ALPHABETS
from layout.text.markup.parser import VERBATIM, Emphasis, Span
from layout.text.measured import MeasuredText, SpanStyle
from layout.text.shaping import MissingGlyphsError, Shaper
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter

_TOKEN = r"(\\\*\*|\\\{icon:|\*\*|\{icon:\s*[\w-]+\s*\})"
_INVISIBLE = "[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\ufffc\U000e0100-\U000e01ef]"


class Release1Typesetter(Typesetter):
    """It knew only `**bold**` and icons, and set each character by itself."""

    is_release_1 = True

    def measure(self, text: str, style: TextStyle, place: Place) -> MeasuredText:
        """Raise `InputError` too for anything that pnp 1.0 could not have been asked for."""
        assert self.assets
        game = self.assets.game
        new_keys = style.italic or style.letter_spacing or style.paragraph_spacing or style.outline
        new_font = style.font not in (DEFAULT, *game.manifest.fonts)
        new_options = self.lang not in LANGS or (game.source and game.source.font)
        new_words = self.glossary and self.glossary.expand(text, False) != text
        if text and (new_keys or new_font or new_options or new_words):
            raise InputError(Problem("version", same("pnp 1.0"), place=place))
        measured = super().measure(text, style, place)
        runs = [run._replace(style=run.style._replace(stands_out=False)) for run in measured.runs]
        return measured._replace(runs=runs, rules=JAPANESE_AND_ALPHABETS, hangs_lists=False)

    def spans(self, text: str, style: TextStyle, place: Place) -> list[Span]:
        text = VERBATIM.sub(lambda m: re.sub(r"\*\*|\{icon:", r"\\\g<0>", m[1]), text)
        text = re.sub("[\t\u2002-\u200a]", " ", re.sub(_INVISIBLE, "", text))
        text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text).replace("\u202f", "\xa0")
        parts = re.split(_TOKEN, text.strip())
        spans, bold, toggles = [], False, _paired_stars(parts)
        for index, part in enumerate(parts):
            if index in toggles:
                bold = not bold
            elif index % 2 and part.startswith("{"):
                spans.append(Span(part[len("{icon:") : -1].strip(), icon=True))
            elif part:
                spans.append(Span(part.removeprefix("\\") if index % 2 else part, Emphasis(bold)))
        return spans

    def shaper(self, style: SpanStyle, writing: str, backwards: bool, place: Place) -> Shaper:
        assert self.assets
        key = (style.font, style.bold, False, "", False, False)
        if key not in self._shapers:
            entry = self.assets.game.manifest.fonts.get(style.font)
            files = ((style.bold and entry.bold) or entry.regular) if entry else []
            own = [read_fonts(self.assets.file(file, place), place)[0] for file in files]
            chain = FontChain(own, style.bold, False, "ja")
            self._shapers[key] = _CharacterByCharacter(chain, Shaping())
        return self._shapers[key]


class _CharacterByCharacter(Shaper):
    def shape(self, text: str, before: str = "", after: str = "") -> list[Cluster]:
        return list(map(self._cluster, text))

    def _cluster(self, char: str) -> Cluster:
        refused = unicodedata.bidirectional(char) in ("R", "AL") or "\u0900" <= char <= "\u0dff"
        for font in () if refused else (*self.chain.own, japanese_font(self.chain.bold)):
            if char in font.misdrawn:
                break  # so a card that was printed with it counts as changed
            if glyph := font.hb.get_nominal_glyph(ord(char)):
                return font.cluster(char, ((glyph, 0, 0),), font.hb.get_glyph_h_advance(glyph))
        raise MissingGlyphsError([char])


def _paired_stars(parts: list[str]) -> set[int]:
    paired: set[int] = set()
    opened = 0
    for index in range(1, len(parts), 2):
        if parts[index] != "**":
            continue
        before = (parts[index - 1] or "".join(parts[index - 2 : index - 1]))[-1:]
        after = (parts[index + 1] or "".join(parts[index + 2 : index + 3]))[:1]
        if opened and before.strip(" \n*"):
            paired |= {opened, index}
            opened = 0
        elif after.strip(" \n*"):
            opened = index
    return paired
