"""Break text into lines: Japanese by JLREQ's strictest rules, English at spaces and hyphens."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache

from layout.text.japanese_phrases import starts_phrase

ICON = "\ufffc"
"""The character that stands for an inline icon in a paragraph."""

NEVER_FIRST = frozenset(
    "’”)）〕]］}｝〉》」』】〙〗〟、。,.，．!?！？‼⁇⁈⁉・:;：；‐–〜～゠ー々〻ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
    "｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ%％‰℃°′″\xa0"
)
NEVER_LAST = frozenset("‘“(（〔[［{｛〈《「『【〘〖〝｢¥￥$＄£€#＃№\xa0")
SPACES = " \u3000"
_SIGNS = "+-−＋－±×"
_LEADERS = "…‥—―"
_JAPANESE = re.compile(
    "[\u3000-\u30ff\u31f0-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
)
_WIDE_WORD = re.compile("[０-９Ａ-Ｚａ-ｚ]")
_UNIT = re.compile(r"(?:VP|SKP|HP|MP|XP|pts?|points?|mm|cm|km|kg|g|m|%)(?![A-Za-z])")


def may_break(text: str, index: int) -> bool:
    """Return whether a line may end before `text[index]`."""
    before, after = text[index - 1], text[index]
    if after in SPACES or after in NEVER_FIRST or unicodedata.combining(after):
        return False
    if before in SPACES:
        word_end = text[max(index - 9, 0) : index].rstrip(SPACES)[-1:]
        return word_end not in NEVER_LAST and not (word_end.isdigit() and _UNIT.match(text, index))
    if before in NEVER_LAST or (before in _LEADERS and after == before):
        return False
    if before in _SIGNS and after.isdigit():
        return False
    if before.isdigit() and (after.isalnum() or after == ICON):
        return False  # a number stays whole, and with its unit
    if before in "．，" and after.isdigit() and text[index - 2 : index - 1].isdigit():
        return False
    if before == ICON:
        return after == ICON  # an icon stays with the word that follows it
    if _is_japanese(before) or _is_japanese(after):
        return True
    return before in "-‐–—―/" and after.isalpha() and text[index - 2 : index - 1].strip() != ""


@lru_cache(maxsize=8192)
def _is_japanese(char: str) -> bool:
    return bool(_JAPANESE.match(char)) and not _WIDE_WORD.match(char)


def _between_phrases(text: str, index: int) -> bool:
    if (
        text[index - 1] == " "
        and text[index - 2 : index - 1].isdigit()
        and (text[index].islower() or text[index] == ICON)
    ):
        return False  # "2 cards" is a phrase too
    if not (_JAPANESE.match(text, index - 1) or _JAPANESE.match(text, index)):
        return True
    return text[index - 1] in SPACES or starts_phrase(text, index)


def break_lines(
    text: str, offsets: Sequence[float], start: int, end: int, width: float, phrases: bool
) -> list[tuple[int, int]] | None:
    """Break the paragraph `text[start:end]` into lines. Return None if a word exceeds `width`.

    `offsets[i]` is the width of `text[:i]`. With `phrases`, a line ends between Japanese phrases
    unless one phrase is wider than the line.
    """
    lines = []
    while True:
        stop = bisect_right(offsets, offsets[start] + width + 1e-9, start, end + 1) - 1
        while stop < end and text[stop] in SPACES:
            stop += 1
        if stop < end:
            stop = _line_end(text, start, stop, phrases)
            if stop == start:
                return None
        lines.append((start, start + len(text[start:stop].rstrip(SPACES))))
        if stop >= end:
            return lines
        start = stop


def _line_end(text: str, start: int, stop: int, phrases: bool) -> int:
    fallback = start
    for index in range(stop, start, -1):
        if may_break(text, index):
            if not phrases or _between_phrases(text, index):
                return index
            fallback = max(fallback, index)
    return fallback
