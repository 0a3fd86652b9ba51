"""Find out whether the result depends on the order in which cards were typed.

A function such as `highest` notes each tie that it settles by the order of its list. The game is
then scored again for every other way in which those ties could go.
"""

from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from typing import NamedTuple

from checker.games.declared.scoring import Outcome, outcome_of
from checker.games.declared.tableau import Tableau, seated
from components import limits
from components.problems import InputError
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.formulas.undecided import is_undecided
from rules.formulas.values import CardCopy, FormulaError, Seat, Tie, Work, items

Group = tuple[CardCopy, ...]
Precedence = frozenset[tuple[CardCopy, CardCopy]]
"""Pairs of cards, of which the first comes before the second."""


class Pile(NamedTuple):
    """A list of cards that lie in no order. One that the table shares has no seat."""

    seat: int | None
    held: Held


class Fork(NamedTuple):
    """A tie within one pile, with each different set of its candidates that could come first."""

    pile: Pile
    candidates: tuple[Group, ...]
    ways: tuple[tuple[Group, ...], ...]
    """The first is how it went."""

    def precedence(self, way: Sequence[Group]) -> Precedence:
        ahead = {card for group in way for card in group}
        behind = {card for group in self.candidates for card in group} - ahead
        return frozenset((first, second) for first in ahead for second in behind)


class OpenOrder(NamedTuple):
    fork: Fork
    ways: list[tuple[Group, ...]]
    """Those that agree with what the players have named."""
    named: frozenset[CardCopy]


class _Trial(NamedTuple):
    precedence: Precedence
    decided: frozenset[Hashable] = frozenset()
    turned_at: Fork | None = None
    """The fork at which it last went another way than the order that it came from."""


def open_order(box: Box, tableau: Tableau, outcome: Outcome) -> OpenOrder | None:
    """Return a tie that could change a score or the winner, if there is one."""
    if not box.columns.goes_by_order:
        return None
    orders = _Orders(box, tableau)
    fork = orders.fork_that_matters(outcome)
    if fork is None:
        return None
    ways = [way for way in fork.ways if _is_possible(orders.given | fork.precedence(way))]
    return OpenOrder(fork, ways, frozenset(first for first, _ in orders.given))


