"""Read English words: their main noun, their endings and their compounds."""

from collections.abc import Iterator
from functools import lru_cache

from components.emblems.grammar import (
    ENGLISH,
    SUFFIXES,
    UNDERIVED,
    VAGUE,
)
from components.emblems.word_forms import (
    SHORTEST_PART,
    SHORTEST_STEM,
    forms_of,
    listed_form,
    main_part,
)
from components.emblems.word_lists import LOOSE, THINGS, Motif, motif_of, word_list

MOST_LOOSE_WORDS = 3
"""In a longer title, a word that only suggests a picture counts only as the main noun."""


def english_motifs(parts: list[list[str]], words: list[str]) -> Iterator[Motif | None]:
    phrases = [phrase for part in parts for phrase in _main_phrases(part)]
    for phrase in phrases:
        if (motif := _english_ending(phrase, THINGS)) or (motif := _marked_compound(phrase[-1])):
            yield motif
    yield from telling_motifs(words)
    # A thing that can be drawn says more than an idea: an "Election Campaign" is no battle.
    starts = [words[:end] for end in range(len(words), 0, -1)]
    # Within a long title, a short word may well be foreign, as in "Deep Blue bat Kasparov".
    is_doubtful = len(words) > MOST_LOOSE_WORDS and ENGLISH.signs.isdisjoint(words)
    for start in starts:
        if not (is_doubtful and len(start[-1]) <= SHORTEST_STEM and start != words):
            yield _english_ending(start, THINGS)
    for phrase in phrases:
        yield _english_ending(phrase, LOOSE) or _derived(phrase[-1])
    for start in starts if len(words) <= MOST_LOOSE_WORDS else ():
        yield _english_ending(start, LOOSE)


def _main_phrases(words: list[str]) -> Iterator[list[str]]:
    """Yield the words that end in the main noun: "red potion" in "red potion of life"."""
    phrase, rest = main_part(words, ENGLISH)
    if not phrase:
        return
    # A "wolf pack" and a "pack of wolves" are both about wolves.
    if phrase[-1] in VAGUE:
        yield from _main_phrases(rest)
        yield from _main_phrases(phrase[:-1])
    yield phrase


def _english_ending(words: list[str], name: str) -> Motif | None:
    """Look up the last words. The longest phrase is first, so that a "sea lion" is no lion."""
    for length in range(min(len(words), 3), 0, -1):
        phrase = " ".join(words[-length:])
        if found := listed_form(phrase, ENGLISH, name):
            return motif_of(found, name)
        if length > 1 and name == THINGS and phrase in word_list(LOOSE).meanings:
            return motif_of(phrase, LOOSE)
    return None


@lru_cache(maxsize=4096)
def _derived(word: str) -> Motif | None:
    """Find the "steal" of "stealing", and the "curse" of "cursed"."""
    if word in UNDERIVED:
        return None
    for suffix, ending in SUFFIXES:
        if not word.endswith(suffix) or len(word) < len(suffix) + SHORTEST_STEM:
            continue
        stem = word.removesuffix(suffix)
        undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
        for form in (stem + ending, undoubled + ending):
            if len(form) >= SHORTEST_PART and (motif := english_word(form)):
                return motif
    return None


def english_word(word: str) -> Motif | None:
    for name in (THINGS, LOOSE):
        if word in word_list(name).meanings:
            return motif_of(word, name)
    return None


def _marked_compound(word: str) -> Motif | None:
    endings = word_list(THINGS).endings
    for form in forms_of(word, ENGLISH):
        stemless = form[SHORTEST_STEM:]
        if stemless.endswith(endings) and form not in word_list(LOOSE).meanings:
            return motif_of(next(filter(stemless.endswith, endings)), THINGS)
    return None


def english_compound(word: str) -> Motif | None:
    """Split "Ironbeak" or "Stormcaller". One half is enough, if it is a telling word."""
    if word in UNDERIVED:
        return None
    things = word_list(THINGS)
    for cut in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1):
        start, end = word[:cut], word[cut:]
        first = english_word(start) if cut >= SHORTEST_PART or len(end) > SHORTEST_PART else None
        last = listed_form(end, ENGLISH, THINGS) if len(end) >= SHORTEST_PART else ""
        if last and (first or last in things.telling):
            return motif_of(last, THINGS)
        is_two_words = len(end) >= SHORTEST_PART and (english_word(end) or _derived(end))
        if first and (is_two_words or (start in things.telling and cut > SHORTEST_PART)):
            return first
    return None


def telling_motifs(words: list[str]) -> Iterator[Motif]:
    """Find the dragon of "Dragon's Breath" or "Year of the Dragon"."""
    for word in reversed(words):
        found = listed_form(word, ENGLISH, THINGS)
        if found in word_list(THINGS).telling:
            yield motif_of(found, THINGS)
