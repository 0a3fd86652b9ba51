"""The `pnp` command."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module

import click
from click.shell_completion import CompletionItem

from pnp import __version__

SECTIONS = {
    "Printing": {
        "edit": "Open the editor in your browser.",
        "build": "Make the PDFs of a game: its cards and tokens, its rules and its score pad.",
        "diff": "Show what has changed between two drafts, or since the last.",
        "box": "Make a tuck box that fits the deck.",
        "lint": "Find what would misprint, in each of the game's languages, or be scored wrongly.",
        "new": "Make a game folder: a small new game, a copy of one, or a table with its template.",
        "refresh": "Fetch a game's linked tables again, in place of their saved copies.",
        "list": "Show the bundled games or themes, or one game's components and variants.",
        "drafts": "List a game's kept drafts, restore one as a copy, or remove old ones.",
        "export": "Make images for a pitch or a print shop, pieces for a virtual table, or paths for a cutter.",
        "publish": "Write a game's website, with its rules, cards, downloads and scorer.",
        "calibrate": "Print a page that shows how far off a printer is, and save its readings for pnp build.",
    },
    "Refereeing": {
        "check": "Score a final tableau, and verify each player's tally.",
        "scan": "List the cards in photographs, and write them as a tableau.",
        "settle": "Settle one year of Sotsugyo: who may score, keep and discard what.",
        "blank": "Print a commented tableau to fill in.",
        "rulings": "List the points that a game's rules leave open, and how each may be read.",
        "serve": "Serve the scorer for phones and, with --game, a live preview of its cards.",
    },
    "Playtesting": {
        "simulate": "Have bots play many games, and report on the balance and on each card.",
        "odds": "Work out how often a random hand has what a formula asks for.",
        "stats": "Show win rates, score spreads and feedback from the saved games.",
        "records": "List, correct, delete, export and import the saved games.",
    },
    "Setting up": {
        "completion": "Print the script that makes Tab complete pnp's commands, options and games.",
        "schema": "Print the JSON Schema of game.yaml or of a template, for completion in an editor.",
    },
}
"""The first sentence of each command's help, by section, so that listing them imports none.

`pnp NAME` runs `command` in `pnp/cli/commands/SECTION/NAME.py`.
"""


def _folders() -> dict[str, str]:
    folders: dict[str, str] = {}
    for heading, names in SECTIONS.items():
        folders |= dict.fromkeys(names, heading.lower().replace(" ", "_"))
    return folders


_FOLDERS = _folders()


class _LazyCommands(Mapping[str, click.Command]):
    """The commands by name. Each is imported when it is first looked up."""

    def __getitem__(self, name: str) -> click.Command:
        command: click.Command = import_module(f"pnp.cli.commands.{_FOLDERS[name]}.{name}").command
        return command

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)


class _SectionedGroup(click.Group):
    """A group that lists and completes its commands from `SECTIONS`."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, _FOLDERS))
        for heading, summaries in SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(widest), text) for name, text in summaries.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = []
        for summaries in SECTIONS.values():
            for name, text in summaries.items():
                if name.startswith(incomplete):
                    names.append(CompletionItem(name, help=text))
        return names + click.Command.shell_complete(self, ctx, incomplete)


@click.group(
    cls=_SectionedGroup,
    commands=_LazyCommands(),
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
    gc.set_threshold(200_000)  # pnp makes many small objects and almost no cycles
    atexit.register(gc.freeze)  # the search for cycles at exit takes a tenth of a short run
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # finding plugins reads every package
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, which may lack the cards' language.
            redirected = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
    cli(prog_name="pnp")
