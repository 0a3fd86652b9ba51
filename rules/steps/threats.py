"""Which of a player's cards could cancel which, and whether they do once some others have gone.

A wild card counts here as the copy that was entered, whatever it is disguised as in some list.
"""

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from rules.formulas.expressions import Expr
from rules.formulas.questions import FILTERS, is_union
from rules.formulas.values import BLANK, CardCopy, FormulaError, Seat, Value, items, truth
from rules.steps.cells import CellFormulas

Gone = dict[CardCopy, list[CardCopy]]
"""Each cancelled card, with the cards that cancel it."""
_MOST_TRIED = 8


class _Threat(NamedTuple):
    """One card that could cancel another."""

    source: CardCopy
    target: CardCopy
    condition: Expr
    looks_at: frozenset[CardCopy]
    """The other cards whose going might change the answer. With none, the answer is yes."""


class Threats:
    def __init__(
        self,
        targets: Expr,
        depth: int,
        seat: Seat,
        cards: tuple[CardCopy, ...],
        sources: tuple[CardCopy, ...],
    ) -> None:
        """`targets` gives the cards that the source at `depth` cancels. It asks each one deeper."""
        self._targets, self._depth, self._seat, self.work = targets, depth, seat, seat.work
        self._against: dict[CardCopy, list[_Threat]] = {}
        hits = self._hits(sources)
        if not any(hits.values()):
            return  # nothing goes at first, so nothing can change later
        self._all = frozenset(card.itself for card in cards)
        self._slots = {
            slot
            for slot in targets.reads
            if isinstance(slot, int) and not self._all.isdisjoint(_copies(seat.values[slot]))
        }
        for source, struck in hits.items():
            self._add(source, struck, cards)

    @property
    def cards(self) -> Collection[CardCopy]:
        """The cards that could be cancelled."""
        return self._against.keys()

    @property
    def sources(self) -> Collection[CardCopy]:
        """The cards that could cancel one."""
        threats = (threat for some in self._against.values() for threat in some)
        return dict.fromkeys(threat.source for threat in threats)

    def depends_on(self, card: CardCopy, gone: Container[CardCopy]) -> set[CardCopy]:
        """Return the other cards whose fate can bear on this one's."""
        found: set[CardCopy] = set()
        for threat in self._against[card]:
            if threat.source.itself not in gone:
                found |= {threat.source.itself, *threat.looks_at}
        self.work.spend(len(found))
        return found - {card}

    def surely_depends_on(self, card: CardCopy, gone: Gone, among: set[CardCopy]) -> set[CardCopy]:
        """As `depends_on`, but try every way for the cards of `among` to go, if they are few."""
        found: set[CardCopy] = set()
        for threat in self._against[card]:
            source, looks_at = threat.source.itself, threat.looks_at & among
            if source in gone:
                continue
            if len(looks_at) > _MOST_TRIED:
                found |= {source, *looks_at}
                continue
            answers = {some: self._holds(threat, {*gone, *some}) for some in _subsets(looks_at)}
            if any(answers.values()):
                found.add(source)
            for some, answer in answers.items():
                found.update(other for other in some if answers[some - {other}] != answer)
        return found & among - {card}

    def struck(
        self,
        cards: Iterable[CardCopy],
        gone: Collection[CardCopy],
        by: Container[CardCopy] | None = None,
        whatever_befalls: Collection[CardCopy] = (),
    ) -> Gone:
        """Return those of `cards` that are cancelled if all act at once, without the `gone` ones.

        `by` limits who acts. A threat that rests on a card of `whatever_befalls` doesn't count.
        """
        found: Gone = {}
        for card in cards:
            self.work.spend(len(self._against[card]))
            for threat in self._against[card]:
                source = threat.source.itself
                if by is not None and threat.source not in by:
                    continue
                if source is not card and (source in gone or source in whatever_befalls):
                    continue
                if threat.looks_at.isdisjoint(whatever_befalls) and self._holds(threat, gone):
                    found.setdefault(card, []).append(threat.source)
        return found

    def _hits(self, sources: tuple[CardCopy, ...]) -> dict[CardCopy, tuple[CardCopy, ...]]:
        """Return the cards that each source cancels while all are there."""
        self.work.spend(len(sources))
        hits = {}
        for source in sources:
            self._seat.bound[self._depth] = source
            hits[source] = items(self._targets.run(self._seat) or ())
        return hits

    def _add(
        self, source: CardCopy, struck: tuple[CardCopy, ...], cards: tuple[CardCopy, ...]
    ) -> None:
        bound, depth = self._seat.bound, self._depth
        bound[depth] = source
        condition = self._condition()
        if condition is None:
            return
        is_fixed = condition.reads.isdisjoint(self._slots)
        for target in struck if is_fixed else cards:
            bound[depth + 1] = target
            looks_at = self._looked_at(condition) - {source.itself, target.itself}
            if looks_at or is_fixed or target in struck:
                threat = _Threat(source, target, condition, looks_at)
                self._against.setdefault(target.itself, []).append(threat)

    def _condition(self) -> Expr | None:
        """Return the test that the current source puts to each card."""
        targets = self._targets
        if isinstance(formulas := targets.data, CellFormulas):
            cell = formulas.cell(self._seat)
            targets = formulas[cell.typed if cell else ""]
        return targets.args[1] if targets.op == "only" else None

    def _holds(self, threat: _Threat, gone: Collection[CardCopy]) -> bool:
        if not threat.looks_at:
            return True
        seat, depth, whole = self._seat, self._depth, self._seat.values
        hidden = threat.looks_at.intersection(gone)
        self.work.spend(threat.condition.size + len(self._all))
        seat.values = whole.copy()
        for slot in self._slots:
            seat.values[slot] = _without(whole[slot], hidden)
        seat.bound[depth : depth + 2] = threat.source, threat.target
        try:
            return truth(threat.condition.run(seat))
        finally:
            seat.values = whole

    def _looked_at(self, expr: Expr) -> frozenset[CardCopy]:
        """Return the cards whose going might change an expression's value. If in doubt, all."""
        if expr.reads.isdisjoint(self._slots):
            return frozenset()
        self.work.spend(expr.size)
        in_a_loop_of_its_own = max(expr.loops, default=0) > self._depth + 1
        fixed = [arg for arg in expr.args if arg.reads.isdisjoint(self._slots)]
        if in_a_loop_of_its_own or len(fixed) == len(expr.args):
            return self._all
        try:
            if expr.op in ("and", "or"):
                decisive = expr.op == "or"
                if any(truth(arg.run(self._seat)) is decisive for arg in fixed):
                    return frozenset()
            if expr.op in FILTERS and fixed and is_union(expr.args[0], self._slots):
                return self._passing(expr)
        except FormulaError:  # the part is guarded by another, and may never be worked out
            return self._all
        return frozenset[CardCopy]().union(*map(self._looked_at, expr.args))

    def _passing(self, call: Expr) -> frozenset[CardCopy]:
        """Return the cards that pass the test of a call such as `has(hand, "Rain")`."""
        cards, test = call.args
        passing = set()
        for card in items(cards.run(self._seat)):
            self.work.spend(test.size)
            for depth in test.loops - call.loops:
                self._seat.bound[depth] = card
            if truth(test.run(self._seat)):
                passing.add(card.itself)
        return frozenset(passing)


def _subsets(cards: frozenset[CardCopy]) -> Iterator[frozenset[CardCopy]]:
    for size in range(len(cards) + 1):
        yield from map(frozenset, combinations(cards, size))


def _copies(value: Value) -> list[CardCopy]:
    if type(value) is tuple:
        return [card for item in value for card in _copies(item)]
    return [value.itself] if type(value) is CardCopy else []


def _without(value: Value, hidden: Container[CardCopy]) -> Value:
    if type(value) is CardCopy:
        return BLANK if value.itself in hidden else value
    if type(value) is not tuple:
        return value
    kept = (item for item in value if not (type(item) is CardCopy and item.itself in hidden))
    return tuple(_without(item, hidden) for item in kept)
