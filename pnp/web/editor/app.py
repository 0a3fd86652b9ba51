"""Create the editor's Flask application. It is apart from the scorer's, which phones may reach."""

from flask import Flask

from components import limits
from pnp.web.app import base_app
from pnp.web.editor import editing_routes, job_routes
from pnp.web.editor.areas import gallery, game
from pnp.web.editor.desk import Desk
from pnp.web.editor.page import api_blueprint, editor_page
from pnp.web.site import Site


def create_editor(served: Site) -> Flask:
    if served.token or served.hosts:
        raise ValueError("the editor is for loopback alone")
    app = base_app(served, limits.UPLOAD_BYTES)
    app.extensions["desk"] = opened = Desk(read_only=False)
    if served.source:
        opened.first = opened.open(served.source, served.out)
    app.add_url_rule("/", "editor", editor_page)

    api = api_blueprint()
    for routes in (game.views, editing_routes.routes, *(a.routes for a in editing_routes.AREAS)):
        api.register_blueprint(routes)
    api.register_blueprint(job_routes.routes)
    api.register_blueprint(gallery.views)
    app.register_blueprint(api)
    return app
