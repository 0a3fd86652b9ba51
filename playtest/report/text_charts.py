"""Draw one row of a chart as a line of text."""

from playtest.report.figures import Axis, ChartPoint

TEXT_WIDTH = 21


def text_point(point: ChartPoint | None, axis: Axis) -> str:
    """Draw a point in ASCII, as box-drawing characters are double width in Japanese terminals."""

    def column(value: float) -> int:
        return round(axis.position(value) * (TEXT_WIDTH - 1))

    cells = [" "] * TEXT_WIDTH
    strokes = []
    if point:
        strokes.append((point.low, point.high, "-"))
        if point.box:
            strokes.append((*point.box, "="))
    if axis.reference is not None:
        strokes.append((axis.reference, axis.reference, "|"))
    if point:
        strokes.append((point.value, point.value, "o"))
    for start, end, char in strokes:
        for index in range(column(start), column(end) + 1):
            cells[index] = char
    return f"[{''.join(cells)}]"


def text_axis(axis: Axis) -> str:
    left, right = axis.ticks[0][1], axis.ticks[-1][1]
    return left + right.rjust(TEXT_WIDTH + 2 - len(left))
