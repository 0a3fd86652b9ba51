"""The `pnp` command."""

import atexit
import gc
import io
import os
import sys

import click

from pnp import __version__
from pnp.cli.commands.playtesting.records import records
from pnp.cli.commands.playtesting.simulate import simulate
from pnp.cli.commands.playtesting.stats import stats
from pnp.cli.commands.printing.build import build
from pnp.cli.commands.printing.calibrate import calibrate
from pnp.cli.commands.printing.export import export
from pnp.cli.commands.printing.lint import lint
from pnp.cli.commands.printing.list import list_
from pnp.cli.commands.printing.new import new
from pnp.cli.commands.refereeing.blank import blank
from pnp.cli.commands.refereeing.check import check
from pnp.cli.commands.refereeing.rulings import rulings
from pnp.cli.commands.refereeing.serve import serve
from pnp.cli.commands.refereeing.settle import settle
from pnp.cli.commands.setup.completion import completion
from pnp.cli.commands.setup.schema import schema

SECTIONS: dict[str, list[click.Command]] = {
    "Printing": [build, lint, new, list_, export, calibrate],
    "Refereeing": [check, settle, blank, rulings, serve],
    "Playtesting": [simulate, stats, records],
    "Setting up": [completion, schema],
}


class _Sectioned(click.Group):
    """Lists its commands by what they are for, each with the whole of its first sentence."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self.commands))
        for heading, commands in SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{c.name:{widest}}", c.get_short_help_str(200)) for c in commands]
                )


@click.group(
    cls=_Sectioned,
    commands=[command for commands in SECTIONS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Each command has its own --help, with examples.",
)
@click.version_option(__version__, "-V", "--version", message="pnp %(version)s")
def cli() -> None:
    """Print card games, and referee their scores.

    \b
    Examples:
      pnp build --game sotsugyo
      pnp build --game cards.xlsx
      pnp check --game sotsugyo
    """


def main() -> None:
    gc.set_threshold(200_000)  # pnp makes many small objects and next to no cycles
    atexit.register(gc.freeze)  # the search for cycles at exit is a tenth of a short run
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # finding them reads every package
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that isn't UTF-8 shows "?"
    cli(prog_name="pnp")
