"""Arrange the children of a row or a column, each in the room that it needs on one card."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from components.loading.assets import Assets
from components.messages import fill, tr
from components.model.design.templates import (
    BackdropElement,
    Cells,
    ColumnElement,
    Element,
    EmblemElement,
    Flow,
    IconElement,
    ImageElement,
    Lettered,
    PartsElement,
    RowElement,
    ShapeElement,
)
from components.model.sizes import Size
from components.problems import InputError, Problem
from layout.elements.drawing import CompiledElement, draw_element, wrapped
from layout.elements.fields import Scope
from layout.elements.pictures import repeats, runs_down
from layout.elements.scaling import Scaling
from layout.marks import Mark, Rect

_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_ALIGNS: dict[str, Any] = {
    "start": ("left", "top"),
    "center": ("center", "middle"),
    "end": ("right", "bottom"),
}
_SHRINKS = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.6, 0.5)
_USUAL = 5
"""The side of an icon or a shape, in millimetres, where nothing else decides it."""
_SLACK = 0.011


class Block(NamedTuple):
    """A child with the room that it needs, which can be drawn in any box."""

    size: Size
    draw: Callable[[Rect], list[Mark]]
    grows: bool = False
    stretches: bool = False
    """Whether it takes the whole width of a column, or the whole height of a row."""


class Room(NamedTuple):
    width: float
    height: float | None
    """The height of a row, if that doesn't depend on its children."""
    across: bool
    """Whether this is a row."""


class _Given(NamedTuple):
    """The width and the height that a template gives a child, if any."""

    width: float | None
    height: float | None


