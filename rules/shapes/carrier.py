"""What the shapes share whose cards can have extras.

In a hold's value each card is one string, its entry: its id, or `robin (2 eggs, turned 90)`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field

from components.files.yaml_reader import Document
from components.language import Text
from components.messages import composed, tr
from components.problems import excerpt
from rules.formulas.values import CardCopy, Spot
from rules.holds import GAP, Copies, Item
from rules.model.blanks import Blank, yes_or_no
from rules.shapes.carrying.copies import laid_copy
from rules.shapes.carrying.declaring import QUARTER_TURN, declared_extras
from rules.shapes.carrying.extras import A_FACE_DOWN_CARD, Extras
from rules.shapes.carrying.keys import Carries
from rules.shapes.carrying.laid import TURNED, UNNAMED, Laid
from rules.shapes.carrying.typed_cards import TypedCards
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import Declarable, HoldKeys
from rules.shapes.items import ItemMaker, vocabulary
from rules.tableau.multiples import read_multiples
from rules.tableau.names import Renames
from rules.tableau.nodes import Node

_UNNAMED_ITEM = Item(
    UNNAMED,
    A_FACE_DOWN_CARD,
    names=(UNNAMED, "裏向き"),
    aliases=("facedown", "face down card", "a face down card", "裏", "伏せ"),
)


class CarrierKeys(HoldKeys):
    carries: Annotated[Carries, Blank("carries", tr("What each card carries"))] = Field(
        {}, description="The counters, tokens and cards that each card can carry."
    )
    turned: Annotated[bool, yes_or_no(tr("A card can be turned"), "false")] = Field(
        False, description="A card can be turned by quarter turns."
    )
    face_down: Annotated[bool, yes_or_no(tr("A card can lie face down"), "false")] = Field(
        False, description="A card can lie face down, and then shows none of its columns."
    )

    @property
    def has_extras(self) -> bool:
        return bool(self.carries or self.turned or self.face_down)


NEEDS_CARDS = tr("carries, turned and face_down go with a hold of cards.")
KeysT = TypeVar("KeysT", bound=CarrierKeys)


class _Items(dict[str, Item]):
    """A hold's items by their keys. It also answers for entries, with their extras in words."""

    def __init__(self, hold: "Carrier[Any]") -> None:
        super().__init__({item.key: item for item in hold.items})
        self._hold = hold

    def __missing__(self, entry: str) -> Item:
        laid, extras = _parsed(self._hold, entry), self._hold.extras
        if not (laid and extras):
            raise KeyError(entry)
        item = _UNNAMED_ITEM if laid.card == UNNAMED else self[laid.card]
        return item._replace(name=extras.worded(laid, item.name))

    def __contains__(self, entry: object) -> bool:
        is_plain = super().__contains__(entry)
        return is_plain or (isinstance(entry, str) and _parsed(self._hold, entry) is not None)

    def get(self, entry: str, default: Any = None) -> Any:
        return self[entry] if entry in self else default  # noqa: SIM401 (this is `get`)


