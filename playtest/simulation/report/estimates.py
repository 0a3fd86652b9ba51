"""Prepare a run's estimates for the charts of `playtest.report`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import tr, tr_in
from components.numbers import written
from playtest.report import charts
from playtest.report.charts import IntervalRow, SpreadRow, Unit
from playtest.report.figures import Chart, Section, Words
from playtest.simulation.accumulator import Estimate
from playtest.simulation.results import Contender, Quantity, Simulation

PERCENT = Unit("{:.1f}%", "{:.1f}", scale=100, tick_suffix="%")
POINTS = Unit("{:+z.1f}", "{:+z.1f}", scale=100)
"""A change in a rate, in percentage points."""
NUMBER = Unit("{:z.2f}", "{:z.2f}")
CHANGE = Unit("{:+z.2f}", "{:+z.2f}")

BOT = tr("bot")
TEAM = tr("team")
WIN_RATE = tr("Win rate")
MEAN = tr("Mean")
MEAN_SCORE = tr("Mean score")
DIFFERENCE = tr("Difference")


class EstimateRow(NamedTuple):
    name: Text
    estimate: Estimate
    """The estimate that the chart shows."""
    cells: Sequence[Words] = ()
    """The cells between the name and the estimate."""
    verdict: Text | None = None
    """Why it stands out, whatever the baseline."""


class Baseline(NamedTuple):
    """The value that rows are compared with, and the remarks for rows clearly above or below it."""

    value: float
    above: Text | None = None
    below: Text | None = None


AVERAGE = Baseline(0, tr("higher"), tr("lower"))
ZERO = Baseline(0)


def fair(run: Simulation) -> Baseline:
    above = tr("above fair")
    below = tr("below fair")
    return Baseline(run.seat_share, above, below)


def section(title: Text, notes: Iterable[Text], figures: Iterable[Chart]) -> Section:
    """Make a section of those charts that have rows."""
    return Section(title, tuple(notes), tuple(each for each in figures if each.rows))


def estimate_chart(
    title: Text,
    headings: Sequence[Words],
    rows: Iterable[EstimateRow],
    unit: Unit,
    baseline: Baseline | None = None,
) -> Chart:
    judged = []
    for row in rows:
        estimate, remark = row.estimate, _remark(row, baseline)
        cells = (row.name, *row.cells)
        judged.append(
            IntervalRow(cells, estimate.value, estimate.interval, remark or "", bool(remark))
        )
    reference = baseline.value if baseline else None
    return charts.interval_chart(title, headings, judged, unit, reference)


def _remark(row: EstimateRow, baseline: Baseline | None) -> Text | None:
    interval = row.estimate.interval
    if interval is None:
        return None
    if row.verdict or baseline is None:
        return row.verdict
    if interval.low > baseline.value:
        return baseline.above
    if interval.high < baseline.value:
        return baseline.below
    return None


def win_rates(
    run: Simulation, kind: Text, contenders: Iterable[Contender], share: Baseline | None = None
) -> Chart:
    """Chart seats, teams or roles, each with its mean score."""
    rows = []
    for each in contenders:
        score = each.score.value if each.score else None
        rows.append(EstimateRow(each.name, each.wins, [NUMBER.show(score)]))
    headings = (charts.as_heading(kind), MEAN_SCORE, WIN_RATE)
    return estimate_chart(charts.win_rate_title(kind), headings, rows, PERCENT, share or fair(run))


def team_win_rates(run: Simulation, teams: Iterable[Contender]) -> Chart:
    return win_rates(run, TEAM, teams, fair(run)._replace(value=run.fair_share))


def bot_win_rates(run: Simulation, bots: Iterable[Contender]) -> Chart:
    rows = [
        EstimateRow(bot.name, bot.wins, [f"{written(bot.wins.total)}/{bot.wins.out_of}"])
        for bot in bots
    ]
    headings = (charts.as_heading(BOT), tr("Wins"), WIN_RATE)
    return estimate_chart(charts.win_rate_title(BOT), headings, rows, PERCENT, fair(run))


def spreads(title: Text, quantities: Iterable[Quantity]) -> Chart:
    rows = []
    for each in quantities:
        if each.spread:
            cells = (NUMBER.show(each.mean.value), NUMBER.span(each.mean.interval))
            rows.append(SpreadRow(each.name, each.spread, cells))
    return charts.spread_chart(title, rows, more=[charts.INTERVAL])


def percent_with_interval(estimate: Estimate) -> Words:
    rate = PERCENT.show(estimate.value)
    if estimate.interval is None:
        return rate
    return tr_in(
        "a cell of a table",
        "{rate} ({interval})",
        rate=rate,
        interval=PERCENT.span(estimate.interval),
    )
