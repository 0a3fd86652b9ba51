"""Turn a cell's runs of differently styled text into plain text, and into text with tags."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from components import limits

Style = frozenset[str]
"""The names of the tags that a font stands for: `b`, `i`, `u`, `sup`, `sub`, and `s` if struck."""
PLAIN: Style = frozenset()

_LINE_END = re.compile("\r\n?")
_UNBROKEN = re.compile(
    r"<ruby>[^\n]{1,300}?</ruby>|｜[^｜《\n]{1,50}《[^《》\n]{1,100}》|</?\w[\w .-]{0,99}/?>"
    r"|\\?(?:\{\{[^{}\n]{1,100}\}\}|\{[^{}\n]{1,100}\}|\*+|_+)|\\+.?|@\[[^\]\n]{1,100}\]"
    r"|[a-z\d](?:[*_]+[a-z\d])+|:[a-z][\w-]{0,99}:|(?<![^\n])- +\d|.[\u0300-\u036f\u3099\u309a]+",
    re.DOTALL | re.IGNORECASE,
)
"""What a tag in its middle would spoil: typed markup, a minus, and a letter with its accents."""
_UNSTYLED = re.compile(r"(?:^|\n|\\n)(?:- +(?![ \d])|\* +)|(?<!\\)\\+\Z")
"""What a tag beside it would spoil: a list's bullet, and a backslash at the end."""


class Run(NamedTuple):
    text: str
    style: Style


def font_style(**switches: object) -> Style:
    return frozenset(tag for tag, on in switches.items() if on)


def plain_and_tagged(runs: Iterable[Run]) -> tuple[str, str]:
    """Return the text that is not struck out; and the same with tags, if it needs any.

    A text that is too long to print gets none.
    """
    kept = _without_struck(runs)
    typed = "".join(run.text for run in kept)
    plain = tidy(typed)
    styled = any(run.style and run.text.strip() for run in kept)
    if not styled or len(plain) > limits.TEXT_CHARACTERS:
        return plain, ""
    text = typed.strip()
    start = len(typed) - len(typed.lstrip())
    styles = [run.style for run in kept for _ in run.text][start : start + len(text)]
    for found in _UNBROKEN.finditer(text):
        first, end = found.span()
        # All of it takes one style: that of a negative number's digit, or else of its middle.
        chosen = end - 1 if found[0][0] == "-" else (first + end - 1) // 2
        styles[first:end] = [styles[chosen]] * (end - first)
    for found in _UNSTYLED.finditer(text):
        styles[found.start() : found.end()] = [PLAIN] * len(found[0])
    tagged = tidy(_with_tags(text, styles))
    return plain, tagged if tagged != plain else ""


def tidy(text: str) -> str:
    """Strip a cell's text, and give it one kind of line end and one spelling of each letter."""
    if "\r" in text:
        text = _LINE_END.sub("\n", text)
    return unicodedata.normalize("NFC", text.strip())


def _without_struck(runs: Iterable[Run]) -> list[Run]:
    """Drop the struck runs, and the doubled space or empty line that one would leave."""
    kept: list[Run] = []
    after_struck = False
    for text, style in runs:
        if "s" in style:
            if text.strip() or not text:
                after_struck = True
                continue
            style = PLAIN  # a line through a space strikes out nothing
        text = _LINE_END.sub("\n", text)
        if after_struck and kept and kept[-1].text[-1] in " \n":
            text = text.lstrip(" ").removeprefix(kept[-1].text[-1])
        if text:
            kept.append(Run(text, style))
            after_struck = False
    return kept


def _with_tags(text: str, styles: list[Style]) -> str:
    parts: list[str] = []
    opened: list[str] = []
    position = 0
    for style, letters in groupby([*styles, PLAIN]):
        while not style.issuperset(opened):
            parts.append(f"</{opened.pop()}>")
        for tag in sorted(style.difference(opened)):
            opened.append(tag)
            parts.append(f"<{tag}>")
        length = len(list(letters))
        parts.append(text[position : position + length])
        position += length
    return "".join(parts)
