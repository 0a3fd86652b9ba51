"""The keys that steps share. A rule's own model adds the rest."""

from typing import Annotated

from pydantic import Field

from components.model.validation import Localised
from rules.model.fields import Formula, Points, WithFormulas

Of = Annotated[
    Formula | None, Field(description="Which cards; the only list of cards if left out.")
]
Where = Annotated[Formula | None, Field(description="Only the cards for which this holds.")]
By = Annotated[
    str | None,
    Field(description="Repeats it for each value of a column, with those cards as `group`."),
]
Every = Annotated[
    bool, Field(description="With `by`, also for the values that a player has no card of.")
]
PointsKey = Annotated[Points | None, Field(description="A number, a formula, a table, or squares.")]


class StepEntry(WithFormulas):
    label: Localised | None = Field(None, description="Heads its lines and its row of the pad.")
    says: Localised | None = Field(
        None, description="Replaces pnp's reason. {a formula} is filled in."
    )

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @property
    def condition(self) -> str | None:
        return None

    @property
    def new_name(self) -> str | None:
        """The name that it gives to later steps, if it gives one."""
        return None


class ConditionalEntry(StepEntry):
    if_: Formula | None = Field(
        None, alias="if", description="It applies only to players for whom this holds."
    )

    @property
    def condition(self) -> str | None:
        return self.if_
