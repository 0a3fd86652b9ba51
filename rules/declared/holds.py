"""What a player holds in a game that declares its scoring."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from rules.declared.compiled import Box
from rules.formulas.values import NAME
from rules.holds import Hold, Holds

_WORDING = ("label", "says", "say", "question", "unit", "examples")


@lru_cache(maxsize=16)
def holds(box: Box, players: int = 0, year_end: bool = False) -> Holds:
    """A round's holds are never required, since the round may not have been played."""
    absent = {
        c.id for deck in box.game.decks if 0 < players < deck.entry.min_players for c in deck.cards
    }

    def offered(hold: Hold, of_round: bool) -> Hold:
        if absent:
            hold = replace(
                hold, items=[i._replace(supply=0) if i.card in absent else i for i in hold.items]
            )
        return replace(hold, required=False) if of_round else hold

    return Holds([offered(held.hold, bool(held.round)) for held in box.held])


def played(box: Box) -> tuple[Collection[str], object]:
    scoring = box.scoring.model_dump(exclude={"play"}, exclude_defaults=True, warnings=False)
    fields = box.columns.used | {"text"}
    return fields | {"id", "title"} if NAME in fields else fields, _without_wording(scoring)


def _without_wording(data: object, key: str = "") -> object:
    if isinstance(data, dict):
        named = key in ("holds", "table", "numbers", "blanks", "rulings")
        kept = {
            k: _without_wording(v, "" if named else k)
            for k, v in data.items()
            if named or k not in _WORDING
        }
        return list(data) if key == "readings" else kept
    if isinstance(data, list | tuple):
        return [_without_wording(item) for item in data]
    return re.sub(r"\s+", "", data) if isinstance(data, str) else data
