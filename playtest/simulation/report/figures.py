"""Turn named estimates into the figures of a report, each a table with a chart."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.language import Lang, Text
from components.messages import tr
from components.numbers import written
from playtest.report.figures import Axis, Chart, ChartPoint, FigureRow, Section, number_axis
from playtest.simulation.accumulator import Estimate
from playtest.simulation.results import Contender, Quantity, Simulation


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
    verdict: Text | None = None
    """Why it stands out, whatever the baseline."""


class Baseline(NamedTuple):
    """The value that rows are compared with, and the remarks for rows clearly above or below it."""

    value: float
    above: Text | None = None
    below: Text | None = None


SEAT, BOT = tr("seat", ja="手番"), tr("bot", ja="ボット")
AVERAGE = Baseline(0, tr("higher", ja="高い"), tr("lower", ja="低い"))


def section(title: Text, notes: Sequence[Text], figures: Sequence[Chart], lang: Lang) -> Section:
    filled = tuple(each for each in figures if each.rows)
    return Section(title.of(lang), tuple(note.of(lang) for note in notes), filled)


def fair(run: Simulation) -> Baseline:
    above, below = tr("above fair", ja="公平より高い"), tr("below fair", ja="公平より低い")
    return Baseline(run.fair_share, above, below)


def rates(run: Simulation, kind: Text, contenders: Sequence[Contender], lang: Lang) -> Chart:
    lines = [
        EstimateRow(
            name,
            wins,
            (NUMBER.show(score.value),) if score else (f"{written(wins.total)}/{wins.out_of}",),
        )
        for _, name, wins, score in contenders
    ]
    between = tr("Wins", ja="勝ち") if kind is BOT else tr("Mean score", ja="平均点")
    title = tr("Win rate by {kind}", ja="{kind}別の勝率", kind=kind)
    columns = Text(f"{kind.en.title()}|{between.en}|Win rate", f"{kind.ja}|{between.ja}|勝率")
    return figure(title, columns, lines, PERCENT, lang, fair(run))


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
    axis = number_axis(ends or [0], baseline.value * unit.scale if baseline else None, 0.1)
    ticks = tuple((value, label + unit.suffix) for value, label in axis.ticks)
    headings = (*columns.of(lang).split("|"), tr("95% interval", ja="95%区間").of(lang))
    return Chart(title.of(lang), headings, rows, Axis(ticks, axis.reference))


def spreads(title: Text, quantities: Iterable[Quantity], lang: Lang) -> Chart:
    rows, ends = [], []
    for _, name, mean, s in quantities:
        if s:
            shape = (f"{value:g}" for value in (s.least, s.median, s.most))
            cells = (name.of(lang), *shape, NUMBER.show(mean.value), _span(mean, NUMBER, lang))
            mark = ChartPoint(s.median, s.least, s.most, (s.lower_quartile, s.upper_quartile))
            rows.append(FigureRow(cells, mark))
            ends += [s.least, s.most]
    columns = tr("|Lowest|Median|Highest|Mean|95% interval", ja="|最低|中央値|最高|平均|95%区間")
    headings = tuple(columns.of(lang).split("|"))
    return Chart(title.of(lang), headings, tuple(rows), number_axis(ends or [0]))


def with_interval(estimate: Estimate, unit: Unit, lang: Lang) -> str:
    value = unit.show(estimate.value)
    return f"{value} ({_span(estimate, unit, lang)})" if estimate.interval else value


def _row(line: EstimateRow, unit: Unit, lang: Lang, baseline: Baseline | None) -> FigureRow:
    name, estimate, between, verdict = line
    cells = (name.of(lang), *between, unit.show(estimate.value), _span(estimate, unit, lang))
    if not estimate.interval:
        return FigureRow(cells)
    side = estimate.interval.side_of(baseline.value) if baseline else 0
    value, low, high = (end * unit.scale for end in estimate.interval)
    remark = (baseline.above if side > 0 else baseline.below) if baseline and side else None
    remark = verdict or remark
    mark = ChartPoint(value, low, high, stands_out=bool(remark))
    return FigureRow(cells, mark, remark.of(lang) if remark else "")


def _span(estimate: Estimate, unit: Unit, lang: Lang) -> str:
    if not estimate.interval:
        return "-"
    low, high = map(unit._replace(suffix="").show, estimate.interval[1:])
    return tr("{low} to {high}", ja="{low}～{high}", low=low, high=high).of(lang)
