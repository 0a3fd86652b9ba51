"""Tell which of a game's drafts the games in a database need, so that those are not pruned."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from components.drafts.history import history_of
from components.language import Text
from components.messages import COMMA, join, tr_n
from components.model.source import Source
from components.problems import PnpError, excerpt
from playtest.records import store
from playtest.records.own_draft import OwnDrafts
from playtest.scorer import entered_games


@dataclass
class Uses:
    records: list[int] = field(default_factory=list)
    """The numbers of the saved games, with the deleted ones, which can be restored."""
    unfinished: int = 0
    """How many games on the phones are unsaved or being corrected."""


def drafts_in_use(database: Path, source: Source) -> dict[int, Uses]:
    """Return what uses each draft, by its number. A draft that nothing uses is left out."""
    uses: defaultdict[int, Uses] = defaultdict(Uses)
    drafts = OwnDrafts(source)
    for record in store.read_with_deleted(database):
        game = drafts.game_of(record)
        if game and game.draft:
            uses[game.draft].records.append(record.number)

    folder = history_of(source).folder.resolve()
    for setup in entered_games.unsaved_setups(database):
        with suppress(PnpError):  # its game has been moved or deleted
            if setup.draft and history_of(Source(setup.game)).folder.resolve() == folder:
                uses[setup.draft].unfinished += 1
    return dict(sorted(uses.items()))


def why_needed(database: Path, source: Source) -> dict[int, Text]:
    """Say of each draft that a saved or unfinished game uses why it is needed."""
    reasons = {}
    for number, uses in drafts_in_use(database, source).items():
        parts = []
        if uses.records:
            saved = tr_n(
                "{count} saved game uses it (number {numbers})",
                "{count} saved games use it (numbers {numbers})",
                len(uses.records),
                numbers=excerpt(", ".join(map(str, uses.records))),
            )
            parts.append(saved)
        if uses.unfinished:
            unfinished = tr_n(
                "{count} unfinished game uses it",
                "{count} unfinished games use it",
                uses.unfinished,
            )
            parts.append(unfinished)
        reasons[number] = join(parts, COMMA)
    return reasons
