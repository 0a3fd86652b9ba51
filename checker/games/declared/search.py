"""Find each side's best picks for the wild cards and choices.

Only the steps that a choice can change are worked out for each option, and choices that have no
step in common are searched apart. A few picks are tried one by one, and many in a sweep.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress

from checker.games.declared.choices.combinations import TooVaried
from checker.games.declared.choices.limit import searching, too_many_choices
from checker.games.declared.choices.one_by_one import Many, OneByOne
from checker.games.declared.choices.plan import (
    Chosen,
    Plan,
    Search,
    Side,
    plan_of,
    run_fixed_steps,
    sides_of,
)
from checker.games.declared.choices.stable import stable_picks
from checker.games.declared.choices.sweep import sweeps
from checker.games.declared.choices.turn import Turn
from components.problems import InputError
from rules.declared.compiled import Box
from rules.formulas.expressions import SO_FAR
from rules.formulas.values import FormulaError, Seat
from rules.steps.choosing import Pick
from rules.steps.step import AnyStep

Picks = dict[int, Pick]
"""One player's pick at each step, by the step's index."""

_MOST_TURNS = 3
_MOST_KEPT = 200


def best_picks(box: Box, table: Sequence[Seat], played: set[int]) -> list[Picks]:
    plan, chosen = plan_of(box), Chosen()
    if plan.round_by_round and plan.searches:
        chosen = _round_by_round(plan, table, played)
    elif plan.searches:
        run_fixed_steps(box, table, played)
        for search in plan.searches:
            steps = [step for step in search.steps if step.round in played]
            if search.is_shared:
                chosen |= _in_turns(box, search, steps, table)
                continue
            for seat in table:
                chosen |= _alone(Turn(search, steps, (seat,), (seat,), {}))
    return with_chosen([{} for _ in table], chosen)


def _round_by_round(plan: Plan, table: Sequence[Seat], played: set[int]) -> Chosen:
    """Settle each search as soon as its steps are reached, so that later ones know who is out."""
    ending_at = {search.steps[-1]: search for search in plan.searches}
    chosen: Chosen = {}
    for step in sorted([*plan.fixed, *ending_at], key=lambda step: step.index):
        if step.round not in played:
            continue
        if (search := ending_at.get(step)) is None:
            step.run(table)
            continue
        for seat in table:
            turn = Turn(search, search.steps, (seat,), (seat,), {})
            chosen |= _alone(turn)
            turn.worth_of(chosen)  # this leaves the player with the points of those picks
    return chosen


def with_chosen(picks: Sequence[Picks], chosen: Chosen) -> list[Picks]:
    found = [own.copy() for own in picks]
    for (seat, step), pick in chosen.items():
        found[seat][step] = pick
    return found


def _alone(turn: Turn) -> Chosen:
    """Return the best picks of a player whose choices bear on nobody else."""
    kept, key = turn.search.kept, _situation(turn)
    # Picks that were kept would hide the ties that came up in finding them.
    if (chosen := kept.get(key)) is None or turn.side[0].work.ties is not None:
        if len(kept) > _MOST_KEPT:
            kept.clear()
        chosen = kept[key] = _best(turn)
    return chosen


def _situation(turn: Turn) -> Hashable:
    """Return all that a player's best picks depend on."""
    (seat,), reads = turn.side, turn.search.reads
    inputs = reads - {step.slot for step in turn.steps}
    slots = sorted(slot for slot in inputs if isinstance(slot, int))
    return (
        seat.index,
        seat.players,
        tuple(step.index for step in turn.steps),
        tuple(seat.points) if SO_FAR in reads else (),
        tuple(seat.choices.items()),
        *(seat.values[slot] for slot in slots),
    )


def _in_turns(box: Box, search: Search, steps: list[AnyStep], table: Sequence[Seat]) -> Chosen:
    """Let each side in turn pick their best, given the others' picks, until none changes.

    Other picks may be as stable as these. rival_choices.py finds out whether that matters.
    """
    sides, chosen = sides_of(box, table), Chosen()
    content = 0
    for number in range(_MOST_TURNS * len(sides)):
        best = _best(Turn(search, steps, sides[number % len(sides)], table, chosen))
        content = content + 1 if best.items() <= chosen.items() else 1
        chosen |= best
        if content == len(sides):
            return chosen
    return _any_stable(search, steps, sides) or chosen


def _any_stable(search: Search, steps: list[AnyStep], sides: Sequence[Side]) -> Chosen | None:
    """Sides that outbid each other by one may take many turns to reach picks that are stable."""
    work = sides[0][0].work
    before = work.left
    try:
        with searching(work):
            return next(stable_picks(search, steps, sides), None)
    except (FormulaError, InputError):  # rival_choices.py meets the same, and asks
        work.left = before
        return None


def _best(turn: Turn) -> Chosen:
    work = turn.side[0].work
    try:
        with searching(work):
            return _searched(turn)
    except (FormulaError, InputError) as error:
        if work.left >= 0:
            raise
        raise too_many_choices(turn, error) from None


def _searched(turn: Turn) -> Chosen:
    with suppress(Many):
        return OneByOne(turn, few_only=True).best()
    with suppress(TooVaried):
        bests = (sweep.best(sweep.among) for sweep in sweeps(turn))
        return max(bests, key=lambda best: best.worth).chosen
    return OneByOne(turn).best()
