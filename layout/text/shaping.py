"""Turn text of one style into clusters of glyphs, a word at a time."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import groupby

from components.patterns import lazy_pattern
from layout.fonts.characters import CharacterRanges
from layout.fonts.fallback import FontChain, japanese_font
from layout.fonts.font import Cluster, Font, Shaping

_WORDS = lazy_pattern(r"[^ ]+ *| +")
_INVISIBLE = lazy_pattern("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]")
"""Characters that guide line breaking or direction, and draw nothing."""
_JOINS_THE_LAST = lazy_pattern(
    "[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\uff9e\uff9f]"
)
_FLAG_LETTERS = lazy_pattern("[\U0001f1e6-\U0001f1ff]{2}")
_WESTERN_WORD = lazy_pattern(
    r"[A-Za-z]*(?:[À-ÖØ-öø-ʯͰ-ӿḀ-ỿ]|(?<=[A-Za-z])’)[A-Za-zÀ-ÖØ-öø-ʯͰ-ӿḀ-ỿ’]*"
)
_ACCENTED = lazy_pattern("[À-ÖØ-öø-ʯḀ-ỿ]|(?<=[A-Za-z])’")
_STANDS_ALONE = CharacterRanges(
    *(" -e", "g-~", "×", "→", "…"),
    *("\u3000-\u3029", "\u3041-\u3096", "\u309b-\u30ff", "\u3400-\u9fff", "\uff01-\uff5e"),
)
"""The characters that the bundled Japanese font shapes alike whatever stands beside them."""

_KANA = lazy_pattern("[\u3041-\u30fa\uff66-\uff9d]")
_FIRST_KANA = "\u3041"
_FIRST_HANGUL = "\u1100"
_HANGUL = lazy_pattern("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
_HAN = lazy_pattern("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_TRADITIONAL = lazy_pattern("zh-(hant|tw|hk|mo)")


def writing_of(text: str, lang: str) -> str:
    """Return `ja`, `zh-hans`, `zh-hant` or `ko` for a text in that writing system, or else blank.

    They share characters, which they draw and break differently.
    """
    declared = _declared_writing(lang)
    if text.isascii():
        return declared
    if _KANA.search(text):
        is_quoted = not declared and _is_mostly_ascii(text)
        return "" if is_quoted else "ja"
    han = ""
    if max(text) >= _FIRST_HANGUL:  # which spares most decks two slow patterns
        if _HANGUL.search(text):
            return "ko"
        han = "".join(_HAN.findall(text))
    if not han and declared == "ja" and _WESTERN_WORD.search(text):
        return ""
    if declared or not han:
        return declared
    if not all(map(japanese_font(False).has, han)):
        is_simplified = len(han.encode("gb2312", "ignore")) == 2 * len(han)
        return "zh-hans" if is_simplified else "zh-hant"
    return "" if _is_mostly_ascii(text) else "ja"


def writing_of_deck(texts: Iterable[str], lang: str) -> str:
    """Return `ja`, `zh-hans` or `zh-hant` if one font should set all of a deck, or else blank.

    A short text can't show that by itself: it may be all Latin, or have only shared characters.
    """
    text, declared = " ".join(texts), _declared_writing(lang)
    if declared not in ("", "ja"):
        return ""
    if text.isascii() or (not _KANA.search(text) and max(set(text)) < _FIRST_KANA):
        is_japanese = bool(declared)
    elif not (declared or _KANA.search(text)) and _is_chinese(text):
        return writing_of(text, lang)
    else:
        is_japanese = bool(declared) or not (_is_mostly_ascii(text) or _HANGUL.search(text))
    # The Japanese font doesn't set a word with accents, so then it sets no Latin at all.
    return "ja" if is_japanese and not _ACCENTED.search(text) else ""


def _is_chinese(text: str) -> bool:
    """One rare character doesn't make Chinese of a Japanese deck that has no kana."""
    han = set(_HAN.findall(text))
    lacking = sum(not japanese_font(False).has(char) for char in han)
    return lacking > len(han) / 20 and not _HANGUL.search(text)


@cache
def _declared_writing(lang: str) -> str:
    if lang.startswith("zh"):
        return "zh-hant" if _TRADITIONAL.match(lang) else "zh-hans"
    return lang[:2] if lang.startswith(("ja", "ko")) else ""


def _is_mostly_ascii(text: str) -> bool:
    return len(text.encode("ascii", "ignore")) > 0.8 * len(text)


class MissingGlyphsError(LookupError):
    def __init__(self, graphemes: list[str]) -> None:
        super().__init__(*graphemes)
        self.graphemes = graphemes


