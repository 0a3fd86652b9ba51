"""What a shape needs so that a manifest can declare it, formulas can see it and bots can fill it."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field

from components.language import Text
from components.messages import tr
from components.model.validation import Localised, Model
from rules.formulas.expressions import Kind
from rules.formulas.values import Value
from rules.holds import Hold
from rules.model.blanks import Blank, Offer, yes_or_no
from rules.shapes.dealer import Dealer
from rules.shapes.items import ItemMaker

Things = tuple[Any, ...]
"""What a bot has in a hold: its cards as they were taken, or else what `pick` gave."""

MISPLACED_KEY = tr("size, ordered and grid go with decks, and role with one_of.")


class HoldKeys(Model):
    """The keys that holds share. A shape's own model adds the rest."""

    label: Annotated[Localised | None, Blank("words", tr("Name"))] = Field(
        None, description="What players call it."
    )
    optional: Annotated[bool, yes_or_no(tr("It may be left out"), "false")] = Field(
        False, description="A one_of, or cards with a size, may be left out."
    )
    supply: Annotated[
        Annotated[int, Field(ge=1)] | Literal["unlimited"] | None,
        Blank("short", tr("How many there are in all")),
    ] = Field(
        None,
        description="How many all players can have, together. For cards, their counts if left out.",
    )
    role: Annotated[bool | None, yes_or_no(tr("Give win rates for each"), "")] = Field(
        None, description="Win rates are given for each; true of the first one_of."
    )

    @property
    def limit(self) -> int | None:
        """The supply, if it is a number."""
        return None if self.supply == "unlimited" else self.supply


KeysT = TypeVar("KeysT", bound=HoldKeys)


@dataclass(frozen=True, eq=False)
class Declarable(Hold, Generic[KeysT]):
    Keys: ClassVar[type[HoldKeys]]
    """The model of the shape's keys. Each needs a default, since other shapes leave it out."""
    chosen_by: ClassVar[tuple[str, ...]]
    """The keys that choose this shape. The first says what is held, and any others how it lies."""
    offers: ClassVar[tuple[Offer, ...]] = ()
    """Its sentences in the editor's menu. Without any, the editor lists its keys."""
    is_amount: ClassVar[bool] = False
    """Whether it is a quantity, for which `play` gives a range and no way of dealing."""

    decks: frozenset[str] = frozenset()
    """The decks of its cards, if it has any."""

    # In the manifest.

    @classmethod
    def check(cls, entry: KeysT) -> None:
        """Raise `Invalid` if the shape's keys are misused. Every entry, of any shape, comes here."""

    @classmethod
    @abstractmethod
    def declared(cls, key: str, label: Text, entry: KeysT, items: ItemMaker) -> Self:
        """Return the hold of an entry. Raise `FormulaError` if it names what the game lacks."""

    @property
    def pad_height(self) -> float:
        """The height of its row on the score pad, where that of a number is 1."""
        return 1

    # In formulas.

    @property
    @abstractmethod
    def kind(self) -> Kind:
        """What its name gives in a formula."""

    def words(self) -> dict[str, Value] | None:
        """Return each word that a formula may compare it with, if it holds a word."""
        return None

    @abstractmethod
    def seen(self, value: Any, dealer: Dealer) -> Value:
        """Return a tableau's value as formulas see it. The value may be None."""

    # For bots.

    @abstractmethod
    def things_seen(self, things: Things) -> Value:
        """Return what a bot has as formulas see it."""

    @abstractmethod
    def things_written(self, things: Things) -> Any:
        """Return what a bot has as a tableau writes it."""

    def pick(
        self, wanted: tuple[int, int], assumed: bool, given: Sequence[Any], rng: Random
    ) -> Any:
        """Choose at random what a hold with no decks has. By default that is one of its items.

        `wanted` is the range under `play`, and `assumed` says that `play` leaves the hold out.
        `given` is what the players already have of its supply.
        """
        left = [i for i in self.items if i.supply is None or given.count(i) < i.supply]
        return rng.choice(left or self.items)


AnyShape = Declarable[Any]
