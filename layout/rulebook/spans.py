"""Choose which blocks of a two-column page run across both columns."""

from collections.abc import Sequence
from itertools import groupby, pairwise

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
from layout.rulebook.figures import figures_need_page, illustration_needs_page
from layout.rulebook.flow import flow
from layout.rulebook.pagination import Section
from layout.rulebook.strips import Column
from layout.rulebook.tables import table_needs_page

_LEAD_IN, _LEAD_IN_PARAGRAPHS = 320, 2
"""The most characters and paragraphs between a heading and a wide block that span with them."""


def sections(blocks: Sequence[Block], page: Column, narrow: Column) -> list[Section]:
    """Set the blocks as sections, each either in the columns or across them."""
    blocks = _without_doubled_rules(blocks, page.top_level)
    if narrow.width == page.width:
        return [Section(flow(blocks, page), 1)]
    wide = [_needs_page(block, narrow) for block in blocks]
    for index in range(len(blocks)):
        if wide[index]:
            start = _lead_in_start(blocks, wide, index)
            wide[start:index] = [True] * (index - start)
    found = []
    for is_wide, members in groupby(zip(blocks, wide, strict=True), lambda pair: pair[1]):
        own = [block for block, _ in members]
        # A box that is alone between wide blocks would have an empty column beside it.
        is_lone_box = len(own) == 1 < len(blocks) and isinstance(own[0], Quote)
        spans = is_wide or is_lone_box
        found.append(Section(flow(own, page if spans else narrow), 1 if spans else 2))
    return found


def _without_doubled_rules(blocks: Sequence[Block], top_level: int) -> list[Block]:
    """Leave out a `---` before a main heading, which has an ornament of its own."""
    kept = []
    for block, following in pairwise([*blocks, None]):
        is_rule = isinstance(block, Divider) and not block.new_page
        starts_part = isinstance(following, Heading) and following.level <= top_level
        if block and not (is_rule and starts_part):
            kept.append(block)
    return kept


def _needs_page(block: Block, narrow: Column) -> bool:
    match block:
        case Spanning():
            return block.wide
        case TableBlock():
            return table_needs_page(block, narrow)
        case FigureGroup():
            return figures_need_page(block, narrow)
        case Illustration():
            return illustration_needs_page(block, narrow)
        case Quote([Paragraph(text, place)], as_typed=True) if "  " in text:
            # Text that is lined up with spaces is a drawing, which wrapping would break.
            inner = narrow.inset(2 * narrow.em)
            return len(inner.text(text, place)) > text.count("\n") + 1
        case Quote():
            return any(_needs_page(each, narrow.inset(2 * narrow.em)) for each in block.blocks)
        case ItemList():
            inner = narrow.inset(2 * narrow.em)
            return any(_needs_page(each, inner) for item in block.items for each in item)
    return False


def _lead_in_start(blocks: Sequence[Block], wide: list[bool], index: int) -> int:
    """Return where the headings and few words that introduce a wide block begin.

    Left in the columns, they would be stranded there as a line or two.
    """
    start, characters = index, 0
    while start and not wide[start - 1] and isinstance(before := blocks[start - 1], Paragraph):
        characters += len(before.text)
        start -= 1
    opens_passage = not start or wide[start - 1] or isinstance(blocks[start - 1], Heading)
    if characters > _LEAD_IN or index - start > _LEAD_IN_PARAGRAPHS or not opens_passage:
        start = index
    while start and isinstance(blocks[start - 1], Heading | Divider):
        start -= 1
    return start
