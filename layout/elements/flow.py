"""Arrange the children of a row or a column, each in the room that it needs on one card."""

from collections.abc import Callable
from typing import Any

from components.messages import fill, tr
from components.model.design.elements.boards import Cells
from components.model.design.elements.figures import (
    BackdropElement,
    EmblemElement,
    IconElement,
    ImageElement,
    ShapeElement,
)
from components.model.design.elements.nesting import ColumnElement, Element, Flow, RowElement
from components.model.design.elements.texts import Lettered
from components.model.sizes import Size
from components.problems import InputError, Problem
from components.shapes.scan_patterns import TILE
from layout.elements.drawing import CompiledElement
from layout.elements.fields import Scope, Watcher
from layout.elements.flow_items import Item, has_scan_mark
from layout.elements.flow_needs import Answer, Given, Needs, Pressure, Question, Room
from layout.elements.flow_stacking import (
    SLACK,
    Block,
    Step,
    aligned,
    in_even_lines,
    in_lines,
    stacked,
)
from layout.elements.scaling import Scaling
from layout.marks import Rect

_ALIGNS: dict[str, Any] = {
    "start": ("left", "top"),
    "center": ("center", "middle"),
    "end": ("right", "bottom"),
}
_GIVING_WAY = (
    *(Pressure(growth) for growth in (1, 0.66, 0.33, 0)),
    Pressure(is_tight=True),
)
_SHRINKING = tuple(
    Pressure(0, True, True, shrink) for shrink in (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.6, 0.5)
)
_SCAN_MARK = TILE + 1.2
"""How far a scan mark reaches into the safe area, with some air."""