@dataclass
class Arranger:
    scaling: Scaling
    assets: Assets
    problems: list[Problem]
    shrink: float = 1
    """The factor for text and icons. Each text still keeps its smallest size."""

    def arrange(self, compiled: CompiledElement, scope: Scope, box: Rect) -> list[Mark]:
        for shrink in _SHRINKS:
            self.shrink = shrink
            try:
                block = self._flow(compiled, scope, box.width, box.height)
            except InputError as error:  # smaller neighbours may leave a text enough room
                if error.problems[0].code != "overflow" or shrink == _SHRINKS[-1]:
                    raise
                continue
            if block is None:
                return []
            width, height = block.size
            if width <= box.width + _SLACK and height <= box.height + _SLACK:
                break
        else:
            raise InputError(_overflow(Size(width, height), box, compiled, scope))
        element = compiled.element
        assert isinstance(element, Flow)
        hugging = box._replace(width=width) if _is_row(element) else box._replace(height=height)
        return block.draw(box if block.grows else _aligned(hugging[2:], box, element))

    def _flow(
        self, compiled: CompiledElement, scope: Scope, width: float, height: float | None
    ) -> Block | None:
        """Return a row or a column as one block, which `grows` if any of its children does."""
        element = compiled.element
        assert isinstance(element, Flow)
        padding = element.padding * self.scaling.scale
        gap = element.gap * self.scaling.scale
        across = _is_row(element)
        wraps = isinstance(element, RowElement) and element.wrap
        inner = height - 2 * padding if height and across and not wraps else None
        room = Room(max(width - 2 * padding, 0), inner, across)
        children = []
        for child in compiled.children:
            children += [(child, each) for each in child.scopes(scope)]
        blocks = self._blocks(children, room, gap, wraps)
        if not blocks:
            return None
        grows = any(block.grows for block in blocks)
        if wraps:
            blocks = [
                _stacked(line, element, gap, True) for line in _lines(blocks, room.width, gap)
            ]
        stack = _stacked(blocks, element, gap, across and not wraps)

        def draw(box: Rect) -> list[Mark]:
            under = self._drawn(compiled.panel, scope, box) if compiled.panel else []
            return under + stack.draw(box.grown(-padding))

        return Block(Size(*(side + 2 * padding for side in stack.size)), draw, grows)

    def _blocks(
        self, children: list[tuple[CompiledElement, Scope]], room: Room, gap: float, wraps: bool
    ) -> list[Block]:
        """In a row that is too full, the widest texts give way, and wrap."""
        found = [(child, scope, self._block(child, scope, room)) for child, scope in children]
        present = [(child, scope, block) for child, scope, block in found if block]
        blocks = [block for _, _, block in present]
        if room.across and not wraps:
            soft = [n for n, (child, _, _) in enumerate(present) if _gives_way(child)]
            rigid = (block.size.width for n, block in enumerate(blocks) if n not in soft)
            left = room.width - gap * (len(blocks) - 1) - sum(rigid)
            # From the narrowest on, each may take an equal share of what is left.
            for done, n in enumerate(sorted(soft, key=lambda n: blocks[n].size.width)):
                share = left / (len(soft) - done)
                if 0 < share < blocks[n].size.width:
                    child, scope, _ = present[n]
                    blocks[n] = self._block(child, scope, room._replace(width=share)) or blocks[n]
                left -= blocks[n].size.width
        return blocks

    def _block(self, child: CompiledElement, scope: Scope, room: Room) -> Block | None:
        element, scale = child.element, self.scaling.scale
        width, height = (side and side * scale for side in (element.width, element.height))
        crosswise = height if room.across else width
        if isinstance(element, Flow):
            inner = self._flow(child, scope, width or room.width, height or room.height)
            if inner is None:
                return None
            draw, size = inner.draw, inner.size
            size = Size(max(width or 0, size.width), max(height or 0, size.height))

            def finished(box: Rect) -> list[Mark]:
                start = len(scope.trail or ())
                placed = child.at(box) if element.mask and child.at else child
                assert placed.finish
                return wrapped(draw(box), placed.finish.wrap(scope), scope, start)

            stretches = crosswise is None and not room.across
            return Block(size, finished if child.finish else draw, element.grow, stretches)
        needed = self._needs(child, scope, room, _Given(width, height))
        if needed is None:
            return None
        fills = isinstance(element, ShapeElement) and element.shape in ("rect", "line")
        fills |= not room.across and (bool(child.text) or isinstance(element, ImageElement | Cells))
        fills |= isinstance(element, BackdropElement) or (
            isinstance(element, EmblemElement) and element.grow
        )
        in_row = room.across and isinstance(element, Cells) and width is None
        return Block(
            needed,
            lambda box: self._drawn(child, scope, box),
            element.grow or in_row,
            fills and crosswise is None,
        )

    @property
    def _usual(self) -> float:
        return _USUAL * self.scaling.scale

    def _needs(
        self, child: CompiledElement, scope: Scope, room: Room, given: _Given
    ) -> Size | None:
        """Return the room that a child needs, or None if it is blank."""
        element = child.element
        values = child.values(scope)
        if child.text or isinstance(element, IconElement | ImageElement):
            if not values[0].strip():
                return None
            if isinstance(element, IconElement):
                return self._icons_need(element, repeats(values[2], scope.card), room, given)
            if isinstance(element, ImageElement):
                art = self.assets.image_if_present(values[0].strip(), scope.card)
                return self._image_needs(element, art.width / art.height if art else 1, room, given)
            return self._text_needs(child, values, scope, room, given)
        if isinstance(element, ShapeElement) and element.shape == "line":
            return Size(given.width or 0, given.height or 0)
        side = given.height or room.height or given.width or self._usual
        return Size(side if given.width is None else given.width, side)

    def _text_needs(
        self,
        child: CompiledElement,
        values: tuple[str, ...],
        scope: Scope,
        room: Room,
        given: _Given,
    ) -> Size | None:
        assert child.text
        has_parts = isinstance(child.element, PartsElement)
        if not has_parts and scope.is_blank(child.patterns[0], child.place):
            return None  # only the label of "Cost: {cost}" would be left
        if child.element.rotate % 180 == 90:
            length = given.height or room.height or room.width
            size = child.text.needs(scope, scope.card, length, self.shrink, *values).turned()
        else:
            length = given.width or room.width
            size = child.text.needs(scope, scope.card, length, self.shrink, *values)
        return Size(given.width or size.width, given.height or size.height)

    def _icons_need(
        self, element: IconElement, count: int, room: Room, given: _Given
    ) -> Size | None:
        if not count:
            return None
        width_of_one = given.width if count == 1 else None
        side = given.height or width_of_one or room.height or self._usual
        in_column = not room.across and given.width is None
        if runs_down(element, count, side, room.width if in_column else None):
            side = min(given.width or side, room.width) * self.shrink
            return Size(side, count * side + (count - 1) * element.gap)
        side *= self.shrink
        return Size(given.width or count * side + (count - 1) * element.gap, side)

    def _image_needs(self, element: ImageElement, ratio: float, room: Room, given: _Given) -> Size:
        """`ratio` is its width over its height. One that grows asks for little, and gets the rest."""
        width, height = given
        least = 2 * self._usual * self.shrink
        if room.across:
            height = height or room.height or (width or self._usual) / ratio
            natural = least if element.grow else height * ratio
            return Size(width or natural, height)
        natural = least if element.grow else (width or room.width) / ratio * self.shrink
        return Size(width or 0, height or natural)

    def _drawn(self, child: CompiledElement, scope: Scope, box: Rect) -> list[Mark]:
        assert child.at
        placed = child.at(Rect(*(round(length, 4) for length in box)))
        return draw_element(placed, scope, self.scaling, self.problems)


