"""A game's text in one or more languages. pnp's own words are in messages.py."""

import unicodedata
from collections.abc import Iterator, Mapping

from components.language_tags import closest, primary

Lang = str
"""A language tag in lower case with hyphens, such as `en`, `de` or `pt-br`."""
LANGS: tuple[Lang, ...] = ("en", "ja")
"""The languages that every `Text` has a side for, and that a game has unless it names others."""


class Text:
    """One sentence or name in English and Japanese. A blank side is untranslated.

    Iterating yields every side.
    """

    __slots__ = ("_en", "_ja")

    def __init__(self, en: str, ja: str) -> None:
        self._en, self._ja = en, ja

    @property
    def en(self) -> str:
        return self._en

    @property
    def ja(self) -> str:
        return self._ja

    def of(self, lang: Lang) -> str:
        """Return the text in `lang`, or in the other language if it is untranslated."""
        return (self._ja or self._en) if lang == "ja" else (self._en or self._ja)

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

    def further_languages(self) -> Iterator[Lang]:
        """Yield the languages that a text made of this one should have too."""
        return iter(())

    def __iter__(self) -> Iterator[str]:
        return iter((self._en, self._ja))

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return isinstance(other, Text) and self.en == other.en and self.sides() == other.sides()

    def __hash__(self) -> int:
        return hash(self.en)

    def __repr__(self) -> str:
        return f"Text(en={self.en!r}, ja={self.ja!r})"


class Translations(Text):
    """A game's text with languages beyond English and Japanese."""

    __slots__ = ("_sides", "from_headings", "supplementary")

    def __init__(self, sides: Mapping[Lang, str], supplementary: bool = False) -> None:
        super().__init__(sides.get("en", ""), sides.get("ja", ""))
        self._sides = {"en": "", "ja": "", **sides}
        self.supplementary = supplementary
        """Whether the further languages only add to a text that is complete without them.

        English and Japanese then neither fall back to them, nor are required because of them.
        """
        self.from_headings = False
        """Whether all of it comes from columns of further languages, such as `text_de` and `text_fr`.

        The table has no English or Japanese column for it, so neither language is required.
        """

    def of(self, lang: Lang) -> str:
        """Return the text in `lang`, else in a regional form of it, else English, else any."""
        if self.supplementary and lang in LANGS:
            return super().of(lang)
        return self._written_in(lang) or self._written_in("en") or next(filter(None, self), "")

    def lacks(self, lang: Lang) -> bool:
        return not self._written_in(lang) and any(self)

    def sides(self) -> dict[Lang, str]:
        return dict(self._sides)

    def further_languages(self) -> Iterator[Lang]:
        return iter(self.languages)

    def _written_in(self, lang: Lang) -> str:
        if side := self._sides.get(lang):
            return side
        tag = closest(lang, (tag for tag, side in self._sides.items() if side))
        return self._sides[tag] if tag else ""

    def __iter__(self) -> Iterator[str]:
        return iter(self._sides.values())

    def __repr__(self) -> str:
        return f"Translations({dict(sorted(self._sides.items()))})"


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


def fold(text: str) -> str:
    """Normalise a typed name for comparison, ignoring case and full or half width."""
    return unicodedata.normalize("NFKC", text).casefold().strip()


def width(text: str) -> int:
    """Return the number of terminal columns that `text` takes."""
    shown = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)
