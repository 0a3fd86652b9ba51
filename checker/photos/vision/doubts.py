"""Find what could hide a card: a card's corner that no mark accounts for, blur, and darkness."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from checker.photos.vision.cards import LaidCard
from checker.photos.vision.photographs import Pixels
from checker.photos.vision.table_plane import mapped

_PER_MM, _REACH = 2, 700
"""The pixels to a millimetre of the straightened table, and how many mm of it are looked at each way."""
_SHORT, _LONG = 7, 24
"""The least lengths, in mm, of the two edges of a card's corner."""
_MARGIN, _ROUNDING, _SQUARE = 3.5, 6, math.sin(math.radians(4))


def stray_corners(gray: Pixels, plane: Pixels, cards: Sequence[LaidCard]) -> list[complex]:
    """Return a point on each thing that has a card's square corner, outside all of `cards`."""
    longest = 1.15 * max(max(card.size.real, card.size.imag) for card in cards)
    starts, ends = _edges(gray, plane)
    lengths = abs(ends - starts)
    keep = (lengths > _SHORT) & (lengths < longest)
    keep &= [not _is_known(cards, a, b) for a, b in zip(starts, ends, strict=True)] or False
    # Each edge is listed from both its ends, as either may be at a corner.
    tips, lengths = np.concatenate((starts[keep], ends[keep])), np.tile(lengths[keep], 2)
    ways = np.concatenate((ends[keep] - starts[keep], starts[keep] - ends[keep])) / lengths
    found: list[complex] = []
    for tip, way in zip(tips[lengths > _LONG], ways[lengths > _LONG], strict=True):
        turn, others = ways / way, (tips - tip) / way
        gaps = np.stack((-others.real, others.imag * np.sign(turn.imag)))
        meets = (abs(turn.real) < _SQUARE) & ((gaps > -1.5) & (gaps < _ROUNDING)).all(0)
        for other, across in zip(others[meets], ways[meets], strict=True):
            corner = tip + other.real * way
            inside = corner + 5 * way + 3 * across
            if not any(card.covers(corner, _MARGIN) for card in cards):
                found += [inside] if all(abs(inside - seen) > longest for seen in found) else []
    return found


def _is_known(cards: Sequence[LaidCard], start: complex, end: complex) -> bool:
    return any(card.covers(start, _MARGIN) and card.covers(end, _MARGIN) for card in cards)


def _edges(gray: Pixels, plane: Pixels) -> tuple[Pixels, Pixels]:
    """Return the ends of the straight edges on the table."""
    height, width = gray.shape
    frame = mapped(np.array([[0, 0], [width, 0], [width, height], [0, height]]), plane)
    low, high = np.clip(frame.min(0), -_REACH, 0), np.clip(frame.max(0), 1, _REACH)
    onto = np.array([[_PER_MM, 0, -_PER_MM * low[0]], [0, _PER_MM, -_PER_MM * low[1]], [0, 0, 1]])
    size = np.ceil((high - low) * _PER_MM).astype(int).tolist()
    window = max(round(width / size[0]), 1)
    flat = cv2.warpPerspective(
        cv2.blur(gray, (window, window)), onto @ plane, size, borderMode=cv2.BORDER_REFLECT_101
    )
    lines = cv2.createLineSegmentDetector().detect(flat)[0]
    points = np.zeros((0, 2, 2)) if lines is None else lines.reshape(-1, 2, 2) / _PER_MM + low
    if len(points):
        pixels = mapped(points, np.linalg.inv(plane))
        points = points[((pixels > -4) & (pixels < (width + 4, height + 4))).all((1, 2))]
    ends = points[..., 0] + 1j * points[..., 1]
    return ends[:, 0], ends[:, 1]


def blur(gray: Pixels) -> float:
    """Estimate by how many pixels the sharpest edges are smeared, in the worst direction.

    An edge's slope goes as 1 / hypot(blur, smoothing), so two smoothings give the blur.
    """
    half = cv2.resize(gray, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA).astype(np.float32)
    fine, coarse = 0.8, 2.5
    slopes = []
    for smoothing in (fine, coarse):
        smooth = cv2.GaussianBlur(half, (0, 0), smoothing)
        dx, dy = (cv2.Sobel(smooth, -1, *way)[::3, ::3] for way in ((1, 0), (0, 1)))
        ways = (dx, dy, (dx + dy) / math.sqrt(2), (dx - dy) / math.sqrt(2))
        slopes.append(np.array([np.percentile(abs(way), 99.9) for way in ways]))
    ratio = float(((slopes[0] + 1e-6) / (slopes[1] + 1e-6)).min()) ** 2
    return 2 * math.sqrt(max(coarse**2 - ratio * fine**2, 0) / max(ratio - 1, 0.02))


def brightness(gray: Pixels) -> float:
    return float(np.percentile(gray[::8, ::8], 99))
