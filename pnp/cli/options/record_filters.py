"""The options that filter saved games in `pnp stats` and `pnp records`."""

from collections.abc import Callable

import click

from playtest.records.selection import NO_VARIANT
from pnp.cli.options.completion import complete_game


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.option(
            "--game",
            metavar="GAME",
            shell_complete=complete_game,
            help="Only this game: its id or its folder.",
        ),
        click.option(
            "--players", type=click.IntRange(min=1), metavar="N", help="Only games of N players."
        ),
        click.option(
            "--variant",
            metavar="VARIANT",
            help=f"Only this variant; '{NO_VARIANT}' for games without one.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command
