"""A sample hand: what it can have, a random one, and its score by the checker."""

from random import Random
from string import ascii_uppercase

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from checker.carried import things_on
from checker.check import check
from checker.entry.samples import Holding, faults_of, scoring_deal, tableau_of
from components import limits
from components.messages import tr
from components.model.validation import Model
from components.numbers import written
from pnp.web.editor.areas.rules.opened import scorable_game
from pnp.web.editor.desk import checked, workspace
from pnp.web.editor.state import problem_json
from pnp.web.site import language, t
from rules.holds import Hold
from rules.rulesets import holds_of
from rules.shapes.carrier import Carrier

_MOST_PLAYERS = min(len(ascii_uppercase), limits.PLAYERS)

routes = Blueprint("sample", __name__)


def _players() -> int:
    return min(max(request.args.get("players", 1, int), 1), _MOST_PLAYERS)


@routes.get("/games/<key>/sample/holds")
def holds(key: str) -> Response:
    game = scorable_game()
    counts = game.manifest.players
    return jsonify(
        holds=[_hold(hold) for hold in holds_of(game, request.args.get("players", 0, int)).every],
        fewest=min(counts, default=1),
        most=min(max(counts, default=8), _MOST_PLAYERS),
    )


def _hold(hold: Hold) -> dict[str, object]:
    items = [
        {"key": item.key, "name": t(item.name), "card": item.card, "supply": item.supply}
        for item in hold.items
    ]
    return {
        "key": hold.key,
        "label": t(hold.label),
        "shape": hold.template,
        "isShared": hold.shared,
        "isSingle": hold.is_single,
        "span": hold.span,
        "places": hold.places,
        "columns": hold.columns,
        "geometry": hold.geometry,
        "carries": bool(things_on(hold)),
        "items": items,
        "extras": t(hold.example) if isinstance(hold, Carrier) and hold.extras else "",
    }


class Sample(Model):
    table: Holding
    players: list[Holding] = Field(max_length=_MOST_PLAYERS)


@routes.post("/games/<key>/sample/deal")
def deal(key: str) -> Response:
    """Keep what the sample has, and deal the rest for so many players."""
    sample, count = checked(Sample, request.get_json()), _players()
    hands = [*sample.players, *[{}] * count][:count]
    table, hands = scoring_deal(scorable_game(), sample.table, hands, Random())
    return jsonify(table=table, players=hands)


@routes.post("/games/<key>/sample/score")
def score(key: str) -> Response:
    sample, game = checked(Sample, request.get_json()), scorable_game()
    # Letters, since a number would run into the figures of a reason.
    letters = ascii_uppercase[: len(sample.players)]
    names = [t(tr("Player {letter}", letter=letter)) for letter in letters]
    hands = dict(zip(names, sample.players, strict=True))
    report = check(tableau_of(holds_of(game, len(names)), sample.table, hands), game)

    players = []
    for player in report.players:
        lines = [
            {"label": t(line.label), "points": written(line.points), "reason": t(line.reason)}
            for line in player.lines
        ]
        players.append({"score": written(player.score), "lines": lines})
    problems = faults_of(report, game)
    tie_break = report.result.tie_break
    return jsonify(
        players=players,
        winners=report.result.winners,
        tieBreak=t(tie_break) if tie_break else "",
        problems=[problem_json(each, workspace().folder, language(), []) for each in problems],
    )
