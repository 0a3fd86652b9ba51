"""The `pnp` command."""

import io
import sys

import click

from pnp.commands.blank import blank
from pnp.commands.build import build
from pnp.commands.calibrate import calibrate
from pnp.commands.check import check
from pnp.commands.export import export
from pnp.commands.lint import lint
from pnp.commands.listing import list_
from pnp.commands.new import new
from pnp.commands.records import records
from pnp.commands.rulings import rulings
from pnp.commands.schema import schema
from pnp.commands.serve import serve
from pnp.commands.settle import settle
from pnp.commands.simulate import simulate
from pnp.commands.stats import stats


@click.group(
    commands=[
        serve,
        calibrate,
        lint,
        schema,
        blank,
        build,
        check,
        export,
        list_,
        new,
        records,
        rulings,
        settle,
        simulate,
        stats,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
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
