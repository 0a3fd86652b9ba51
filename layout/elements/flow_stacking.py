"""Put blocks of known sizes side by side, or one below the other."""

from collections.abc import Callable
from typing import NamedTuple

from components.model.design.elements.nesting import Flow, RowElement
from components.model.sizes import Size
from layout.elements.drawing import CompiledElement
from layout.marks import Rect

SLACK = 0.011
_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class Step(NamedTuple):
    """One thing to draw, for the item of this index."""

    item: int
    placed: CompiledElement
    """The item's element, or its panel, compiled for the box that it got."""
    inner: "list[Step] | None" = None
    """For a row or a column that is faded or masked as a whole, all that is in it."""


class Block(NamedTuple):
    """A child with the room that it needs, which can be placed in any box."""

    size: Size
    place: Callable[[Rect], list[Step]]
    grows: bool = False
    stretches: bool = False
    """Whether it takes the whole width of a column, or the whole height of a row."""
    is_short: bool = False
    """Whether it has a text that is short of height, and so takes a column's spare room first."""
    overlap: float = 0
    is_raised: bool = False


def aligned(size: tuple[float, ...], box: Rect, element: Flow) -> Rect:
    valign = element.valign or ("middle" if isinstance(element, RowElement) else "top")
    x = box.x + (box.width - size[0]) * _SHARE[element.align]
    return Rect(x, box.y + (box.height - size[1]) * _SHARE[valign], size[0], size[1])


def in_lines(blocks: list[Block], width: float, gap: float) -> list[list[Block]]:
    lines: list[list[Block]] = [[]]
    for block in blocks:
        taken = sum(earlier.size.width + gap for earlier in lines[-1])
        if lines[-1] and taken + block.size.width > width + SLACK:
            lines.append([])
        lines[-1].append(block)
    return lines


def in_even_lines(blocks: list[Block], width: float, gap: float) -> list[list[Block]]:
    """Break six into three and three, not five and one, if that takes no more lines."""
    lines = in_lines(blocks, width, gap)
    each = -(-len(blocks) // len(lines)) or 1
    even = [blocks[start : start + each] for start in range(0, len(blocks), each)]
    if even and all(len(in_lines(line, width, gap)) == 1 for line in even):
        lines = even
    return [_equally_wide(line, width, gap) for line in lines]


def _equally_wide(line: list[Block], width: float, gap: float) -> list[Block]:
    """Then a stat lies in the same place on every card, whatever its number."""
    share = (width + gap) / (len(line) or 1) - gap
    if not all(block.grows and block.size.width <= share for block in line):
        return line
    return [block._replace(size=block.size._replace(width=share)) for block in line]


def _in_painting_order(blocks: list[Block], placed: list[list[Step]]) -> list[Step]:
    """Slip shapes and pictures under a raised block. Texts stay in the order that they are read."""
    steps: list[Step] = []
    raised_from: int | None = None
    for block, own in zip(blocks, placed, strict=True):
        later = own
        if raised_from is not None:
            steps[raised_from:raised_from] = [step for step in own if not step.placed.text]
            later = [step for step in own if step.placed.text]
        raised_from = len(steps) if block.is_raised else None
        steps += later
    return steps


def stacked(blocks: list[Block], element: Flow, gap: float, across: bool) -> Block:
    if not blocks:
        return Block(Size(0, 0), lambda _: [])
    along, other = (0, 1) if across else (1, 0)
    overlaps = [0, *(block.overlap for block in blocks[1:])]
    length = sum(block.size[along] for block in blocks) + gap * (len(blocks) - 1) - sum(overlaps)
    breadth = max(block.size[other] for block in blocks)
    is_short = any(block.is_short for block in blocks)
    takers = [block.is_short if is_short and not across else block.grows for block in blocks]
    growing = sum(takers)
    spreads = across and isinstance(element, RowElement) and element.spread
    widened_gaps = len(blocks) - 1 if spreads and not growing else 0

    def oriented(first: float, second: float) -> Size:
        return Size(first, second) if across else Size(second, first)

    def place(box: Rect) -> list[Step]:
        room = Size(box.width, box.height)
        spare = max(room[along] - length, 0) if growing or widened_gaps else 0
        extra = spare / (growing or widened_gaps or 1)
        start = aligned(oriented(length + spare, breadth), box, element)[along]
        placed: list[list[Step]] = []
        for block, takes, overlap in zip(blocks, takers, overlaps, strict=True):
            start -= overlap
            own = block.size[along] + (extra if takes else 0)
            stretches = block.stretches or (across and block.is_short)
            cell = aligned(
                oriented(own, room[other] if stretches else block.size[other]), box, element
            )
            placed.append(block.place(cell._replace(x=start) if across else cell._replace(y=start)))
            start += own + gap + (extra if widened_gaps else 0)
        return _in_painting_order(blocks, placed)

    fills = bool(growing) or spreads
    return Block(oriented(length, breadth), place, stretches=fills, is_short=is_short)
