"""Tell the design page which version of the game is drawn now, since an id holds for only one."""

from flask import Response, jsonify

from pnp.web.editor.areas.design.views import routes
from pnp.web.editor.desk import live_game, workspace

__all__ = ["routes"]


@routes.get("/games/<key>/design/version")
def version(key: str) -> Response:
    with workspace().priority.urgent(), workspace().lock:
        return jsonify(version=live_game().version)
