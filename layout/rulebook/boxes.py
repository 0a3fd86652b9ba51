"""Read which quotes are notes and which are examples, from Markdown that any viewer can show."""

import re

from components.language import Lang
from components.messages import tr_in
from layout.rulebook.blocks import Block, Heading, Paragraph, Quote

_LABELS = {
    "note": tr_in("box in a rulebook", "Note"),
    "tip": tr_in("box in a rulebook", "Tip"),
    "important": tr_in("box in a rulebook", "Important"),
    "warning": tr_in("box in a rulebook", "Warning"),
    "caution": tr_in("box in a rulebook", "Caution"),
    "example": tr_in("box in a rulebook", "Example"),
}
_ALERT = re.compile(rf"\[!({'|'.join(_LABELS)})\]\s*", re.IGNORECASE)
_EXAMPLE = re.compile(r"(?:examples?|exemples?|ejemplos?|beispiele?)\b|例(?!外)", re.IGNORECASE)
_EMPHASIS = re.compile(r"<[bi]>|\*\*?")


def box_of(blocks: list[Block], lang: Lang) -> Quote:
    """Return a quote's box. It may open with `[!TIP]` as on GitHub, or with a bold "Example"."""
    match blocks:
        case [Paragraph(text, place), *rest] if alert := _ALERT.match(text):
            kind, words = alert[1].lower(), text[alert.end() :]
            label = Heading(_LABELS[kind].of(lang), 4, place)
            first = [Paragraph(words, place)] if words else []
            return Quote([label, *first, *rest], "example" if kind == "example" else "note")
        case [Paragraph(text), *_] if bold := _EMPHASIS.match(text):
            is_example = _EXAMPLE.match(text, bold.end())
            return Quote(blocks, "example" if is_example else "note")
        case [Heading(text), *_] if _EXAMPLE.match(text):
            return Quote(blocks, "example")
    return Quote(blocks)
