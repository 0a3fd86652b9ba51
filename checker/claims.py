"""Compare the score that each player claims with the true score."""

from collections.abc import Iterator, Sequence

from checker.legality import Seats
from checker.result import PlayerScore
from components.language import Text
from components.messages import tr
from components.numbers import written
from components.problems import Problem, excerpt

_RECOUNT = tr("Compare the lines of the score with the cards.")
_COMPLETE_IT = tr("Enter what is missing, and check again.")


def claim_problems(
    players: Sequence[PlayerScore], seats: Seats, complete: bool
) -> Iterator[Problem]:
    """Report each claim that differs from the player's score. Only a complete score disproves it."""
    for seat, player in enumerate(players):
        if player.claimed is None or player.claimed == player.score:
            continue
        name = excerpt(player.name)
        claimed = written(player.claimed)
        if complete:
            code, fix = "false-claim", _likely_mistake(player)
            message = tr(
                "{name} claims {claimed}, but scores {score}.",
                name=name,
                claimed=claimed,
                score=written(player.score),
            )
        else:
            code, fix = "unchecked-claim", _COMPLETE_IT
            message = tr(
                "{name}'s claim of {claimed} can't be checked while the scores are incomplete.",
                name=name,
                claimed=claimed,
            )
        place = seats.place(seat, "claimed")
        yield Problem(code, message, fix, place, value=claimed, players=(player.name,))


def _likely_mistake(player: PlayerScore) -> Text:
    for total, mistake in player.mistakes:
        if total == player.claimed:
            return tr(
                "{total} is what you get if you {mistake}.", total=written(total), mistake=mistake
            )
    return _RECOUNT
