"""A compiled scoring: its holds, steps, checks and tie-breaks, as the checker runs them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from components.language import Lang, Text, from_sides, same
from components.messages import tr
from components.numbers import Number
from components.problems import Place
from rules.declared.entries import Held
from rules.formulas.columns import Columns
from rules.formulas.expressions import Expr
from rules.formulas.values import Seat, Value
from rules.game import Game
from rules.model.section import Scoring
from rules.model.steps import StepEntry

TIE_MODES = ("split", "split-best", "share", "lower", "none")
CONTESTS = ("majority", "fewest", "compare")
CHOICES = ("choose", "wild")
MANUAL = "manual"
"""In a card's cell, it says that the players work out the card's points themselves."""

Count = Callable[[Seat], Number]


class Sentence(NamedTuple):
    """A designer's own words, with formulas to fill in."""

    sides: Mapping[Lang, Sequence[str | Expr]]

    def filled(self, write: Callable[[Expr], Text]) -> Text:
        return from_sides(
            {
                lang: "".join(p if isinstance(p, str) else write(p).of(lang) for p in parts)
                for lang, parts in self.sides.items()
            }
        )


class TieBreak(NamedTuple):
    """What parts tied players. `measure` is greater for the better one."""

    expr: Expr
    measure: Count
    label: Text
    lowest: bool
    by_seat: bool
    place: Place


class Check(NamedTuple):
    fails: Expr
    say: Sentence
    warning: bool
    place: Place
    round: int


@dataclass(eq=False)
class Step:
    """One step. `parts` has each of its formulas under its key, and the rule's own as `what`."""

    entry: StepEntry
    index: int
    round: int
    place: Place
    label: Text = field(default=same(""))
    parts: dict[str, Expr] = field(default_factory=dict)
    numbers: dict[str, Count] = field(default_factory=dict)
    """The parts that give numbers, ready to run."""
    says: Sentence | None = None
    table: tuple[tuple[int, Expr], ...] = ()
    """The points for reaching each count, or each place."""
    kinds: Callable[[Seat], tuple[Value, ...]] = field(default=lambda seat: ())
    """Gives every value of the column of `by` or `sets`, or of the one that a wild card takes."""
    fields: tuple[str, ...] = ()
    """The column of `by`, `sets` or `order`, or those that a wild card takes."""
    depth: int = 0
    """The depth of the loop over its cards."""
    slot: int = -1
    """The slot that it gives a value."""
    breaks: tuple[TieBreak, ...] = ()
    reads: frozenset[int | str] = frozenset()
    rule: str = ""
    sign: int = 1
    """1 if points are good to have, and -1 if the lowest score wins."""
    size: int = 1
    """The work of its formulas."""
    known: dict[object, list[int]] = field(default_factory=dict)
    """For `sets`, the best sizes for each shape of hand that has been seen."""


@dataclass(eq=False)
class Box:
    game: Game
    scoring: Scoring
    columns: Columns
    held: list[Held] = field(default_factory=list)
    rulings: dict[str, int] = field(default_factory=dict)
    """The slot of each ruling's reading."""
    steps: list[Step] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    ties: tuple[TieBreak, ...] = ()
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


def round_name(number: int) -> Text:
    return tr("Round {number}", ja="第{number}ラウンド", number=number)
