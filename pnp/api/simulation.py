"""The `pnp.simulate` function."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from components.language import Lang
from components.messages import MESSAGE_LANGS
from components.model.source import Source
from playtest.simulation.results import Contender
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
    return Simulation(
        games=run.games,
        seats=tuple(map(_win_rate, run.summary.seats)),
        roles={role.id: _win_rate(role) for role in run.summary.roles},
        problems=public_problems(run.problems, lang),
    )


def _win_rate(contender: Contender) -> WinRate:
    _, low, high = contender.wins.interval or (None, None, None)
    return WinRate(win_rate=contender.wins.value, low=low, high=high)
