"""Decide where a line may end.

Japanese follows JLREQ's strictest rules, and alphabets break at spaces and hyphens. The other
scripts' rules are added to those.
"""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from components.patterns import lazy_pattern
from layout.fonts.characters import CharacterRanges
from layout.text.phrases import starts_phrase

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
_JAPANESE = CharacterRanges(
    "\u3000-\u30ff", "\u31f0-\u9fff", "\uf900-\ufaff", "\uff00-\uffef", "\U00020000-\U0003ffff"
)
_WIDE_WORD = CharacterRanges("０-９", "Ａ-Ｚ", "ａ-ｚ")
SOFT_HYPHEN = "\xad"
_GLUE = "\u2060\u202f\u2007\u2011"
_ALSO_NEVER_FIRST = "،؛؟۔।॥។៕၊။་།፡።፣·ะาำๅๆฯະາຳໆ\u200b\xad"
_ALSO_NEVER_LAST = "เแโใไເແໂໃໄ¿¡\u17d2\u1039"
_BREAK_AFTER = "\u200b\xad་፡\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a"
_THAI = lazy_pattern("[\u0e01-\u0e4e]{2}")
_UNSPACED = lazy_pattern("[\u0e01-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1780-\u17d3]{2}")
"""Thai, Lao, Burmese and Khmer, which put no space between words."""
_SYLLABLES = lazy_pattern("[\u3105-\u312f\uac00-\ud7a3\U0001f300-\U0001faff]{2}")
_NUMBER_THEN_SYMBOL = lazy_pattern(r"(?<=\d )[\u25a0-\u27bf\U0001f000-\U0001faff]")
_FRENCH_QUOTE = lazy_pattern(r"(?<= )[»›](?!\w)|(?<=(?<!\S)[«‹] )")
_OTHER_SCRIPTS = lazy_pattern(
    "[¡«\xad»¿\u0600-\u17ff\u2002-\u200b\u2011\u202f‹›\u2060\u25a0-\u27bf\u3105-\u312f\uac00-\ud7a3"
    "\U0001f000-\U0001faff]"
)
_UNIT = lazy_pattern(r"(?:VP|SKP|HP|MP|XP|pts?|points?|mm|cm|km|kg|g|m|%)(?![A-Za-z])")


class BreakRules(NamedTuple):
    """Two tests of the place before `text[index]`."""

    allows: Callable[[str, int], bool]
    prefers: Callable[[str, int], bool]
    """Of the places allowed, the others are used only if a line has none of these."""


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
    if (before.isdigit() or after.isdigit()) and _parts_a_number(text, index):
        return False
    if before == ICON:
        return after == ICON  # an icon stays with the word that follows it
    if _is_japanese(before) or _is_japanese(after):
        return True
    return before in "-‐–—―/" and after.isalpha() and text[index - 2 : index - 1].strip() != ""


def _parts_a_number(text: str, index: int) -> bool:
    """A number stays whole, with its sign and with the unit or the icon that follows it."""
    before, after = text[index - 1], text[index]
    if before.isdigit():
        return after.isalnum() or after == ICON
    is_separator = before in "．，" and text[index - 2 : index - 1].isdigit()
    return after.isdigit() and (before in _SIGNS or is_separator)


@lru_cache(maxsize=8192)
def _is_japanese(char: str) -> bool:
    return char in _JAPANESE and char not in _WIDE_WORD


@lru_cache(maxsize=8192)
def _is_wide(char: str) -> bool:
    return char in _JAPANESE


def _between_phrases(text: str, index: int) -> bool:
    if (
        text[index - 1] == " "
        and text[index - 2 : index - 1].isdigit()
        and (text[index].islower() or text[index] == ICON)
    ):
        return False  # "2 cards" is a phrase too
    if not (_is_wide(text[index - 1]) or _is_wide(text[index])):
        return True
    return text[index - 1] in SPACES or starts_phrase(text, index)


def _may_break_any_script(text: str, index: int) -> bool:
    before, after = text[index - 1], text[index]
    if (
        before in _GLUE
        or before in _ALSO_NEVER_LAST
        or after in _GLUE
        or after in _ALSO_NEVER_FIRST
    ):
        return False
    if _FRENCH_QUOTE.match(text, index):
        return False
    if before in _BREAK_AFTER:
        return after not in SPACES and after not in NEVER_FIRST
    unspaced = _UNSPACED.match(text, index - 1) or _SYLLABLES.match(text, index - 1)
    return bool(unspaced) or may_break(text, index)


def _between_words(text: str, index: int) -> bool:
    if _THAI.match(text, index - 1):
        return starts_phrase(text, index, "th")
    parts = _UNSPACED.match(text, index - 1) or _NUMBER_THEN_SYMBOL.match(text, index)
    return not parts and _between_phrases(text, index)


def _after_a_space(text: str, index: int) -> bool:
    return text[index - 1] in SPACES + _BREAK_AFTER


JAPANESE_AND_ALPHABETS = BreakRules(may_break, _between_phrases)
_ANY_SCRIPT = BreakRules(_may_break_any_script, _between_words)
_CHINESE = BreakRules(_may_break_any_script, lambda text, index: True)
_BY_WRITING = {
    "zh-hans": _CHINESE,
    "zh-hant": _CHINESE,
    "ko": BreakRules(_may_break_any_script, _after_a_space),
}


def break_rules(text: str, writing: str) -> BreakRules:
    """Return the quickest rules that cover every script in `text`."""
    if writing in _BY_WRITING:
        return _BY_WRITING[writing]
    if not text.isascii() and _OTHER_SCRIPTS.search(text):
        return _ANY_SCRIPT
    return JAPANESE_AND_ALPHABETS
