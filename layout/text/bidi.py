"""Order right-to-left text by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple, TypeVar

from components.language_tags import primary
from components.patterns import lazy_pattern

T = TypeVar("T")

RIGHT_TO_LEFT = lazy_pattern(
    "[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "dv", "fa", "he", "ks", "ps", "sd", "ug", "ur", "yi")


class Levels(NamedTuple):
    """For each character, its embedding level and its paragraph's. Odd is right to left."""

    own: list[int]
    paragraph: list[int]


def levels_of(text: str, lang: str) -> Levels:
    levels = Levels([], [])
    for paragraph in text.split("\n"):
        base = int(reads_right_to_left(paragraph if _has_direction(paragraph) else text, lang))
        levels.own.extend([*_resolved(paragraph, base), base])
        levels.paragraph.extend([base] * (len(paragraph) + 1))
    return levels


def reads_right_to_left(paragraph: str, lang: str) -> bool:
    """Go by the first letter. In a right-to-left language, a paragraph may open with a Latin name."""
    if not RIGHT_TO_LEFT.search(paragraph):
        return False
    strong = (
        kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL")
    )
    return primary(lang) in _RIGHT_TO_LEFT_LANGUAGES or next(strong, "R") != "L"


def _has_direction(paragraph: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("L", "R", "AL") for char in paragraph)


def _resolved(paragraph: str, base: int) -> list[int]:
    """Return each character's level. The library gives them only in its report, one to a byte."""
    # Few games have right-to-left text, so the rest need not load this.
    from bidi import get_display  # noqa: PLC0415

    paragraph = re.sub("[\x1c-\x1e\ud800-\udfff]", "\ufffd", paragraph)
    report = get_display(paragraph, base_dir="LR"[base], debug=True)
    by_byte = re.findall(r"\d+", str(report).rpartition("levels: [")[2].partition("]")[0])
    starts = accumulate((len(char.encode()) for char in paragraph), initial=0)
    return [int(by_byte[start]) for start, _ in zip(starts, paragraph, strict=False)]


def visual_order(items: Sequence[tuple[int, T]]) -> list[tuple[int, T]]:
    """Return one line's (level, item) pairs from left to right."""
    ordered = list(items)
    for level in range(max((level for level, _ in items), default=0), 0, -1):
        # Reverse each stretch that is at this level or deeper.
        deep = [own >= level for own, _ in ordered]
        for is_deep, stretch in groupby(range(len(ordered)), deep.__getitem__):
            if is_deep:
                positions = list(stretch)
                whole = slice(positions[0], positions[-1] + 1)
                ordered[whole] = ordered[whole][::-1]
    return ordered
