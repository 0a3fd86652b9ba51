"""The routes and edits of the editor's rules page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("rules", __name__)

EDITS: dict[str, Edit] = {}
