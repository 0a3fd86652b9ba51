"""Work out one step for the players, by its rule."""

from collections.abc import Callable, Mapping, Sequence

from checker.games.declared.failure import failure
from checker.games.declared.rules import cancelling, contests, counting, naming, sets
from checker.games.declared.rules.lines import Lines
from components.numbers import Number
from rules.declared.compiled import CONTESTS, Step
from rules.formulas.patterns import grouped
from rules.formulas.values import FormulaError, Seat, Value, items, truth

_RULES: Mapping[str, Callable[[Step, Seat, Lines | None], Number]] = {
    "let": naming.let,
    "cancel": cancelling.cancel,
    "points": counting.formula,
    "sum": counting.total,
    "count": counting.count,
    "each": counting.each,
    "sets": sets.sets,
}

_OVERHEAD = 20
"""The work of running a rule, beside that of its formulas."""

Sheets = Sequence[Lines] | None
"""Each player's lines, or None if only the points are wanted."""


def run_step(step: Step, seats: Sequence[Seat], sheets: Sheets = None) -> None:
    """Set each player's points for the step. A contest needs all the players."""
    if step.rule in CONTESTS:
        _contest(step, seats, sheets)
        return
    rule = _RULES[step.rule]
    for seat in seats:
        lines = sheets[seat.index] if sheets else None
        seat.bound[step.depth] = None
        try:
            seat.work.spend(step.size + _OVERHEAD)
            if step.entry.by:
                points = _by_groups(step, seat, lines)
            else:
                points = rule(step, seat, lines) if _applies(step, seat) else _skipped(step, seat)
        except FormulaError as error:
            card = seat.bound[step.depth] if step.rule in ("each", "sum") else None
            raise failure(error, step.place, seat, card) from None
        seat.points[step.index] = points


def _applies(step: Step, seat: Seat) -> bool:
    return "if" not in step.parts or truth(step.parts["if"].run(seat))


def _skipped(step: Step, seat: Seat) -> Number:
    if step.rule == "cancel":
        seat.values[step.slot] = items(step.parts["of"].run(seat))
    return 0


def _groups(step: Step, seat: Seat) -> dict[Value, tuple[Value, ...]]:
    cards = items(step.parts["of"].run(seat))
    seat.work.spend(len(cards) + len(step.kinds(seat)))
    return grouped(cards, [card.cells[step.fields[0]] for card in cards])


def _by_groups(step: Step, seat: Seat, lines: Lines | None) -> Number:
    groups = _groups(step, seat)
    points: Number = 0
    for kind in dict.fromkeys((*step.kinds(seat), *groups)):
        if kind in groups or step.entry.every:
            seat.bound[:2] = kind, groups.get(kind, ())
            seat.work.spend(step.size + _OVERHEAD)
            points += _RULES[step.rule](step, seat, lines) if _applies(step, seat) else 0
    return points


def _contest(step: Step, seats: Sequence[Seat], sheets: Sheets) -> None:
    rule = contests.compared if step.rule == "compare" else contests.places
    groups, seat = {}, seats[0] if seats else None
    try:
        for seat in seats:
            seat.points[step.index] = 0
            groups[seat] = _groups(step, seat) if step.entry.by else {}
        for kind in step.kinds(seat) if step.entry.by and seat else [None]:
            entries = []
            for seat in seats:
                seat.work.spend(step.size + len(seats) + 3 * _OVERHEAD)
                seat.bound[:2] = kind, groups[seat].get(kind, ())
                if _applies(step, seat):
                    entries.append(contests.entry_of(step, seat))
                elif sheets and not step.entry.by:
                    contests.left_out(step, seat, sheets[seat.index])
            for entry in entries:
                seat = entry.seat
                seat.points[step.index] += rule(
                    step, entry, entries, sheets[seat.index] if sheets else None
                )
    except FormulaError as error:
        assert seat
        raise failure(error, step.place, seat) from None
