"""Turn a run's results into report sections, with notes on what bots can't show."""

from collections.abc import Iterator

from components.language import Text, same
from components.messages import SPACE, composed, join, tr, tr_in, tr_n
from playtest.report.charts import HOW_TO_READ, SCORES, SEAT
from playtest.report.figures import Chart, Section
from playtest.report.wording import player_count, title_of
from playtest.simulation.report.cards import cards_section
from playtest.simulation.report.comparisons import comparison_sections
from playtest.simulation.report.estimates import (
    AVERAGE,
    CHANGE,
    DIFFERENCE,
    MEAN,
    MEAN_SCORE,
    NUMBER,
    PERCENT,
    POINTS,
    WIN_RATE,
    EstimateRow,
    bot_win_rates,
    estimate_chart,
    percent_with_interval,
    section,
    spreads,
    team_win_rates,
    win_rates,
)
from playtest.simulation.results import Simulation, Summary
from playtest.simulation.summary import TIE_BREAK
from playtest.simulation.summary_of_sides import SUCCESS

TITLE = tr("Simulated games")

_GAMES = tr_in("a share of them", "Games")
_RULE = tr("Rule")
_SEAT_ASIDE = tr("The same, less the advantage of the seats they sat in")
_GUIDE = (
    tr(
        "Bots played these games. They don't bargain, bluff or learn, and can't tell what is fun: try what they find at a real table."
    ),
    tr(
        "The dot is what happened, the line through it is the 95% interval, and the upright line marks a fair share, the average, or no change. About one row in twenty stands out by chance alone; the findings and the cards' verdicts allow for that."
    ),
    tr(
        "Scores and turns: the dot is the median, the thick part holds the middle half, and the line runs from lowest to highest."
    ),
)


def sections(run: Simulation) -> list[Section]:
    summary = run.summary
    findings = Section(tr("Findings"), run.findings, listed=True)
    found = [findings, _wins(run), _course(summary)]
    if summary.trials:
        found.append(_trials(run))
    if summary.holders.out_of or summary.has_values:
        found.append(cards_section(run))
    if summary.break_rules:
        found.append(_break_rules(summary))
    found = [each for each in found if each.notes or each.charts]
    return [*found, *comparison_sections(run), Section(HOW_TO_READ, _GUIDE)]


def _wins(run: Simulation) -> Section:
    summary = run.summary
    figures = [
        bot_win_rates(run, [summary.challenger] if summary.challenger else []),
        _outcomes(summary),
        team_win_rates(run, summary.sides.teams),
        win_rates(run, SEAT, summary.rival_seats),
        win_rates(run, summary.role_kind, summary.roles),
    ]
    if summary.seats and not summary.has_values:
        seat_aside = win_rates(run, summary.role_kind, summary.roles_seat_aside)
        figures.append(seat_aside._replace(title=_SEAT_ASIDE))
    title = title_of([summary.title, player_count(len(run.lineup.bots))])
    return section(title, _setup(run), figures)


def _outcomes(summary: Summary) -> Chart:
    sides = summary.sides
    rows = [EstimateRow(SUCCESS, sides.success)] if sides.success.out_of else []
    rows += [EstimateRow(grade.name, grade.amount) for grade in sides.grades]
    return estimate_chart(tr("How the games ended"), ("", _GAMES), rows, PERCENT)


def _setup(run: Simulation) -> Iterator[Text]:
    names, challenger = run.lineup
    bots = ", ".join(names if len(set(names)) > 1 else names[:1])
    played = tr_n(
        "{count} simulated game with seed {seed}. Bots: {bots}.",
        "{count} simulated games with seed {seed}. Bots: {bots}.",
        run.games,
        seed=run.seed,
        bots=bots,
    )
    fair_share = tr("A fair share is {fair_share:.1%}.", fair_share=run.fair_share)
    yield join((played, fair_share), SPACE) if run.summary.seats else played
    if challenger:
        yield tr("One {challenger} bot takes each seat in turn.", challenger=challenger)
    if rulings := ", ".join(f"{key}={value}" for key, value in run.summary.rulings.items()):
        yield tr("Rulings: {rulings}.", rulings=rulings)
    for problem in run.problems:
        described = composed([problem.message], problem.describe)
        yield tr("Warning: {problem}", problem=described)


def _course(summary: Summary) -> Section:
    means = [EstimateRow(count.name, count.amount) for count in summary.counts if not count.is_rate]
    shares = [EstimateRow(count.name, count.share) for count in summary.counts if count.share]
    lengths = [summary.turns] if summary.turns.mean.value else []
    lengths.append(summary.sides.rounds)
    lessons = tr("Lessons chosen")
    figures = (
        spreads(SCORES, summary.scores),
        spreads(tr("Game length"), lengths),
        _how_often(summary),
        _ruling_effects(summary),
        estimate_chart(tr("In one game"), ("", MEAN), means, NUMBER),
        estimate_chart(lessons, ("", tr("Share")), shares, PERCENT),
    )
    note = tr(
        "Other readings are tried on the final scoring only. To see how one changes play, run with --ruling."
    )
    title = tr("How the games went")
    return section(title, [note] if summary.ruling_effects else [], figures)


def _how_often(summary: Summary) -> Chart:
    rows = [EstimateRow(TIE_BREAK, summary.tie_break)] if summary.seats else []
    if summary.no_winner.total:
        rows.append(EstimateRow(tr("No sole winner"), summary.no_winner))
    for count in summary.counts:
        if count.is_rate and count.amount.total:
            rows.append(EstimateRow(count.name, count.amount))
    return estimate_chart(tr("How often"), ("", _GAMES), rows, PERCENT)


def _ruling_effects(summary: Summary) -> Chart:
    rows = [
        EstimateRow(same(f"{ruling}={reading}"), rate)
        for ruling, reading, rate in summary.ruling_effects
    ]
    if len(rows) > 1:
        rows.append(EstimateRow(tr("Any of these"), summary.any_ruling_effect))
    title = tr("Another winner, had the same moves been scored by another reading")
    return estimate_chart(title, (tr("Reading"), _GAMES), rows, PERCENT)


def _trials(run: Simulation) -> Section:
    games = run.summary.trials[0].wins.out_of
    note = tr_n(
        "Each played {count} further game against the run's bots, taking each seat in turn. --trial-games sets that number.",
        "Each played {count} further games against the run's bots, taking each seat in turn. --trial-games sets that number.",
        games,
    )
    title = tr("Bots held to one way of playing")
    return section(title, [note], [bot_win_rates(run, run.summary.trials)])


def _break_rules(summary: Summary) -> Section:
    rules = summary.break_rules
    note = tr(
        "Each row covers the games in which that rule came into force, whether early or late, and gives their difference from all the games that had as many rules."
    )
    scores, starts = [], []
    for rule in rules:
        cells = (percent_with_interval(rule.in_force), NUMBER.show(rule.score.value))
        scores.append(EstimateRow(rule.name, rule.score_change, cells))
        starts.append(
            EstimateRow(rule.name, rule.start_change, (percent_with_interval(rule.start),))
        )
    figures = (
        estimate_chart(
            MEAN_SCORE, (_RULE, tr("Games in force"), MEAN, DIFFERENCE), scores, CHANGE, AVERAGE
        ),
        estimate_chart(
            tr("The start player's win rate"),
            (_RULE, WIN_RATE, DIFFERENCE),
            starts,
            POINTS,
            AVERAGE,
        ),
    )
    return section(tr("Break rules"), [note], figures)
