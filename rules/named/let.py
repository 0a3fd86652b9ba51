"""`let` names a value for later steps: `{let: trees, is: 'only(hand, type="tree")'}`."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.names import nothing
from rules.formulas.values import Seat, items, show
from rules.formulas.working import worked
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.compiler import Compiler, Result, wanted
from rules.steps.entry import StepEntry
from rules.steps.lines import Lines
from rules.steps.naming import Naming
from rules.steps.phrases import tidied


class LetEntry(StepEntry):
    let: Annotated[str, Blank("short", tr("Its name in formulas"))] = Field(
        description="Names the value of `is`, for later steps."
    )
    is_: Annotated[Formula | None, Blank("formula", tr("Formula"))] = Field(
        None, alias="is", description="The formula that `let` names."
    )

    @property
    def new_name(self) -> str:
        return self.let


class Let(Naming[LetEntry]):
    key, Entry = "let", LetEntry
    offers = (
        Offer(
            tr("Let {let} stand for {is}"), tr("Name a formula once, and use it in later rules.")
        ),
    )

    def compile(self, compiler: Compiler) -> None:
        if self.entry.is_ is None:
            raise wanted("is", tr("a formula"))
        self.value = compiler.formula("is", self.entry.is_)
        self.result = Result(
            self.entry.let, replace(self.value, origin=self.value), self.entry.label
        )

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        super().points(seat, lines)
        if lines and (self.entry.label or self.says):
            self.add_line(lines, 0, self._reason(seat))
        return 0

    def skip(self, seat: Seat) -> None:
        """For a player who is out, a carried value stays as it was, and any other is nothing."""
        is_kept = self.earlier is not None and self.earlier.kind == self.value.kind
        seat.values[self.slot] = (
            self.earlier.run(seat) if is_kept and self.earlier else nothing(self.value)
        )

    def _reason(self, seat: Seat) -> Text:
        expr, value = self.value, seat.values[self.slot]
        if expr.op in ("only", "without"):
            # Name the cards that were left out, if that is the shorter list.
            kept = set(value)
            gone = tuple(item for item in items(expr.args[0].run(seat)) if item not in kept)
            if 0 < len(gone) <= len(kept):
                return tr("all but {gone}", gone=show(gone))
        return worked(expr, seat, self.label)

    def default_label(self) -> Text:
        return tidied(self.entry.let)
