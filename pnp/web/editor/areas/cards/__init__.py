"""The routes and edits of the editor's cards page."""

from flask import Blueprint

from pnp.web.editor.areas.cards import art, decks, rows, table, unsaved

routes = Blueprint("cards", __name__)
routes.register_blueprint(art.routes)
routes.register_blueprint(table.routes)
routes.register_blueprint(unsaved.routes)

EDITS = art.EDITS | rows.EDITS | decks.EDITS
