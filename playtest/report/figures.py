"""The parts of a report, before it is drawn as text or HTML: tables with points on an axis."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from components.language import Lang, Text

Words = Text | str
"""A `str` is the same in every language, as a figure is."""


def worded(words: Words, lang: Lang) -> str:
    return words if isinstance(words, str) else words.of(lang)


class Axis(NamedTuple):
    ticks: tuple[tuple[float, str], ...]
    """Labelled values in rising order. The first and the last are the ends."""
    reference: float | None = None
    """The value at which a line is drawn for comparison."""

    def position(self, value: float) -> float:
        """Return where `value` lies, from 0 at the left end to 1 at the right."""
        start, end = self.ticks[0][0], self.ticks[-1][0]
        return min(max((value - start) / (end - start), 0.0), 1.0)


class ChartPoint(NamedTuple):
    """A point on a whisker. With a `box` it is a box plot."""

    value: float
    low: float
    high: float
    box: tuple[float, float] | None = None
    stands_out: bool = False


class FigureRow(NamedTuple):
    cells: tuple[Words, ...]
    """The row's name, then its figures."""
    point: ChartPoint | None = None
    remark: Words = ""


class Chart(NamedTuple):
    title: Words
    columns: tuple[Words, ...]
    rows: tuple[FigureRow, ...]
    axis: Axis


class Quote(NamedTuple):
    text: str
    """Somebody's own words, which may have several lines."""
    origin: Words


class Quotes(NamedTuple):
    title: Words
    quotes: tuple[Quote, ...]


class Section(NamedTuple):
    title: Words
    notes: tuple[Words, ...]
    charts: tuple[Chart, ...] = ()
    listed: bool = False
    """Whether the notes are its main content, as a list."""
    quoted: tuple[Quotes, ...] = ()


def share_axis(reference: float | None = None) -> Axis:
    return Axis(tuple((n / 4, f"{n * 25}%") for n in range(5)), reference)


def number_axis(values: Iterable[float], reference: float | None = None, finest: float = 1) -> Axis:
    """Return an axis with round ticks that spans all of `values` and the reference."""
    held = list(values)
    if reference is not None:
        held.append(reference)
    least, most = min(held), max(held)
    # About five steps, each of 1, 2 or 5 times a power of ten.
    rough = max((most - least) / 5, finest)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
    first = math.floor(least / step)
    last = max(math.ceil(most / step), first + 1)
    return Axis(tuple((n * step, f"{n * step:z.12g}") for n in range(first, last + 1)), reference)
