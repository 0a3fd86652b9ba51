"""Paint the setting that an emblem stands in, such as a forest or a stone hall."""

import math
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from components.art.vectors import CURRENT, Outline, Vector
from components.emblems import scenery as s
from components.emblems.paints import mixed
from components.model.design.colors import WHITE, from_rgb, to_rgb

NEUTRAL = "burst"
"""The setting of a card whose words suggest none."""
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
    views: tuple[tuple[s.Part, ...], ...]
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
    "meadow": Setting(((s.halo, s.clouds, s.hills, s.ground, s.grass),), _GREEN),
    "forest": Setting(
        ((s.halo, s.pines), (s.beams, s.trees, s.ground, s.grass)),
        (
            Light(*_MIST, "#2f7a55"),
            Light("#cfe59b", "#fcf8d6", "#4a7d35"),
            Light(*_DAWN, "#4c7556"),
        ),
    ),
    "mountains": Setting(
        ((s.halo, s.clouds, s.peaks, s.ground),),
        (Light(*_NOON, "#56759a"), Light(*_DAWN, "#8a6a78"), Light(*_DUSK, "#62679c")),
    ),
    "snow": Setting(
        ((s.halo, s.peaks, s.ground, s.flakes), (s.halo, s.pines, s.flakes)),
        (Light("#9ccbee", "#f4fbff", "#6ea6cf"), Light("#b9bdec", "#f6f8ff", "#7f9fd0")),
    ),
    "desert": Setting(
        ((s.halo, s.mesas, s.ground),),
        (Light("#93d0dd", "#fff2c8", "#d18a3f"), Light("#f7b680", "#fff0c2", "#c26a3c")),
    ),
    "sea": Setting(
        ((s.halo, s.clouds, s.waves),),
        (Light(*_NOON, "#2b86bd"), Light(*_DAWN, "#2f8aa0"), Light(*_DUSK, "#3f70b5")),
        has_ground=False,
    ),
    "reef": Setting(
        ((s.beams, s.halo, s.hills, s.ground, s.weeds),),
        (Light("#6cc3dd", "#d3f4ee", "#22839c"), Light("#7fd3c6", "#e0f7e6", "#2b8b86")),
        has_ground=False,
    ),
    "sky": Setting(
        ((s.rays, s.halo, s.clouds, s.clouds, s.ground),),
        (
            Light(*_NOON, "#a9d6ee"),
            Light("#fbd27e", "#fff8e0", "#f7cf8f"),
            Light(*_DUSK, "#d3bfe6"),
        ),
        has_ground=False,
    ),
    "storm": Setting(
        ((s.halo, s.hills, s.ground, s.rain),),
        (Light("#9aabc4", "#e9eef0", "#4f6284"), Light("#aaa3c9", "#f1eedf", "#5a5884")),
        has_ground=False,
    ),
    "fire": Setting(
        ((s.halo, s.flakes, s.flames),),
        (Light("#f5a57c", "#fff0b8", "#dd4f24"), Light("#dd9a9a", "#ffe7b0", "#c7402f")),
        has_ground=False,
    ),
    "gloom": Setting(
        ((s.halo, s.moon, s.hills, s.ground, s.dead_trees),),
        (Light("#9d97c9", "#e9e3ee", "#4b4170"), Light("#8fb0b0", "#e8efd5", "#3c5a58")),
    ),
    "space": Setting(
        ((s.halo, s.stars, s.planets),),
        (Light("#4a4fa8", "#b49be0", "#342f7d"), Light("#35609f", "#86c3dc", "#1f4478")),
        has_ground=False,
    ),
    "town": Setting(
        ((s.halo, s.clouds, s.towers, s.ground),),
        (Light(*_NOON, "#8a7f70"), Light(*_DAWN, "#a3624a"), Light(*_DUSK, "#75638f")),
    ),
    "city": Setting(
        ((s.halo, s.skyline, s.floor),),
        (Light(*_NOON, "#557a9e"), Light(*_DAWN, "#866a86"), Light(*_DUSK, "#59629a")),
    ),
    "hall": Setting(((s.halo, s.archway, s.floor),), _STONE),
    "cave": Setting(((s.halo, s.ground, s.stalactites),), _STONE),
    "study": Setting(((s.halo, s.shelves, s.floor),), (Light("#f0d7a8", "#fff6df", "#96603a"),)),
    "arcane": Setting(
        ((s.halo, s.runes, s.stars),),
        (Light("#c0a4e6", "#f7e6f7", "#7a4fb5"), Light("#9db4ee", "#e6f3fb", "#5560bd")),
        has_ground=False,
    ),
    "office": Setting(((s.windows, s.halo, s.floor),)),
    "table": Setting(((s.cloth, s.halo),)),
    "stage": Setting(((s.rays, s.halo, s.floor, s.curtains),)),
    "workshop": Setting(((s.halo, s.gears, s.floor),)),
    "circuit": Setting(((s.halo, s.tracks),), has_ground=False),
    NEUTRAL: Setting(((s.rays, s.halo, s.dots), (s.rays, s.halo, s.stars)), has_ground=False),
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
        sky, horizon = mixed(light.land, _NIGHT, 0.7), mixed(light.sky, light.land, 0.55)
        light = Light(sky, horizon, mixed(light.land, _NIGHT, 0.85))
    steps = min(max(round(math.log(proportion, _SHAPE_STEP)), _FEWEST_STEPS), _MOST_STEPS)
    scenery = _painted(name, form, round(s.HEIGHT * _SHAPE_STEP**steps), light, is_night)
    return Scene(light, scenery, setting.has_ground)


@lru_cache(maxsize=256)
def _clear_tints(color: str) -> tuple[str, str]:
    """Return a sky and a horizon in the colour's hue. Mixing it with white would look dusty."""
    hue, _, saturation = rgb_to_hls(*to_rgb(color))
    saturation = min(saturation * 1.5, 0.6)
    sky, horizon = (from_rgb(*hls_to_rgb(hue, level, saturation)) for level in (0.66, 0.9))
    return sky, horizon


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
    return Vector(width, s.HEIGHT - s.TOP, light.land, tuple(outlines), is_whole=True, top=s.TOP)


@lru_cache(maxsize=1024)
def _outlines(name: str, form: int, width: int) -> list[Outline]:
    views, chance = SETTINGS[name].views, Random(form)
    outlines = []
    for part in views[form % len(views)]:
        outlines += [outline for outline in part(chance, width) if outline.contours]
    return outlines
