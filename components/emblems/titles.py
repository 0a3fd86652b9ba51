"""Find the things that a card's title or type names. A wrong picture is worse than none."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from components.emblems import unspaced
from components.emblems.grammar import (
    COGNATES,
    ENGLISH,
    FOREIGN,
    GIVEN_NAMES,
    IDIOMS,
    IRREGULAR,
    KINDS,
    NOT_KINDS,
    PARTICLES,
    RUSSIAN,
    SUFFIXES,
    UNDERIVED,
    VAGUE,
    Grammar,
)
from components.emblems.word_lists import LOOSE, THINGS, Motif, motif_of, plain, word_list
from components.language import fold
from components.patterns import lazy_pattern

_LONGEST_TITLE = 80
_MOST_WORDS = 7
"""More than this is a sentence, and one word says little about it."""
_MOST_LOOSE_WORDS = 3
"""In a longer title, a word that only suggests a picture counts only as the main noun."""
_MOST_NAMES, _LONGEST_ACRONYM = 4, 3
_SHORTEST_COGNATE = 7
_SHORTEST_STEM = 3
"""So many letters stand before an ending."""
_SHORTEST_PART = 4
"""So many letters make one half of a compound."""

_NARROW_KINDS = ("ninja", "pirate", "knight", "dragon", "goblin", "orc", "elf", "dwarf")

_ASIDE = lazy_pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|【[^【】]*】|《[^《》]*》")
_BREAK = lazy_pattern(r"[,:;/|&\n—–、]| - ")
_WORD = lazy_pattern(r"\b(?:[ld]|dell|all)(?=['’])|[^\W_]+(?:['’][^\W_]+)?")
"""A word keeps its digits and its apostrophe, except for the French l' and the Italian dell'."""
_NUMERAL = lazy_pattern(r"[ivx]{1,4}|[a-z]|(?:lv|lvl|level|mk|no|x)?\d*")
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
    if is_as_in_results and given.istitle() and not _english_word(words[-1]):
        return True
    starts_as_one = words[0] in GIVEN_NAMES and not _BREAK.search(title)
    return starts_as_one or not PARTICLES.isdisjoint(words[1:-1])


@lru_cache(maxsize=1024)
def mentioned_among(text: str, icons: tuple[str, ...]) -> Motif | None:
    """Return the first of these icons that an English word of the text stands for."""
    for word in _WORD.findall(plain(text)):
        found = _listed_form(word, ENGLISH, THINGS)
        if found and (motif := motif_of(found, THINGS)).icon in icons:
            return motif
    return None


def subject_of_sentence(text: str, language: str) -> Motif | None:
    """Return what the text of a card with no title is surely about."""
    words = _WORD.findall(plain(_ASIDE.sub(" ", text)))
    if len(words) <= _MOST_LOOSE_WORDS:
        return next(iter(motifs_in_title(text, language)), None)
    if language != ENGLISH.language or len(words) > 2 * _MOST_WORDS:
        return None
    telling = set(_telling(words))
    return telling.pop() if len(telling) == 1 else None


@lru_cache(maxsize=1024)
def motif_for_kind(kind: str) -> Motif | None:
    """Return the motif of a card's type, if it would suit any card of that type."""
    words = _WORD.findall(kind[:_LONGEST_TITLE])
    found = [motif for motif in map(_kind_named, words) if motif]
    # A "Ninja Warrior" is a ninja.
    telling = {_english_word(word) for word in _NARROW_KINDS}
    return next((motif for motif in found if motif in telling), next(iter(found), None))


def _kind_named(word: str) -> Motif | None:
    """A word that only suggests a picture counts if it is itself listed as a kind."""
    spelling = plain(word)
    loose = _listed_form(spelling, ENGLISH, LOOSE)
    is_listed = _listed_form(spelling, ENGLISH, THINGS) or loose in KINDS
    if spelling in NOT_KINDS or (not is_listed and (loose or _english_compound(spelling))):
        return None
    motif = next(iter(motifs_in_title(word)), None)
    return motif if motif and motif.icon in _icons_of_kinds() else None


@cache
def _icons_of_kinds() -> set[str]:
    return {motif.icon for motif in map(_english_word, KINDS) if motif}


