"""Draw a template's icons and images."""

import re
from collections.abc import Sequence

from components import limits
from components.art.pictures import Art, Image
from components.language import fold
from components.messages import tr
from components.model.design.elements.figures import IconElement, ImageElement
from components.model.validation import Invalid
from components.numbers import plain_figures
from components.problems import InputError, Place, excerpt
from layout.elements.pieced_pictures import nine_slices, tiles
from layout.elements.placement import Placement, color_of
from layout.elements.shapes import figure
from layout.elements.stand_in import stand_in
from layout.elements.white_art import BACKING, is_white_art
from layout.marks import Layer, Mark, Picture, Rect, Shape, Turned
from layout.text.lines import icon_mark

_SHARE = {"start": 0, "center": 0.5, "end": 1}
_TALLEST, _WIDEST = 0.94, 1.12
"""How far a picture's shape may be from its box's for `fit: auto` to crop it. Heads are at the top."""
_TALLEST_PHOTO, _WIDEST_PHOTO, _HEADS = 0.58, 1.6, "50 36"
_SIDES = {"left": (0, 0), "right": (0, 1), "top": (1, 0), "bottom": (1, 1)}


def repeats(repeat: str, place: Place) -> int:
    digits = plain_figures(repeat) if repeat.strip() else "0"
    if not (digits.isdecimal() and len(digits) < 9):
        wanted = Invalid(
            tr(
                "An icon can't be repeated '{repeat}' times. Give a whole number up to {most}.",
                repeat=excerpt(repeat),
                most=limits.ICON_REPEATS,
            )
        )
        raise InputError(wanted.at(place))
    if int(digits) > limits.ICON_REPEATS:
        what = tr("repeats of an icon")
        raise InputError(limits.over_limit(what, limits.ICON_REPEATS, place))
    return int(digits)


def runs_down(element: IconElement, count: int, side: float, column: float | None) -> bool:
    """Return whether repeated icons stack. `column` is the width of the one that they are in."""
    if element.direction or column is None or count < 2:
        return element.direction == "down"
    has_room_for_two = 2 * side + element.gap <= column
    fit_at_half_size = count * side / 2 + (count - 1) * element.gap <= column + 0.01
    return not (has_room_for_two and fit_at_half_size)


def draw_icons(
    element: IconElement, placement: Placement, place: Place, name: str, color: str, repeat: str
) -> list[Mark]:
    count, box = repeats(repeat, place), placement.box
    if not (name and count and box.width and box.height):
        return []
    is_from_cell = name != element.icon
    find = placement.assets.icon_of_cell if is_from_cell else placement.assets.icon
    icon, color = find(name, place), color_of(color, place)
    if icon is None:
        return []
    if element.repeat == "1":
        return [icon_mark(icon, box, color)]
    down = element.direction == "down" if element.direction else box.height > box.width
    length, across = (box.height, box.width) if down else (box.width, box.height)
    gap = min(element.gap, length / count / 4)
    side = min(across, (length - gap * (count - 1)) / count)
    start = (length - side * count - gap * (count - 1)) * _SHARE[element.align]
    steps = (start + index * (side + gap) for index in range(count))
    if not down:
        return [icon_mark(icon, Rect(box.x + step, box.y, side, across), color) for step in steps]
    return [icon_mark(icon, Rect(box.x, box.y + step, across, side), color) for step in steps]


def draw_image(
    element: ImageElement, placement: Placement, place: Place, name: str, focus: str
) -> list[Mark]:
    if not name.strip() or not min(placement.box.width, placement.box.height):
        return []
    clip = figure(element.clip or "rect", element, placement, place)
    image, box = placement.assets.image_if_present(name.strip(), place), clip.box
    if image is None:
        safe = placement.scaling.card.grown(-placement.scaling.safe)
        unturned = safe.turned(360 - placement.angle, box.center)
        return stand_in(name.strip(), box, unturned, placement.assets.lang)
    scale = placement.scaling.scale
    marks: Sequence[Mark]
    if element.tile:
        marks = tiles(image, box, element.tile * scale, place)
    elif element.slice:
        marks = nine_slices(image, box, element.slice, element.border * scale)
    else:
        marks = [_fitted(element, image, box, focus, place)]
    if element.backing and is_white_art(image):
        marks = [Shape("rect", box, BACKING), *marks]
    if clip.kind == "rect" and not clip.radius:
        return list(marks)
    return [Layer(tuple(marks), clip=clip)]


def _fitted(element: ImageElement, image: Art, box: Rect, focus: str, place: Place) -> Mark:
    turns = element.turn and (image.width - image.height) * (box.width - box.height) < 0
    if turns:
        box = box.turned(90, box.center)
    across, down = box.width / image.width, box.height / image.height
    nearly = _TALLEST <= down / across <= _WIDEST
    if element.fit == "window" and not nearly and _is_photograph(image):
        nearly = _TALLEST_PHOTO <= down / across <= _WIDEST_PHOTO
        focus = focus or _HEADS
    cropped = (element.clip or element.focus) and "fit" not in element.model_fields_set
    fills = cropped or element.fit == "fill" or (element.fit != "fit" and nearly)
    scale = max(across, down) if fills else min(across, down)
    whole = box.centered(image.width * scale, image.height * scale)
    if fills and focus.strip():
        x, y = _focus(focus, place)
        whole = whole._replace(
            x=min(max(box.center[0] - x * whole.width, box.right - whole.width), box.x),
            y=min(max(box.center[1] - y * whole.height, box.bottom - whole.height), box.y),
        )
    picture = Picture(whole, whole.within(box), image)
    return Turned(90, box.center, (picture,)) if turns else picture


def _is_photograph(image: Art) -> bool:
    """A drawing or a cut-out is a whole thing, which a crop would maim."""
    if not isinstance(image, Image) or image.svg:
        return False
    # Pillow is slow to load, and many games have no pictures.
    from components.art.pixels import cutout_lightness  # noqa: PLC0415

    return cutout_lightness(image) is None


def _focus(text: str, place: Place) -> list[float]:
    """Return the point of a picture that is kept, in fractions of its width and height."""
    words = re.findall(r"[^\s,%;-]+", fold(text))
    if len(words) == 2 and all(re.fullmatch(r"\d{1,3}(\.\d+)?|\.\d+", word) for word in words):
        fractions = "%" not in fold(text) and "." in text and max(map(float, words)) <= 1
        return [float(word) / (1 if fractions else 100) for word in words]
    point = [0.5, 0.5]
    for word in words:
        if word in ("center", "centre", "middle"):
            continue
        if word not in _SIDES:
            wanted = Invalid(
                tr(
                    "'{text}' is no focus. Give top, bottom, left or right, or percentages from the left and the top, as in 30 20.",
                    text=excerpt(text),
                )
            )
            raise InputError(wanted.at(place))
        axis, fraction = _SIDES[word]
        point[axis] = fraction
    return point
