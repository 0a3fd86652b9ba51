"""The rule `let`, which scores nothing and gives later steps a value."""

from checker.games.declared.rules.lines import Lines
from components.messages import tr
from components.numbers import Number
from rules.declared.compiled import Step
from rules.formulas.expressions import ITEM_OF
from rules.formulas.values import Seat, items, show
from rules.formulas.wording import fill
from rules.formulas.working import worked


def let(step: Step, seat: Seat, lines: Lines | None) -> Number:
    expr = step.parts["is"]
    seat.values[step.slot] = value = expr.run(seat)
    if lines and (step.entry.label or step.says):
        reason = show(value) if expr.kind in ITEM_OF else worked(expr, seat)
        if expr.op in ("only", "without"):
            kept = set(value)
            gone = tuple(item for item in items(expr.args[0].run(seat)) if item not in kept)
            if 0 < len(gone) <= len(kept):
                reason = fill(tr("all but {0}", ja="{0}以外のすべて"), show(gone))
        lines.add(step, 0, reason)
    return 0
