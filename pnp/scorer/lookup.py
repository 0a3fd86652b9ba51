"""Find the entered game or the record that a call names, and the game that scores it."""

import os
from contextlib import suppress

from components.language import Text
from components.messages import tr
from components.problems import InputError, PnpError
from playtest.records import store
from playtest.records.own_draft import OwnDrafts
from playtest.records.record import Record
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.tap_wording import changes_since_saving
from playtest.scorer.taps import Setup
from pnp.scorer.context import RefusalError, Scorer, refuse
from pnp.scorer.games import CachedGame

_NOT_SERVED = tr(
    "This game's cards aren't loaded. Ask whoever started pnp to start it with that game's folder."
)


def source_key(scorer: Scorer, number: int) -> str:
    keys = list(scorer.games.sources)
    if number >= len(keys):
        refuse(404, tr("There is no such page."))
    return keys[number]


def entered_game(scorer: Scorer, key: str) -> tuple[EnteredGame, CachedGame]:
    entered = existing(entered_games.read(scorer.database, key))
    setup = entered.setup
    require_served(scorer, setup)
    if is_lost(scorer, setup):
        message = tr(
            "The draft that this game was entered by is no longer kept. Open the game again to choose another."
        )
        refuse(503, message, "draft-lost")
    return entered, scorer.games.get(setup.game, setup.variant, setup.draft)


def require_served(scorer: Scorer, setup: Setup) -> None:
    if setup.game not in scorer.games.sources:
        refuse(503, _NOT_SERVED)


def is_lost(scorer: Scorer, setup: Setup) -> bool:
    """Return whether a game's draft can't be read any more, or its number now means another."""
    if not setup.draft or setup.game not in scorer.games.sources:
        return False
    try:
        return (
            scorer.games.get(setup.game, setup.variant, setup.draft).fingerprint
            != setup.fingerprint
        )
    except PnpError:
        return True


def existing(entered: EnteredGame | None) -> EnteredGame:
    if entered is None:
        message = tr("This game was discarded, or is not in this database.")
        refuse(404, message)
    return entered


def unsaved_changes(scorer: Scorer, entered: EnteredGame) -> list[Text]:
    """Describe the taps that a game's record lacks, if its game is being served."""
    with suppress(RefusalError, PnpError):
        return changes_since_saving(entered_game(scorer, entered.id)[1].tap_form, entered)
    return []


def saved_record(scorer: Scorer, number: int) -> Record:
    try:
        return store.read(scorer.database, number)
    except InputError as error:
        if error.problems[0].code != "unknown-record":
            raise
        message = tr(
            "There is no game {number}. If it was deleted, restore it in the history.",
            number=number,
        )
        refuse(404, message)


def game_of(scorer: Scorer, record: Record) -> tuple[str, CachedGame]:
    """Return the served game with a record's id. Of two, prefer the one that it was played with."""
    found, broken = [], None
    for key in scorer.games.sources:
        try:
            if scorer.games.get(key, None).game.id == record.game:
                found.append((key, scorer.games.get(key, record.variant)))
        except PnpError as error:
            broken = error
    if not found:
        if broken:  # it may well be that one
            raise broken
        refuse(503, _NOT_SERVED)
    return max(found, key=lambda pair: pair[1].fingerprint == record.draft.fingerprint)


def own_draft_of(scorer: Scorer, record: Record) -> tuple[str, CachedGame] | None:
    """Return the served game and its draft that a record was scored by, if that is kept here."""
    for key, source in scorer.games.sources.items():
        if os.path.isabs(key) or key == record.game:  # a bundled game's key is its id
            with suppress(PnpError):
                if game := OwnDrafts(source).game_of(record):
                    return key, scorer.games.get(key, record.variant, game.draft or 0)
    return None
