"""Colour an icon as an illustrator would: dark ink round it, and paint that suits the thing."""

from dataclasses import replace
from functools import lru_cache

from components.art.vectors import Vector
from components.model.design.colors import WHITE, from_rgb, lightness, to_rgb

INK = "#261c2c"
OWN = "own"
"""The paint of a thing that may have any colour, and so takes the card's."""
PAINTS = {
    # In the light, and in the shade.
    "steel": ("#e9eff4", "#a3b5c7"),
    "stone": ("#dcd8d0", "#a39d9b"),
    "bone": ("#fffaea", "#dccba6"),
    "gold": ("#ffdf63", "#eaa52a"),
    "wood": ("#e3ac6b", "#b3753d"),
    "tan": ("#f8d9a8", "#dba56b"),
    "red": ("#ff8370", "#dc4440"),
    "flame": ("#ffd04d", "#f7772a"),
    "orange": ("#ffb259", "#e87f2e"),
    "green": ("#b4e06e", "#5fae4c"),
    "blue": ("#8fd6fa", "#449be0"),
    "ice": ("#f0fcff", "#a0d9f2"),
    "purple": ("#dcb4fa", "#a273dd"),
    "pink": ("#ffc2d2", "#f087a8"),
}
_INK_LINE = 0.046
"""The width of the line, as a share of the icon's. It also fills the icon's own fine gaps."""


@lru_cache(maxsize=2048)
def mixed(color: str, other: str, share: float) -> str:
    """Return `color` with that share of `other` stirred in."""
    pairs = zip(to_rgb(color), to_rgb(other), strict=True)
    return from_rgb(*[own + (added - own) * share for own, added in pairs])


def tones(paint: str, color: str) -> tuple[str, str]:
    """Return a paint's colours in the light and in the shade, on a card of that colour."""
    if paint != OWN:
        return PAINTS[paint]
    shade = mixed(color, WHITE, 0.35 if lightness(color) < 0.5 else 0)
    return mixed(shade, WHITE, 0.55), shade


@lru_cache(maxsize=1024)
def inked(icon: Vector) -> Vector:
    """Return the icon with a line of ink round each of its parts."""
    line = round(icon.width * _INK_LINE)
    ink = [
        o._replace(fill="", stroke=INK, line=line, cap="round", join="round") for o in icon.outlines
    ]
    return replace(icon, outlines=(*ink, *icon.outlines), is_inked=True)
