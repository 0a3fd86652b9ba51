"""`fewest` scores the places for having the least: `{fewest: coins, points: -3}`."""

from typing import Annotated

from pydantic import Field

from components.messages import tr
from components.numbers import Number
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.places import Places, PlacesEntry


class FewestEntry(PlacesEntry):
    fewest: Annotated[Formula, Blank("amount", tr("What is compared"))] = Field(
        description="Scores the places for having the least."
    )


class Fewest(Places[FewestEntry]):
    key, Entry = "fewest", FewestEntry
    offers = (
        Offer(
            tr("The fewest {fewest} scores {points}"),
            tr("Whoever has the fewest coins loses 3."),
            {"points": "-3"},
        ),
    )
    direction = -1
    zero_counts_by_default = True
    label_pattern = tr("Fewest {what}")
    wording_pattern = tr("for the lowest {what}: {points}")
    wording_of_things = tr("for the fewest {what}: {points}")

    @property
    def typed_measure(self) -> str:
        return self.entry.fewest

    def is_nothing(self, measure: Number) -> bool:
        return measure == 0
