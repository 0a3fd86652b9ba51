"""Turn the entries under `holds` and `table` into holds."""

from dataclasses import replace
from typing import NamedTuple

from components.messages import tr
from rules.formulas.values import FormulaError
from rules.hold_keys import HoldEntry, shape_of
from rules.shapes.declarable import AnyShape
from rules.shapes.items import ItemMaker
from rules.steps.phrases import tidied

_RESERVED = (
    "name",
    "claimed",
    "choices",
    "adjustments",
    "game",
    "version",
    "variant",
    "rulings",
    "players",
)


class Held(NamedTuple):
    """A hold, with what the formulas need to know of it."""

    hold: AnyShape
    slot: int
    decks: frozenset[str]
    round: int = 0
    team_slot: int | None = None
    """Where each player's team is kept, if the hold is a team's."""


def make_hold(key: str, entry: HoldEntry, shared: bool, items: ItemMaker) -> AnyShape:
    """Raise `FormulaError` if the entry is wrong."""
    shape = shape_of(entry)
    can_be_the_role = shape.is_single and not shared and entry.role is not False
    if key in _RESERVED or (key == "role" and not can_be_the_role):
        message = tr("A tableau uses the key '{key}' for itself.", key=key)
        fix = tr("Choose another name.")
        raise FormulaError(message, fix, code="bad-value")
    label = entry.label or tidied(key)
    hold = shape.declared(key, label, entry, items)
    return replace(hold, aliases=[*filter(None, label)], shared=shared)
