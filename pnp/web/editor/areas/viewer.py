"""The card view of `pnp serve`: the editor's Game page, with no route that edits or runs a job.

Phones on the network may reach it.
"""

import io

from flask import Flask, Response, abort, request, send_file

from output.kit.single_pdf import kit_pdf
from pnp.web.app import create_app
from pnp.web.editor.areas import gallery, game
from pnp.web.editor.desk import Desk, card_language
from pnp.web.editor.page import api_blueprint, editor_page
from pnp.web.site import Site, site
from pnp.worked_examples import worked_example


def create_shared_app(served: Site) -> Flask:
    """Return the scorer and the history, with the card view if there is a game to show."""
    app = create_app(served)
    if not served.source:
        return app
    app.extensions["desk"] = opened = Desk(read_only=True)
    opened.first = opened.open(served.source, served.out)
    api = api_blueprint()
    for routes in (game.views, gallery.views):
        api.register_blueprint(routes)
    app.register_blueprint(api)
    app.add_url_rule("/preview", "preview", editor_page)
    app.add_url_rule("/preview/<kind>.pdf", "preview_pdf", _pdf)
    return app


def _pdf(kind: str) -> Response:
    source = site().source or abort(404)
    edition = source._replace(variant=request.args.get("variant", source.variant) or None)
    options = gallery.asked_order().build_options(card_language())
    name, data = kit_pdf(edition, options, worked_example, kind) or abort(404)
    printable = "".join(filter(str.isprintable, name))
    return send_file(io.BytesIO(data), "application/pdf", True, printable)
