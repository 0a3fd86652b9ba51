"""The colours of abstract pictures: sets that go well together, and suit a card's own colour."""

from colorsys import rgb_to_hls
from functools import lru_cache

from components.emblems.paints import INK, mixed
from components.model.design.colors import WHITE, to_rgb

Palette = tuple[str, ...]
"""Five tones, from the paper to the deepest. They darken evenly, so a picture also works in grey."""
DEEPEST = 4

_PALETTES = tuple(
    tuple(f"#{color}" for color in line.split())
    for line in (
        "fff3df ffcf87 f98f5f d9484a 6e2349",
        "fff1e6 ffc4ae f2806b c23b4e 3a2c5a",
        "fdf3dc a9dcd0 f2a541 dd5540 27415c",
        "fff6dd ffd66b f59e3d d2622b 5b2f3a",
        "fbf3e0 f3cf8a 7fb9a6 c9683c 2f4553",
        "fff8e0 ffdf75 f0b23c b97a26 34405e",
        "fbf8dc e3e58a 9cc862 4d9457 1f4a48",
        "f4f8e6 ffd98a 7cc79a 2f9070 1b4552",
        "fff3e4 fbc3ad 86c5a0 35896b 24443f",
        "effaf0 b0e8cf 55c2b5 1f8a9a 1c3f66",
        "fff4de ffcf70 f58a6b 1f8f96 173f55",
        "f0f9fb b5e4f0 62b6e6 3277c8 22306e",
        "fff6e2 ffd469 72bfdc 2f72b8 1d2f5c",
        "fff1e8 ffc2b0 f5837a 3f6cbb 222c5e",
        "f1fbf3 a8e6d8 6fb0e6 5668cc 2e2668",
        "fdf1f5 f7c4dc b595e6 6c5bc9 2b2a6b",
        "fff3dc ffc978 ee7f8f 8a4bb0 38246a",
        "f4f6fd b9e2ea b79ae0 8d4fb3 3f2260",
        "fff2e6 ffc9a3 f5809b bb3d86 4d2263",
        "fff4f0 fcc9d2 6fc2bd c9447a 45264f",
    )
)
_KEY = 3
"""The tone that gives a palette its hue."""
_CHOICES = 7
"""So many palettes, the nearest in hue, share out the cards of one colour."""
_GREYISH, _CLASH = 0.15, 0.22
_NIGHT = "#0d1226"


def palette_for(color: str, number: int) -> Palette:
    """`number` picks among those that suit the colour."""
    suited = _suited(color)
    return suited[number % len(suited)]


def shades_of(light: str, shade: str) -> Palette:
    """Return a palette in one hue, for a card that names its colour."""
    return mixed(light, WHITE, 0.8), light, shade, mixed(shade, INK, 0.25), mixed(shade, INK, 0.6)


def softened(palette: Palette) -> Palette:
    """Return it without its darkest tones, so that the ink of an icon stands out."""
    return tuple(tone(palette, level) for level in (0.45, 1, 1.55, 2.1, 2.75))


def at_night(palette: Palette) -> Palette:
    """Turn it round, so that the paper is dark and the shapes glow."""
    return mixed(palette[DEEPEST], _NIGHT, 0.6), *palette[:0:-1]


@lru_cache(maxsize=2048)
def tone(palette: Palette, level: float) -> str:
    """Return the colour at a level from 0 to `DEEPEST`, which may lie between two tones."""
    level = min(max(level, 0), DEEPEST)
    below = min(int(level), DEEPEST - 1)
    lighter, darker, share = palette[below], palette[below + 1], level - below
    if not below or _hues_apart(lighter, darker) < _CLASH:
        return mixed(lighter, darker, share)
    # Opposite hues would mix to mud, so the nearer one is only lightened or deepened.
    if share < 0.5:
        return mixed(lighter, INK, share * 0.25)
    return mixed(darker, WHITE, (1 - share) * 0.5)


@lru_cache(maxsize=1024)
def _hues_apart(color: str, other: str) -> float:
    apart = abs(rgb_to_hls(*to_rgb(color))[0] - rgb_to_hls(*to_rgb(other))[0])
    return min(apart, 1 - apart)


@lru_cache(maxsize=256)
def _suited(color: str) -> tuple[Palette, ...]:
    _, _, saturation = rgb_to_hls(*to_rgb(color))
    if saturation < _GREYISH:
        return _PALETTES
    return tuple(sorted(_PALETTES, key=lambda each: _hues_apart(each[_KEY], color))[:_CHOICES])
