"""Text in the two languages of messages, and a game's text in any language."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, Self

from components.language_tags import closest, primary

Lang = str
"""A language tag in lower case with hyphens, such as `en`, `de` or `pt-br`."""
LANGS: tuple[Lang, ...] = ("en", "ja")
"""The languages of pnp's own words. Under any other, they are English."""


class Text(NamedTuple):
    """One sentence or name in English and Japanese. A blank side is untranslated."""

    en: str
    ja: str

    def of(self, lang: Lang) -> str:
        """Return the text in `lang`, or in the other language if it is untranslated."""
        return (self.ja or self.en) if lang == "ja" else (self.en or self.ja)

    def lacks(self, lang: Lang) -> bool:
        """Return whether the text depends on the language, and is not written in `lang`."""
        if lang == "ja":
            return bool(self.en) and not self.ja
        return self.en != self.ja and not (self.en and primary(lang) == "en")

    def sides(self) -> dict[Lang, str]:
        return {"en": self.en, "ja": self.ja}

    @property
    def languages(self) -> list[Lang]:
        """The languages that it is written in. Equal English and Japanese count as neither."""
        neutral = LANGS if self.en == self.ja else ()
        return [lang for lang, side in self.sides().items() if side and lang not in neutral]


class Translations(Text):
    """A game's text with languages beyond English and Japanese. Iterating yields every side."""

    _sides: dict[Lang, str]
    supplementary: bool
    """Whether the further languages only add to a text that is complete without them.

    English and Japanese then neither fall back to them, nor are required because of them.
    """

    from_headings = False
    """Whether it exists only because headings end in languages, which pnp 1.0 did not read.

    English and Japanese are then never required, so that such a folder still builds.
    """

    def __new__(cls, sides: Mapping[Lang, str], supplementary: bool = False) -> Self:
        self = tuple.__new__(cls, (sides.get("en", ""), sides.get("ja", "")))
        self._sides, self.supplementary = {"en": "", "ja": "", **sides}, supplementary
        return self

    def of(self, lang: Lang) -> str:
        """Return the text in `lang`, else in a regional form of it, else English, else any."""
        if self.supplementary and lang in LANGS:
            return super().of(lang)
        return self._written_in(lang) or self._written_in("en") or next(filter(None, self), "")

    def lacks(self, lang: Lang) -> bool:
        return not self._written_in(lang) and any(self)

    def sides(self) -> dict[Lang, str]:
        return dict(self._sides)

    def _written_in(self, lang: Lang) -> str:
        if side := self._sides.get(lang):
            return side
        tag = closest(lang, (tag for tag, side in self._sides.items() if side))
        return self._sides[tag] if tag else ""

    def __iter__(self) -> Iterator[str]:
        return iter(self._sides.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Translations) and self._sides == other._sides

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(frozenset(self._sides.items()))

    def __repr__(self) -> str:
        return f"Translations({dict(sorted(self._sides.items()))})"

    def __getnewargs__(self) -> tuple[dict[Lang, str], bool]:
        return self._sides, self.supplementary


def same(text: str) -> Text:
    """Return a `Text` that is the same in every language."""
    return Text(text, text)


def from_sides(sides: Mapping[Lang, str]) -> Text:
    """Return the text that has these sides."""
    if all(lang in LANGS for lang in sides):
        return Text(sides.get("en", ""), sides.get("ja", ""))
    return Translations(sides)


def bilingual(text: Text) -> Text:
    """Return the English and Japanese of a text. If it has neither, another stands as English."""
    return Text(text.en if text.ja else text.of("en"), text.ja)


def composed(parts: Iterable[Text], write: Callable[[Lang], str]) -> Text:
    """Return the text that `write` gives in English, Japanese and each language of `parts`."""
    further = (lang for part in parts if isinstance(part, Translations) for lang in part.languages)
    return from_sides({lang: write(lang) for lang in dict.fromkeys((*LANGS, *further))})


def join(parts: Iterable[Text], en: str = ", ", ja: str = "、") -> Text:
    texts = list(parts)
    return composed(
        texts, lambda lang: (ja if lang == "ja" else en).join(t.of(lang) for t in texts)
    )


def plural(count: int, noun: str) -> str:
    """Format an English count with its noun: "1 card", "2 cards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def fold(text: str) -> str:
    """Normalise a typed name for comparison, ignoring case and full or half width."""
    return unicodedata.normalize("NFKC", text).casefold().strip()


def width(text: str) -> int:
    """Return the number of terminal columns that `text` takes."""
    shown = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)
