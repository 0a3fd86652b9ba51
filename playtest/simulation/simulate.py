"""Have bots play many games for their results, or one game for its transcript."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.drafts.unpacking import unpacked
from components.language import Text, same
from components.messages import join, tr
from components.model.source import Source
from components.problems import FileError, Place, Problem
from components.progress import Progress, unwatched
from playtest.simulation.findings.lines import findings
from playtest.simulation.plan import Draft, Lineup, Plan, Series, SimulatedGame, line_up
from playtest.simulation.results import Simulation, Transcript
from playtest.simulation.runner import run
from playtest.simulation.summary import summarise
from rules.edits import Edit
from rules.rulings import Rulings


def simulate(
    source: Source,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: str | Sequence[str] = "greedy",
    challenger: str | None = None,
    rulings: Rulings | None = None,
    compare: Sequence[Source] = (),
    edits: Sequence[Edit] = (),
    trial_games: int | None = None,
    tableaux: Path | None = None,
    jobs: int | None = None,
    progress: Progress = unwatched,
) -> Simulation:
    """Play `games` deals of `source`, and the same deals of each of `compare` and `edits`.

    `bots` is one name, or one for each seat. A `challenger` takes each seat in turn from them, as
    each of the game's trial bots does in `trial_games` further games: by default a fifth as many,
    rounded up so that every seat comes round equally often. `jobs` never changes the result.
    """
    _at_least(("--games", games, 1), ("--trial-games", trial_games, 0), ("--jobs", jobs, 1))
    source, *others = map(_ready, (source, *compare))
    drafts = (*map(Draft, (source, *others)), *(Draft(source, edit) for edit in edits))
    rulings = dict(rulings or {})
    simulated_games = [SimulatedGame(each, rulings, edit) for each, edit in drafts]
    lineup = line_up(simulated_games, players, _listed(bots), challenger)
    for each in simulated_games:
        each.refuse_edit_out_of_play(len(lineup.bots))
    if trial_games is None:
        trial_games = len(lineup.bots) * math.ceil(games / (5 * len(lineup.bots)))
    trials = simulated_games[0].engine.trials if trial_games else ()
    series = [Series(Lineup(lineup.bots, name), trial_games) for name in trials]
    plan = Plan(drafts, rulings, seed, (Series(lineup, games, tableaux), *series))
    results = summarise(plan, simulated_games, run(plan, simulated_games, jobs, progress))
    return replace(results, findings=tuple(findings(results)))


def transcribe(
    source: Source,
    *,
    players: int | None = None,
    number: int = 0,
    seed: int = 1,
    bots: str | Sequence[str] = "greedy",
    challenger: str | None = None,
    rulings: Rulings | None = None,
    tableaux: Path | None = None,
) -> Transcript:
    """Transcribe game `number`, from 0, of the run that `simulate` plays with these arguments."""
    _at_least(("--transcript", number, 0))
    simulated = SimulatedGame(source, rulings or {})
    lineup = line_up([simulated], players, _listed(bots), challenger)
    lines: list[Text] = []
    played = simulated.play(lineup, seed, number, lines.append)
    if tableaux:
        simulated.save(played, tableaux, seed, number)
    seated = tuple(lineup.seated(number))
    heading = tr(
        "{title}: simulated game {number} of seed {seed} ({bots})",
        title=simulated.title,
        number=number,
        seed=seed,
        bots=join(map(same, seated)),
    )
    tableau = played.referee.to_data()
    return Transcript(seed, number, seated, heading, tuple(lines), tableau, simulated.warnings)


def _ready(source: Source) -> Source:
    """Unpack a kept draft here, so that no worker process leaves a copy of its own behind."""
    return unpacked(source) if source.draft and not source.history else source


def _listed(bots: str | Sequence[str]) -> Sequence[str]:
    return [bots] if isinstance(bots, str) else bots


def _at_least(*limits: tuple[str, int | None, int]) -> None:
    problems = [
        Problem(
            "out-of-range",
            tr("{value} is too small.", value=value),
            tr("Give {least} or more.", least=least),
            Place(key=option),
            value=str(value),
        )
        for option, value, least in limits
        if value is not None and value < least
    ]
    if problems:
        raise FileError(*problems)
