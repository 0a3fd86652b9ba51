"""Find the things that a Japanese or Chinese title names. Its main noun comes last: 炎の剣."""

from collections.abc import Iterator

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
        text = _TAIL.sub("", clause)
        names = ("ja",) if _KANA.search(text) else ("ja", "zh")
        end = len(text) if len(text) <= _LONGEST_CLAUSE else 0
        while end:
            word, name = _word_before(text, end, names)
            if word:
                yield motif_of(word, name)
            end -= len(word) or 1


def _word_before(text: str, end: int, names: tuple[str, ...]) -> tuple[str, str]:
    """Return the longest word that ends there, and its list."""
    for start in range(max(end - _LONGEST_WORD, 0), end):
        word = plain(text[start:end])
        for name in names:
            listed = word_list(name)
            if word not in listed.meanings:
                continue
            is_whole = _is_edge(text, start, word) and _is_edge(text, end, word)
            is_ending = word in listed.endings and _is_edge(text, end, word)
            if is_whole or is_ending or (word in listed.telling and not _KANA.search(word)):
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
