"""The two languages of cards and messages, and text that exists in both."""

import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

Lang = Literal["en", "ja"]
LANGS: tuple[Lang, ...] = ("en", "ja")


class Text(NamedTuple):
    """One sentence or name in English and Japanese. A blank side is untranslated."""

    en: str
    ja: str

    def of(self, lang: Lang) -> str:
        """Return the text in `lang`, or in the other language if it is untranslated."""
        return (self.ja or self.en) if lang == "ja" else (self.en or self.ja)


def same(text: str) -> Text:
    """Return a `Text` that is the same in both languages."""
    return Text(text, text)


def join(parts: Iterable[Text], en: str = ", ", ja: str = "、") -> Text:
    texts = list(parts)
    return Text(en.join(t.of("en") for t in texts), ja.join(t.of("ja") for t in texts))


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
