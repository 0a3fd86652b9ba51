"""The `pnp blank` command."""

from collections.abc import Sequence

import click

from checker.entry import tableau_writer
from components.language import Lang
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, Place, Problem
from pnp.cli.options.shared import draft_option, game_option, lang_option, variant_option
from pnp.cli.terminal import reporting, say
from rules.loading import load_game
from rules.rulesets import holds_of


@click.command("blank")
@game_option
@variant_option
@draft_option
@click.option(
    "--players",
    type=click.IntRange(1, 99),
    metavar="N",
    help="How many seats.  [default: the fewest]",
)
@click.option(
    "--rounds",
    type=click.IntRange(1),
    metavar="N",
    help="How many rounds of a match.  [default: all, or 10 of a long one]",
)
@click.option("--year", type=int, metavar="N", help="A Sotsugyo year end, for pnp settle.")
@lang_option
def command(
    game: str,
    variant: str | None,
    draft: int | None,
    players: int | None,
    rounds: int | None,
    year: int | None,
    lang: Lang,
) -> None:
    """Print a commented tableau to fill in.

    \b
    Example:
      pnp blank --game sotsugyo --players 4 > tonight.yaml
    """
    with reporting(lang):
        loaded = load_game(Source(game, variant=variant, draft=draft))
        counts = [str(count) for count in loaded.manifest.players]
        if players is not None and counts:
            _require("--players", players, counts)
        if year is not None:
            years = holds_of(loaded, year_end=True).years
            _require("--year", year, [str(n + 1) for n in range(years)])
        if rounds and rounds > (most := holds_of(loaded).most_rounds):
            raise FileError(_too_many_rounds(rounds, most))
        seats = players or min(loaded.manifest.players, default=2)
        say(tableau_writer.blank(loaded, seats, year, lang, rounds or 0).rstrip())


def _too_many_rounds(rounds: int, most: int) -> Problem:
    message = tr("{value} won't do for this game.", value=rounds)
    fix = (
        tr("Give at most {most}.", most=most)
        if most
        else tr("Leave it out: the game has no rounds.")
    )
    return Problem("bad-value", message, fix, Place(key="--rounds"), value=str(rounds))


def _require(option: str, value: int, allowed: Sequence[str]) -> None:
    if str(value) not in allowed:
        message = tr("{value} won't do for this game.", value=value)
        fix = tr("Choose from: {choices}.", choices=", ".join(allowed))
        raise FileError(Problem("bad-value", message, fix, Place(key=option), value=str(value)))
