"""The `pnp.simulate` function."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from components.language import Lang
from components.messages import MESSAGE_LANGS
from components.model.source import Source
from playtest.simulation.accumulator import Estimate
from playtest.simulation.results import Simulation as Run
from playtest.simulation.simulate import simulate as simulate_games
from pnp.api.arguments import Name, named, require
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import Simulation, WinRate


def simulate(
    game: Name,
    *,
    variant: str | None = None,
    draft: int | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: str | Sequence[str] = "greedy",
    rulings: Mapping[str, str] | None = None,
    tableaux: Name | None = None,
    jobs: int = 1,
    lang: str = "en",
) -> Simulation:
    """Have bots play `games` games. More `jobs` use more processes, and give the same result."""

    require("lang", lang, MESSAGE_LANGS)
    if draft is not None and (type(draft) is not int or draft < 1):
        raise ValueError(f"draft must be a draft's number, not {draft!r}")
    with public_errors(lang):
        run = simulate_games(
            Source(named(game), variant=variant, draft=draft),
            players=players,
            games=games,
            seed=seed,
            bots=bots,
            rulings=rulings,
            trial_games=0,
            tableaux=None if tableaux is None else Path(tableaux),
            jobs=jobs,
        )
        return _simulation(run, lang)


def _simulation(run: Run, lang: Lang) -> Simulation:
    sides = run.summary.sides
    return Simulation(
        games=run.games,
        seats=tuple(_win_rate(seat.wins) for seat in run.summary.seats),
        roles={role.id: _win_rate(role.wins) for role in run.summary.roles},
        problems=public_problems(run.problems, lang),
        teams={team.name.of(lang): _win_rate(team.wins) for team in sides.teams},
        success=_win_rate(sides.success) if sides.success.out_of else None,
        grades={grade.name.of(lang): grade.amount.value or 0.0 for grade in sides.grades},
        rounds=sides.rounds.mean.value,
        unfinished=sides.unfinished,
    )


def _win_rate(wins: Estimate) -> WinRate:
    _, low, high = wins.interval or (None, None, None)
    return WinRate(win_rate=wins.value, low=low, high=high)
