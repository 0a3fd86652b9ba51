"""The `pnp edit` command."""

import webbrowser
from pathlib import Path

import click

from components import limits
from components.language import Lang
from components.messages import tr
from components.model.source import Source
from pnp.cli.data_folder import database
from pnp.cli.options.shared import any_game_option, card_lang_option, db_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.terminal import reporting, say
from pnp.web import server
from pnp.web.editor.app import create_editor
from pnp.web.site import Site


@click.command("edit")
@source_options(any_game_option)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8766,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the editor's address.")
@out_option
@db_option
@card_lang_option
def command(
    source: Source | None, port: int, no_browser: bool, out: Path, db: Path | None, lang: Lang
) -> None:
    """Open the editor in your browser.

    \b
    Examples:
      pnp edit
      pnp edit --game my-game
    """
    with reporting(lang):
        editor = create_editor(Site(database(db), lang, source, out=out.absolute()))
        listener = server.listen(port, lan=False)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    say(tr("Open {address}", address=address).of(lang), bold=True)
    say(tr("Press Ctrl-C to stop.").of(lang))
    if not no_browser:
        webbrowser.open(address)
    server.run(editor, listener, limits.UPLOAD_BYTES)
