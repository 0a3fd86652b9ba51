"""Find the things that a Japanese or Chinese title names. Its main noun comes last: 炎の剣."""

from collections.abc import Iterator
from functools import lru_cache

from components.emblems.word_lists import Motif, motif_of, plain, word_list
from components.patterns import lazy_pattern

_LONGEST_WORD = 8
_LONGEST_CLAUSE = 16
"""More than this is a sentence, and one word says little about it."""
_RUN = lazy_pattern(r"[ぁ-ゖー]+|[ァ-ヺー]+|[一-鿿々]+")
_KANA = lazy_pattern(r"[ぁ-ヺ]")
_TAIL = lazy_pattern(r"(?:カード|トークン|たち|さん|ちゃん|[卡牌]|[^ぁ-ヺー一-鿿々])+$")


def is_unspaced(text: str) -> bool:
    # The pattern is slow to compile, and most titles don't need it.
    return max(text, default="") >= "ぁ" and bool(_RUN.search(text))


def motifs_in(clauses: list[str]) -> Iterator[Motif]:
    """Yield what the words stand for, from the last to the first."""
    for clause in clauses:
        if len(text := _TAIL.sub("", clause)) <= _LONGEST_CLAUSE:
            yield from _motifs(text)


@lru_cache(maxsize=4096)
def _motifs(text: str) -> list[Motif]:
    names = ("ja",) if _KANA.search(text) else ("ja", "zh")
    # Letter by letter, so that both spellings have their words at the same places.
    spelling = "".join([_plain_letter(letter) for letter in text])
    motifs, end = [], len(text)
    while end:
        word, name = _word_before(text, spelling, end, names)
        if word:
            motifs.append(motif_of(word, name))
        end -= len(word) or 1
    return motifs


@lru_cache(maxsize=4096)
def _plain_letter(letter: str) -> str:
    return plain(letter)[:1] or " "


def _word_before(text: str, spelling: str, end: int, names: tuple[str, ...]) -> tuple[str, str]:
    """Return the longest word that ends there, and its list."""
    for start in range(max(end - _LONGEST_WORD, 0), end):
        word = spelling[start:end]
        for name in names:
            listed = word_list(name)
            if word not in listed.meanings:
                continue
            may_start = word in listed.endings or _is_edge(text, start, word)
            is_telling = word in listed.telling and not _KANA.search(word)
            if is_telling or (may_start and _is_edge(text, end, word)):
                return word, name
    return "", ""


def _is_edge(text: str, at: int, word: str) -> bool:
    """Return whether a word may start or end there, unlike the リング (ring) of スプリング (spring)."""
    if at in (0, len(text)) or text[at - 1] in "の・ " or text[at] in "の・ ":
        return True
    changes_script = not _RUN.fullmatch(text[at - 1 : at + 1])
    is_in_hiragana = "ぁ" <= text[at] <= "ゖ" and word.startswith(plain(text[at]))
    is_long = len(word) >= (4 if _KANA.match(word) else 2)
    # A short run of hiragana is more often the end of a verb.
    return is_long or (changes_script and not is_in_hiragana)
