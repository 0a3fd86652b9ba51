"""Select saved games by their game, player count and variant."""

from pathlib import Path

from components.language import fold
from components.loading.games import bundled_ids, canonical_id, find_game
from components.messages import tr
from components.problems import NOWHERE, FileError, InputError, unknown
from playtest.records.record import Record
from playtest.records.store import read_with_deleted
from rules.loading import read_game

NO_VARIANT = "none"


def select(db: Path, game: str | None, players: int | None, variant: str | None) -> list[Record]:
    """Return the games that match, the deleted ones too."""
    records = read_with_deleted(db)
    if game is not None:
        game_id = _game_id(game, {record.game for record in records})
        records = [record for record in records if record.game == game_id]
    if variant is not None and records:
        saved = sorted({NO_VARIANT, *(record.variant or NO_VARIANT for record in records)})
        if fold(variant) not in map(fold, saved):
            kind = tr("variant among the saved games")
            raise InputError(unknown("unknown-variant", kind, variant, saved, NOWHERE))
        records = [r for r in records if fold(r.variant or NO_VARIANT) == fold(variant)]
    return [record for record in records if players in (None, len(record.seats))]


def _game_id(name: str, saved: set[str]) -> str:
    """Return the id of the named game. Saved ids come first, as a game's folder may be gone."""
    known = sorted({*saved, *bundled_ids()})
    if name in known:
        return name
    for game_id in known:
        if canonical_id(game_id) == canonical_id(name):
            return game_id
    try:
        folder = find_game(name)
    except FileError:
        kind = tr("game")
        raise FileError(unknown("unknown-game", kind, name, known, NOWHERE)) from None
    return read_game(folder)[0].id
