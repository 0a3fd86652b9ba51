"""Text styles with every value resolved."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from components.model.design.colors import BLACK
from components.model.design.styles import Style
from components.problems import Place
from layout.fonts.families import DEFAULT


class NamedStyles(NamedTuple):
    """The styles that a span may name."""

    styles: Mapping[str, Style]
    color: Callable[[str, Place], str]
    """Resolves a style's colour, which may name a card's field."""
    size: float = 0
    """The text's size as its template gave it, before any scaling. 0 means its own."""
    icon_codes: Callable[[str], str] = str
    """Turns other tools' codes into markup, for the card that the text is on."""


class TextStyle(NamedTuple):
    size: float = 9
    min_size: float = 7
    bold: bool = False
    color: str = BLACK
    align: str = "start"
    valign: str = "top"
    leading: float = 1.35
    font: str = DEFAULT
    italic: bool = False
    letter_spacing: float = 0
    paragraph_spacing: float = 0
    outline: str = ""
    outline_width: float = 0.3
    features: str = ""
    tint_icons: str = ""
    arc: float = 0
    reminders: bool = False
    splits_words: bool = False
    """Whether a word that is wider than the box is split, where it would be an error."""
    named: NamedStyles | None = None
    tidy: bool = False
    """Whether a number keeps its unit, and all Latin letters have one font."""
    writing: str = ""
    """The writing system of the whole deck, which goes before what one text seems to be in."""


def style_keys(*layers: Style | None) -> dict[str, Any]:
    """Return the keys of a style that these give. A later one overrides an earlier."""
    given = {}
    for layer in filter(None, layers):
        for key in Style.model_fields:
            value = getattr(layer, key)
            if value is not None:
                given[key] = value
    return given
