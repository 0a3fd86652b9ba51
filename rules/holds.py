"""What a player holds, and what the table shares.

A game declares it once. The tableau reader, supply checks, prompts, blank tableau, phone screens
and score pad all follow from it. Each shape of a hold is a subclass of `Hold`, in rules/shapes/.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Protocol

from components.files.yaml_reader import KeyPath
from components.language import Lang, Text, same
from components.messages import tr
from components.problems import Place, Problem

if TYPE_CHECKING:  # a build reads no tableau, so it need not import the reader
    from rules.tableau.nodes import Node

CARD = tr("card")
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
    card_name: Text | None = None
    """Its name in a sentence about the supply, if `name` won't do."""
    alike: Sequence[str] = ()
    """The ids of further cards that count as it."""


Copies = tuple[str, int, KeyPath]
"""An item's key, how many there are, and the path under the hold that lists them."""


class Lying(Protocol):
    """A card in a photograph. Each pair is across and down the table, in mm."""

    @property
    def centre(self) -> tuple[float, float]: ...

    @property
    def extent(self) -> tuple[float, float]: ...


@dataclass(frozen=True, eq=False)
class Hold(ABC):
    """One key of a tableau. Its value is plain data, as a tableau writes it."""

    is_collection: ClassVar[bool] = False
    """Whether it takes any number of items."""
    is_single: ClassVar[bool] = False
    """Whether it takes one item, so that a second replaces the first."""
    blank_is_missing: ClassVar[bool] = False
    """Whether leaving it blank means "not known". Otherwise that means "none"."""

    key: str
    label: Text
    hint: Text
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
    team: bool = False
    """Whether it belongs to a team. It is then entered for any one of the team's players."""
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
    multiples: bool = False
    """Whether `3x sheep` is three of them."""
    listed: bool = False
    """Whether a blank tableau lists the items."""
    form: Text | None = None
    """How to write it, for an error. The hint serves if there is none."""
    unknown: str = "unknown-card"
    excess: str = "over-supply"
    """With `unknown`, the codes of its problems."""

    # What each shape provides.

    @abstractmethod
    def read(self, node: "Node") -> Any:
        """Return the value that was typed. What is wrong is left out, and noted in `node`."""

    @abstractmethod
    def show(self, value: Any) -> Text:
        """Put a value into words."""

    @abstractmethod
    def copies(self, value: Any) -> Iterator[Copies]:
        """Yield what a value takes from the box. The value may be None."""

    # What a shape may change: for the prompts.

    @property
    def choices(self) -> Mapping[str, Text]:
        """What may be typed, each with its meaning."""
        return {item.key: item.name for item in self.items}

    def read_answer(self, node: "Node") -> Any:
        """Return the value that was typed at a prompt."""
        return self.read(node)

    def drawing(self, value: Any, lang: Lang) -> list[str]:
        """Return the lines of a picture of a value, if words alone would be hard to check."""
        return []

    # For the phone.

    @property
    def is_typed(self) -> bool:
        """Whether its value is set in a field. Otherwise its cards are tapped."""
        return not any(item.card for item in self.items)

    @property
    def template(self) -> str:
        """The name of what draws it, in frontend/src/scorer/game/."""
        return "choice" if self.is_typed else "palette"

    @property
    def empty(self) -> Any:
        """The value that says that a player got nothing, or None if only they can say so."""
        return []

    def value_of(self, keys: Sequence[str]) -> Any:
        """Return the value that has these items, which were tapped or photographed."""
        return list(keys)

    def keys_of(self, value: Any) -> list[str]:
        """Return the items to tap for a value: the reverse of `value_of`."""
        keys = []
        for key, count, _ in self.copies(value):
            keys += [key] * count
        return keys

    # For cards that lie in fixed places. A list of their keys has `GAP` for each empty place.

    @property
    def places(self) -> int:
        """How many fixed places it has, if any."""
        return 0

    @property
    def geometry(self) -> dict[str, Any] | None:
        """For a map, how to draw its places, as plain data.

        lattice    `square`, `hex` or `flat-hex`
        centres    of each place, across and down, where neighbours are 1 apart
        start      the first place of a free map, which shows only the places beside its tiles
        turn_step  the degrees by which a tile can be turned, or 0
        covers     the centres of the cells of each tile that has several, from its first cell
        """
        return None

    def arranged(self, keys: Sequence[str]) -> list[str]:
        """Return some items in places where they may lie."""
        return list(keys)

    def places_of(self, cards: Sequence[Lying]) -> list[int]:
        """Return the place of each card of a photograph, or -1 for one that fits none."""
        return [-1] * len(cards)

    def misplaced(self, place: Place) -> Problem | None:
        """Return the problem with photographs whose cards don't fit its places."""
        return None

    def doubt_about_places(self, keys: Sequence[str], place: Place) -> Problem | None:
        """Return a warning if the photographed cards would fit other places too."""
        return None

    # For the checks.

    @property
    def capacity(self) -> tuple[int, int | None]:
        """The least and the most cards that it takes."""
        return self.span or (0, None)

    def faults(self, value: Any, place: Place) -> Iterator[Problem]:
        """Yield what is against the rules in how its cards lie. The value may be None."""
        return iter(())

    @property
    def is_pile(self) -> bool:
        """Whether it is a list of cards that lie in no order."""
        return False

    # What all shapes share.

    @cached_property
    def by_key(self) -> dict[str, Item]:
        return {item.key: item for item in self.items}

    @property
    def supply_name(self) -> str:
        """Holds with the same name here draw on one supply."""
        return self.pool or self.key

    def wanted_instead(self, count: int) -> Text | None:
        """Return how many cards it must have, if not `count`. Unless required, it may be empty."""
        least, most = self.capacity
        if most is None or least <= count <= most or not (count or self.required):
            return None
        if least == most:
            return same(str(most))
        return tr("{least} to {most}", least=least, most=most)


class Question(Hold):
    """A key that is asked for as a hold is, but takes nothing from the box, such as a name."""

    def read(self, node: "Node") -> Any:
        return node.text()

    def show(self, value: Any) -> Text:
        return same(str(value))

    def copies(self, value: Any) -> Iterator[Copies]:
        return iter(())


class Holds(NamedTuple):
    """A tableau's holds, in the order in which they are asked for."""

    every: Sequence[Hold]
    years: int = 0
    """How many year ends come before the final tally."""
    figures: Mapping[str, Text] = {}
    """The figures of a year end that can be adjusted, each for one of the `suits`."""
    suits: Hold | None = None
    teams: Sequence[Sequence[int]] = ()
    """The seats of each team, if they are fixed and the number of players is known."""
    most_rounds: int = 0
    """How many rounds there can be. A long match lists only the first of them."""
    has_ending: bool = False
    """Whether the scores say when the match is over."""

    @property
    def rounds(self) -> int:
        """How many rounds are listed."""
        return max((hold.round for hold in self.every), default=0)

    def is_asked(self, hold: Hold, seat: int) -> bool:
        """Return whether to ask a player for a hold. A team's first player answers for it."""
        return not (hold.team and any(seat in seats[1:] for seats in self.teams))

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


NAME = Question("name", tr("Name"), tr("any text"), required=True)
CLAIM = Question("claimed", tr("Claim"), tr("the player's own tally, if any"))


def beginnings(name: str) -> list[str]:
    """Return every non-empty prefix of `name`, including `name` itself."""
    return [name[:length] for length in range(1, len(name) + 1)]
