"""Tell a card's language from its own words, so that the Italian "Mare" is no horse."""

from functools import cache, lru_cache

from components.emblems.grammar import ENGLISH, FOREIGN
from components.emblems.unspaced import is_unspaced
from components.emblems.word_lists import plain
from components.patterns import lazy_pattern

_WORD = lazy_pattern(r"[^\W\d_]+")
_LEAST_CLUES = 2


@lru_cache(maxsize=4096)
def language_of(title: str, text: str) -> str:
    """Return the code of a language in Latin letters, or blank if the text doesn't show one."""
    if not text or is_unspaced(title):
        return ""
    written = f"{title} {text}".lower()
    words = set(_WORD.findall(plain(written)))
    clues = {language: len(words & common) for language, common in _common_words().items()}
    if not written.isascii():
        for grammar in FOREIGN:
            clues[grammar.language] += any(letter in written for letter in grammar.letters)
    best, second = sorted(clues, key=lambda language: -clues[language])[:2]
    is_enough = clues[best] >= _LEAST_CLUES or best == ENGLISH.language
    return best if is_enough and clues[best] > clues[second] else ""


@cache
def _common_words() -> dict[str, frozenset[str]]:
    return {each.language: each.signs | each.common for each in (ENGLISH, *FOREIGN)}
