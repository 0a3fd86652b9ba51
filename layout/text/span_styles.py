"""Work out how a span looks from its text's style, its markup and the styles that it names."""

import re
from collections.abc import Collection
from functools import lru_cache

from components.messages import tr
from components.model.design.notation.tags import is_nearly
from components.patterns import lazy_pattern
from components.problems import InputError, Place, unknown
from layout.text.markup.parser import PLAIN, VERBATIM, Emphasis, is_built_in_tag
from layout.text.measured import SpanStyle
from layout.text.style import TextStyle

_SMALL, _RAISED, _LOWERED = 0.7, 0.33, -0.12
_CHIP_LEADING, _CLOSE_CHIP = 1.2, 0.8
_INHERITED = ("font", "bold", "italic", "letter_spacing", "outline_width")
_CLOSED_TAG = lazy_pattern(r"(?<!\\)<(\w[\w .-]{0,99})>(?=.*</\1>)", re.DOTALL)
_STYLE = tr("style")

_plain = lru_cache(maxsize=256)(SpanStyle)


def span_style(style: TextStyle, emphasis: Emphasis, place: Place) -> SpanStyle:
    span = _plain(
        style.font,
        style.bold,
        style.italic,
        style.color,
        style.letter_spacing,
        style.outline,
        style.outline_width,
    )
    if emphasis is PLAIN:
        return span
    for name in emphasis.styles:
        assert style.named
        own = style.named.styles[name]
        given = {key: value for key in _INHERITED if (value := getattr(own, key)) is not None}
        for key in ("color", "outline", "background"):
            if color := style.named.color(getattr(own, key) or "", place):
                given[key] = color
        if own.size:
            given["scale"] = own.size / (style.named.size or style.size)
        if style.tidy and span.background and "background" in given:
            given |= {"background": span.background, "inset": given["background"]}
        span = span._replace(**given)
    if style.tidy and span.background and not span.inset and style.leading < _CHIP_LEADING:
        # Lines that are set close, as in a badge or a title, have no room for a whole chip.
        span = span._replace(scale=span.scale * _CLOSE_CHIP, shift=0.06)
    if emphasis.raised or emphasis.lowered:
        shift = (_RAISED if emphasis.raised else _LOWERED) * span.scale
        span = span._replace(scale=span.scale * _SMALL, shift=shift)
    bold = span.bold or emphasis.bold
    return span._replace(
        bold=bold,
        italic=span.italic != emphasis.italic,  # emphasis inside italics stands upright
        underline=emphasis.underline,
        strike=emphasis.strike,
        stands_out=bold and not style.bold,
    )


def check_style_names(
    text: str, styles: Collection[str], required: Collection[str], place: Place
) -> None:
    """Refuse a closed tag that is nearly a style's name, or is among the `required` but no style."""
    for name in dict.fromkeys(_CLOSED_TAG.findall(VERBATIM.sub("", text))):
        if name in styles or is_built_in_tag(name):
            continue
        if name in required or is_nearly(name, styles):
            raise InputError(unknown("unknown-style", _STYLE, name, styles, place))