@dataclass(frozen=True, eq=False)
class Carrier(Declarable[KeysT]):
    extras: Extras | None = None

    def with_extras(self, entry: KeysT, items: ItemMaker, turn_step: int = 0) -> Self:
        """With `turn_step`, its cards can be turned by so many degrees, whatever the entry says."""
        if not (entry.has_extras or turn_step):
            return self
        is_simply_turned = entry.turned and not turn_step
        step = QUARTER_TURN if is_simply_turned else turn_step
        ways = Extras({}, step, is_simply_turned, entry.face_down)
        hold = replace(self, extras=declared_extras(entry.carries, ways, self, items))
        hint = tr("{hint}; extras in brackets: {example}", hint=hold.hint, example=hold.example)
        return replace(hold, hint=hint)

    def entries(self, value: Any) -> Iterable[str]:
        """Return each card of a value, with its extras. The value may be None."""
        return map(str, value or ())

    @cached_property
    def by_key(self) -> dict[str, Item]:
        return _Items(self) if self.extras else {item.key: item for item in self.items}

    @cached_property
    def example(self) -> Text:
        return self.example_with("")

    def example_with(self, wanted: str) -> Text:
        """Return a card with every extra, as it is to be typed: `wanted`, if that has the room."""
        assert self.extras
        extras, things = self.extras, self.extras.carried.values()
        names = {item.key: item.name for thing in things if thing.decks for item in thing.items}
        card = max(
            self.items,
            key=lambda item: (sum(t.span_on(item.key)[1] > 1 for t in things), item.key == wanted),
            default=_UNNAMED_ITEM,
        )
        names[card.key] = card.name

        def write(lang: str) -> str:
            def namer(key: str) -> str:
                return names[key].of(lang) if key in names else key

            return extras.examples(card.key, namer).of(lang)

        return composed([card.name, tr("face down")], write)

    # Between an entry and its parts.

    def laid(self, entry: str) -> Laid:
        """Raise `KeyError` if it is no entry of a hold with extras."""
        if not self.extras:
            return Laid(entry)
        if (laid := _parsed(self, entry)) is None:
            raise KeyError(entry)
        return laid

    def entry_of(self, laid: Laid) -> str:
        return self.extras.entry(laid) if self.extras else laid.card

    # In a tableau.

    def read_card(self, node: Node) -> str | None:
        if not self.extras:
            return node.one(vocabulary(self, node.renames))
        laid = _typed_cards(self, node.renames).one(node)
        return self._storable(laid, node) if laid else None

    def read_cards(self, node: Node) -> list[str]:
        """Read a list with multiples."""
        if not self.extras:
            return read_multiples(node, vocabulary(self, node.renames))
        cards = _typed_cards(self, node.renames).many(node)
        return [entry for laid in cards if (entry := self._storable(laid, node))]

    def is_card(self, text: str, node: Node) -> bool:
        """Return whether some text is one card, and not several."""
        if not self.extras:
            return bool(vocabulary(self, node.renames).meanings(text, node.brief))
        return _typed_cards(self, node.renames).is_card(text, node.brief)

    def _storable(self, laid: Laid, node: Node) -> str | None:
        """An id with brackets or commas in it might be read back as something else."""
        entry = self.entry_of(laid)
        if _parsed(self, entry) == laid:
            return entry
        message = tr("'{typed}' can be read in two ways.", typed=excerpt(entry))
        node.complain("ambiguous", message, tr("Give the cards ids without brackets or commas."))
        return None

    def copies(self, value: Any) -> Iterator[Copies]:
        """Yield the cards that are known. What they carry is not the hold's own."""
        for entry in self.entries(value):
            card = self.laid(entry).card if self.extras else entry
            if card != UNNAMED or not self.extras:
                yield card, 1, ()

    def keys_of(self, value: Any) -> list[str]:
        return list(self.entries(value))

    def with_unknown_extras(self, keys: Sequence[str]) -> list[str]:
        """Put a `?` for all that each card may carry, as when a camera has seen only the cards."""
        return [key if key == GAP else self._with_unknown_extras(key) for key in keys]

    def _with_unknown_extras(self, entry: str) -> str:
        if not self.extras:
            return entry
        laid, things = self.laid(entry), self.extras.carried
        unknown = {key for key, thing in things.items() if thing.has_room_on(laid.card)}
        if self.extras.is_simply_turned:
            unknown.add(TURNED)
        return self.entry_of(laid._replace(unknown=laid.unknown | unknown))

    # In formulas.

    def deal(self, entry: str, dealer: Dealer, spot: Spot | None = None) -> CardCopy:
        if not self.extras or (laid := self.laid(entry)) == Laid(entry):
            return dealer.card(entry, spot)
        return laid_copy(self.extras, laid, entry, dealer, spot)


@lru_cache(maxsize=256)
def _typed_cards(hold: Carrier[Any], renames: Renames | None) -> TypedCards:
    assert hold.extras
    named = hold
    if hold.extras.face_down:
        named = replace(hold, items=[*hold.items, _UNNAMED_ITEM])
    return TypedCards(hold.extras, vocabulary(named, renames), hold.example_with)


@lru_cache(maxsize=8192)
def _parsed(hold: Carrier[Any], entry: str) -> Laid | None:
    """Return the parts of an entry that pnp wrote, or None for any other text."""
    laid = _typed_cards(hold, None).one(Node(Document("", entry), [], entry))
    return laid if laid and hold.entry_of(laid) == entry else None
