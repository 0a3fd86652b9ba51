"""Serve the page itself, and what it needs first. The editor and the card view share these."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request

from components import limits
from components.messages import MESSAGE_LANGS, catalogue_for_pages
from components.problems import InputError, PnpError
from pnp.scorer.words import OWN_NAME
from pnp.web import guards
from pnp.web.editor.desk import desk
from pnp.web.editor.state import problem_json
from pnp.web.site import language

# The grid, the handles and the formula box set their own styles. No script but pnp's may run.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def api_blueprint() -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    api.before_request(guards.require_own_page)
    api.before_request(guards.refuse_plain_forms)
    api.register_error_handler(PnpError, _failed)
    api.add_url_rule("/session", "session", _session)
    return api


def editor_page() -> Response:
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
