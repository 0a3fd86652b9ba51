"""The steps that pnp adds to a round by itself."""

from collections.abc import Iterable, Sequence

from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.expressions import OTHERS, OWN, SO_FAR, Expr
from rules.formulas.values import Seat
from rules.steps.compiler import Compiler, Result
from rules.steps.entry import StepEntry
from rules.steps.lines import Lines
from rules.steps.naming import Naming
from rules.steps.step import OwnStep


class Elimination(Naming[StepEntry]):
    """Notes who is out of the match after a round."""

    key = "out_if"

    def __init__(self, is_out: Expr, compiler: Compiler) -> None:
        self.value = is_out
        super().__init__(StepEntry.model_construct(label=None), compiler)
        self.result = Result("out", is_out, tr("Out"))

    def compile(self, compiler: Compiler) -> None:
        """It has no keys."""


class Sharing(OwnStep[StepEntry]):
    """Gives every player the points that their team made in a round, where the teams change."""

    key = "teams"

    def __init__(self, steps: Sequence[int], team_slot: int, compiler: Compiler) -> None:
        def teams_points(seat: Seat) -> Number:
            first: Seat = seat.values[team_slot].members[0]
            return 0 if first is seat else sum(first.points[step] for step in steps)

        reads = frozenset[int | str]([OWN, OTHERS, SO_FAR, team_slot])
        self._points = Expr("name", teams_points, "number", data=self.wording(), reads=reads)
        super().__init__(StepEntry.model_construct(), compiler)

    def compile(self, compiler: Compiler) -> None:
        """It has no keys."""

    def formulas(self) -> Iterable[Expr]:
        return (self._points,)

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        """The team's own lines say why."""
        points: Number = self._points.run(seat)
        return points

    def wording(self) -> Text:
        return tr("your team's points")

    @property
    def is_listed(self) -> bool:
        return False
