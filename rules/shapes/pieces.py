"""Pieces on the borders or the corners of a board's cells, as roads and towns are: `B2 ne, B2 e`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from components.language import Lang, Text, same
from components.messages import join, tr
from components.model.validation import Invalid
from rules.formulas.columns import Columns
from rules.formulas.expressions import Kind
from rules.formulas.lattices import on_cell
from rules.formulas.places.nearness import spot_at
from rules.formulas.values import CardCopy, FormulaError, Value
from rules.holds import Copies, Item
from rules.maps.area import Area
from rules.maps.between import MOST_ROWS, Site, drawn_pieces, sites
from rules.model.blanks import Blank, Offer
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import Declarable, Things
from rules.shapes.items import ItemMaker, vocabulary
from rules.shapes.map_keys import MapKeys, needs_a_map, refuse_both
from rules.tableau.nodes import Node

_PLACES = {"borders": tr("borders"), "corners": tr("corners")}
_NOUNS = {"borders": tr("border"), "corners": tr("corner")}
_USUAL_COUNT = 5


class PiecesKeys(MapKeys):
    pieces_on: Annotated[
        Literal["borders", "corners"] | None, Blank("choice", tr("The pieces lie on"), _PLACES)
    ] = Field(None, description="Pieces that lie between the cells of a map's board.")


@dataclass(frozen=True, eq=False)
class Pieces(Declarable[PiecesKeys]):
    """Each place is an item, whose supply of one keeps two pieces from sharing it."""

    Keys = PiecesKeys
    chosen_by = ("pieces_on", "map")
    offers = (
        Offer(
            tr("{label}: pieces on the {pieces_on} of a board of {map}, {board}"),
            tr("Roads or fences that run between the cells."),
            {"map": "hex", "board": "5x5"},
        ),
    )
    is_collection = True

    area: Area = field(kw_only=True)
    sites: Mapping[str, Site] = field(kw_only=True)
    table_of_cards: Columns = field(kw_only=True)

    @classmethod
    def check(cls, entry: PiecesKeys) -> None:
        needs_a_map(entry, "pieces_on")
        if entry.pieces_on and not entry.board:
            raise Invalid(tr("'pieces_on' needs a 'board', whose cells name the places."))
        for key in ("edges", "cells", "shape", "joined", "carries", "turned", "face_down"):
            refuse_both(entry, "pieces_on", key)

    @classmethod
    def declared(cls, key: str, label: Text, entry: PiecesKeys, items: ItemMaker) -> Self:
        area, on = entry.area, str(entry.pieces_on)
        if len(area.board) > MOST_ROWS:
            message = tr("A board with pieces has {most} rows at most.", most=MOST_ROWS)
            raise FormulaError(message, code="over-limit")
        supply = None if entry.supply == "unlimited" else entry.limit or 1
        places = sites(area, on)
        return cls(
            key,
            label,
            _hint(area, on),
            [_item(names, supply) for names in places],
            noun=_NOUNS[on],
            pool=f"{on} {entry.map} {entry.board}",
            span=entry.size,
            required=bool(entry.size and entry.size[0]) and not entry.optional,
            unknown="unknown-value",
            area=area,
            sites={names[0].name: names[0] for names in places},
            table_of_cards=items.columns,
        )

    @property
    def pad_height(self) -> float:
        return 2.0

    @property
    def is_typed(self) -> bool:
        return False

    # In a tableau.

    def read(self, node: Node) -> list[str]:
        keys = Counter(node.many(vocabulary(self)))
        for key in (key for key, count in keys.items() if count > 1):
            names = ", ".join([key, *self.by_key[key].aliases])
            message = tr("One place is given twice: {names}.", names=names)
            node.complain("duplicate-key", message, tr("Name each place once."))
        return list(keys)

    def show(self, value: Any) -> Text:
        return join(map(same, value))

    def copies(self, value: Any) -> Iterator[Copies]:
        return ((key, 1, ()) for key in value or ())

    def drawing(self, value: Any, lang: Lang) -> list[str]:
        return drawn_pieces(self.area, [self.sites[key] for key in value or ()])

    # In formulas.

    @property
    def kind(self) -> Kind:
        return "cards"

    def seen(self, value: Any, dealer: Dealer) -> Value:
        return tuple(map(self._piece, value or ()))

    @cached_property
    def _piece(self) -> Any:
        columns = self.table_of_cards

        @cache
        def piece(key: str) -> CardCopy:
            site, blank = self.sites[key], columns.copy_of(columns.no_card)
            # The holds of one board share its places, so their pieces can be neighbours.
            spot = spot_at(self.pool, on_cell(self.area.lattice, site.cell))
            spot = spot._replace(footprint=site.footprint)
            return CardCopy(blank.card, same(key), blank.cells, spot, blank.find)

        return piece

    # For bots. What they pick is all of the places together.

    def pick(
        self, wanted: tuple[int, int], assumed: bool, given: Sequence[Any], rng: Random
    ) -> tuple[str, ...]:
        """Roads go on from one another where they can. Pieces on corners keep apart."""
        used = Counter(key for keys in given for key in keys)
        free = [item.key for item in self.items if used[item.key] < (item.supply or len(given) + 1)]
        picked: list[str] = []
        reach: set[object] = set()
        for _ in range(min(rng.randint(*self.span) if self.span else _USUAL_COUNT, len(free))):
            key = rng.choice([key for key in free if self._suits(key, reach)] or free)
            free.remove(key)
            picked.append(key)
            reach |= self.sites[key].footprint.reach
        return tuple(picked)

    def _suits(self, key: str, reach: set[object]) -> bool:
        footprint = self.sites[key].footprint
        return reach.isdisjoint(footprint.points) == (footprint.on == "corners")

    def things_written(self, things: Things) -> list[str]:
        return list(things[0]) if things else []

    def things_seen(self, things: Things) -> Value:
        return tuple(map(self._piece, self.things_written(things)))


def _item(names: Sequence[Site], supply: int | None) -> Item:
    first, *others = (site.name for site in names)
    return Item(first, same(first), supply=supply, most=1, names=[first], aliases=others)


def _hint(area: Area, on: str) -> Text:
    names = list(area.lattice.sides) if on == "borders" else area.lattice.corners
    return tr(
        "{places}, such as A1 {first}, A2 {first}; A2 is {place}; the directions are {names}",
        places=_PLACES[on],
        first=names[0],
        place=tr("{row}, place {number}", row=area.line_name(0), number=2),
        names=", ".join(names),
    )
