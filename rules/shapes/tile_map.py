"""Tiles from decks on a map of squares or hexes: `a, b / > -, c (turned 60)`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import Field

from components.language import Text
from components.messages import join, tr
from components.model.validation import Invalid
from components.problems import Place, Problem
from rules.formulas.places.nearness import as_a_whole
from rules.formulas.values import CardCopy, Spot
from rules.holds import Lying
from rules.maps.photographs import places_in_a_photograph
from rules.maps.plan import Plan
from rules.maps.tiles import Tile, TileColumns, edge_words
from rules.model.blanks import Blank, Offer, yes_or_no
from rules.model.fields import Names
from rules.shapes.carrying.laid import UNNAMED
from rules.shapes.dealer import Dealer
from rules.shapes.items import ItemMaker
from rules.shapes.map_keys import MapKeys, needs_a_map, refuse_both
from rules.shapes.mapped import Mapped, hint_for

_NEVER_TOGETHER = (
    ("board", "within"),
    ("map", "grid"),
    ("map", "ordered"),
    ("edges", "cells"),
    ("edges", "shape"),
    ("edges", "face_down"),
    ("cells", "face_down"),
    ("shape", "face_down"),
)


class TileKeys(MapKeys):
    edges: Annotated[Names | None, Blank("columns", tr("The columns of its edges"))] = Field(
        None, description="The column that lists a tile's edges clockwise, or one for each edge."
    )
    must_match: Annotated[bool, yes_or_no(tr("Edges that meet must match"), "false")] = Field(
        False, description="Edges that meet must be alike."
    )
    cells: Annotated[dict[str, Names], Blank("named lists", tr("What each cell of a tile has"))] = (
        Field(
            {},
            description="What each cell of a tile has, with its columns: {terrain: [left, right]}.",
        )
    )
    shape: Annotated[str | None, Blank("column", tr("The column of its shape"))] = Field(
        None, description="The column that draws a tile's cells, such as xx / x-."
    )


@dataclass(frozen=True, eq=False)
class TileMap(Mapped[TileKeys]):
    Keys = TileKeys
    chosen_by = ("decks", "map")
    offers = (
        Offer(
            tr("{label}: a map of {map}, with tiles from {decks}"),
            tr("An island or a kingdom, which grows as tiles are laid."),
            {"map": "hex"},
        ),
    )

    @classmethod
    def check(cls, entry: TileKeys) -> None:
        needs_a_map(entry, "board", "within", "joined", "edges", "cells", "shape")
        for first, second in _NEVER_TOGETHER:
            refuse_both(entry, first, second)
        if entry.must_match and not entry.edges:
            raise Invalid(tr("'must_match' needs 'edges'."))
        for kind in ("one_of", "number", "yes_no"):
            refuse_both(entry, "map", kind)

    @classmethod
    def declared(cls, key: str, label: Text, entry: TileKeys, items: ItemMaker) -> Self:
        area, columns = entry.area, items.columns
        cards = columns.of_decks(items.decks(entry.decks or ()))
        reader = TileColumns(
            key, columns, area.lattice, entry.edges or (), entry.cells, entry.shape
        )
        tiles = reader.tiles(cards)
        kinds = edge_words(tiles)
        columns.edge_words |= kinds

        is_large = any(len(tile.offsets) > 1 for tile in tiles.values())
        is_upright = "turned" in entry.model_fields_set and not entry.turned
        can_turn = bool(entry.turned or entry.edges or is_large) and not is_upright
        every = tiles | {UNNAMED: Tile()}
        plan = Plan(area, every, can_turn, entry.must_match, entry.is_joined, kinds)
        hint = _hint(plan, tiles)
        hold = cls.of_decks(
            key,
            label,
            hint,
            entry,
            items,
            area.lattice.turn_step if can_turn else 0,
            plan=plan,
            table_of_cards=columns,
            ordered=True,
            columns=area.width,
        )
        # Nobody types the turn of a tile of several cells, since its cells show it.
        return replace(hold, hint=hint) if is_large and not entry.carries else hold

    def deal(self, entry: str, dealer: Dealer, spot: Spot | None = None) -> CardCopy:
        card = super().deal(entry, dealer, spot)
        return as_a_whole(card) if spot and spot.footprint and spot.footprint.cells else card

    # In photographs, which show where a tile lies but not which way round.

    @property
    def _is_beyond_a_camera(self) -> bool:
        return self.plan.can_turn or self.plan.has_large_tiles

    def places_of(self, cards: Sequence[Lying]) -> list[int]:
        if self._is_beyond_a_camera:
            return [-1] * len(cards)
        return places_in_a_photograph(self.plan.area, cards)

    def misplaced(self, place: Place) -> Problem:
        if self._is_beyond_a_camera:
            message = tr(
                "{label}: a photograph can't show how each tile is turned.", label=self.label
            )
            fix = tr("Type this map in the tableau, or tap it out on a phone.")
            return Problem("not-in-photo", message, fix, place)
        message = tr("{label}: it isn't clear where on the map these tiles lie.", label=self.label)
        fix = tr(
            "Line them up, and take one picture of them alone. On a board that is partly empty, type the map."
        )
        return Problem("wrong-size", message, fix, place)


def _hint(plan: Plan, tiles: Mapping[str, Tile]) -> Text:
    parts = [hint_for(plan.area)]
    if any(tile.has_unlike_cells for tile in tiles.values()):
        parts.append(tr("a tile goes at each place that it covers, as a:1 and a:2"))
    elif plan.has_large_tiles:
        parts.append(tr("a tile goes at each place that it covers"))
    return join(parts, "; ")
