"""`count` scores how many cards there are, or a number: `{count: hand, points: [1, 3, 6]}`."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from components.language import Text, same
from components.messages import join, tr, tr_n
from components.numbers import Number, written
from rules.formulas.compiling.counters import of_counters
from rules.formulas.expressions import ITEM_OF, Expr, misplaced
from rules.formulas.values import FormulaError, Seat, Value, bounded, filled_in, items, number
from rules.formulas.wording import described, subset
from rules.formulas.words import english
from rules.formulas.words.grammar import AND_THEN
from rules.formulas.working import at_so_much_each, counted, worked
from rules.model.blanks import Blank, Offer, yes_or_no
from rules.model.fields import Formula
from rules.steps.compiler import CARDS, Amount, Compiler, Grouping
from rules.steps.entry import By, ConditionalEntry, Every, PointsKey, Where
from rules.steps.lines import Lines
from rules.steps.phrases import tidied
from rules.steps.points_table import PointsTable
from rules.steps.step import OwnStep


class CountEntry(ConditionalEntry):
    count: Annotated[Formula, Blank("countable", tr("What is counted"))] = Field(
        description="Scores how many cards there are, or a number."
    )
    points: PointsKey = None
    where: Where = None
    per: Annotated[int, Blank("short", tr("How many count as one"), unsaid="1")] = Field(
        1, ge=1, description="How many count as one."
    )
    repeat: Annotated[bool | None, yes_or_no(tr("The table starts again"), "false")] = Field(
        None, description="Whether the table starts again."
    )
    by: By = None
    every: Every = False


class Count(OwnStep[CountEntry]):
    """The count is scored by a `table`, or at so much `each`, or else squared."""

    key, Entry = "count", CountEntry
    offers = (
        Offer(
            tr("Score {points} for each of your {count}"),
            tr("At 1 each, three cards score 3."),
            {"points": "1"},
        ),
        Offer(
            tr("Score {points} for each of your {count} whose {where}"),
            tr("At 2 for each beast, three beasts score 6."),
            {"points": "2"},
        ),
        Offer(
            tr("Score {points} for every {per} {count}"),
            tr("At 1 for every 3, seven coins score 2."),
            {"points": "1", "per": "3"},
        ),
        Offer(
            tr("Having 1, 2, 3… {count} scores {points}"),
            tr("With 1, 3, 6, 10, three cards score 6."),
            {"points": ["1", "3", "6", "10"]},
        ),
        Offer(
            tr("In each {by}, having 1, 2, 3… {count} scores {points}"),
            tr("With 1, 3, 6, three reds and a blue score 7."),
            {"points": ["1", "3", "6"]},
        ),
    )

    def group(self, compiler: Compiler) -> Grouping | None:
        return compiler.grouping(self.entry.by, self.entry.count, self.entry.every, key="count")

    def compile(self, compiler: Compiler) -> None:
        entry = self.entry
        what = self.grouping.group if self.grouping else compiler.formula("count", entry.count)
        if what.kind in ("text", "player"):
            raise misplaced(what, CARDS, same(""))
        self.what = compiler.where(what, entry.where)
        self.what = of_counters("count", self.what, compiler.scope) or self.what
        self.table: PointsTable | None = None
        self.each: Amount | None = None
        if entry.points is None:
            self.each = compiler.amount("points", "1")
        elif entry.points != "squares":
            self.table = compiler.table(entry.points)
            if not self.table:
                self.each = compiler.amount("points", entry.points)
                _refuse_counting_twice(self.each.expr, self.what)

    def formulas(self) -> Iterable[Expr]:
        yield self.what
        if self.each:
            yield self.each.expr
        if self.table:
            yield from self.table.formulas

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        value = self.what.run(seat)
        if self.what.kind == "list":
            value = filled_in(value)
        many = len(items(value)) if self._is_list(value) else number(value)
        lots = many if self.entry.per == 1 else int(Fraction(many, self.entry.per))
        if self.each:
            points = lots * self.each.of(seat)
        elif self.table:
            full, rest = self._times_round(self.table, lots)
            points = self.table.reached(rest, seat)
            if full:
                points += full * self.table.reached(self.table.longest, seat)
        else:
            points = lots * lots
        if lines:
            self.add_line(lines, points, self._reason(value, lots, seat))
        return bounded(points)

    def _is_list(self, value: Value) -> bool:
        return isinstance(value, tuple) or self.what.kind == "card"

    def _times_round(self, table: PointsTable, lots: Number) -> tuple[Number, Number]:
        """Return how often a table that repeats is filled, and what is left."""
        if self.entry.repeat and 0 < table.longest < lots:
            return divmod(lots, table.longest)
        return 0, lots

    def _reason(self, value: Value, lots: Number, seat: Seat) -> Text:
        if self._is_list(value):
            held = counted(self.what, items(value), seat, self.label, bool(self.entry.label))
        else:
            held = worked(self.what, seat, self.label)
        if not value:
            return held
        per = self.entry.per
        if per > 1 and not lots:
            return join((held, tr("it takes {least} to score", least=per)), AND_THEN)
        if per > 1:
            held = tr_n(
                "{held}, so {count} lot of {per}",
                "{held}, so {count} lots of {per}",
                int(lots),
                held=held,
                per=per,
            )
        if self.each:
            return at_so_much_each(held, self.each.expr, seat)
        if self.table:
            return self._by_the_table(self.table, held, lots, seat)
        return tr("{held}: {many} × {many}", held=held, many=written(lots))

    def _by_the_table(self, table: PointsTable, held: Text, lots: Number, seat: Seat) -> Text:
        full, rest = self._times_round(table, lots)
        if not full:
            return join((held, table.row_reached(rest, seat)), AND_THEN)
        row = table.row_reached(table.longest, seat)
        rows = [tr("{row}, {times} times", row=row, times=written(full)) if full > 1 else row]
        if rest:
            rows.append(table.row_reached(rest, seat))
        return join((held, join(rows)), AND_THEN)

    def wording(self) -> Text:
        per, is_list = self.entry.per, self.what.kind in ITEM_OF
        singly = bool(self.each) and per == 1
        what = subset(self.what, singly) if is_list else described(self.what)
        if self.table:
            return self._table_wording(what, self.table.wording())
        if not self.each:
            return tr("the number of {what}, squared", what=what)
        points = described(self.each.expr)
        if per > 1:
            return tr("{points} for every {per} {what}", points=points, per=per, what=what)
        if is_list:
            return tr("{points} for each {what}", points=points, what=what)
        if self.what.op == "name" and (one := english.singular(what)):
            return tr("{points} for each {what}", points=points, what=one)
        return tr("{points} × {what}", points=points, what=what)

    def _table_wording(self, what: Text, table: Text) -> Text:
        per = self.entry.per
        if per > 1:
            rule = tr(
                "by the number of {what}, in lots of {per}: {table}",
                what=what,
                per=per,
                table=table,
            )
        else:
            rule = tr("by the number of {what}: {table}", what=what, table=table)
        if self.entry.repeat:
            return tr("{rule}, then start again", rule=rule)
        return rule

    def topic(self) -> Text | None:
        return tidied(self.grouping.typed) if self.grouping else super().topic()

    @property
    def is_card_by_card(self) -> bool:
        return bool(self.each) and self.entry.per == 1 and not (self.grouping or self.only_if)


def _refuse_counting_twice(points: Expr, cards: Expr) -> None:
    counts = (part for part in points.parts() if part.op == "count")
    if any([arg.run for arg in count.args] == [cards.run] for count in counts):
        raise FormulaError(
            tr("'points' is given for each card, and counts them again."),
            tr("Remove 'count', or write 'points: squares'."),
        )
