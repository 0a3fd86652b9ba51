"""Move, resize and turn a group, which has no box but those of the elements in it."""

from collections.abc import Iterator
from math import cos, floor, hypot, radians, sin

from components.editing.design.outline import Entry
from components.shapes.paths import turned
from layout.designing.placing_keys import Keys, box_at, free_keys, group_keys, rotate_key, tidy
from layout.designing.survey import Frame, Survey
from layout.designing.wholes import is_badge
from layout.elements.scaling import Scaling
from layout.marks import Rect

_UNCHANGED = 0.03


def reshaped(survey: Survey, group: Entry, frame: Frame, scaling: Scaling) -> dict[Entry, Keys]:
    """Return the keys for a group and for what is in it. `scaling` is that of its children.

    Resizing stretches the boxes. As with a lone text, the letters keep their size.
    """
    old = survey.frames(group)[0]
    turn = round(frame.angle - old.angle, 1) % 360
    is_resized = any(abs(frame.box[side] - old.box[side]) > _UNCHANGED for side in (2, 3))
    keys: Keys = {}
    if turn:
        keys["rotate"] = rotate_key((group.element.rotate + turn) % 360)
    if turn or not is_resized:
        keys |= group_keys(survey, group, frame, scaling, turn)
    at = getattr(group.element, "at", (0, 0))
    new_at = keys.get("at", at) or (0, 0)
    changes = {group: keys}
    # On a card of another size than the template's, `at` alone would stretch what it takes far.
    is_distorted = (turn or old.angle) and scaling.drawn_for != scaling.size
    for part in _parts(group):
        placement, frames = survey.placement(part), survey.frames(part)
        if not (placement and frames):
            continue
        has_box = part.written.get("box") or part.written.get("points")
        follows_at = has_box and placement.scaling.turn == scaling.turn
        if is_resized or is_distorted or not follows_at:
            moved = placement.scaling.moved(new_at[0] - at[0], new_at[1] - at[1], turn)
            changes[part] = boxed_keys(survey, part, _carried(frames[0], old, frame), moved)
    return changes


def boxed_keys(survey: Survey, entry: Entry, frame: Frame, scaling: Scaling) -> Keys:
    """A badge that is pulled by a corner grows as a whole. A side gives it more room."""
    keys, old = free_keys(entry, frame, scaling), survey.frames(entry)[0].box
    is_by_corner = all(
        old[side] and abs(frame.box[side] - old[side]) > _UNCHANGED for side in (2, 3)
    )
    if is_by_corner and not entry.element.each and is_badge(survey, entry):
        factor = min(frame.box.width / old.width, frame.box.height / old.height)
        scale = max(
            0.1, min(floor(getattr(entry.element, "scale", 1) * factor * 100 + 0.01) / 100, 10)
        )
        keys["scale"] = None if scale == 1 else scale
    return keys


def _parts(group: Entry) -> Iterator[Entry]:
    for child in group.children:
        yield from _parts(child) if child.is_group else [child]


def _carried(part: Frame, old: Frame, new: Frame) -> Frame:
    """Return where a part comes to lie, when the frame around it changes."""
    across, down = (new.box[side] / old.box[side] if old.box[side] else 1 for side in (2, 3))
    x, y = turned(part.box.center, -old.angle, old.box.center)
    middle = Rect(new.box.x + (x - old.box.x) * across, new.box.y + (y - old.box.y) * down, 0, 0)
    slant = radians(part.angle - old.angle)
    width = part.box.width * hypot(across * cos(slant), down * sin(slant))
    height = part.box.height * hypot(across * sin(slant), down * cos(slant))
    upright = Frame(middle.centered(width, height), part.angle - old.angle)
    return upright.turned(new.angle, new.box.center)


def turns_only_in_a_group(entry: Entry) -> bool:
    if entry.is_group:
        return entry.is_flowing or bool(entry.element.each)
    return entry.is_flow or entry.kind in ("grid", "track") or bool(entry.element.each)


def in_a_turned_group(written: Keys, frame: Frame, scaling: Scaling) -> Keys:
    """A group turns about the card's centre, so its `at` brings the element back to its frame."""
    angle = round(frame.angle - scaling.turn, 1) % 360
    upright, _ = box_at(frame._replace(angle=scaling.turn), scaling)
    before_turning, _ = box_at(frame, scaling.moved(0, 0, angle))
    at = [tidy(before_turning[axis] - upright[axis]) for axis in (0, 1)]
    box, _ = box_at(frame, scaling.moved(at[0], at[1], angle))
    inner = written | {"box": [tidy(length) for length in box]}
    return {"rotate": rotate_key(angle), "at": at, "group": [inner]}
