"""A compiled scoring: its holds, steps, checks and tie-breaks, as the checker runs them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.problems import Place
from rules.declared.entries import Held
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


@dataclass(eq=False)
class Box:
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
    team_slot: int | None = None
    """Where each player's team is kept, if the teams stay together for the whole game."""
    slots: int = 0
    points: str = ""
    """The column that is added up, if the game declares no steps."""
    columns_read: dict[int, set[str]] = field(default_factory=dict)
    """For each step's index, and one past the last for the tie-breaks, the columns that it reads."""

    @property
    def reads(self) -> frozenset[int | str]:
        """All that any step, check or tie-break reads."""
        formulas = [*(check.fails for check in self.checks), *(tie.expr for tie in self.ties)]
        reads = [step.reads for step in self.steps] + [expr.reads for expr in formulas]
        return frozenset[int | str]().union(*reads)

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
        reads.append(frozenset[int | str]().union(*(tie.expr.reads for tie in self.ties)))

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
