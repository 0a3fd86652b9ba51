"""Work out how a span looks from its text's style, its markup and the styles that it names."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from components.art.pictures import Art
from components.art.vectors import Vector
from components.messages import tr
from components.model.design.colors import BLACK, lightness
from components.model.design.notation.tags import is_nearly
from components.patterns import lazy_pattern
from components.problems import InputError, Place, unknown
from layout.text.markup.parser import PLAIN, VERBATIM, Emphasis, Span, is_built_in_tag
from layout.text.measured import SpanStyle
from layout.text.style import TextStyle

_SMALL, _RAISED, _LOWERED = 0.7, 0.33, -0.12
_CHIP_LEADING, _CLOSE_CHIP = 1.2, 0.8
_INHERITED = ("font", "bold", "italic", "letter_spacing", "outline_width", "features", "tint_icons")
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
        style.features,
        style.tint_icons,
        slants_cjk=not style.tidy,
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
        if "color" in given and not (own.tint_icons or span.tint_icons):
            given["tint_icons"] = "plain"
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
        slants_cjk=span.slants_cjk or emphasis.italic,  # it would have nothing else to show it
        underline=emphasis.underline,
        strike=emphasis.strike,
        stands_out=bold and not style.bold,
    )


def with_icon_tints(
    style: TextStyle, styled: list[tuple[Span, SpanStyle]]
) -> list[tuple[Span, SpanStyle]]:
    """Tint every icon of a coloured span that has no words, since its colour can be for nothing else."""
    assert style.named
    tinted = []
    for names, members in groupby(styled, lambda item: item[0].emphasis.styles):
        spans = list(members)
        own = style.named.styles[names[-1]] if names else None
        has_words = any(span.text.strip() and not span.icon for span, _ in spans)
        if own and own.color and not (own.tint_icons or own.background or has_words):
            spans = [(span, look._replace(tint_icons="all")) for span, look in spans]
        tinted += spans
    return tinted


@lru_cache(maxsize=256)
def for_text_in(icon: Art, color: str, tint_icons: str) -> Art:
    """Return an icon in the colour that it has in a text.

    Light text lies on a dark ground, so there an icon that would be black always takes its colour.
    """
    if isinstance(icon, Vector):
        is_plain = lightness(icon.color) < 0.2
        if tint_icons == "all" or (is_plain and (tint_icons == "plain" or lightness(color) > 0.7)):
            return replace(icon, color=color)
    elif icon.svg and (tint_icons == "all" or (tint_icons == "plain" and icon.color == BLACK)):
        return icon._replace(color=color)
    return icon


def check_style_names(
    text: str, styles: Collection[str], required: Collection[str], place: Place
) -> None:
    """Refuse a closed tag that is nearly a style's name, or is among the `required` but no style."""
    for name in dict.fromkeys(_CLOSED_TAG.findall(VERBATIM.sub("", text))):
        if name in styles or is_built_in_tag(name):
            continue
        if name in required or is_nearly(name, styles):
            raise InputError(unknown("unknown-style", _STYLE, name, styles, place))
