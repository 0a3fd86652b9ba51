"""Fit a measured text into a box, shrinking it if needed."""

from collections.abc import Iterator

from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt
from layout.marks import MM_PER_POINT, Mark, Rect
from layout.text.line_break import ICON
from layout.text.lines import FittedText, set_lines
from layout.text.measured import MeasuredText
from layout.text.style import TextStyle
from layout.text.wrap import Line, height_of, wrap

_STUB = 2
"""So few characters look lost on a line of their own."""


def fit(measured: MeasuredText, box: Rect, style: TextStyle, place: Place) -> FittedText:
    """Set the text at the largest size that fits the box, or raise `InputError`."""
    if not measured.text:
        return FittedText([], box.centered(0, 0))
    text, em = measured.text, style.size * MM_PER_POINT
    one_line = text.isprintable() and not measured.tall
    if one_line and measured.offsets[-1] * em <= box.width and em <= box.height:
        return set_lines(measured, [(0, len(text), 0)], box, style)
    # Spaces vanish at the ends of lines, so a text may be a little shorter than it measures.
    least = measured.offsets[-1] - sum(map(text.count, " \u3000\n"))
    for phrases in (True, False):  # rather shrink than end a line inside a phrase
        for size in sizes(style):
            em = size * MM_PER_POINT
            ems_high = box.height / em + 1e-6
            most_lines = int((ems_high - 1) // style.leading) + 1
            if most_lines < 1 or least > most_lines * box.width / em + 1e-6:
                continue
            lines = wrap(measured, box.width / em, style, phrases, style.splits_words)
            if lines and style.splits_words and _widest(measured, lines) * em > box.width + 1e-6:
                continue  # a chip or an icon can't be split
            if style.tidy and lines and size > style.min_size and _leaves_a_stub(text, lines):
                continue
            if lines is not None and height_of(measured, lines, style) <= ems_high:
                sized = style if size == style.size else style._replace(size=size)
                return set_lines(measured, lines, box, sized)
    raise InputError(_overflow(measured, box, style, place))


def _leaves_a_stub(text: str, lines: list[Line]) -> bool:
    """Return whether one line nearly holds a text, which then breaks inside its last word."""
    if len(lines) != 2:
        return False
    (_, first_end, _), (start, end, _) = lines
    return first_end == start and len(text[start:end].rstrip("。！？")) <= _STUB


def fit_part(
    measured: MeasuredText, start: int, box: Rect, style: TextStyle
) -> tuple[list[Mark], int | None]:
    """Set the lines from `start` on that fit the box. Return where the rest starts, if there is any."""
    em = style.size * MM_PER_POINT
    lines = wrap(measured, box.width / em, style, split=True, since=start) or []
    while lines and lines[0][0] == lines[0][1]:  # a face doesn't start with an empty line
        del lines[0]
    count = 0
    while count < len(lines) and height_of(measured, lines[: count + 1], style) * em <= box.height:
        count += 1
    if not count or _widest(measured, lines[:count]) * em > box.width + 1e-6:
        return [], start
    marks = set_lines(measured, lines[:count], box, style).marks
    return marks, lines[count][0] if count < len(lines) else None


def _widest(measured: MeasuredText, lines: list[Line]) -> float:
    return max(
        measured.offsets[end] - measured.offsets[start] + indent for start, end, indent in lines
    )


def sizes(style: TextStyle) -> Iterator[float]:
    size = style.size
    while size > style.min_size:
        yield size
        size -= max(0.5, size // 12 / 2)
    yield min(style.min_size, style.size)


def shown(measured: MeasuredText) -> str:
    return excerpt(measured.text.replace(ICON, "◇"), 30)


def _overflow(measured: MeasuredText, box: Rect, style: TextStyle, place: Place) -> Problem:
    size = min(style.min_size, style.size)
    em, text = size * MM_PER_POINT, shown(measured)
    lines = wrap(measured, box.width / em, style, False, style.splits_words)
    if lines is None or _widest(measured, lines) * em > box.width + 1e-6:
        message = tr(
            "'{text}' does not fit, even at {size:g} pt: one word is wider than the box's {width:.1f} mm.",
            text=text,
            size=size,
            width=box.width,
        )
    else:
        message = tr(
            "'{text}' does not fit, even at {size:g} pt: it needs {height:.1f} mm of height, and the box has {box_height:.1f}.",
            text=text,
            size=size,
            height=em * height_of(measured, lines, style),
            box_height=box.height,
        )
    fix = tr("Shorten the text, or give it a larger box or card.")
    return Problem("overflow", message, fix, place, value=text)
