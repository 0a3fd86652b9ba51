"""Lay out a table as strips, repeating its heading on every page that it runs on to."""

import re
from collections.abc import Sequence
from itertools import pairwise

from components.messages import tr
from components.problems import InputError, Problem
from layout.book_styles.look import legible_on
from layout.marks import Mark, Shape, line
from layout.rulebook.blocks import TableBlock
from layout.rulebook.strips import Column, Ground, Strip, on_ground, side_by_side, spaced, together
from layout.text.measured import MeasuredText

_WHOLE_ROW, _WHOLE_TABLE = 8, 9
"""The most lines in a row, and the most rows in a table, that are kept on one page."""
_CRAMPED = 1.45
"""A table that wants this many times its column's width goes across the page."""
_LINE = re.compile(r"[^\n]+")
_WORD = re.compile(r"[!-~]+|\S{1,4}")


def table_needs_page(table: TableBlock, narrow: Column) -> bool:
    """Return whether one column would split the table's words, or wrap most of its cells."""
    column = _cell_column(narrow)
    rows = [table.heading, *(row for row in table.rows if len(row) == len(table.heading))]
    cells = [[column.measure(cell, table.place) for cell in own] for own in zip(*rows, strict=True)]
    least = sum(max(_room_for(_WORD, own, column), 2.2 * column.em) for own in cells)
    # Headings may wrap, and so may a few long cells.
    usual = 0.0
    for own in cells:
        widths = sorted(_room_for(_LINE, [cell], column) for cell in own[1:] or own)
        usual += widths[len(widths) * 2 // 3]
    return least > column.width or usual > _CRAMPED * column.width


def _cell_column(outer: Column) -> Column:
    return outer.styled(outer.style._replace(leading=1.4)).sized(0.88)


def table_strips(table: TableBlock, outer: Column) -> list[Strip]:
    if outer.reads_right_to_left(table.heading[0]):
        mirrored = [row[::-1] for row in table.rows]
        aligns = ["right" if align == "start" else align for align in reversed(table.aligns)]
        table = table._replace(heading=table.heading[::-1], rows=mirrored, aligns=aligns)
    column, look = _cell_column(outer), outer.look
    style = look.styles.tables
    head, stripe, rule = map(look.color, (style.head, style.stripes, style.lines))
    accent = look.color("accent")
    on_head = legible_on(head, accent)
    strong = column.styled(column.style._replace(bold=True, color=on_head))
    heading = [strong.measure(cell, table.place) for cell in table.heading]
    rows = [[column.measure(cell, table.place) for cell in row] for row in table.rows]
    widths = _widths([heading, *(row for row in rows if len(row) == len(heading))], column, table)
    header = together(
        _row(heading, widths, table.aligns, strong, (accent, 0.3), head), with_next=True
    )
    strips: list[Strip] = []
    for index, (row, following) in enumerate(pairwise([*rows, []])):
        if len(row) == len(heading):
            fill = stripe if index % 2 and not _grouped(table) else ""
            own = _row(row, widths, table.aligns, column, (rule, 0.15), fill)
            if following and len(following) == len(heading) and _grouped(table):
                own = together(own, with_next=True)
            strips += own
        else:
            band = _row(
                row, [sum(widths)], ["start"], column, (rule, 0.15), look.color("accent 7%")
            )
            strips += together(band, with_next=True)
    strips = [strip._replace(header=tuple(header)) for strip in strips]
    if len(rows) <= _WHOLE_TABLE:
        strips = together(strips)
    whole = header + strips if any(table.heading) or not strips else strips
    return spaced([*whole[:-1], whole[-1]._replace(keep=False)], 0.8 * outer.em)


def _grouped(table: TableBlock) -> bool:
    """Return whether the table has subheadings, each of which stays on one page with its rows."""
    return len(table.rows[0]) != len(table.heading)


def _widths(rows: list[list[MeasuredText]], column: Column, table: TableBlock) -> list[float]:
    """Return the width of each column. Narrow ones get all they need; wide ones share the rest."""
    cells = list(zip(*rows, strict=True))
    if column.width < 2.2 * column.em * len(cells):
        message = tr("A table of {count} columns is too wide for this paper.", count=len(cells))
        fix = tr("Split it, or choose a larger paper.")
        raise InputError(Problem("does-not-fit", message, fix, table.place))
    wanted = [_room_for(_LINE, own, column) for own in cells]
    if sum(wanted) <= column.width:
        stretch = column.width / sum(wanted)
        return [width * (stretch if stretch < 3 else 1.6) for width in wanted]
    # From the narrowest column up, each takes an equal share of what is left, or its longest word.
    widths = wanted.copy()
    room = column.width
    for done, index in enumerate(sorted(range(len(cells)), key=wanted.__getitem__)):
        left = len(cells) - done
        word = _room_for(_WORD, cells[index], column)
        most = room - (left - 1) * 2.2 * column.em
        widths[index] = min(wanted[index], max(room / left, min(word, most)))
        room -= widths[index]
    return widths


def _room_for(unbroken: re.Pattern[str], cells: Sequence[MeasuredText], column: Column) -> float:
    """Return the width, with padding, in which no match of `unbroken` has to break."""
    return (max(_widest(cell, unbroken) for cell in cells) + 1.1) * column.em


def _widest(cell: MeasuredText, pattern: re.Pattern[str]) -> float:
    spans = (match.span() for match in pattern.finditer(cell.text))
    return max((cell.offsets[end] - cell.offsets[start] for start, end in spans), default=1)


def _row(
    cells: list[MeasuredText],
    widths: list[float],
    aligns: list[str],
    column: Column,
    rule: tuple[str, float],
    fill: str,
) -> list[Strip]:
    """Set one row. `rule` is the colour and the weight of the line under it."""
    x, em = column.x, column.em
    columns = []
    for cell, width, align in zip(cells, widths, aligns, strict=True):
        style = column.style._replace(align=align)
        columns.append(column._replace(x=x + em / 2, width=width - em, style=style).lines(cell))
        x += width
    strips = side_by_side(columns)
    pad = 0.25 * em
    width = sum(widths)
    under: list[Mark] = [line(column.x, pad, width, 0, *rule)] if rule[0] else []
    top = [Strip(pad, [], keep=True)]
    strips = [*top, *strips[:-1], strips[-1]._replace(keep=True), Strip(pad, under)]
    if fill:
        strips = on_ground(strips, Ground(column.x, width, lambda box: [Shape("rect", box, fill)]))
    return together(strips) if len(strips) <= _WHOLE_ROW + 2 else strips
