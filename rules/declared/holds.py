"""What a player holds in a game that declares its scoring."""

from dataclasses import replace
from functools import lru_cache

from rules.declared.compiled import Box
from rules.holds import Holds


@lru_cache(maxsize=16)
def holds(box: Box, players: int = 0) -> Holds:
    absent = _cards_left_out(box, players)
    offered = []
    for held in box.held:
        hold = held.hold
        if absent:
            items = [
                item._replace(supply=0) if item.card in absent else item for item in hold.items
            ]
            hold = replace(hold, items=items)
        if held.round or hold.team:  # the round may be unplayed, or a team-mate may give it
            hold = replace(hold, required=False)
        offered.append(hold)
    rounds = box.scoring.rounds
    return Holds(
        offered,
        teams=box.lineups[0].seats(players) if box.lineups and players else (),
        most_rounds=rounds.most if rounds else 0,
        has_ending=bool(rounds and rounds.has_ending),
    )


def _cards_left_out(box: Box, players: int) -> set[str]:
    """Return the ids of the cards that are only for more players."""
    absent: set[str] = set()
    for deck in box.game.decks:
        if 0 < players < deck.entry.min_players:
            absent.update(card.id for card in deck.cards)
    return absent
