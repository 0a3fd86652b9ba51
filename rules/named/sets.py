"""`sets` scores sets of cards that differ in a column: `{sets: color, points: [1, 3, 6]}`.

With one number for `points`, only a set of every value scores. With a table, sets of any size do,
and the cards are divided as is best for the player.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import fill, tr, tr_n
from components.numbers import Number
from rules.formulas.compiling.candidates import kinds
from rules.formulas.expressions import Expr, constant
from rules.formulas.patterns import grouped
from rules.formulas.values import Seat, Value, Work, bounded, items
from rules.formulas.wording import described
from rules.formulas.words.nouns import column_name, spoken
from rules.formulas.working import at_so_much_each
from rules.model.blanks import Blank, Offer, yes_or_no
from rules.model.fields import Formula
from rules.steps.compiler import Compiler
from rules.steps.entry import ConditionalEntry, Of, PointsKey, Where
from rules.steps.lines import Lines
from rules.steps.points_table import PointsTable
from rules.steps.step import OwnStep

_MOST_KEPT = 10_000
_EACH_BY_SIZE = tr("each set in {cards} that has no {column} twice, by its size: {points}")
_BEST_BY_SIZE = tr("your best set in {cards} that has no {column} twice, by its size: {points}")
_EACH_FULL = tr("{points} for each set in {cards} with one card of every {column}")
_BEST_FULL = tr("{points} for your best set in {cards} with one card of every {column}")


class SetsEntry(ConditionalEntry):
    sets: Annotated[Formula, Blank("column", tr("Column"))] = Field(
        description="Scores sets of cards that differ in a column."
    )
    points: PointsKey = None
    of: Of = None
    where: Where = None
    repeat: Annotated[bool | None, yes_or_no(tr("More than one set can score"), "true")] = Field(
        None, description="False scores one set only."
    )


class Sets(OwnStep[SetsEntry]):
    key, Entry = "sets", SetsEntry
    offers = (
        Offer(
            tr("Sets of different {sets} score {points}"),
            tr("With 1, 3, 6, a red, a blue and a green score 6."),
            {"points": ["1", "3", "6"]},
        ),
        Offer(
            tr("Each full set, with one of every {sets}, scores {points}"),
            tr("One card of every colour scores 7."),
            {"points": "7"},
        ),
    )

    def compile(self, compiler: Compiler) -> None:
        entry = self.entry
        self.cards = compiler.where(compiler.cards(entry.of), entry.where)
        self.column: str = compiler.column("sets", entry.sets, self.cards).data
        self.values = kinds(self.cards, self.column, compiler.scope.columns)
        self.once = entry.repeat is False
        self.table: PointsTable | None
        if entry.points == "squares":
            sizes = range(1, len(self.values.every) + 1)
            self.table = PointsTable(tuple((size, constant(size * size)) for size in sizes))
        else:
            self.table = compiler.table(entry.points)
        if self.table is None:
            self.each = compiler.amount("points", entry.points)
        self._known: dict[object, list[int]] = {}
        """The best sizes for each shape of hand that has been seen."""

    def formulas(self) -> Iterable[Expr]:
        return self.cards, *(self.table.formulas if self.table else [self.each.expr])

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        cards, values = items(self.cards.run(seat)), self.values.at(seat)
        seat.work.spend(len(cards) + len(values))
        groups = grouped(cards, [card.cells[self.column] for card in cards])
        held = {value: len(groups[value]) for value in values if value in groups}
        if self.table:
            return self._sets_of_any_size(self.table, held, seat, lines)
        return self._full_sets(held, values, seat, lines)

    def _full_sets(
        self, held: dict[Value, int], values: tuple[Value, ...], seat: Seat, lines: Lines | None
    ) -> Number:
        sets = min(held.values(), default=0) if len(held) == len(values) else 0
        if self.once:
            sets = min(sets, 1)
        points = bounded(sets * self.each.of(seat))
        if lines and sets:
            full = tr_n(
                "{count} full set ({values})",
                "{count} full sets ({values})",
                sets,
                values=spoken(values),
            )
            self.add_line(lines, points, at_so_much_each(full, self.each.expr, seat))
        elif lines:
            missing = spoken(tuple(value for value in values if value not in held))
            self.add_line(lines, 0, tr("no full set: you lack {missing}", missing=missing))
        return points

    def _sets_of_any_size(
        self, table: PointsTable, held: dict[Value, int], seat: Seat, lines: Lines | None
    ) -> Number:
        if not held:
            return 0
        worth = [table.reached(size, seat) for size in range(min(table.longest, len(held)) + 1)]
        counts = sorted(held.values(), reverse=True)
        shape = (*counts, None, *worth)
        if (sizes := self._known.get(shape)) is None:
            if len(self._known) > _MOST_KEPT:
                self._known.clear()
            signed = [self.sign * points for points in worth]
            sizes = self._known[shape] = _best_sizes(counts, signed, self.once, seat.work)
        if lines:
            left = dict(held)
            for size in sizes:
                self.add_line(lines, worth[size], _take_a_set(left, size))
        return sum([worth[size] for size in sizes])

    def wording(self) -> Text:
        if self.table:
            pattern, points = _BEST_BY_SIZE if self.once else _EACH_BY_SIZE, self.table.wording()
        else:
            pattern, points = _BEST_FULL if self.once else _EACH_FULL, described(self.each.expr)
        return fill(
            pattern, cards=described(self.cards), column=column_name(self.column), points=points
        )

    def default_label(self) -> Text:
        return tr("Sets")


def _take_a_set(left: dict[Value, int], size: int) -> Text:
    """Take one card of each of the most plentiful values, and name those."""
    taken = sorted(left, key=left.__getitem__, reverse=True)[:size]
    for value in taken:
        left[value] -= 1
    names = spoken(tuple(value for value in left if value in taken))
    return tr("{size} different: {names}", size=size, names=names)


def _best_sizes(counts: list[int], worth: list[Number], once: bool, work: Work) -> list[int]:
    """Return the sizes of the sets that are worth most. `counts` are of each value, from the most."""
    largest = len(worth) - 1
    if largest < 1:
        return []
    if once:
        return [max(range(largest, 0, -1), key=worth.__getitem__)]

    # If each card adds more to a set than the one before, fill each set in turn.
    gains = [after - before for before, after in pairwise([0, *worth[1:]])]
    if largest == len(counts) and gains == sorted(gains):
        work.spend(counts[0] * largest)
        return [sum(count > n for count in counts) for n in range(counts[0])]
    return _searched_sizes(counts, worth, work)


def _searched_sizes(counts: list[int], worth: list[Number], work: Work) -> list[int]:
    """Each set is taken from the most plentiful values, which never rules out a later set."""
    largest = len(worth) - 1

    # For each number of cards left, the best points and sizes that leave each shape of hand.
    best: list[dict[tuple[int, ...], tuple[Number, tuple[int, ...]]]]
    best = [{} for _ in range(sum(counts) + 1)]
    best[-1][tuple(counts)] = (0, ())
    for remaining in range(len(best) - 1, 0, -1):
        for shape, (points, sizes) in best[remaining].items():
            work.spend(largest * (len(shape) + len(sizes) + 10))
            for size in range(min(largest, len(shape)), 0, -1):
                rest = [count - 1 for count in shape[:size] if count > 1] + list(shape[size:])
                after = tuple(sorted(rest, reverse=True))
                known = best[remaining - size].get(after)
                if known is None or points + worth[size] > known[0]:
                    best[remaining - size][after] = (points + worth[size], (*sizes, size))
        best[remaining] = {}
    return sorted(best[0][()][1], reverse=True)
