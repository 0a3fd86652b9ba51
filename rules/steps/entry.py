"""The keys that steps share. A rule's own model adds the rest."""

from typing import Annotated

from pydantic import Field

from components.messages import tr
from components.model.validation import Localised
from rules.model.blanks import Blank, yes_or_no
from rules.model.fields import Formula, Points, WithFormulas

Of = Annotated[
    Formula | None,
    Field(description="Which cards; the only list of cards if left out."),
    Blank("cards", tr("Which cards")),
]
Where = Annotated[
    Formula | None,
    Field(description="Only the cards for which this holds."),
    Blank("card test", tr("Only cards whose")),
]
By = Annotated[
    str | None,
    Field(description="Repeats it for each value of a column, with those cards as `group`."),
    Blank("column", tr("Once for each")),
]
Every = Annotated[
    bool,
    Field(description="With `by`, also for the values that a player has no card of."),
    yes_or_no(tr("Even those that a player lacks"), "false"),
]
PointsKey = Annotated[
    Points | None,
    Field(description="A number, a formula, a table, or squares."),
    Blank("points", tr("Points"), unsaid="1"),
]


class StepEntry(WithFormulas):
    label: Annotated[Localised | None, Blank("words", tr("Name"))] = Field(
        None, description="Heads its lines and its row of the pad."
    )
    says: Annotated[Localised | None, Blank("words", tr("Explain it as"))] = Field(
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
    if_: Annotated[Formula | None, Blank("condition", tr("Only if"))] = Field(
        None, alias="if", description="It applies only to players for whom this holds."
    )

    @property
    def condition(self) -> str | None:
        return self.if_
