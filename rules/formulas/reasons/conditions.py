"""Find the facts that decided a condition. They are true whichever way it went."""

import operator
from collections.abc import Sequence

from components.messages import fill, tr
from rules.formulas.expressions import Expr
from rules.formulas.reasons import counting, names
from rules.formulas.reasons.facts import Fact, plain
from rules.formulas.reasons.reader import Reader
from rules.formulas.reasons.view import View, asks_players, restoring_loops
from rules.formulas.reasons.workings import Work, Working
from rules.formulas.values import Seat, Value, Word, items, number, show, truth
from rules.formulas.words.grammar import RELATIONS
from rules.formulas.words.nouns import any_of, spoken
from rules.formulas.words.selections import MIRRORED, OPPOSITE, asked_by, selected
from rules.formulas.words.shapes import is_held_list, is_typed, parity

_REMARKS = {
    "!=": tr("not {limit}"),
    "<": tr("less than {limit}"),
    "<=": tr("no more than {limit}"),
    ">": tr("more than {limit}"),
    ">=": tr("at least {limit}"),
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_MOST_NAMES_OPENED = 3


class Conditions:
    def __init__(self, view: View, work: Work, names_opened: int = 0) -> None:
        """`work` follows the figures that a condition compares."""
        self._view, self._work, self._names_opened = view, work, names_opened

    def deciding(self, condition: Expr) -> tuple[Fact, ...]:
        op, args, holds = condition.op, condition.args, self._holds(condition)
        if op == "not":
            return self.deciding(args[0])
        if op in ("and", "or"):
            # A true `and` and a false `or` rest on all their parts. Otherwise one part decided.
            if (op == "and") == holds:
                return tuple(fact for arg in args for fact in self.deciding(arg))
            return self.deciding(next(arg for arg in args if self._holds(arg) == holds))
        if op == "if":
            return *self.deciding(args[0]), *self.deciding(self._view.branch(condition))
        if op in MIRRORED:
            return self._comparison(condition, holds)
        if op in ("has", "all"):
            return self._some_or_all(condition, holds)
        return self._yes_or_no(condition, holds)

    def of_players(self, call: Expr, answer: bool | None = None) -> tuple[Fact, ...]:
        """Give the facts of the players for whom a test has this answer, or else of them all."""
        test, facts = call.args[1], list[Fact]()
        for _ in self._view.each_item(call):
            if answer is None or self._holds(test) == answer:
                facts += self.deciding(test)
        if not facts:
            players = items(self._view.value_of(call.args[0]))
            return (counting.count(selected(call.args[0]), players, self._view),)
        return _readers_first(facts, self._view.reader)

    def _holds(self, condition: Expr) -> bool:
        return truth(self._view.value_of(condition))

    def _working(self, expr: Expr) -> Working:
        return self._work(expr, self._view)

    def _yes_or_no(self, condition: Expr, holds: bool) -> tuple[Fact, ...]:
        if condition.op == "const":
            return ()
        if condition.kind in ("cards", "groups"):  # a list holds unless it is empty
            found = items(self._view.value_of(condition))
            return (counting.count(selected(condition), found, self._view),)
        if condition.op == "field" and type(self._view.value_of(condition)) is Word:
            return (names.value_of(condition, holds, self._view),)  # a column of yes and no
        if condition.kind != "truth":
            return self._working(condition).closed
        if condition.op not in ("name", "theirs", "field"):
            return (names.statement(condition, holds, self._view),)
        facts = self._behind_a_name(condition, holds)
        return facts or (names.value_of(condition, holds, self._view),)

    def _behind_a_name(self, name: Expr, holds: bool) -> tuple[Fact, ...]:
        """A condition that `let` names is no award that a player has, so give its own facts."""
        owner = self._view.value_of(name.args[0]) if name.op == "theirs" else self._view.seat
        is_too_deep = self._names_opened >= _MOST_NAMES_OPENED
        if name.origin is None or not isinstance(owner, Seat) or is_too_deep:
            return ()
        theirs = Conditions(self._view._replace(seat=owner), self._work, self._names_opened + 1)
        with restoring_loops(owner):
            return theirs.deciding(name.origin) if theirs._holds(name.origin) == holds else ()

    def _some_or_all(self, call: Expr, holds: bool) -> tuple[Fact, ...]:
        """One item is enough to decide `has` or to spoil `all`. Otherwise it takes them all."""
        view, sought = self._view, call.op == "has"
        if asks_players(call):
            return self.of_players(call, sought if holds == sought else None)
        if call.args[0].kind == "list" and len(call.args) == 1:
            return (names.statement(call, holds, view),)
        return (counting.presence(asked_by(call, sought), view.passing(call, sought), view),)

    def _comparison(self, expr: Expr, holds: bool) -> tuple[Fact, ...]:
        op, (left, right) = expr.op, expr.args
        if is_held_list(left) or is_held_list(right):
            return (names.membership(expr, holds, self._view),)
        if "player" in (left.kind, right.kind):  # in a loop, `it != me` only says who is asked
            return () if expr.loops else (names.statement(expr, holds, self._view),)
        if is_typed(left):
            op, left, right = MIRRORED[op], right, left
        relation = op if holds else OPPOSITE[op]
        if asked := parity(left, relation, right):
            return _odd_or_even(self._working(asked[0]))
        first = self._working(left)
        if is_typed(right) or (right.op == "list" and all(map(is_typed, right.args))):
            return _against_a_limit(first, relation, self._view.value_of(right))
        second = self._working(right)
        facts = (*_without_its_pick(first), *_without_its_pick(second))
        if first.sum or second.sum or not (first.facts and second.facts):
            return *facts, *_in_figures(first.value, relation, second.value)
        return facts


def _odd_or_even(figure: Working) -> tuple[Fact, ...]:
    if figure.value != int(figure.value):
        return figure.closed
    is_odd = figure.value % 2 == 1
    if figure.is_stated:
        return figure.remarked(tr("odd") if is_odd else tr("even"))
    pattern = tr("{number} is odd") if is_odd else tr("{number} is even")
    return *figure.closed, plain(fill(pattern, number=show(figure.value)), is_aside=True)


def _against_a_limit(side: Working, relation: str, limit: Value) -> tuple[Fact, ...]:
    """A figure that is what was asked for, or is compared with 0, speaks for itself."""
    if side.closed and (relation == "==" or limit in (0, ())):
        return tuple(fact._replace(is_aside=False) for fact in side.closed)
    in_figures = _in_figures(side.value, relation, limit)
    if not (in_figures and (side.is_stated or side.sum)):
        return *side.closed, *in_figures
    if side.value == 0 and relation in ("<", "!="):
        return side.closed
    return side.remarked(fill(_REMARKS[relation], limit=any_of(items(limit) or (limit,))))


def _in_figures(left: Value, relation: str, right: Value) -> tuple[Fact, ...]:
    if relation in _ORDER and not _ORDER[relation](number(left), number(right)):
        return ()  # a comparison with a face-down card fails, whatever the figures
    words = fill(RELATIONS[relation], left=spoken(left), right=any_of(items(right) or (right,)))
    return (plain(words, is_aside=True),)


def _without_its_pick(side: Working) -> tuple[Fact, ...]:
    """Beside the figure that it is compared with, it is plain which figure was picked."""
    is_picked = side.note is not None and side.note.is_aside
    return side._replace(note=None).closed if is_picked else side.closed


def _readers_first(facts: Sequence[Fact], reader: Reader) -> tuple[Fact, ...]:
    """Put your own figure before those that it was compared with, if all are of one thing."""
    if len({fact.subject for fact in facts}) > 1:
        return tuple(facts)
    return tuple(sorted(facts, key=lambda fact: not any(map(reader.is_own, fact.owners))))
