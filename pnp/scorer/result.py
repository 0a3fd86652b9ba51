"""The result of the final tally, as players are told it."""

from checker.report import Report
from checker.result import PlayerScore, Result, TeamScore
from components.language import Text, same
from components.messages import AND, join, tr
from components.numbers import written
from playtest.records.record import SAVABLE
from pnp.scorer.context import Answer
from pnp.scorer.screen import Screen


def result(screen: Screen) -> Answer | None:
    report = screen.report
    if not isinstance(report, Report):
        return None
    is_final = report.standing in SAVABLE and not (screen.disagreements or screen.is_empty)
    is_told = is_final or (report.standing == "unfinished" and not screen.is_empty)
    found = report.result if is_told else report.result.without_winner()
    mood = _mood(found) if is_final else "open"
    match = found.match
    return {
        "headline": _no_winner(screen, report) if mood == "open" else _headline(found),
        "mood": mood,
        "reasons": [*filter(None, [found.tie_break, match and match.said]), *found.reasons],
        "sides": [_side(screen, found, side) for side in _ranking(screen, found)],
        "verdicts": {
            seat: _verdict(report, player)
            for seat, player in zip(screen.order, report.players, strict=False)
        },
        "over": bool(match and match.over),
        "notes": () if screen.is_empty else found.plain_notes or found.notes,
    }


def _mood(found: Result) -> str:
    """A game that is only graded is `over`, and neither won nor lost."""
    if found.outcome == "lost":
        return "lost"
    if found.winners:
        return "won"
    return "over" if found.together or found.reasons or found.grade else "open"


def _ranking(screen: Screen, found: Result) -> list[TeamScore]:
    """Return each team, or else each player as a team of one. The best comes first."""
    alone = [TeamScore(same(player.name), (n,), False) for n, player in enumerate(found.players)]
    scoring = screen.game.scoring
    sign = 1 if scoring and scoring.model.wins == "lowest" else -1

    def rank(side: TeamScore) -> tuple[bool, bool, float]:
        first = side.seats[0]
        is_out = set(side.seats) <= set(found.out)
        return first not in found.winners, is_out, float(sign * found.players[first].score)

    return sorted(found.teams or alone, key=rank)


def _side(screen: Screen, found: Result, side: TeamScore) -> Answer:
    first = side.seats[0]
    player = found.players[first]
    about = [player.role] if len(side.seats) == 1 and not side.is_named else []
    if side.is_named:
        about.append(join((same(screen.names[place]) for place in side.seats), AND))
    if player.grade:
        about.append(player.grade)
    if set(side.seats) <= set(found.out):
        about.append(tr("out of the game"))
    lines = [
        {"label": label, "reason": reason, "points": written(points) if points else "–"}
        for label, points, reason in player.lines
    ]
    return {
        "name": side.name,
        "seats": [screen.order[place] for place in side.seats],
        "about": join((part for part in about if any(part)), " · "),
        "score": written(player.score),
        "won": first in found.winners,
        "lines": lines,
        "running": [written(totals[first]) for totals in found.match.totals] if found.match else [],
    }


def _headline(found: Result) -> Text:
    if found.teams or found.outcome or found.reasons or not found.winners:
        return found.verdict
    who = join((same(found.players[place].name) for place in found.winners), AND)
    amount = found.amount(found.players[found.winners[0]].score)
    if len(found.winners) == 1:
        return tr("{winner} wins with {amount}.", winner=who, amount=amount)
    return tr("{winners} share the win with {amount}.", winners=who, amount=amount)


def _no_winner(screen: Screen, report: Report) -> Text:
    if screen.is_empty:
        return tr("Nothing has been entered yet.")
    if report.standing == "unverified":
        return tr("No winner is known: the tie-break needs the cards.")
    return report.result.verdict if report.standing == "unfinished" else tr("No winner yet.")


def _verdict(report: Report, player: PlayerScore) -> Answer | None:
    """Say whether a player's own tally is right. `right` is None while that can't be told."""
    if player.claimed is None:
        return None
    if report.standing == "unverified":
        return {"right": None, "words": tr("With no cards entered, this total can't be checked.")}
    if not report.result.complete:
        return {"right": None, "words": tr("This tally is checked once the scores are complete.")}
    score = written(player.score)
    if player.claimed == player.score:
        return {"right": True, "words": tr("Right: {score}.", score=score)}
    return {"right": False, "words": tr("Wrong: the cards make {score}.", score=score)}
