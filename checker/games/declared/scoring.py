"""Work out every player's score by the declared steps, and who wins."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from checker.games.declared.course import Course, End, course_of
from checker.games.declared.search import Picks, best_picks
from checker.games.declared.sheets import Sheet
from checker.games.declared.tableau import Tableau, rounds_played, seated
from checker.games.declared.verdict import Verdict, verdict_of
from components.messages import tr
from components.numbers import Number, exact
from components.problems import InputError, Place, Problem, excerpt
from rules.declared.compiled import Box
from rules.formulas.spelling import loose
from rules.formulas.values import FormulaError, Seat, Work
from rules.rulings import Rulings
from rules.steps.choosing import Choice, ChoiceStep, Said
from rules.steps.failure import failure
from rules.steps.tie_breaks import TieBreak

Sheets = Sequence[Sheet] | None


class Outcome(NamedTuple):
    seats: tuple[Seat, ...]
    scores: list[Number]
    winners: tuple[int, ...]
    ties: list[tuple[TieBreak, dict[int, Number]]]
    """Each tie-break that was needed, with its figure for each player or team that was still tied."""
    sheets: list[Sheet] | None
    picks: list[Picks]
    choices: list[Choice]
    """What each player could pick from, at each step."""
    course: Course | None = None
    """How the match went, if the scores say when it is over."""
    verdict: Verdict | None = None
    """What the conditions and the goal say, if the game has any, or has teams."""

    @property
    def result(self) -> object:
        """What must be the same in two outcomes, if it is not to matter which came about."""
        end = self.course and self.course.end
        return self.scores, self.winners, self.verdict and set(self.verdict.out), end and end.round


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
    outcome = outcome_of(box, tableau, seats, [Sheet(seat) for seat in seats])
    _refuse_stray_choices(tableau, outcome.choices)
    return outcome


def outcome_of(
    box: Box,
    tableau: Tableau,
    seats: tuple[Seat, ...],
    sheets: list[Sheet] | None = None,
    picks: list[Picks] | None = None,
) -> Outcome:
    """Score players who are seated. Without `picks`, each takes their best."""
    played = rounds_played(box, tableau)
    picks = picks or best_picks(box, seats, played)
    course = verdict = None
    if box.scoring.rounds and box.scoring.rounds.has_ending:
        choices, course, verdict = _play_the_match(box, seats, played, picks, sheets)
    else:
        choices = run_steps(box, seats, played, picks, sheets)
        if box.aims or box.team_slot is not None:
            verdict = verdict_of(box, seats, None)

    scores = [_score(box, seat) for seat in seats]
    contenders = [side[0] for side in verdict.contenders] if verdict else seats
    best = box.best_of([scores[seat.index] for seat in contenders])
    leaders = [seat.index for seat in contenders if scores[seat.index] == best]
    ties = []
    for tie in box.ties:
        if len(leaders) < 2:
            break
        figures = {n: _measured(tie, seats[n]) for n in leaders}
        leaders = [n for n in leaders if figures[n] == max(figures.values())]
        ties.append((tie, figures))
    winners = sorted([mate.index for n in leaders for mate in box.mates(seats[n])])
    return Outcome(seats, scores, tuple(winners), ties, sheets, picks, choices, course, verdict)


def _score(box: Box, seat: Seat) -> Number:
    total: Number = 0
    for mate in box.mates(seat):
        total += sum(mate.points) + (mate.values[box.adjustments_slot] or 0)
    return exact(total)


def _play_the_match(
    box: Box, seats: Sequence[Seat], played: set[int], picks: list[Picks], sheets: Sheets
) -> tuple[list[Choice], Course, Verdict]:
    """The last steps count only once the match is over."""
    choices = run_steps(box, seats, played - {0}, picks, sheets)
    course = course_of(box, seats, max(played))
    if course.end or box.ending.wins:
        choices += run_steps(box, seats, {0}, picks, sheets)
        verdict = verdict_of(box, seats, course)
        if course.end or verdict.won_by:
            end = course.end or End(course.rounds, "condition")
            return choices, course._replace(end=end), verdict

    for step in (step for step in box.steps if not step.round):
        for seat in seats:
            seat.points[step.index] = 0
    for sheet in sheets or ():
        sheet.drop_the_last_steps()
    return choices, course, Verdict((), course.out)


def run_steps(
    box: Box, seats: Sequence[Seat], played: set[int], picks: list[Picks], sheets: Sheets = None
) -> list[Choice]:
    """Set everyone's points, and return the choices that they had."""
    choices = []
    for step in box.steps:
        if step.round not in played:
            continue
        for sheet in sheets or ():
            sheet.begin(step)
        if isinstance(step, ChoiceStep):
            for seat in seats:
                lines = sheets[seat.index] if sheets else None
                choices.append(step.settle(seat, picks[seat.index].get(step.index), lines))
        else:
            step.run(seats, sheets)
        for sheet in sheets or ():
            sheet.note(step)
    return choices


def sitting_out(box: Box, tableau: Tableau) -> dict[int, int]:
    """Return the round after which each player left the match, for those who did."""
    if box.round_ends and box.round_ends[0].out:
        with suppress(InputError):  # the report says why it can't be scored
            course = score(box, tableau, tableau.rulings).course
            assert course
            return {seat: met.round for seat, met in course.out.items()}
    return {}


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
