"""Read the lists in words/, which say what icon a word stands for.

A list is read when a title first needs it, and with few steps for each word.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.language import fold

FOLDER = Path(__file__).parent / "words"
THINGS, LOOSE = "en", "en-loose"
"""The lists of English nouns that an icon shows, and of words that only suggest one."""
COLORS = "colors"
_ACCENT = "[\u0300-\u036f]"
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


class WordList(NamedTuple):
    meanings: dict[str, str]
    """What stands before the colon of each word or phrase."""
    endings: tuple[str, ...]
    """The words that may end a compound, the longest first. They are marked `-`."""
    telling: set[str]
    """The words that say what a title is about, wherever they stand. They are marked `+`."""
    false_friends: set[str]
    """The words that mean something else in English. They are marked `?`."""


class Motif(NamedTuple):
    """An icon of the Game Icons set, without its prefix, and how to show it."""

    icon: str
    setting: str
    paint: str


def plain(text: str) -> str:
    """Return the spelling that words are compared in: no capitals, accents or hiragana."""
    if text.isascii():
        return text.lower()
    bare = re.sub(_ACCENT, "", unicodedata.normalize("NFD", fold(text)))
    bare = unicodedata.normalize("NFC", bare).replace("œ", "oe").replace("ł", "l")
    return bare.translate(_TO_KATAKANA) if max(bare, default="") >= "ぁ" else bare


def entries(name: str) -> Iterator[tuple[str, list[str]]]:
    """Yield what stands before each line's colon, and the words after it."""
    return _entries(_text(name))


def _text(name: str) -> str:
    return plain((FOLDER / f"{name}.txt").read_text(encoding="utf-8"))


def _entries(text: str) -> Iterator[tuple[str, list[str]]]:
    for line in text.splitlines():
        if line and line[0] != "#":
            key, _, words = line.partition(": ")
            yield key, words.split(", ")


@cache
def word_list(name: str) -> WordList:
    text = _text(name)
    marked = re.findall(r"[:,] ([-+?]+)([^,\n]+)", text)
    endings = sorted((word for marks, word in marked if "-" in marks), key=len, reverse=True)
    telling = {word for marks, word in marked if "+" in marks}
    false_friends = {word for marks, word in marked if "?" in marks}
    for mark in "?+-":
        text = text.replace(f" {mark}", " ")
    meanings = {word: key for key, words in _entries(text) for word in words}
    return WordList(meanings, tuple(endings), telling, false_friends)


def motif_of(word: str, name: str) -> Motif:
    """Follow a listed word to its icon. Another language explains it by an English word."""
    meaning = word_list(name).meanings[word]
    if name in (THINGS, LOOSE):
        return Motif(*meaning.split())
    return motif_of(meaning, THINGS if meaning in word_list(THINGS).meanings else LOOSE)


@cache
def listed_motifs() -> dict[str, Motif]:
    motifs = (Motif(*key.split()) for key in set(word_list(THINGS).meanings.values()))
    return {motif.icon: motif for motif in motifs}
