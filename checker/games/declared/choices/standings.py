"""What a player brings to a contest that only asks who is ahead of whom."""

from typing import Any, TypeGuard

from checker.games.declared.choices.combinations import Mask, Partition
from checker.games.declared.choices.formula_parts import FormulaParts
from checker.games.declared.choices.plan import Search
from checker.games.declared.choices.trials import Trials
from rules.formulas.expressions import OTHERS, SO_FAR
from rules.formulas.sides import TEAM
from rules.formulas.values import Seat, Value
from rules.named.compare import Compare
from rules.steps.places import Places
from rules.steps.step import AnyStep, Contest, Entrant

Standing = tuple[Entrant | None, ...]
"""A player's entry for each value of `by`, or their only one. None takes no part."""


def goes_by_standings(step: AnyStep, search: Search) -> TypeGuard[Contest[Any]]:
    """Return whether the players' picks change its points only by how their entries compare."""
    if not isinstance(step, Places | Compare) or not step.reads.isdisjoint((OTHERS, TEAM, SO_FAR)):
        return False
    ties = [tie.expr for tie in step.tie_breaks] if isinstance(step, Places) else []
    prizes = [expr for expr in step.formulas() if expr not in (step.measure.expr, *ties)]
    changing = {other.slot for other in search.steps}
    return all(changing.isdisjoint(expr.reads) and expr.loops <= {0} for expr in prizes)


def contested(step: Contest[Any], seat: Seat) -> tuple[Value, ...]:
    return step.grouping.values(seat) if step.grouping else (None,)


def standing(step: Contest[Any], seat: Seat) -> Standing:
    entries, groups = [], step.grouping.groups(seat) if step.grouping else {}
    for value in contested(step, seat):
        seat.work.spend(step.size)
        if step.grouping:
            step.grouping.enter(seat, value, groups)
        entries.append(step.entrant(seat) if step.applies(seat) else None)
    return tuple(entries)


def standings(
    step: Contest[Any], search: Search, trials: Trials, seat: Seat, among: Mask
) -> Partition:
    """Return a player's standing in each combination."""
    if step.grouping:
        return trials.results(lambda: standing(step, seat), step.reads, seat, among)
    parts = FormulaParts(trials, seat)
    takes_part = parts.taking_part(step, search, among)
    entries: Partition = {}
    for measure, mask in parts.numbers(step.measure.expr, takes_part).items():
        entries[Entrant(seat, measure)] = mask
    for tie in step.tie_breaks if isinstance(step, Places) else ():
        sign = -1 if tie.lowest else 1
        figures = {sign * n: mask for n, mask in parts.numbers(tie.expr, takes_part).items()}
        entries = trials.combinations.crossed(entries, figures, _with_a_tie_break)
    if takes_part != among:
        entries[None] = among ^ takes_part
    return {(entry,): mask for entry, mask in entries.items()}


def _with_a_tie_break(entry: Entrant, figure: Value) -> Entrant:
    return entry._replace(tie_breaks=(*entry.tie_breaks, figure))
