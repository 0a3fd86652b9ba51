"""Build the two kinds of chart that reports have: of intervals, and of spreads."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import composed, tr
from playtest.intervals import Interval, Spread
from playtest.report.figures import Axis, Chart, ChartPoint, FigureRow, Words, number_axis

SEAT = tr("seat")
INTERVAL = tr("95% interval")
CHANGE_HEADINGS = ("A", "B", tr("Change"))
ROSE = tr("rose")
FELL = tr("fell")
SCORES = tr("Scores")
HOW_TO_READ = tr("How to read this")
UNKNOWN = "-"

_SPREAD_HEADINGS = (tr("Lowest"), tr("Median"), tr("Highest"), tr("Mean"))


class Unit(NamedTuple):
    """How one kind of figure is written."""

    value_format: str
    end_format: str
    """For each end of an interval."""
    scale: int = 1
    """100 turns a share into percentage points."""
    tick_suffix: str = ""
    finest_tick: float = 0.1

    def show(self, value: float | None) -> str:
        return UNKNOWN if value is None else self.value_format.format(value * self.scale)

    def span(self, interval: Interval | None) -> Words:
        if interval is None:
            return UNKNOWN
        return tr(
            "{low} to {high}",
            low=self.end_format.format(interval.low * self.scale),
            high=self.end_format.format(interval.high * self.scale),
        )


class IntervalRow(NamedTuple):
    cells: Sequence[Words]
    """The row's name, and whatever else stands before its value."""
    value: float | None
    interval: Interval | None
    remark: Words = ""
    stands_out: bool = False


class SpreadRow(NamedTuple):
    name: Words
    spread: Spread
    cells: Sequence[Words]
    """The mean, and whatever stands after it."""


def interval_chart(
    title: Text,
    headings: Sequence[Words],
    rows: Iterable[IntervalRow],
    unit: Unit,
    reference: float | None = None,
    axis: Axis | None = None,
) -> Chart:
    """Chart a value and its interval in each row. The last of `headings` is the value's.

    Unless an `axis` is given, one is fitted to the rows, with a line at `reference`.
    """
    drawn = []
    for row in rows:
        point = None
        if row.interval:
            value, low, high = (each * unit.scale for each in row.interval)
            point = ChartPoint(value, low, high, stands_out=row.stands_out)
        cells = (*row.cells, unit.show(row.value), unit.span(row.interval))
        drawn.append(FigureRow(cells, point, row.remark))
    axis = axis or _axis_in(unit, _ends(drawn), reference)
    return Chart(title, (*headings, INTERVAL), tuple(drawn), axis)


def spread_chart(
    title: Text, rows: Iterable[SpreadRow], name_heading: Words = "", more: Sequence[Words] = ()
) -> Chart:
    """Chart a box plot in each row. `more` are the headings after that of the mean."""
    drawn = []
    for name, spread, cells in rows:
        shape = (f"{value:g}" for value in (spread.least, spread.median, spread.most))
        box = (spread.lower_quartile, spread.upper_quartile)
        point = ChartPoint(spread.median, spread.least, spread.most, box)
        drawn.append(FigureRow((name, *shape, *cells), point))
    headings = (name_heading, *_SPREAD_HEADINGS, *more)
    return Chart(title, headings, tuple(drawn), number_axis(_ends(drawn)))


def _ends(rows: Iterable[FigureRow]) -> list[float]:
    """Return the values that an axis has to span."""
    ends = []
    for row in rows:
        if row.point:
            ends += [row.point.low, row.point.high]
    return ends or [0]


def _axis_in(unit: Unit, ends: list[float], reference: float | None) -> Axis:
    if reference is not None:
        reference *= unit.scale
    axis = number_axis(ends, reference, unit.finest_tick)
    ticks = tuple((value, label + unit.tick_suffix) for value, label in axis.ticks)
    return axis._replace(ticks=ticks)


def as_heading(noun: Text) -> Text:
    return composed([noun], lambda lang: noun.of(lang).title())


def win_rate_title(kind: Text) -> Text:
    """`kind` is what the rows are, such as "seat"."""
    return tr("Win rate by {kind}", kind=kind)


def win_change_title(kind: Text) -> Text:
    return tr("Change in win rate by {kind}, in percentage points", kind=kind)
