"""Choose the icon that a card's title or type names. A wrong picture is worse than none."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from components.emblems.grammar import (
    ENGLISH,
    FOREIGN,
    GIVEN_NAMES,
    IDIOMS,
    IRREGULAR,
    KINDS,
    VAGUE,
    Grammar,
)
from components.emblems.word_lists import WordList, nouns, plain
from components.language import fold
from components.patterns import lazy_pattern

_LONGEST_TITLE = 80
_MOST_WORDS = 7
"""More than this is a sentence, and its last word says little about it."""
_MOST_RUNS = 4
"""The same for Japanese, counted in runs of one script."""
_SHORTEST_STEM = 3
"""So many letters stand before the ending of a compound."""

_ASIDE = lazy_pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|【[^【】]*】|《[^《》]*》")
_BREAK = lazy_pattern(r"[,:;/|&\n—–、]| - ")
_WORD = lazy_pattern(r"\b[ld](?=['’])|[^\W_]+(?:['’][^\W_]+)?")
"""A word keeps its digits and its apostrophe, except for the French l' and d'."""
_NUMERAL = lazy_pattern(r"[ivx]{1,4}|[a-z]|(?:lv|lvl|level|mk|no|x)?\d*")
_JAPANESE_RUN = lazy_pattern(r"[ぁ-ゖー]+|[ァ-ヺー]+|[一-鿿々]+")
_JAPANESE_TAIL = lazy_pattern(r"(?:カード|トークン|たち|さん|ちゃん|[^ぁ-ヺー一-鿿々])+$")


@lru_cache(maxsize=4096)
def icon_for_title(title: str) -> str:
    """Return the name of an icon of the Game Icons set, without its prefix, or blank if unsure."""
    if len(title) > _LONGEST_TITLE:
        return ""
    text = _ASIDE.sub(" ", fold(title))
    if _is_japanese(text):
        return _japanese_icon(text)

    # "Grok, Goblin Chief" has two parts, and either may have the noun.
    parts = [_WORD.findall(plain(part)) for part in _BREAK.split(text)]
    words = [word for part in parts for word in part]
    is_persons_name = len(parts) == 1 and len(words) == 2 and words[0] in GIVEN_NAMES
    has_idiom = any(" ".join(pair) in IDIOMS for pair in pairwise(words))
    if is_persons_name or has_idiom or len(words) > _MOST_WORDS:
        return ""
    shown = _languages_shown(text, words)
    grammars = shown or [ENGLISH, *FOREIGN]
    for grammar in grammars:
        for part in parts:
            if icon := _icon_of_main_noun(part, grammar, is_certain=bool(shown)):
                return icon
    return _icon_of_telling_word(words) if ENGLISH in grammars else ""


def icon_for_kind(kind: str) -> str:
    """Return the icon of a card's type, if it would suit any card of that type. Else blank."""
    icon = icon_for_title(kind)
    return icon if icon and icon in _icons_of_kinds() else ""


@cache
def _icons_of_kinds() -> set[str]:
    return {nouns("en").icons[kind] for kind in KINDS}


def _languages_shown(text: str, words: list[str]) -> list[Grammar]:
    """Return the languages that a title's small words or accents point to, if any."""
    if ENGLISH.shows_in(text, words):
        return [ENGLISH]
    return [grammar for grammar in FOREIGN if grammar.shows_in(text, words)]


def icon_for_noun(noun: str) -> str:
    """Return the icon of a noun that stands alone, such as `berries`, or blank."""
    word = plain(noun).strip()
    if _is_japanese(word):
        return nouns("ja").icons.get(word, "")
    for grammar in (ENGLISH, *FOREIGN):
        listed = nouns(grammar.language)
        found = _listed_form(word, grammar, listed)
        if found and found not in listed.false_friends:
            return listed.icons[found]
    return ""


