"""A mark and its axis in; one row of a chart out, as SVG or as a line of text.

The SVG is laid out in percentages, so that it fills any width while its text keeps its size.
Colours come from the page's style sheet.
"""

from html import escape

from playtest.report.figures import Axis, ChartPoint

TEXT_WIDTH = 21
_HEIGHT = 34
_MIDDLE = _HEIGHT // 2


def text_mark(mark: ChartPoint | None, axis: Axis) -> str:
    """Plain ASCII, since box-drawing characters are double width in Japanese terminals."""

    def column(value: float) -> int:
        return round(axis.position(value) * (TEXT_WIDTH - 1))

    cells = [" "] * TEXT_WIDTH
    strokes = []
    if mark:
        strokes.append((mark.low, mark.high, "-"))
        if mark.box:
            strokes.append((*mark.box, "="))
    if axis.reference is not None:
        strokes.append((axis.reference, axis.reference, "|"))
    if mark:
        strokes.append((mark.value, mark.value, "o"))
    for start, end, char in strokes:
        for index in range(column(start), column(end) + 1):
            cells[index] = char
    return f"[{''.join(cells)}]"


def text_axis(axis: Axis) -> str:
    left, right = axis.ticks[0][1], axis.ticks[-1][1]
    return left + right.rjust(TEXT_WIDTH + 2 - len(left))


def svg_mark(mark: ChartPoint | None, axis: Axis, description: str) -> str:
    shapes = [_upright("grid", _x(value, axis), 0, _HEIGHT) for value, _ in axis.ticks]
    if axis.reference is not None:
        shapes.append(_upright("reference", _x(axis.reference, axis), 0, _HEIGHT))
    if mark:
        low, value, high = (_x(number, axis) for number in (mark.low, mark.value, mark.high))
        shapes.append(_level("whisker", low, high))
        shapes += [_upright("whisker", x, _MIDDLE - 5, _MIDDLE + 5) for x in (low, high)]
        if mark.box:
            shapes.append(_level("box", _x(mark.box[0], axis), _x(mark.box[1], axis)))
        shapes.append(f'<circle cx="{value}" cy="{_MIDDLE}" r="5"/>')
    kind = "mark stands-out" if mark and mark.stands_out else "mark"
    return (
        f'<svg class="{kind}" width="100%" height="{_HEIGHT}" role="img">'
        f"<title>{escape(description)}</title>{''.join(shapes)}</svg>"
    )


def svg_axis(axis: Axis) -> str:
    labels = "".join(
        f'<text x="{_x(value, axis)}" y="13" text-anchor="middle">{escape(label)}</text>'
        for value, label in axis.ticks
    )
    return f'<svg class="axis" width="100%" height="18" aria-hidden="true">{labels}</svg>'


def _x(value: float, axis: Axis) -> str:
    return f"{axis.position(value):.2%}"


def _upright(kind: str, x: str, top: int, bottom: int) -> str:
    return f'<line class="{kind}" x1="{x}" x2="{x}" y1="{top}" y2="{bottom}"/>'


def _level(kind: str, left: str, right: str) -> str:
    return f'<line class="{kind}" x1="{left}" x2="{right}" y1="{_MIDDLE}" y2="{_MIDDLE}"/>'
