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
_LEFT_OUT = Text(
    "The score is incomplete, which may explain it.",
    "得点が確定していないことによる差かもしれません。",
)


def false_claims(
    players: Sequence[PlayerScore], seats: Seats, complete: bool = True
) -> Iterator[Problem]:
    """Report each claim that differs from the player's score.

    `complete` is false if some effect was not applied, or some choice is open.
    """
    for seat, player in enumerate(players):
        if player.claimed is None or player.claimed == player.score:
            continue
        name = excerpt(player.name)
        claimed, score = written(player.claimed), written(player.score)
        message = Text(
            f"{name} claims {claimed}, but scores {score}.",
            f"{name}の申告は{claimed}ですが、計算すると{score}です。",
        )
        fix = _likely_mistake(player) if complete else _LEFT_OUT
        place = seats.place(seat, "claimed")
        yield Problem("false-claim", message, fix, place, value=claimed, players=(player.name,))


def _likely_mistake(player: PlayerScore) -> Text:
    for total, mistake in player.mistakes:
        if total == player.claimed:
            return Text(
                f"{written(total)} is what you get if you {mistake.en}.",
                f"{mistake.ja}と{written(total)}になります。",
            )
    return _RECOUNT
