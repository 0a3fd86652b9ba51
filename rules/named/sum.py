"""`sum` adds up a column of the cards: `{sum: points}`."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import PLUS, join, tr
from components.numbers import Number, written
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.over_lists import totalled
from rules.formulas.expressions import IT, Expr, numeric
from rules.formulas.values import FormulaError, Seat, items
from rules.formulas.wording import described
from rules.formulas.words.nouns import pieces
from rules.formulas.working import counted
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.compiler import Compiler, Grouping
from rules.steps.entry import By, ConditionalEntry, Of, Where
from rules.steps.lines import Lines
from rules.steps.step import OwnStep


class SumEntry(ConditionalEntry):
    sum: Annotated[Formula, Blank("number column", tr("Column"))] = Field(
        description="Adds up a column."
    )
    of: Of = None
    where: Where = None
    by: By = None


class Sum(OwnStep[SumEntry]):
    key, Entry = "sum", SumEntry
    offers = (Offer(tr("Each card scores its {sum}"), tr("Cards worth 2, 2 and 3 score 7.")),)

    def group(self, compiler: Compiler) -> Grouping | None:
        return compiler.grouping(self.entry.by, self._of(compiler))

    def _of(self, compiler: Compiler) -> str | None:
        """`{sum: eggs}` is about the birds, if nothing else carries eggs."""
        carriers = compiler.scope.columns.holds_that_carry(self.entry.sum)
        if self.entry.of or compiler.only_cards or len(carriers) != 1:
            return self.entry.of
        return f"`{carriers[0]}`"

    def compile(self, compiler: Compiler) -> None:
        self.cards = compiler.where(compiler.cards(self._of(compiler)), self.entry.where)
        inner = compiler.scope.looping(self.cards, ("card", "it"), IT)
        self.term = compile_formula(self.entry.sum, inner, True)
        if inner.depth not in self.term.loops:
            once = f"points: {self.entry.sum}"
            raise FormulaError(
                tr("This is no column of the cards."),
                tr("To score it once, write '{once}'.", once=once),
            )
        self.card_depth = inner.depth
        self.total = totalled("sum", self.cards, self.term, inner)

    def formulas(self) -> Iterable[Expr]:
        return (self.total,)

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        points: Number = self.total.run(seat)
        if lines:
            self.add_line(lines, points, self._terms(seat))
        return points

    def _terms(self, seat: Seat) -> Text:
        assert self.card_depth is not None
        term, copies = numeric(self.term), Counter[tuple[Text, Number]]()
        for card in items(self.cards.run(seat)):
            seat.bound[self.card_depth] = card
            copies[card.name, term(seat)] += 1

        # Cards that add nothing are left out, unless there is nothing else to show.
        shown = [(key, count) for key, count in copies.items() if key[1] or len(copies) == 1]
        if not copies:
            return counted(self.cards, (), seat, self.label)
        if not shown:
            return tr("no {card} has any", card=pieces(self.cards, one=True))
        return join((_term(name, points, count) for (name, points), count in shown), PLUS)

    def wording(self) -> Text:
        return described(self.total)

    @property
    def is_card_by_card(self) -> bool:
        return not (self.grouping or self.only_if or self.term.reads)


def _term(card: Text, points: Number, copies: int) -> Text:
    if copies == 1:
        return tr("{card} ({points})", card=card, points=written(points))
    return tr("{card} ({points}) ×{copies}", card=card, points=written(points), copies=copies)
