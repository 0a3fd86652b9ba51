"""Steps that only give a name to a value."""

from collections.abc import Iterable, Set

from components.language import Text
from components.numbers import Number
from rules.formulas.expressions import Expr
from rules.formulas.questions import is_union
from rules.formulas.values import Seat
from rules.formulas.wording import described
from rules.steps.compiler import Compiler, Result
from rules.steps.entry import StepEntry
from rules.steps.lines import Lines
from rules.steps.step import EntryT, OwnStep


class Naming(OwnStep[EntryT]):
    value: Expr

    def formulas(self) -> Iterable[Expr]:
        return (self.value,)

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        seat.values[self.slot] = self.value.run(seat)
        return 0

    def wording(self) -> Text:
        return described(self.value)

    @property
    def is_listed(self) -> bool:
        return self.entry.label is not None

    @property
    def is_card_by_card(self) -> bool:
        return True

    def passes_on(self, slots: Set[int]) -> bool:
        return is_union(self.value, slots)


class Gathering(Naming[StepEntry]):
    """The step that pnp adds to name a hold of all the rounds together."""

    key = "rounds"

    def __init__(self, result: Result, compiler: Compiler) -> None:
        self.value = result.like
        super().__init__(StepEntry.model_construct(), compiler)
        self.result = result

    def compile(self, compiler: Compiler) -> None:
        """It has no keys."""
