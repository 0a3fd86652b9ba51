"""Find the traces of cards that were not read: a square corner, or part of a mark."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from checker.photos.vision.cards import LaidCard
from checker.photos.vision.photographs import Pixels
from checker.photos.vision.table_plane import mapped
from components.shapes.scan_patterns import SIDE

_PER_MM, _REACH = 3, 520
"""The pixels to a millimetre of the straightened table, and how many mm of it are looked at each way."""
_SHORT, _LONG = 7, 24
"""The least lengths, in mm, of the two edges of a card's corner."""
_MARGIN, _ROUNDING, _SQUARE = 3.5, 6, math.sin(math.radians(4))
_EDGE_CELLS = (np.arange(10) - 4.5) + 1j * (np.arange(4)[:, None] - 0.5)
"""From the middle of a mark's top edge: the white round it, its border, and two rows of its pattern."""


class Traces:
    def __init__(self, gray: Pixels, plane: Pixels) -> None:
        self._gray, self._plane = gray, plane
        self._starts, self._ends = _edges(gray, plane)

    def corners(self, cards: Sequence[LaidCard]) -> list[complex]:
        """Return a point on each thing that has a card's square corner, outside all of `cards`."""
        longest = 1.15 * max(max(card.size.real, card.size.imag) for card in cards)
        starts, ends = self._starts, self._ends
        keep = (abs(ends - starts) > _SHORT) & (abs(ends - starts) < longest)
        for card in cards:
            keep &= ~(card.covers(starts, _MARGIN) & card.covers(ends, _MARGIN))
        # Each edge is listed from both its ends, as either may be at a corner.
        tips = np.concatenate((starts[keep], ends[keep]))
        spans = np.concatenate((ends[keep], starts[keep])) - tips
        ways, long, found = spans / abs(spans), abs(spans) > _LONG, []
        for tip, way in zip(tips[long], ways[long], strict=True):
            turn, others = ways / way, (tips - tip) / way
            gaps = np.stack((-others.real, others.imag * np.sign(turn.imag)))
            meets = (abs(turn.real) < _SQUARE) & ((gaps > -1.5) & (gaps < _ROUNDING)).all(0)
            for other, across in zip(others[meets], ways[meets], strict=True):
                corner = tip + other.real * way
                if not any(card.covers(corner, _MARGIN) for card in cards):
                    found.append(corner + 5 * way + 3 * across)
        return found

    def marks(self) -> list[complex]:
        """Return the centre of each mark of which one side and two rows show, or more."""
        spans = self._ends - self._starts
        fits = abs(abs(spans) - SIDE) < 1.6
        middles, ways = (self._starts + spans / 2)[fits], (spans / abs(spans))[fits]
        # An edge's ends are found only roughly, so it is also tried a little to either side.
        middles = np.concatenate([middles + shift * ways for shift in (0, -0.35, 0.35)] * 2)
        ways = np.concatenate([ways] * 3 + [-ways] * 3)
        if not len(ways):
            return []
        points = middles[:, None, None] + ways[:, None, None] * _EDGE_CELLS
        pixels = mapped(np.stack((points.real, points.imag), -1), np.linalg.inv(self._plane))
        x, y = (np.clip(pixels[..., n].round(), 0, self._gray.shape[1 - n] - 1) for n in (0, 1))
        cells = cv2.blur(self._gray, (3, 3))[y.astype(int), x.astype(int)].astype(float)
        white, black = (cells[:, row, 1:-1].mean(1)[:, None, None] for row in (0, 1))
        levels = (cells - black) / np.maximum(white - black, 1) - 0.5
        bits = levels > 0
        inner = bits[:, 2:, 2:-2]
        changes = (inner[..., 1:] != inner[..., :-1]).sum((1, 2))
        framed = bits[:, 0, 1:-1].all(1) & ~bits[:, 1, 1:-1].any(1)
        framed &= bits[:, 1:, ::9].all((1, 2)) & ~bits[:, 2:, 1::7].any((1, 2))
        crisp = ((abs(levels[..., 1:-1]) < 0.2).sum((1, 2)) <= 3) & (black < 0.6 * white).ravel()
        jumbled = (changes >= 2) & (inner[:, 0] != inner[:, 1]).any(1)
        return list((middles + ways * 1j * SIDE / 2)[framed & crisp & jumbled])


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
