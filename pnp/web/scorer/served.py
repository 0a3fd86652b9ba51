"""The scorer of this server, with the bundled games and that of `--game`."""

from dataclasses import replace

from flask import Response, current_app, jsonify, make_response

from components.loading.games import bundled_ids, find_game, find_source
from components.model.source import Source
from pnp.keeping_games import keep_today
from pnp.scorer.context import Scorer
from pnp.scorer.games import Games
from pnp.web.site import Site, language


def scorer_of(served: Site) -> Scorer:
    games = Games(_sources(served.source), keep=lambda source: keep_today(source, []))
    return Scorer(served.database, games)


def _sources(own: Source | None) -> dict[str, Source]:
    sources = {name: Source(name) for name in bundled_ids()}
    if not own:
        return sources
    folder = find_source(own).resolve()
    bundled = (name for name in sources if find_game(name).resolve() == folder)
    key = next(bundled, str(folder))
    sources.pop(key, None)
    return {key: own, **sources}  # it is offered first


def scorer() -> Scorer:
    found: Scorer = current_app.extensions["served_scorer"]
    return replace(found, lang=language())


def as_response(answered: tuple[int, object]) -> Response:
    status, data = answered
    return make_response(jsonify(data), status)
