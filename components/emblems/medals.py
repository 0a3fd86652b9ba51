"""Strike a medal, for a card whose words name nothing to draw. It suits a game of any subject.

A medal has three layers: a mount, a rim round an enamel field, and a jewel. Each has few forms, so
cards share them in the PDF, and still no two medals of a deck are likely to be alike.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from components.art.vectors import CURRENT, Outline, Vector
from components.emblems.figures import around, circle, dot, filled, ring_of, through, whole
from components.emblems.paints import INK, PAINTS, mixed
from components.model.design.colors import WHITE
from components.shapes.paths import Contour, Point

WIDTH, HEIGHT = 1400, 1000
FIELD = 430
"""The side of the square that an icon may take, in the middle of the enamel."""
_X, _Y = WIDTH // 2, HEIGHT // 2
_LINE = 22
_METALS = (PAINTS["gold"], PAINTS["gold"], PAINTS["steel"], ("#ffd3a1", "#dd8f52"))
_ENAMELS = ("#d6383f", "#1f6fd0", "#12875f", "#7441c4", "#0d8396", "#c22f7d", "#2b3a8c")
_JEWELS = ("gold", "ice", "bone")

_Tones = tuple[str, str]
"""In the light, and in the shade."""


class Medal(NamedTuple):
    mount: Vector
    rim: Vector
    jewel: Vector
    enamel: str
    """The colour that the layers are to be drawn in."""


def medal(seed: str, enamel: str = "") -> Medal:
    """With no `enamel`, the seed picks one."""
    number = crc32(f"medal {seed}".encode(errors="replace"))
    picks = []
    for choices in (_MOUNTS, _RIMS, _CUTS, _METALS, _JEWELS, _ENAMELS):
        number, pick = divmod(number, len(choices))
        picks.append(pick)
    mount, rim, cut, metal, jewel, color = picks
    return Medal(
        _layer(_MOUNTS[mount], _METALS[metal]),
        _layer(_RIMS[rim], _METALS[metal]),
        _layer(_CUTS[cut], PAINTS[_JEWELS[jewel]]),
        enamel or _ENAMELS[color],
    )


@lru_cache(maxsize=128)
def _layer(draw: Callable[[_Tones], list[Outline]], tones: _Tones) -> Vector:
    return Vector(WIDTH, HEIGHT, INK, tuple(draw(tones)), is_whole=True, is_inked=True)


def _at(radius: float, turn: float) -> Point:
    return around(_X, _Y, radius, turn)


def _inked(contours: Iterable[Contour], paint: str, line: int = _LINE) -> Outline:
    return Outline(tuple(contours), paint, False, INK, line, "round", "round")


def _painted(contours: Iterable[Contour], paint: str, opacity: float = 1) -> Outline:
    return filled(contours, opacity)._replace(fill=paint)


def _closed(points: Iterable[Point]) -> Contour:
    return (*through(points), ())


def _star(radii: list[float], tones: _Tones, turn: float = 0, line: int = _LINE) -> list[Outline]:
    """Its points are ridged: one side of each is in the shade."""
    light, shade = tones
    corners = [_at(radius, turn + n / len(radii)) for n, radius in enumerate(radii)]
    halves = [through([(_X, _Y), *corners[n : n + 2]]) for n in range(0, len(radii), 2)]
    outline = [_closed(corners)]
    return [_painted(outline, light), _painted(halves, shade), _inked(outline, "", line)]


def _leaf(foot: Point, tip: Point, breadth: float) -> Contour:
    (x, y), (tip_x, tip_y) = foot, tip
    right, down = (y - tip_y) * breadth, (tip_x - x) * breadth
    middle_x, middle_y = x + (tip_x - x) * 0.55, y + (tip_y - y) * 0.55
    one, other = (middle_x + right, middle_y + down), (middle_x - right, middle_y - down)
    return whole(*foot), whole(*one, *one, *tip), whole(*other, *other, *foot), ()


def _compass(tones: _Tones) -> list[Outline]:
    lesser = _star([560, 300] * 4, (CURRENT, CURRENT), 1 / 8)
    return lesser + _star([485, 330, 660, 330] * 2, tones)


def _sun(tones: _Tones) -> list[Outline]:
    return _star([485, 350] * 12, (CURRENT, CURRENT), 1 / 24) + _star([485, 340] * 12, tones)


def _laurel(tones: _Tones) -> list[Outline]:
    outer, inner = [], []
    for side in (-1, 1):
        for n in range(6):
            turn = side * (0.13 + n * 0.058)
            outer.append(_leaf(_at(385, turn + side * 0.03), _at(550, turn - side * 0.02), 0.34))
            inner.append(_leaf(_at(400, turn + side * 0.03), _at(440, turn - side * 0.05), 0.3))
    return [_inked(outer, tones[1], 18), _inked(inner, tones[0], 18)]


def _wings(tones: _Tones) -> list[Outline]:
    outlines = []
    for reach, rise, paint in ((520, -230, CURRENT), (620, -50, tones[1]), (680, 150, tones[0])):
        feathers = [
            _leaf((_X + side * 120, _Y + 60 - rise / 3), (_X + side * reach, _Y - rise * 1.5), 0.27)
            for side in (-1, 1)
        ]
        outlines.append(_inked(feathers, paint))
    return outlines


def _ribbon(tones: _Tones) -> list[Outline]:
    tails, stripes = [], []
    for side in (-1, 1):
        corners = ((0, -150), (670, -70), (570, 50), (640, 190), (0, 110))
        tails.append(_closed((_X + side * x, _Y + y) for x, y in corners))
        stripe = ((0, -50), (590, 20), (570, 50), (585, 85), (0, 15))
        stripes.append(_closed((_X + side * x, _Y + y) for x, y in stripe))
    ribbon = [_painted(tails, CURRENT), _painted(stripes, tones[0]), _inked(tails, "")]
    return ribbon + _star([465, 390] * 16, tones)


def _petals(tones: _Tones) -> list[Outline]:
    outlines = []
    for shift, paint in ((0.5, CURRENT), (0, tones[0])):
        turns = [(n + shift) / 10 for n in range(10)]
        outlines.append(_inked([_leaf(_at(150, at), _at(490, at), 0.36) for at in turns], paint))
    return outlines


@cache
def _gloss() -> Outline:
    """A crescent of shade at the lower right of the enamel."""
    crescent = [circle(_X, _Y, 285), circle(_X - 16, _Y - 20, 258)]
    return filled(crescent, 0.28, holes=True)._replace(fill=INK)


def _field() -> list[Outline]:
    return [_inked([circle(_X, _Y, 290)], CURRENT, 16), _gloss()]


def _round_rim(tones: _Tones) -> list[Outline]:
    light, shade = tones
    beads = tuple(dot(*_at(333, n / 20)) for n in range(20))
    studs = Outline(beads, "", False, mixed(shade, INK, 0.35), 24, "round", "round")
    shine = _painted([circle(_X - 10, _Y - 12, 350)], light)
    return [_inked([circle(_X, _Y, 378)], shade), shine, studs, *_field()]


def _bevelled_rim(sides: int, radius: int, turn: float) -> Callable[[_Tones], list[Outline]]:
    def draw(tones: _Tones) -> list[Outline]:
        return _star([radius] * sides, tones, turn) + _field()

    return draw


def _gem(sides: int, wide: int, tall: int) -> Callable[[_Tones], list[Outline]]:
    def draw(tones: _Tones) -> list[Outline]:
        light, shade = tones
        directions = [around(0, 0, 1, n / sides) for n in range(sides + 1)]
        girdle = [(_X + x * wide, _Y + y * tall) for x, y in directions]
        table = [(_X + x * wide * 0.52, _Y + y * tall * 0.52) for x, y in directions]
        facets = []
        for n in range(sides):
            # The light comes from the top left.
            dark = 1 - abs((n + 0.5) / sides - 0.4) * 2
            corners = [girdle[n], girdle[n + 1], table[n + 1], table[n]]
            facets.append(_inked([_closed(corners)], mixed(light, shade, abs(dark)), 7))
        top = _inked([_closed(table)], mixed(light, WHITE, 0.5), 7)
        return [*facets, top, _inked([_closed(girdle)], "", 16)]

    return draw


def _spark(*radii: float, points: int) -> Callable[[_Tones], list[Outline]]:
    return lambda tones: _star([*radii] * points, tones, line=14)


def _blossom(tones: _Tones) -> list[Outline]:
    petals = [_leaf((_X, _Y), _at(245, n / 6), 0.3) for n in range(6)]
    heart = ring_of(_X, _Y, [70] * 6)
    return [_inked(petals, tones[0], 13), _inked([heart], tones[1], 13)]


_MOUNTS = (_compass, _sun, _laurel, _wings, _ribbon, _petals)
_RIMS = (_round_rim, _bevelled_rim(6, 415, 0), _bevelled_rim(8, 395, 1 / 16))
_CUTS = (
    *(_gem(4, 175, 235), _gem(6, 205, 215), _gem(8, 175, 220), _blossom),
    # No star has five or six points, since those belong to armies and faiths.
    *(_spark(235, 135, points=8), _spark(250, 75, 170, 75, points=4)),
)
