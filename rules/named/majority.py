"""`majority` scores the places for having the most: `{majority: coins, points: [6, 3]}`."""

from typing import Annotated

from pydantic import Field

from components.messages import tr
from components.numbers import Number
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.places import Places, PlacesEntry


class MajorityEntry(PlacesEntry):
    majority: Annotated[Formula, Blank("amount", tr("What is compared"))] = Field(
        description="Scores the places for having the most."
    )


class Majority(Places[MajorityEntry]):
    key, Entry = "majority", MajorityEntry
    offers = (
        Offer(
            tr("The most {majority} scores {points}"),
            tr("Whoever has the most coins scores 5. Second place can score too."),
            {"points": "5"},
        ),
    )
    direction = 1
    zero_counts_by_default = False
    label_pattern = tr("Most {what}")
    wording_pattern = tr("for the highest {what}: {points}")
    wording_of_things = tr("for the most {what}: {points}")

    @property
    def typed_measure(self) -> str:
        return self.entry.majority

    def is_nothing(self, measure: Number) -> bool:
        """Where 0 wins no majority, less than 0 wins none either."""
        return measure <= 0
