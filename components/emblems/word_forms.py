"""Find the listed form of a word, and the main part of a title, in any language that has spaces."""

from collections.abc import Sequence
from functools import lru_cache

from components.emblems.grammar import (
    IRREGULAR,
    Grammar,
)
from components.emblems.word_lists import word_list
from components.patterns import lazy_pattern

SHORTEST_STEM = 3
"""So many letters stand before an ending."""
SHORTEST_PART = 4
"""So many letters make one half of a compound."""
_NUMERAL = lazy_pattern(r"[ivx]{1,4}|[a-z]|(?:lv|lvl|level|mk|no|x)?\d*")


def main_part(words: list[str], grammar: Grammar) -> tuple[list[str], list[str]]:
    """Return the main part of a title, and what follows a word such as "of"."""
    words = list(words)
    while words and _NUMERAL.fullmatch(words[-1]):  # as in "Sword II"
        words.pop()
    while words and words[0] in grammar.openers:
        words.pop(0)
    joins = grammar.joins
    end = next((n for n, word in enumerate(words) if word in joins), len(words))
    return words[:end], words[end + 1 :]


@lru_cache(maxsize=4096)
def forms_of(word: str, grammar: Grammar) -> Sequence[str]:
    """Return the word, and then what it may be the plural or another case of."""
    if word in IRREGULAR:
        return [word, IRREGULAR[word]]
    forms = [word]
    if not word.endswith("ss"):
        for ending, basic in grammar.inflections:
            if word.endswith(ending) and len(word) - len(ending) + len(basic) >= SHORTEST_STEM:
                forms.append(word.removesuffix(ending) + basic)
    return forms


def listed_form(word: str, grammar: Grammar, name: str) -> str:
    meanings = word_list(name).meanings
    for form in forms_of(word, grammar):
        if form in meanings:
            return form
    return ""
