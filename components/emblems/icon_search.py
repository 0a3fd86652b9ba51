"""Search the Game Icons set by word, in any language that pnp has a list for.

Only icons that suit all ages are offered: those of the word lists, and a few whole families.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from components.emblems import game_icons
from components.emblems.word_lists import FOLDER, LOOSE, THINGS, entries, motif_of, plain, word_list

_FAMILIES = re.compile(r"(?:dice|card|chess|abstract|meeple)-.*|d\d+|meeple|token|clubs|spades")
"""A game's own symbols, which no card's title would lead to."""
_TRAITS = ("any color", "hand held", "livestock")
"""The lines of families.txt that say what icons are like, and not what they show."""


def game_icons_for(query: str) -> list[str]:
    """Return full names, the best match first. A blank query gives them all."""
    words = _words()
    closeness = {icon: closeness_of(query, own) for icon, own in words.items()}
    for heading, icons in _kinds().items():
        if closeness_of(query, [heading]) > 1:
            closeness |= {icon: closeness[icon] or 1 for icon in icons}
    found = sorted((icon for icon in words if closeness[icon]), key=lambda icon: -closeness[icon])
    return [game_icons.PREFIX + icon for icon in found]


def closeness_of(query: str, words: Iterable[str]) -> int:
    """Rate the best of these plain words: 3 if it is the query, 2 if it starts so, 1 if it holds it."""
    wanted = spoken(query)
    holding = [word for word in words if wanted in word or word == wanted.removesuffix("s")]
    if not wanted or wanted in holding or wanted.removesuffix("s") in holding:
        return 3
    if any(f" {wanted}" in f" {word}" for word in holding):
        return 2
    return 1 if holding and (len(wanted) > 3 or not wanted.isascii()) else 0


def spoken(name: str) -> str:
    """Return `wolf head` for `Wolf-Head`."""
    return " ".join(re.split(r"[\s_:/-]+", plain(name))).strip()


@cache
def _kinds() -> dict[str, list[str]]:
    """Return the icons under each heading of the list of things, such as "Birds"."""
    text = plain((FOLDER / f"{THINGS}.txt").read_text(encoding="utf-8"))
    sections = re.findall(r"\n# (.+)((?:\n[^#\n].*)+)", text)
    return {heading: re.findall(r"\n(\S+)", lines) for heading, lines in sections}


@cache
def _words() -> dict[str, set[str]]:
    """Return what each icon may be called. The resources come first, as the most wanted."""
    words: dict[str, set[str]] = defaultdict(set)
    for icon, names in entries("resources"):
        words[icon].update(names)
    others = sorted({path.stem for path in FOLDER.glob("??.txt")} - {THINGS})
    for language in (THINGS, LOOSE, *others):
        for word in word_list(language).meanings:
            words[motif_of(word, language).icon].add(word)
    for family, members in entries("families"):
        if family in _TRAITS:
            continue
        for icon in members:
            words[icon].add(spoken(family.removeprefix("like ")))
    bare_names = (name.removeprefix(game_icons.PREFIX) for name in game_icons.full_names())
    for icon in (*words, *filter(_FAMILIES.fullmatch, bare_names)):
        words[icon].add(spoken(icon))
    return dict(words)
