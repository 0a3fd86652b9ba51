"""Read the lists in words/, which say what icon a word stands for."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.language import fold

FOLDER = Path(__file__).parent / "words"
_MARKS = "+-?"
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_ACCENT = re.compile("[\u0300-\u036f]")


class WordList(NamedTuple):
    icons: dict[str, str]
    """The icon of each word or phrase."""
    endings: tuple[str, ...]
    """The words that may end a compound, the longest first. They are marked `-`."""
    telling: set[str]
    """The words that say what a title is about, wherever they stand. They are marked `+`."""
    false_friends: set[str]
    """The words that mean something else in English. They are marked `?`."""


def plain(text: str) -> str:
    """Return the spelling that words are compared in: no capitals, accents or hiragana."""
    if text.isascii():
        return text.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", fold(text)))
    return unicodedata.normalize("NFC", bare).translate(_TO_KATAKANA).replace("œ", "oe")


def entries(name: str) -> Iterator[tuple[str, list[str]]]:
    """Yield what stands before each line's colon, and the words after it."""
    for line in plain((FOLDER / f"{name}.txt").read_text(encoding="utf-8")).splitlines():
        if line and not line.startswith("#"):
            key, _, words = line.partition(": ")
            yield key, words.split(", ")


@cache
def nouns(language: str) -> WordList:
    """Return a language's nouns. The other lists give each line's meaning as an English noun."""
    icons, endings, telling, false_friends = {}, [], set(), set()
    for key, words in entries(language):
        icon = key if language == "en" else nouns("en").icons[key]
        for marked in words:
            word = marked.lstrip(_MARKS)
            icons[word] = icon
            if word == marked:
                continue
            marks = marked.removesuffix(word)
            if "-" in marks:
                endings.append(word)
            if "+" in marks:
                telling.add(word)
            if "?" in marks:
                false_friends.add(word)
    return WordList(icons, tuple(sorted(endings, key=len, reverse=True)), telling, false_friends)
