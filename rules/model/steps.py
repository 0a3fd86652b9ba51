"""The entries that hold formulas: steps, tie-breaks and checks."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    model_validator,
)

from components.messages import tr
from components.model.validation import Invalid, Localised
from rules.model.fields import Formula, Names, Options, Points, WithFormulas


class TieEntry(WithFormulas):
    highest: Formula | None = Field(None, description="The highest of this wins.")
    lowest: Formula | None = Field(None, description="The lowest of this wins.")
    label: Localised | None = Field(None, description="What players call it.")

    @model_validator(mode="after")
    def _has_one_formula(self) -> Self:
        if (self.highest is None) == (self.lowest is None):
            raise Invalid(tr("Give highest or lowest.", ja="highest か lowest を書いてください。"))
        return self


def _ties(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    return [{"highest": entry} if isinstance(entry, str) else entry for entry in entries]


Ties = Annotated[
    list[TieEntry],
    BeforeValidator(_ties, json_schema_input_type=str | list[str | TieEntry]),
    Field(max_length=20),
]

_SCORES = ("label", "says", "if")
_CONTEST = (
    *_SCORES,
    "points",
    "of",
    "where",
    "by",
    "ties",
    "broken_by",
    "round",
    "skip_places",
    "zero_counts",
)
RULES: Mapping[str, tuple[str, ...]] = {
    "let": ("is", "label", "says"),
    "choose": (*_SCORES, "among"),
    "wild": (*_SCORES, "of", "among", "becomes", "optional", "as"),
    "cancel": (*_SCORES, "of", "from", "order", "as"),
    "sum": (*_SCORES, "of", "where", "by"),
    "count": (*_SCORES, "points", "where", "per", "repeat", "by", "every"),
    "sets": (*_SCORES, "points", "of", "where", "repeat"),
    "each": (*_SCORES, "points", "where"),
    "majority": _CONTEST,
    "fewest": _CONTEST,
    "compare": (*_SCORES, "with", "more", "fewer", "equal", "of", "where", "by"),
    "points": (*_SCORES, "of", "by", "every"),
}
"""Each rule's key, with the other keys that it takes."""


class StepEntry(WithFormulas):
    sum: Formula | None = Field(None, description="Adds up a column.")
    count: Formula | None = Field(None, description="Scores how many cards there are, or a number.")
    sets: Formula | None = Field(None, description="Scores sets of cards that differ in a column.")
    each: Formula | None = Field(None, description="Scores each card, or each group of cards.")
    majority: Formula | None = Field(None, description="Scores the places for having the most.")
    fewest: Formula | None = Field(None, description="Scores the places for having the least.")
    compare: Formula | None = Field(
        None, description="Scores having more or less than other players."
    )
    cancel: Formula | None = Field(None, description="Leaves out the cards for which this holds.")
    wild: Formula | None = Field(None, description="The cards for which this holds are wild.")
    choose: str | None = Field(None, description="Names a choice, which is taken at its best.")
    let: str | None = Field(None, description="Names the value of `is`, for later steps.")
    points: Points | None = Field(None, description="A number, a formula, a table, or squares.")
    label: Localised | None = Field(None, description="Heads its lines and its row of the pad.")
    says: Localised | None = Field(
        None, description="Replaces pnp's reason. {a formula} is filled in."
    )
    if_: Formula | None = Field(
        None, alias="if", description="It applies only to players for whom this holds."
    )
    of: Formula | None = Field(None, description="Which cards; the only list of cards if left out.")
    where: Formula | None = Field(None, description="Only the cards for which this holds.")
    by: str | None = Field(
        None, description="Repeats it for each value of a column, with those cards as `group`."
    )
    every: bool = Field(
        False, description="With `by`, also for the values that a player has no card of."
    )
    per: int = Field(1, ge=1, description="How many count as one.")
    repeat: bool | None = Field(None, description="Whether the table starts again; true for sets.")
    ties: str | None = Field(
        None,
        description="split, split-best, share, lower or none, or a ruling with those readings.",
    )
    broken_by: Ties = Field([], description="What parts tied players first.")
    round: Literal["down", "up"] | None = Field(
        None, description="Rounds a split; exact if left out."
    )
    skip_places: bool = Field(True, description="After two firsts comes a third.")
    zero_counts: bool | None = Field(
        None, description="Whether a player with none takes a place; true for fewest."
    )
    with_: Literal["neighbours", "neighbors", "left", "right", "everyone"] = Field(
        "neighbours", alias="with"
    )
    more: Formula | None = Field(None, description="The points for each player who has less.")
    fewer: Formula | None = Field(None, description="The points for each player who has more.")
    equal: Formula | None = Field(None, description="The points for each player who has as much.")
    from_: Formula | None = Field(
        None, alias="from", description="The cards that cancel; `of` if left out."
    )
    order: str = Field(
        "chain", description="chain, together, or a column whose lowest number acts first."
    )
    among: Options | None = Field(
        None, description="The options: a formula, or a list of words or numbers."
    )
    becomes: Names = Field([], description="The columns that a wild card takes; all if left out.")
    optional: bool = Field(False, description="A wild card may stay as it is.")
    as_: str | None = Field(
        None, alias="as", description="Names the result; it replaces `of` if left out."
    )
    is_: Formula | None = Field(None, alias="is", description="The formula that `let` names.")

    @property
    def given(self) -> list[str]:
        return [
            name.rstrip("_") for name in type(self).model_fields if name in self.model_fields_set
        ]

    @property
    def rule(self) -> str:
        return next((key for key in RULES if key in self.given), "")

    @model_validator(mode="after")
    def _keys_suit_the_rule(self) -> Self:
        if not (rule := self.rule):
            listed = ", ".join(RULES)
            raise Invalid(
                tr(
                    "Give the step a rule: {listed}.",
                    ja="ルールを書いてください（{listed}）。",
                    listed=listed,
                ),
                "missing-key",
            )
        if stray := [key for key in self.given if key not in (rule, *RULES[rule])]:
            listed = ", ".join(RULES[rule])
            raise Invalid(
                tr(
                    "'{stray}' doesn't go with '{rule}', which takes: {listed}.",
                    ja="「{stray}」は「{rule}」では使えません（使えるキー: {listed}）。",
                    stray=stray[0],
                    rule=rule,
                    listed=listed,
                ),
                "unknown-key",
            )
        return self


class CheckEntry(WithFormulas):
    unless: Formula | None = Field(None, description="What must hold of each player.")
    if_: Formula | None = Field(None, alias="if", description="What must not hold.")
    say: Localised = Field(description="The message. {a formula} is filled in.")
    warning: bool = Field(False, description="The game is scored all the same.")

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if self.unless is None and self.if_ is None:
            raise Invalid(
                tr("Give unless or if.", ja="unless か if を書いてください。"), "missing-key"
            )
        return self
