"""Find what a card's text says that it does, such as dealing damage or drawing cards."""

from functools import cache

from components.emblems.unspaced import is_unspaced
from components.emblems.word_lists import entries, plain
from components.patterns import lazy_pattern

_NUMBER = lazy_pattern(r"\d+")
_WORD = lazy_pattern(r"[^\W_]+|[£€$]")
_DENIALS = frozenset(("no", "not", "t", "cannot", "never"))
"""After one of these, a text may mean the opposite. The `t` is that of "can't"."""


def icons_of_effect(text: str) -> tuple[str, ...]:
    """Return the icons that show the first effect in a text, any of which will do."""
    text = _NUMBER.sub("0", plain(text))
    if is_unspaced(text):
        found = [(text.find(word), icons) for word, icons in _unspaced() if word in text]
        return min(found)[1] if found else ()
    words, effects = _WORD.findall(text), _effects()
    for start, word in enumerate(words):
        if word in _DENIALS:
            break
        for end in range(start + 1, start + 4):
            if icons := effects.get(" ".join(words[start:end])):
                return icons
    return ()


@cache
def _effects() -> dict[str, tuple[str, ...]]:
    return {word: tuple(icons.split()) for icons, words in entries("effects") for word in words}


@cache
def _unspaced() -> list[tuple[str, tuple[str, ...]]]:
    return [(word, icons) for word, icons in _effects().items() if is_unspaced(word)]
