"""Let the cards of a new game folder keep the ids that they had in the table it was made from."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from components.model.source import Source
from components.problems import PnpError
from rules.game import Game
from rules.loading import load_game


def keep_ids(table: Game, folder: Path) -> None:
    """A folder makes another id than a table does for a card with no title of its own.

    Where that happens, keep the folder as a draft which lists its cards under their old ids.
    """
    try:
        game = load_game(folder)
    except PnpError:  # the folder is still made, and its first build says what is wrong
        return
    if _shape(game) == _shape(table) and _ids(game) != _ids(table):
        # Drawing is slow to load, and most tables have a title for every card.
        from output.kit.drawing import draft_of_today  # noqa: PLC0415

        draft_of_today(Source(folder, settles=True), partial(_with_ids_of, table))


def _shape(game: Game) -> list[int]:
    return [len(deck.cards) for deck in game.decks]


def _ids(game: Game) -> list[tuple[str, str]]:
    return [(card.id, card.made_id) for card in game.cards()]


def _with_ids_of(table: Game, game: Game) -> Game:
    """Both were read from the same rows, so their cards are in the same order."""
    decks = []
    for deck, old_deck in zip(game.decks, table.decks, strict=True):
        pairs = zip(deck.cards, old_deck.cards, strict=True)
        decks.append(replace(deck, cards=tuple(card._replace(id=old.id) for card, old in pairs)))
    return replace(game, decks=tuple(decks))
