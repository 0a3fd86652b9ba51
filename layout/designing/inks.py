"""Where each element has put ink, so that a click picks what the eye sees there."""

from collections import defaultdict
from itertools import product
from math import prod
from typing import NamedTuple

from components.editing.design.outline import Entry
from layout.designing.survey import Survey, around
from layout.marks import Rect, Shape
from layout.proof.coverage import Spot, spots
from layout.proof.drawn import color_behind

_PICTURES = ("image", "emblem")


class Ink(NamedTuple):
    box: Rect
    order: int
    """A later one lies on top."""
    is_hollow: bool
    """Whether it is only an outline, or a texture that lets all under it show."""


def inks_of(survey: Survey) -> dict[str, list[Ink]]:
    inks = defaultdict(list)
    for order, (name, marks) in enumerate(survey.trail):
        if found := list(spots(marks)):
            box = around(spot.bounds for spot in found)
            inks[name].append(Ink(box, order, all(map(_is_hollow, found))))
    return inks


def _is_hollow(spot: Spot) -> bool:
    mark = spot.mark
    return spot.multiply or (isinstance(mark, Shape) and not (mark.fill or mark.gradient))


def is_dark(survey: Survey, box: Rect) -> bool:
    """Return whether most of what lies in a box is dark, or a picture whose colours aren't known."""
    under = list(spots(survey.face.marks))
    points = [(box.x + box.width * share, box.center[1]) for share in (0.1, 0.3, 0.5, 0.7, 0.9)]
    colors = [color_behind(point, under) for point in points]
    return 2 * sum(color is None or sum(color[:3]) < 1.5 for color in colors) > len(colors)


def is_on_picture(survey: Survey, box: Rect) -> bool:
    """Return whether a picture is the uppermost thing anywhere along the middle of a box."""
    solid = [
        (ink, name) for name, inks in inks_of(survey).items() for ink in inks if not ink.is_hollow
    ]
    solid.sort(key=lambda each: -each[0].order)
    for share in (0.1, 0.5, 0.9):
        point = Rect(box.x + box.width * share, box.center[1], 0, 0)
        top = survey.outline.by_id.get(next((n for ink, n in solid if ink.box.contains(point)), ""))
        if top and any(each.kind in _PICTURES for each in _same_place(survey, top)):
            return True
    return False


def _same_place(survey: Survey, entry: Entry) -> list[Entry]:
    """A theme draws a picture as several layers, in one group."""
    if entry.parent and entry.placing == "free" and "box" not in entry.written:
        return list(filter(survey.shows, entry.parent.children))
    return [entry]


def clearest_place(survey: Survey, size: Rect) -> Rect:
    """Return the place in the safe area that hides the least of the texts and small things."""
    area = survey.side.scaling.place_safely(None)
    large = area.width * area.height / 5
    every = (ink.box for inks in inks_of(survey).values() for ink in inks)
    taken = [box.grown(0.5) for box in every if box.width * box.height < large]
    middle = area.centered(size.width, size.height)

    def cost(box: Rect) -> tuple[float, float]:
        hidden = sum(prod(box.grown(0.5).within(other)[2:]) for other in taken)
        return round(hidden), 3 * abs(box.x - middle.x) + abs(box.y - middle.y)

    across, down = (area.width - size.width) / 2, (area.height - size.height) / 2
    shifts = product((-across, 0, across), (round(down * step / 10) for step in range(-9, 10)))
    return min((middle._replace(x=middle.x + x, y=middle.y + y) for x, y in shifts), key=cost)
