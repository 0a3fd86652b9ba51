"""The routes and edits of the editor's panel page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("panel", __name__)

EDITS: dict[str, Edit] = {}
