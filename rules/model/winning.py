"""The entries that say who wins besides the points: conditions, and how teams are made."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from components.language import fold
from components.model.validation import Localised
from rules.model.fields import Formula, WithFormulas

_OPPOSITE = ("opposite", "partners", "pairs")


class ConditionEntry(WithFormulas):
    if_: Formula = Field(alias="if", description="What must hold.")
    label: Localised | None = Field(None, description="What players call it.")


def _conditions(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    return [{"if": entry} if isinstance(entry, str) else entry for entry in entries]


Conditions = Annotated[
    list[ConditionEntry],
    BeforeValidator(
        _conditions, json_schema_input_type=str | ConditionEntry | list[str | ConditionEntry]
    ),
    Field(max_length=20),
]


def teams_in_full(value: object) -> object:
    """Spell out `teams: 2`, `teams: opposite`, `teams: crew` and `teams: [[1, 3], [2, 4]]`."""
    if isinstance(value, list):
        return {"seats": value}
    if not isinstance(value, str):
        return value
    if fold(value).isdecimal():
        return {"count": fold(value)}
    return {"size": "2"} if fold(value) in _OPPOSITE else {"by": value}
