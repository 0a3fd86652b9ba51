"""The routes of the Print page."""

from flask import Blueprint

from pnp.web.editor.areas.printing import making, printers, showing, website
from pnp.web.editor.edits import Edit

routes = Blueprint("printing", __name__)
for part in (showing, making, printers):
    routes.register_blueprint(part.routes)

EDITS: dict[str, Edit] = website.EDITS
