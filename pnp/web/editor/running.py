"""Find an editor that is running already, and let a page stop this one."""

import json
from collections.abc import Callable
from http.client import HTTPConnection, HTTPException

from flask import Blueprint, Response, abort, current_app, jsonify

from components.drafts.file_store import digest_of
from components.files.data_folder import home

STOP = "STOP"
"""The application's setting that has the function which stops its server."""
_SECONDS = 3

routes = Blueprint("running", __name__)


def is_running(port: int) -> bool:
    """Another user's editor doesn't count, since it has other games."""
    connection = HTTPConnection("127.0.0.1", port, timeout=_SECONDS)
    try:
        connection.request("GET", "/api/running")
        return bool(json.loads(connection.getresponse().read(1000)) == _identity())
    except (OSError, HTTPException, ValueError, RecursionError):
        return False
    finally:
        connection.close()


def _identity() -> dict[str, str]:
    return {"home": digest_of(bytes(home().absolute()))}


@routes.get("/running")
def running() -> Response:
    return jsonify(_identity())


@routes.post("/quit")
def quit_editor() -> Response:
    stop: Callable[[], None] = current_app.config.get(STOP) or abort(404)
    answer = Response(status=204)
    answer.call_on_close(stop)
    return answer
