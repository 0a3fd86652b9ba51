"""Paint the setting that an emblem stands in, such as a forest or a stone hall."""

import math
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from components.art.vectors import CURRENT, Outline, Vector
from components.emblems.paints import mixed
from components.emblems.scenery import indoors, outdoors, sky
from components.emblems.scenery.parts import HEIGHT, TOP, Part
from components.model.design.colors import WHITE, from_rgb, to_rgb

NEUTRAL = "abstract"
"""Stands for the setting of a thing that has none of its own."""
_FORMS = 2
"""How many forms each setting has, in each of its lights. Cards with the same form share it in the PDF."""
_SHAPE_STEP, _FEWEST_STEPS, _MOST_STEPS = 1.25, 1, 7
"""A scene is made for one of a few proportions, each this much wider than the last."""
_NIGHT = "#0d1226"


class Light(NamedTuple):
    sky: str
    horizon: str
    land: str


class Setting(NamedTuple):
    views: tuple[tuple[Part, ...], ...]
    """The parts of each way to draw it."""
    lights: tuple[Light, ...] = ()
    """With none, it takes the card's colour."""
    has_ground: bool = True


_NOON, _DAWN = ("#6fc0ee", "#f0f9e0"), ("#f8a888", "#fff3cf")
_DUSK, _MIST = ("#a195e2", "#ffe2c8"), ("#86d2b8", "#f6f8d4")
_GREEN = (Light(*_NOON, "#4f9a4a"), Light(*_DAWN, "#7f9a3c"), Light(*_MIST, "#3d8f68"))
_STONE = (
    *(Light("#f3d9a4", "#fff4d8", "#6f6a72"), Light("#c3dbe6", "#f1f6ef", "#55697d")),
    Light("#f4c79c", "#fdeed4", "#86644e"),
)

SETTINGS = {
    "meadow": Setting(
        ((sky.halo, sky.clouds, outdoors.hills, outdoors.ground, outdoors.grass),), _GREEN
    ),
    "forest": Setting(
        ((sky.halo, outdoors.pines), (sky.beams, outdoors.trees, outdoors.ground, outdoors.grass)),
        (
            Light(*_MIST, "#2f7a55"),
            Light("#cfe59b", "#fcf8d6", "#4a7d35"),
            Light(*_DAWN, "#4c7556"),
        ),
    ),
    "mountains": Setting(
        ((sky.halo, sky.clouds, outdoors.peaks, outdoors.ground),),
        (Light(*_NOON, "#56759a"), Light(*_DAWN, "#8a6a78"), Light(*_DUSK, "#62679c")),
    ),
    "snow": Setting(
        (
            (sky.halo, outdoors.peaks, outdoors.ground, sky.flakes),
            (sky.halo, outdoors.pines, sky.flakes),
        ),
        (Light("#9ccbee", "#f4fbff", "#6ea6cf"), Light("#b9bdec", "#f6f8ff", "#7f9fd0")),
    ),
    "desert": Setting(
        ((sky.halo, outdoors.mesas, outdoors.ground),),
        (Light("#93d0dd", "#fff2c8", "#d18a3f"), Light("#f7b680", "#fff0c2", "#c26a3c")),
    ),
    "sea": Setting(
        ((sky.halo, sky.clouds, outdoors.waves),),
        (Light(*_NOON, "#2b86bd"), Light(*_DAWN, "#2f8aa0"), Light(*_DUSK, "#3f70b5")),
        has_ground=False,
    ),
    "reef": Setting(
        ((sky.beams, sky.halo, outdoors.hills, outdoors.ground, outdoors.weeds),),
        (Light("#6cc3dd", "#d3f4ee", "#22839c"), Light("#7fd3c6", "#e0f7e6", "#2b8b86")),
        has_ground=False,
    ),
    "sky": Setting(
        ((sky.rays, sky.halo, sky.clouds, sky.clouds, outdoors.ground),),
        (
            Light(*_NOON, "#a9d6ee"),
            Light("#fbd27e", "#fff8e0", "#f7cf8f"),
            Light(*_DUSK, "#d3bfe6"),
        ),
        has_ground=False,
    ),
    "storm": Setting(
        ((sky.halo, outdoors.hills, outdoors.ground, sky.rain),),
        (Light("#9aabc4", "#e9eef0", "#4f6284"), Light("#aaa3c9", "#f1eedf", "#5a5884")),
        has_ground=False,
    ),
    "fire": Setting(
        ((sky.halo, sky.flakes, outdoors.flames),),
        (Light("#f5a57c", "#fff0b8", "#dd4f24"), Light("#dd9a9a", "#ffe7b0", "#c7402f")),
        has_ground=False,
    ),
    "gloom": Setting(
        ((sky.halo, sky.moon, outdoors.hills, outdoors.ground, outdoors.dead_trees),),
        (Light("#9d97c9", "#e9e3ee", "#4b4170"), Light("#8fb0b0", "#e8efd5", "#3c5a58")),
    ),
    "space": Setting(
        ((sky.halo, sky.stars, outdoors.planets),),
        (Light("#4a4fa8", "#b49be0", "#342f7d"), Light("#35609f", "#86c3dc", "#1f4478")),
        has_ground=False,
    ),
    "town": Setting(
        ((sky.halo, sky.clouds, outdoors.towers, outdoors.ground),),
        (Light(*_NOON, "#8a7f70"), Light(*_DAWN, "#a3624a"), Light(*_DUSK, "#75638f")),
    ),
    "city": Setting(
        ((sky.halo, outdoors.skyline, indoors.floor),),
        (Light(*_NOON, "#557a9e"), Light(*_DAWN, "#866a86"), Light(*_DUSK, "#59629a")),
    ),
    "hall": Setting(((sky.halo, indoors.archway, indoors.floor),), _STONE),
    "cave": Setting(((sky.halo, outdoors.ground, indoors.stalactites),), _STONE),
    "study": Setting(
        ((sky.halo, indoors.shelves, indoors.floor),), (Light("#f0d7a8", "#fff6df", "#96603a"),)
    ),
    "arcane": Setting(
        ((sky.halo, indoors.runes, sky.stars),),
        (Light("#c0a4e6", "#f7e6f7", "#7a4fb5"), Light("#9db4ee", "#e6f3fb", "#5560bd")),
        has_ground=False,
    ),
    "office": Setting(((indoors.windows, sky.halo, indoors.floor),)),
    "table": Setting(((indoors.cloth, sky.halo),)),
    "stage": Setting(((sky.rays, sky.halo, indoors.floor, indoors.curtains),)),
    "workshop": Setting(((sky.halo, indoors.gears, indoors.floor),)),
    "circuit": Setting(((sky.halo, indoors.tracks),), has_ground=False),
}


