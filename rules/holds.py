"""What a player holds, and what the table shares.

A game declares it once. The tableau reader, supply checks, prompts, blank tableau, phone screens
and score pad all follow from it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from components.language import Text, same
from components.messages import tr
from components.problems import Problem

Shape = Literal["list", "one", "counts", "suits", "grid", "number", "yes-no"]
"""How a tableau writes it: `[a, b]`, `a`, `{a: 2}`, `{blue: [1, 3]}`, `[[a, b], [c, d]]`, `3`, `yes`."""

CARD = tr("card", ja="カード")
GAP = "-"
"""An empty cell of a grid."""


class Item(NamedTuple):
    """One card, or one choice."""

    key: str
    name: Text
    card: str = ""
    """The id of the card whose picture stands for it."""
    supply: int | None = None
    """The number in the box, for all players together, or None if the box is not the limit."""
    most: int | None = None
    """How many one player can have."""
    names: Sequence[str] = ()
    """What may be typed for the key. Every item of a hold lists its names in the same order."""
    aliases: Sequence[str] = ()
    """Further names, which are understood but never suggested."""
    piece: Text | None = None
    """Its name in a sentence about the supply, if `name` won't do."""
    alike: Sequence[str] = ()
    """The ids of further cards that count as it."""


@dataclass(frozen=True, eq=False)
class Hold:
    """One key of a tableau."""

    key: str
    label: Text
    hint: Text
    shape: Shape = "list"
    items: Sequence[Item] = ()
    aliases: Sequence[str] = ()
    """Other names for the key."""
    noun: Text = CARD
    """What an item is called."""
    required: bool = False
    role: bool = False
    """Whether win rates are given for each item."""
    shared: bool = False
    """Whether it belongs to the table, and not to a player."""
    pool: str = ""
    """The name of a supply that it shares with other holds."""
    span: tuple[int, int] | None = None
    """The least and the most: of a number, or of how many cards it has."""
    default: int | None = None
    """What a number is if it is left blank. Without one, it is missing."""
    round: int = 0
    """The round that it belongs to, if any. Entering it as empty says that the round was played."""
    ordered: bool = False
    lies: Literal["anyhow", "upright", "sideways", "unseen"] = "anyhow"
    """How its cards lie in a photograph. It is `unseen` if they only stand for its items."""
    columns: int = 4
    """The width of a grid, or else of the phone's palette."""
    rows: int = 0
    suits: "Hold | None" = None
    """For the shape `suits`. An item's key is then its suit's, a hyphen and its number."""
    runs: bool = False
    """Whether `225` is 2, 2 and 5."""
    multiples: bool = False
    """Whether `3x sheep` is three of them."""
    listed: bool = False
    """Whether a blank tableau lists the items."""
    form: Text | None = None
    """How to write it, for an error. The hint serves if there is none."""
    refusals: Mapping[str, Problem] = field(default_factory=dict)
    """The problem with each name that is known to be too vague."""
    unknown: str = "unknown-card"
    excess: str = "over-supply"
    """With `unknown`, the codes of its problems."""

    @cached_property
    def by_key(self) -> dict[str, Item]:
        return {item.key: item for item in self.items}

    @property
    def capacity(self) -> tuple[int, int | None]:
        """The least and the most cards that it takes."""
        least, most = (1, 1) if self.shape == "one" else self.span or (0, None)
        if self.shape == "grid":
            most = min(most or self.rows * self.columns, self.rows * self.columns)
        return least, most

    def wanted_instead(self, count: int) -> Text | None:
        """Return how many cards it must have, if not `count`. Unless required, it may be empty."""
        least, most = self.capacity
        if most is None or least <= count <= most or not (count or self.required):
            return None
        return (
            same(str(most))
            if least == most
            else tr("{least} to {most}", ja="{least}～{most}", least=least, most=most)
        )


class Holds(NamedTuple):
    """A tableau's holds, in the order in which they are asked for."""

    every: Sequence[Hold]
    years: int = 0
    """How many year ends come before the final tally."""
    figures: Mapping[str, Text] = {}
    """The figures of a year end that can be adjusted, each for one of the `suits`."""
    suits: Hold | None = None

    @property
    def player(self) -> list[Hold]:
        return [hold for hold in self.every if not hold.shared]

    @property
    def table(self) -> list[Hold]:
        return [hold for hold in self.every if hold.shared]

    @property
    def role(self) -> Hold | None:
        return next((hold for hold in self.every if hold.role), None)

    @property
    def by_key(self) -> dict[str, Hold]:
        return {hold.key: hold for hold in self.every}


NAME = Hold("name", tr("Name", ja="名前"), tr("any text", ja="自由に"), required=True)
CLAIM = Hold(
    "claimed",
    tr("Claim", ja="申告"),
    tr("the player's own tally, if any", ja="本人が数えた得点（省略可）"),
)


def beginnings(name: str) -> list[str]:
    """Return every non-empty prefix of `name`, including `name` itself."""
    return [name[:length] for length in range(1, len(name) + 1)]
