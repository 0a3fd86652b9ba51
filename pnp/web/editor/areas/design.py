"""The routes and edits of the editor's design page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("design", __name__)

EDITS: dict[str, Edit] = {}
