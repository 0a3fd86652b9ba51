"""Colour an icon as an illustrator would: dark ink round it, and paint that suits the thing."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from components.art.vectors import Outline, Vector
from components.model.design.colors import WHITE, from_rgb, lightness, to_rgb
from components.shapes.paths import Contour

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
    "yellow": ("#fff37d", "#f5d130"),
    "teal": ("#8fe6d8", "#33b0ab"),
    "white": ("#ffffff", "#e1e6ee"),
    "black": ("#727486", "#4a4a5c"),
    "pink": ("#ffc2d2", "#f087a8"),
}
_HOLES = "#fffaf0"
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
def inked(icon: Vector, is_mirrored: bool = False) -> Vector:
    """Return the icon with a line of ink round each of its parts, and with its holes filled."""
    [paint] = icon.outlines
    if is_mirrored:
        flipped = (_mirrored(contour, round(icon.width)) for contour in paint.contours)
        paint = paint._replace(contours=tuple(flipped))
    solid, line = tuple(map(_clockwise, paint.contours)), round(icon.width * _INK_LINE)
    ink = Outline(solid, _HOLES, False, INK, line, "round", "round")
    return replace(icon, outlines=(ink, paint), is_inked=True)


def _mirrored(contour: Contour, width: int) -> Contour:
    steps = []
    for step in contour:
        numbers = list(step)
        numbers[::2] = [width - x for x in step[::2]]
        steps.append(tuple(numbers))
    return tuple(steps)


def _clockwise(contour: Contour) -> Contour:
    """A hole runs against the shape round it, so contours that all run one way leave none."""
    steps = [step for step in contour if step]
    ends = [step[-2:] for step in steps]
    if sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise(ends + ends[:1])) >= 0:
        return contour
    backwards = [ends[-1]]
    for step, start in zip(steps[:0:-1], ends[-2::-1], strict=True):
        backwards.append((*step[2:4], *step[:2], *start) if len(step) == 6 else start)
    return (*backwards, ())
