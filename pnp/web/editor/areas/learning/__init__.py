"""The editor's Learn page: drafts and their differences, simulations, and saved games."""

from flask import Blueprint

from pnp.web.editor.areas.learning import drafts, phones, reports, results
from pnp.web.editor.edits import Edit

routes = Blueprint("learning", __name__)
for part in (drafts, reports, results, phones):
    routes.register_blueprint(part.routes)

EDITS: dict[str, Edit] = {}
