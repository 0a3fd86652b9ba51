"""Where an element lies, and the colours that it names."""

from typing import NamedTuple

from components.loading.assets import Assets
from components.messages import tr
from components.model.design.colors import NAMED, modified_color
from components.problems import InputError, Place, unknown
from layout.elements.scaling import Scaling
from layout.marks import Mark, Rect, Turned


class Placement(NamedTuple):
    """The position of an element. `box` is the element's box before it is turned by `angle`."""

    box: Rect
    angle: float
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
    raise InputError(unknown("unknown-color", tr("colour"), text, names, place))
