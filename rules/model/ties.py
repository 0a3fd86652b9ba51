"""The entries of a scoring that are no steps but have formulas: tie-breaks and checks."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from components.messages import tr
from components.model.validation import Invalid, Localised
from rules.model.fields import Formula, WithFormulas


class TieEntry(WithFormulas):
    highest: Formula | None = Field(None, description="The highest of this wins.")
    lowest: Formula | None = Field(None, description="The lowest of this wins.")
    label: Localised | None = Field(None, description="What players call it.")

    @model_validator(mode="after")
    def _has_one_formula(self) -> Self:
        if (self.highest is None) == (self.lowest is None):
            raise Invalid(tr("Give highest or lowest."))
        return self


def _ties(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    return [{"highest": entry} if isinstance(entry, str) else entry for entry in entries]


Ties = Annotated[
    list[TieEntry],
    BeforeValidator(_ties, json_schema_input_type=str | list[str | TieEntry]),
    Field(max_length=20),
]


class CheckEntry(WithFormulas):
    unless: Formula | None = Field(None, description="What must hold of each player.")
    if_: Formula | None = Field(None, alias="if", description="What must not hold.")
    say: Localised = Field(description="The message. {a formula} is filled in.")
    warning: bool = Field(False, description="The game is scored all the same.")

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if self.unless is None and self.if_ is None:
            raise Invalid(tr("Give unless or if."), "missing-key")
        return self
