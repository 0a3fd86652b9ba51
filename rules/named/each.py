"""`each` scores each card, or each group of cards: `{each: hand, points: card.scoring}`."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.compiling.over_lists import as_list
from rules.formulas.expressions import Expr
from rules.formulas.values import Seat, Value
from rules.formulas.words.shapes import is_typed
from rules.formulas.working import why_it_counts
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.compiler import A_FORMULA, Compiler, wanted
from rules.steps.entry import ConditionalEntry, PointsKey, Where
from rules.steps.item_by_item import ItemByItem
from rules.steps.lines import Lines
from rules.steps.phrases import THESE_CARDS, THIS_CARD
from rules.steps.step import OwnStep


class EachEntry(ConditionalEntry):
    each: Annotated[Formula, Blank("groups", tr("What scores"))] = Field(
        description="Scores each card, or each group of cards."
    )
    points: PointsKey = None
    where: Where = None


class _ChosenItems(ItemByItem):
    def _reason(self, item: Value, lines: Lines) -> Text | None:
        """If every card scores the same, what decided is that this one was chosen."""
        if is_typed(self.worth.expr) and not isinstance(item, tuple):
            reason = why_it_counts(item, self.listed, lines.seat)
            if any(reason):
                return reason
        return super()._reason(item, lines)


class Each(OwnStep[EachEntry]):
    key, Entry = "each", EachEntry
    offers = (
        Offer(
            tr("Score {points} for each of the {each}"),
            tr("Each pair, each run of three or each card scores 2."),
            {"points": "2"},
        ),
    )

    def compile(self, compiler: Compiler) -> None:
        listed = compiler.formula("each", self.entry.each)
        as_list(listed)
        listed = compiler.where(listed, self.entry.where)
        if listed.kind == "groups":
            compiler.scope = compiler.scope.looping(listed, ("group", "it"), THESE_CARDS)
        else:
            compiler.scope = compiler.scope.looping(listed, ("card", "it"), THIS_CARD)
        self.card_depth = compiler.scope.depth
        self.loops = {compiler.scope.depth: listed}
        with compiler.at("points"):
            if not isinstance(self.entry.points, str):
                raise wanted("points", A_FORMULA)
            points = compiler.formula("points", self.entry.points)
            self.items = _ChosenItems(self, listed, points, compiler)

    def formulas(self) -> Iterable[Expr]:
        return self.items.formulas

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        return self.items.points(seat, lines)

    def wording(self) -> Text:
        return self.items.wording()

    @property
    def is_card_by_card(self) -> bool:
        of_plain_cards = self.items.listed.op in ("name", "only")
        return of_plain_cards and not (self.only_if or self.items.worth.expr.reads)
