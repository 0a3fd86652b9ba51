"""The report's sections on other drafts, variants and values."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from components.language import Text, same
from components.messages import tr
from components.numbers import parse_number
from playtest.report import charts
from playtest.report.charts import SEAT, Unit
from playtest.report.figures import Chart, Section
from playtest.simulation.report.cards import ADDS, verdict_on
from playtest.simulation.report.estimates import (
    BOT,
    CHANGE,
    MEAN,
    MEAN_SCORE,
    NUMBER,
    PERCENT,
    POINTS,
    TEAM,
    WIN_RATE,
    ZERO,
    Baseline,
    EstimateRow,
    estimate_chart,
    fair,
    section,
    win_rates,
)
from playtest.simulation.results import Comparison, Difference, Setting, Simulation, Summary
from playtest.simulation.summary_of_sides import ROUNDS, SUCCESS

_NO_CHANGE = Baseline(0, charts.ROSE, charts.FELL)
_MOST_CARDS = 10


class _Tried(NamedTuple):
    """One value of a `--set`, and its results."""

    value: str
    name: Text
    summary: Summary


def comparison_sections(run: Simulation) -> Iterator[Section]:
    """Yield a section for each key of `--set`, and for each other draft or variant."""
    for _, grouped in groupby(run.comparisons, _set_key):
        group = list(grouped)
        if setting := group[0].summary.setting:
            yield _values(run, setting, _tried(run, setting, group))
        else:
            yield from (_comparison(run, comparison) for comparison in group)


def _set_key(comparison: Comparison) -> str | None:
    setting = comparison.summary.setting
    return setting.key if setting else None


def _tried(run: Simulation, setting: Setting, group: Sequence[Comparison]) -> list[_Tried]:
    """List the present value and the others, in rising order if they are all numbers."""
    if setting.before:
        now = tr("{value} (now)", value=setting.before)
    else:
        now = tr("(now)")
    tried = [_Tried(setting.before, now, run.summary)]
    for comparison in group:
        other = comparison.summary
        if other.setting and other.setting.value != setting.before:
            tried.append(_Tried(other.setting.value, same(other.setting.value), other))
    if all(parse_number(each.value) is not None for each in tried):
        tried.sort(key=lambda each: parse_number(each.value) or 0)
    return tried


def _values(run: Simulation, setting: Setting, tried: Sequence[_Tried]) -> Section:
    """Chart the values of one `--set` beside the present one."""
    figures = _card_by_value(run, setting.card, tried)
    figures += _sides_by_value(run, tried)
    seats = min(len(each.summary.rival_seats) for each in tried)
    if seats > 1:
        for seat in (1, seats):
            title = tr("The win rate of seat {seat}", seat=seat)
            rows = [EstimateRow(each.name, each.summary.seats[seat - 1].wins) for each in tried]
            figures.append(_by_value(title, WIN_RATE, rows, PERCENT, fair(run)))
    scores = [EstimateRow(each.name, each.summary.scores[0].mean) for each in tried]
    figures.append(_by_value(MEAN_SCORE, MEAN, scores, NUMBER))
    note = tr("Every value was played on the same deals.")
    title = tr("Values of {key}", key=setting.key)
    return section(title, [note], figures)


def _sides_by_value(run: Simulation, tried: Sequence[_Tried]) -> list[Chart]:
    won = [EstimateRow(each.name, each.summary.sides.success) for each in tried]
    rounds = [EstimateRow(each.name, each.summary.sides.rounds.mean) for each in tried]
    figures = [_by_value(SUCCESS, WIN_RATE, won, PERCENT), _by_value(ROUNDS, MEAN, rounds, NUMBER)]
    for team in run.summary.sides.teams:
        rows: list[EstimateRow] = []
        for each in tried:
            rows += [
                EstimateRow(each.name, t.wins) for t in each.summary.sides.teams if t.id == team.id
            ]
        title = tr("The win rate of {team}", team=team.name)
        figures.append(_by_value(title, WIN_RATE, rows, PERCENT, Baseline(run.fair_share)))
    return figures


def _card_by_value(run: Simulation, card_id: str, tried: Sequence[_Tried]) -> list[Chart]:
    adds, taken, wins = [], [], []
    for each in tried:
        for card in each.summary.cards:
            if card.id == card_id:
                adds.append(EstimateRow(each.name, card.adds, verdict=verdict_on(card)))
                taken.append(EstimateRow(each.name, card.taken))
                wins.append(EstimateRow(each.name, card.wins))
    adds_title = tr("What the card adds")
    taken_title = tr("How often it is taken if offered")
    wins_title = tr("Its holder's win rate")
    return [
        _by_value(adds_title, ADDS, adds, CHANGE, ZERO),
        _by_value(taken_title, tr("Taken"), taken, PERCENT),
        _by_value(wins_title, WIN_RATE, wins, PERCENT, fair(run)),
    ]


def _by_value(
    title: Text,
    heading: Text,
    rows: list[EstimateRow],
    unit: Unit,
    baseline: Baseline | None = None,
) -> Chart:
    measured = [row for row in rows if row.estimate.out_of]
    return estimate_chart(title, (tr("Value"), heading), measured, unit, baseline)


def _comparison(run: Simulation, comparison: Comparison) -> Section:
    other = comparison.summary
    title = tr("{first} (A) and {second} (B)", first=run.summary.label, second=other.label)
    note = tr(
        "Both were played from the same seeds, and each interval is for the change from A to B, deal by deal."
    )
    cards = comparison.card_points
    moved = [card for card in cards if card.change.sure_side_of(0, len(cards))]
    moved.sort(key=lambda card: -card.size)
    seats_of_b = tr("B: {title}", title=charts.win_rate_title(SEAT))
    often = tr("Change in how often, in percentage points")
    most_moved = tr("The cards whose added points moved most")
    figures = (
        win_rates(run, SEAT, other.rival_seats)._replace(title=seats_of_b),
        _changes(tr("Change in how the games ended, in percentage points"), comparison.outcomes),
        _changes(charts.win_change_title(TEAM), comparison.teams),
        _changes(charts.win_change_title(SEAT), comparison.seats),
        _changes(charts.win_change_title(other.role_kind), comparison.roles),
        _changes(charts.win_change_title(BOT), comparison.bots),
        _changes(tr("Change in means"), comparison.overall, of_rates=False),
        _changes(often, comparison.overall),
        _changes(most_moved, moved[:_MOST_CARDS], of_rates=False),
    )
    return section(title, [note], figures)


def _changes(title: Text, differences: Sequence[Difference], of_rates: bool = True) -> Chart:
    """Chart those of the differences that are of rates, or else those that are of means."""
    level, change = (PERCENT, POINTS) if of_rates else (NUMBER, CHANGE)
    rows = []
    for each in differences:
        if each.is_rate == of_rates and (each.before.out_of or each.after.out_of):
            cells = (level.show(each.before.value), level.show(each.after.value))
            rows.append(EstimateRow(each.name, each.change, cells))
    return estimate_chart(title, ("", *charts.CHANGE_HEADINGS), rows, change, _NO_CHANGE)
