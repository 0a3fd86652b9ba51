"""Work out the table's plane from the marks on it, which are all squares of one size."""

from collections.abc import Sequence

import cv2
import numpy as np

from checker.photos.vision.photographs import Pixels
from components.shapes.scan_patterns import SIDE

_STEADYING = 0.002
"""How strongly marks that lie close together are taken to be seen from straight above."""
_STEEPEST = 3
"""The perspective of a phone that is tilted by about 65°."""


def mapped(points: Pixels, homography: Pixels) -> Pixels:
    flat = np.asarray(points, np.float64).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, homography).reshape(np.shape(points))


def sides(corners: Pixels) -> Pixels:
    """Return the vectors across and down each square, as the columns of a matrix."""
    a, b, c, d = (corners[..., index, :] for index in range(4))
    return np.stack(((b - a + c - d) / 2, (d - a + c - b) / 2), -1)


def table_plane(squares: Sequence[Pixels], size: tuple[int, int]) -> Pixels:
    """Return the homography from pixels to millimetres on the table, keeping what is up."""
    longest, (width, height) = max(size), size
    centred = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, longest]]) / longest
    corners = mapped(np.array(squares), centred)
    # Under perspective, the cube root of a small square's area is linear in its position.
    centres, roots = corners.mean(1), np.cbrt(abs(np.linalg.det(sides(corners))))
    spread, mean = centres - centres.mean(0), roots.mean()
    slope = np.linalg.solve(spread.T @ spread + _STEADYING * np.eye(2), spread.T @ (roots - mean))
    level = np.eye(3)
    level[2, :2] = np.clip(slope / (mean - slope @ centres.mean(0)), -_STEEPEST, _STEEPEST)
    axes = sides(mapped(corners, level)) / SIDE
    stretches, ways = np.linalg.eigh((axes @ axes.transpose(0, 2, 1)).mean(0))
    square = np.eye(3)
    square[:2, :2] = ways @ np.diag(stretches**-0.5) @ ways.T
    homography: Pixels = square @ level @ centred
    return homography
