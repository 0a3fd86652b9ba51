"""Find out whether the result depends on choices that the cards alone don't settle.

Where one player's choice bears on another's points, pnp takes the choices for granted only if every
stable set of them gives one result. A set is stable if nobody gains by changing only their own.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from checker.games.declared.scoring import Outcome, outcome_of
from checker.games.declared.search import Picks, Search, Worth, plan_of, run_fixed_steps
from checker.games.declared.tableau import Tableau, rounds_played, seated
from components.problems import InputError
from rules.declared.compiled import Box
from rules.formulas.values import FormulaError, Work
from rules.steps.choosing import Choice, ChoiceStep, Pick
from rules.steps.step import AnyStep

_Picked = tuple[tuple[int, Pick], ...]
"""One player's picks, each with the index of its step."""


class _Way(NamedTuple):
    """One way for everybody to choose, and what it is worth to each."""

    plans: tuple[_Picked, ...]
    worths: tuple[Worth, ...]


class Rivalry(NamedTuple):
    code: str
    choice: Choice
    """The one to ask about first."""


def open_rivalry(box: Box, tableau: Tableau, outcome: Outcome) -> Rivalry | None:
    for search in plan_of(box).searches:
        choices = [c for c in outcome.choices if c.step in search.steps and c.count > 1]
        if not (search.is_shared and choices and len(tableau.players) > 1):
            continue
        try:
            stable = _stable(_every_way(box, tableau, search))
        except (InputError, FormulaError):  # too many ways, or one that can't be scored
            stable = []
        if not stable:
            return Rivalry("unsettled-choices", choices[0])
        for way in {way.worths: way for way in stable}.values():
            picks = [own | dict(plan) for own, plan in zip(outcome.picks, way.plans, strict=True)]
            seats = seated(box, tableau, tableau.rulings, Work())
            other = outcome_of(box, tableau, seats, picks=picks)
            if (other.scores, other.winners) != (outcome.scores, outcome.winners):
                return Rivalry("equal-choices", _first_to_differ(choices, outcome.picks, picks))
    return None


def _first_to_differ(choices: Sequence[Choice], picks: list[Picks], others: list[Picks]) -> Choice:
    for choice in choices:
        seat, step = choice.seat.index, choice.step.index
        if picks[seat].get(step) != others[seat].get(step):
            return choice
    return choices[0]


def _every_way(box: Box, tableau: Tableau, search: Search) -> list[_Way]:
    table = seated(box, tableau, tableau.rulings, Work())
    played = rounds_played(box, tableau)
    run_fixed_steps(box, table, played)
    steps = [step for step in search.steps if step.round in played]

    def ways(
        rest: Sequence[AnyStep], plans: tuple[_Picked, ...], named: list[int]
    ) -> Iterator[_Way]:
        for at, step in enumerate(rest):
            if not isinstance(step, ChoiceStep):
                step.run(table)
                continue
            choices = [step.choice(seat) for seat in table]
            named = [n + len(choice.followed) for n, choice in zip(named, choices, strict=True)]
            for picks in product(*(choice.picks() for choice in choices)):
                yield from ways(rest[at + 1 :], _taken(choices, picks, plans), named)
            return
        yield _Way(plans, tuple(search.worth(seat, named[seat.index]) for seat in table))

    return list(ways(steps, ((),) * len(table), [0] * len(table)))


def _taken(
    choices: Sequence[Choice], picks: Sequence[Pick], plans: tuple[_Picked, ...]
) -> tuple[_Picked, ...]:
    """Let each player take their pick, and return the plans with it."""
    longer = []
    for choice, pick, plan in zip(choices, picks, plans, strict=True):
        choice.seat.work.spend(choice.size + 1)
        choice.take(pick)
        longer.append((*plan, (choice.step.index, pick)))
    return tuple(longer)


def _stable(ways: list[_Way]) -> list[_Way]:
    stable = ways
    for seat in range(len(ways[0].plans)):
        best: dict[tuple[_Picked, ...], Worth] = {}
        for way in ways:
            others = _others(way, seat)
            best[others] = max(best.get(others, way.worths[seat]), way.worths[seat])
        stable = [way for way in stable if way.worths[seat] == best[_others(way, seat)]]
    return stable


def _others(way: _Way, seat: int) -> tuple[_Picked, ...]:
    return way.plans[:seat] + way.plans[seat + 1 :]
