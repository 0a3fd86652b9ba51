"""A table of points: for reaching each count, or for each place."""

from typing import NamedTuple

from components.language import Text
from components.messages import join, tr
from components.numbers import Number
from rules.formulas.expressions import Expr
from rules.formulas.values import Seat, number
from rules.formulas.wording import described


class PointsTable(NamedTuple):
    rows: tuple[tuple[int, Expr], ...]
    """Each count with its points, from the lowest count."""

    @property
    def formulas(self) -> list[Expr]:
        return [points for _, points in self.rows]

    @property
    def longest(self) -> int:
        return self.rows[-1][0]

    def reached(self, count: Number, seat: Seat) -> Number:
        """Return the points of the highest row that the count reaches."""
        for least, points in reversed(self.rows):
            if least <= count:
                return number(points.run(seat))
        return 0

    def wording(self) -> Text:
        return join(
            tr("{count} → {points}", count=count, points=described(points))
            for count, points in self.rows
        )
