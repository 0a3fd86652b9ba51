"""Read the line that a piece is cut along from an SVG."""

import math
from pathlib import Path

from components.art.svg.parser import Drawing, length_of, read_drawing
from components.art.svg.paths import SHAPES, TracedShape, drawn_elements
from components.messages import tr
from components.model.sizes import LARGEST, SMALLEST, Size
from components.problems import InputError, Place, Problem
from components.shapes import regions
from components.shapes.dies import Die
from components.shapes.paths import Contour, Contours, bounds, flattened, mapped, normalised

_MM_PER_PIXEL = 25.4 / 96
_WORKING_SIZE = 200
"""Curves and areas are worked out to a fixed precision, so the drawing is first brought to this."""
_BLANK = ("none", "transparent", "white", "#fff", "#ffffff")


def read_die(path: Path, sized: bool) -> tuple[Size, Die]:
    """With `sized`, the drawing's own size must be one that a piece can have."""
    drawing = read_drawing(path)
    scale = _MM_PER_PIXEL * (length_of(drawing.root, "width") / drawing.view[2] or 1)
    contours = _contours_of(drawing)
    if any(_is_open(contour) for contour in contours):
        message = tr("This die line has a path that is not closed.")
        fix = tr("Close it. Draw a slit as a thin notch in the outline.")
        raise InputError(Problem("bad-die", message, fix, Place(str(path))))
    contours = tuple(_closed(contour) for contour in contours)
    _, _, width, height = bounds(contours) if contours else (0, 0, 0, 0)
    large = _scaled(contours, _WORKING_SIZE / max(width, height, 1e-6))
    count = regions.count_pieces(large)
    if count != 1:
        message = tr("A die line must be one closed outline, but this has {count}.", count=count)
        fix = tr("Unite its shapes into one path, and remove all else. It may have holes.")
        raise InputError(Problem("bad-die", message, fix, Place(str(path))))
    _, _, width, height = (side * max(width, height) / _WORKING_SIZE for side in bounds(large))
    size = Size(round(width * scale, 2), round(height * scale, 2))
    if sized and not SMALLEST <= min(size) <= max(size) <= LARGEST:
        message = tr("This die line measures {size}.", size=size)
        fix = tr("Give the deck a size.")
        raise InputError(Problem("bad-die", message, fix, Place(str(path))))
    die = Die("drawn", normalised(large))
    return (size if sized else Size(width, height)), die


def _contours_of(drawing: Drawing) -> Contours:
    """Return all that is drawn, except a background and lone points. A bad shape gives nothing."""
    found: list[Contour] = []
    try:
        shapes = [drawn for drawn in drawn_elements(drawing) if drawn.tag in SHAPES]
        if len(shapes) > 1 and _is_background(shapes[0], drawing):
            del shapes[0]
        for drawn in shapes:
            found += [contour for contour in drawn.contours() if len(contour) > 1]
    except ValueError:
        return ()
    return tuple(found)


def _closed(contour: Contour) -> Contour:
    return contour if contour[-1] == () else (*contour, ())


def _is_background(drawn: TracedShape, drawing: Drawing) -> bool:
    """Many editors put a blank rectangle behind the whole page."""
    blank = (
        drawn.style.get("fill", "").lower() in _BLANK
        and drawn.style.get("stroke", "none") == "none"
    )
    if not (blank and drawn.tag == "rect"):
        return False
    if drawn.element.get("width") == "100%":
        return True
    _, _, width, height = bounds(drawn.contours())
    _, _, page_width, page_height = drawing.view
    return width > 0.99 * page_width and height > 0.99 * page_height


def _is_open(contour: Contour) -> bool:
    points = flattened(contour)
    gap = math.dist(points[0], points[-1]) if contour[-1] else 0
    return len(points) < 3 or gap > 0.02 * max(bounds([contour])[2:])


def _scaled(contours: Contours, scale: float) -> Contours:
    return mapped(contours, lambda point: (point[0] * scale, point[1] * scale))
