"""Lay out blocks in a column as one sequence of strips."""

from collections.abc import Sequence

from components.problems import InputError
from layout.marks import Rect, Shape, line
from layout.rulebook.blocks import (
    Block,
    Divider,
    FigureGroup,
    Heading,
    Illustration,
    ItemList,
    Paragraph,
    Quote,
    TableBlock,
)
from layout.rulebook.figures import figure_strips, illustration_strips
from layout.rulebook.strips import ACCENT, RULE, Column, Strip, spaced, together
from layout.rulebook.tables import table_strips
from layout.text.line_break import ICON

_HEADING_SIZES = {1: 2.4, 2: 1.45, 3: 1.12}
_SHORT = 6
"""The most lines for which a list item, a quote or a lead-in is kept on one page."""


def flow(blocks: Sequence[Block], column: Column, depth: int = 0) -> list[Strip]:
    """Return the strips of the blocks. `depth` is the number of lists that enclose them."""
    strips: list[Strip] = []
    for index, block in enumerate(blocks):
        try:
            own = _strips(block, column, depth)
        except InputError as error:
            column.drawer.problems += error.problems
            continue
        following = blocks[index + 1] if index + 1 < len(blocks) else None
        leads_in = isinstance(following, ItemList | TableBlock | FigureGroup)
        if isinstance(block, Paragraph) and leads_in and len(own) <= _SHORT:
            own = together(own, with_next=True)
        if own and index and isinstance(blocks[index - 1], TableBlock | FigureGroup | Illustration):
            own = spaced(own, max(own[0].gap, column.em))
        strips += own
    return strips


def _strips(block: Block, column: Column, depth: int) -> list[Strip]:
    match block:
        case Heading():
            return _heading(block, column)
        case Paragraph():
            return column.text(block.text, block.place, column.em * (0.25 if depth else 0.6))
        case ItemList():
            return _item_list(block, column, depth)
        case Quote():
            return _quote(block, column, depth)
        case TableBlock():
            return table_strips(block, column)
        case FigureGroup():
            return figure_strips(block, column)
        case Illustration():
            return illustration_strips(block, column)
        case Divider(new_page=True):
            return [Strip(0, [], new_page=True)]
    return [Strip(0.2, [line(column.x, 0, column.width, 0, RULE)], column.em)]


def _heading(heading: Heading, column: Column) -> list[Strip]:
    style = column.style._replace(bold=True, color=ACCENT, leading=1.3)
    large = column.styled(style).sized(_HEADING_SIZES.get(heading.level, 1))
    strips = large.text(heading.text, heading.place, column.em * (1.7 if heading.level < 3 else 1))
    if heading.level < 3:
        title = large.measure(heading.text, heading.place).text.replace(ICON, "")
        strips[0] = strips[0]._replace(bookmark=" ".join(title.split()))
        weight = 0.7 if heading.level == 1 else 0.25
        strips.append(Strip(1.2, [line(column.x, 0.6, column.width, 0, ACCENT, weight)]))
    return together(strips, with_next=True)


def _item_list(item_list: ItemList, column: Column, depth: int) -> list[Strip]:
    em, start = column.em, item_list.start
    digits = 0 if start is None else len(str(start + len(item_list.items) - 1))
    backwards = _reads_right_to_left([item_list], column)
    indent = em * (1.2 + 0.75 * digits)
    inner = column.inset(0, indent) if backwards else column.inset(indent)
    align = "right" if backwards else "left"
    bold = column.styled(column.style._replace(bold=True, color=ACCENT, align=align))
    x = column.x + column.width - 0.8 * em if backwards else column.x
    strips: list[Strip] = []
    for index, item in enumerate(item_list.items):
        own = flow(item, inner, depth + 1) or [Strip(column.pitch, [])]
        if start is None:
            dot = Rect(x, 0, 0.8 * em, column.pitch).centered(0.32 * em, 0.32 * em)
            hollow = Shape("ellipse", dot, stroke=ACCENT, line=0.2)
            own[0].marks.insert(0, hollow if depth % 2 else Shape("ellipse", dot, ACCENT))
        else:
            number = f".{start + index}" if backwards else f"{start + index}."
            own[0].marks[:0] = bold.text(number, item_list.place)[0].marks
        opens = index == 0 and len(item_list.items) > 1  # the first item isn't left alone either
        strips += together(own, with_next=opens) if len(own) <= _SHORT else own
    return spaced(strips, em * (0.25 if depth else 0.5))


def _quote(quote: Quote, column: Column, depth: int) -> list[Strip]:
    backwards = _reads_right_to_left(quote.blocks, column)
    indent = 1.2 * column.em
    inner = column.inset(0, indent) if backwards else column.inset(indent)
    strips = spaced(flow(quote.blocks, inner, depth), 0)
    x = column.x + column.width - 0.9 if backwards else column.x
    for strip in strips:
        bar = Rect(x, -strip.gap, 0.9, strip.height + strip.gap + 0.05)
        strip.marks.append(Shape("rect", bar, RULE))
    return spaced(together(strips) if len(strips) <= _SHORT else strips, 0.8 * column.em)


def _reads_right_to_left(blocks: Sequence[Block], column: Column) -> bool:
    """Go by the first paragraph."""
    match blocks:
        case [Paragraph(text), *_]:
            return column.reads_right_to_left(text)
        case [ItemList([inner, *_]) | Quote(inner), *_]:
            return _reads_right_to_left(inner, column)
    return False
