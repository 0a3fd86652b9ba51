"""A sample hand: what it can have, a random one, and its score by the checker."""

from functools import partial
from random import Random
from string import ascii_uppercase

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from checker.carried import things_on
from checker.entry.samples import (
    Holding,
    check_sample,
    faults_of,
    is_a_match,
    sample_holds,
    scoring_deal,
    with_maps_typed,
)
from checker.report import Report
from checker.result import Result
from components import limits
from components.language import Text
from components.messages import tr
from components.model.validation import Model
from components.numbers import written
from components.problems import has_error
from pnp.web.editor.areas.rules.opened import scorable_game
from pnp.web.editor.desk import checked, workspace
from pnp.web.editor.state import problem_json
from pnp.web.site import language, t
from rules.holds import Hold, Holds
from rules.rulesets import holds_of
from rules.shapes.carrier import Carrier

_MOST_ROUNDS = 30
_MOST_PLAYERS = min(len(ascii_uppercase), limits.PLAYERS)

routes = Blueprint("sample", __name__)


def _players() -> int:
    return min(max(request.args.get("players", 1, int), 1), _MOST_PLAYERS)


@routes.get("/games/<key>/sample/holds")
def holds(key: str) -> Response:
    game = scorable_game()
    counts = game.manifest.players
    rounds = min(request.args.get("rounds", 1, int), _MOST_ROUNDS)
    found = sample_holds(game, request.args.get("players", 0, int), rounds)
    return jsonify(
        holds=[_hold(hold) for hold in found.every],
        mostRounds=min(found.most_rounds, _MOST_ROUNDS) if is_a_match(holds_of(game)) else 0,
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
        "shape": "map" if hold.geometry else hold.template,
        "hint": t(hold.hint),
        "isTeams": hold.team,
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
    rounds: int = Field(1, ge=1, le=_MOST_ROUNDS)
    """How many of a match's rounds it has."""


@routes.post("/games/<key>/sample/deal")
def deal(key: str) -> Response:
    """Keep what the sample has, and deal the rest for so many players."""
    sample, count, game = checked(Sample, request.get_json()), _players(), scorable_game()
    hands = [*sample.players, *[{}] * count][:count]
    table, hands = scoring_deal(game, sample.table, hands, Random(), sample.rounds)
    typed = partial(with_maps_typed, sample_holds(game, count, sample.rounds))
    return jsonify(table=typed(table), players=list(map(typed, hands)), rounds=sample.rounds)


@routes.post("/games/<key>/sample/score")
def score(key: str) -> Response:
    sample, game = checked(Sample, request.get_json()), scorable_game()
    # Letters, since a number would run into the figures of a reason.
    letters = ascii_uppercase[: len(sample.players)]
    names = [t(tr("Player {letter}", letter=letter)) for letter in letters]
    hands = dict(zip(names, sample.players, strict=True))
    holds = sample_holds(game, len(names), sample.rounds)
    report = check_sample(game, holds, sample.table, hands)

    result, players = report.result, []
    for player in report.players:
        lines = [
            {"label": t(line.label), "points": written(line.points), "reason": t(line.reason)}
            for line in player.lines
        ]
        players.append({"score": written(player.score), "lines": lines})
    problems = faults_of(report, game)
    totals = result.match.totals if result.match else ()
    teams = result.teams if len(result.teams) < len(names) else ()
    return jsonify(
        players=players,
        winners=result.winners,
        tieBreak=t(result.tie_break) if result.tie_break else "",
        problems=[problem_json(each, workspace().folder, language(), []) for each in problems],
        teams=[{"name": t(team.name), "seats": team.seats} for team in teams],
        verdict=[] if has_error(problems) else list(map(t, _verdict(result))),
        totals=[list(map(written, scores)) for scores in totals],
        isOver=bool(result.match and result.match.over),
        maps=_drawings(report, holds),
    )


def _verdict(result: Result) -> list[Text]:
    """Say how it ended, where a crown by the best score wouldn't."""
    said = result.match.said if result.match else None
    is_plain = not (result.teams or result.outcome or result.grade or result.reasons or said)
    if is_plain or not (result.players and result.complete):
        return []
    return [result.verdict, *filter(None, [said]), *result.reasons]


def _drawings(report: Report, holds: Holds) -> list[dict[str, str]]:
    """Draw the maps of the table, and then of each player, as they were understood."""
    players = report.tableau.get("players")
    drawings = []
    for owner in (report.tableau, *(players if isinstance(players, list) else ())):
        maps = [hold for hold in holds.every if hold.geometry and owner.get(hold.key)]
        drawings.append({h.key: "\n".join(h.drawing(owner[h.key], language())) for h in maps})
    return drawings
