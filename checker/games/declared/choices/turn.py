"""One side's turn to choose, while the other players keep their picks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from checker.games.declared.choices.plan import Chosen, Search, Side, Worth
from rules.formulas.values import FormulaError, Seat
from rules.steps.choosing import Choice, ChoiceStep
from rules.steps.failure import failure
from rules.steps.step import AnyStep


class Best(NamedTuple):
    worth: Worth
    chosen: Chosen


class Move(NamedTuple):
    """A step that is simply run, or one player's part in a choice."""

    step: AnyStep
    seat: Seat | None = None


@dataclass
class Turn:
    search: Search
    steps: Sequence[AnyStep]
    """Those of the search that were played."""
    side: Side
    seats: Sequence[Seat]
    """All whose points the side's picks bear on."""
    others: Chosen

    @cached_property
    def moves(self) -> list[Move]:
        moves = []
        for step in self.steps:
            is_a_choice = isinstance(step, ChoiceStep)
            moves += [Move(step, seat) for seat in self.seats] if is_a_choice else [Move(step)]
        return moves

    @cached_property
    def _last_choice(self) -> AnyStep:
        return next(move.step for move in reversed(self.moves) if move.seat)

    def play(self, move: Move) -> Choice | None:
        """Make a move, unless it is the side's own choice. Then return what it can pick from."""
        step, seat = move
        if seat is None:
            step.run(self.seats)
            return None
        choice = _choice_at(step, seat)
        if seat in self.side:
            return choice
        choice.take_or_first(self.others.get((seat.index, step.index)))
        return None

    def twins(self, choice: Choice) -> list[list[int]]:
        """Return the parts that can swap options, unless a later pick may be about just one."""
        later_are_free = len(self.seats) == 1 and not choice.seat.choices
        return choice.twins() if later_are_free or choice.step is self._last_choice else []

    def first_picks(self) -> list[Choice]:
        """Let the side take its first options throughout, and return the choices that it had."""
        choices = []
        for move in self.moves:
            if choice := self.play(move):
                choice.take_or_first(None)
                choices.append(choice)
        return choices

    def worth_of(self, chosen: Chosen) -> Worth:
        named = 0
        for move in self.moves:
            if choice := self.play(move):
                choice.take_or_first(chosen.get(key_of(choice)))
                named += len(choice.followed)
        return self.search.worth(self.side, named)


def key_of(choice: Choice) -> tuple[int, int]:
    return choice.seat.index, choice.step.index


def _choice_at(step: AnyStep, seat: Seat) -> Choice:
    assert isinstance(step, ChoiceStep)
    try:
        return step.choice(seat)
    except FormulaError as error:
        raise failure(error, step.place, seat) from None
