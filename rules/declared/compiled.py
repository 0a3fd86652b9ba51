"""A compiled scoring: its holds, steps, checks and tie-breaks, as the checker runs them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from components.numbers import Number
from components.problems import Place
from rules.declared.endings import Ending, Grades
from rules.declared.entries import Held
from rules.declared.lineup import Lineup
from rules.formulas.columns import Columns
from rules.formulas.expressions import Expr
from rules.formulas.values import Seat
from rules.game import Game
from rules.section import Scoring
from rules.steps.entry_compiler import Sentence
from rules.steps.step import AnyStep
from rules.steps.tie_breaks import TieBreak


class Check(NamedTuple):
    fails: Expr
    say: Sentence
    warning: bool
    place: Place
    round: int
    team_slot: int | None = None
    """Where each player's team is kept, if it is asked once for each team."""


@dataclass(eq=False)
class Box:
    adjustments_slot: ClassVar[int] = 0
    """Where the total of each player's adjustments is kept."""
    rounds_slot: ClassVar[int] = 1
    """Where the number of rounds played is kept."""

    game: Game
    scoring: Scoring
    columns: Columns
    held: list[Held] = field(default_factory=list)
    rulings: dict[str, int] = field(default_factory=dict)
    """The slot of each ruling's reading."""
    steps: list[AnyStep] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    ties: tuple[TieBreak, ...] = ()
    aims: tuple[TieBreak, ...] = ()
    """What matters more to a player than points: not being out, a condition, and the goal."""
    lineups: list[Lineup] = field(default_factory=list)
    """How the game's teams are made, or else each round's."""
    team_slot: int | None = None
    """Where each player's team is kept, if the teams stay together for the whole game."""
    ending: Ending = Ending()  # noqa: RUF009
    round_ends: list[Ending] = field(default_factory=list)
    """One for each round that is compiled. A long match has only those that are asked for."""
    grades: Grades = ()
    slots: int = 2
    points: str = ""
    """The column that is added up, if the game declares no steps."""
    columns_read: dict[int, set[str]] = field(default_factory=dict)
    """For each step's index, and one past the last for the tie-breaks, the columns that it reads."""

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots - 1

    @property
    def deciding(self) -> list[Expr]:
        """The formulas that make the teams, end the match, or say who wins besides the points."""
        formulas = [lineup.by for lineup in self.lineups if lineup.by]
        for ending in (*self.round_ends, self.ending):
            formulas += [part.expr for part in ending.parts]
        return formulas

    @property
    def reads(self) -> frozenset[int | str]:
        """All that any formula reads."""
        formulas = [*(check.fails for check in self.checks), *(tie.expr for tie in self.ties)]
        formulas += self.deciding
        reads = [step.reads for step in self.steps] + [expr.reads for expr in formulas]
        return frozenset[int | str]().union(*reads)

    def best_of(self, scores: Iterable[Number]) -> Number:
        return min(scores, default=0) if self.scoring.wins == "lowest" else max(scores, default=0)

    def mates(self, seat: Seat) -> tuple[Seat, ...]:
        """Return the players whose points make up this player's score."""
        return (seat,) if self.team_slot is None else seat.values[self.team_slot].members

    def behind(self, reads: frozenset[int | str]) -> frozenset[int | str]:
        """Return `reads`, with all that goes into the names among them."""
        for step in reversed(self.steps):
            if step.slot in reads:
                reads |= step.reads
        return reads

    def columns_that_bear_on(self, index: int) -> set[str]:
        """Return the columns by which cards that a step has picked out can be told apart."""
        reads = [step.reads for step in self.steps]
        deciding = [*(tie.expr for tie in self.ties), *self.deciding]
        reads.append(frozenset[int | str]().union(*(expr.reads for expr in deciding)))

        # The step itself, and each later one that uses what it names.
        users, named = [], set[int]()
        for at in range(index, len(reads)):
            if at == index or not named.isdisjoint(reads[at]):
                users.append(at)
                named.update(step.slot for step in self.steps[at : at + 1])

        # Those may compare the cards with a list that an earlier step made by other columns.
        inputs = self.behind(frozenset[int | str]().union(*(reads[at] for at in users)))
        users += [step.index for step in self.steps if step.slot in inputs]
        return set[str]().union(*(self.columns_read.get(at, ()) for at in users))
