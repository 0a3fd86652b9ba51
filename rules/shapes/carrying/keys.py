"""The keys of a hold that give its cards extras: `carries`, `turned` and `face_down`."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from components.messages import tr
from components.model.validation import Invalid, Localised, Model
from rules.model.fields import Formula, Names, Options, Span

MOST_COUNTERS = 999


class CarriedEntry(Model):
    label: Localised | None = Field(None, description="What players call it.")
    number: Span | None = Field(
        None, description="Counters, so many on a card: [0, 6]. It is the kind if none is given."
    )
    default: int | None = Field(
        None, ge=0, description="How many counters a card has if a tableau doesn't say; else 0."
    )
    yes_no: bool = Field(False, description="A marker that a card has or hasn't.")
    one_of: Options | None = Field(
        None, description="One card of a deck, one entry of a set, one of a list of words, or none."
    )
    decks: Names | None = Field(None, description="Cards from these decks, named or just counted.")
    size: Span | None = Field(None, description="How many of those cards there must be: [0, 2].")
    most: Formula | None = Field(
        None, description="How many a card has room for: a number, or a column of the card."
    )
    among: Formula | None = Field(
        None, description="A column that lists what each card may carry, for one_of or decks."
    )
    supply: int | None = Field(
        None, ge=1, description="How many all players can have. For cards, their counts."
    )

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(map(bool, (self.number, self.yes_no, self.one_of, self.decks))) > 1:
            raise Invalid(tr("Give only one of number, yes_no, one_of and decks."))
        if (self.size and not self.decks) or (self.among and not (self.one_of or self.decks)):
            raise Invalid(tr("size goes with decks, and among with decks or one_of."))
        if self.number and not 0 <= self.number[0] < self.number[1] <= MOST_COUNTERS:
            raise Invalid(
                tr(
                    "Give the least and the most that a card carries, within [0, {most}].",
                    most=MOST_COUNTERS,
                )
            )
        return self

    @model_validator(mode="after")
    def _has_a_default_that_fits(self) -> Self:
        least, most = self.number or (0, MOST_COUNTERS)
        is_counted = not (self.yes_no or self.one_of or self.decks)
        if self.default is not None and not (is_counted and least <= self.default <= most):
            raise Invalid(tr("default goes with counters, and must be within their number."))
        return self


def _entries(value: object) -> object:
    """`[eggs, food]` is short for counters, and `eggs: 6` for `eggs: {most: 6}`."""
    if isinstance(value, str):
        value = [name.strip() for name in value.split(",")]
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        value = dict.fromkeys(value)
    if not isinstance(value, dict):
        return value
    return {
        name: {"most": entry} if isinstance(entry, str) else entry or {}
        for name, entry in value.items()
    }


Carries = Annotated[
    dict[str, CarriedEntry],
    Field(max_length=12),
    BeforeValidator(
        _entries,
        json_schema_input_type=dict[str, CarriedEntry | str | int | None] | list[str] | str,
    ),
]
