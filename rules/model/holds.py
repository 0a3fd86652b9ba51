"""An entry of `holds` or `table`: one thing that a player has, or that all share."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    model_validator,
)

from components.messages import tr
from components.model.validation import Invalid, Localised, Model
from rules.model.fields import Grid, Names, Options, Span


class HoldEntry(Model):
    decks: Names | None = Field(None, description="Cards from these decks.")
    one_of: Options | None = Field(
        None, description="One card of a deck, one entry of a set, or one of a list of words."
    )
    number: Span | None = Field(None, description="A number in this range, such as [0, 99].")
    default: int | None = Field(None, description="What a number is if it is left blank.")
    yes_no: bool = Field(False, description="An award that a player has or hasn't.")
    label: Localised | None = Field(None, description="What players call it.")
    size: Span | None = Field(None, description="How many cards there must be: 7, or [0, 12].")
    ordered: bool = Field(False, description="The cards lie in a row.")
    grid: Grid | None = Field(
        None, description="The cards lie on a grid of at most columns x rows."
    )
    optional: bool = Field(False, description="A one_of, or cards with a size, may be left out.")
    supply: Annotated[int, Field(ge=1)] | Literal["unlimited"] | None = Field(
        None,
        description="How many all players can have, together. For cards, their counts if left out.",
    )
    role: bool | None = Field(
        None, description="Win rates are given for each; true of the first one_of."
    )

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        kinds = [self.decks, self.one_of, self.number, self.yes_no]
        if sum(map(bool, kinds)) != 1:
            raise Invalid(
                tr(
                    "Give one of decks, one_of, number and yes_no.",
                    ja="decks、one_of、number、yes_no のどれか1つを書いてください。",
                )
            )
        if (not self.decks and (self.size or self.ordered or self.grid)) or (
            self.role and not self.one_of
        ):
            raise Invalid(
                tr(
                    "size, ordered and grid go with decks, and role with one_of.",
                    ja="size、ordered、grid は decks と、role は one_of と一緒に使います。",
                )
            )
        return self

    @model_validator(mode="after")
    def _default_is_in_range(self) -> Self:
        least, most = self.number or (1, 0)
        if self.default is not None and not least <= self.default <= most:
            raise Invalid(
                tr(
                    "'default' goes with 'number', and must be within its range.",
                    ja="default は number と一緒に使い、その範囲内の数にしてください。",
                )
            )
        return self
