"""Cards on a grid: `[[a, b], [-, c]]`, or `a, b / -, c`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median
from typing import Annotated, Any, Self

from pydantic import Field

from components.language import Text, same
from components.messages import join, tr, tr_n
from components.model.validation import Invalid
from components.problems import Place, Problem
from rules.formulas.values import Spot, Value
from rules.holds import GAP, Lying
from rules.model.blanks import Blank, Offer
from rules.model.fields import Grid as GridSize
from rules.shapes.cards import CardKeys, Cards
from rules.shapes.dealer import Dealer, in_rows
from rules.shapes.declarable import MISPLACED_KEY, Things
from rules.shapes.items import ItemMaker, vocabulary
from rules.tableau.brackets import rejoined, split_outside, words_outside
from rules.tableau.multiples import COMMAS
from rules.tableau.names import Vocabulary
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_GAPS = frozenset({*NOTHING, "", ".", "_", "~", "null", "empty", "空"})
_BETWEEN_ROWS = tr("{first} / {second}")
_USUAL_SPACE = 5
"""Between cards on a table, in mm."""


class GridKeys(CardKeys):
    grid: Annotated[GridSize | None, Blank("short", tr("Columns x rows"))] = Field(
        None, description="The cards lie on a grid of at most columns x rows."
    )


@dataclass(frozen=True, eq=False)
class Grid(Cards[GridKeys]):
    Keys = GridKeys
    chosen_by = ("decks", "grid")
    offers = (
        Offer(
            tr("{label}: a grid of {grid} cards from {decks}"),
            tr("A garden or a city, where neighbours matter."),
            {"grid": "3x3"},
        ),
    )

    rows: int = 0

    @classmethod
    def check(cls, entry: GridKeys) -> None:
        if entry.grid and not entry.decks:
            raise Invalid(MISPLACED_KEY)

    @classmethod
    def declared(cls, key: str, label: Text, entry: GridKeys, items: ItemMaker) -> Self:
        assert entry.grid
        width, height = entry.grid
        hint = tr_n(
            "up to {count} row of {width}, such as a, b / -, c with - for a gap",
            "up to {count} rows of {width}, such as a, b / -, c with - for a gap",
            height,
            width=width,
        )
        hold = cls.of_decks(key, label, hint, entry, items)
        return replace(hold, columns=width, rows=height, ordered=True)

    @property
    def pad_height(self) -> float:
        return max(self.rows * 0.8, 2)

    @property
    def places(self) -> int:
        return self.columns * self.rows

    @property
    def capacity(self) -> tuple[int, int]:
        least, most = super().capacity
        return least, min(most or self.places, self.places)

    # In a tableau.

    def read(self, node: Node) -> list[list[str]]:
        names = vocabulary(self, node.renames)
        if node.empty or names.is_blank(node.data, NOTHING):
            return []
        lines = node.data
        if isinstance(lines, str):
            lines = split_outside(lines.strip(), "[/／\n]")
        elif isinstance(lines, list):
            lines = rejoined(lines)
        rows = []
        if isinstance(lines, list) and len(lines) <= self.rows:
            rows = [self._read_row(node.child(n, line), names) for n, line in enumerate(lines)]
        if not rows or max(map(len, rows)) > self.columns:
            node.refuse(
                tr(
                    "at most {height} rows of {width}, such as [[a, b], [{gap}, c]]",
                    height=self.rows,
                    width=self.columns,
                    gap=GAP,
                )
            )
            return []
        return [self._filled(row) for row in rows]

    def _read_row(self, node: Node, names: Vocabulary[str]) -> list[str]:
        cells = node.data or []
        if isinstance(cells, str):
            cells = [cells] if self.is_card(cells, node) else split_outside(cells, COMMAS)
            if len(cells) == 1 and not self.is_card(cells[0], node):
                cells = words_outside(cells[0])
        row = []
        for index, cell in enumerate(rejoined(cells) if isinstance(cells, list) else [cells]):
            # YAML reads `- - a` and `[-, a]` in its own ways.
            if cell in (None, [None]) or names.is_blank(cell, _GAPS):
                row.append(GAP)
            else:
                row.append(self.read_card(node.child(index, cell)) or GAP)
        return row

    def _filled(self, row: Sequence[str]) -> list[str]:
        return [*row, *[GAP] * (self.columns - len(row))]

    def show(self, value: Any) -> Text:
        def name(key: str) -> Text:
            return same(GAP) if key == GAP else self.by_key[key].name

        return join((join(map(name, row)) for row in value), _BETWEEN_ROWS)

    def entries(self, value: Any) -> Iterator[str]:
        for row in value or ():
            yield from (key for key in row if key != GAP)

    def value_of(self, keys: Sequence[str]) -> list[list[str]]:
        starts = range(0, len(keys), self.columns)
        return [list(keys[start : start + self.columns]) for start in starts]

    def keys_of(self, value: Any) -> list[str]:
        keys = []
        for row in value or ():
            keys += self._filled(row)
        return keys

    # In formulas.

    def seen(self, value: Any, dealer: Dealer) -> Value:
        cards = []
        for row, keys in enumerate(value or (), 1):
            for column, key in enumerate(keys, 1):
                if key != GAP:
                    cards.append(self.deal(key, dealer, Spot(self.key, row, column)))
        return tuple(cards)

    def things_seen(self, things: Things) -> Value:
        return in_rows(self.key, things, self.columns)

    # In photographs.

    def places_of(self, cards: Sequence[Lying]) -> list[int]:
        spacing = _spacing(cards)
        columns = _lines(cards, 0, spacing)
        rows = _lines(cards, 1, spacing)
        cells = [row * self.columns + column for column, row in zip(columns, rows, strict=True)]
        places = []
        for cell, column, row in zip(cells, columns, rows, strict=True):
            fits = column < self.columns and row < self.rows and cells.count(cell) == 1
            places.append(cell if fits else -1)
        return places

    def misplaced(self, place: Place) -> Problem:
        message = tr(
            "{label}: the cards don't lie on a grid of {columns} × {rows}.",
            label=self.label,
            columns=self.columns,
            rows=self.rows,
        )
        fix = tr("Line them up, and take one picture of them alone.")
        return Problem("wrong-size", message, fix, place)

    def doubt_about_places(self, keys: Sequence[str], place: Place) -> Problem | None:
        # The cards were put in the first row and column, which is sure only if they reach the last.
        taken = [at for at, key in enumerate(keys) if key != GAP]
        last_row = max(at // self.columns for at in taken)
        last_column = max(at % self.columns for at in taken)
        if last_row >= self.rows - 1 and last_column == self.columns - 1:
            return None
        message = tr(
            "{label}: the cards don't reach every side of the grid, and were put at its top left.",
            label=self.label,
        )
        fix = tr(
            "If the empty row or column is at the top or the left, add it to the tableau, with '-' for each place."
        )
        return Problem("grid-edge", message, fix, place, "warning")


def _spacing(cards: Sequence[Lying]) -> float:
    """Return the usual space between neighbouring rows or columns, in mm."""
    spaces = []
    for axis in (0, 1):
        for before, card in pairwise(sorted(cards, key=lambda card: card.centre[axis])):
            space = card.centre[axis] - before.centre[axis] - card.extent[axis]
            # Any closer, and the two are in one line. Any further, and a line between is empty.
            if -0.5 < space / card.extent[axis] < 0.7:
                spaces.append(space)
    return median(spaces or [_USUAL_SPACE])


def _lines(cards: Sequence[Lying], axis: int, spacing: float) -> list[int]:
    """Number the rows or the columns. A space of a card's size between two is an empty one."""
    ordered = sorted(cards, key=lambda card: card.centre[axis])
    numbers = dict.fromkeys(ordered[:1], 0)
    for before, card in pairwise(ordered):
        apart = card.centre[axis] - before.centre[axis]
        numbers[card] = numbers[before]
        if apart > card.extent[axis] / 2:
            numbers[card] += max(round(apart / (card.extent[axis] + spacing)), 1)
    return [numbers[card] for card in cards]