def icon_for_noun(noun: str) -> str:
    """Return the icon of a thing that stands alone, such as `berries`, or blank."""
    word, things = plain(noun).strip(), word_list(THINGS).meanings
    if found := _listed_form(word, ENGLISH, THINGS):
        return motif_of(found, THINGS).icon
    if unspaced.is_unspaced(word):
        meaning = word_list("ja").meanings.get(word)
        return motif_of(meaning, THINGS).icon if meaning in things else ""
    for grammar in FOREIGN[:3]:
        listed = word_list(grammar.language)
        found = _listed_form(word, grammar, grammar.language)
        if found and found not in listed.false_friends and listed.meanings[found] in things:
            return motif_of(found, grammar.language).icon
    return ""


def _readings(
    text: str, parts: list[list[str]], words: list[str], language: str
) -> Iterator[Iterator[Motif | None]]:
    """Yield what the title says in each language that it may be in, the likeliest first."""
    if any("а" <= word[0] <= "я" for word in words):
        yield _foreign(parts, RUSSIAN, is_certain=True)
        return
    is_english = ENGLISH.shows_in(text, words)
    shown = [] if is_english else _foreign_grammars(text, words, language)
    for grammar in shown:
        yield _foreign(parts, grammar, is_certain=True)
    if shown:  # such a title may still borrow a "dragon" or a "robot"
        yield _telling(words)
        yield map(_cognate, words)
        return
    yield _english(parts, words)
    may_be_foreign = not is_english and not language
    for grammar in FOREIGN if may_be_foreign else ():
        yield _foreign(parts, grammar, is_certain=False)
    yield map(_english_compound, reversed(words))
    if may_be_foreign:
        yield map(_cognate, words)


def _foreign_grammars(text: str, words: list[str], language: str) -> list[Grammar]:
    if language:
        return [each for each in FOREIGN if each.language == language]
    shown = [each for each in FOREIGN if each.shows_in(text, words)]
    # "De" is French, Spanish and Portuguese, so the one that knows most of the words goes first.
    return sorted(shown, key=lambda each: -_count_known(words, each))


def _count_known(words: list[str], grammar: Grammar) -> int:
    return sum(bool(_listed_form(word, grammar, grammar.language)) for word in words)


def _english(parts: list[list[str]], words: list[str]) -> Iterator[Motif | None]:
    phrases = [phrase for part in parts for phrase in _main_phrases(part)]
    for phrase in phrases:
        if (motif := _english_ending(phrase, THINGS)) or (motif := _marked_compound(phrase[-1])):
            yield motif
    yield from _telling(words)
    # A thing that can be drawn says more than an idea: an "Election Campaign" is no battle.
    starts = [words[:end] for end in range(len(words), 0, -1)]
    # Within a long title, a short word may well be foreign, as in "Deep Blue bat Kasparov".
    is_doubtful = len(words) > _MOST_LOOSE_WORDS and ENGLISH.signs.isdisjoint(words)
    for start in starts:
        if not (is_doubtful and len(start[-1]) <= _SHORTEST_STEM and start != words):
            yield _english_ending(start, THINGS)
    for phrase in phrases:
        yield _english_ending(phrase, LOOSE) or _derived(phrase[-1])
    for start in starts if len(words) <= _MOST_LOOSE_WORDS else ():
        yield _english_ending(start, LOOSE)


def _main_phrases(words: list[str]) -> Iterator[list[str]]:
    """Yield the words that end in the main noun: "red potion" in "red potion of life"."""
    phrase, rest = _split(words, ENGLISH)
    if not phrase:
        return
    # A "wolf pack" and a "pack of wolves" are both about wolves.
    if phrase[-1] in VAGUE:
        yield from _main_phrases(rest)
        yield from _main_phrases(phrase[:-1])
    yield phrase


def _split(words: list[str], grammar: Grammar) -> tuple[list[str], list[str]]:
    """Return the main part of a title, and what follows a word such as "of"."""
    words = list(words)
    while words and _NUMERAL.fullmatch(words[-1]):  # as in "Sword II"
        words.pop()
    while words and words[0] in grammar.openers:
        words.pop(0)
    joins = grammar.joins
    end = next((n for n, word in enumerate(words) if word in joins), len(words))
    return words[:end], words[end + 1 :]


