"""The routes and edits of the editor's cards page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("cards", __name__)

EDITS: dict[str, Edit] = {}
