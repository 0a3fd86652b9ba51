"""Steps that leave each player a choice. The checker searches for the best picks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import comb, prod
from typing import Any, ClassVar, NamedTuple

from components.language import Text
from rules.formulas.columns import Columns
from rules.formulas.spelling import loose
from rules.formulas.values import FormulaError, Seat, Value
from rules.steps.compiler import Compiler
from rules.steps.failure import failure
from rules.steps.lines import Lines, Sheets
from rules.steps.step import EntryT, Step

Pick = tuple[Value, ...]
"""One option for each part of a choice."""
Said = tuple[str, int]
"""A key of a player's `choices`, and a place in its list."""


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

    gives_cards: ClassVar[bool] = False
    """Whether each part gives one card of a list, in which a stand-in can take its place."""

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
    def put(self, given: Sequence[Value]) -> None:
        """Give the step's slot the value that follows from what each part gives."""

    @abstractmethod
    def reasons(self, pick: Pick) -> Iterable[Text]:
        """Say what was picked, with one line for each part."""

    @abstractmethod
    def open_parts(self) -> Iterator[OpenPart]:
        """Yield each part that has several options."""

    def open_part(self) -> OpenPart:
        return next(self.open_parts())

    def twins(self) -> list[list[int]]:
        """Return groups of parts among which it makes no difference which takes which option."""
        return []

    def refuse_if_impossible(self) -> None:
        """Raise `FormulaError` for what is no fault while earlier options are still being tried."""
        return

    @property
    def count(self) -> int:
        return prod(map(len, self.options))

    def ways(self, twins: Sequence[Sequence[int]]) -> int:
        """Return how many `picks` there are."""
        ways = self.count
        for parts in twins:
            options, many = len(self.options[parts[0]]), len(parts)
            ways = ways // options**many * comb(options + many - 1, many)
        return ways

    def picks(self, twins: Sequence[Sequence[int]]) -> Iterable[Pick]:
        """Return every pick, but for those in which twins have only swapped their options."""
        return self._picks_in_one_order(twins) if twins else product(*self.options)

    def _picks_in_one_order(self, twins: Sequence[Sequence[int]]) -> Iterator[Pick]:
        options = [list(own) for own in self.options]
        paired = {part for parts in twins for part in parts}
        groups = [*twins, *([part] for part in range(len(options)) if part not in paired)]
        ways = [combinations_with_replacement(range(len(options[g[0]])), len(g)) for g in groups]
        pick: list[Value] = [None] * len(options)
        for taken in product(*ways):
            for parts, places in zip(groups, taken, strict=True):
                for part, place in zip(parts, places, strict=True):
                    pick[part] = options[part][place]
            yield tuple(pick)

    def take(self, pick: Pick) -> None:
        self.put([own[option] for own, option in zip(self.options, pick, strict=True)])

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
