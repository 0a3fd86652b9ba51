"""Break a measured text into lines, and work out how tall they stand."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from layout.text.line_break import SPACES
from layout.text.markup.parser import LINE_BREAK
from layout.text.measured import RUBY_SCALE, MeasuredText, Ruby
from layout.text.style import TextStyle

ASCENT = 0.87
"""The distance from the top of a line's em box to its baseline, in ems."""

Line = tuple[int, int, float]
"""The start and end of a line's characters, and its indent in ems."""

_LIST_MARKER = re.compile(r"(?:[-–—−+*•‣◦▪●■◆]|\d{1,2}[.)]) +|[・●■◆]")


def wrap(
    measured: MeasuredText,
    ems: float,
    style: TextStyle,
    phrases: bool = True,
    split: bool = False,
    since: int = 0,
) -> list[Line] | None:
    """Return the lines at a width of `ems`, or None if a word is wider and may not be `split`.

    With `phrases`, a line ends only where its script prefers, unless it has no such place.
    The text before the index `since` is left out.
    """
    text, offsets = measured.text, measured.offsets
    if offsets[-1] <= ems and "\n" not in text and LINE_BREAK not in text:
        return [(since, len(text), 0)]
    lines: list[Line] = []
    hangs = style.align in ("start", "left")
    for start, end, indent, hanging in _stretches(measured, ems, hangs, since):
        while True:
            limit = offsets[start] + (ems - indent) + 1e-9
            stop = fits = bisect_right(offsets, limit, start, end + 1) - 1
            while stop < end and text[stop] in SPACES:
                stop += 1
            if stop < end:
                stop = _line_end(measured, start, stop, limit, phrases)
            if stop == start < end:
                if not split:
                    return None
                stop = _forced_end(measured, start, fits, end)
            lines.append((start, start + len(text[start:stop].rstrip(SPACES)), indent))
            if stop >= end:
                break
            start, indent = stop, hanging
    return lines


def _stretches(
    measured: MeasuredText, ems: float, hangs: bool, since: int
) -> Iterator[tuple[int, int, float, float]]:
    """Yield the start and end of the text between forced breaks, and its two indents.

    The first indent is its first line's. A list item's later lines hang below its first word.
    """
    start = 0
    for paragraph in measured.text.split("\n"):
        marker = _LIST_MARKER.match(paragraph) if hangs else None
        hanging = measured.offsets[start + marker.end()] - measured.offsets[start] if marker else 0
        if hanging >= ems / 3:
            hanging = 0
        indent = 0.0
        for stretch in paragraph.split(LINE_BREAK):
            if start >= since:
                yield start, start + len(stretch), indent, hanging
            elif start + len(stretch) > since:
                yield since, start + len(stretch), hanging, hanging
            start += len(stretch) + 1
            indent = hanging


def _line_end(measured: MeasuredText, start: int, stop: int, limit: float, phrases: bool) -> int:
    """Return the last place up to `stop` where the line may end, or `start` if there is none."""
    text, clusters, hyphens = measured.text, measured.clusters, measured.hyphens
    allows, prefers = measured.rules
    fallback = start
    for index in range(stop, start, -1):
        if not (allows(text, index) and clusters[index].text):
            continue
        if (
            hyphens
            and index in hyphens
            and measured.offsets[index] + hyphen(measured, index) > limit
        ):
            continue
        if not phrases or prefers(text, index):
            return index
        fallback = max(fallback, index)
    return fallback


def _forced_end(measured: MeasuredText, start: int, fits: int, end: int) -> int:
    """End a line that has no proper place: after its last space, else after its last cluster."""
    space = measured.text.rfind(" ", start, max(fits, start + 1))
    if space > start:
        return space + 1
    whole = (index for index in range(fits, start, -1) if measured.clusters[index].text)
    beyond = (index for index in range(start + 1, end) if measured.clusters[index].text)
    return next(whole, None) or next(beyond, end)


def hyphen(measured: MeasuredText, end: int) -> float:
    """Return the width of the hyphen that a line shows if it ends at `end`."""
    if not measured.hyphens or end not in measured.hyphens:
        return 0
    run = next(run for run in measured.runs if run.start < end <= run.end)
    return measured.hyphens[end].advance * run.style.scale


def room_above(measured: MeasuredText, line: Line, style: TextStyle, first: bool) -> float:
    """Return the ems that a line needs above it, beyond its leading."""
    start, end, _ = line
    gap = style.paragraph_spacing if not first and measured.text[start - 1] == "\n" else 0
    if not measured.tall:
        return gap
    scales = (run.style.scale for run in measured.runs if run.start < end and run.end > start)
    rise = max(max(scales, default=1) - 1, 0)
    rubies = [run for run in measured.runs if isinstance(run.content, Ruby)]
    if first and any(run.start < end and run.end > start for run in rubies):
        return rise + RUBY_SCALE
    if rubies and not first:  # every line makes room, so that they stay evenly spaced
        rise += max(1.1 + RUBY_SCALE - style.leading, 0)
    return gap + rise


def height_of(measured: MeasuredText, lines: list[Line], style: TextStyle) -> float:
    """Return the height of the lines in ems."""
    height = 1 + (len(lines) - 1) * style.leading
    if measured.tall:
        height += sum(room_above(measured, line, style, n == 0) for n, line in enumerate(lines))
    elif style.paragraph_spacing:  # the same, but quicker
        text, gap = measured.text, style.paragraph_spacing
        height += sum([gap for start, _, _ in lines[1:] if text[start - 1] == "\n"])
    return height
