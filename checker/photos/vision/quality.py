"""Measure a photograph's blur, darkness and glare."""

import math

import cv2
import numpy as np

from checker.photos.vision.photographs import Pixels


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
        slopes.append(np.array([np.percentile(abs(way), 99.98) for way in ways]))
    ratio = float(((slopes[0] + 1e-6) / (slopes[1] + 1e-6)).min()) ** 2
    return 2 * math.sqrt(max(coarse**2 - ratio * fine**2, 0) / max(ratio - 1, 0.02))


def brightness(gray: Pixels) -> float:
    return float(np.percentile(gray[::8, ::8], 99))


def burnt_out(gray: Pixels) -> int:
    """Return about how many pixels are pure white."""
    return int((cv2.blur(gray[::4, ::4], (3, 3)) >= 242).sum()) * 16