class _Orders:
    def __init__(self, box: Box, tableau: Tableau) -> None:
        self._box, self._tableau, self._work = box, tableau, Work()
        self._piles: dict[Pile, Group] = {}
        for seat in self._seated():
            for held in box.held:
                if held.hold.is_pile:
                    owner = None if held.hold.shared else seat.index
                    self._piles[Pile(owner, held)] = seat.values[held.slot]
        self._pile_of = {card: pile for pile, cards in self._piles.items() for card in cards}
        self.given = frozenset(self._named_pairs())

    def _seated(self) -> tuple[Seat, ...]:
        return seated(self._box, self._tableau, self._tableau.rulings, self._work)

    def _named_pairs(self) -> Iterator[tuple[CardCopy, CardCopy]]:
        """The cards that a player named under `choices` were put first when they were read."""
        for (seat, held), cards in self._piles.items():
            for at in range(self._tableau.named_first.get((seat, held.hold.key), 0)):
                yield from ((cards[at], later) for later in cards[at + 1 :])

    def fork_that_matters(self, outcome: Outcome) -> Fork | None:
        trials, tried = deque([_Trial(self.given)]), 0
        searched = 0
        while trials:
            trial = trials.popleft()
            try:
                other, ties = self._score(trial.precedence)
            except InputError:
                return trial.turned_at
            if (other.scores, other.winners) != (outcome.scores, outcome.winners):
                return trial.turned_at
            if any(choice.count > 1 for choice in other.choices):  # each order has its own search
                searched += limits.SCORING_WORK - self._work.left
            if trials and searched > limits.SCORING_WORK:
                return trials[0].turned_at
            for following in self._other_ways(trial, ties):
                trials.append(following)
                tried += 1
                if tried > limits.CARD_ORDERS:  # too many to be sure, so ask
                    return following.turned_at
        return None

    def _score(self, precedence: Precedence) -> tuple[Outcome, list[Tie]]:
        self._work = Work()
        ties = self._work.ties = []
        seats = self._seated()
        for (owner, held), cards in self._piles.items():
            in_order = _in_order(cards, precedence)
            for seat in seats if owner is None else [seats[owner]]:
                seat.values[held.slot] = in_order
        return outcome_of(self._box, self._tableau, seats), ties

    def _other_ways(self, trial: _Trial, ties: Sequence[Tie]) -> Iterator[_Trial]:
        """Yield each trial that goes as this one up to some fork, and another way there."""
        precedence, decided = trial.precedence, trial.decided
        for tie in dict.fromkeys(ties):
            for fork in self._forks(tie):
                key = (tie.step, frozenset(fork.candidates), len(fork.ways[0]))
                if key in decided:
                    continue
                decided |= {key}
                for way in fork.ways[1:]:
                    if _is_possible(turned := precedence | fork.precedence(way)):
                        yield _Trial(turned, decided, fork)
                if _is_possible(kept := precedence | fork.precedence(fork.ways[0])):
                    precedence = kept

    def _forks(self, tie: Tie) -> Iterator[Fork]:
        """Split a tie by pile, since typing changes only the order within each."""
        columns = sorted(self._box.columns_that_bear_on(tie.step))
        kinds: dict[Pile, dict[Group, Hashable]] = {}
        taken: Counter[Pile] = Counter()
        for at, candidate in enumerate(tie.candidates):
            cards = [card for card in items(candidate) if type(card) is CardCopy]
            kind = frozenset(Counter(_kind(card, columns) for card in cards).items())
            for pile, group in self._by_pile(cards).items():
                if group not in kinds.setdefault(pile, {}):
                    kinds[pile][group] = kind
                    taken[pile] += 1 if at < tie.taken else 0
        for pile, kind_of in kinds.items():
            ways = _ways(kind_of, taken[pile])
            if len(ways) > 1:
                yield Fork(pile, tuple(kind_of), ways)

    def _by_pile(self, cards: Sequence[CardCopy]) -> dict[Pile, Group]:
        groups: dict[Pile, Group] = {}
        for card in cards:
            if pile := self._pile_of.get(card.itself):
                groups[pile] = (*groups.get(pile, ()), card.itself)
        return groups


def _kind(card: CardCopy, columns: Sequence[str]) -> Hashable:
    if is_undecided(card):  # it stood for many options, and one of those may differ
        return card.itself
    try:
        return tuple(card.cells[column] for column in columns)
    except FormulaError:  # a cell that can't be read may differ from any other
        return card.card.id


def _ways(kind_of: dict[Group, Hashable], many: int) -> tuple[tuple[Group, ...], ...]:
    """Return the first `many` candidates, then each other set that a formula could tell apart."""
    alike: dict[Hashable, list[Group]] = {}
    for group, kind in kind_of.items():
        alike.setdefault(kind, []).append(group)

    # Take so many of each kind in turn, leaving no more than the later kinds can make up.
    ways: list[tuple[Group, ...]] = [()]
    later = len(kind_of)
    for groups in alike.values():
        later -= len(groups)
        longer = []
        for way in ways[: limits.CARD_ORDERS + 2]:
            wanted = many - len(way)
            for count in range(max(wanted - later, 0), min(wanted, len(groups)) + 1):
                longer.append((*way, *groups[:count]))
        ways = longer
    as_typed = tuple(kind_of)[:many]
    return (as_typed, *(way for way in ways if set(way) != set(as_typed)))


def _sorter(precedence: Precedence) -> TopologicalSorter[CardCopy]:
    sorter: TopologicalSorter[CardCopy] = TopologicalSorter()
    for first, second in precedence:
        sorter.add(second, first)
    return sorter


def _is_possible(precedence: Precedence) -> bool:
    try:
        _sorter(precedence).prepare()
    except CycleError:
        return False
    return True


def _in_order(cards: Group, precedence: Precedence) -> Group:
    """Return a pile as it was typed, except that each card waits for those that precede it."""
    place = {card: at for at, card in enumerate(cards)}
    sorter = _sorter(frozenset(pair for pair in precedence if pair[0] in place))
    for card in cards:
        sorter.add(card)
    sorter.prepare()
    ready: list[int] = []
    found = []
    while sorter.is_active():
        for card in sorter.get_ready():
            heappush(ready, place[card])
        found.append(cards[heappop(ready)])
        sorter.done(found[-1])
    return tuple(found)
