"""Create the editor's Flask application. It is apart from the scorer's, which phones may reach."""

from flask import Blueprint, Flask, Response, jsonify, make_response, render_template, request

from components import limits
from components.messages import MESSAGE_LANGS, catalogue_for_pages
from components.problems import InputError, PnpError
from pnp.web import guards
from pnp.web.app import base_app
from pnp.web.editor import editing_routes, job_routes
from pnp.web.editor.areas import game
from pnp.web.editor.desk import Desk, desk
from pnp.web.editor.state import problem_json
from pnp.web.site import OWN_NAME, Site, language

# The grid, the handles and the formula box set their own styles. No script but pnp's may run.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def create_editor(served: Site) -> Flask:
    if served.token or served.hosts:
        raise ValueError("the editor is for loopback alone")
    app = base_app(served, limits.UPLOAD_BYTES)
    app.extensions["desk"] = opened = Desk(read_only=False)
    if served.source:
        opened.first = opened.open(served.source, served.out)
    app.add_url_rule("/", "editor", _page)

    api = Blueprint("api", __name__, url_prefix="/api")
    api.before_request(guards.require_own_page)
    api.before_request(guards.refuse_plain_forms)
    api.register_error_handler(PnpError, _failed)
    api.add_url_rule("/session", "session", _session)
    for routes in (game.views, editing_routes.routes, *(a.routes for a in editing_routes.AREAS)):
        api.register_blueprint(routes)
    api.register_blueprint(job_routes.routes)
    app.register_blueprint(api)
    return app


def _page() -> Response:
    page = make_response(render_template("editor.html"))
    page.headers["Content-Security-Policy"] = _POLICY
    return page


def _session() -> Response:
    """Give a page what it needs before it can show anything."""
    first = desk().first
    return jsonify(
        game=first.key if first else None,
        language=language(),
        languages=[{"id": lang, "name": OWN_NAME.of(lang)} for lang in MESSAGE_LANGS],
        uploadBytes=limits.UPLOAD_BYTES,
        catalogue=catalogue_for_pages(language()),
    )


def _failed(error: PnpError) -> Response:
    opened = desk().find(str((request.view_args or {}).get("key")))
    folder = opened.folder if opened else None
    problems = [problem_json(problem, folder, language(), []) for problem in error.problems]
    return make_response(jsonify(problems=problems), 422 if isinstance(error, InputError) else 503)
