"""Open a saved game for correction, by the draft that it was scored by."""

from functools import partial

from components.messages import SPACE, join, tr
from playtest.records.own_draft import OwnDrafts
from playtest.records.record import Record
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.reopening import restated, saved_order, setup_of
from pnp.scorer.context import Answer, Count, Scorer
from pnp.scorer.drafts import Asked, game_to_enter, offers, tied
from pnp.scorer.games import CachedGame, Games
from pnp.scorer.lookup import game_of, own_draft_of, saved_record


def reopen(scorer: Scorer, *, number: Count, draft: Asked | None = None) -> Answer:
    """Return the key of the game to correct it in, which has its late taps if there are any.

    If its draft is not kept and no other is named, return the drafts to choose from.
    """
    record = saved_record(scorer, number)
    entered = _fitting_game(scorer, record)
    if entered and entered.reopened:
        return {"key": entered.id}
    own = own_draft_of(scorer, record)
    source = own[0] if own else _source_of(scorer, record, entered)
    cached = own[1] if own else _other_draft(scorer.games, record, source, draft)
    if cached is None:
        not_kept = tr(
            "Game {number} was scored by cards that are not among this game's drafts here.",
            number=number,
        )
        warning = join((not_kept, tr("Another draft may give other scores.")), SPACE)
        return {"offers": offers(scorer.games, source), "current": None, "warning": warning}

    setup = entered.setup._replace(game=source) if entered else setup_of(record, source)
    setup = tied(scorer.games, setup, cached, is_named=True)
    if entered:
        entered_games.change_setup(scorer.database, entered.id, setup)
    restate = partial(restated, cached.tap_form, record)
    game = entered.id if entered else setup
    return {"key": entered_games.reopen(scorer.database, number, game, restate)}


def _fitting_game(scorer: Scorer, record: Record) -> EnteredGame | None:
    fitting = []
    for entered in entered_games.of_record(scorer.database, record.number):
        setup = entered.setup
        has_its_players = len(saved_order(entered)) == len(record.seats)
        if has_its_players and setup.variant == record.variant:
            fitting.append(entered)
    served = (entered for entered in fitting if entered.setup.game in scorer.games.sources)
    return max(served, key=lambda entered: (bool(entered.late), entered.reopened), default=None)


def _source_of(scorer: Scorer, record: Record, entered: EnteredGame | None) -> str:
    return entered.setup.game if entered else game_of(scorer, record)[0]


def _other_draft(
    games: Games, record: Record, source: str, named: Asked | None
) -> CachedGame | None:
    """Return what to score by in place of a draft that isn't kept, or None if the user must say."""
    if named:
        return game_to_enter(games, source, record.variant, named)
    if OwnDrafts(games.sources[source]).stand_in_for(record):
        return games.get(source, record.variant)
    return None
