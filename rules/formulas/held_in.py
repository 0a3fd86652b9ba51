"""Track which holds a formula's cards come from, to know what it means for two to be the same.

Within a hold, each copy is a card of its own, so `hand - card` leaves the other copies. Cards from
different holds can never be one copy, so there "the same" can only mean a copy of the same card.
"""

from typing import NamedTuple

ME, LEFT, RIGHT, FAR, NOBODY = "me", "left", "right", "far", ""
EVERYONE = (ME, LEFT, RIGHT, FAR)


class PlayersHold(NamedTuple):
    """A hold of a player, as seen from the one being scored. With no `hold`, it is that player."""

    whose: str
    hold: object = None


HeldIn = frozenset[PlayersHold]


def hold_of(hold: object, *whose: str) -> HeldIn:
    return frozenset(PlayersHold(owner, hold) for owner in whose)


def keys_of(held_in: HeldIn) -> set[object]:
    """Return the keys of the holds. A declared one is its key with its round."""
    return {hold[0] if isinstance(hold, tuple) else hold for _, hold in held_in}


def theirs(players: HeldIn, own: HeldIn) -> HeldIn:
    """Return where the cards of a name come from when it is asked of other players."""
    asked = [whose for whose, hold in players if hold is None] or EVERYONE
    owners = {ME: asked, NOBODY: [NOBODY]}
    return frozenset(
        PlayersHold(owner, hold) for whose, hold in own for owner in owners.get(whose, EVERYONE)
    )
