"""Words that the reports of real and of simulated games share."""

from collections.abc import Iterable

from components.language import Text
from components.messages import join, tr, tr_in, tr_n

_IN_A_TITLE = tr_in("between the parts of a title", "{first}, {second}")


def title_of(parts: Iterable[Text]) -> Text:
    """Join the parts of a title, such as a game, its variant and the number of players."""
    return join(parts, _IN_A_TITLE)


def player_count(players: int) -> Text:
    return tr_n("{count} player", "{count} players", players)


def seat_name(number: int) -> Text:
    return tr("Seat {number}", number=number)
