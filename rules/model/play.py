"""An entry of `play`: how one hold's cards reach the players."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from components.messages import tr
from components.model.validation import Invalid, Model
from rules.model.fields import LIST_SCHEMA, SCALAR_SCHEMA, Span, read_span


def _by_players(value: object) -> dict[int, tuple[int, int]]:
    """A count or a range, under 0 unless it is given for each number of players."""
    counts = value if isinstance(value, dict) else {"0": value}
    found = {int(key): read_span(count) for key, count in counts.items() if key.isdecimal()}
    if len(found) < len(counts) or not all(0 <= a <= b <= 1000 for a, b in found.values()):
        raise Invalid(
            tr("Give a number of cards, or one for each number of players, such as {2: 10, 3: 9}.")
        )
    return found


ByPlayers = Annotated[
    dict[int, tuple[int, int]],
    PlainValidator(_by_players),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, LIST_SCHEMA, {"type": "object"}]}),
]
_WAYS = {
    "deal": ("to",),
    "draft": ("alternate",),
    "market": ("alternate", "refill"),
    "draw": ("turns", "pick_up"),
}


class PlayEntry(Model):
    by: Literal["deal", "draft", "market", "draw"] = Field("deal")
    cards: ByPlayers = Field(
        {},
        description="How many each player gets in each of `rounds`: 7, or by players, {2: 10, 3: 9}. A deal takes a range, [2, 6]. By the hold's size if left out.",
    )
    offer: ByPlayers = Field(
        {},
        description="How many are dealt to keep from, start in a draft's hand, lie in the market, or are drawn each turn.",
    )
    rounds: int = Field(1, ge=1, le=100, description="Repeats it, adding to the same hold.")
    hidden: bool | None = Field(
        None, description="Whether only its holder sees it; true of deal and draw."
    )
    to: Literal["all", "first", "last"] = Field("all", description="Whom a deal is for.")
    alternate: bool = Field(
        False,
        description="A draft passes the other way in each round; a market's order turns back each time round.",
    )
    refill: bool = Field(True, description="Whether a card taken from a market is replaced.")
    turns: int = Field(3, ge=0, le=100, description="How often each player draws and discards.")
    pick_up: Literal["none", "top", "any"] = Field(
        "none", description="Which discard may be taken in place of a draw."
    )
    value: Span = Field((0, 0), description="For a number: 3, or a range to pick from, [0, 4].")

    @model_validator(mode="after")
    def _keys_suit_the_way(self) -> Self:
        of_other_ways = set[str]().union(*_WAYS.values()) - set(_WAYS[self.by])
        if strays := of_other_ways & self.model_fields_set:
            raise Invalid(
                tr("'{stray}' doesn't go with 'by: {by}'.", stray=min(strays), by=self.by),
                "unknown-key",
            )
        counts = list(self.offer.values())
        if self.by != "deal":
            counts += self.cards.values()
        if any(least != most or least == 0 for least, most in counts):
            raise Invalid(
                tr(
                    "Give 'offer' and 'cards' one number each, from 1. Only a deal's 'cards' can be a range."
                )
            )
        return self


def _play_entry(value: object) -> object:
    """`hand: draft` is short for `by`, and `coins: 3` for `value`."""
    if isinstance(value, dict):
        return value
    return {"by" if isinstance(value, str) and value.isalpha() else "value": value}


Play = Annotated[
    PlayEntry,
    BeforeValidator(_play_entry, json_schema_input_type=PlayEntry | str | int | list[int]),
]
