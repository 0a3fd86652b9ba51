"""Start the scorer for the open game. It is a server of its own, so phones never reach the editor."""

import threading
from typing import NamedTuple

from flask import Blueprint, Response, current_app, jsonify, request

from components.files.data_folder import home
from components.model.validation import Model
from components.problems import FileError
from pnp.web import server
from pnp.web.app import most_bytes
from pnp.web.editor.areas.viewer import create_shared_app
from pnp.web.editor.desk import checked, workspace
from pnp.web.lan_token import lan_token
from pnp.web.site import Site, language, site

_USUAL_PORT = 8765
"""That of `pnp serve`, so that a phone's bookmark works with either."""
_switching = threading.Lock()

routes = Blueprint("phones", __name__)


class Scorer(NamedTuple):
    game: str
    running: server.Background
    here: str
    """Its address on this computer."""
    for_phones: list[str] | None
    """Its addresses on the network, or None if it isn't open to that."""


class Wanted(Model):
    on: bool
    phones: bool = False


@routes.get("/games/<key>/scorer")
def status(key: str) -> Response:
    scorer: Scorer | None = current_app.extensions.get("scorer")
    if not scorer or scorer.game != key:
        return jsonify(here=None, phones=None)
    phones = None
    if scorer.for_phones is not None:
        phones = [{"address": address, "code": _code(address)} for address in scorer.for_phones]
    return jsonify(here=scorer.here, phones=phones)


@routes.post("/games/<key>/scorer")
def switch(key: str) -> Response:
    """One game is scored at a time. Unfinished games are in the database, so stopping loses none."""
    wanted = checked(Wanted, request.get_json())
    with _switching:
        if scorer := current_app.extensions.pop("scorer", None):
            scorer.running.stop()
        if wanted.on:
            current_app.extensions["scorer"] = _start(wanted.phones)
    return status(key)


def _start(lan: bool) -> Scorer:
    try:
        listener = server.listen(_USUAL_PORT, lan)
    except FileError:
        listener = server.listen(0, lan)
    token = lan_token(home() / "lan-token.json", new=False) if lan else None
    hosts = server.network_addresses() if lan else ()
    opened = workspace()
    app = create_shared_app(
        Site(site().database, language(), opened.source, hosts, token, opened.out)
    )
    tail = f":{listener.getsockname()[1]}/" + (f"?token={token}" if token else "")
    for_phones = [f"http://{host}{tail}" for host in hosts] if lan else None
    running = server.Background(app, listener, most_bytes())
    return Scorer(opened.key, running, f"http://127.0.0.1{tail}", for_phones)


def _code(address: str) -> str:
    import segno  # noqa: PLC0415 (slow to load)

    return segno.make(address, error="l", micro=False).png_data_uri(scale=8, border=3)
