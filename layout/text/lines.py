"""Place lines of measured text in a box, as text runs, rules and inline icons."""

from functools import lru_cache
from typing import NamedTuple

from components.art.pictures import Art
from components.art.vectors import Vector
from layout.fonts.fallback import shows_pictures
from layout.fonts.font import Cluster, Font
from layout.marks import (
    MM_PER_POINT,
    NO_EFFECTS,
    Icon,
    Mark,
    Picture,
    Rect,
    Shape,
    TextEffects,
    TextRun,
)
from layout.marks import line as rule
from layout.text.bidi import Levels, visual_order
from layout.text.measured import (
    CHIP_PADDING,
    ICON_ADVANCE,
    RUBY_SCALE,
    Chip,
    MeasuredText,
    Ruby,
    Run,
    SpanStyle,
)
from layout.text.style import TextStyle
from layout.text.wrap import ASCENT, Line, height_of, hyphen, room_above

_ICON_SIDE = 1.05
_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_SHARES = (_SHARE | {"start": 0, "end": 1}, _SHARE | {"start": 1, "end": 0})
"""How much of the spare room lies before a left-to-right line, and before a right-to-left one."""
_UNDERLINE, _STRIKE, _RULE_WIDTH = -0.14, 0.3, 0.06
_CJK_SAMPLES = tuple(map(ord, "あ中한"))
_SEMIBOLD = 600
_CHIP_ABOVE, _CHIP_HEIGHT = 0.98, 1.28


class FittedText(NamedTuple):
    marks: list[Mark]
    extent: Rect


def set_lines(measured: MeasuredText, lines: list[Line], box: Rect, style: TextStyle) -> FittedText:
    offsets, levels = measured.offsets, measured.levels
    em = style.size * MM_PER_POINT
    height = em * height_of(measured, lines, style)
    top = box.y + (box.height - height) * _SHARE[style.valign]
    uneven = measured.tall or style.paragraph_spacing
    marks: list[Mark] = []
    leftmost, rightmost, lowered = box.right, box.x, 0.0
    for number, line in enumerate(lines):
        start, end, indent = line
        backwards = levels.paragraph[start] if levels else 0
        ems = offsets[end] - offsets[start] + indent - style.letter_spacing
        if measured.hyphens:
            ems += hyphen(measured, end)
        width = ems * em
        left = box.x + (box.width - width) * _SHARES[backwards][style.align]
        if left < leftmost:
            leftmost = left
        if left + width > rightmost:
            rightmost = left + width
        if uneven:
            lowered += room_above(measured, line, style, number == 0) * em
        y = top + number * style.leading * em + lowered
        if not backwards:
            left += indent * em
        _set_line(measured, start, end, left, y, style.size, marks)
    extent = Rect(leftmost, top, max(rightmost - leftmost, 0), height)
    if style.outline or style.named:
        marks[:0] = _outlines(marks)  # they all go down first, so that none covers a letter
        widths = [run.style.outline_width for run in measured.runs if run.style.outline]
        extent = extent.grown(max(widths, default=0))
    return FittedText(marks, extent)


def _outlines(marks: list[Mark]) -> list[Mark]:
    return [
        mark._replace(effects=mark.effects._replace(outline_only=True))
        for mark in marks
        if isinstance(mark, TextRun) and mark.effects.outline
    ]


def _set_line(
    measured: MeasuredText, start: int, end: int, x: float, y: float, size: float, marks: list[Mark]
) -> None:
    """Add the marks of one line, whose em box has its top left corner at `x` and `y`."""
    offsets, levels, hyphens = measured.offsets, measured.levels, measured.hyphens
    em = size * MM_PER_POINT
    origin = x - offsets[start] * em
    runs = _from_left_to_right(measured.runs, levels, start, end) if levels else measured.runs
    for first, last, content, style in runs:
        if last <= start or first >= end:
            continue
        first = first if first > start else start
        last = last if last < end else end
        left = x if levels else origin + offsets[first] * em
        ems = offsets[last] - offsets[first]
        end_hyphen = hyphens.get(end) if hyphens and last == end else None
        if end_hyphen:
            ems += hyphen(measured, end)
        width = ems * em
        x += width
        if isinstance(content, Font):
            clusters = _clusters(measured, first, last, end_hyphen)
            text, points = measured.text[first:last], size * style.scale
            baseline = y + (ASCENT - style.shift) * em
            effects = _effects(content, style, points)
            marks.append(
                TextRun(
                    text,
                    left,
                    baseline,
                    content,
                    points,
                    style.color,
                    clusters,
                    effects,
                    style.features,
                )
            )
        elif isinstance(content, Ruby):
            _set_ruby(content, Rect(left, y, width, em), style, marks)
            continue
        elif isinstance(content, Chip):
            _set_chip(content, Rect(left, y, width, em), style, marks)
        else:
            marks.append(_inline_icon(content, left, y, em, style.scale, style.shift))
        if style.underline or style.strike:
            marks += _rules(style, Rect(left, y, width, em))


