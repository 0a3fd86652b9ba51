"""Find out whether the result depends on choices that the cards alone don't settle.

Where one side's choice bears on another's points, pnp takes the choices for granted only if every
stable set of them gives one result. A set is stable if no side gains by changing only its own.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.games.declared.choices.limit import searching
from checker.games.declared.choices.plan import (
    Chosen,
    Search,
    plan_of,
    run_fixed_steps,
    sides_of,
)
from checker.games.declared.choices.stable import stable_picks
from checker.games.declared.scoring import Outcome, outcome_of
from checker.games.declared.search import Picks, with_chosen
from checker.games.declared.tableau import Tableau, rounds_played, seated
from components.problems import InputError
from rules.declared.compiled import Box
from rules.formulas.values import FormulaError, Work
from rules.steps.choosing import Choice


class Rivalry(NamedTuple):
    code: str
    choice: Choice
    """The one to ask about first."""
    too_many: bool = False
    """Whether the players' choices were too many to try against each other."""


def open_rivalry(box: Box, tableau: Tableau, outcome: Outcome) -> Rivalry | None:
    for search in plan_of(box).searches:
        choices = [c for c in outcome.choices if c.step in search.steps and c.count > 1]
        if search.is_shared and choices and len(sides_of(box, outcome.seats)) > 1:
            work = Work()
            try:
                rivalry = _rivalry(
                    box, tableau, outcome, _stable(box, tableau, search, work), choices
                )
            except (InputError, FormulaError):  # too many ways, or one that can't be scored
                widest = max(choices, key=lambda choice: choice.count)
                rivalry = Rivalry("unsettled-choices", widest, too_many=work.left < 0)
            if rivalry:
                return rivalry
    return None


def _rivalry(
    box: Box, tableau: Tableau, outcome: Outcome, stable: Iterator[Chosen], choices: list[Choice]
) -> Rivalry | None:
    is_settled = False
    for chosen in stable:
        picks, is_settled = with_chosen(outcome.picks, chosen), True
        other = outcome_of(box, tableau, seated(box, tableau, tableau.rulings, Work()), picks=picks)
        if other.result != outcome.result:
            return Rivalry("equal-choices", _first_to_differ(choices, outcome.picks, picks))
    return None if is_settled else Rivalry("unsettled-choices", choices[0])


def _first_to_differ(choices: Sequence[Choice], picks: list[Picks], others: list[Picks]) -> Choice:
    for choice in choices:
        seat, step = choice.seat.index, choice.step.index
        if picks[seat].get(step) != others[seat].get(step):
            return choice
    return choices[0]


def _stable(box: Box, tableau: Tableau, search: Search, work: Work) -> Iterator[Chosen]:
    table = seated(box, tableau, tableau.rulings, work)
    played = rounds_played(box, tableau)
    run_fixed_steps(box, table, played)
    steps = [step for step in search.steps if step.round in played]
    with searching(work):
        yield from stable_picks(search, steps, sides_of(box, table))
