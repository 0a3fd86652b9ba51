"""The routes and edits of the editor's learning page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("learning", __name__)

EDITS: dict[str, Edit] = {}