def _from_left_to_right(runs: list[Run], levels: Levels, start: int, end: int) -> list[Run]:
    on_line = [(levels.own[run.start], run) for run in runs if run.start < end and run.end > start]
    return [run for _, run in visual_order(on_line)]


def _clusters(
    measured: MeasuredText, first: int, last: int, end_hyphen: Cluster | None
) -> tuple[Cluster, ...]:
    """Return the clusters of part of a run, from left to right."""
    shown = measured.clusters[first:last]
    if end_hyphen:
        shown.append(end_hyphen)
    if measured.levels and measured.levels.own[first] % 2:
        shown.reverse()
    return tuple(shown)


def _set_ruby(ruby: Ruby, cell: Rect, style: SpanStyle, marks: list[Mark]) -> None:
    """Centre the base and its reading in `cell`, which is one em high."""
    em = cell.height
    base_top = cell.y + (ASCENT - style.shift - ASCENT * style.scale) * em
    reading_top = base_top - (ASCENT + (1 - ASCENT) * style.scale) * RUBY_SCALE * em
    for part, top, scale in zip(ruby, (cell.y, reading_top), (1, RUBY_SCALE), strict=True):
        left = cell.x + (cell.width - part.offsets[-1] * em * scale) / 2
        _set_line(part, 0, len(part.text), left, top, em / MM_PER_POINT * scale, marks)


def _set_chip(chip: Chip, cell: Rect, style: SpanStyle, marks: list[Mark]) -> None:
    """Draw a rounded ground that fills the width of `cell`, which is one em high, and the label."""
    own = cell.height * style.scale
    top = cell.y + (ASCENT - style.shift) * cell.height - _CHIP_ABOVE * own
    ground = Rect(cell.x + 0.06 * own, top, cell.width - 0.12 * own, _CHIP_HEIGHT * own)
    marks.append(Shape("rect", ground, style.background, radius=0.35 * own))
    left, label = cell.x + CHIP_PADDING * own, chip.label
    _set_line(label, 0, len(label.text), left, cell.y, cell.height / MM_PER_POINT, marks)


@lru_cache(maxsize=1024)
def _inline_icon(icon: Art, x: float, y: float, em: float, scale: float, shift: float) -> Mark:
    side = em * scale
    cell = Rect(x, y + (ASCENT * (1 - scale) - shift) * em, ICON_ADVANCE * side, side)
    return icon_mark(icon, cell.centered(_ICON_SIDE * side, _ICON_SIDE * side), "")


def _rules(style: SpanStyle, cell: Rect) -> list[Mark]:
    em = cell.height * style.scale
    baseline = cell.y + (ASCENT - style.shift) * cell.height
    heights = []
    if style.underline:
        heights.append(_UNDERLINE)
    if style.strike:
        heights.append(_STRIKE)
    return [
        rule(cell.x, baseline - height * em, cell.width, 0, style.color, _RULE_WIDTH * em)
        for height in heights
    ]


def _effects(font: Font, style: SpanStyle, size: float) -> TextEffects:
    """Return what the painter must add. A font that has no italic is slanted, and so for bold."""
    if not (style.italic or style.stands_out or style.letter_spacing or style.outline):
        return NO_EFFECTS
    letters = not shows_pictures(font)
    may_slant = style.slants_cjk or not any(map(font.hb.get_nominal_glyph, _CJK_SAMPLES))
    effects = TextEffects(
        slanted=style.italic and letters and may_slant and not font.italic,
        thickened=style.stands_out and letters and font.weight < _SEMIBOLD,
        spacing=style.letter_spacing,
        outline=style.outline,
        outline_width=style.outline_width / (size * MM_PER_POINT) if style.outline else 0,
    )
    return NO_EFFECTS if effects == NO_EFFECTS else effects


def icon_mark(icon: Art, box: Rect, color: str) -> Mark:
    """Draw the icon as large as fits the box, in its own colour unless one is given."""
    scale = min(box.width / icon.width, box.height / icon.height)
    box = box.centered(icon.width * scale, icon.height * scale)
    if isinstance(icon, Vector):
        return Icon(icon, box, color or icon.color)
    return Picture(box, box, icon._replace(color=color) if icon.svg and color else icon)
