"""The keys of a `melds` step."""

import re
from typing import Annotated, Literal

from pydantic import Field, PlainValidator, WithJsonSchema

from components import limits
from components.language import fold
from components.messages import tr
from components.model.validation import Invalid
from rules.model.blanks import Blank, yes_or_no
from rules.model.fields import LIST_SCHEMA, SCALAR_SCHEMA, Formula, Points, read_span
from rules.steps.entry import ConditionalEntry

ANY_SUIT = "any"
ACES = {
    "low": tr("an ace is low"),
    "high": tr("an ace is high"),
    "either": tr("an ace is low or high"),
    "around": tr("a run can go round the ace"),
}
_THREE_OR_MORE = (3, limits.HELD_CARDS)


def _size(value: object) -> tuple[int, int]:
    typed = fold(str(value))
    if typed in ("none", "no", "false", "0"):
        return 0, 0
    at_least = re.fullmatch(r"([0-9]{1,3}) ?(?:\+|or more)", typed)
    try:
        least, most = (int(at_least[1]), limits.HELD_CARDS) if at_least else read_span(value)
    except Invalid:
        least = most = 0
    if least < 2:
        raise Invalid(tr("Give a size of at least 2, such as 3, 3+ or [3, 4]. Or write none."))
    return least, most


Size = Annotated[
    tuple[int, int],
    PlainValidator(_size),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, LIST_SCHEMA]}),
]


class MeldsEntry(ConditionalEntry):
    melds: Annotated[Formula, Blank("cards", tr("Which cards"))] = Field(
        description="Divides these cards into the sets and runs that score best."
    )
    rank: Annotated[str | None, Blank("number column", tr("The column of ranks"))] = Field(
        None, description="The column of numbers that a set shares and a run goes up by."
    )
    suit: Annotated[str | None, Blank("column", tr("The column of suits"))] = Field(
        None, description="The column that a run shares, or `any`."
    )
    melded: Annotated[Formula | None, Blank("number column", tr("A card in a meld scores"))] = (
        Field(None, description="The points for each card in a meld.")
    )
    unmelded: Annotated[Formula | None, Blank("number column", tr("A card left over scores"))] = (
        Field(None, description="The points for each card that is left over.")
    )
    points: Annotated[Points | None, Blank("points", tr("Each meld scores"), unsaid="0")] = Field(
        None, description="The points for each meld: a number, or a table by its size."
    )
    set_size: Annotated[Size, Blank("short", tr("Cards in a set"), unsaid="3+")] = Field(
        _THREE_OR_MORE, description="3, 3+, [3, 4] or none."
    )
    run_size: Annotated[Size, Blank("short", tr("Cards in a run"), unsaid="3+")] = Field(
        _THREE_OR_MORE, description="3, 3+, [3, 4] or none."
    )
    ace: Annotated[
        Literal["low", "high", "either", "around"], Blank("choice", tr("In a run"), ACES, "low")
    ] = Field("low", description="Where rank 1 goes in a run.")
    different_suits: Annotated[bool, yes_or_no(tr("A set has no suit twice"), "false")] = Field(
        False, description="A set has no suit twice."
    )
    jokers: Annotated[Formula | None, Blank("card test", tr("Which cards are jokers"))] = Field(
        None, description="The cards for which this holds stand for any card."
    )
    most_jokers: Annotated[int | None, Blank("short", tr("The most jokers in a meld"))] = Field(
        None, ge=0, description="The most jokers in one meld."
    )
