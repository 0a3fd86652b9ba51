"""The table as it is seen from one seat, while a reason is told."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from components.language import Text
from components.messages import fill, tr
from rules.formulas.expressions import OWN, Expr
from rules.formulas.reasons.reader import Reader, players_of
from rules.formulas.sides import TEAM, Team
from rules.formulas.values import FormulaError, Seat, Value, filled_in, items, truth
from rules.formulas.wording import Wording, described
from rules.formulas.words.selections import Selection, Test, own_depth, selected
from rules.formulas.words.shapes import is_own, is_this_card

MOST_TERMS = 30
MOST_NAMED = 4
_WORK_OF_WORDS = 200
"""What one part of a formula costs to put into words, in the steps of a scoring."""

Answers = list[tuple[Value, Value]]
"""Each item of a list, with what a formula gives for it."""


class View(NamedTuple):
    """It is also the `Voice` of reasons, which knows every value."""

    seat: Seat
    """Whose formula is being worked out."""
    reader: Reader
    is_quoted: bool = False
    """Whether a card's own text has just said what counts."""

    def value_of(self, expr: Expr) -> Value:
        self.seat.work.spend(_WORK_OF_WORDS)
        return expr.run(self.seat)

    def values(self, expr: Expr) -> tuple[Value, ...] | None:
        if is_this_card(expr):
            return None
        try:
            found = tuple(dict.fromkeys(filled_in(items(expr.run(self.seat)))))
        except FormulaError:  # with no card to ask, the scoring never worked it out
            return None
        return found if len(found) <= MOST_NAMED or expr.op == "list" else None

    def words(self, expr: Expr) -> Text:
        return described(expr)

    def such_that(self, items: Text, tests: Sequence[Test], one: bool) -> Text:
        if not (self.is_quoted and all(test.is_as_typed for test in tests)):
            return Wording().such_that(items, tests, one)
        return fill(tr("{items} that counts") if one else tr("{items} that count"), items=items)

    def each_item(self, call: Expr) -> Iterator[Value]:
        """Yield the items of a call's list, while its second argument can be asked of them."""
        depth = own_depth(call)
        for item in items(call.args[0].run(self.seat)):
            if depth is not None:
                self.seat.bound[depth] = item
            yield item

    def answers(self, call: Expr) -> Answers:
        return [(item, call.args[1].run(self.seat)) for item in self.each_item(call)]

    def passing(self, call: Expr, answer: bool = True) -> tuple[Value, ...]:
        """Return the items for which the test of a call such as `count` has this answer."""
        if len(call.args) == 1:
            return filled_in(items(call.args[0].run(self.seat)))
        return tuple(item for item, given in self.answers(call) if truth(given) == answer)

    def branch(self, conditional: Expr) -> Expr:
        test, then, otherwise = conditional.args
        return then if truth(test.run(self.seat)) else otherwise

    def settled(self, selection: Selection) -> Selection:
        """Of a list that depends on a condition, take the one that applies."""
        if selection.source.op != "if":
            return selection
        inner = self.settled(selected(self.branch(selection.source)))
        if inner.near and selection.near:
            return selection
        tests, near = (*inner.tests, *selection.tests), inner.near or selection.near
        return Selection(inner.source, tests, near, inner.but_this or selection.but_this)

    def owners(self, expr: Expr) -> tuple[Seat, ...] | None:
        """Return whose a name is: nobody's if it is the table's. Return None for other formulas."""
        if expr.op in ("name", "const"):
            return self._owner_of_a_name(expr)
        if expr.op != "theirs":
            return None
        owners = items(expr.args[0].run(self.seat))
        are_distinct = len(set(owners)) == len(owners)  # of two players, one is both neighbours
        is_one_figure = len(owners) == 1 or expr.kind == "cards"
        return owners if owners and are_distinct and is_one_figure else None

    def _owner_of_a_name(self, name: Expr) -> tuple[Seat, ...]:
        if TEAM in name.reads:  # a team's name also reads the slot that keeps the team
            kept = (self.seat.values[slot] for slot in name.reads if isinstance(slot, int))
            return tuple(value for value in kept if isinstance(value, Team))[:1]
        return players_of(self.seat)[:1] if is_own(name) else ()

    def speaking_of(self, expr: Expr) -> tuple[Seat, ...]:
        """Return the players whom a formula's description calls "they", or wrongly "you"."""
        looped = (self.seat.bound[depth] for depth in sorted(expr.loops))
        asked = tuple(item for item in looped if isinstance(item, Seat))
        is_elsewhere = OWN in expr.reads and not self.reader.is_you(self.seat)
        return (*asked, self.seat) if is_elsewhere else asked


def asks_players(call: Expr) -> bool:
    return call.args[0].kind == "players" and own_depth(call) is not None


@contextmanager
def restoring_loops(seat: Seat) -> Iterator[None]:
    """Put back the items that a step's loops had reached."""
    bound = seat.bound[:]
    try:
        yield
    finally:
        seat.bound[:] = bound
