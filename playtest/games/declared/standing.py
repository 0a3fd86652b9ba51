"""Keep the scores of a game with teams, a goal or a condition, as bots need them.

A change runs its own round and all that follows again. A step that can't be worked out yet gives
no points.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from checker.games.declared.course import sides_of
from checker.games.declared.running_score import Change, Holdings, RunningScore
from checker.games.declared.scoring import run_steps
from checker.games.declared.search import best_picks
from checker.games.declared.tableau import Player, Tableau, seated
from components import limits
from components.numbers import Number
from components.problems import InputError
from rules.declared.compiled import Box
from rules.formulas.values import FormulaError, Work
from rules.steps.choosing import ChoiceStep
from rules.steps.step import AnyStep, Contest

_AIM = 10**6
"""What a goal or a condition is worth to a bot: more than any points."""


class Standing:
    def __init__(self, box: Box, players: int) -> None:
        self._box, self._work = box, Work()
        empty = Tableau((Player("", {}),) * players, {}, box.game.rulings)
        self._seats = seated(box, empty, empty.rulings, self._work)
        self._searched = any(isinstance(step, ChoiceStep) for step in box.steps)
        self._steps: dict[int, list[AnyStep]] = {}
        for step in box.steps:
            self._steps.setdefault(step.round, []).append(step)
        self._holdings: Holdings = ()
        self._last = 0
        """The last round that has begun."""
        self.failed = False
        """Whether a step could not be worked out during the last call."""

    def update(self, holdings: Holdings, rounds: frozenset[int]) -> None:
        """Bring the scores up to date. `rounds` are those played so far, with 0 for the end."""
        last, held = max(rounds), self._box.held
        first = self._last + 1 if self._holdings and last >= self._last else 0
        for before, now in zip(self._holdings, holdings, strict=False):
            changed = (each.round for each, a, b in zip(held, before, now, strict=True) if a != b)
            first = min(first, min(changed, default=first))
        self._holdings, self._last = [list(own) for own in holdings], last
        for seat, own in zip(self._seats, holdings, strict=True):
            seat.values[self._box.rounds_slot] = last
            for each, value in zip(held, own, strict=True):
                if each.round >= first:
                    seat.values[each.slot] = value
            if not first:
                seat.points = [0] * len(seat.points)
        self._run(first)

    def scores(self) -> list[Number]:
        """Return each player's score, which is their team's."""
        own = [sum(seat.points) for seat in self._seats]
        return [sum(own[mate.index] for mate in self._box.mates(seat)) for seat in self._seats]

    def scores_if(self, player: int, *changes: Change) -> list[Number]:
        with self._supposing(player, changes):
            return self.scores()

    def lead_if(self, player: int, change: Change) -> Number:
        """Return how well a player's side would stand: by its aims, and then against the others."""
        box, seat = self._box, self._seats[player]
        with self._supposing(player, (change,)):
            scores = self.scores()
            sides = [scores[side[0].index] for side in sides_of(box, self._seats)]
            lead = max(len(sides), 2) * scores[player] - sum(sides)
            aims: Number = 0
            for aim in box.aims:
                with suppress(FormulaError):
                    aims += aim.measure(seat)
        return _AIM * aims + (-lead if box.scoring.wins == "lowest" else lead)

    @contextmanager
    def _supposing(self, player: int, changes: Sequence[Change]) -> Iterator[None]:
        before = [(seat, seat.values, seat.points) for seat in self._seats]
        for seat in self._seats:
            seat.values, seat.points = seat.values.copy(), seat.points.copy()
        for index, value in changes:
            self._seats[player].values[self._box.held[index].slot] = value
        self._run(min(self._box.held[index].round for index, _ in changes))
        try:
            yield
        finally:
            for seat, values, points in before:
                seat.values, seat.points = values, points

    def _run(self, first: int) -> None:
        """Run the rounds from `first`, and the end. With 0, run everything."""
        box, seats = self._box, self._seats
        self._work.left, self.failed = limits.SCORING_WORK, False
        self._form_teams(first)
        if self._searched:
            played = set(range(self._last + 1))
            try:
                run_steps(box, seats, played, best_picks(box, seats, played))
            except InputError:
                self.failed = True
                for seat in seats:
                    seat.points = [0] * len(seat.points)
            return
        for number in (*range(max(first, 1), self._last + 1), 0):
            for step in self._steps.get(number, ()):
                self._try(step)

    def _form_teams(self, first: int) -> None:
        """A team's holds lie before its first player."""
        for lineup in self._box.lineups:
            if first <= lineup.round <= self._last:
                try:
                    lineup.form(self._seats)
                except InputError:
                    lineup.leave_alone(self._seats)
        for held in self._box.held:
            if held.team_slot is not None and first <= held.round <= self._last:
                for seat in self._seats:
                    keeper = seat.values[held.team_slot].members[0]
                    seat.values[held.slot] = keeper.values[held.slot]

    def _try(self, step: AnyStep) -> None:
        together = [self._seats] if isinstance(step, Contest) else [(s,) for s in self._seats]
        for seats in together:
            try:
                step.run(seats)
            except InputError:
                self.failed = True
                for seat in seats:
                    seat.points[step.index] = 0
                    if step.slot >= 0:
                        seat.values[step.slot] = ()


Scores = RunningScore | Standing


def scores_for(box: Box, players: int) -> Scores:
    """Where everybody plays for their own points, fewer steps need running again."""
    is_a_match = box.scoring.rounds and box.scoring.rounds.has_ending
    return (Standing if box.lineups or box.aims or is_a_match else RunningScore)(box, players)
