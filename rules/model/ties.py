"""The entries of a scoring that are no steps but have formulas: tie-breaks and checks."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from components.messages import tr
from components.model.validation import Invalid, Localised
from rules.model.blanks import Blank, yes_or_no
from rules.model.fields import Formula, WithFormulas


class TieEntry(WithFormulas):
    highest: Annotated[Formula | None, Blank("tie-break", tr("Tie-break"))] = Field(
        None, description="The highest of this wins."
    )
    lowest: Annotated[Formula | None, Blank("figure", tr("Tie-break"))] = Field(
        None, description="The lowest of this wins."
    )
    label: Annotated[Localised | None, Blank("words", tr("Name"))] = Field(
        None, description="What players call it."
    )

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
    unless: Annotated[Formula | None, Blank("condition", tr("Unless"))] = Field(
        None, description="What must hold of each player."
    )
    if_: Annotated[Formula | None, Blank("condition", tr("Only if"))] = Field(
        None, alias="if", description="What must not hold."
    )
    say: Annotated[Localised, Blank("words", tr("Message"))] = Field(
        description="The message. {a formula} is filled in."
    )
    warning: Annotated[bool, yes_or_no(tr("Score the game all the same"), "false")] = Field(
        False, description="The game is scored all the same."
    )

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if self.unless is None and self.if_ is None:
            raise Invalid(tr("Give unless or if."), "missing-key")
        return self
