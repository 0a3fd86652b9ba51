"""Compile arithmetic, logic and lists."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from components import limits
from components.language import same
from components.messages import tr
from components.numbers import Number
from rules.formulas.columns import Columns
from rules.formulas.compiling.sameness import identity
from rules.formulas.expressions import (
    COUNT_THEM,
    ITEM_OF,
    LIST_OF,
    Expr,
    Kind,
    boolean,
    combined,
    misplaced,
    numeric,
)
from rules.formulas.values import (
    FormulaError,
    Seat,
    Value,
    Word,
    bounded,
    filled_in,
    items,
    listed,
    too_large,
    whole,
)

_LISTS = ("card", "cards", "player", "players", "groups", "list")
_LARGEST_POWER = 64
_ONE_OR_ALL = (
    tr("This could take out one of the equal values, or all of them."),
    tr("For all, write only(A, not it in B). For the rest's total, write sum(A) - sum(B)."),
)


def _power(base: Number, exponent: Number) -> Number:
    if abs(times := whole(exponent)) > _LARGEST_POWER and base not in (0, 1, -1):
        raise too_large()
    return Fraction(base) ** times


_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": _power,
}


def arithmetic(op: str, left: Expr, right: Expr, columns: Columns) -> Expr:
    if op in "+-" and (left.kind in _LISTS or right.kind in _LISTS):
        return _joined(op, left, right, columns)
    first, second, apply, most = (
        numeric(left),
        numeric(right),
        _ARITHMETIC[op],
        limits.FORMULA_NUMBER,
    )

    def run(seat: Seat) -> Value:
        try:
            value = apply(first(seat), second(seat))
        except ZeroDivisionError:
            message = tr("This divides by zero.")
            fix = tr("Write: A / B if B > 0 else 0.")
            raise FormulaError(message, fix) from None
        return value if type(value) is int and -most <= value <= most else bounded(value)

    return combined(op, run, "number", [left, right])


def _joined(op: str, left: Expr, right: Expr, columns: Columns) -> Expr:
    """Compile the sum of two lists, or one without the other's items."""
    kind = _kind_of_both(left, right)
    first, second = left.run, right.run

    def added(seat: Seat) -> Value:
        both = items(first(seat)) + items(second(seat))
        if kind != "cards" or len(both) > limits.HELD_CARDS:
            return listed(both, seat.work)
        seat.work.spend(len(both))
        return both

    def without(seat: Seat) -> Value:
        kept, taken = items(first(seat)), items(second(seat))
        seat.work.spend(len(kept) + len(taken))
        keys, gone = (name(kept), set(name(taken))) if name else (kept, set(taken))
        return tuple([item for item, key in zip(kept, keys, strict=True) if key not in gone])

    if op == "+":
        return combined("with", added, kind, [left, right])
    if kind == "list" and not typed_values(right):
        return combined("without", _one_for_one(left, right), kind, [left, right])
    name = identity(left, right, columns, (right.op, right.kind) == ("item", "card"))
    held_in = left.held_in - right.held_in if right.is_hold else left.held_in
    return replace(combined("without", without, kind, [left, right]), held_in=held_in)


def _kind_of_both(left: Expr, right: Expr) -> Kind:
    """Return the kind of list that both sides are, a single card or player being a list of one."""
    kinds = {
        LIST_OF[side.kind] if side.kind in ("card", "player") else side.kind
        for side in (left, right)
    }
    names_cards = "cards" in kinds and bool(typed_values(right))  # hand - "Otter"
    definite = kinds - {"list"}
    if len(definite) <= 1 and kinds <= set(ITEM_OF) and not names_cards:
        return definite.pop() if definite else "list"

    listing, odd = (left, right) if left.kind in _LISTS else (right, left)
    if odd.kind == "text" or (names_cards and odd.op == "list"):
        fix = tr('To leave cards out, write only(hand, it != "Otter").')
        raise misplaced(odd, tr("a list of cards"), fix)
    raise misplaced(listing, tr("a number"), COUNT_THEM)


def _one_for_one(left: Expr, right: Expr) -> Callable[[Seat], Value]:
    """Take a list's best or worst values out of it. Any other list might mean all equal values."""

    def run(seat: Seat) -> Value:
        every, taken = items(left.run(seat)), items(right.run(seat))
        seat.work.spend(len(every) + len(taken))
        owed, kept = Counter(taken), []
        for item in every:
            if owed.get(item):
                owed[item] -= 1
            elif item in owed and right.op not in ("highest", "lowest"):
                raise FormulaError(*_ONE_OR_ALL)
            else:
                kept.append(item)
        return tuple(kept)

    return run


def negation(expr: Expr) -> Expr:
    test = boolean(expr)
    return combined("not", lambda seat: not test(seat), "truth", [expr])


def logic(op: str, parts: Sequence[Expr]) -> Expr:
    tests, decisive = [boolean(part) for part in parts], op == "or"

    def run(seat: Seat) -> bool:
        for test in tests:
            if test(seat) is decisive:
                return decisive
        return not decisive

    return combined(op, run, "truth", parts)


def conditional(condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    test, first, second = boolean(condition), then.run, otherwise.run
    kinds = {part.kind for part in (then, otherwise) if part.op != "list" or part.args}
    kind: Kind = ""
    if len(kinds) == 1:
        kind = min(kinds)
    elif kinds == {"card", "cards"}:
        kind = "cards"
    elif not kinds.isdisjoint(_LISTS) and not kinds.isdisjoint(("number", "truth")):
        raise misplaced(then if then.kind in _LISTS else otherwise, tr("a number"), same(""))
    return combined(
        "if", lambda s: first(s) if test(s) else second(s), kind, [condition, then, otherwise]
    )


def typed_values(expr: Expr) -> list[Value]:
    """Return the values of a constant, or of a list of constants."""
    parts = expr.args if expr.op == "list" else (expr,)
    return [part.data for part in parts] if all(part.op == "const" for part in parts) else []


def list_of(parts: Sequence[Expr]) -> Expr:
    runs, kinds = [part.run for part in parts], {part.kind for part in parts}
    kind = LIST_OF.get(kinds.pop(), "list") if len(kinds) == 1 else "list"

    def run(seat: Seat) -> Value:
        values = [value(seat) for value in runs]
        # For a lone player, [left, right] is empty.
        return listed(filled_in(values) if kind == "players" else values, seat.work)

    expr = combined("list", run, kind, parts)
    if typed := [value for value in typed_values(expr) if isinstance(value, Word)]:
        return replace(expr, words={word: word for word in typed})
    return expr
