"""Tie a game on the phones to one kept draft, which no edit or build can change, or to another."""

from contextlib import suppress
from typing import Literal, NamedTuple

from checker.played import TODAY, TODAYS_FILES, DraftName
from components.drafts.history import history_of
from components.drafts.printings import last_printed
from components.language import Text, same
from components.messages import join, tr
from components.problems import PnpError
from playtest.scorer import entered_games
from playtest.scorer.taps import Setup
from pnp.scorer.context import Answer, Count, Scorer
from pnp.scorer.games import CachedGame, Games
from pnp.scorer.lookup import existing, is_lost, require_served

Asked = Count | Literal["today"]
"""A draft, as a page names it."""
_LOST = tr("The draft that this game was entered by is no longer kept. Its taps are safe.")


class Offer(NamedTuple):
    draft: DraftName
    name: Text
    about: Text


def offers(games: Games, key: str) -> list[Offer]:
    """Return what a game can be scored by, newest first."""
    history = history_of(games.sources[key])
    printed = last_printed(history)
    found = []
    if not (games.sources[key].is_packed and printed):  # a site has only its drafts
        found.append(Offer(TODAY, TODAYS_FILES, tr("with every edit so far")))
    for draft in history.newest_first():
        about = [same(str(draft.date))]
        about += [tr("printed last")] if draft.number == printed else []
        about += [same(draft.note)] if draft.note else []
        found.append(Offer(draft.number, draft.name, join(about, " · ")))
    return found


def game_to_enter(
    games: Games, key: str, variant: str | None, named: DraftName | None
) -> CachedGame:
    """With no draft named, the cards on the table are those that were printed last."""
    if isinstance(named, int):
        return games.get(key, variant, named)
    if not named and (printed := last_printed(history_of(games.sources[key]))):
        with suppress(PnpError):  # it may have had no scoring, or no such variant
            cached = games.get(key, variant, printed)
            _ = cached.tap_form
            return cached
    return games.get(key, variant)


def tied(games: Games, setup: Setup, cached: CachedGame, is_named: bool) -> Setup:
    """Return the setup with this game's draft. Today's files are kept as one first."""
    _ = cached.tap_form  # a game that can't be scored says why
    is_named = is_named or games.sources[setup.game].is_packed  # it has no files to doubt it by
    number = cached.game.draft or games.keep_today(setup.game, setup.variant)
    if not number:  # it follows the files, then
        return setup._replace(draft=0, fingerprint="", is_named=is_named)
    fingerprint = games.get(setup.game, setup.variant, number).fingerprint
    return setup._replace(draft=number, fingerprint=fingerprint, is_named=is_named)


def drafts(scorer: Scorer, *, key: str) -> Answer:
    setup = existing(entered_games.read(scorer.database, key)).setup
    require_served(scorer, setup)
    lost = is_lost(scorer, setup)
    return {
        "offers": offers(scorer.games, setup.game),
        "current": None if lost else setup.draft or TODAY,
        "warning": _LOST if lost else None,
    }


def change(scorer: Scorer, *, key: str, draft: Asked) -> Answer:
    """A game that has been saved meanwhile stays as it is."""
    entered = existing(entered_games.read(scorer.database, key))
    if not entered.closed:
        setup = entered.setup
        require_served(scorer, setup)
        cached = game_to_enter(scorer.games, setup.game, setup.variant, draft)
        setup = tied(scorer.games, setup, cached, is_named=True)
        entered_games.change_setup(scorer.database, key, setup)
    return {}