def _icon_of_main_noun(words: list[str], grammar: Grammar, is_certain: bool) -> str:
    """`is_certain` says that the title is surely in the grammar's language."""
    listed = nouns(grammar.language)
    for phrase in _main_phrases(words, grammar):
        # The longest first, so that a "sea lion" is no lion.
        for length in range(min(len(phrase), 3), 0, -1):
            chosen = phrase[:length] if grammar.noun_comes_first else phrase[-length:]
            found = _listed_form(" ".join(chosen), grammar, listed)
            if found and (is_certain or found not in listed.false_friends):
                return listed.icons[found]
        noun = phrase[0] if grammar.noun_comes_first else phrase[-1]
        if ending := _compound_ending(noun, grammar, listed):
            return listed.icons[ending]
    return ""


def _main_phrases(words: list[str], grammar: Grammar) -> Iterator[list[str]]:
    """Yield the words that hold the main noun: "potion" in "potion of life"."""
    words = list(words)
    while words and _NUMERAL.fullmatch(words[-1]):  # as in "Sword II"
        words.pop()
    while words and words[0] in grammar.openers:
        words.pop(0)
    end = next((n for n, word in enumerate(words) if word in grammar.joins), len(words))
    phrase, rest = words[:end], words[end + 1 :]
    if not phrase:
        return
    yield words if grammar.noun_comes_first else phrase

    # A "wolf pack" and a "pack of wolves" are both about wolves.
    if phrase[-1] in VAGUE and grammar is ENGLISH:
        yield from _main_phrases(rest, grammar)
        yield from _main_phrases(phrase[:-1], grammar)


def _singulars(word: str, grammar: Grammar) -> list[str]:
    """Return the word, and then what it may be the plural of."""
    if word in IRREGULAR:
        return [word, IRREGULAR[word]]
    forms = [word]
    if word.endswith(("s", "x", "men")) and not word.endswith("ss"):
        for plural, singular in grammar.plurals:
            if word.endswith(plural):
                forms.append(word.removesuffix(plural) + singular)
    return forms


def _listed_form(word: str, grammar: Grammar, listed: WordList) -> str:
    for form in _singulars(word, grammar):
        if form in listed.icons:
            return form
    return ""


def _compound_ending(word: str, grammar: Grammar, listed: WordList) -> str:
    for form in _singulars(word, grammar):
        stemless = form[_SHORTEST_STEM:]
        if stemless.endswith(listed.endings):
            return next(ending for ending in listed.endings if stemless.endswith(ending))
    return ""


def _icon_of_telling_word(words: list[str]) -> str:
    """Find the dragon of "Dragon's Breath" or "Year of the Dragon"."""
    listed = nouns("en")
    for word in reversed(words):
        found = _listed_form(re.sub("['’]s$", "", word), ENGLISH, listed)
        if found in listed.telling:
            return listed.icons[found]
    return ""


def _is_japanese(text: str) -> bool:
    # The pattern is slow to compile, and most titles don't need it.
    return not text.isascii() and bool(_JAPANESE_RUN.search(text))


def _japanese_icon(text: str) -> str:
    """Japanese has no spaces, and its main noun comes last: 炎の剣 is a sword."""
    listed = nouns("ja")
    parts = [_JAPANESE_TAIL.sub("", part) for part in _BREAK.split(text)]
    for part in parts:
        for start in range(len(part)):
            word = plain(part[start:])
            if word in listed.icons and (word in listed.endings or _starts_word(part, start)):
                return listed.icons[word]
    runs = _JAPANESE_RUN.findall(text)
    if len(runs) > _MOST_RUNS:
        return ""
    for run in reversed(runs):
        if plain(run) in listed.telling:
            return listed.icons[plain(run)]
    return ""


def _starts_word(text: str, start: int) -> bool:
    """Return whether the end of a text is a word, unlike the リング (ring) of スプリング (spring)."""
    if start == 0 or text[start - 1] in "の・ ":
        return True
    rest = text[start:]
    is_hiragana = "ぁ" <= rest[0] <= "ゖ"
    if is_hiragana:  # a short run of it is more often the end of a verb
        return len(rest) > 3
    changes_script = not _JAPANESE_RUN.fullmatch(text[start - 1 : start + 1])
    is_long = len(rest) >= (4 if "ァ" <= rest[0] <= "ヺ" else 2)
    return changes_script or is_long
