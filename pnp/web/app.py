"""Create the Flask application for a `Site`."""

import mimetypes

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from checker.photos.sighting import can_see
from components import limits
from components.messages import MESSAGE_LANGS, tr
from components.problems import InputError, PnpError
from pnp.scorer.context import RefusalError
from pnp.web import guards
from pnp.web.scorer import routes as scorer
from pnp.web.site import Site, for_templates, language, t

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Windows' registry may give others, and a browser then refuses the file."""


def create_app(served: Site) -> Flask:
    app = base_app(served, guards.MOST_BYTES)
    scorer.register(app, served)
    return app


def most_bytes() -> int:
    """Return the size of the largest request that the scorer reads."""
    return limits.PHOTO_BYTES if can_see() else 3 * guards.MOST_BYTES


def base_app(served: Site, largest: int) -> Flask:
    """Return an application with no pages, which takes requests of up to `largest` bytes."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config.update(SITE=served, MAX_CONTENT_LENGTH=largest)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(tr=for_templates(tr), language=language)
    app.before_request(guards.check_request)
    app.after_request(guards.add_headers)
    app.after_request(_remember_language)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(RefusalError, _call_refused)
    app.register_error_handler(PnpError, _failed)
    return app


def _remember_language(response: Response) -> Response:
    if request.args.get("lang") in MESSAGE_LANGS and response.mimetype == "text/html":
        response.set_cookie("pnp-lang", language(), max_age=365 * 86400, samesite="Lax")
    return response


def _refused(error: HTTPException) -> Response:
    usual = {404: t(tr("There is no such page.")), 413: t(tr("That request is too large."))}
    status = error.code or 500
    own = error.description != type(error).description
    return _error(status, [str(error.description) if own else usual.get(status, error.name)])


def _call_refused(refusal: RefusalError) -> Response:
    return _error(refusal.status, [t(refusal.message)])


def _failed(error: PnpError) -> Response:
    status = 422 if isinstance(error, InputError) else 503
    return _error(status, [problem.describe(language()) for problem in error.problems])


def _error(status: int, messages: list[str]) -> Response:
    if request.accept_mimetypes.best == "application/json":
        return make_response(jsonify(error=" ".join(messages)), status)
    if status == 403:  # plain text, as a refused client may not see even the site's styles
        return Response("\n".join(messages), status, mimetype="text/plain")
    return make_response(render_template("error.html", messages=messages), status)
