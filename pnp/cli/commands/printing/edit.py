"""The `pnp edit` command."""

import _thread
import signal
import socket
import threading
import webbrowser
from pathlib import Path

import click
from click.core import ParameterSource

from components import limits
from components.language import Lang
from components.messages import tr
from components.model.source import Source
from components.problems import FileError
from pnp.cli.data_folder import database
from pnp.cli.options.shared import any_game_option, card_lang_option, db_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.terminal import reporting, say
from pnp.web import server
from pnp.web.editor import recent, running
from pnp.web.editor.app import create_editor
from pnp.web.editor.live.garbage import take_over_collecting
from pnp.web.editor.workspace import Workspace
from pnp.web.site import Site

_FAREWELL_SECONDS = 0.3
"""How long the server goes on after Quit, so that the page gets its answer."""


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
@click.option("--shortcut", is_flag=True, help="Put a launcher on the desktop, and open nothing.")
@out_option
@db_option
@card_lang_option
def command(
    source: Source | None,
    port: int,
    no_browser: bool,
    shortcut: bool,
    out: Path,
    db: Path | None,
    lang: Lang,
) -> None:
    """Open the editor in your browser.

    \b
    Examples:
      pnp edit
      pnp edit --game my-game
      pnp edit --shortcut
    """
    if shortcut:
        _make_shortcut(source, lang)
        return
    with reporting(lang):
        listener = _listen(port, source)
        if listener is None:
            page = _hand_over(source, out.absolute())
            _show(f"http://127.0.0.1:{port}/{page}", no_browser, lang, is_serving=False)
            say(tr("The editor was running already.").of(lang))
            return
        take_over_collecting()
        editor = create_editor(Site(database(db), lang, source, out=out.absolute()))
    editor.config[running.STOP] = _stop_soon
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a launcher may have it ignored
    _show(f"http://127.0.0.1:{listener.getsockname()[1]}/", no_browser, lang, is_serving=True)
    say(tr("Press Ctrl-C to stop.").of(lang))
    server.run(editor, listener, limits.UPLOAD_BYTES)


def _listen(port: int, source: Source | None) -> socket.socket | None:
    """Return None if the editor that has the port can serve in this one's place."""
    try:
        return server.listen(port, lan=False)
    except FileError:
        if (
            not _is_given("db")
            and (not source or recent.can_keep(source))
            and running.is_running(port)
        ):
            return None
        if _is_given("port"):
            raise
    return server.listen(0, lan=False)  # a launcher has nowhere to show an error


def _is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) != ParameterSource.DEFAULT


def _hand_over(source: Source | None, out: Path) -> str:
    """Return the game's page. The running editor finds it among the recent games."""
    if not source:
        return "#/"
    recent.note(game := Workspace(source, out))
    return f"#/{game.key}/"


def _show(address: str, no_browser: bool, lang: Lang, is_serving: bool) -> None:
    say(tr("Open {address}", address=address).of(lang), bold=True)
    # Some browsers' commands wait until their window is closed. Stopping a server must not.
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=is_serving).start()


def _stop_soon() -> None:
    threading.Timer(_FAREWELL_SECONDS, _thread.interrupt_main).start()


def _make_shortcut(source: Source | None, lang: Lang) -> None:
    if source:
        raise click.UsageError("The shortcut opens the start page, so it takes no --game.")
    from pnp.cli.shortcut import make_shortcut  # noqa: PLC0415 (it is made once)

    with reporting(lang):
        launchers = make_shortcut()
    for launcher in launchers:
        say(tr("Made {path}", path=launcher).of(lang))
    say(tr("Double-click it to open the editor.").of(lang))
