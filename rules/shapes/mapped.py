"""What the maps share that have something in each cell, whether that is a tile or a word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from components.language import Lang, Text, same
from components.messages import COLON, join, tr
from components.problems import Place, Problem
from rules.formulas.columns import Columns
from rules.formulas.lattices import Footprint, Point, moved, on_cell
from rules.formulas.places.nearness import spot_at
from rules.formulas.values import CardCopy, Spot, Value
from rules.holds import GAP
from rules.maps.area import SHIFT, Area, Rows
from rules.maps.drawing import Label, drawn_map
from rules.maps.faults import faults_of
from rules.maps.filling import laid_out
from rules.maps.placing import Layout, Placed, Written, layout_of
from rules.maps.plan import Plan
from rules.maps.typed_rows import typed_rows
from rules.shapes.cards import Cards
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import Things
from rules.shapes.items import vocabulary
from rules.shapes.map_keys import MapKeys
from rules.shapes.map_places import MapPlaces
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_BETWEEN_ROWS = tr("{first} / {second}")
_EMPTY_PLACE = tr("empty place")
_TALLEST_ON_A_PAD = 6
KeysT = TypeVar("KeysT", bound=MapKeys)


@dataclass(frozen=True, eq=False)
class Mapped(Cards[KeysT]):
    plan: Plan = field(kw_only=True)
    table_of_cards: Columns = field(kw_only=True)

    @cached_property
    def _places(self) -> MapPlaces:
        return MapPlaces(self, self.plan)

    @property
    def _area(self) -> Area:
        return self.plan.area

    @property
    def pad_height(self) -> float:
        return min(max(len(self._area.board) * 0.8, 3), _TALLEST_ON_A_PAD)

    @property
    def capacity(self) -> tuple[int, int | None]:
        least, most = super().capacity
        if not (self._area.board or self._area.within):
            return least, most
        smallest = (
            min(len(self.plan.tiles[item.key].offsets) for item in self.items) if self.items else 1
        )
        fitting = len(self._area.room) // smallest
        return least, min(most or fitting, fitting)

    # In a tableau.

    def read(self, node: Node) -> Rows:
        if node.empty or vocabulary(self, node.renames).is_blank(node.data, NOTHING):
            return []
        problems = len(node.problems)
        typed = typed_rows(
            node, self._area, lambda text: self._places.is_place(text, node), self.hint
        )
        rows = []
        for row in typed:
            marks = [SHIFT] if row.is_shifted and not self._area.board else []
            rows.append([*marks, *map(self._places.read, row.places)])
        # What is left of a map with a mistake in it would only show further faults.
        is_whole = all(problem.severity != "error" for problem in node.problems[problems:])
        return rows if is_whole and self._written(rows) else []

    def _written(self, value: Any) -> dict[Point, Written]:
        texts = self._area.read(value or ())
        found = {at: _written(self._places, text) for at, text in texts.items() if text != GAP}
        return {at: one for at, one in found.items() if one}

    def _layout(self, value: Any) -> Layout:
        return layout_of(self._written(value), self.plan.tiles, self.plan.lattice)

    def _texts(self, tiles: Iterable[Placed]) -> dict[Point, str]:
        """Where tiles overlap, one is left with a cell too few, which the checker reports."""
        texts: dict[Point, str] = {}
        for tile in tiles:
            is_large = len(tile.points) > 1
            first = self._places.turned(tile.entry, 0 if is_large else tile.turns)
            texts[tile.points[0]] = self._places.text(first)
            for cell, point in enumerate(tile.points[1:], 1):
                texts.setdefault(point, self._places.text(tile.key, cell))
        return texts

    def entries(self, value: Any) -> Iterator[str]:
        return (tile.entry for tile in self._layout(value).tiles)

    def show(self, value: Any) -> Text:
        def name(text: str) -> Text:
            one = None if text in (GAP, SHIFT) else _written(self._places, text)
            return self.by_key[one.entry].name if one else same(text)

        return join((join(map(name, row)) for row in value), _BETWEEN_ROWS)

    def drawing(self, value: Any, lang: Lang) -> list[str]:
        def label(tile: Placed) -> Label:
            plain = self.by_key[tile.key].name
            entry = self._places.turned(tile.entry, 0) if self.plan.edge_words else tile.entry
            name, whole = plain.of(lang), self.by_key[entry].name.of(lang)
            return name, whole.removeprefix(name).strip(" ()（）")

        written = self._written(value)
        layout = self._layout(value)
        strays = [Placed(written[at].key, written[at].key, 0, (at,)) for at in layout.strays]
        return drawn_map(
            self.plan, layout.tiles + strays, self._area.read(value or ()), label, lang
        )

    def faults(self, value: Any, place: Place) -> Iterator[Problem]:
        written, layout = self._written(value), self._layout(value)
        for code, message, fix in faults_of(
            self.plan, written, layout, lambda key: self.by_key[key].name
        ):
            yield Problem(code, join((self.label, message), COLON), fix, place)

    # For the phone and the editor, which tap a tile onto the place of its first cell.

    @property
    def is_typed(self) -> bool:
        return False

    @property
    def places(self) -> int:
        return len(self._area.places)

    @cached_property
    def geometry(self) -> dict[str, Any]:
        area, lattice = self._area, self.plan.lattice

        def centres(points: Iterable[Point]) -> list[list[float]]:
            return [[round(part, 3) for part in lattice.centre(point)] for point in points]

        large = {key: tile for key, tile in self.plan.tiles.items() if len(tile.offsets) > 1}
        return {
            "lattice": lattice.name,
            "centres": centres(area.places),
            "start": None if area.board else area.places.index(area.middle),
            "turn_step": self.extras.turn_step if self.extras else 0,
            "covers": {key: centres(tile.offsets) for key, tile in large.items()},
        }

    def value_of(self, keys: Sequence[str]) -> Rows:
        tiles, unknown = [], {}
        for point, entry in zip(self._area.places, keys, strict=False):
            if entry == GAP:
                continue
            if one := _written(self._places, entry):
                points = self.plan.tiles[one.key].points_at(self.plan.lattice, point, one.turns)
                tiles.append(Placed(one.key, entry, one.turns, points))
            else:  # for the checker to report
                unknown[point] = entry
        return self._area.rows(self._texts(tiles) | unknown)

    def keys_of(self, value: Any) -> list[str]:
        return self._keys(self._layout(value).tiles)

    def _keys(self, tiles: Sequence[Placed]) -> list[str]:
        offset = self._area.to_middle([point for tile in tiles for point in tile.points])
        keys = {}
        for tile in tiles:
            entry = self._places.turned(tile.entry, tile.turns) if tile.turns else tile.entry
            keys[moved(tile.points[0], offset)] = entry
        return [keys.get(point, GAP) for point in self._area.places] if keys else []

    def arranged(self, keys: Sequence[str]) -> list[str]:
        return self._keys(self._laid_out(keys))

    def _laid_out(self, entries: Sequence[str]) -> list[Placed]:
        keys = tuple([self.laid(entry).card for entry in entries])
        return [t._replace(entry=entries[at]) for at, t in laid_out(self.plan, keys).items()]

    # In formulas.

    def seen(self, value: Any, dealer: Dealer) -> Value:
        return self._dealt(self._layout(value).tiles, dealer)

    def _dealt(self, tiles: Sequence[Placed], dealer: Dealer) -> tuple[CardCopy, ...]:
        offset = self._area.to_origin([point for tile in tiles for point in tile.points])
        cards = []
        for tile in tiles:
            entry, spot = _lying(self, tile, offset)
            cards.append(self.deal(entry, dealer, spot))
        return tuple(cards)

    def blanks(self) -> tuple[CardCopy, ...]:
        """Return a card with nothing on it for each place of the board."""
        blank, found = self.table_of_cards.copy_of(self.table_of_cards.no_card), []
        for point in self._area.places:
            spot = _spot(self, on_cell(self.plan.lattice, point))
            found.append(CardCopy(blank.card, _EMPTY_PLACE, blank.cells, spot, blank.find))
        return tuple(found)

    def things_seen(self, things: Things) -> Value:
        tiles = self._laid_out(self.entries_of_things(things))
        tiles.sort(key=lambda tile: min(map(self.plan.lattice.line_and_along, tile.points)))
        return self._dealt(tiles, Dealer(self.table_of_cards))

    def things_written(self, things: Things) -> Rows:
        return self._area.rows(self._texts(self._laid_out(self.entries_of_things(things))))

    def entries_of_things(self, things: Things) -> Sequence[str]:
        return [thing.entry for thing in things]


@lru_cache(maxsize=8192)
def _written(places: MapPlaces, text: str) -> Written | None:
    return places.written(text)


@lru_cache(maxsize=16384)
def _lying(hold: Mapped[Any], tile: Placed, offset: Point) -> tuple[str, Spot]:
    entry = MapPlaces(hold, hold.plan).turned(tile.entry, tile.turns)
    return entry, _spot(hold, hold.plan.footprint(tile, offset))


def _spot(hold: Mapped[Any], footprint: Footprint) -> Spot:
    footprint = footprint._replace(board=hold.plan.area.outline, is_shared=hold.shared)
    return spot_at(hold.key, footprint)


def hint_for(area: Area) -> Text:
    """Say how a map is typed."""
    if area.board:
        lengths = ", ".join(str(len(line)) for line in area.board)
        if area.lattice.by_columns:
            return tr(
                "columns of {lengths}, each from the top, with / between them and - for a gap",
                lengths=lengths,
            )
        return tr("rows of {lengths}, with / between them and - for a gap", lengths=lengths)
    if area.lattice.by_columns:
        return tr(
            "columns of one length, such as a, b / > -, c with - for a gap, and > for a column that lies half a hex lower"
        )
    if area.lattice.is_hex:
        return tr(
            "rows of one length, such as a, b / > -, c with - for a gap, and > for a row that lies half a hex to the right"
        )
    return tr("rows of one length, such as a, b / -, c with - for a gap")
