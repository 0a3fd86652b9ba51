"""Compose a card's picture from its own words, so that two cards with one icon still differ."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from components.emblems.motifs import UNKNOWN, motif_for, motif_of_icon
from components.emblems.paints import OWN
from components.emblems.scenes import NEUTRAL
from components.emblems.titles import (
    mentioned_among,
    motif_for_kind,
    motifs_in_sentence,
    motifs_in_title,
)
from components.emblems.word_lists import Motif, entries

_NAMED_AFTER_ANYTHING = ("spaceship", "vintage-robot")
"""A spacecraft called "Jackal" is a spacecraft, which may wear a jackal."""
_ELEMENTS = ("flame", "water-drop", "snowflake-2", "focused-lightning", "forest", "healing")
"""Their colour and their setting are what they mean."""
_PAINTS = ("gold", "red", "orange", "green", "blue", "ice", "purple", "steel")
_METALS = ("steel", "steel", "gold", "ice")
_LANDSCAPES = ("meadow", "forest", "mountains", "snow", "desert", "town", "hall", "gloom", "sea")
_ABSTRACT = (NEUTRAL, NEUTRAL, NEUTRAL, "sky", "arcane", "mountains", "desert")


class Composition(NamedTuple):
    motif: Motif
    companion: Motif | None = None
    """A second thing that the title names, which is drawn small."""
    is_charge: bool = False
    """Whether the icon lies on a crest."""


@lru_cache(maxsize=4096)
def composition_for(seed: str, title: str = "", kind: str = "", text: str = "") -> Composition:
    """Where none of the three names anything, the motif has no icon."""
    named, machine = motifs_in_title(title), mentioned_among(kind, _NAMED_AFTER_ANYTHING)
    if named and not machine:
        return _of_title(title, named, seed)

    chance = _chance(seed)
    if of_kind := machine or motif_for_kind(kind):
        return Composition(_one_of_a_kind(of_kind, chance), next(iter(named), None))
    if mentioned := motifs_in_sentence(text, _lists()["jargon"], is_main=not title):
        return Composition(_one_of_a_kind(chance.choice(mentioned), chance))
    return Composition(UNKNOWN)


@lru_cache(maxsize=1024)
def invented(seed: str) -> Composition:
    """Return a coat of arms or a talisman in a landscape, for a card whose words name nothing."""
    chance = _chance(seed)
    is_charge = chance.random() < 0.55
    icon = chance.choice(_lists()["charges" if is_charge else "talismans"])
    paint = chance.choice(("gold", "bone") if is_charge else ("gold", "ice", "purple", "orange"))
    return Composition(Motif(icon, chance.choice(_LANDSCAPES), paint), None, is_charge)


def _of_title(title: str, named: Sequence[Motif], seed: str) -> Composition:
    icon, setting, paint = motif_for(title)
    companion = next((other for other in named if other.icon != icon), None)
    # Only what no word of the title has settled is left to chance.
    number = crc32(seed.encode(errors="replace")) >> 4
    if setting == NEUTRAL:
        setting = _ABSTRACT[number % len(_ABSTRACT)]
    if paint == "steel" and not companion and " " in title.strip():
        paint = _METALS[number % len(_METALS)]
    return Composition(Motif(icon, setting, paint), companion)


def _one_of_a_kind(kind: Motif, chance: Random) -> Motif:
    if kind.icon in _ELEMENTS:
        return kind
    icon = chance.choice(_lists().get(kind.icon, (kind.icon,)))
    own = motif_of_icon(icon)
    has_one_place = kind.setting in ("space", "sea", "reef", "office", "circuit", "city")
    setting = kind.setting if has_one_place else chance.choice((kind.setting, *_LANDSCAPES[:-1]))
    paint = chance.choice(_PAINTS) if own.paint in (OWN, "steel", kind.paint) else own.paint
    return Motif(icon, setting, paint)


def _chance(seed: str) -> Random:
    return Random(crc32(f"composition {seed}".encode(errors="replace")))


@cache
def _lists() -> dict[str, tuple[str, ...]]:
    return {key: tuple(words) for key, words in entries("families")}
