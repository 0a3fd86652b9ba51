"""The routes and edits of the editor's cards page."""

from flask import Blueprint

from pnp.web.editor.areas.cards import art

routes = Blueprint("cards", __name__)
routes.register_blueprint(art.routes)

EDITS = art.EDITS