class Arranger:
    def __init__(self, scaling: Scaling, ask: Callable[[Question], Answer]) -> None:
        self._scale, self._is_flexible = scaling.scale, scaling.is_flexible
        self._needs = Needs(ask, scaling.scale, Pressure())

    def arrange(self, items: list[Item], box: Rect) -> list[Step]:
        """Arrange the last of `items`, which holds the others, under the least pressure that fits."""
        root, element = items[-1], items[-1].compiled.element
        assert isinstance(element, Flow)
        may_give_way = any(_may_give_way(item.compiled) for item in items)
        for pressure in (*_GIVING_WAY, *_SHRINKING) if may_give_way else _SHRINKING:
            self._needs = self._needs._replace(pressure=pressure)
            try:
                block = self._flow(root, box.width, box.height, is_firm=True)
            except InputError as error:  # smaller neighbours may leave a text enough room
                if error.problems[0].code != "overflow" or pressure == _SHRINKING[-1]:
                    raise
                continue
            if block is None:
                return []
            width, height = block.size
            if width <= box.width + SLACK and height <= box.height + SLACK:
                break
        else:
            raise InputError(_overflow(Size(width, height), box, root.compiled, root.scope))
        spreads = isinstance(element, RowElement) and element.spread
        if block.grows or block.is_short or element.stretch or spreads:
            return block.place(box)
        is_row = isinstance(element, RowElement)
        hugging = Size(width, box.height) if is_row else Size(box.width, height)
        return block.place(aligned(hugging, box, element))

    def _flow(self, item: Item, width: float, height: float | None, is_firm: bool) -> Block | None:
        """Return a row or a column as one block, which `grows` if any of its children does."""
        compiled, element = item.compiled, item.compiled.element
        assert isinstance(element, Flow)
        top, right, bottom, left = self._padding(item, element)
        gap = element.gap * self._scale
        across = isinstance(element, RowElement)
        wraps = isinstance(element, RowElement) and element.wrap
        inner = height - (top + bottom) if height and across and not wraps else None
        room = Room(max(width - (left + right), 0), inner, across, is_firm and not across)
        if element.min_width and not across:
            room = room._replace(least_width=element.min_width * self._scale - (left + right))
        blocks = self._blocks(item.children or [], room, gap, wraps)
        is_marked = has_scan_mark(compiled, item.scope)
        if not (blocks or is_marked):
            return None
        grows = any(block.grows for block in blocks)
        if wraps:
            lines = (in_even_lines if self._is_flexible else in_lines)(blocks, room.width, gap)
            blocks = [stacked(line, element, gap, True) for line in lines]
        stack = stacked(blocks, element, gap, across and not wraps)

        def place(box: Rect) -> list[Step]:
            under = [Step(item.index, _placed(each, box)) for each in compiled.under]
            inside = (box.width - (left + right), box.height - (top + bottom))
            return under + stack.place(Rect(box.x + left, box.y + top, *inside))

        size = Size(stack.size.width + (left + right), stack.size.height + (top + bottom))
        if is_marked:
            size = size._replace(height=max(size.height, _SCAN_MARK))
        return Block(size, place, grows, is_short=stack.is_short)

    def _padding(self, item: Item, element: Flow) -> tuple[float, float, float, float]:
        top, right, bottom, left = (side * self._scale for side in element.padding)
        if isinstance(element, RowElement) and has_scan_mark(item.compiled, item.scope):
            if element.scan_mark == "start":
                return top, right, bottom, max(left, _SCAN_MARK)
            return top, max(right, _SCAN_MARK), bottom, left
        return top, right, bottom, left

    def _blocks(self, children: list[Item], room: Room, gap: float, wraps: bool) -> list[Block]:
        if not room.across or wraps:
            return [block for child in children if (block := self._block(child, room))]
        # In a flexible template, those that grow ask for no width, and share what is left.
        sharing = [c.index for c in children if self._is_flexible and c.compiled.element.grow]
        found = {c.index: self._block(c, room) for c in children if c.index not in sharing}
        blocks = {index: block for index, block in found.items() if block}
        present = [c for c in children if c.index in blocks or c.index in sharing]
        soft = [c for c in present if c.index in blocks and _wraps_to_fit(c.compiled)]
        soft.sort(key=lambda child: blocks[child.index].size.width)
        narrowed = {child.index for child in soft}
        rigid = (block.size.width for index, block in blocks.items() if index not in narrowed)
        left = room.width - gap * (len(present) - 1) - sum(rigid)

        # In a row that is too full, each from the narrowest on takes an equal share of what is left.
        for done, child in enumerate(soft):
            share, block = left / (len(soft) - done), blocks[child.index]
            if 0 < share < block.size.width:
                blocks[child.index] = self._block(child, room._replace(width=share)) or block
            left -= blocks[child.index].size.width
        shared = room._replace(width=max(left, 0) / (len(sharing) or 1), is_firm=True)
        for child in children:
            if child.index in sharing and (grown := self._block(child, shared)):
                blocks[child.index] = grown._replace(size=grown.size._replace(width=shared.width))
        return [blocks[child.index] for child in present if child.index in blocks]

    def _block(self, item: Item, room: Room) -> Block | None:
        element, pressure = item.compiled.element, self._needs.pressure
        if element.optional and pressure.is_squeezed:
            return None
        if element.standby and not pressure.is_squeezed:
            return None
        height = element.height
        if height and element.min_height is not None and pressure.is_tight:
            height = element.min_height
        given = Given(*(side and side * self._scale for side in (element.width, height)))
        block = (self._nested if item.compiled.arrange else self._single)(item, room, given)
        if block is None:
            return None
        least = (element.min_width or 0, (element.min_height or 0) * pressure.shrink)
        size = Size(
            *(max(own, side * self._scale) for own, side in zip(block.size, least, strict=True))
        )
        if item.scope.watcher:
            block = _watched(block, item.compiled, item.scope.watcher)
        if element.max_height is not None:
            block = _no_higher(block, element.max_height * self._scale)
        return block._replace(
            size=size,
            stretches=block.stretches or element.stretch,
            overlap=element.overlap * self._scale,
            is_raised=element.raised,
        )

    def _nested(self, item: Item, room: Room, given: Given) -> Block | None:
        element, (width, height) = item.compiled.element, given
        inner = self._flow(
            item, width or room.width, height or room.height, bool(width) or room.is_firm
        )
        if inner is None:
            return None

        def place(box: Rect) -> list[Step]:
            steps = inner.place(box)
            if not item.compiled.finish:
                return steps
            return [
                Step(
                    item.index,
                    _placed(item.compiled, box) if element.mask else item.compiled,
                    steps,
                )
            ]

        size = Size(max(width or 0, inner.size.width), max(height or 0, inner.size.height))
        stretches = width is None and not room.across
        return Block(size, place, element.grow, stretches, inner.is_short)

    def _single(self, item: Item, room: Room, given: Given) -> Block | None:
        child, element = item.compiled, item.compiled.element
        needed = self._needs.of(item, room, given)
        if needed is None:
            return None
        fills = isinstance(element, ShapeElement) and element.shape in ("rect", "line")
        fills |= not room.across and (bool(child.text) or isinstance(element, ImageElement | Cells))
        may_grow = bool(child.text and child.text.max_size)
        fills |= isinstance(element, BackdropElement)
        fills |= element.grow and (may_grow or isinstance(element, EmblemElement))
        in_row = room.across and isinstance(element, Cells) and given.width is None
        return Block(
            needed,
            lambda box: [Step(item.index, _placed(child, box))],
            element.grow or in_row,
            fills and (given.height if room.across else given.width) is None,
            may_grow and self._needs.pressure.is_squeezed and not given.height,
        )


def _no_higher(block: Block, most: float) -> Block:
    def place(box: Rect) -> list[Step]:
        return block.place(box.centered(box.width, min(box.height, most)))

    return block._replace(place=place)


def _watched(block: Block, child: CompiledElement, watcher: Watcher) -> Block:
    def place(box: Rect) -> list[Step]:
        watcher.arranged(child, box)
        return block.place(box)

    return block._replace(place=place)


def _placed(child: CompiledElement, box: Rect) -> CompiledElement:
    assert child.at
    return child.at(Rect(*(round(length, 4) for length in box)))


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


def _may_give_way(child: CompiledElement) -> bool:
    element = child.element
    may_grow = bool(child.text and child.text.max_size)
    return may_grow or element.optional or element.standby or element.min_height is not None


def _wraps_to_fit(child: CompiledElement) -> bool:
    return child.element.width is None and (bool(child.text) or isinstance(child.element, Flow))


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
    side = "width" if needed.width > box.width + SLACK else "height"
    message = fill(
        _TOO_FULL[kind, side],
        line=compiled.place.line,
        wanted=getattr(needed, side),
        room=getattr(box, side),
    )
    fix = tr("Shorten what is in it, or give it a larger box.")
    return Problem("overflow", message, fix, scope.card)
