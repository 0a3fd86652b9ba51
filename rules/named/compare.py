"""`compare` scores having more or less than other players: `{compare: army, more: 3, fewer: -1}`."""

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from components.language import Text
from components.messages import fill, tr
from components.numbers import Number
from rules.formulas.expressions import Expr
from rules.formulas.values import Seat
from rules.formulas.wording import described
from rules.formulas.working import against
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.compiler import Amount, Compiler, Grouping, wanted
from rules.steps.entry import By, ConditionalEntry, Of, Where
from rules.steps.lines import Lines
from rules.steps.step import Contest, Entrant

_MORE = tr("ahead: {figures}")
_FEWER = tr("behind: {figures}")
_EQUAL = tr("level: {figures}")
_WHOM = {
    "left": tr("the player on your left"),
    "right": tr("the player on your right"),
    "everyone": tr("each other player"),
}
_NEIGHBOURS = tr("each neighbour")


class CompareEntry(ConditionalEntry):
    compare: Annotated[Formula, Blank("amount", tr("What is compared"))] = Field(
        description="Scores having more or less than other players."
    )
    with_: Annotated[
        Literal["neighbours", "neighbors", "left", "right", "everyone"],
        Blank("choice", tr("Against whom"), {"neighbours": _NEIGHBOURS, **_WHOM}, "neighbours"),
    ] = Field("neighbours", alias="with")
    more: Annotated[Formula | None, Blank("formula", tr("Points for more"), unsaid="0")] = Field(
        None, description="The points for each player who has less."
    )
    fewer: Annotated[Formula | None, Blank("formula", tr("Points for less"), unsaid="0")] = Field(
        None, description="The points for each player who has more."
    )
    equal: Annotated[Formula | None, Blank("formula", tr("Points for the same"), unsaid="0")] = (
        Field(None, description="The points for each player who has as much.")
    )
    of: Of = None
    where: Where = None
    by: By = None


class Compare(Contest[CompareEntry]):
    key, Entry = "compare", CompareEntry
    offers = (
        Offer(
            tr("Compare {compare} with {with}: more scores {more}, and less scores {fewer}"),
            tr("A bigger army than a neighbour's scores 2."),
            {"more": "2", "fewer": "-1"},
        ),
    )

    def group(self, compiler: Compiler) -> Grouping | None:
        return compiler.grouping(self.entry.by, self.entry.of, every=True)

    def compile(self, compiler: Compiler) -> None:
        entry = self.entry
        self.measure = compiler.measure("compare", entry.compare, entry.where)
        if entry.more is None and entry.fewer is None and entry.equal is None:
            raise wanted("more", tr("the points for having more"))
        self.more = compiler.amount("more", entry.more or "0")
        self.fewer = compiler.amount("fewer", entry.fewer or "0")
        self.equal = compiler.amount("equal", entry.equal or "0")

    def formulas(self) -> Iterable[Expr]:
        return self.measure.expr, self.more.expr, self.fewer.expr, self.equal.expr

    def points(self, own: Entrant, entrants: Sequence[Entrant], lines: Lines | None) -> Number:
        facing = self._facing(own.seat)
        total: Number = 0
        for other in entrants:
            if other.seat is own.seat or other.seat.index not in facing:
                continue
            amount, outcome = self._outcome(own, other)
            points = amount.of(own.seat)
            total += points
            if lines:
                rival = (other.seat, other.measure)
                figures = against(self.measure.expr, own.seat, [rival], self.label)
                self.add_line(lines, points, fill(outcome, figures=figures))
        return total

    def _facing(self, seat: Seat) -> Container[int]:
        """With two players, the other is both neighbours, and counts once."""
        count = len(seat.table)
        left, right = self.neighbours(seat)
        facing = {"left": [left], "right": [right], "everyone": range(count)}
        return facing.get(self.entry.with_, [left, right])

    def _outcome(self, own: Entrant, other: Entrant) -> tuple[Amount, Text]:
        if own.measure > other.measure:
            return self.more, _MORE
        if own.measure < other.measure:
            return self.fewer, _FEWER
        return self.equal, _EQUAL

    def wording(self) -> Text:
        return tr(
            "compare {what} with {whom}: {more} for more, {fewer} for less, {equal} for the same",
            what=described(self.measure.expr),
            whom=_WHOM.get(self.entry.with_, _NEIGHBOURS),
            more=described(self.more.expr),
            fewer=described(self.fewer.expr),
            equal=described(self.equal.expr),
        )

    def default_label(self) -> Text:
        if topic := self.topic():
            return tr("{what} compared", what=topic)
        return tr("Places")
