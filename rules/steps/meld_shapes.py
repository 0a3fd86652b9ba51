"""List the sets and runs that some cards could make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from components.numbers import Number
from rules.formulas.values import CardCopy, Value, Work

ACE = 1
Sizes = range
"""How many cards a kind of meld can have. It is empty if the game has no such meld."""

_WORK_OF_A_MELD = 10


class Kind(NamedTuple):
    """Cards of a hand of which any can take another's place."""

    copies: tuple[CardCopy, ...]
    rank: int | None
    """None for a joker, and for a card that fits no meld."""
    suits: tuple[Value, ...]
    is_joker: bool


class Member(NamedTuple):
    kind: int
    """Its index among the hand's kinds."""
    rank: int
    """What it counts as here. An ace that is high comes after the highest rank."""


class Meld(NamedTuple):
    is_run: bool
    members: tuple[Member, ...]
    suit: Value = None


class Candidate(NamedTuple):
    needed: int
    """The cards that it takes, as a `Stock` counts them."""
    gains: tuple[Number, ...]
    """What each of its cards gains in it."""
    bonus: Number
    """What the meld gains as a whole."""
    meld: Meld

    @property
    def gain(self) -> Number:
        return sum(self.gains) + self.bonus


class Shapes(NamedTuple):
    """What the game allows."""

    ranks: frozenset[int]
    suits: tuple[Value, ...]
    sets: Sizes
    runs: Sizes
    ace: str
    different_suits: bool
    most_jokers: int

    @property
    def places(self) -> list[int]:
        """Every rank that a card can count as."""
        return sorted(self.ranks if self.ace == "low" else {*self.ranks, max(self.ranks) + 1})

    def stretches(self) -> Iterator[list[int]]:
        """Yield the ranks of the longest run from each start."""
        top, line = max(self.ranks), set(self.places)
        if self.ace == "high":
            line.discard(ACE)
        longest = min(len(self.ranks), self.runs[-1])  # no rank comes twice
        for start in sorted(line):
            stretch = [start]
            while len(stretch) < longest:
                turns = self.ace == "around" and stretch[-1] > top
                following = ACE + 1 if turns else stretch[-1] + 1
                if following not in line:
                    break
                stretch.append(following)
            yield stretch

    def printed(self, rank: int) -> int:
        return rank if rank in self.ranks else ACE


class Stock:
    """Counts of each kind, packed in one number so that a search can compare them at once."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        # Each count has a spare bit above it, which a subtraction that goes below zero clears.
        self._width = max((len(kind.copies) for kind in kinds), default=0).bit_length() + 1
        self.ones = [1 << self._width * index for index in range(len(kinds))]
        self.spare = sum(self.ones) << self._width - 1
        self.whole = sum(one * len(kind.copies) for one, kind in zip(self.ones, kinds, strict=True))

    def covers(self, held: int, needed: int) -> bool:
        return ((held | self.spare) - needed) & self.spare == self.spare

    def first_kind(self, held: int) -> int:
        return ((held & -held).bit_length() - 1) // self._width


class Worth(Protocol):
    """What things gain their player. More is better, even where the lowest score wins."""

    def of_member(self, member: Member, is_run: bool) -> Number: ...

    def of_size(self, size: int) -> Number: ...


class _Begun(NamedTuple):
    gains: tuple[Number, ...] = ()
    jokers: int = 0
    members: tuple[Member, ...] = ()


_Ways = Mapping[int, _Begun]
"""For each stock of cards, the best way to lay them."""


class MeldLister:
    def __init__(
        self, shapes: Shapes, kinds: Sequence[Kind], stock: Stock, worth: Worth, work: Work
    ) -> None:
        self._shapes, self._kinds, self._stock = shapes, kinds, stock
        self._worth, self._work = worth, work
        self._jokers = [index for index, kind in enumerate(kinds) if kind.is_joker]
        self._of_rank: defaultdict[int | None, list[int]] = defaultdict(list)
        for index, kind in enumerate(kinds):
            self._of_rank[kind.rank].append(index)

    def melds(self) -> Iterator[Candidate]:
        shapes = self._shapes
        for rank in sorted(shapes.ranks) if shapes.sets else ():
            yield from self._finished(self._sets(rank), shapes.sets, False, None)
        stretches = list(shapes.stretches()) if shapes.runs else []
        for suit in shapes.suits:
            for stretch in stretches:
                yield from self._finished(self._runs(suit, stretch), shapes.runs, True, suit)

    def _finished(
        self, stages: Iterable[_Ways], sizes: Sizes, is_run: bool, suit: Value
    ) -> Iterator[Candidate]:
        for ways in stages:
            for needed, begun in ways.items():
                if len(begun.members) in sizes:
                    bonus = self._worth.of_size(len(begun.members))
                    yield Candidate(needed, begun.gains, bonus, Meld(is_run, begun.members, suit))

    def _runs(self, suit: Value, stretch: Sequence[int]) -> Iterator[_Ways]:
        ways: _Ways = {0: _Begun()}
        for rank in stretch:
            if not (ways := self._longer(ways, self._fitting(rank, suit), rank, True)):
                return
            yield ways

    def _sets(self, rank: int) -> Iterator[_Ways]:
        ways: _Ways = {0: _Begun()}
        if self._shapes.different_suits:  # each suit gives one card, or none
            for suit in self._shapes.suits:
                ways = {**self._longer(ways, self._fitting(rank, suit), rank, False), **ways}
            yield ways
            return
        for _ in range(self._shapes.sets[-1]):
            if not (ways := self._longer(ways, self._of_rank[rank] + self._jokers, rank, False)):
                return
            yield ways

    def _fitting(self, rank: int, suit: Value) -> list[int]:
        of_rank = self._of_rank[self._shapes.printed(rank)]
        return [index for index in of_rank if suit in self._kinds[index].suits] + self._jokers

    def _longer(self, ways: _Ways, fitting: Sequence[int], rank: int, is_run: bool) -> _Ways:
        """Add one of the fitting kinds to each way."""
        stock, longer = self._stock, dict[int, _Begun]()
        self._work.spend(len(ways) * len(fitting) * _WORK_OF_A_MELD + 1)
        for index in fitting:
            member, is_joker = Member(index, rank), self._kinds[index].is_joker
            gain = self._worth.of_member(member, is_run)
            for before, (gains, jokers, members) in ways.items():
                needed = before + stock.ones[index]
                is_allowed = jokers + is_joker <= self._shapes.most_jokers
                if not (is_allowed and stock.covers(stock.whole, needed)):
                    continue
                if needed not in longer or sum(gains) + gain > sum(longer[needed].gains):
                    longer[needed] = _Begun((*gains, gain), jokers + is_joker, (*members, member))
        return longer
