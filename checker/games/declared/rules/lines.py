"""Collect the lines of one player's score."""

from checker.report import ScoreLine
from components import limits
from components.language import Text
from components.messages import COLON, join, tr
from components.numbers import Number
from rules.declared.compiled import Step, round_name
from rules.formulas.values import CardCopy, FormulaError, Seat, show


class Lines:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.lines: list[ScoreLine] = []
        self.manual: list[CardCopy] = []
        """The cards whose points the players must work out themselves."""

    def add(self, step: Step, points: Number, reason: Text, label: Text | None = None) -> None:
        """Add a line. The step's own `says` replaces the reason."""
        if len(self.lines) >= limits.SCORE_LINES:
            most = f"{limits.SCORE_LINES:,}"
            message = tr(
                "A score has more than {most} lines.",
                ja="得点の内訳が{most}行を超えました。",
                most=most,
            )
            raise FormulaError(message, code="over-limit")
        parts = [round_name(step.round)] * bool(step.round) + [label or step.label]
        if step.entry.by:
            parts.append(show(self.seat.bound[0]))
        if step.says:
            reason = step.says.filled(lambda expr: show(expr.run(self.seat)))
        self.lines.append(ScoreLine(join(parts, COLON), points, reason))
