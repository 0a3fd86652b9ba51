"""The turn order, which players may join, leave and change after the start.

A tap names a player by their seat, which never changes. So a tap that waited on a phone while the
order was changed still reaches its player.
"""

from collections.abc import Sequence

from playtest.scorer.entries import TABLE
from playtest.scorer.taps import LAST_ROUND, ORDER, Setup, Tap, corrected


def turn_order(setup: Setup, taps: Sequence[Tap]) -> list[int]:
    """Return the seats of those who play, the start player first. `taps` are those that stand."""
    latest = next((tap.value for tap in reversed(taps) if tap.zone == ORDER), None)
    return list(latest or range(len(setup.players)))


def names_in(setup: Setup, taps: Sequence[Tap]) -> list[str]:
    return [name for name, _ in in_turn_order(setup, taps)[0].players]


def in_turn_order(setup: Setup, taps: Sequence[Tap]) -> tuple[Setup, list[Tap]]:
    """Return the game as if its players had sat so from the start, under their present names.

    Those who have left come after the last player, since they may have entered the table's cards.
    """
    order, now = turn_order(setup, taps), corrected(setup, taps)
    left = [seat for seat in range(len(now.players)) if seat not in order]
    places = {seat: place for place, seat in enumerate((*order, *left))}
    moved = []
    for tap in taps:
        if tap.zone in (ORDER, "name", "role"):
            continue
        stays = tap.zone == LAST_ROUND or tap.seat == TABLE
        place = tap.seat if stays else places.get(tap.seat, len(places))
        moved.append(tap if place == tap.seat else tap._replace(seat=place))
    return now._replace(players=[now.players[seat] for seat in order]), moved