def _english_ending(words: list[str], name: str) -> Motif | None:
    """Look up the last words. The longest phrase is first, so that a "sea lion" is no lion."""
    for length in range(min(len(words), 3), 0, -1):
        phrase = " ".join(words[-length:])
        if found := _listed_form(phrase, ENGLISH, name):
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
        if not word.endswith(suffix) or len(word) < len(suffix) + _SHORTEST_STEM:
            continue
        stem = word.removesuffix(suffix)
        undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
        for form in (stem + ending, undoubled + ending):
            if len(form) >= _SHORTEST_PART and (motif := _english_word(form)):
                return motif
    return None


def _cognate(word: str) -> Motif | None:
    """Read a long foreign word as the English one that it resembles, as with "inspección"."""
    if len(word) < _SHORTEST_COGNATE:
        return None
    if word in word_list(THINGS).meanings:  # borrowed whole, as "malware" is
        return motif_of(word, THINGS)
    singular = word.removesuffix("s")
    for foreign, english in COGNATES:
        if not singular.endswith(foreign):
            continue
        if motif := _english_word(singular.removesuffix(foreign) + english):
            return motif
    return None


def _english_word(word: str) -> Motif | None:
    for name in (THINGS, LOOSE):
        if word in word_list(name).meanings:
            return motif_of(word, name)
    return None


def _marked_compound(word: str) -> Motif | None:
    endings = word_list(THINGS).endings
    for form in _forms(word, ENGLISH):
        stemless = form[_SHORTEST_STEM:]
        if stemless.endswith(endings) and form not in word_list(LOOSE).meanings:
            return motif_of(next(filter(stemless.endswith, endings)), THINGS)
    return None


def _english_compound(word: str) -> Motif | None:
    """Split "Ironbeak" or "Stormcaller". One half is enough, if it is a telling word."""
    if word in UNDERIVED:
        return None
    things = word_list(THINGS)
    for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1):
        start, end = word[:cut], word[cut:]
        first = _english_word(start) if cut >= _SHORTEST_PART or len(end) > _SHORTEST_PART else None
        last = _listed_form(end, ENGLISH, THINGS) if len(end) >= _SHORTEST_PART else ""
        if last and (first or last in things.telling):
            return motif_of(last, THINGS)
        is_two_words = len(end) >= _SHORTEST_PART and (_english_word(end) or _derived(end))
        if first and (is_two_words or (start in things.telling and cut > _SHORTEST_PART)):
            return first
    return None


def _telling(words: list[str]) -> Iterator[Motif]:
    """Find the dragon of "Dragon's Breath" or "Year of the Dragon"."""
    for word in reversed(words):
        found = _listed_form(word, ENGLISH, THINGS)
        if found in word_list(THINGS).telling:
            yield motif_of(found, THINGS)


def _foreign(parts: list[list[str]], grammar: Grammar, is_certain: bool) -> Iterator[Motif]:
    """`is_certain` says that the title is surely in the grammar's language."""
    name, listed = grammar.language, word_list(grammar.language)
    for part in parts:
        main, _ = _split(part, grammar)
        from_start = [
            " ".join(part[n : n + 3 - less]) for n in range(len(part)) for less in range(3)
        ]
        for phrase in from_start if grammar.noun_comes_first else [*main[::-1], *from_start]:
            found = _listed_form(phrase, grammar, name) or _foreign_compound(phrase, grammar)
            if found and (is_certain or found not in listed.false_friends):
                yield motif_of(found, name)


def _foreign_compound(word: str, grammar: Grammar) -> str:
    if not grammar.has_compounds or " " in word:
        return ""
    listed = word_list(grammar.language)
    for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1):
        end = word[cut:]
        is_long = len(end) > _SHORTEST_PART and end not in listed.false_friends
        if end in listed.meanings and (is_long or end in listed.endings):
            return end
    for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART, -1):
        if word[:cut] in listed.meanings and word[:cut] not in listed.false_friends:
            return word[:cut]
    return ""


@lru_cache(maxsize=4096)
def _forms(word: str, grammar: Grammar) -> Sequence[str]:
    """Return the word, and then what it may be the plural or another case of."""
    if word in IRREGULAR:
        return [word, IRREGULAR[word]]
    forms = [word]
    if not word.endswith("ss"):
        for ending, basic in grammar.inflections:
            if word.endswith(ending) and len(word) - len(ending) + len(basic) >= _SHORTEST_STEM:
                forms.append(word.removesuffix(ending) + basic)
    return forms


def _listed_form(word: str, grammar: Grammar, name: str) -> str:
    meanings = word_list(name).meanings
    for form in _forms(word, grammar):
        if form in meanings:
            return form
    return ""
