"""A table of points: for reaching each count, or for each place."""

from typing import NamedTuple

from components.language import Text
from components.messages import join, tr
from components.numbers import Number, written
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

    def row_reached(self, count: Number, seat: Seat) -> Text:
        """Say which row a count reaches, or what it would take to reach the first."""
        reached = [least for least, _ in self.rows if least <= count]
        if not reached:
            return tr("it takes {least} to score", least=self.rows[0][0])
        points = written(self.reached(count, seat))
        if reached[-1] == count:
            return tr("the table gives {figure} for {many}", figure=points, many=reached[-1])
        return tr("the table gives {figure} for reaching {many}", figure=points, many=reached[-1])

    def wording(self) -> Text:
        return join(
            tr("{count} → {points}", count=count, points=described(points))
            for count, points in self.rows
        )