class Shaper:
    """Shapes text in one chain of fonts. Each word is shaped once, and then remembered."""

    def __init__(self, chain: FontChain, shaping: Shaping, is_themes: bool = False) -> None:
        """`is_themes` says that its own fonts are a theme's, which need no context in Japanese."""
        self.chain, self.shaping = chain, shaping
        self._words: dict[str, list[Cluster]] = {}
        self._characters: dict[str, Cluster] = {}
        self._by_character = chain.writing == "ja" and not (
            (chain.own and not is_themes) or shaping.right_to_left or shaping.features
        )

    @cached_property
    def _ascii_font(self) -> Font | None:
        """The font of every printable ASCII character, if it is one and the same."""
        first, *others = {self.chain.font_for(chr(code)) for code in range(32, 127)}
        return None if others else first

    def shape(self, text: str, before: str = "", after: str = "") -> list[Cluster]:
        """Return a cluster for each character, or raise `MissingGlyphsError`.

        `before` and `after` are the letters that `text` joins, where a style changes in a word.
        """
        if before or after:
            return self._word(text, before, after)
        # Latin letters in a Latin font are kerned, word by word.
        is_latin = (self.chain.one_latin or self.chain.own) and text.isascii()
        if self._by_character and not is_latin and (clusters := self._japanese(text)):
            return clusters
        clusters, missing = [], []
        for word in _WORDS.findall(text):
            try:
                if word not in self._words:
                    self._words[word] = self._word(word)
                clusters += self._words[word]
            except MissingGlyphsError as error:
                missing += error.graphemes
        if missing:
            raise MissingGlyphsError(missing)
        return clusters

    def _japanese(self, text: str) -> list[Cluster] | None:
        """Japanese has no spaces to find words by, but most of it needs no context at all."""
        known = self._characters
        try:
            return list(map(known.__getitem__, text))
        except KeyError:
            font, new = japanese_font(self.chain.bold), set(text) - known.keys()
        if not all(char in _STANDS_ALONE and font.has(char) for char in new):
            return None
        for char in new:
            own = self.chain.font_for(char) if self.chain.one_latin or self.chain.own else font
            known[char] = (own or font).shape(char, 0, 1, self.shaping)[0]
        return list(map(known.__getitem__, text))

    def _word(self, word: str, before: str = "", after: str = "") -> list[Cluster]:
        if self._ascii_font and word.isascii() and word.isprintable() and not (before or after):
            return self._ascii_font.shape(word, 0, len(word), self.shaping)
        clusters: list[Cluster] = []
        text, start = before + word + after, len(before)
        for (font, script), members in groupby(self._items(word), lambda item: item[1:]):
            piece = "".join(item[0] for item in members)
            if script is None:
                clusters += map(font.cluster, piece)
            else:
                shown = text if font.has("\u2011") or font.has("\u2010") else _hyphened(text)
                clusters += font.shape(shown, start, start + len(piece), self.shaping)
            start += len(piece)
        return clusters

    def _items(self, word: str) -> list[tuple[str, Font, str | None]]:
        """Return each grapheme with its font and its script, which is None if it draws nothing."""
        western: set[int] = set()
        if self.chain.writing == "ja":
            for match in _WESTERN_WORD.finditer(word):
                western.update(range(*match.span()))
        items: list[tuple[str, Font, str | None]] = []
        missing = []
        index = 0
        script = ""
        for grapheme in word if word.isascii() else _graphemes(word):
            invisible = _INVISIBLE.match(grapheme)
            font = self.chain.font_for(" " if invisible else grapheme, index in western)
            last = items[-1][1] if items else None
            if last and (invisible or (grapheme == " " and self._keeps_spaces(last))):
                font = last
            if font is None:
                missing.append(grapheme)
            else:
                script = _script(grapheme[0]) or script or _first_script(word)
                items.append((grapheme, font, None if invisible else script))
            index += len(grapheme)
        if missing:
            raise MissingGlyphsError(missing)
        return items

    def _keeps_spaces(self, font: Font) -> bool:
        """A script's own font knows best how wide the space between its words should be."""
        return font in self.chain.installed and not font.has_color and font.has(" ")


def _hyphened(text: str) -> str:
    return text.replace("\u2011", "-")


def _graphemes(word: str) -> Iterator[str]:
    """Yield each character together with the marks and joined emoji that belong to it."""
    current = ""
    for char in word:
        attached = (
            unicodedata.category(char)[0] == "M"
            or _JOINS_THE_LAST.match(char)
            or (current[-1:] == "\u200d" and not char.isalnum() and char != " ")
            or _FLAG_LETTERS.fullmatch(current + char)
        )
        if current and (not attached or _INVISIBLE.match(current)):
            yield current
            current = ""
        current += char
    yield current


@lru_cache(maxsize=8192)
def _script(char: str) -> str:
    """Return a letter's script, which is the first word of its Unicode name. Others have none."""
    name = unicodedata.name(char, "").partition(" ")[0] if char.isalpha() else ""
    return "CJK" if name.startswith(("HIRAGANA", "KATAKANA", "IDEOGRAPHIC")) else name


def _first_script(word: str) -> str:
    return next(filter(None, map(_script, word)), "")
