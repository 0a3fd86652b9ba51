"""Find what to print for a character that no font has, where another says just the same."""

import unicodedata

from components.problems import InputError

_FROM_WORD = {
    "\uf0b7": "•",
    "\uf0a7": "▪",
    "\uf0d8": "➢",
    "\uf0e0": "→",
    "\uf0e8": "➔",
    "\uf0fc": "✓",
}
"""The bullets and arrows of the fonts Symbol and Wingdings, which come with text pasted from Word."""


def with_substitutes(text: str, error: InputError) -> str:
    """Return the text with a substitute for each character that `error` found missing, or raise it."""
    missing = "".join(each.value for each in error.problems if each.code == "missing-glyph")
    mended = text.translate({ord(char): _substitute(char) for char in missing})
    if mended == text:
        raise error
    return mended


def _substitute(char: str) -> str:
    kind = unicodedata.category(char)
    if kind == "Cc":  # from 0x80 on, these are Windows' quotes and dashes that were misread
        return char.encode("latin-1").decode("cp1252", "ignore") if char >= "\x80" else ""
    if char in _FROM_WORD:
        return _FROM_WORD[char]
    # As "kg" is for ㎏. Any other character stays as it is, and so stays an error.
    return unicodedata.normalize("NFKC", char)
