"""One player's cards under a `melds` step: their best division, and what each part scores."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from components import limits
from components.messages import tr
from components.numbers import Number
from rules.formulas.values import CardCopy, FormulaError, Seat, Value, items, whole
from rules.steps.compiler import Amount
from rules.steps.meld_division import best_melds
from rules.steps.meld_shapes import Kind, Meld, MeldLister, Member, Shapes, Stock

CARD, IN_RUN, MELD_RANK = range(3)
"""The depths of the loops in which the step's formulas find these."""
_APART = tr("Enter the melds on the table as a hold of their own, and meld only the rest.")


class MeldRules(NamedTuple):
    shapes: Shapes
    rank: str
    suit: str
    """A blank one means that all cards go together."""
    melded: Amount
    unmelded: Amount
    melds_score: bool
    """Whether a meld has points as a whole."""
    sign: int


class Laid(NamedTuple):
    """A meld of real cards."""

    cards: tuple[CardCopy, ...]
    run: tuple[int, ...]
    """The rank that each card counts as. A set has none."""
    points: Number


def rank_in(cell: Value) -> int | None:
    """A card with no rank, such as a Skip, is in no meld."""
    return None if cell == "" else whole(cell)


class MeldHand:
    def __init__(self, rules: MeldRules, seat: Seat, of_size: Callable[[int], Number]) -> None:
        """`of_size` gives the points for a meld as a whole."""
        self._rules, self._seat, self._of_size = rules, seat, of_size
        self._kinds: list[Kind] = []
        self._gains: dict[tuple[Member, bool], Number] = {}

    def divided(
        self, cards: Sequence[CardCopy], jokers: Sequence[CardCopy]
    ) -> tuple[list[Laid], list[CardCopy]]:
        """Return the melds, and the cards that are left over."""
        if len(cards) > limits.MELDED_CARDS:
            message = tr("More than {most} cards are to be melded.", most=limits.MELDED_CARDS)
            raise FormulaError(message, _APART, code="over-limit")
        self._kinds = kinds = self._sorted_into_kinds(cards, set(jokers))
        stock, work = Stock(kinds), self._seat.work
        left_over = [self._rules.sign * self.unmelded(kind.copies[0]) for kind in kinds]
        candidates = MeldLister(self._shapes_to_try(), kinds, stock, self, work).melds()
        try:
            melds = best_melds(stock, candidates, left_over, work)
        except FormulaError:
            if work.left >= 0:
                raise
            message = tr("There are too many ways to meld these cards.")
            raise FormulaError(message, _APART, code="over-limit") from None
        unused = [list(kind.copies) for kind in kinds]
        laid = [self._laid(meld, unused, cards) for meld in self._joined(melds)]
        left = [card for copies in unused for card in copies]
        return laid, sorted(left, key=cards.index)

    def unmelded(self, card: CardCopy) -> Number:
        self._seat.bound[CARD] = card
        return self._rules.unmelded.of(self._seat)

    def melded(self, card: CardCopy, rank: int, is_run: bool) -> Number:
        self._seat.bound[: MELD_RANK + 1] = card, is_run, rank
        self._seat.work.spend(self._rules.melded.expr.size)
        return self._rules.melded.of(self._seat)

    def of_member(self, member: Member, is_run: bool) -> Number:
        if (member, is_run) not in self._gains:
            points = self.melded(self._kinds[member.kind].copies[0], member.rank, is_run)
            self._gains[member, is_run] = self._rules.sign * points
        return self._gains[member, is_run]

    def of_size(self, size: int) -> Number:
        return self._rules.sign * self._of_size(size)

    def _shapes_to_try(self) -> Shapes:
        """Where only the cards score, a meld that could be cut in two needn't be tried."""
        shapes = self._rules.shapes
        if self._rules.melds_score:
            return shapes
        sets, runs = shapes.sets, shapes.runs
        return shapes._replace(sets=sets[: sets.start], runs=runs[: runs.start])

    def _sorted_into_kinds(self, cards: Sequence[CardCopy], jokers: set[CardCopy]) -> list[Kind]:
        """Low ranks come first and jokers last, so that the search meets the same remainders."""
        alike: dict[object, Kind] = {}
        for card in cards:
            kind = self._kind_of(card, card in jokers)
            key = (*kind[1:], self.unmelded(card), *self._in_each_place(kind))
            copies = alike[key].copies if key in alike else ()
            alike[key] = kind._replace(copies=(*copies, card))
        return sorted(alike.values(), key=lambda kind: (kind.is_joker, kind.rank or 0))

    def _kind_of(self, card: CardCopy, is_joker: bool) -> Kind:
        if card.face_down:
            return Kind((card,), None, (), False)
        if is_joker:
            return Kind((card,), None, (), True)
        self._seat.bound[CARD] = card
        rules = self._rules
        suits = items(card.cells[rules.suit]) if rules.suit else (None,)
        return Kind((card,), rank_in(card.cells[rules.rank]), tuple(suits), False)

    def _in_each_place(self, kind: Kind) -> Iterator[Number]:
        """Yield what a card scores in every place that it could take in a meld."""
        shapes = self._rules.shapes
        ranks = [r for r in shapes.places if kind.is_joker or shapes.printed(r) == kind.rank]
        if self._rules.melded.expr.loops <= {CARD}:
            ranks = ranks[:1]
        for rank in ranks:
            yield self.melded(kind.copies[0], rank, True)
            yield self.melded(kind.copies[0], rank, False)

    def _laid(self, meld: Meld, unused: list[list[CardCopy]], hand: Sequence[CardCopy]) -> Laid:
        cards = [unused[member.kind].pop(0) for member in meld.members]
        gain = sum(self.of_member(member, meld.is_run) for member in meld.members)
        return Laid(
            tuple(cards if meld.is_run else sorted(cards, key=hand.index)),
            tuple(member.rank for member in meld.members) if meld.is_run else (),
            self._rules.sign * (gain + self.of_size(len(cards))),
        )

    def _joined(self, melds: Sequence[Meld]) -> list[Meld]:
        """Lay two melds as one wherever that is allowed and scores the same, as a player would."""
        joined: list[Meld] = []
        for meld in sorted(melds, key=lambda meld: meld.members[0].rank):
            for place, earlier in enumerate(joined):
                if self._goes_on_from(earlier, meld):
                    joined[place] = earlier._replace(members=earlier.members + meld.members)
                    break
            else:
                joined.append(meld)
        return joined

    def _goes_on_from(self, first: Meld, second: Meld) -> bool:
        shapes, members = self._rules.shapes, first.members + second.members
        if (first.is_run, first.suit) != (second.is_run, second.suit):
            return False
        if first.is_run:
            follows = second.members[0].rank == first.members[-1].rank + 1
            fits = follows and len(members) in shapes.runs and len(members) <= len(shapes.ranks)
        else:
            is_same = second.members[0].rank == first.members[0].rank
            fits = is_same and len(members) in shapes.sets and not shapes.different_suits
        jokers = sum(self._kinds[member.kind].is_joker for member in members)
        apart = self.of_size(len(first.members)) + self.of_size(len(second.members))
        return fits and jokers <= shapes.most_jokers and apart == self.of_size(len(members))
