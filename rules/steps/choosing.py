"""Steps that leave each player a choice. The checker searches for the best picks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from components.language import Text
from rules.formulas.columns import Columns, loose
from rules.formulas.values import FormulaError, Seat, Value
from rules.steps.compiler import Compiler
from rules.steps.failure import failure
from rules.steps.lines import Lines, Sheets
from rules.steps.step import EntryT, Step

Pick = tuple[Value, ...]
"""One option for each part of a choice."""
Said = tuple[str, int]
"""A key of a player's `choices`, and a place in its list."""

_WORK_OF_A_PICK = 30


class OpenPart(NamedTuple):
    """A part of a choice that the player could name."""

    key: str
    question: Text
    options: list[Value]


class ChoiceStep(Step[EntryT]):
    must_be_used = True

    def __init__(self, entry: EntryT, compiler: Compiler) -> None:
        self.columns: Columns = compiler.scope.columns
        super().__init__(entry, compiler)

    @abstractmethod
    def choice(self, seat: Seat) -> "Choice":
        """Return what one player can pick from. Raise `FormulaError` if that can't be worked out."""

    @property
    def own_keys(self) -> Sequence[str]:
        """The keys of a player's `choices` that name this step, whatever cards they have."""
        return ()

    def run(self, seats: Sequence[Seat], sheets: Sheets = None) -> None:
        """Take each player's first options."""
        for seat in seats:
            self.settle(seat, None, sheets[seat.index] if sheets else None)

    def settle(self, seat: Seat, pick: Pick | None, lines: Lines | None) -> "Choice":
        """Take a player's final pick. With `lines`, also say which it is."""
        try:
            choice = self.choice(seat)
            choice.refuse_if_impossible()
            pick = choice.take_or_first(pick)
            if lines:
                for reason in choice.reasons(pick):
                    self.add_line(lines, 0, reason)
        except FormulaError as error:
            raise failure(error, self.place, seat) from None
        return choice


class Choice(ABC):
    """What one player can pick at one step."""

    def __init__(self, step: ChoiceStep[Any], seat: Seat) -> None:
        self.step, self.seat = step, seat
        self.options: list[dict[Value, Value]] = []
        """For each part of a pick, what each option gives."""
        self.size = 1
        """The work of taking a pick."""
        self.followed: set[Said] = set()
        """The entries of the player's `choices` that narrowed the options."""
        self.refused: dict[Said, FormulaError] = {}
        """Why others don't fit here. They may still be meant for another step."""

    @abstractmethod
    def take(self, pick: Pick) -> None:
        """Give the step's slot the value that follows from a pick."""

    @abstractmethod
    def reasons(self, pick: Pick) -> Iterable[Text]:
        """Say what was picked, with one line for each part."""

    @abstractmethod
    def open_part(self) -> OpenPart:
        """Return the first part that has several options."""

    def refuse_if_impossible(self) -> None:
        """Raise `FormulaError` for what is no fault while earlier options are still being tried."""
        return

    @property
    def count(self) -> int:
        return prod(map(len, self.options))

    def picks(self) -> Iterable[Pick]:
        self.seat.work.spend(self.count * (self.size + _WORK_OF_A_PICK))
        return self.distinct_picks()

    def distinct_picks(self) -> Iterable[Pick]:
        return product(*self.options)

    def take_or_first(self, pick: Pick | None) -> Pick:
        """Take a pick, or the first options if it is not among them. Return the one taken."""
        if pick is None or not self._offers(pick):
            pick = tuple(next(iter(options)) for options in self.options)
        self.take(pick)
        return pick

    def _offers(self, pick: Pick) -> bool:
        if len(pick) != len(self.options):
            return False
        return all(option in options for option, options in zip(pick, self.options, strict=True))

    def key_in_use(self, names: Sequence[str]) -> str:
        """Return the key of the player's `choices` that is one of these names, if any is."""
        if self.seat.choices:
            for key in map(loose, self._keys(names)):
                if self.seat.choices.get(key):
                    return key
        return ""

    def key_to_offer(self, names: Sequence[str]) -> str:
        """Return the key under which the player could name this choice, for this round alone."""
        return self.key_in_use(names) or (next(self._keys(names)) if self.step.round else names[0])

    def _keys(self, names: Sequence[str]) -> Iterator[str]:
        """Yield each name, after its form for this round unless that is a card's own."""
        for name in names:
            for_round = f"{name}-{self.step.round}"
            if not self.step.columns.names_a_card(for_round):
                yield for_round
            yield name
