"""Arrange the children of a row or a column, each in the room that it needs on one card."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from components.loading.assets import Assets
from components.messages import tr
from components.model.design.templates import (
    Cells,
    ColumnElement,
    Element,
    Flow,
    IconElement,
    ImageElement,
    Lettered,
    RowElement,
    ShapeElement,
)
from components.model.sizes import Size
from components.problems import InputError, Problem
from layout.elements.drawing import CompiledElement, draw_element, wrapped
from layout.elements.fields import Scope
from layout.elements.pictures import repeats
from layout.elements.scaling import Scaling
from layout.marks import Layer, Mark, Rect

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
        """The block `grows` if any of its children does."""
        element, scale = compiled.element, self.scaling.scale
        assert isinstance(element, Flow)
        padding, gap, across = element.padding * scale, element.gap * scale, _is_row(element)
        wraps = isinstance(element, RowElement) and element.wrap
        inner = height - 2 * padding if height and across and not wraps else None
        room = Room(max(width - 2 * padding, 0), inner, across)
        children = [(child, each) for child in compiled.children for each in child.scopes(scope)]
        if not (blocks := self._blocks(children, room, gap, wraps)):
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
            for done, n in enumerate(sorted(soft, key=lambda n: blocks[n].size.width)):
                if blocks[n].size.width > (share := left / (len(soft) - done)) > 0:
                    narrow = self._block(*present[n][:2], room._replace(width=share))
                    blocks[n] = narrow or blocks[n]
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

            def faded(box: Rect) -> list[Mark]:
                start = len(scope.trail or ())
                return wrapped(draw(box), lambda marks: Layer(marks, element.opacity), scope, start)

            stretches = crosswise is None and not room.across
            return Block(size, faded if element.opacity < 1 else draw, element.grow, stretches)
        if (needed := self._needs(child, scope, room, width, height)) is None:
            return None
        fills = isinstance(element, ShapeElement) and element.shape in ("rect", "line")
        fills |= not room.across and (bool(child.text) or isinstance(element, ImageElement | Cells))
        in_row = room.across and isinstance(element, Cells) and width is None
        return Block(
            needed,
            lambda box: self._drawn(child, scope, box),
            element.grow or in_row,
            fills and crosswise is None,
        )

    def _needs(
        self,
        child: CompiledElement,
        scope: Scope,
        room: Room,
        width: float | None,
        height: float | None,
    ) -> Size | None:
        """Return the room that a child needs, or None if it is blank."""
        element, values, usual = child.element, child.values(scope), _USUAL * self.scaling.scale
        if child.text:
            labelled = "parts" not in type(element).model_fields
            if not values[0].strip() or (
                labelled and scope.is_blank(child.patterns[0], child.place)
            ):
                return None
            turned = element.rotate % 180 == 90
            long = (height or room.height or room.width) if turned else (width or room.width)
            size = child.text.needs(scope, scope.card, long, self.shrink, *values)
            size = size.turned() if turned else size
            return Size(width or size.width, height or size.height)
        if isinstance(element, IconElement):
            if not (values[0].strip() and (count := repeats(values[2], scope.card))):
                return None
            side = (height or (count == 1 and width) or room.height or usual) * self.shrink
            return Size(width or count * side + (count - 1) * element.gap, side)
        if isinstance(element, ImageElement):
            if not values[0].strip():
                return None
            art = self.assets.image_if_present(values[0].strip(), scope.card)
            ratio, least = art.width / art.height if art else 1, 2 * usual * self.shrink
            if room.across:
                height = height or room.height or (width or usual) / ratio
                return Size(width or (least if element.grow else height * ratio), height)
            natural = least if element.grow else (width or room.width) / ratio * self.shrink
            return Size(width or 0, height or natural)
        if isinstance(element, ShapeElement) and element.shape == "line":
            return Size(width or 0, height or 0)
        side = height or room.height or width or usual
        return Size(side if width is None else width, side)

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
    if width >= height:
        return RowElement.model_construct(row=[child], box=box, gap=element.gap, align=align)
    child = child.model_copy(update={"height": element.height or width})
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
        if (
            lines[-1]
            and sum(b.size.width + gap for b in lines[-1]) + block.size.width > width + _SLACK
        ):
            lines.append([])
        lines[-1].append(block)
    return lines


def _stacked(blocks: list[Block], element: Flow, gap: float, across: bool) -> Block:
    """Put blocks side by side, or one below the other."""
    along, other = (0, 1) if across else (1, 0)
    length = sum(block.size[along] for block in blocks) + gap * (len(blocks) - 1)
    breadth, growing = max(b.size[other] for b in blocks), sum(b.grows for b in blocks)

    def oriented(first: float, second: float) -> Size:
        return Size(first, second) if across else Size(second, first)

    def draw(box: Rect) -> list[Mark]:
        extra = max(box[2 + along] - length, 0) / growing if growing else 0
        start = _aligned(oriented(length + extra * growing, breadth), box, element)[along]
        marks: list[Mark] = []
        for block in blocks:
            own = block.size[along] + extra * block.grows
            size = oriented(own, box[2 + other] if block.stretches else block.size[other])
            cell = _aligned(size, box, element)
            marks += block.draw(cell._replace(x=start) if across else cell._replace(y=start))
            start += own + gap
        return marks

    return Block(oriented(length, breadth), draw, stretches=bool(growing))


def _overflow(needed: Size, box: Rect, compiled: CompiledElement, scope: Scope) -> Problem:
    what = tr("row", ja="行") if isinstance(compiled.element, RowElement) else tr("column", ja="列")
    wide, line = needed.width > box.width + _SLACK, compiled.place.line
    side = tr("width", ja="幅") if wide else tr("height", ja="高さ")
    wanted, room = (needed.width, box.width) if wide else (needed.height, box.height)
    message = tr(
        "The {what} on line {line} of the template needs {wanted:.1f} mm of {side} even at its smallest, and its box has {room:.1f}.",
        ja="テンプレート {line} 行目の{what}には最小でも{side} {wanted:.1f} mm が必要ですが、枠は {room:.1f} mm です。",
        what=what,
        line=line,
        wanted=wanted,
        side=side,
        room=room,
    )
    fix = tr(
        "Shorten what is in it, or give it a larger box.",
        ja="内容を減らすか、枠を大きくしてください。",
    )
    return Problem("overflow", message, fix, scope.card)
