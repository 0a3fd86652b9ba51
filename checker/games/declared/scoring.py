"""Work out every player's score by the declared steps, and who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.games.declared.failure import failure
from checker.games.declared.rules.choices import Choice
from checker.games.declared.rules.lines import Lines
from checker.games.declared.search import Rivalry, best_picks
from checker.games.declared.stepping import Sheets, run_step
from checker.games.declared.tableau import Tableau, rounds_played, seated
from components.formulas.columns import loose
from components.formulas.values import FormulaError, Seat, Work
from components.language import Text
from components.model.rulings import Rulings
from components.numbers import Number, exact
from components.problems import InputError, Place, Problem, excerpt
from components.rulesets.declared.compiled import CHOICES, Box, TieBreak


class Outcome(NamedTuple):
    seats: tuple[Seat, ...]
    scores: list[Number]
    winners: tuple[int, ...]
    ties: list[tuple[TieBreak, dict[int, Number]]]
    """Each tie-break that was needed, with its figure for each player who was still tied."""
    sheets: list[Lines] | None
    rivalry: Rivalry


def score(
    box: Box, tableau: Tableau, rulings: Rulings, work: Work | None = None, explained: bool = False
) -> Outcome:
    """Raise `InputError` if a formula can't be worked out."""
    try:
        seats = seated(box, tableau, rulings, work or Work())
    except FormulaError as error:
        raise InputError(Problem(error.code, error.message)) from None
    sheets = [Lines(seat) for seat in seats] if explained else None
    taken, rivalry = run_steps(box, seats, rounds_played(box, tableau), sheets)
    if explained:
        _refuse_stray_choices(tableau, taken)
    scores = [
        exact(sum(seat.points) + sum([adjustment.points for adjustment in player.adjustments]))
        for seat, player in zip(seats, tableau.players, strict=True)
    ]
    best = (max if box.scoring.wins == "highest" else min)(scores, default=0)
    leaders, ties = [n for n, points in enumerate(scores) if points == best], []
    for tie in box.ties:
        if len(leaders) > 1:
            figures = {n: _measured(tie, seats[n]) for n in leaders}
            leaders = [n for n in leaders if figures[n] == max(figures.values())]
            ties.append((tie, figures))
    return Outcome(seats, scores, tuple(leaders), ties, sheets, rivalry)


def run_steps(
    box: Box, seats: Sequence[Seat], played: set[int], sheets: Sheets = None
) -> tuple[set[tuple[int, str, int]], Rivalry]:
    """Set everyone's points. Return the players' own choices that were used, and `rivalry`."""
    picks, rivalry = best_picks(box, seats, played)
    taken: set[tuple[int, str, int]] = set()
    for step in box.steps:
        if step.round not in played:
            continue
        if step.rule not in CHOICES:
            run_step(step, seats, sheets)
            continue
        for seat in seats:
            try:
                choice = Choice(step, seat, box.columns)
                choice.refuse_too_few()
                choice.settle(
                    picks[seat.index].get(step.index), sheets[seat.index] if sheets else None
                )
            except FormulaError as error:
                raise failure(error, step.place, seat) from None
            taken |= {
                (seat.index, key, n) for key, many in choice.declared.items() for n in range(many)
            }
    return taken, rivalry


def _refuse_stray_choices(tableau: Tableau, taken: set[tuple[int, str, int]]) -> None:
    for seat, player in enumerate(tableau.players):
        for name, said in player.choices.items():
            if (seat, loose(name), len(said) - 1) not in taken:
                shown = excerpt(name)
                message = Text(
                    f"There is no wild card or choice '{shown}' left to name.",
                    f"指定できるワイルドカードや選択「{shown}」はありません。",
                )
                fix = Text(
                    "Check 'choices' against the player's cards.",
                    "choices とカードを見比べてください。",
                )
                raise InputError(
                    Problem("unknown-choice", message, fix, Place(player=excerpt(player.name)))
                )


def _measured(tie: TieBreak, seat: Seat) -> Number:
    try:
        return tie.measure(seat)
    except FormulaError as error:
        raise failure(error, tie.place, seat) from None
