"""Read a cluster's outlines as cubic curves, in thousandths of an em."""

from layout.fonts.font import Cluster

Point = tuple[float, float]
Contour = list[tuple[float, ...]]
"""A starting point, then a point for each line and three for each curve."""
_OPERATORS = {0: "h", 2: "l", 6: "c"}


def contours(cluster: Cluster) -> list[Contour]:
    pen = _Pen(1000 / cluster.font.units)
    for glyph, x, y in cluster.glyphs:
        pen.x, pen.y = x, y
        cluster.font.hb.draw_glyph_with_pen(glyph, pen)
    return pen.contours


def path_of(drawn: list[Contour]) -> str:
    """Return the contours as a PDF's path."""
    parts = []
    for start, *segments in drawn:
        parts.append(f"{start[0]:.0f} {start[1]:.0f} m")
        for segment in (*segments, ()):
            parts += [*(f"{value:.0f}" for value in segment), _OPERATORS[len(segment)]]
    return " ".join(parts)


class _Pen:
    """Collects what HarfBuzz draws, through the methods that it calls."""

    def __init__(self, scale: float) -> None:
        self.scale, self.x, self.y = scale, 0, 0
        self.contours: list[Contour] = []

    def _placed(self, *points: Point) -> tuple[float, ...]:
        placed: list[float] = []
        for x, y in points:
            placed += ((x + self.x) * self.scale, (y + self.y) * self.scale)
        return tuple(placed)

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.contours.append([self._placed(point)])

    def lineTo(self, *points: Point) -> None:  # noqa: N802
        self.contours[-1].append(self._placed(*points))

    curveTo = lineTo  # noqa: N815

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        """Add a quadratic curve, as the cubic that has the same shape."""
        x0, y0 = self.contours[-1][-1][-2:]
        x1, y1, x2, y2 = self._placed(control, end)
        handles = ((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3)
        self.contours[-1].append((*handles, x2, y2))

    def closePath(self) -> None:  # noqa: N802
        """Do nothing, since every contour of a glyph is closed."""
