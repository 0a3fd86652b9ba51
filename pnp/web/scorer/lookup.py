"""Find the entered game or the record that a request names, and the game that scores it."""

import os
from contextlib import suppress

from flask import abort, current_app
from werkzeug.exceptions import HTTPException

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
from pnp.web.scorer.games import CachedGame, GameCache
from pnp.web.site import site, t


def games() -> GameCache:
    found: GameCache = current_app.extensions["game_cache"]
    return found


def entered_game(key: str) -> tuple[EnteredGame, CachedGame]:
    entered = existing(entered_games.read(site().database, key))
    setup = entered.setup
    require_served(setup)
    if is_lost(setup):
        message = tr(
            "The draft that this game was entered by is no longer kept. Open the game again to choose another."
        )
        abort(503, t(message))
    return entered, games().get(setup.game, setup.variant, setup.draft)


def require_served(setup: Setup) -> None:
    if setup.game not in games().sources:
        abort(503, _not_served())


def is_lost(setup: Setup) -> bool:
    """Return whether a game's draft can't be read any more, or its number now means another."""
    if not setup.draft or setup.game not in games().sources:
        return False
    try:
        return games().get(setup.game, setup.variant, setup.draft).fingerprint != setup.fingerprint
    except PnpError:
        return True


def existing(entered: EnteredGame | None) -> EnteredGame:
    if entered is None:
        message = tr("This game was discarded, or is not in this database.")
        abort(404, t(message))
    return entered


def unsaved_changes(entered: EnteredGame) -> list[Text]:
    """Describe the taps that a game's record lacks, if its game is being served."""
    with suppress(HTTPException, PnpError):
        return changes_since_saving(entered_game(entered.id)[1].tap_form, entered)
    return []


def saved_record(number: int) -> Record:
    try:
        return store.read(site().database, number)
    except InputError as error:
        if error.problems[0].code != "unknown-record":
            raise
        message = tr(
            "There is no record {number}. If it was deleted, restore it in the history.",
            number=number,
        )
        abort(404, t(message))


def game_of(record: Record) -> tuple[str, CachedGame]:
    """Return the served game with a record's id. Of two, prefer the one that it was played with."""
    found, broken = [], None
    for key in games().sources:
        try:
            if games().get(key, None).game.id == record.game:
                found.append((key, games().get(key, record.variant)))
        except PnpError as error:
            broken = error
    if not found:
        if broken:  # it may well be that one
            raise broken
        abort(503, _not_served())
    return max(found, key=lambda pair: pair[1].fingerprint == record.draft.fingerprint)


def own_draft_of(record: Record) -> tuple[str, CachedGame] | None:
    """Return the served game and its draft that a record was scored by, if that is kept here."""
    for key, source in games().sources.items():
        if os.path.isabs(key) or key == record.game:  # a bundled game's key is its id
            with suppress(PnpError):
                if game := OwnDrafts(source).game_of(record):
                    return key, games().get(key, record.variant, game.draft or 0)
    return None


def in_history(number: int) -> str:
    return f"/history?record={number}#record-{number}"


def _not_served() -> str:
    return t(
        tr(
            "This game's cards aren't loaded. Ask whoever started pnp to start it with that game's folder."
        )
    )
