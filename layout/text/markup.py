"""Parse card text into spans. `**bold**` and `{icon:name}` are markup; all else prints as typed."""

import re
from typing import NamedTuple

_TOKEN = re.compile(r"(\\\*\*|\\\{icon:|\*\*|\{icon:\s*[\w-]+\s*\})")
# Variation selectors, zero-width characters and soft hyphens draw nothing.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\ufffc\U000e0100-\U000e01ef]")
_BLANKS = re.compile("[\t\u2002-\u200a]")
_NEW_LINES = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")


class Span(NamedTuple):
    text: str
    """The text, or the icon's name if `icon` is set."""
    bold: bool = False
    icon: bool = False


def parse(text: str) -> list[Span]:
    if "*" not in text and "{" not in text and text.isprintable() and not _INVISIBLE.search(text):
        return [Span(text.strip())]
    text = _NEW_LINES.sub("\n", _BLANKS.sub(" ", _INVISIBLE.sub("", text))).replace(
        "\u202f", "\xa0"
    )
    parts = _TOKEN.split(text.strip())
    if len(parts) == 1:
        return [Span(parts[0])]
    toggles = _paired_stars(parts)
    spans, bold = [], False
    for index, part in enumerate(parts):
        if index in toggles:
            bold = not bold
        elif index % 2 and part.startswith("{"):
            spans.append(Span(part[len("{icon:") : -1].strip(), bold, icon=True))
        elif part:
            spans.append(Span(part.removeprefix("\\") if index % 2 else part, bold))
    return spans


def _paired_stars(parts: list[str]) -> set[int]:
    """Return the indexes of the `**` pairs that tightly enclose some text.

    `2 ** 3` and `****` are not markup.
    """
    paired: set[int] = set()
    opened = 0
    for index in range(1, len(parts), 2):
        if parts[index] != "**":
            continue
        before = (parts[index - 1] or "".join(parts[index - 2 : index - 1]))[-1:]
        after = (parts[index + 1] or "".join(parts[index + 2 : index + 3]))[:1]
        if opened and before.strip(" \n*"):
            paired |= {opened, index}
            opened = 0
        elif after.strip(" \n*"):
            opened = index
    return paired


def escape(text: str) -> str:
    """Escape markup, so that `parse` returns the text as it is."""
    return text.replace("**", "\\**").replace("{icon:", "\\{icon:")
