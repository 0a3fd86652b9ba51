"""Lay out a table as strips, repeating its heading on every page that it runs on to."""

import re
from collections.abc import Sequence
from itertools import pairwise

from components.messages import tr
from components.problems import InputError, Problem
from layout.marks import Mark, Rect, Shape, line
from layout.rulebook.blocks import TableBlock
from layout.rulebook.strips import ACCENT, RULE, TINT, Column, Strip, side_by_side, spaced, together
from layout.text.measured import MeasuredText

_WHOLE_ROW, _WHOLE_TABLE = 8, 7
"""The most lines in a row, and the most rows in a table, that are kept on one page."""
_LINE = re.compile(r"[^\n]+")
_WORD = re.compile(r"[!-~]+|\S{1,4}")


def table_strips(table: TableBlock, outer: Column) -> list[Strip]:
    if outer.reads_right_to_left(table.heading[0]):
        mirrored = [row[::-1] for row in table.rows]
        aligns = ["right" if align == "start" else align for align in reversed(table.aligns)]
        table = table._replace(heading=table.heading[::-1], rows=mirrored, aligns=aligns)
    column = outer.styled(outer.style._replace(leading=1.4)).sized(0.88)
    strong = column.styled(column.style._replace(bold=True, color=ACCENT))
    heading = [strong.measure(cell, table.place) for cell in table.heading]
    rows = [[column.measure(cell, table.place) for cell in row] for row in table.rows]
    widths = _widths([heading, *(row for row in rows if len(row) == len(heading))], column, table)
    header = together(_row(heading, widths, table.aligns, strong, ACCENT), with_next=True)
    strips: list[Strip] = []
    for row, following in pairwise([*rows, []]):
        if len(row) == len(heading):
            own = _row(row, widths, table.aligns, column, RULE)
            if following and len(following) == len(heading) and _grouped(table):
                own = together(own, with_next=True)
            strips += own
        else:
            band = _row(row, [sum(widths)], ["start"], column, RULE, TINT)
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
        return [width * (stretch if stretch < 2 else 1.4) for width in wanted]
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
    rule: str,
    fill: str = "",
) -> list[Strip]:
    x, em = column.x, column.em
    columns = []
    for cell, width, align in zip(cells, widths, aligns, strict=True):
        style = column.style._replace(align=align)
        columns.append(column._replace(x=x + em / 2, width=width - em, style=style).lines(cell))
        x += width
    strips = side_by_side(columns)
    pad = 0.25 * em
    width = sum(widths)
    under: list[Mark] = [line(column.x, pad, width, 0, rule, 0.35 if rule == ACCENT else 0.15)]
    top = [Strip(pad, [], keep=True)]
    strips = [*top, *strips[:-1], strips[-1]._replace(keep=True), Strip(pad, under)]
    if fill:
        height = sum(strip.height for strip in strips)
        background = Shape("rect", Rect(column.x, 0.18, width, height - 0.18), fill)
        strips[0] = strips[0]._replace(marks=[background])
    return together(strips) if len(strips) <= _WHOLE_ROW + 2 else strips
