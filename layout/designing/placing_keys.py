"""Work out the keys that put an element at a frame on the card, whatever size its template is for."""

from collections.abc import Sequence
from typing import Any

from components.editing.design.outline import Entry
from components.shapes.paths import turned
from layout.designing.survey import Frame, Survey, around
from layout.elements.scaling import Scaling
from layout.marks import Rect

Keys = dict[str, Any]
"""None stands for a key to remove."""

_STEP = 0.05
_LONGEST = 2000


def tidy(length: float) -> float:
    return round(round(max(-_LONGEST, min(length, _LONGEST)) / _STEP) * _STEP, 2) + 0.0


def _tidied(numbers: Sequence[float], before: Sequence[float] | None) -> list[float]:
    """A number that has hardly changed stays as it was written."""
    if before is None:
        return [tidy(number) for number in numbers]
    pairs = zip(numbers, before, strict=True)
    return [old if abs(new - old) < _STEP / 2 else tidy(new) for new, old in pairs]


def box_at(frame: Frame, scaling: Scaling, is_lettered: bool = False) -> tuple[Rect, float]:
    """Return the `box` and the `rotate` that a template must give."""
    box, angle = frame.turned(-scaling.turn, scaling.card.center)
    angle = round(angle, 1) % 360
    if not angle % 90:  # at a quarter turn the box stays, and its content turns
        box = box.turned(angle, box.center)
    box = scaling.before_safe_zone(box) if is_lettered else box
    return Rect(*scaling.box_for(box)), angle


def rotate_key(angle: float) -> float | None:
    return round(angle - 360 if 180 < angle != 270 else angle, 1) or None


def free_keys(entry: Entry, frame: Frame, scaling: Scaling) -> Keys:
    element = entry.element
    box, angle = box_at(frame, scaling, entry.kind in ("text", "parts", "icon"))
    keys: Keys = {"box": _tidied(box, getattr(element, "box", None))}
    if points := getattr(element, "points", None):
        upright, _ = box_at(frame._replace(angle=scaling.turn), scaling)
        keys = {"box": _tidied(upright, None), "points": _points_filling(points, upright)}
    elif keys["box"][2] == keys["box"][3] and scaling.drawn_for != scaling.size:
        keys["box"] = _square(keys["box"], frame, scaling)
    if angle != element.rotate % 360 and not (entry.is_flow or element.each):
        keys["rotate"] = rotate_key(angle)
    return keys


def _square(box: list[float], frame: Frame, scaling: Scaling) -> list[float]:
    """A square stays square on a card of another size, so an oblong must not be written as one."""
    is_meant = abs(frame.box.width - frame.box.height) < 2 * _STEP
    return box if is_meant or scaling.frame else [*box[:3], tidy(box[3] + _STEP)]


def _points_filling(points: Sequence[tuple[float, float]], box: Rect) -> list[list[float]]:
    old = around(Rect(x, y, 0, 0) for x, y in points)
    across, down = box.width / (old.width or 1), box.height / (old.height or 1)
    return [[tidy((x - old.x) * across), tidy((y - old.y) * down)] for x, y in points]


def group_keys(survey: Survey, entry: Entry, frame: Frame, scaling: Scaling, turn: float) -> Keys:
    """`scaling` is that of its children. Its `at` moves them before it turns them, now `turn` further."""
    middle = scaling.card.center
    old = turned(survey.frames(entry)[0].box.center, -scaling.turn, middle)
    new = turned(frame.box.center, -scaling.turn - turn, middle)
    before, after = (scaling.box_for(Rect(*point, 0, 0)) for point in (old, new))
    at = getattr(entry.element, "at", (0, 0))
    moved = _tidied([at[axis] + after[axis] - before[axis] for axis in (0, 1)], at)
    return {"at": moved if any(moved) else None}


def room_keys(survey: Survey, entry: Entry, frame: Frame) -> Keys:
    """Return the size and the turn that a child of a row or a column must ask for."""
    placement, frames = survey.placement(entry), survey.frames(entry)
    scaling = placement.scaling if placement else survey.side.scaling
    turn = placement.scaling.turn if placement else 0
    angle = round(frame.angle - turn, 1) % 360
    old, new = (_cell(each, turn) for each in (frames[0], frame))
    keys: Keys = {}
    for side, along in (("width", "row"), ("height", "column")):
        length = getattr(new, side)
        if abs(length - getattr(old, side)) > _STEP:
            keys |= {side: tidy(length / scaling.scale), f"min_{side}": None}
            keys["grow" if entry.placing == along else "stretch"] = None
    if "height" in keys:
        keys["max_height"] = None
    if angle != (frames[0].angle - turn) % 360:
        keys["rotate"] = rotate_key(angle)
    return keys


def _cell(frame: Frame, turn: float) -> Rect:
    angle = round(frame.angle - turn, 1)
    return frame.box if angle % 90 else frame.box.turned(angle, frame.box.center)
