"""Find the things that a card's title or type names. A wrong picture is worse than none."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from components.emblems import unspaced
from components.emblems.english_words import (
    MOST_LOOSE_WORDS,
    english_compound,
    english_motifs,
    english_word,
    telling_motifs,
)
from components.emblems.foreign_words import cognate, foreign_grammars, foreign_motifs
from components.emblems.grammar import (
    ENGLISH,
    FOREIGN,
    GIVEN_NAMES,
    IDIOMS,
    KINDS,
    NOT_KINDS,
    PARTICLES,
    RUSSIAN,
)
from components.emblems.word_forms import listed_form
from components.emblems.word_lists import LOOSE, THINGS, Motif, motif_of, plain, word_list
from components.language import fold
from components.patterns import lazy_pattern

_LONGEST_TITLE = 80
_MOST_WORDS = 7
"""More than this is a sentence, and one word says little about it."""
_MOST_NAMES, _LONGEST_ACRONYM = 4, 3

_NARROW_KINDS = ("ninja", "pirate", "knight", "dragon", "goblin", "orc", "elf", "dwarf")

_ASIDE = lazy_pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|【[^【】]*】|《[^《》]*》")
_BREAK = lazy_pattern(r"[,:;/|&\n—–、]| - ")
_WORD = lazy_pattern(r"\b(?:[ld]|dell|all)(?=['’])|[^\W_]+(?:['’][^\W_]+)?")
"""A word keeps its digits and its apostrophe, except for the French l' and the Italian dell'."""
_CAMEL_HUMP = lazy_pattern(r"(?<=[a-z]{3})(?=[A-Z][a-z]|\d)")


@lru_cache(maxsize=4096)
def motifs_in_title(title: str, language: str = "") -> tuple[Motif, ...]:
    """Return what a title's words stand for, the main one first.

    `language` is that of the whole card, if its text shows one.
    """
    if len(title) > _LONGEST_TITLE:
        return ()
    text = _ASIDE.sub(" ", fold(_CAMEL_HUMP.sub(" ", title)))
    # "Grok, Goblin Chief" has two parts, and either may have the noun.
    clauses = _BREAK.split(text)
    if unspaced.is_unspaced(text):
        return tuple(dict.fromkeys(unspaced.motifs_in(clauses)))

    parts = [_WORD.findall(plain(clause)) for clause in clauses]
    words = [word for part in parts for word in part]
    has_idiom = any(" ".join(pair) in IDIOMS for pair in pairwise(words))
    if _is_persons_name(title, words) or has_idiom or len(words) > _MOST_WORDS:
        return ()
    for found in _readings(text, parts, words, language):
        if motifs := tuple(dict.fromkeys(filter(None, found))):
            return motifs
    return ()


def _is_persons_name(title: str, words: list[str]) -> bool:
    """As with "Florence Nightingale", "Wout van Aert" or "DEL TORO Isaac"."""
    if not 2 <= len(words) <= _MOST_NAMES or not ENGLISH.signs.isdisjoint(words):
        return False
    *surname, given = title.split()
    is_as_in_results = len("".join(surname)) > _LONGEST_ACRONYM and " ".join(surname).isupper()
    if is_as_in_results and given.istitle() and not english_word(words[-1]):
        return True
    starts_as_one = words[0] in GIVEN_NAMES and not _BREAK.search(title)
    return starts_as_one or not PARTICLES.isdisjoint(words[1:-1])


@lru_cache(maxsize=1024)
def mentioned_among(text: str, icons: tuple[str, ...]) -> Motif | None:
    """Return the first of these icons that an English word of the text stands for."""
    for word in _WORD.findall(plain(text)):
        found = listed_form(word, ENGLISH, THINGS)
        if found and (motif := motif_of(found, THINGS)).icon in icons:
            return motif
    return None


def subject_of_sentence(text: str, language: str) -> Motif | None:
    """Return what the text of a card with no title is surely about."""
    words = _WORD.findall(plain(_ASIDE.sub(" ", text)))
    if len(words) <= MOST_LOOSE_WORDS:
        return next(iter(motifs_in_title(text, language)), None)
    if language != ENGLISH.language or len(words) > 2 * _MOST_WORDS:
        return None
    telling = set(telling_motifs(words))
    return telling.pop() if len(telling) == 1 else None


@lru_cache(maxsize=1024)
def motif_for_kind(kind: str) -> Motif | None:
    """Return the motif of a card's type, if it would suit any card of that type."""
    words = _WORD.findall(kind[:_LONGEST_TITLE])
    found = [motif for motif in map(_kind_named, words) if motif]
    # A "Ninja Warrior" is a ninja.
    telling = {english_word(word) for word in _NARROW_KINDS}
    return next((motif for motif in found if motif in telling), next(iter(found), None))


def _kind_named(word: str) -> Motif | None:
    """A word that only suggests a picture counts if it is itself listed as a kind."""
    spelling = plain(word)
    loose = listed_form(spelling, ENGLISH, LOOSE)
    is_listed = listed_form(spelling, ENGLISH, THINGS) or loose in KINDS
    if spelling in NOT_KINDS or (not is_listed and (loose or english_compound(spelling))):
        return None
    motif = next(iter(motifs_in_title(word)), None)
    return motif if motif and motif.icon in _icons_of_kinds() else None


@cache
def _icons_of_kinds() -> set[str]:
    return {motif.icon for motif in map(english_word, KINDS) if motif}


def icon_for_noun(noun: str) -> str:
    """Return the icon of a thing that stands alone, such as `berries`, or blank."""
    word, things = plain(noun).strip(), word_list(THINGS).meanings
    if found := listed_form(word, ENGLISH, THINGS):
        return motif_of(found, THINGS).icon
    if unspaced.is_unspaced(word):
        meaning = word_list("ja").meanings.get(word)
        return motif_of(meaning, THINGS).icon if meaning in things else ""
    for grammar in FOREIGN[:3]:
        listed = word_list(grammar.language)
        found = listed_form(word, grammar, grammar.language)
        if found and found not in listed.false_friends and listed.meanings[found] in things:
            return motif_of(found, grammar.language).icon
    return ""


def _readings(
    text: str, parts: list[list[str]], words: list[str], language: str
) -> Iterator[Iterator[Motif | None]]:
    """Yield what the title says in each language that it may be in, the likeliest first."""
    if any("а" <= word[0] <= "я" for word in words):
        yield foreign_motifs(parts, RUSSIAN, is_certain=True)
        return
    is_english = ENGLISH.shows_in(text, words)
    shown = [] if is_english else foreign_grammars(text, words, language)
    for grammar in shown:
        yield foreign_motifs(parts, grammar, is_certain=True)
    if shown:  # such a title may still borrow a "dragon" or a "robot"
        yield telling_motifs(words)
        yield map(cognate, words)
        return
    yield english_motifs(parts, words)
    may_be_foreign = not is_english and not language
    for grammar in FOREIGN if may_be_foreign else ():
        yield foreign_motifs(parts, grammar, is_certain=False)
    yield map(english_compound, reversed(words))
    if may_be_foreign:
        yield map(cognate, words)
