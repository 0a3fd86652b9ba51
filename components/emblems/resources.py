"""Find the icon of a resource or a stat, such as wood or attack."""

from functools import cache, lru_cache

from components.emblems.game_icons import PREFIX
from components.emblems.word_lists import entries, plain
from components.patterns import lazy_pattern

_LONGEST_NAME = 40
_WORD = lazy_pattern(r"[^\W\d_]+")
_MEASURES = ("cost", "value", "amount", "base", "max", "total", "bonus", "starting", "needed")
"""The words that can stand beside a resource in a heading, as in "Wood cost"."""


@lru_cache(maxsize=1024)
def resource_icon(name: str) -> str:
    """Return an icon's name for a label such as `Wood`, `ATK` or `体力`, or blank if unsure."""
    if len(name) > _LONGEST_NAME:
        return ""
    words = _WORD.findall(plain(name))
    whole = " ".join(words)
    bare = " ".join(word for word in words if word not in _MEASURES)
    for spelling in (whole, bare, bare.removesuffix("s"), bare.removesuffix("コスト")):
        if spelling in _resources():
            return PREFIX + _resources()[spelling]
    return ""


def item_icon(name: str) -> str:
    """Return an icon's name for what a card lists or counts: a resource, or a thing such as `owl`."""
    if icon := resource_icon(name):
        return icon
    # Most games count only the usual resources, and need no grammar.
    from components.emblems.titles import icon_for_noun  # noqa: PLC0415

    icon = icon_for_noun(name)
    return PREFIX + icon if icon else ""


@cache
def _resources() -> dict[str, str]:
    return {word: icon for icon, words in entries("resources") for word in words}
