"""Sum up the teams, the goal, the grades and the length of a match."""

from collections.abc import Iterator

from components.language import Text
from components.messages import tr, tr_n
from playtest.simulation.accumulator import Accumulator
from playtest.simulation.measurements import team_named
from playtest.simulation.plan import SimulatedGame
from playtest.simulation.results import Contender, Count, Quantity, Sides

SUCCESS = tr("Games won")
ROUNDS = tr("Rounds in a match")


def sides_of(simulated: SimulatedGame, index: int, accumulator: Accumulator) -> Sides:
    teams, are_fixed = [], False
    for key in accumulator.names(index, "team"):
        name, are_fixed = team_named(key)
        score = accumulator.mean((index, "team-score", key))
        teams.append(Contender(name.of("en"), name, accumulator.rate((index, "team", key)), score))
    rounds = (index, "rounds", "")
    return Sides(
        teams=tuple(teams),
        has_fixed_teams=are_fixed,
        fair_share=accumulator.mean((index, "fair", "")).value,
        success=accumulator.rate((index, "success", "")),
        grades=tuple(_grades(simulated, index, accumulator)),
        rounds=Quantity("rounds", ROUNDS, accumulator.mean(rounds), accumulator.spread(rounds)),
        unfinished=sum(count for _, count in _unfinished(index, accumulator)),
    )


def _grades(simulated: SimulatedGame, index: int, accumulator: Accumulator) -> Iterator[Count]:
    for at, name in enumerate([tr("Below every grade"), *simulated.engine.grades()], -1):
        share = accumulator.rate((index, "grade", str(at)))
        if share.out_of and (share.total or at >= 0):
            yield Count(str(at), name, share, True, None)


def _unfinished(index: int, accumulator: Accumulator) -> Iterator[tuple[str, int]]:
    for rounds in accumulator.names(index, "unfinished"):
        yield rounds, accumulator.rate((index, "unfinished", rounds)).out_of


def unfinished_matches(index: int, accumulator: Accumulator) -> Iterator[Text]:
    for rounds, count in _unfinished(index, accumulator):
        yield tr_n(
            "the end of {count} match that wasn't over after {rounds} rounds, which no figure counts",
            "the end of {count} matches that weren't over after {rounds} rounds, which no figure counts",
            count,
            rounds=rounds,
        )
