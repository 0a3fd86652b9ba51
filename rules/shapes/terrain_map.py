"""Plain words on a map of squares or hexes, as on a sheet that is drawn on: `wood, lake / -, wood`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Self

from pydantic import Field

from components.language import Text
from components.messages import tr
from rules.formulas.columns import Borrowed, CarriedField
from rules.formulas.values import BLANK, CardCopy, FormulaError, Spot
from rules.holds import Item
from rules.maps.plan import Plan
from rules.maps.tiles import Tile
from rules.model.blanks import Blank, Offer
from rules.model.fields import Options
from rules.shapes.carrying.chance import Taken, loaded
from rules.shapes.carrying.laid import Laid
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import Things
from rules.shapes.items import FEW, ItemMaker, as_word, words_of
from rules.shapes.map_keys import MapKeys, needs_a_map, refuse_both
from rules.shapes.mapped import Mapped, hint_for

TERRAIN = "terrain"
_USUAL_SIZE = 19


class TerrainKeys(MapKeys):
    terrain: Annotated[Options | None, Blank("options", tr("What a cell can be"))] = Field(
        None, description="Each cell of a map is one of these words, or an entry of this set."
    )


@dataclass(frozen=True, eq=False)
class TerrainMap(Mapped[TerrainKeys]):
    Keys = TerrainKeys
    chosen_by = ("terrain", "map")
    offers = (
        Offer(
            tr("{label}: a map of {map}, each one of {terrain}"),
            tr("A sheet on which players draw woods and lakes."),
            {"map": "square", "terrain": ["wood", "lake", "field"]},
        ),
    )

    @classmethod
    def check(cls, entry: TerrainKeys) -> None:
        needs_a_map(entry, "terrain")
        for key in ("edges", "cells", "shape", "turned", "face_down"):
            refuse_both(entry, "terrain", key)

    @classmethod
    def declared(cls, key: str, label: Text, entry: TerrainKeys, items: ItemMaker) -> Self:
        words = _words(entry, items)
        values = tuple(map(as_word, words))
        field = CarriedField("word", tr("terrain"), BLANK, values, words_of(words) | {"": BLANK})
        items.columns.add_carried(TERRAIN, field, key)
        area = entry.area
        hold = cls(
            key,
            label,
            hint_for(area),
            words,
            noun=tr("terrain"),
            span=entry.size,
            required=bool(entry.size and entry.size[0]) and not entry.optional,
            ordered=True,
            columns=area.width,
            listed=len(words) <= FEW,
            unknown="unknown-value",
            plan=Plan(area, {word.key: Tile() for word in words}, joined=entry.is_joined),
            table_of_cards=items.columns,
        )
        return hold.with_extras(entry, items)

    def deal(self, entry: str, dealer: Dealer, spot: Spot | None = None) -> CardCopy:
        return super().deal(entry, _CellDealer(dealer, self), spot)

    # For bots. What they pick is all of the map's words together.

    def pick(
        self, wanted: tuple[int, int], assumed: bool, given: Sequence[Any], rng: Random
    ) -> tuple[str, ...]:
        least, most = self.capacity
        earlier = [self.laid(entry) for entries in given for entry in entries]
        used, taken = Counter(laid.card for laid in earlier), self._carried_by(earlier)
        picked = []
        for _ in range(most or max(least, _USUAL_SIZE)):
            left = [i.key for i in self.items if i.supply is None or used[i.key] < i.supply]
            if not left:
                break
            laid = Laid(rng.choice(left))
            used[laid.card] += 1
            if self.extras:
                # Cards are dealt to the bots apart from this, so only counters and words are.
                things = {key: t for key, t in self.extras.carried.items() if not t.decks}
                laid = loaded(laid, self.extras, things, {}, taken, rng)
            picked.append(self.entry_of(laid))
        return tuple(picked)

    def _carried_by(self, cells: Sequence[Laid]) -> Taken:
        taken = Taken()
        for name, thing in self.extras.carried.items() if self.extras else ():
            for load in filter(None, (laid.carried.get(name) for laid in cells)):
                taken.update({(thing.supply_name, key): n for key, n, _ in thing.copies(load)})
        return taken

    def entries_of_things(self, things: Things) -> Sequence[str]:
        return things[0] if things else ()


def _words(entry: TerrainKeys, items: ItemMaker) -> list[Item]:
    assert entry.terrain
    decks, words = items.one_of(entry.terrain, entry.supply)
    if decks:
        message = tr("'{name}' is a deck.", name=entry.terrain)
        raise FormulaError(message, tr("Write 'decks' in place of 'terrain'."), code="bad-value")
    if items.columns.has(TERRAIN) and not items.columns.is_carried(TERRAIN):
        message = tr("'{name}' is a column of the cards already.", name=TERRAIN)
        fix = tr("If those cards lie on the map, give it 'decks'. Otherwise rename their column.")
        raise FormulaError(message, fix, code="duplicate-key")
    return words


class _CellDealer(Dealer):
    """Give out a word as a card that has nothing but its terrain. What that carries has no spot."""

    def __init__(self, dealer: Dealer, hold: TerrainMap) -> None:
        super().__init__(dealer.columns)
        self._dealer, self._hold = dealer, hold

    def card(self, key: str, spot: Spot | None = None) -> CardCopy:
        if spot is None:
            return self._dealer.card(key)
        blank, item = self._dealer.unnamed(spot), self._hold.by_key[key]
        own = {self.columns.carried_field(TERRAIN): as_word(item)}
        return self.columns.kept(
            (blank, key),
            lambda: CardCopy(blank.card, item.name, Borrowed(own, blank.cells), spot, blank.find),
        )

    def unnamed(self, spot: Spot | None = None) -> CardCopy:
        return self._dealer.unnamed(spot)
