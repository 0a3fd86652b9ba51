"""Compare the score that each player claims with the true score."""

from collections.abc import Iterator, Sequence

from checker.legality import Seats
from checker.report import PlayerScore
from components.language import Text
from components.numbers import written
from components.problems import Problem, excerpt

_RECOUNT = Text(
    "Compare the lines of the score with the cards.", "得点の内訳とカードを見比べてください。"
)
_COMPLETE_IT = Text(
    "Enter what is missing, and check again.",
    "足りないものを入力して、もう一度確かめてください。",
)


def claim_problems(
    players: Sequence[PlayerScore], seats: Seats, complete: bool
) -> Iterator[Problem]:
    """Report each claim that differs from the player's score. Only a complete score disproves it."""
    for seat, player in enumerate(players):
        if player.claimed is None or player.claimed == player.score:
            continue
        name = excerpt(player.name)
        claimed, score = written(player.claimed), written(player.score)
        if complete:
            code, fix = "false-claim", _likely_mistake(player)
            message = Text(
                f"{name} claims {claimed}, but scores {score}.",
                f"{name}の申告は{claimed}ですが、計算すると{score}です。",
            )
        else:
            code, fix = "unchecked-claim", _COMPLETE_IT
            message = Text(
                f"{name}'s claim of {claimed} can't be checked while the scores are incomplete.",
                f"得点が確定していないため、{name}の申告（{claimed}）は確かめられません。",
            )
        place = seats.place(seat, "claimed")
        yield Problem(code, message, fix, place, value=claimed, players=(player.name,))


def _likely_mistake(player: PlayerScore) -> Text:
    for total, mistake in player.mistakes:
        if total == player.claimed:
            return Text(
                f"{written(total)} is what you get if you {mistake.en}.",
                f"{mistake.ja}と{written(total)}になります。",
            )
    return _RECOUNT
