"""Draw one template element from its filled-in values."""

from typing import NamedTuple

from components import limits
from components.language import Text, fold
from components.loading.assets import Assets
from components.model.colors import BLACK, NAMED, modified_color
from components.model.templates import IconElement, ImageElement, ShapeElement
from components.model.validation import Invalid
from components.problems import InputError, Place, excerpt, unknown
from layout.elements.scaling import Scaling
from layout.elements.stand_in import stand_in
from layout.marks import Mark, Picture, Rect, Shape, Turned
from layout.text.lines import icon_mark

_SHARE = {"start": 0, "center": 0.5, "end": 1}
_TALLEST, _WIDEST = 0.94, 1.12
"""How far a picture's shape may be from its box's for `fit: auto` to crop it. Heads are at the top."""


class Placement(NamedTuple):
    """The position of an element. `box` is the element's box before it is turned by `angle`."""

    box: Rect
    angle: int
    scaling: Scaling
    assets: Assets

    def turn(self, marks: list[Mark]) -> list[Mark]:
        return [Turned(self.angle, self.box.center, tuple(marks))] if self.angle else marks


def color_of(text: str, place: Place) -> str:
    if text.strip() in ("", "none") or text.startswith(" "):  # a modifier after a blank field
        return ""
    if color := modified_color(text):
        return color
    names = [name for name in NAMED if name.isascii()]
    raise InputError(unknown("unknown-color", Text("colour", "色"), text, names, place))


def draw_shape(
    element: ShapeElement, placement: Placement, place: Place, fill: str, stroke: str
) -> list[Mark]:
    fill, stroke = color_of(fill, place), color_of(stroke, place)
    if not (fill or stroke) and not (element.fill or element.stroke):
        stroke = BLACK
    radius = min(
        element.radius * placement.scaling.scale, placement.box.width / 2, placement.box.height / 2
    )
    return [Shape(element.shape, placement.box, fill, stroke, element.line, element.dashed, radius)]


def draw_icons(
    element: IconElement, placement: Placement, place: Place, name: str, color: str, repeat: str
) -> list[Mark]:
    digits = fold(repeat) or "0"
    if not (digits.isdecimal() and len(digits) < 9):
        shown, most = excerpt(repeat), limits.ICON_REPEATS
        wanted = Invalid(
            f"An icon can't be repeated '{shown}' times. Give a whole number up to {most}.",
            f"アイコンを「{shown}」回は繰り返せません。{most} 以下の整数にしてください。",
        )
        raise InputError(wanted.at(place))
    count, box = int(digits), placement.box
    if count > limits.ICON_REPEATS:
        what = Text("repeats of an icon", "アイコンの繰り返し")
        raise InputError(limits.over_limit(what, limits.ICON_REPEATS, place))
    if not (name and count and box.width and box.height):
        return []
    icon, color = placement.assets.icon(name, place), color_of(color, place)
    if element.repeat == "1":
        return [icon_mark(icon, box, color)]
    length, across = max(box.width, box.height), min(box.width, box.height)
    gap = min(element.gap, length / count / 4)
    side = min(across, (length - gap * (count - 1)) / count)
    start = (length - side * count - gap * (count - 1)) * _SHARE[element.align]
    steps = (start + index * (side + gap) for index in range(count))
    if box.width >= box.height:
        return [icon_mark(icon, Rect(box.x + step, box.y, side, across), color) for step in steps]
    return [icon_mark(icon, Rect(box.x, box.y + step, across, side), color) for step in steps]


def draw_image(element: ImageElement, placement: Placement, place: Place, name: str) -> list[Mark]:
    if not name.strip() or not min(placement.box.width, placement.box.height):
        return []
    image, box = placement.assets.image_if_present(name.strip(), place), placement.box
    if image is None:
        safe = placement.scaling.card.grown(-placement.scaling.safe)
        unturned = safe.turned(360 - placement.angle, box.center)
        return stand_in(name.strip(), box, unturned, placement.assets.lang)
    across, down = box.width / image.width, box.height / image.height
    nearly = _TALLEST <= down / across <= _WIDEST
    fills = element.fit == "fill" or (element.fit == "auto" and nearly)
    scale = max(across, down) if fills else min(across, down)
    whole = box.centered(image.width * scale, image.height * scale)
    return [Picture(whole, whole.within(box), image)]
