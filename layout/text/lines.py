"""Place lines of measured text in a box, as text runs, rules and inline icons."""

from typing import NamedTuple

from components.art.pictures import Art
from components.art.svg_outlines import Vector
from layout.fonts.fallback import shows_pictures
from layout.fonts.font import Cluster, Font
from layout.marks import MM_PER_POINT, NO_EFFECTS, Icon, Mark, Picture, Rect, TextEffects, TextRun
from layout.marks import line as rule
from layout.text.bidi import visual_order
from layout.text.measured import ICON_ADVANCE, RUBY_SCALE, MeasuredText, Ruby, Run, SpanStyle
from layout.text.style import TextStyle
from layout.text.wrap import ASCENT, Line, height_of, hyphen, room_above

_ICON_SIDE = 1.05
_SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_SHARES = (_SHARE | {"start": 0, "end": 1}, _SHARE | {"start": 1, "end": 0})
"""How much of the spare room lies before a left-to-right line, and before a right-to-left one."""
_UNDERLINE, _STRIKE, _RULE_WIDTH = -0.14, 0.3, 0.06
_SEMIBOLD = 600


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
        width = offsets[end] - offsets[start] + indent - style.letter_spacing
        width = (width + hyphen(measured, end) if measured.hyphens else width) * em
        left = box.x + (box.width - width) * _SHARES[backwards][style.align]
        leftmost, rightmost = min(leftmost, left), max(rightmost, left + width)
        if uneven:
            lowered += room_above(measured, line, style, not number) * em
        y = top + number * style.leading * em + lowered
        left += 0 if backwards else indent * em
        _set_line(measured, start, end, left, y, style.size, marks)
    extent = Rect(leftmost, top, max(rightmost - leftmost, 0), height)
    if outlined := [m for m in marks if isinstance(m, TextRun) and m.effects.outline]:
        # Every outline goes down first, so that none covers a neighbouring letter.
        marks[:0] = [m._replace(effects=m.effects._replace(outline_only=True)) for m in outlined]
        extent = extent.grown(max(run.style.outline_width for run in measured.runs))
    return FittedText(marks, extent)


def _set_line(
    measured: MeasuredText, start: int, end: int, x: float, y: float, size: float, marks: list[Mark]
) -> None:
    """Add the marks of one line, whose em box has its top left corner at `x` and `y`."""
    offsets, em = measured.offsets, size * MM_PER_POINT
    runs = [run for run in measured.runs if run.start < end and run.end > start]
    if measured.levels:
        for _, run in visual_order([(measured.levels.own[run.start], run) for run in runs]):
            first, last = max(run.start, start), min(run.end, end)
            _set_run(measured, run, first, last, last == end, x, y, size, marks)
            x += (offsets[last] - offsets[first] + hyphen(measured, end) * (last == end)) * em
        return
    origin = x - offsets[start] * em
    for run in runs:
        first, last = max(run.start, start), min(run.end, end)
        if first < last:
            x = origin + offsets[first] * em
            _set_run(measured, run, first, last, last == end, x, y, size, marks)


def _set_run(
    measured: MeasuredText,
    run: Run,
    first: int,
    last: int,
    ends_line: bool,
    x: float,
    y: float,
    size: float,
    marks: list[Mark],
) -> None:
    content, style = run.content, run.style
    em = size * MM_PER_POINT
    own, baseline = em * style.scale, y + (ASCENT - style.shift) * em
    width = (measured.offsets[last] - measured.offsets[first]) * em
    if isinstance(content, Font):
        clusters: list[Cluster] = measured.clusters[first:last]
        if ends_line and measured.hyphens and last in measured.hyphens:
            clusters.append(measured.hyphens[last])
        if measured.levels and measured.levels.own[first] % 2:
            clusters.reverse()
        text, effects = measured.text[first:last], _effects(content, style, own)
        points = size * style.scale
        marks.append(
            TextRun(text, x, baseline, content, points, style.color, tuple(clusters), effects)
        )
    elif isinstance(content, Ruby):
        above = baseline - (ASCENT + RUBY_SCALE) * own
        for part, top, scale in zip(content, (y, above), (1, RUBY_SCALE), strict=True):
            left = x + (width - part.offsets[-1] * em * scale) / 2
            top += ASCENT * (own - em) * scale * (scale < 1)
            _set_line(part, 0, len(part.text), left, top, size * scale, marks)
        return
    else:
        top = y if own == em and not style.shift else baseline - ASCENT * own
        cell = Rect(x, top, ICON_ADVANCE * own, own)
        marks.append(icon_mark(content, cell.centered(_ICON_SIDE * own, _ICON_SIDE * own), ""))
    if style.underline or style.strike:
        heights = [_UNDERLINE] * style.underline + [_STRIKE] * style.strike
        marks += [
            rule(x, baseline - height * own, width, 0, style.color, _RULE_WIDTH * own)
            for height in heights
        ]


def _effects(font: Font, style: SpanStyle, em: float) -> TextEffects:
    """Return what the painter must add. A font that has no italic is slanted, and so for bold."""
    if not (style.italic or style.stands_out or style.letter_spacing or style.outline):
        return NO_EFFECTS
    letters = not shows_pictures(font)
    effects = TextEffects(
        slanted=style.italic and letters and not font.italic,
        thickened=style.stands_out and letters and font.weight < _SEMIBOLD,
        spacing=style.letter_spacing,
        outline=style.outline,
        outline_width=style.outline_width / em if style.outline else 0,
    )
    return NO_EFFECTS if effects == NO_EFFECTS else effects


def icon_mark(icon: Art, box: Rect, color: str) -> Mark:
    """Draw the icon as large as fits the box, in its own colour unless one is given."""
    scale = min(box.width / icon.width, box.height / icon.height)
    box = box.centered(icon.width * scale, icon.height * scale)
    if isinstance(icon, Vector):
        return Icon(icon, box, color or icon.color)
    return Picture(box, box, icon._replace(color=color) if icon.svg and color else icon)
