"""Generate a crest, for a card whose words name nothing that has an icon."""

from functools import lru_cache
from itertools import chain
from random import Random
from zlib import crc32

from components.art.vectors import Outline, Vector
from components.emblems.figures import around, filled, ring_of, stroked, whole
from components.emblems.paints import INK, PAINTS, mixed
from components.model.design.colors import BLACK, lightness
from components.shapes.paths import Contour, Contours, bounds

_SIDE, _MIDDLE = 1000, 500
_LETTER_Y, _LETTER_SIDE = 450, 370

_SHIELDS: tuple[tuple[tuple[int, ...], ...], ...] = (
    # The right half of each, from the top of its axis to the foot. Points are (across, down).
    ((0, 70), (110, 140, 220, 150, 330, 140), (330, 440), (330, 680, 160, 820, 0, 910)),
    ((0, 110), (330, 110), (330, 560), (330, 760, 90, 770, 0, 910)),
    ((0, 60), (330, 230), (330, 670), (0, 880)),
    ((0, 90), (90, 140, 170, 130, 240, 90), (350, 210), (270, 330, 340, 440, 335, 560),
     (330, 760, 110, 790, 0, 910)),
    ((0, 90), (200, 90, 355, 250, 355, 460), (355, 670, 200, 830, 0, 830)),
    ((0, 100), (300, 100), (300, 740), (0, 900)),
)  # fmt: skip
_FIELDS = ("#c8402f", "#2766b0", "#23825a", "#74419c", "#17808f", "#b03570", "#333f66")


@lru_cache(maxsize=1024)
def crest(seed: str, color: str) -> Vector:
    """Return a shield in two colours, in a wreath or on wings. Its middle is left for a charge."""
    chance = Random(crc32(f"crest {seed}".encode(errors="replace")))
    shape = chance.randrange(len(_SHIELDS))
    light, shade = PAINTS[chance.choice(("gold", "gold", "steel"))]
    field = mixed(color, BLACK, max(lightness(color) - 0.4, 0))
    other = chance.choice((mixed(field, INK, 0.35), *_FIELDS))
    leaves = chance.choice((_wreath, _wings, _spikes))()
    rim, face = _shield(shape, 1), _shield(shape, 0.86)
    outlines = (
        *_inked(leaves, shade),
        *_inked((rim,), light),
        filled([face])._replace(fill=field),
        filled([_half(shape, 0.86)])._replace(fill=other),
        stroked([face], 12)._replace(stroke=INK),
    )
    return Vector(_SIDE, _SIDE, BLACK, outlines, is_whole=True, is_inked=True)


@lru_cache(maxsize=1024)
def plain_crest(seed: str, letter: Contours) -> Vector:
    """Return a crest in one colour: the letter, in the outline of a shield."""
    shape = crc32(seed.encode(errors="replace")) % len(_SHIELDS)
    lines = (stroked([_shield(shape, 1.12)], 40), stroked([_shield(shape, 0.96)], 12))
    return Vector(_SIDE, _SIDE, BLACK, (*lines, filled(_fitted(letter))), is_whole=True)


def _inked(contours: Contours, color: str) -> tuple[Outline, Outline]:
    return stroked(contours, 32)._replace(stroke=INK), filled(contours)._replace(fill=color)


def _moved(
    step: tuple[float, ...], across: float, down: float, x: float, y: float
) -> tuple[int, ...]:
    """Scale the points of a step, and then shift them."""
    pairs = zip(step[::2], step[1::2], strict=True)
    return whole(*chain.from_iterable((x + a * across, y + b * down) for a, b in pairs))


@lru_cache(maxsize=64)
def _half(shape: int, scale: float) -> Contour:
    top = _LETTER_Y * (1 - scale) + 20
    return tuple(_moved(step, scale, scale, _MIDDLE, top) for step in _SHIELDS[shape])


@lru_cache(maxsize=64)
def _shield(shape: int, scale: float) -> Contour:
    right = _half(shape, scale)
    left = []
    for before, step in zip(right[-2::-1], right[:0:-1], strict=True):
        backwards = (*step[2:4], *step[:2], *before[-2:]) if len(step) == 6 else before[-2:]
        left.append(_moved(backwards, -1, 1, _SIDE, 0))
    return (*right, *left, ())


@lru_cache(maxsize=256)
def _fitted(letter: Contours) -> Contours:
    x, y, width, height = bounds(letter)
    scale = _LETTER_SIDE / max(width * 0.92, height)
    left, top = _MIDDLE - (x + width / 2) * scale, _LETTER_Y + 15 - (y + height / 2) * scale
    fitted = []
    for contour in letter:
        fitted.append(tuple(_moved(step, scale, scale, left, top) for step in contour))
    return tuple(fitted)


def _leaf(x: float, y: float, length: float, turn: float) -> Contour:
    tip = around(x, y, length, turn)
    left, right = (around(x, y, length * 0.55, turn + side) for side in (-0.085, 0.085))
    return whole(x, y), whole(*left, *left, *tip), whole(*right, *right, x, y), ()


@lru_cache(maxsize=1)
def _wreath() -> Contours:
    leaves = []
    for way in (1, -1):
        for n in range(7):
            turn = 0.47 - n * 0.045
            x, y = around(_MIDDLE, 500, 425, way * turn)
            leaves += [_leaf(x, y, 150, way * (turn - lean)) for lean in (0.17, 0.33)]
    return tuple(leaves)


@lru_cache(maxsize=1)
def _wings() -> Contours:
    feathers = []
    for way in (1, -1):
        for n in range(5):
            x, y = _MIDDLE + way * (250 - 15 * n), 400 + 55 * n
            feathers.append(_leaf(x, y, 360 - 32 * n, way * (0.115 + 0.05 * n)))
    return tuple(feathers)


@lru_cache(maxsize=1)
def _spikes() -> Contours:
    return (ring_of(_MIDDLE, 490, [490.0, 350.0, 430.0, 350.0] * 8),)
