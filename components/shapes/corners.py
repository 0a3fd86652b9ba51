"""The outlines of plaques and ribbons: rectangles whose corners are not simply round."""

from typing import Literal

from components.shapes.paths import KAPPA, Contour, polygon

Corners = Literal["round", "cut", "scooped", "forked"]


def cornered(corners: Corners, across: float, down: float) -> Contour:
    """Return the unit square, with corners that reach so far across and down."""
    right, bottom = 1 - across, 1 - down
    if corners == "forked":
        return polygon(((0, 0), (1, 0), (right, 0.5), (1, 1), (0, 1), (across, 0.5)))
    if corners == "cut":
        upper = ((0, down), (across, 0), (right, 0), (1, down))
        return polygon((*upper, (1, bottom), (right, 1), (across, 1), (0, bottom)))
    u, v = across * KAPPA, down * KAPPA
    return (
        (across, 0),
        (right, 0),
        (right, v, 1 - u, down, 1, down),
        (1, bottom),
        (1 - u, bottom, right, 1 - v, right, 1),
        (across, 1),
        (across, 1 - v, u, bottom, 0, bottom),
        (0, down),
        (u, down, across, v, across, 0),
        (),
    )
