"""`points` alone scores a number or a formula: `{points: 2, if: crown}`."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.expressions import Expr
from rules.formulas.names import attribute
from rules.formulas.values import Seat, truth
from rules.formulas.wording import described
from rules.formulas.words import english
from rules.formulas.words.shapes import is_negation, is_own, is_zero
from rules.formulas.working import why
from rules.model import fields
from rules.model.blanks import Blank, Offer
from rules.steps.cells import has_formulas
from rules.steps.compiler import A_FORMULA, Compiler, Grouping, wanted
from rules.steps.entry import By, ConditionalEntry, Every, Of
from rules.steps.item_by_item import ItemByItem
from rules.steps.lines import Lines
from rules.steps.phrases import THIS_CARD
from rules.steps.step import OwnStep


class PointsEntry(ConditionalEntry):
    points: Annotated[fields.Points, Blank("formula", tr("Points"))] = Field(
        description="A number or a formula."
    )
    of: Of = None
    by: By = None
    every: Every = False


class Points(OwnStep[PointsEntry]):
    key, Entry = "points", PointsEntry
    offers = (
        Offer(tr("Score {points} if {if}"), tr("Whoever has the crown scores 3."), {"points": "3"}),
        Offer(
            tr("Score {points}"),
            tr("Any formula, such as your smallest colour times 2."),
            {"points": ""},
        ),
    )

    def group(self, compiler: Compiler) -> Grouping | None:
        return compiler.grouping(self.entry.by, self.entry.of, self.entry.every)

    def compile(self, compiler: Compiler) -> None:
        entry = self.entry
        if entry.of and not entry.by:
            raise wanted("by", tr("a column, or remove 'of'"))
        if not isinstance(entry.points, str):
            raise wanted("points", A_FORMULA)
        expr = compiler.formula("points", entry.points)
        self.in_a_cell = None if entry.by else self._formula_in_a_cell(expr, compiler)
        if not self.in_a_cell:
            self.amount = compiler.as_amount(expr)

    def _formula_in_a_cell(self, column: Expr, compiler: Compiler) -> ItemByItem | None:
        """Compile `points: goal.scoring`, where that column has formulas, as `each: goal` does."""
        if column.op != "field" or column.words is None or column.args[0].kind != "card":
            return None
        card = column.args[0]
        inner = compiler.scope.looping(card, ("card", "it"), THIS_CARD)
        cell = attribute(inner.item, column.data, inner)
        if not has_formulas(cell, inner):
            return None
        compiler.scope, self.card_depth = inner, inner.depth
        return ItemByItem(self, card, cell, compiler)

    def formulas(self) -> Iterable[Expr]:
        return self.in_a_cell.formulas if self.in_a_cell else (self.amount.expr,)

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        if self.in_a_cell:
            return self.in_a_cell.points(seat, lines)
        points = self.amount.of(seat)
        if lines and not self._is_an_if_unmet(seat):
            self.add_line(lines, points, self._reason(seat))
        return points

    def _is_an_if_unmet(self, seat: Seat) -> bool:
        """`points: 5 if crown else 0` is `{points: 5, if: crown}`, which gives others no line."""
        expr = self.amount.expr
        if self.says or expr.op != "if":
            return False
        test, then, otherwise = expr.args
        return is_zero(then if truth(test.run(seat)) else otherwise)

    def _reason(self, seat: Seat) -> Text:
        reason = why(self.amount.expr, seat, self.label, self.only_if)
        return reason if any(reason) else tr("for everyone")

    def wording(self) -> Text:
        if self.in_a_cell:
            return self.in_a_cell.wording()
        expr = self.amount.expr
        is_lost = is_negation(expr)
        name = expr.args[1] if is_lost else expr
        if not is_own(name):
            return described(expr)
        what = described(name)
        if name.is_hold and (one := english.singular(what)):
            return tr("{points} for each {what}", points=-1 if is_lost else 1, what=one)
        if is_lost:
            return tr("lose as much as your {what}", what=what)
        return tr("score your {what}", what=what)
