"""Find the black squares in a photograph, and read each as a mark or leave it unread."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from checker.photos.vision.photographs import Pixels
from components.shapes.scan_patterns import CELLS, LEAST_WHITE, turns

_THRESHOLDS = ((1 / 110, 0.80), (1 / 110, 0.93), (1 / 40, 0.62))
"""For each pass: the share of the long side to average over, and how dark a mark is against that."""
_LEAST_SIDE = 16
_FINE = 5
"""Pixels to a cell, once a square is straightened."""
_UNSURE, _MOST_WRONG = 0.2, 2
"""A cell this near to mid-grey may be wrong, and so many may be. A sure cell must be right."""
_SQUARE = np.array([[1, 1], [9, 1], [9, 9], [1, 9]], np.float32) * _FINE - 0.5
_PLACES = 1 << np.arange(CELLS**2 - 1, -1, -1, dtype=np.uint64)


class Mark(NamedTuple):
    card: int | None
    """The index of its pattern, or None for a clear mark that is not among them."""
    corners: Pixels
    """In pixels, clockwise from its top left."""
    black: float
    white: float
    """The brightness of its ink and its paper, 0 to 255."""


class Patterns:
    def __init__(self, patterns: Sequence[int]) -> None:
        self._turned = np.array([turns(bits) for bits in patterns], np.uint64).reshape(-1)

    def match(self, cells: Pixels) -> tuple[int, int] | None:
        """Return the one pattern that fits, with its quarter turns. `cells` run from -0.5 to 0.5."""
        read, sure = ((_PLACES * test).sum() for test in (cells > 0, abs(cells) > _UNSURE))
        wrong = self._turned ^ read
        (fitting,) = np.nonzero((wrong & sure == 0) & (np.bitwise_count(wrong) <= _MOST_WRONG))
        return divmod(int(fitting[0]), 4) if len(fitting) == 1 else None


def find_marks(gray: Pixels, patterns: Patterns) -> list[Mark]:
    smooth = cv2.GaussianBlur(gray, (3, 3), 0)
    read: list[Mark] = []
    strange: list[Mark] = []
    for corners in _squares(smooth):
        if _is_among(corners, read) or not (seen := _cells(smooth, corners)):
            continue
        cells, black, white = seen
        if found := patterns.match(cells):
            read.append(Mark(found[0], np.roll(corners, -found[1], 0), black, white))
        elif _is_pattern(cells) and not _is_among(corners, strange):
            strange.append(Mark(None, corners, black, white))
    return read + [mark for mark in strange if not _is_among(mark.corners, read)]


def _is_among(corners: Pixels, marks: Sequence[Mark]) -> bool:
    if not marks:
        return False
    centres = np.array([mark.corners for mark in marks]).mean(1)
    reach = np.linalg.norm(corners[2] - corners[0]) / 2
    return bool((np.linalg.norm(centres - corners.mean(0), axis=1) < reach).any())


def _squares(gray: Pixels) -> Iterator[Pixels]:
    """Yield the corners, clockwise, of each dark area that has four straight sides."""
    longest = max(gray.shape)
    for share, darkness in _THRESHOLDS:
        window = int(longest * share) | 1
        level = cv2.convertScaleAbs(cv2.blur(gray, (window, window)), alpha=darkness)
        dark = cv2.compare(gray, level, cv2.CMP_LT)
        for contour in cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            if not 3 * _LEAST_SIDE < len(contour) < longest:
                continue
            # An outer edge runs anticlockwise, and the edge of a hole the other way.
            area = -cv2.contourArea(contour, oriented=True)
            if area < max(_LEAST_SIDE**2, len(contour) ** 2 / 45):
                continue
            quad = cv2.approxPolyDP(contour, 0.04 * len(contour), True)
            if len(quad) == 4 and cv2.isContourConvex(quad):
                yield _refined(contour[:, 0].astype(np.float32), quad[::-1, 0].astype(np.float32))


def _refined(edge: Pixels, quad: Pixels) -> Pixels:
    """Return where the four sides meet, each fitted to the middle of its part of the edge."""
    lines = []
    for start, end in zip(quad, np.roll(quad, -1, 0), strict=True):
        way = end - start
        length = np.linalg.norm(way)
        outward = np.array([way[1], -way[0]]) / length
        along, across = (edge - start) @ way / length**2, (edge - start) @ outward
        side = edge[(abs(along - 0.5) < 0.36) & (abs(across) < 0.15 * length)]
        if len(side) < 4:
            return quad
        dx, dy, x, y = cv2.fitLine(side + outward / 2, cv2.DIST_L2, 0, 0.01, 0.01).ravel()
        lines.append(np.cross([x, y, 1.0], [x + dx, y + dy, 1.0]))
    points = np.cross(np.roll(lines, 1, 0), lines)
    if (abs(points[:, 2]) < 0.2).any():
        return quad
    corners: Pixels = (points[:, :2] / points[:, 2:]).astype(np.float32)
    return corners


def _cells(gray: Pixels, corners: Pixels) -> tuple[Pixels, float, float] | None:
    """Return a square's inner cells and its levels of black and white, if it has a mark's black border."""
    side = 10 * _FINE
    flat = cv2.warpPerspective(gray, cv2.getPerspectiveTransform(corners, _SQUARE), (side, side))
    every = flat.reshape(10, _FINE, 10, _FINE)[:, 1:-1, :, 1:-1].mean((1, 3))
    # Blur greys a cell that differs from its neighbours, so take some of them back out.
    around = (every[:-2, 1:-1] + every[2:, 1:-1] + every[1:-1, :-2] + every[1:-1, 2:]) / 4
    square = every[1:-1, 1:-1] + 0.25 * (every[1:-1, 1:-1] - around)
    inner = square[1:-1, 1:-1].ravel()
    ranked = np.sort(inner)
    black, white = ranked[:LEAST_WHITE].mean(), ranked[-LEAST_WHITE:].mean()
    if white - black < max(8, 0.1 * white):
        return None
    border = np.concatenate((square[0], square[-1], square[1:-1, 0], square[1:-1, -1]))
    if (border > (black + white) / 2).sum() > 1:
        return None
    return (inner - black) / (white - black) - 0.5, float(black), float(white)


def _is_pattern(cells: Pixels) -> bool:
    """Return whether cells are crisp and jumbled, as a mark's are and an emblem's are not."""
    bits = (cells > 0).reshape(CELLS, CELLS)
    changes = (bits[1:] != bits[:-1]).sum() + (bits[:, 1:] != bits[:, :-1]).sum()
    return bool((abs(cells) < _UNSURE).sum() <= 2 and changes >= 18 and bits.sum() >= LEAST_WHITE)
