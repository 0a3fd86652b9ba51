"""The routes and edits of the editor's start page."""

from flask import Blueprint

from pnp.web.editor.edits import Edit

routes = Blueprint("start", __name__)

EDITS: dict[str, Edit] = {}
