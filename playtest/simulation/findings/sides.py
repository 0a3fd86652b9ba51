"""The findings about teams, a goal, grades and the length of a match."""

from collections.abc import Iterator

from components.language import Text
from components.messages import COLON, SEMICOLON, join, tr
from playtest.simulation.findings.wording import CLOSE, games_for, listed, percent, reach_of
from playtest.simulation.results import Simulation


def sides_lines(run: Simulation) -> Iterator[Text]:
    sides = run.summary.sides
    if interval := sides.success.interval:
        yield tr(
            "Bots win {share} of the games ({low} to {high}). People may do better or worse.",
            share=percent(interval.value),
            low=percent(interval.low),
            high=percent(interval.high),
        )
    if sides.grades:
        shares = [join((each.name, percent(each.amount.value)), " ") for each in sides.grades]
        yield tr("Grades: {grades}.", grades=listed(shares, 8))
    if len(sides.teams) > 1 and len(set(run.lineup.bots)) == 1:
        yield _teams(run)
    # The matches that bots gave up on are the longest, so a mean without them would mislead.
    if (spread := sides.rounds.spread) and not sides.unfinished:
        yield tr(
            "A match takes {mean:.1f} rounds on average, and from {least:.0f} to {most:.0f}.",
            mean=spread.mean,
            least=spread.least,
            most=spread.most,
        )


def _teams(run: Simulation) -> Text:
    teams, fair = run.summary.sides.teams, run.fair_share
    reach = max(reach_of(team.wins, fair) for team in teams)
    sure = [team for team in teams if team.wins.sure_side_of(fair, len(teams))]
    if any(abs((team.wins.value or 0) - fair) > CLOSE for team in sure):
        rates = [join((team.name, percent(team.wins.value)), COLON) for team in teams]
        return tr(
            "The teams are uneven. Wins, where {fair_share} is fair: {win_rates}.",
            fair_share=percent(fair),
            win_rates=listed(rates, 5, SEMICOLON),
        )
    if reach <= 2 * CLOSE:
        return tr(
            "The teams are even: each wins within {points:.1f} points of {fair_share}.",
            points=100 * reach,
            fair_share=percent(fair),
        )
    return tr(
        "No team is shown to be ahead, but it takes about {games:,} games to be sure.",
        games=games_for(run.games, reach, 2 * CLOSE),
    )
