"""The `pnp simulate` command."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from checker.played import DraftName, parse_draft_name
from components.files.access import write_atomically
from components.files.outputs import SIMULATION_PAGE, require_free_or
from components.language import Lang, fold
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, Place, Problem
from playtest.report.page import page
from playtest.simulation.report.sections import TITLE, sections
from playtest.simulation.results import Simulation, Transcript
from playtest.simulation.simulate import simulate, transcribe
from pnp.cli.options.completion import complete_game
from pnp.cli.options.played_draft import read_draft_name
from pnp.cli.options.shared import game_option, json_option, lang_option, ruling_option
from pnp.cli.options.source import source_options
from pnp.cli.progress import progress_bar
from pnp.cli.reports.stats import say_sections
from pnp.cli.terminal import reporting, say, say_json, say_problems
from rules.edits import parse_edits


def _names(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    names = []
    for item in given:
        names += fold(item).replace("、", ",").split(",")
    return names


def _draft_names(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> list[DraftName | None]:
    return [read_draft_name(context, option, typed) for typed in given]


@click.command("simulate")
@source_options(game_option, font=False, draft=True)
@click.option(
    "--players", type=int, metavar="N", help="How many play.  [default: the most that can]"
)
@click.option("--games", default=1000, show_default=True, metavar="N", help="How many to play.")
@click.option(
    "--seed", default=1, show_default=True, metavar="N", help="The same seed plays the same games."
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    default=["greedy"],
    callback=_names,
    metavar="NAME[,NAME...]",
    help="random, greedy or look-ahead: one for all seats, or one for each.  [default: greedy]",
)
@click.option(
    "--challenger", metavar="NAME", help="A bot that takes each seat in turn against the others."
)
@ruling_option
@click.option(
    "--compare-variant",
    "variants",
    multiple=True,
    metavar="NAME",
    help="Play the same deals in this variant too ('none' is the base game); may be repeated.",
)
@click.option(
    "--compare-game",
    "other_games",
    multiple=True,
    metavar="GAME",
    shell_complete=complete_game,
    help="Play the same deals with this copy of the game too; may be repeated.",
)
@click.option(
    "--compare-draft",
    "drafts",
    multiple=True,
    metavar="N|today",
    callback=_draft_names,
    help="Play the same deals with this kept draft too; may be repeated.",
)
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE[,VALUE...]",
    help="Play the same deals with each value of a manifest's number or of CARD.COLUMN; may be repeated.",
)
@click.option(
    "--trial-games",
    type=int,
    metavar="N",
    help="Games for each bot held to one kind of lesson; 0 for none.  [default: a fifth of --games]",
)
@click.option(
    "--transcript",
    type=int,
    is_flag=False,
    flag_value=0,
    metavar="[N]",
    help="Print game N of the run (the first is 0) move by move, in place of the report.",
)
@click.option(
    "--tableaux",
    type=click.Path(path_type=Path, file_okay=False, readable=False),
    metavar="DIR",
    help="Also write each game's final tableau, as pnp check reads it.",
)
@click.option(
    "--html",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="FILE",
    help="Also write the report as one web page, with charts.",
)
@click.option("--jobs", type=int, metavar="N", help="Use at most this many cores.  [default: all]")
@lang_option
@json_option
def command(
    source: Source,
    players: int | None,
    games: int,
    seed: int,
    bots: list[str],
    challenger: str | None,
    rulings: dict[str, str],
    variants: tuple[str, ...],
    other_games: tuple[str, ...],
    drafts: list[DraftName | None],
    settings: tuple[str, ...],
    trial_games: int | None,
    transcript: int | None,
    tableaux: Path | None,
    html: Path | None,
    jobs: int | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Have bots play many games, and report on the balance and on each card.

    \b
    Examples:
      pnp simulate --game examples/cribbage --bot random
      pnp simulate --game examples/lantern-market --set stall-masks.value=6,7
      pnp simulate --game rumble-seed --players 3 --compare-variant equal-turns
    """
    others = [source._replace(variant=name) for name in variants]
    others += [_other_game(source, name) for name in other_games]
    others += [source._replace(draft=name if isinstance(name, int) else None) for name in drafts]
    with _interruptible(lang), reporting(lang, as_json):
        if transcript is not None:
            if html or others or settings:
                raise FileError(_one_game_only())
            told = transcribe(
                source,
                players=players,
                number=transcript,
                seed=seed,
                bots=bots,
                challenger=challenger,
                rulings=rulings,
                tableaux=tableaux,
            )
            _say_transcript(told, lang, as_json)
            return
        if html:
            require_free_or(SIMULATION_PAGE, html)  # before the long run, not after it
        edits = []
        for typed in settings:
            edits += parse_edits(typed)
        run = simulate(
            source,
            players=players,
            games=games,
            seed=seed,
            bots=bots,
            challenger=challenger,
            rulings=rulings,
            compare=others,
            edits=edits,
            trial_games=trial_games,
            tableaux=tableaux,
            jobs=jobs,
            progress=progress_bar(lang),
        )
    _say_report(run, html, lang, as_json)
    for path in filter(None, (tableaux, html)):
        say(tr("Wrote {path}.", path=path).of(lang), err=True)


def _other_game(source: Source, name: str) -> Source:
    """A number that names no folder is a draft's."""
    if isinstance(number := parse_draft_name(name), int) and not os.path.lexists(name):
        return source._replace(draft=number)
    return source._replace(name=name, data=None, draft=None)


def _say_transcript(told: Transcript, lang: Lang, as_json: bool) -> None:
    say_problems(told.problems, lang)
    if as_json:
        say_json(told.to_json(lang))
    else:
        say(told.heading.of(lang), bold=True)
        say("\n".join(line.of(lang) for line in told.lines))


def _say_report(run: Simulation, html: Path | None, lang: Lang, as_json: bool) -> None:
    report = sections(run)
    with reporting(lang, as_json):
        try:
            if html:
                text = page(TITLE, report, lang)
                write_atomically(html, text.encode(errors="replace"))
        finally:  # print the report anyway, so that a bad path doesn't lose a long run
            if not as_json:
                say_sections(report, lang)
    if as_json:
        say_problems(run.problems, lang)
        say_json(run.to_json(lang))


@contextmanager
def _interruptible(lang: Lang) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        say(tr("Stopped before the end.").of(lang), err=True)
        sys.exit(130)


def _one_game_only() -> Problem:
    message = tr("A transcript is of one game, so it has no report and no comparison.")
    fix = tr("Leave out --html, --set, --compare-variant, --compare-game and --compare-draft.")
    return Problem("option-clash", message, fix, Place(key="--transcript"))
