"""Put a title's initial on a shield, where an emblem has no scene and the words name nothing."""

from functools import lru_cache
from itertools import chain
from zlib import crc32

from components.art.vectors import Vector
from components.emblems.figures import filled, stroked, whole
from components.model.design.colors import BLACK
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


@lru_cache(maxsize=1024)
def plain_crest(seed: str, letter: Contours) -> Vector:
    """Return a crest in one colour: the letter, in the outline of a shield."""
    shape = crc32(seed.encode(errors="replace")) % len(_SHIELDS)
    lines = (stroked([_shield(shape, 1.12)], 40), stroked([_shield(shape, 0.96)], 12))
    return Vector(_SIDE, _SIDE, BLACK, (*lines, filled(_fitted(letter))), is_whole=True)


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
