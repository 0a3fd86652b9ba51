"""Lay out blocks in a column as one sequence of strips."""

from collections.abc import Sequence
from functools import partial

from components.problems import InputError, Place
from components.shapes.paths import regular
from layout.book_styles.look import legible_on
from layout.book_styles.ornaments import flourish, frame
from layout.marks import Mark, Rect, Shape
from layout.moving import moved
from layout.rulebook.blocks import (
    Block,
    Divider,
    FigureGroup,
    Heading,
    Illustration,
    ItemList,
    Paragraph,
    Quote,
    Spanning,
    TableBlock,
)
from layout.rulebook.figures import figure_strips, illustration_strips
from layout.rulebook.headings import heading_strips
from layout.rulebook.strips import Column, Ground, Strip, height_of_all, on_ground, spaced, together
from layout.rulebook.tables import table_strips
from layout.text.lines import icon_mark

_WHOLE_BOX = 0.4
"""A box of up to this share of a column's height is never cut."""
_SET_APART = (TableBlock, FigureGroup, Illustration, Quote)
_SHORT = 6
"""The most lines for which a list item or a lead-in is kept in one column."""


def flow(blocks: Sequence[Block], column: Column, depth: int = 0) -> list[Strip]:
    """Return the strips of the blocks. `depth` is the number of lists that enclose them."""
    blocks = [block.block if isinstance(block, Spanning) else block for block in blocks]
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
        if own and index and isinstance(blocks[index - 1], _SET_APART):
            own = spaced(own, max(own[0].gap, column.em))
        strips += own
    return strips


def _strips(block: Block, column: Column, depth: int) -> list[Strip]:
    match block:
        case Heading():
            return heading_strips(block, column)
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
    rule = Rect(column.x, 0, column.width, 0).centered(0.4 * column.width, 0)
    marks = flourish(column.look, rule._replace(height=0.7 * column.em))
    return [Strip(column.em, marks, column.em)]


def _item_list(item_list: ItemList, column: Column, depth: int) -> list[Strip]:
    em, start = column.em, item_list.start
    digits = 0 if start is None else len(str(start + len(item_list.items) - 1))
    backwards = _reads_right_to_left([item_list], column)
    indent = em * (1.2 + 0.75 * digits)
    inner = column.inset(0, indent) if backwards else column.inset(indent)
    # The steps of the outermost list get badges, if their numbers are short enough.
    has_badges = column.look.styles.lists.numbers != "plain" and not depth and digits <= 2
    strips: list[Strip] = []
    for index, item in enumerate(item_list.items):
        own = flow(item, inner, depth + 1) or [Strip(column.pitch, [])]
        if start is None:
            marker = _bullet(column, depth, backwards)
        elif has_badges:
            marker = _badge(str(start + index), column, backwards, item_list.place)
        else:
            marker = _number(start + index, column, backwards, item_list.place)
        own[0].marks[:0] = marker
        own = spaced(own, max(own[0].gap, 0.4 * em if start is not None and has_badges else 0))
        opens = index == 0 and len(item_list.items) > 1  # the first item isn't left alone either
        strips += together(own, with_next=opens) if len(own) <= _SHORT else own
    return spaced(strips, em * (0.25 if depth else 0.5))


def _marker_box(column: Column, width: float, backwards: bool) -> Rect:
    x = column.x + column.width - width if backwards else column.x
    return Rect(x, 0, width, column.pitch)


def _bullet(column: Column, depth: int, backwards: bool) -> list[Mark]:
    look, em = column.look, column.em
    bullet, color = look.styles.lists.bullet, look.color(look.styles.lists.color)
    box = _marker_box(column, 0.8 * em, backwards)
    dot = box.centered(0.34 * em, 0.34 * em)
    if depth % 2:
        return [Shape("ellipse", dot, stroke=color, line=0.2)]
    if bullet == "circle":
        return [Shape("ellipse", dot, color)]
    return [icon_mark(look.icon(bullet), box.centered(0.65 * em, 0.65 * em), color)]


def _number(number: int, column: Column, backwards: bool, place: Place) -> list[Mark]:
    color = column.look.color(column.look.styles.lists.color) or column.style.color
    style = column.style._replace(bold=True, color=color, align="right" if backwards else "left")
    return column.styled(style).text(f".{number}" if backwards else f"{number}.", place)[0].marks


def _badge(number: str, column: Column, backwards: bool, place: Place) -> list[Mark]:
    lists = column.look.styles.lists
    color = column.look.color(lists.color) or column.style.color
    side = 1.3 * column.em
    box = _marker_box(column, side, backwards).centered(side, side)
    shape = {
        "circle": Shape("ellipse", box, color),
        "ring": Shape("ellipse", box, stroke=color, line=0.25),
        "square": Shape("rect", box.grown(-0.1), color, radius=0.18 * side),
        "hexagon": Shape("path", box.centered(side, 0.88 * side), color, path=regular(6, 30)),
    }[lists.numbers]
    ink = legible_on(color, column.style.color)
    style = column.style._replace(bold=True, align="center", color=ink if shape.fill else color)
    # Some text fonts have figures that hang below the line, which would spill from a badge.
    style = style._replace(font="default")
    small = column._replace(x=box.x - side, width=3 * side).styled(style).sized(0.8)
    digits = small.text(number, place)[0].marks
    return [shape, *moved(digits, 0, (column.pitch - small.pitch) / 2)]


def _quote(quote: Quote, column: Column, depth: int) -> list[Strip]:
    look, em = column.look, column.em
    # Inside a box, no heading is one of the book's main ones.
    levels = [block.level for block in quote.blocks if isinstance(block, Heading)]
    inner = column.inset(em, em)._replace(top_level=min(levels, default=1) - 1)
    strips = spaced(flow(quote.blocks, inner, depth), 0)
    if not strips:
        return []
    padding = Strip(0.7 * em, [], keep=True)
    strips = [padding, *strips[:-1], strips[-1]._replace(keep=True), padding._replace(keep=False)]
    if height_of_all(strips) <= _WHOLE_BOX * column.height:
        strips = together(strips)
    backwards = _reads_right_to_left(quote.blocks, column)
    draw = partial(frame, look, getattr(look.styles, quote.kind), backwards=backwards)
    return spaced(on_ground(strips, Ground(column.x, column.width, draw, 0.4 * em)), em)


def _reads_right_to_left(blocks: Sequence[Block], column: Column) -> bool:
    """Go by the first paragraph."""
    match blocks:
        case [Paragraph(text), *_]:
            return column.reads_right_to_left(text)
        case [ItemList([inner, *_]) | Quote(inner), *_]:
            return _reads_right_to_left(inner, column)
    return False
