"""Turn named estimates into the figures of a report, each a table with a chart."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.language import Lang, Text
from playtest.report.figures import Axis, Chart, ChartPoint, Row, number_axis
from playtest.simulation.accumulator import Estimate
from playtest.simulation.results import Quantity


class Unit(NamedTuple):
    scale: int
    pattern: str
    suffix: str = ""

    def show(self, value: float | None) -> str:
        return "-" if value is None else format(value * self.scale, self.pattern) + self.suffix


PERCENT, POINTS = Unit(100, ".1f", "%"), Unit(100, "+z.1f")
NUMBER, CHANGE = Unit(1, "z.2f"), Unit(1, "+z.2f")


class EstimateRow(NamedTuple):
    name: Text
    estimate: Estimate
    """The estimate that the chart shows."""
    cells: tuple[str, ...] = ()
    """The cells between the name and the estimate."""


class Baseline(NamedTuple):
    """The value that rows are compared with, and the remarks for rows clearly above or below it."""

    value: float
    above: Text
    below: Text


def figure(
    title: Text,
    columns: Text,
    lines: Sequence[EstimateRow],
    unit: Unit,
    lang: Lang,
    baseline: Baseline | None = None,
) -> Chart:
    """Chart one estimate per line.

    `columns` holds the headings up to and including the estimate's own, separated by `|`.
    """
    rows = tuple(_row(line, unit, lang, baseline) for line in lines)
    ends = [end for row in rows if row.point for end in (row.point.low, row.point.high)]
    axis = number_axis(ends or [0], baseline.value * unit.scale if baseline else None)
    ticks = tuple((value, label + unit.suffix) for value, label in axis.ticks)
    headings = (*columns.of(lang).split("|"), Text("95% interval", "95%区間").of(lang))
    return Chart(title.of(lang), headings, rows, Axis(ticks, axis.reference))


def spreads(title: Text, quantities: Iterable[Quantity], lang: Lang) -> Chart:
    rows, ends = [], []
    for _, name, mean, s in quantities:
        if s:
            shape = (f"{value:g}" for value in (s.least, s.median, s.most))
            cells = (name.of(lang), *shape, NUMBER.show(mean.value), _span(mean, NUMBER, lang))
            mark = ChartPoint(s.median, s.least, s.most, (s.lower_quartile, s.upper_quartile))
            rows.append(Row(cells, mark))
            ends += [s.least, s.most]
    columns = Text("|Lowest|Median|Highest|Mean|95% interval", "|最低|中央値|最高|平均|95%区間")
    headings = tuple(columns.of(lang).split("|"))
    return Chart(title.of(lang), headings, tuple(rows), number_axis(ends))


def with_interval(estimate: Estimate, unit: Unit, lang: Lang) -> str:
    value = unit.show(estimate.value)
    return f"{value} ({_span(estimate, unit, lang)})" if estimate.interval else value


def _row(line: EstimateRow, unit: Unit, lang: Lang, baseline: Baseline | None) -> Row:
    name, estimate, between = line
    cells = (name.of(lang), *between, unit.show(estimate.value), _span(estimate, unit, lang))
    if not estimate.interval:
        return Row(cells)
    side = estimate.interval.side_of(baseline.value) if baseline else 0
    value, low, high = (end * unit.scale for end in estimate.interval)
    remark = (baseline.above if side > 0 else baseline.below) if baseline and side else None
    mark = ChartPoint(value, low, high, stands_out=bool(side))
    return Row(cells, mark, remark.of(lang) if remark else "")


def _span(estimate: Estimate, unit: Unit, lang: Lang) -> str:
    if not estimate.interval:
        return "-"
    low, high = map(unit._replace(suffix="").show, estimate.interval[1:])
    return Text(f"{low} to {high}", f"{low}～{high}").of(lang)
