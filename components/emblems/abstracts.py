"""Paint an abstract picture: alone where a card's words name nothing, or behind an icon."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from components.art.vectors import Vector
from components.emblems.abstract_forms import FORMS, Patch
from components.emblems.paints import OWN, PAINTS
from components.emblems.palettes import Palette, at_night, palette_for, shades_of, softened, tone
from components.emblems.word_lists import Motif

_SIDE = 760
_VARIANTS = 12
"""How many drawings each family has. One is worked out once, whatever its colours."""
_SHAPE_STEP, _MOST_STEPS = 1.25, 7
"""A picture is made for one of a few proportions, each this much wider than the last."""


class Abstract(NamedTuple):
    drawing: Vector
    wash: tuple[str, str]
    """The colours of the gradient behind it."""
    halo: str


def abstract(motif: Motif, seed: str, color: str, proportion: float, is_night: bool) -> Abstract:
    """Return the picture for a seed, with about that proportion of width to height."""
    number = Random(crc32(f"abstract {seed}".encode(errors="replace"))).getrandbits(30)
    number, family = divmod(number, len(FORMS))
    number, variant = divmod(number, _VARIANTS)
    names_only_a_color = not motif.icon and motif.paint != OWN
    palette = shades_of(*PAINTS[motif.paint]) if names_only_a_color else palette_for(color, number)
    halo = tone(palette, 0.7 if is_night else 0)
    if is_night:
        palette = at_night(palette)
    if motif.icon:
        palette = softened(palette)
    steps = min(max(round(math.log(proportion, _SHAPE_STEP)), -_MOST_STEPS), _MOST_STEPS)
    wash = tone(palette, 0.3), tone(palette, 1.2)
    return Abstract(_painted(family, variant, steps, palette), wash, halo)


@lru_cache(maxsize=1024)
def _painted(family: int, variant: int, steps: int, palette: Palette) -> Vector:
    stretch = _SHAPE_STEP ** (steps / 2)
    width, height = round(_SIDE * stretch), round(_SIDE / stretch)
    outlines = []
    for level, outline in _drawn(family, variant, width, height):
        paint = tone(palette, level)
        fill, stroke = outline.fill and paint, outline.stroke and paint
        outlines.append(outline._replace(fill=fill, stroke=stroke))
    return Vector(width, height, palette[-1], tuple(outlines), is_whole=True)


@lru_cache(maxsize=1024)
def _drawn(family: int, variant: int, width: int, height: int) -> list[Patch]:
    return FORMS[family](Random(variant), width, height)
