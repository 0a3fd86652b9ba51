"""The routes and edits of the editor's printing page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("printing", __name__)

EDITS: dict[str, Edit] = {}
