"""Play a side's choices with their options left open, so that a sweep can try them all at once.

A choice may depend on an earlier one, as when it is among the cards that a wild card has joined.
So one opening covers only the options with which it would have gone the same way.
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from checker.games.declared.choices.plan import Chosen
from checker.games.declared.choices.turn import Move, Turn, key_of
from rules.formulas.expressions import OTHERS, SO_FAR
from rules.formulas.sides import TEAM
from rules.formulas.undecided import Undecided, decided
from rules.formulas.values import CardCopy, Value
from rules.steps.choosing import Choice, ChoiceStep
from rules.steps.step import AnyStep

_MOST_AT_ONCE = 150_000
_MOST_OPTIONS_OPEN = 500
_WORK_OF_AN_OPENING = 500


class OpenChoice(NamedTuple):
    choice: Choice
    parts: list[Undecided]
    twins: list[list[int]]

    def pick(self) -> tuple[Value, ...]:
        """Return the options that the parts answer as now."""
        options = zip(self.choice.options, self.parts, strict=True)
        return tuple(decided(list(own)[part.at]) for own, part in options)


class Opening:
    """The players hold stand-ins for their wild cards. Other choices have yet to be given values."""

    def __init__(self) -> None:
        self.choices: list[OpenChoice] = []
        self.parts: list[Undecided] = []

    @property
    def named(self) -> int:
        return sum(len(choice.followed) for choice, _, _ in self.choices)

    def chosen(self) -> Chosen:
        return {key_of(found.choice): found.pick() for found in self.choices}


class Openings:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        choices = [step for step in turn.steps if isinstance(step, ChoiceStep)]
        self._reads = set[int | str]().union(*(step.reads for step in choices))
        early: set[AnyStep] = set(choices)
        for step in reversed(turn.steps):
            if step.slot in self._reads:
                early.add(step)
                self._reads |= step.reads
        self._moves = [move for move in turn.moves if move.step in early]
        self.later_steps = [step for step in turn.steps if step not in early]
        """Those that no choice depends on."""

    @property
    def are_possible(self) -> bool:
        """They are not if the options depend on points, or on what other players pick."""
        first = self._moves[0].step
        later = set[int | str]().union(*(move.step.reads for move in self._moves[1:]))
        looks_round = len(self._turn.seats) > 1 and not later.isdisjoint((OTHERS, TEAM))
        only_one = all(move.step is first for move in self._moves)
        return SO_FAR not in self._reads and (only_one or not looks_round)

    def __iter__(self) -> Iterator[Opening]:
        """Yield openings that cover every combination once. Each part's `alike` has its options."""
        waiting: list[list[int]] = [[]]
        while waiting:
            allowed = waiting.pop()
            opening = self._opening(allowed)
            covered = [part.alike for part in opening.parts]
            for index, part in enumerate(opening.parts):
                before = allowed[index] if index < len(allowed) else part.every
                if rest := before & ~covered[index]:
                    waiting.append([*covered[:index], rest, *allowed[index + 1 :]])
            yield opening

    def _opening(self, allowed: Sequence[int]) -> Opening:
        opening = Opening()
        self._turn.side[0].work.spend(_WORK_OF_AN_OPENING)
        for move in self._moves:
            if choice := self._turn.play(move):
                parts = [Undecided(list(options.values())) for options in choice.options]
                for part, options in zip(parts, allowed[len(opening.parts) :], strict=False):
                    part.keep_to(options)
                opening.choices.append(OpenChoice(choice, parts, self._turn.twins(choice)))
                opening.parts += parts
                choice.put([self._value(move, choice, part) for part in parts])
        for part in opening.parts:
            if prod(part.alike.bit_count() for part in opening.parts) > _MOST_AT_ONCE:
                part.decide()
        return opening

    def _value(self, move: Move, choice: Choice, part: Undecided) -> Value:
        if choice.gives_cards and part.alike.bit_count() > 1:
            return part.decide() if _has_cells(part.options[0]) else part.stand_in()
        if move.step.slot in self._reads or len(part.options) > _MOST_OPTIONS_OPEN:
            return part.decide()
        return part.options[part.at]


def _has_cells(tile: CardCopy) -> bool:
    """A tile's cells are made once and kept, so they can't follow a stand-in."""
    return bool(tile.spot and tile.spot.footprint and tile.spot.footprint.cells)
