"""Find the colour that a title names, such as "Azure" or 赤."""

from functools import cache

from components.emblems.unspaced import is_unspaced
from components.emblems.word_lists import COLORS, plain, word_list
from components.patterns import lazy_pattern

_WORD = lazy_pattern(r"[^\W\d_]+")
_NO_COLOR = "none"


def paint_named(title: str, language: str = "") -> str:
    """Return the paint of the title's first colour, or blank."""
    listed, spelling = word_list(COLORS), plain(title)
    if is_unspaced(title):
        return _unspaced_paint(spelling)
    is_foreign = language not in ("", "en")
    for word in _WORD.findall(spelling):
        if word in listed.meanings and (is_foreign or word not in listed.false_friends):
            return listed.meanings[word]
        if not word.isascii() and word[:-2] in listed.telling:  # a Russian adjective's stem
            return listed.meanings[word[:-2]]
    return ""


def _unspaced_paint(spelling: str) -> str:
    """A colour starts its phrase. The longest word counts, so that 銀行 (bank) is not silver."""
    for phrase in spelling.replace("ノ", " ").replace("的", " ").split():
        word = next(filter(phrase.startswith, _unspaced_words()), "")
        if word and (paint := word_list(COLORS).meanings[word]) != _NO_COLOR:
            return paint
    return ""


@cache
def _unspaced_words() -> list[str]:
    return sorted(filter(is_unspaced, word_list(COLORS).meanings), key=len, reverse=True)
