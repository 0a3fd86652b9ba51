"""Grow, shrink, intersect and compare the areas that contours enclose. Lengths are millimetres."""

from functools import lru_cache
from itertools import pairwise
from types import ModuleType

from components.shapes.paths import Bounds, Contours, bounds, flattened, polygon, rounded

_GRID = 1000
_SLICES = 32

Polygons = list[list[tuple[int, int]]]


def _clipper() -> ModuleType:
    # Decks of plain cards never need it.
    import pyclipper  # noqa: PLC0415

    found: ModuleType = pyclipper
    return found


def _polygons(contours: Contours) -> Polygons:
    """Return the contours in whole numbers, as the clipper takes them, with no crossing edges."""
    if not contours:
        return []
    whole = []
    for contour in contours:
        points = [(round(x * _GRID), round(y * _GRID)) for x, y in flattened(contour)]
        if len(points) >= 3:
            whole.append(points)
    simple: Polygons = _clipper().SimplifyPolygons(whole)
    return simple


def _contours(polygons: Polygons) -> Contours:
    return tuple(polygon((x / _GRID, y / _GRID) for x, y in points) for points in polygons)


def rectangle(box: Bounds) -> Contours:
    return (rounded(*box, 0, 0),)


@lru_cache(maxsize=512)
def grown(contours: Contours, by: float) -> Contours:
    """Move every edge outward, or inward if `by` is negative. Corners of 60° and more stay sharp."""
    if not by:
        return contours
    clipper = _clipper()
    offset = clipper.PyclipperOffset(2.5)
    offset.AddPaths(_polygons(contours), clipper.JT_MITER, clipper.ET_CLOSEDPOLYGON)
    return _contours(offset.Execute(by * _GRID))


def _combined(first: Contours, second: Contours, operation: int) -> Contours:
    clipper = _clipper()
    work = clipper.Pyclipper()
    subject = _polygons(first)
    if not subject:
        return ()
    work.AddPaths(subject, clipper.PT_SUBJECT)
    if other := _polygons(second):
        work.AddPaths(other, clipper.PT_CLIP)
    return _contours(work.Execute(operation))


def common(first: Contours, second: Contours) -> Contours:
    return _combined(first, second, _clipper().CT_INTERSECTION)


@lru_cache(maxsize=4096)
def covers(outer: Contours, inner: Contours) -> bool:
    return not _combined(inner, grown(outer, 0.02), _clipper().CT_DIFFERENCE)


def count_pieces(contours: Contours) -> int:
    """Count the separate areas. A hole is not one."""
    outer = [points for points in _polygons(contours) if _clipper().Orientation(points)]
    return len(outer)


def widest_span(contours: Contours, top: float, bottom: float) -> tuple[float, float]:
    """Return the left and right of the widest rectangle that lies inside between two heights."""
    x, _, width, _ = bounds(contours)
    strip = rectangle((x - 1, top, width + 2, bottom - top))
    outside = _combined(strip, contours, _clipper().CT_DIFFERENCE)
    # Look for the widest gap between the parts of the strip that lie outside.
    reach = x
    best = (x, x)
    for left, _, across, _ in sorted(bounds([part]) for part in outside):
        if left - reach > best[1] - best[0]:
            best = (reach, left)
        reach = max(reach, left + across)
    return best


@lru_cache(maxsize=32)
def largest_rectangle(contours: Contours) -> Bounds:
    """Find a large upright rectangle inside, to within a 32nd of the height."""
    best: Bounds = (0, 0, 0, 0)
    if not contours:
        return best
    _, y, _, height = bounds(contours)
    levels = [y + height * n / _SLICES for n in range(_SLICES + 1)]
    spans = [widest_span(contours, top, bottom) for top, bottom in pairwise(levels)]
    for first, (left, right) in enumerate(spans):
        for last in range(first, _SLICES):
            left, right = max(left, spans[last][0]), min(right, spans[last][1])
            found = (left, levels[first], right - left, levels[last + 1] - levels[first])
            if found[2] * found[3] > best[2] * best[3] + 1e-6:
                best = found
    return best