class Scene(NamedTuple):
    light: Light
    scenery: Vector
    has_ground: bool


def scene(name: str, seed: str, color: str, proportion: float, is_night: bool) -> Scene:
    """Return one view of a setting, with about that proportion below its spare sky."""
    setting = SETTINGS[name]
    hour, form = divmod(crc32(f"scene {seed}".encode(errors="replace")) >> 8, _FORMS)
    if setting.lights:
        light = setting.lights[hour % len(setting.lights)]
    else:
        light = Light(*_clear_tints(color), color)
    if is_night:
        top, horizon = mixed(light.land, _NIGHT, 0.7), mixed(light.sky, light.land, 0.55)
        light = Light(top, horizon, mixed(light.land, _NIGHT, 0.85))
    steps = min(max(round(math.log(proportion, _SHAPE_STEP)), _FEWEST_STEPS), _MOST_STEPS)
    scenery = _painted(name, form, round(HEIGHT * _SHAPE_STEP**steps), light, is_night)
    return Scene(light, scenery, setting.has_ground)


@lru_cache(maxsize=256)
def _clear_tints(color: str) -> tuple[str, str]:
    """Return a sky and a horizon in the colour's hue. Mixing it with white would look dusty."""
    hue, _, saturation = rgb_to_hls(*to_rgb(color))
    saturation = min(saturation * 1.5, 0.6)
    top, horizon = (from_rgb(*hls_to_rgb(hue, level, saturation)) for level in (0.66, 0.9))
    return top, horizon


@lru_cache(maxsize=1024)
def _painted(name: str, form: int, width: int, light: Light, is_night: bool) -> Vector:
    outlines = []
    for outline in _outlines(name, form, width):
        contours, fill, even_odd, stroke, line, cap, join, depth, _ = outline
        if CURRENT in (fill, stroke):
            paint, opacity = mixed(light.horizon, light.land, depth), 1.0
        else:
            paint, opacity = WHITE, round(depth * (0.55 if is_night else 1), 2)
        fill, stroke = fill and paint, stroke and paint
        outlines.append(Outline(contours, fill, even_odd, stroke, line, cap, join, opacity))
    return Vector(width, HEIGHT - TOP, light.land, tuple(outlines), is_whole=True, top=TOP)


@lru_cache(maxsize=1024)
def _outlines(name: str, form: int, width: int) -> list[Outline]:
    views, chance = SETTINGS[name].views, Random(form)
    outlines = []
    for part in (*views[form % len(views)], sky.glow):
        outlines += [outline for outline in part(chance, width) if outline.contours]
    return outlines
