"""Compose a card's picture from its own words, so that two cards with one icon still differ."""

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from components.emblems.color_words import paint_named
from components.emblems.effects import icons_of_effect
from components.emblems.languages import language_of
from components.emblems.motifs import UNKNOWN, motif_for, motif_of_icon, repainted
from components.emblems.paints import OWN
from components.emblems.scenes import NEUTRAL
from components.emblems.titles import mentioned_among, motif_for_kind, subject_of_sentence
from components.emblems.word_lists import Motif, entries

_NAMED_AFTER_ANYTHING = ("spaceship", "vintage-robot")
"""A spacecraft called "Jackal" is a spacecraft."""
_DISHES = ("hot-meal", "sushis", "cooking-pot")
_PAINTS = ("gold", "red", "orange", "green", "blue", "purple", "teal")
_OUTDOORS = ("meadow", "forest", "mountains", "snow", "desert", "sea", "reef", "cave", "gloom")
"""What stands there has no lettering, so it may face either way."""
_MOST_CAPTION_WORDS = 4
_TILTS = (-14, -7, 0, 7, 14)


class Composition(NamedTuple):
    motif: Motif
    is_mirrored: bool = False
    tilt: float = 0
    """In degrees."""
    has_medal: bool = False
    """Whether a medal stands in for an icon that the words don't name."""
    on_medal: str = ""
    """The icon of what the card does, if its text says."""


@lru_cache(maxsize=4096)
def composition_for(seed: str, title: str = "", kind: str = "", text: str = "") -> Composition:
    """Where none of the three surely names anything, the motif has no icon."""
    chance = Random(crc32(f"composition {seed}".encode(errors="replace")))
    language = language_of(title, text)
    motif = _subject(title, kind, text, language, chance)
    is_caption = not title and len(text.split()) <= _MOST_CAPTION_WORDS
    if paint := paint_named(text if is_caption else title, language):
        motif = repainted(motif, paint)
    if not motif.icon:
        effects = icons_of_effect(text)
        return Composition(
            motif, has_medal=True, on_medal=chance.choice(effects) if effects else ""
        )

    is_hand_held = motif.icon in _lists()["hand held"]
    if is_hand_held and motif.setting == "hall" and chance.random() < 0.7:
        motif = motif._replace(setting=NEUTRAL)
    is_mirrored = (is_hand_held or motif.setting in _OUTDOORS) and chance.random() < 0.5
    return Composition(motif, is_mirrored, chance.choice(_TILTS) if is_hand_held else 0)


def _subject(title: str, kind: str, text: str, language: str, chance: Random) -> Motif:
    if machine := mentioned_among(kind, _NAMED_AFTER_ANYTHING):
        return _one_of_a_kind(machine, chance)
    named = motif_for(title, language)
    if named.setting == "reef" or named.icon in _lists()["livestock"]:
        named = mentioned_among(f"{title} {kind}", _DISHES) or named  # "Grilled Squid" is dinner
    if named.icon:
        # A bare "Dagger" gets the plainest picture, and every other dagger one of its own.
        return _varied(named, chance) if " " in title.strip() else named
    if of_kind := motif_for_kind(kind):
        return _one_of_a_kind(of_kind, chance)
    return UNKNOWN if title else subject_of_sentence(text, language) or UNKNOWN


def _varied(motif: Motif, chance: Random) -> Motif:
    """Pick another drawing of the same thing. A paint that the title has settled stays."""
    is_unsettled = motif.paint == motif_of_icon(motif.icon).paint
    if is_unsettled and motif.icon in _lists()["any color"]:
        motif = motif._replace(paint=chance.choice(_PAINTS))
    return motif._replace(icon=chance.choice((motif.icon, *_lists().get(f"like {motif.icon}", ()))))


def _one_of_a_kind(kind: Motif, chance: Random) -> Motif:
    icon = chance.choice(_lists().get(kind.icon, (kind.icon,)))
    own = motif_of_icon(icon)
    if kind.icon in _lists()["any color"]:
        paint = chance.choice(_PAINTS)
    else:
        paint = kind.paint if own.paint == OWN else own.paint
    # Only the type is known, so a place would be a guess.
    has_one_place = kind.setting in ("space", "sea", "reef", "fire", "snow", "storm")
    return Motif(icon, kind.setting if has_one_place else NEUTRAL, paint)


@cache
def _lists() -> dict[str, tuple[str, ...]]:
    return {key: tuple(words) for key, words in entries("families")}