def as_flow(element: Element, scaling: Scaling) -> RowElement | ColumnElement:
    """Repeat an element that has `each` along the longer side of its box."""
    box = getattr(element, "box", None)
    child = element.model_copy(update={"box": None} if box else {})
    _, _, width, height = box or (0, 0, *scaling.drawn_for)
    if not isinstance(element, IconElement):
        if width >= height and not isinstance(element, Lettered):
            return RowElement.model_construct(row=[child], box=box)
        return ColumnElement.model_construct(column=[child], box=box)
    align, valign = _ALIGNS[element.align]
    if element.direction == "across" or (width >= height and not element.direction):
        return RowElement.model_construct(row=[child], box=box, gap=element.gap, align=align)
    child = child.model_copy(update={"height": element.height or min(width, height)})
    return ColumnElement.model_construct(
        column=[child], box=box, gap=element.gap, align="center", valign=valign
    )


def _is_row(element: Flow) -> bool:
    return isinstance(element, RowElement)


def _gives_way(child: CompiledElement) -> bool:
    return child.element.width is None and (bool(child.text) or isinstance(child.element, Flow))


def _aligned(size: tuple[float, ...], box: Rect, element: Flow) -> Rect:
    valign = element.valign or ("middle" if _is_row(element) else "top")
    x = box.x + (box.width - size[0]) * _SHARE[element.align]
    return Rect(x, box.y + (box.height - size[1]) * _SHARE[valign], size[0], size[1])


def _lines(blocks: list[Block], width: float, gap: float) -> list[list[Block]]:
    lines: list[list[Block]] = [[]]
    for block in blocks:
        taken = sum(earlier.size.width + gap for earlier in lines[-1])
        if lines[-1] and taken + block.size.width > width + _SLACK:
            lines.append([])
        lines[-1].append(block)
    return lines


def _stacked(blocks: list[Block], element: Flow, gap: float, across: bool) -> Block:
    """Put blocks side by side, or one below the other."""
    along, other = (0, 1) if across else (1, 0)
    length = sum(block.size[along] for block in blocks) + gap * (len(blocks) - 1)
    breadth = max(block.size[other] for block in blocks)
    growing = len([block for block in blocks if block.grows])

    def oriented(first: float, second: float) -> Size:
        return Size(first, second) if across else Size(second, first)

    def draw(box: Rect) -> list[Mark]:
        room = Size(box.width, box.height)
        extra = max(room[along] - length, 0) / growing if growing else 0
        start = _aligned(oriented(length + extra * growing, breadth), box, element)[along]
        marks: list[Mark] = []
        for block in blocks:
            own = block.size[along] + (extra if block.grows else 0)
            size = oriented(own, room[other] if block.stretches else block.size[other])
            cell = _aligned(size, box, element)
            marks += block.draw(cell._replace(x=start) if across else cell._replace(y=start))
            start += own + gap
        return marks

    return Block(oriented(length, breadth), draw, stretches=bool(growing))


_TOO_FULL = {
    ("row", "width"): tr(
        "The row on line {line} of the template needs {wanted:.1f} mm of width even at its smallest, and its box has {room:.1f}."
    ),
    ("row", "height"): tr(
        "The row on line {line} of the template needs {wanted:.1f} mm of height even at its smallest, and its box has {room:.1f}."
    ),
    ("column", "width"): tr(
        "The column on line {line} of the template needs {wanted:.1f} mm of width even at its smallest, and its box has {room:.1f}."
    ),
    ("column", "height"): tr(
        "The column on line {line} of the template needs {wanted:.1f} mm of height even at its smallest, and its box has {room:.1f}."
    ),
}


def _overflow(needed: Size, box: Rect, compiled: CompiledElement, scope: Scope) -> Problem:
    kind = "row" if isinstance(compiled.element, RowElement) else "column"
    side = "width" if needed.width > box.width + _SLACK else "height"
    message = fill(
        _TOO_FULL[kind, side],
        line=compiled.place.line,
        wanted=getattr(needed, side),
        room=getattr(box, side),
    )
    fix = tr("Shorten what is in it, or give it a larger box.")
    return Problem("overflow", message, fix, scope.card)
