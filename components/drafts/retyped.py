"""Remember which cards were retyped in the editor since the last draft, so none need be guessed."""

from contextlib import suppress
from typing import Any

from components.drafts.history import History, history_of_game
from components.drafts.stored import read_stored, write_stored
from components.files.watch import note_use
from components.model.game import Deck, PlainGame
from components.problems import FileError

UNSURE = "unsure-identity"
_FILE = "retyped.json"


def read_retyped(history: History, draft: int) -> dict[str, str]:
    """Return the lasting id of each card retyped since `draft`, by the id that its content gives."""

    def parse(data: dict[str, Any]) -> dict[str, str]:
        ids = data["ids"] if data["since"] == draft else {}
        return {str(made): str(lasting) for made, lasting in ids.items()}

    note_use(history.folder / _FILE)
    with suppress(FileError):
        return read_stored(history.folder / _FILE, parse)
    return {}


def note_retyped(game: PlainGame, before: Deck, after: Deck) -> None:
    """`before` is a deck of `game`, and `after` has the same rows with some cells retyped.

    Undo needs no part in this, since a card with its old content is recognised first.
    """
    if len(before.cards) != len(after.cards):  # a row has become a card, or is one no longer
        return
    guessed = {
        card for problem in game.warnings if problem.code == UNSURE for card in problem.cards
    }
    retyped = {}
    for old, new in zip(before.cards, after.cards, strict=True):
        if new.made_id not in ("", old.made_id) and old.id not in guessed:
            retyped[new.made_id] = old.id
    history = history_of_game(game)
    with suppress(FileError):  # the cards are then recognised by their likeness
        if retyped and (draft := history.latest()):
            ids = read_retyped(history, draft.number) | retyped
            write_stored(history.folder / _FILE, {"since": draft.number, "ids": ids})
