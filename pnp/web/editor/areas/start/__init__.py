"""The start page, and the page that sets a game up: its columns, theme, pictures and link."""

from flask import Blueprint

from pnp.web.editor import running
from pnp.web.editor.areas.start import (
    columns,
    drops,
    folders,
    links,
    new_games,
    questions,
    recent_games,
    themes,
)

routes = Blueprint("start", __name__)
for _part in (columns, drops, folders, links, new_games, questions, recent_games, running, themes):
    routes.register_blueprint(_part.routes)

EDITS = columns.EDITS | links.EDITS | questions.EDITS | themes.EDITS
