"""The `pnp` command."""

import io
import sys

import click

from pnp.commands.build import build
from pnp.commands.check import check
from pnp.commands.listing import list_


@click.group(
    commands=[build, check, list_], context_settings={"help_option_names": ["-h", "--help"]}
)
def cli() -> None:
    """Print card games, and referee their scores.

    \b
    Example:
      pnp build --game sotsugyo
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that isn't UTF-8 shows "?"
    cli(prog_name="pnp")
