"""Read the words of the other languages that have spaces."""

from collections.abc import Iterator

from components.emblems.english_words import english_word
from components.emblems.grammar import (
    COGNATES,
    FOREIGN,
    Grammar,
)
from components.emblems.word_forms import SHORTEST_PART, SHORTEST_STEM, listed_form, main_part
from components.emblems.word_lists import THINGS, Motif, motif_of, word_list

_SHORTEST_COGNATE = 7


def foreign_grammars(text: str, words: list[str], language: str) -> list[Grammar]:
    if language:
        return [each for each in FOREIGN if each.language == language]
    shown = [each for each in FOREIGN if each.shows_in(text, words)]
    # "De" is French, Spanish and Portuguese, so the one that knows most of the words goes first.
    return sorted(shown, key=lambda each: -_count_known(words, each))


def _count_known(words: list[str], grammar: Grammar) -> int:
    return sum(bool(listed_form(word, grammar, grammar.language)) for word in words)


def foreign_motifs(parts: list[list[str]], grammar: Grammar, is_certain: bool) -> Iterator[Motif]:
    """`is_certain` says that the title is surely in the grammar's language."""
    name, listed = grammar.language, word_list(grammar.language)
    for part in parts:
        main, _ = main_part(part, grammar)
        from_start = [
            " ".join(part[n : n + 3 - less]) for n in range(len(part)) for less in range(3)
        ]
        for phrase in from_start if grammar.noun_comes_first else [*main[::-1], *from_start]:
            found = listed_form(phrase, grammar, name) or _foreign_compound(phrase, grammar)
            if found and (is_certain or found not in listed.false_friends):
                yield motif_of(found, name)


def _foreign_compound(word: str, grammar: Grammar) -> str:
    if not grammar.has_compounds or " " in word:
        return ""
    listed = word_list(grammar.language)
    for cut in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1):
        end = word[cut:]
        is_long = len(end) > SHORTEST_PART and end not in listed.false_friends
        if end in listed.meanings and (is_long or end in listed.endings):
            return end
    for cut in range(len(word) - SHORTEST_PART, SHORTEST_PART, -1):
        if word[:cut] in listed.meanings and word[:cut] not in listed.false_friends:
            return word[:cut]
    return ""


def cognate(word: str) -> Motif | None:
    """Read a long foreign word as the English one that it resembles, as with "inspección"."""
    if len(word) < _SHORTEST_COGNATE:
        return None
    if word in word_list(THINGS).meanings:  # borrowed whole, as "malware" is
        return motif_of(word, THINGS)
    singular = word.removesuffix("s")
    for foreign, english in COGNATES:
        if not singular.endswith(foreign):
            continue
        if motif := english_word(singular.removesuffix(foreign) + english):
            return motif
    return None
