"""The models of a manifest's `scoring`, as the designer writes it."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from components.files.yaml_reader import Document
from components.language import Text, fold
from components.model.validation import Invalid, Localised, Model

_SCALAR = {"type": ["string", "number", "boolean"]}
_LIST = {"type": "array", "items": _SCALAR}


def _scalars(value: object, *shapes: type) -> Any:
    parts = (
        [*value.values()]
        if isinstance(value, dict)
        else value
        if isinstance(value, list)
        else [value]
    )
    if (
        isinstance(value, (str, *shapes))
        and len(parts) < 1000
        and all(isinstance(p, str) for p in parts)
    ):
        return value
    raise Invalid(
        "This can't be read here. Put a formula that has [ ], { } or commas in quotes.",
        "ここでは読めません。[ ]、{ }、カンマを含む式は引用符で囲んでください。",
    )


def _span(value: object) -> tuple[int, int]:
    ends = (
        value if isinstance(value, list) else re.split(r"(?<=\d) ?(?:-|–|~|to) ?", fold(str(value)))
    )
    if len(ends) in (1, 2) and all(re.fullmatch(r"[+-]?[0-9]{1,6}", str(end)) for end in ends):
        least, most = int(ends[0]), int(ends[-1])
        if least <= most:
            return least, most
    raise Invalid(
        "Give the least and the most, such as [0, 99].",
        "[0, 99] のように最小と最大を書いてください。",
    )


def _grid(value: object) -> tuple[int, int]:
    found = re.fullmatch(r"([1-9]|1[0-2]) ?[x×] ?([1-9]|1[0-2])", fold(str(value)))
    if not found:
        raise Invalid(
            "Give columns x rows, from 1x1 to 12x12.",
            "「列数x行数」を 1x1 から 12x12 で書いてください。",
        )
    return int(found[1]), int(found[2])


def _one_or_more(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _some(item: Any) -> Any:
    return Annotated[
        list[item], BeforeValidator(_one_or_more, json_schema_input_type=item | list[item])
    ]


Formula = Annotated[str, PlainValidator(_scalars), WithJsonSchema(_SCALAR)]
Options = Annotated[
    str | list[str],
    PlainValidator(lambda v: _scalars(v, list)),
    WithJsonSchema({"anyOf": [_SCALAR, _LIST]}),
]
Points = Annotated[
    str | list[str] | dict[str, str],
    PlainValidator(lambda value: _scalars(value, list, dict)),
    WithJsonSchema({"anyOf": [_SCALAR, _LIST, {"type": "object"}]}),
]
Span = Annotated[
    tuple[int, int], PlainValidator(_span), WithJsonSchema({"anyOf": [_SCALAR, _LIST]})
]
Grid = Annotated[tuple[int, int], PlainValidator(_grid), WithJsonSchema({"type": "string"})]
Names = Annotated[
    list[str], BeforeValidator(_one_or_more), WithJsonSchema({"anyOf": [_SCALAR, _LIST]})
]


class _WithFormulas(BaseModel):
    """Unlike a `Model`, it refuses a key that is left empty: an empty `if` must not pass."""

    model_config = Model.model_config

    @model_validator(mode="before")
    @classmethod
    def _refuse_split_formulas(cls, data: Any) -> Any:
        """YAML cuts `{points: max(a, b)}` at the comma, into a value and a key with none."""
        empty = (
            [key for key, value in data.items() if value is None] if isinstance(data, dict) else []
        )
        if any(key.rstrip()[-1:] == ")" or key.lstrip("-").isdecimal() for key in empty):
            raise Invalid(
                "YAML has cut this at a comma. Inside { }, put the whole formula in quotes, and a list in [ ].",
                "カンマで切れています。{ } の中では、式全体を引用符で、リストを [ ] で囲んでください。",
                "formula-syntax",
            )
        if empty:
            raise Invalid(
                f"'{empty[0]}' has no value. Give it one, or remove it.",
                f"「{empty[0]}」に値がありません。",
                "missing-key",
            )
        return data


class HoldEntry(Model):
    decks: Names | None = Field(None, description="Cards from these decks.")
    one_of: Options | None = Field(
        None, description="One card of a deck, one entry of a set, or one of a list of words."
    )
    number: Span | None = Field(None, description="A number in this range, such as [0, 99].")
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
                "Give one of decks, one_of, number and yes_no.",
                "decks、one_of、number、yes_no のどれか1つを書いてください。",
            )
        if (not self.decks and (self.size or self.ordered or self.grid)) or (
            self.role and not self.one_of
        ):
            raise Invalid(
                "size, ordered and grid go with decks, and role with one_of.",
                "size、ordered、grid は decks と、role は one_of と一緒に使います。",
            )
        return self


class TieEntry(_WithFormulas):
    highest: Formula | None = Field(None, description="The highest of this wins.")
    lowest: Formula | None = Field(None, description="The lowest of this wins.")
    label: Localised | None = Field(None, description="What players call it.")

    @model_validator(mode="after")
    def _has_one_formula(self) -> Self:
        if (self.highest is None) == (self.lowest is None):
            raise Invalid("Give highest or lowest.", "highest か lowest を書いてください。")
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


class StepEntry(_WithFormulas):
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
                f"Give the step a rule: {listed}.",
                f"ルールを書いてください（{listed}）。",
                "missing-key",
            )
        if stray := [key for key in self.given if key not in (rule, *RULES[rule])]:
            listed = ", ".join(RULES[rule])
            raise Invalid(
                f"'{stray[0]}' doesn't go with '{rule}', which takes: {listed}.",
                f"「{stray[0]}」は「{rule}」では使えません（使えるキー: {listed}）。",
                "unknown-key",
            )
        return self


class CheckEntry(_WithFormulas):
    unless: Formula | None = Field(None, description="What must hold of each player.")
    if_: Formula | None = Field(None, alias="if", description="What must not hold.")
    say: Localised = Field(description="The message. {a formula} is filled in.")
    warning: bool = Field(False, description="The game is scored all the same.")

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if self.unless is None and self.if_ is None:
            raise Invalid("Give unless or if.", "unless か if を書いてください。", "missing-key")
        return self


class RulingEntry(Model):
    question: Localised | None = Field(None, description="What the rules leave open.")
    readings: dict[str, Localised] = Field(
        min_length=2, max_length=8, description="Each with its meaning. The first is the default."
    )


def _by_players(value: object) -> dict[int, tuple[int, int]]:
    """A count or a range, under 0 unless it is given for each number of players."""
    counts = value if isinstance(value, dict) else {"0": value}
    found = {int(key): _span(count) for key, count in counts.items() if key.isdecimal()}
    if len(found) < len(counts) or not all(0 <= a <= b <= 1000 for a, b in found.values()):
        raise Invalid(
            "Give a number of cards, or one for each number of players, such as {2: 10, 3: 9}.",
            "枚数か、{2: 10, 3: 9} のような人数ごとの枚数を書いてください。",
        )
    return found


ByPlayers = Annotated[
    dict[int, tuple[int, int]],
    PlainValidator(_by_players),
    WithJsonSchema({"anyOf": [_SCALAR, _LIST, {"type": "object"}]}),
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
        others = {key for keys in _WAYS.values() for key in keys} - {*_WAYS[self.by]}
        if stray := min(others & self.model_fields_set, default=""):
            raise Invalid(
                f"'{stray}' doesn't go with 'by: {self.by}'.",
                f"「{stray}」は「by: {self.by}」では使えません。",
                "unknown-key",
            )
        ranges = [*self.offer.values(), *(self.cards.values() if self.by != "deal" else ())]
        if any(least != most or not least for least, most in ranges):
            raise Invalid(
                "Give 'offer' and 'cards' one number each, from 1. Only a deal's 'cards' can be a range.",
                "offer と cards には 1 以上の数を1つ書いてください。範囲にできるのは deal の cards だけです。",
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


class Stage(Model):
    holds: dict[str, HoldEntry] = Field(
        {}, max_length=50, description="What each player ends with."
    )
    table: dict[str, HoldEntry] = Field({}, max_length=50, description="What all players share.")
    steps: list[StepEntry] = Field(
        [], max_length=200, description="Each is worked out for every player before the next."
    )
    checks: list[CheckEntry] = Field([], max_length=100, description="What a tableau must satisfy.")


class Rounds(Stage):
    reshuffled: bool = Field(True, description="Each round has the whole box to draw on.")
    count: int = Field(
        ge=2, le=20, description="The most rounds. One with nothing entered is skipped."
    )


class Scoring(Stage):
    rounds: Rounds | None = Field(
        None, description="What is scored in each round, before the steps."
    )
    wins: Literal["highest", "lowest"] = Field("highest", description="Which score wins.")
    ties: Ties = Field(
        [],
        description="Tie-breaks: a formula whose highest wins, {lowest: formula, label: …}, first-seat or last-seat. After the last, the win is shared.",
    )
    unit: Localised = Field(Text("points", "点"), description="What points are called.")
    numbers: dict[str, Options] = Field(
        {}, description="Named numbers or tables, which a variant can change."
    )
    blanks: dict[str, str] = Field({}, description="For a column, what a blank cell counts as.")
    rulings: dict[str, RulingEntry] = Field(
        {}, max_length=12, description="The points that the rules leave open."
    )
    play: dict[str, Play] = Field(
        {}, description="How each hold is filled, for bots; see simulating.md."
    )
    examples: Names = Field([], description="Tableaux with right claims, which pnp lint checks.")


class Declaration(NamedTuple):
    """A game's scoring, with the manifest that gives each key its line."""

    model: Scoring
    document: Document
