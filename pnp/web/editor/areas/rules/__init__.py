"""The routes and edits of the editor's rules page."""

from flask import Blueprint

from pnp.web.editor.areas.rules import built_in, rulebook, sample, scoring

routes = Blueprint("rules", __name__)
for part in (scoring, sample, rulebook):
    routes.register_blueprint(part.routes)

EDITS = scoring.EDITS | built_in.EDITS | rulebook.EDITS
