"""Work out the room that one child of a row or a column needs."""

from collections.abc import Callable
from typing import NamedTuple

from components.loading.assets import Assets
from components.model.design.elements.figures import IconElement, ImageElement, ShapeElement
from components.model.sizes import Size
from components.problems import InputError
from layout.elements.flow_items import Item
from layout.elements.pictures import repeats, runs_down
from layout.elements.text import Sizing

_USUAL = 5
"""The side of an icon or a shape, in millimetres, where nothing else decides it."""


class Room(NamedTuple):
    width: float
    height: float | None
    """The height of a row, if that doesn't depend on its children."""
    across: bool
    """Whether this is a row."""
    is_firm: bool = False
    """Whether a child gets this width, however little of it is needed."""
    least_width: float = 0
    """The width that a child gets in any case."""


class Pressure(NamedTuple):
    """How far the children have given way, to fit their box."""

    growth: float = 0
    """How far each text has grown from its `size` to its `max_size`."""
    is_tight: bool = False
    """Whether `min_height` has taken the place of `height`."""
    is_squeezed: bool = False
    """Whether what is `optional` is gone, and a text with a `max_size` fits into what is left."""
    shrink: float = 1
    """The factor for text and icons. Each text still keeps its smallest size."""


class Given(NamedTuple):
    """The width and the height that a template gives a child, if any."""

    width: float | None
    height: float | None


class Question(NamedTuple):
    """What an arrangement must know of one item: a text's size, a picture's shape, or a count."""

    item: int
    sizing: Sizing | None = None


Answer = Size | float | None
"""None stands for a text that has a word too wide for it."""


def answer(question: Question, items: list[Item], assets: Assets) -> Answer:
    item = items[question.item]
    text, scope = item.compiled.text, item.scope
    if text and question.sizing:
        try:
            return text.needs(scope, question.sizing, *item.values)
        except InputError as error:
            if error.problems[0].code != "overflow":
                raise
            return None
    if isinstance(item.compiled.element, IconElement):
        return repeats(item.values[2], scope.card)
    art = assets.image_if_present(item.values[0].strip(), scope.card)
    return art.width / art.height if art else 1


class Needs(NamedTuple):
    """The room that children need under one pressure. All that it knows of a card, it asks."""

    ask: Callable[[Question], Answer]
    scale: float
    pressure: Pressure

    def of(self, item: Item, room: Room, given: Given) -> Size | None:
        """Return the room that a child needs, or None if it shows nothing."""
        element = item.compiled.element
        if item.compiled.text:
            return self._text(item, room, given)
        if isinstance(element, IconElement):
            return self._icons(element, int(self._number(item)), room, given)
        if isinstance(element, ImageElement):
            return self._image(item, room, given)
        if isinstance(element, ShapeElement) and element.shape == "line":
            return Size(given.width or 0, given.height or 0)
        side = given.height or room.height or given.width or _USUAL * self.scale
        return Size(side if given.width is None else given.width, side)

    def _number(self, item: Item) -> float:
        found = self.ask(Question(item.index))
        assert isinstance(found, int | float)
        return found

    def _text(self, item: Item, room: Room, given: Given) -> Size:
        element, text = item.compiled.element, item.compiled.text
        assert text
        growth, _, is_squeezed, shrink = self.pressure
        if element.rotate % 180 == 90:
            length = given.height or room.height or room.width
            size = self._measured(item, Sizing(length, shrink, growth)).turned()
            return Size(given.width or size.width, given.height or size.height)
        # Leave out what doesn't matter, so that more cards share an arrangement.
        width_matters = not (given.width or room.is_firm)
        takes_what_is_left = text.max_size and (element.grow or is_squeezed)
        if takes_what_is_left and not width_matters:
            return Size(given.width or 0, given.height or 0)
        least = (element.min_height or 0) * self.scale
        sizing = Sizing(
            given.width or room.width, shrink, growth, width_matters, least, room.least_width
        )
        size = self._measured(item, sizing)
        height = 0 if takes_what_is_left else size.height
        return Size(given.width or size.width, given.height or height)

    def _measured(self, item: Item, sizing: Sizing) -> Size:
        size = self.ask(Question(item.index, sizing))
        if size is None:  # ask again, for the error
            assert item.compiled.text
            return item.compiled.text.needs(item.scope, sizing, *item.values)
        assert isinstance(size, Size)
        return size

    def _icons(self, element: IconElement, count: int, room: Room, given: Given) -> Size | None:
        if not count:
            return None
        width_of_one = given.width if count == 1 else None
        side = given.height or width_of_one or room.height or _USUAL * self.scale
        in_column = not room.across and given.width is None
        if runs_down(element, count, side, room.width if in_column else None):
            side = min(given.width or side, room.width) * self.pressure.shrink
            return Size(side, count * side + (count - 1) * element.gap)
        side *= self.pressure.shrink
        return Size(given.width or count * side + (count - 1) * element.gap, side)

    def _image(self, item: Item, room: Room, given: Given) -> Size:
        """One that grows asks for little, and gets the rest."""
        (width, height), grows = given, item.compiled.element.grow
        usual, shrink = _USUAL * self.scale, self.pressure.shrink
        least = 2 * usual * shrink
        ratio = self._number(item) if room.across or not (grows or height) else 1
        if room.across:
            height = height or room.height or (width or usual) / ratio
            return Size(width or (least if grows else height * ratio), height)
        natural = least if grows else (width or room.width) / ratio * shrink
        return Size(width or 0, height or natural)
