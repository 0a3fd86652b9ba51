"""The lines of one player's score."""

from collections.abc import Sequence

from components import limits
from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.values import CardCopy, FormulaError, Seat


class Lines:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.lines: list[tuple[Text, Number, Text]] = []
        """The label, the points and the reason of each."""
        self.manual: list[CardCopy] = []
        """The cards whose points the players must work out themselves."""

    def add(self, label: Text, points: Number, reason: Text) -> None:
        if len(self.lines) >= limits.SCORE_LINES:
            message = tr("A score has more than {most:,} lines.", most=limits.SCORE_LINES)
            raise FormulaError(message, code="over-limit")
        self.lines.append((label, points, reason))


Sheets = Sequence[Lines] | None
"""Each player's lines, or None if only the points are wanted."""
