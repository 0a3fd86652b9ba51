"""The `pnp refresh` command."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import click

from components.editing.game_files import GameFiles, on_disk, path_of
from components.editing.linked_tables import download, links_of, replace_table
from components.files.access import replacing
from components.language import Lang
from components.loading.games import is_single_table, open_folder
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, Place, Problem
from pnp.cli.options.shared import game_option, lang_option
from pnp.cli.prompts.console import Console
from pnp.cli.terminal import reporting, say

_NO_LINKS = Problem(
    "no-links",
    tr("This game has no linked table."),
    tr("Make one that has with: pnp new NAME --from LINK"),
)
_UNCONFIRMED = Problem(
    "unconfirmed",
    tr("Nothing was fetched, since there is nobody here to ask."),
    tr("Add --yes to fetch from there."),
)


@click.command("refresh")
@game_option
@click.option("--yes", is_flag=True, help="Don't ask first.")
@lang_option
def command(game: str, yes: bool, lang: Lang) -> None:
    """Fetch a game's linked tables again, in place of their saved copies.

    \b
    Examples:
      pnp refresh --game my-game
    """
    with reporting(lang):
        opened = None if is_single_table(Source(game)) else open_folder(Source(game))
        links = links_of(opened.manifest, opened.folder) if opened else []
        if not (opened and links):
            raise FileError(replace(_NO_LINKS, place=Place(game)))
        for link in links:
            say(tr("{name} comes from {address}", name=link.table, address=link.address).of(lang))
        if not (yes or _confirmed(lang)):
            say(tr("Nothing was fetched.").of(lang))
            sys.exit(1)
        downloads = {link: download(link) for link in links}
        files = GameFiles(opened.folder, partial(on_disk, opened.folder))
        for link, data in downloads.items():
            replace_table(files, opened.manifest, link, data)
        _write(files)
    for notice in files.notices:
        say(notice.of(lang))


def _write(files: GameFiles) -> None:
    """All are written in full first. The last goes into place first: the old table's copy."""
    with ExitStack() as stack:
        for name, data in files.changed.items():
            stack.enter_context(replacing(path_of(files.folder, name), data or b""))


def _confirmed(lang: Lang) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise FileError(_UNCONFIRMED)
    try:
        return Console(lang).confirm(tr("Fetch from there?"), False)
    except EOFError:
        return False
