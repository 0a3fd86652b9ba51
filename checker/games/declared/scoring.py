"""Work out every player's score by the declared steps, and who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.games.declared.search import Picks, best_picks
from checker.games.declared.tableau import Tableau, rounds_played, seated
from components.messages import tr
from components.numbers import Number, exact
from components.problems import InputError, Place, Problem, excerpt
from rules.declared.compiled import Box
from rules.formulas.columns import loose
from rules.formulas.values import FormulaError, Seat, Work
from rules.rulings import Rulings
from rules.steps.choosing import Choice, ChoiceStep, Said
from rules.steps.failure import failure
from rules.steps.lines import Lines, Sheets
from rules.steps.tie_breaks import TieBreak


class Outcome(NamedTuple):
    seats: tuple[Seat, ...]
    scores: list[Number]
    winners: tuple[int, ...]
    ties: list[tuple[TieBreak, dict[int, Number]]]
    """Each tie-break that was needed, with its figure for each player who was still tied."""
    sheets: list[Lines] | None
    picks: list[Picks]
    choices: list[Choice]
    """What each player could pick from, at each step."""

    @property
    def result(self) -> object:
        """What must be the same in two outcomes, if it is not to matter which came about."""
        return self.scores, self.winners


def score(
    box: Box, tableau: Tableau, rulings: Rulings, work: Work | None = None, explained: bool = False
) -> Outcome:
    """Raise `InputError` if a formula can't be worked out."""
    try:
        seats = seated(box, tableau, rulings, work or Work())
    except FormulaError as error:
        raise InputError(Problem(error.code, error.message)) from None
    if not explained:
        return outcome_of(box, tableau, seats)
    outcome = outcome_of(box, tableau, seats, [Lines(seat) for seat in seats])
    _refuse_stray_choices(tableau, outcome.choices)
    return outcome


def outcome_of(
    box: Box,
    tableau: Tableau,
    seats: tuple[Seat, ...],
    sheets: list[Lines] | None = None,
    picks: list[Picks] | None = None,
) -> Outcome:
    """Score players who are seated. Without `picks`, each takes their best."""
    played = rounds_played(box, tableau)
    picks = picks or best_picks(box, seats, played)
    choices = run_steps(box, seats, played, picks, sheets)
    scores = []
    for seat, player in zip(seats, tableau.players, strict=True):
        adjusted_by = sum(adjustment.points for adjustment in player.adjustments)
        scores.append(exact(sum(seat.points) + adjusted_by))

    best_of = max if box.scoring.wins == "highest" else min
    best = best_of(scores, default=0)
    leaders = [n for n, points in enumerate(scores) if points == best]
    ties = []
    for tie in box.ties:
        if len(leaders) < 2:
            break
        figures = {n: _measured(tie, seats[n]) for n in leaders}
        leaders = [n for n in leaders if figures[n] == max(figures.values())]
        ties.append((tie, figures))
    return Outcome(seats, scores, tuple(leaders), ties, sheets, picks, choices)


def run_steps(
    box: Box, seats: Sequence[Seat], played: set[int], picks: list[Picks], sheets: Sheets = None
) -> list[Choice]:
    """Set everyone's points, and return the choices that they had."""
    choices = []
    for step in box.steps:
        if step.round not in played:
            continue
        if not isinstance(step, ChoiceStep):
            step.run(seats, sheets)
            continue
        for seat in seats:
            lines = sheets[seat.index] if sheets else None
            choices.append(step.settle(seat, picks[seat.index].get(step.index), lines))
    return choices


def _refuse_stray_choices(tableau: Tableau, choices: Sequence[Choice]) -> None:
    """Refuse an entry of a player's `choices` that no step has followed."""
    for seat, player in enumerate(tableau.players):
        own = [choice for choice in choices if choice.seat.index == seat]
        followed = set[Said]().union(*(choice.followed for choice in own))
        for name, said in player.choices.items():
            for number in range(len(said)):
                entry = (loose(name), number)
                if entry not in followed:
                    raise _stray(entry, name, player.name, own)


def _stray(entry: Said, name: str, player: str, choices: Sequence[Choice]) -> InputError:
    for choice in choices:
        if entry in choice.refused:
            return failure(choice.refused[entry], choice.step.place, choice.seat)
    shown = excerpt(name)
    message = tr("There is no wild card or choice '{shown}' left to name.", shown=shown)
    fix = tr("Check 'choices' against the player's cards.")
    return InputError(Problem("unknown-choice", message, fix, Place(player=excerpt(player))))


def _measured(tie: TieBreak, seat: Seat) -> Number:
    try:
        return tie.measure(seat)
    except FormulaError as error:
        raise failure(error, tie.place, seat) from None
