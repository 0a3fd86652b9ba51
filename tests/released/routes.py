"""The routes of `pnp serve`, with their methods."""

import re
from unittest import mock

from tests.released.running import run

SERVE = ("--game", "cards.csv")
"""The preview's routes exist only when a game is given."""


def record():
    """List every route. A server can't be asked for that, so take the app as it is handed over."""
    with mock.patch("waitress.serve") as serve:
        run("serve", "--port", 0, *SERVE)
    for listener in serve.call_args.kwargs["sockets"]:
        listener.close()
    routes = {}
    for rule in serve.call_args.args[0].url_map.iter_rules():
        routes.setdefault(rule.rule, set()).update(rule.methods - {"HEAD", "OPTIONS"})
    return {route: sorted(methods) for route, methods in sorted(routes.items())}


def allowed(server, routes):
    """Ask a running server which methods it allows on each of `routes`."""
    replies = {route: server.ask("OPTIONS", re.sub("<.*?>", "1", route)) for route in routes}
    return {
        route: re.findall(r"\w+", reply.headers["Allow"])
        for route, reply in replies.items()
        if reply.status == 200
    }


def breaks(then, now):
    """List each request that was routed `then`, and is not `now`."""
    return [
        f"{method} {route}: is gone"
        for route, methods in then.items()
        for method in methods
        if method not in now.get(route, ())
    ]
