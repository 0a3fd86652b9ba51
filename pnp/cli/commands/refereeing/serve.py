"""The `pnp serve` command."""

import sys
from contextlib import suppress
from pathlib import Path

import click
import segno

from components.files.data_folder import home
from components.language import Lang
from components.messages import tr
from components.model.source import Source
from components.problems import PnpError
from pnp.cli.data_folder import database
from pnp.cli.options.shared import any_game_option, card_lang_option, db_option
from pnp.cli.options.source import source_options
from pnp.cli.reports.reading import say_reading
from pnp.cli.terminal import reporting, say
from pnp.web import server
from pnp.web.app import most_bytes
from pnp.web.editor.areas.viewer import create_shared_app
from pnp.web.lan_token import lan_token
from pnp.web.site import Site
from rules.loading import read_game


@click.command("serve")
@source_options(any_game_option)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--lan", is_flag=True, help="Let phones on the same network in, by a QR code.")
@click.option("--new-token", is_flag=True, help="Shut out the phones that have the old QR code.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="pnp-out",
    show_default=True,
    help="Where you build, so that the preview can show what has changed.",
)
@db_option
@card_lang_option
def command(
    source: Source | None,
    port: int,
    lan: bool,
    new_token: bool,
    out: Path,
    db: Path | None,
    lang: Lang,
) -> None:
    """Serve the scorer for phones and, with --game, a live preview of its cards.

    \b
    Examples:
      pnp serve --lan
      pnp serve --game cards.xlsx
    """
    with reporting(lang):
        if source:
            with suppress(PnpError):  # the preview shows what is wrong
                say_reading(read_game(source)[0], lang)
            source = source._replace(ask=None)  # nobody watches the terminal from here on
        listener = server.listen(port, lan)
        token = lan_token(home() / "lan-token.json", new_token) if lan or new_token else None
    hosts = server.network_addresses() if lan else ()
    if not lan:
        token = None  # --new-token alone only renews the stored one
    tail = f":{listener.getsockname()[1]}/"
    if token:
        tail += f"?token={token}"
    address = f"http://127.0.0.1{tail}"
    say(tr("Open {address}", address=address).of(lang), bold=True)
    if lan:
        _invite([f"http://{host}{tail}" for host in hosts], lang)
    say(tr("Press Ctrl-C to stop.").of(lang))
    app = create_shared_app(Site(database(db), lang, source, hosts, token, out))
    server.run(app, listener, most_bytes())


def _invite(addresses: list[str], lang: Lang) -> None:
    if not addresses:
        offline = tr("This computer is on no network, so no phone can reach it.")
        say(offline.of(lang), color="yellow")
        return
    invitation = tr("On a phone on the same network, scan this or open:")
    say(invitation.of(lang))
    for address in addresses:
        say(f"  {address}")
    blocks = "utf" in (sys.stdout.encoding or "").lower()
    segno.make(addresses[0], error="l", micro=False).terminal(compact=blocks, border=2)
    sys.stdout.flush()
