"""Choose what a card's picture shows: its icon, its setting and its paint."""

from functools import lru_cache

from components.emblems.paints import OWN
from components.emblems.scenes import NEUTRAL
from components.emblems.titles import motifs_in_title
from components.emblems.word_lists import Motif, listed_motifs

UNKNOWN = Motif("", NEUTRAL, OWN)

_MOODS = {
    # The icons of words that say where a thing is, or what it is like: an "Ice Dragon" is icy.
    "flame": ("fire", "flame"),
    "lava": ("fire", "flame"),
    "snowflake-2": ("snow", "ice"),
    "water-drop": ("sea", "blue"),
    "focused-lightning": ("storm", "gold"),
    "two-shadows": ("gloom", "purple"),
    "poison-bottle": ("gloom", "green"),
    "ghost": ("gloom", "ice"),
    "gold-bar": ("", "gold"),
    "metal-bar": ("", "steel"),
    "wood-pile": ("", "wood"),
    "rock": ("", "stone"),
}
_PLACES = {
    *("big-wave", "lightning-storm", "forest", "jungle", "peaks", "desert", "swamp"),
    *("cave-entrance", "galaxy", "ringed-planet", "laser-blast", "microchip", "magic-swirl"),
    *("sun-cloud", "pirate-captain", "dungeon-gate", "modern-city", "desk"),
}
_SKIN = "tan"


@lru_cache(maxsize=4096)
def motif_for(title: str, language: str = "") -> Motif:
    """The title's main word gives the icon. Its other words may change the setting and paint."""
    found = motifs_in_title(title, language)
    if not found:
        return UNKNOWN
    motif, *others = found
    if motif.setting == "table":  # "Iced Tea" is neither blue nor in the snow
        return motif
    for other in others:
        if other.icon in _MOODS:
            place, paint = _MOODS[other.icon]
            motif = repainted(motif, paint)._replace(setting=place or motif.setting)
        elif other.icon in _PLACES:
            motif = motif._replace(setting=other.setting)
    return motif


def repainted(motif: Motif, paint: str) -> Motif:
    """A face or a hand keeps its colour, whatever the title says."""
    return motif if motif.paint == _SKIN else motif._replace(paint=paint)


def motif_of_icon(icon: str) -> Motif:
    """Return how to show an icon that the designer chose."""
    return listed_motifs().get(icon, UNKNOWN._replace(icon=icon))
