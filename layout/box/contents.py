"""Work out how large a box must be for a game's cards."""

from collections.abc import Mapping
from typing import NamedTuple

from components.messages import tr
from components.model.manifest import BoxEntry
from components.problems import InputError, Problem, unknown
from layout.box.net import Inside
from rules.game import Game

_CLEARANCE = 1.5
"""The room that is left each way, which the box's own paper takes part of."""
_AIR = 1.03
"""Cards that were cut at home don't lie as flat as bought ones."""
_SLEEVE_MARGIN, _SLEEVE_THICKNESS = 3.5, 0.2
_SHALLOWEST = 8


class Contents(NamedTuple):
    cards: int
    inside: Inside


def contents_of(
    game: Game, entry: BoxEntry, count: int | None, further: Mapping[str, int]
) -> Contents:
    """`count` replaces the number of cards, for a box that holds part of a deck.

    `further` has the cards that each deck's long texts continue on.
    """
    known = [deck.id for deck in game.decks]
    wrong = [name for name in entry.decks if name not in known]
    if wrong:
        kind = tr("deck")
        raise InputError(*(unknown("unknown-deck", kind, n, known, game.place) for n in wrong))
    cards = [deck for deck in game.decks if deck.count and deck.entry.kind == "card"]
    decks = [deck for deck in game.decks if deck.count and deck.id in entry.decks] or cards
    if not decks:
        message = tr("There are no cards to put in a box.")
        fix = tr("Name what goes in it with --deck.")
        raise InputError(Problem("no-cards", message, fix, game.place))
    count = count or sum(deck.count + further.get(deck.id, 0) for deck in decks)
    margin, thickness = _CLEARANCE, entry.thickness
    if entry.sleeves:
        margin += _SLEEVE_MARGIN
        thickness += _SLEEVE_THICKNESS
    width = max(min(deck.size) for deck in decks) + margin
    height = max(max(deck.size) for deck in decks) + margin
    stack = count * thickness * _AIR
    depth = max(stack + _CLEARANCE, _SHALLOWEST)
    return Contents(count, Inside(*(round(side, 1) for side in (width, height, depth))))
