"""Look up what a heading, a sheet's name or a cell says, in any of the listed languages."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from components.language import fold

HEADINGS = (
    *("count", "id", "title", "flavor", "back", "text", "value", "cost", "stat", "color"),
    *("suit", "type", "subtype", "image", "icon", "layout", "notes"),
)
"""What a heading can mean. A word that is listed under two means the earlier."""
_LONG_STEM = 4
"""The shortest word that is looked for inside a compound, such as Kartenname."""
_ACCENT = re.compile("[\u0300-\u036f]")


@cache
def _listed() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _words() -> dict[str, set[str]]:
    words: dict[str, set[str]] = {}
    for language, meanings in _listed().items():
        for meaning, listed in meanings.items() if language != "fields" else ():
            words.setdefault(meaning, set()).update(_key(listed, keep=",").split(","))
    return words


@cache
def field_headings() -> dict[str, list[str]]:
    """Return the headings that give a column each standard field, the surest first."""
    return {field: listed.split(", ") for field, listed in _listed()["fields"].items()}


def _key(text: str, keep: str = "") -> str:
    plain = fold(text)
    if not plain.isascii():
        plain = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", plain)))
    return _punctuation(keep).sub("", plain)


@cache
def _punctuation(keep: str) -> re.Pattern[str]:
    return re.compile(rf"[\s!-/:-@\[-`{{-~°’](?<![{keep}#])")


@lru_cache(maxsize=4096)
def words_of(heading: str) -> tuple[str, ...]:
    """Split a heading at spaces, punctuation, digits and the humps of camelCase."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[A-Z])", " ", heading[:200])
    return tuple(map(_key, re.findall(r"[^\W\d_]+|\d+|[#№]", spaced)))


@lru_cache(maxsize=4096)
def says(text: str, meaning: str) -> bool:
    """Return whether all of `text` is a listed word, such as "Total:" for `total`."""
    return len(text) < 60 and _key(text) in _words()[meaning]


def is_just(cell: str, meaning: str) -> bool:
    """Return whether a cell is a listed word with nothing round it. `{Y}` is a code, and no yes."""
    return says(cell, meaning) and not re.search(r"[{}\[\]<>()+-]", cell)


def mentions(text: str, meaning: str) -> bool:
    return says(text, meaning) or not _words()[meaning].isdisjoint(words_of(text))


def means(heading: str, meaning: str) -> bool:
    """Return whether `heading` is a listed word, with or without fillers: "Name of the card"."""
    return not _words()[meaning].isdisjoint(_cores(heading))


@lru_cache(maxsize=1024)
def meanings_of(heading: str) -> frozenset[str]:
    """Return all that the whole heading may mean: "Nombre" is a title, or a count."""
    cores = set(_cores(heading))
    return frozenset(meaning for meaning, words in _words().items() if not words.isdisjoint(cores))


@lru_cache(maxsize=1024)
def meanings_in(heading: str) -> frozenset[str]:
    """Return all that the heading's words may mean, each by itself."""
    own = {_key(heading[:200]), *words_of(heading)}
    return frozenset(meaning for meaning, words in _words().items() if not words.isdisjoint(own))


@lru_cache(maxsize=1024)
def meaning_of(heading: str) -> str:
    """Return what the whole heading means, or blank."""
    found = (name for core in _cores(heading) for name in HEADINGS if core in _words()[name])
    return next(found, "")


@lru_cache(maxsize=1024)
def hints_in(heading: str) -> tuple[str, ...]:
    """Return what the heading's words and its ending mean, the last first."""
    words, known = words_of(heading), _words()
    last = words[-1] if words else ""
    shortest = _LONG_STEM if last < "\u2e80" else 1
    endings = [last[n:] for n in range(1, len(last) - shortest + 1)]
    if any(last in known[name] for name in HEADINGS):  # a faction is no kind of action
        endings = []
    tried = (last, *endings, *reversed(words))
    return tuple(dict.fromkeys(name for word in tried for name in HEADINGS if word in known[name]))


def _cores(heading: str) -> Iterator[str]:
    """Yield the heading, and then what is left as its fillers are dropped."""
    fillers, words = _words()["filler"], words_of(heading)
    yield _key(heading[:200])
    if rest := [word for word in words if word not in fillers]:
        yield "".join(rest)
    else:  # "Number of cards" and "Card type" keep the word that says most
        yield from (word for word in words if word not in _words()["title"])
    if len(words) == 1:  # a compound: Kartenname, カード枚数
        word = words[0]
        shortest = _LONG_STEM if word < "\u2e80" else 1
        yield from (word[n:] for n in range(shortest, len(word)) if word[:n] in fillers)
