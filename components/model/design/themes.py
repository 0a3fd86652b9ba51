"""Give each kind of card a colour and an emblem that no other kind has."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import dist
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple
from zlib import crc32

from components.language import Text, fold
from components.model.design.colors import NAMED, is_color_code, parse_color, shape_for, to_rgb

_PALETTE = (
    *("#0072b2", "#c8401e", "#00875f", "#8e4a9e", "#b07800", "#b5387c", "#2b3a78", "#59626e"),
    *("#0f8a96", "#6b7a1e", "#7a4a2a", "#e68a00", "#56b4e9", "#cc79a7", "#7a1f2b", "#7fb241"),
)
_BEST = 6
"""How many of the palette's first colours are farthest apart, and so are given out first."""
_EMBLEMS = ("circle", "triangle", "diamond", "hexagon", "star", "moon", "sun", "drop")
"""A square is not among them, since it looks like a letter that its font lacks."""
_MORE_EMBLEMS = ("leaf", "bolt", "shield", "flame", "coin", "club", "spade")
_TOO_ALIKE = 0.16


class Theme(NamedTuple):
    color: str
    emblem: str


@cache
def _suggestions() -> dict[str, Theme]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {
        fold(word): Theme(NAMED.get(color, color), emblem)
        for color, emblem, words in tomllib.loads(text)["themes"]
        for word in words.split()
    }


def themes_for(
    words: Iterable[str],
    declared: Mapping[str, Mapping[str, Text]],
    are_colors: bool,
    palette: Sequence[str] = (),
    given: Mapping[str, Theme] = MappingProxyType({}),
) -> dict[str, Theme]:
    """Return the theme of each word, by its folded form.

    A word keeps the `color` and `shape` that its set declares, or that it names. The rest are
    chosen by its hash, and the earlier word wins, so a kind that is added at the end moves no
    other. `are_colors` lets any CSS name count, such as `snow`. The words that are `given` keep
    their themes, and are returned too.
    """
    kinds = {fold(word): declared.get(word, {}) for word in dict.fromkeys(words) if word.strip()}
    kinds = {word: own for word, own in kinds.items() if word not in given}
    colors = {word: theme.color for word, theme in given.items()}
    for word, own in kinds.items():
        color = parse_color(own["color"].en) if "color" in own else _named(word, are_colors)
        if color:
            colors[word] = color
    emblems = {word: theme.emblem for word, theme in given.items()}
    emblems |= {word: own["shape"].en for word, own in kinds.items() if "shape" in own}
    for word in kinds:
        _take_suggestion(word, colors, emblems)
    for word in kinds:
        if word not in colors:
            colors[word] = _spare_color(word, set(colors.values()), palette or _PALETTE)
        if word not in emblems:
            choices = _from_hash(word, _EMBLEMS, _MORE_EMBLEMS)
            emblems[word] = _first_unused(choices, set(emblems.values()))
    return {word: Theme(colors[word], emblems[word]) for word in (*given, *kinds)}


def _take_suggestion(word: str, colors: dict[str, str], emblems: dict[str, str]) -> None:
    """Give a word such as "fire" its usual colour and emblem, unless another word has them."""
    color, emblem = _suggestions().get(word, Theme("", ""))
    if color and word not in colors and _is_free(color, colors.values()):
        colors[word] = color
    if not emblem and colors.get(word) in NAMED.values():
        emblem = shape_for(colors[word])
    if emblem not in ("", "square", *emblems.values()):
        emblems.setdefault(word, emblem)


def _spare_color(word: str, used: set[str], palette: Sequence[str]) -> str:
    choices = _from_hash(word, palette[:_BEST], [*palette[_BEST:], *_PALETTE])
    if len(used) < 99:  # among more, comparing is slow and no colour stands apart
        for color in choices:
            if _is_free(color, used):
                return color
    return _first_unused(choices, used)


def _first_unused(choices: list[str], used: set[str]) -> str:
    return next((choice for choice in choices if choice not in used), choices[0])


def _named(word: str, any_name: bool) -> str | None:
    if word in NAMED or is_color_code(word):
        return parse_color(word)
    return parse_color(word) if any_name and word not in _suggestions() else None


def _is_free(color: str, used: Iterable[str]) -> bool:
    return all(dist(to_rgb(color), to_rgb(other)) > _TOO_ALIKE for other in used)


def _from_hash(word: str, first: Sequence[str], others: Sequence[str]) -> list[str]:
    start = crc32(word.encode(errors="replace")) % len(first)
    return [*first[start:], *first[:start], *others]
