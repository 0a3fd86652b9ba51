"""Compile arithmetic, comparisons and logic."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from components import limits
from components.formulas.columns import unknown_name
from components.formulas.expressions import (
    ITEM_OF,
    LIST_OF,
    Expr,
    Kind,
    Scope,
    boolean,
    combined,
    constant,
    misplaced,
    numeric,
)
from components.formulas.names import attribute
from components.formulas.values import (
    FormulaError,
    Seat,
    Value,
    Word,
    Words,
    bounded,
    equal,
    items,
    listed,
    show,
    too_large,
    whole,
)
from components.language import Text, same
from components.numbers import Number

_LISTS = ("card", "cards", "player", "players", "groups", "list")
_LARGEST_POWER = 64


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
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def arithmetic(op: str, left: Expr, right: Expr) -> Expr:
    if op in "+-" and (left.kind in _LISTS or right.kind in _LISTS):
        return _joined(op, left, right)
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
            message = Text("This divides by zero.", "0 で割っています。")
            fix = Text(
                "Write: A / B if B > 0 else 0.", "「A / B if B > 0 else 0」のように書いてください。"
            )
            raise FormulaError(message, fix) from None
        return value if type(value) is int and -most <= value <= most else bounded(value)

    return combined(op, run, "number", [left, right])


def _joined(op: str, left: Expr, right: Expr) -> Expr:
    """Compile the sum of two lists, or one without the other's items."""
    kinds = {
        side.kind if side.kind in ITEM_OF else LIST_OF.get(side.kind, side.kind)
        for side in (left, right)
    }
    if len(kinds - {"list"}) > 1 or not kinds <= set(ITEM_OF):
        numeric(left), numeric(right)
    kind, first, second = min(kinds, key="list".__eq__), left.run, right.run

    def added(seat: Seat) -> Value:
        both = items(first(seat)) + items(second(seat))
        if kind != "cards" or len(both) > limits.HELD_CARDS:
            return listed(both, seat.work)
        seat.work.spend(len(both))
        return both

    def without(seat: Seat) -> Value:
        kept, gone = items(first(seat)), set(items(second(seat)))
        seat.work.spend(len(kept) + len(gone))
        return tuple([item for item in kept if item not in gone])

    return combined(
        "with" if op == "+" else "without", added if op == "+" else without, kind, [left, right]
    )


def comparison(op: str, left: Expr, right: Expr, scope: Scope) -> Expr:
    if op in ("!=", "not in"):
        return negation(comparison("==", left, right, scope))
    if op not in _ORDER:
        return equality(left, right, scope)
    first, second, test = numeric(left), numeric(right), _ORDER[op]
    return combined(op, lambda seat: test(first(seat), second(seat)), "truth", [left, right])


def equality(left: Expr, right: Expr, scope: Scope) -> Expr:
    """Compile `=` or `in`. Text that is typed in the formula must be something that can match."""
    if _typed(left) and not _typed(right):
        left, right = right, left
    first, second = left.run, right.run
    if (
        left.op == right.op == "field"
        and (left.data, left.loops) == (right.data, right.loops)
        and left.args[0] is right.args[0]
    ):
        name = left.data
        message = Text(
            f"This compares a card's {name} with itself.", f"{name} をそれ自身と比べています。"
        )
        raise FormulaError(
            message,
            Text(
                f"For the card that scores, write card.{name}.",
                f"得点するカードのものは card.{name} と書きます。",
            ),
        )
    kinds = {ITEM_OF.get(side.kind, side.kind) for side in (left, right)}
    if "number" in kinds and not kinds.isdisjoint(("card", "cards", "player", "text")):
        numeric(left), numeric(right)
    if right.op == "const" and right.data == "":
        return combined("blank", lambda seat: first(seat) in ("", ()), "truth", [left])
    if "card" in kinds:
        _check_names(left if left.op == "field" else right, scope)
    if not (typed := _typed(right)) or not any(isinstance(value, Word) for value in typed):

        def run(seat: Seat) -> bool:
            one, other = first(seat), second(seat)
            if isinstance(one, tuple) or isinstance(other, tuple):
                seat.work.spend(len(items(one)) + len(items(other)))
            return equal(one, other)

        return combined("==", run, "truth", [left, right])
    if "card" in kinds:
        wanted: list[Value] = [
            key for name in typed for key in scope.columns.find(Word(show(name).en))
        ]
        first = attribute(left, "id", scope).run
        typed = [
            Word(name, scope.columns.title(Word(show(name).en))) if isinstance(name, Word) else name
            for name in typed
        ]
    else:
        wanted = typed = [known(value, left) for value in typed]
    choices = frozenset(wanted)

    def matches(seat: Seat) -> bool:
        if not isinstance(value := first(seat), tuple):
            return value in choices
        seat.work.spend(len(value))
        return value in choices or not choices.isdisjoint(value)

    shown = constant(typed[0]) if len(typed) == 1 else list_of([*map(constant, typed)])
    return combined("==", matches, "truth", [left, shown])


def _typed(expr: Expr) -> list[Value]:
    """Return the values of a constant, or of a list of constants."""
    parts = expr.args if expr.op == "list" else (expr,)
    return [part.data for part in parts] if all(part.op == "const" for part in parts) else []


def known(value: Value, owner: Expr) -> Value:
    """Return a typed word as `owner` gives it, in whichever language it was typed."""
    if owner.words is None or not isinstance(value, Word):
        return value
    if value not in owner.words:
        kind = owner.data if isinstance(owner.data, Text) else same(str(owner.data or "value"))
        choices = [
            word.cell.typed if word.cell and word == Word(word.cell.typed) else word
            for word in owner.words.values()
        ]
        raise unknown_name("unknown-value", kind, value.shown.en, list(dict.fromkeys(choices)))
    return owner.words[value]


def _check_names(expr: Expr, scope: Scope) -> None:
    """Check that every cell of a column that is compared with cards names a card."""
    for card in scope.columns.of_decks(expr.decks) if expr.op == "field" else ():
        cell = scope.columns.cells(card)[expr.data]
        for name in cell if type(cell) is Words else items(cell):
            scope.columns.find(name if isinstance(name, Word) else Word(str(name)))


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
    kind: Kind = kinds.pop() if len(kinds) == 1 else "cards" if kinds == {"card", "cards"} else ""
    if not kind and not kinds.isdisjoint(_LISTS) and not kinds.isdisjoint(("number", "truth")):
        raise misplaced(
            then if then.kind in _LISTS else otherwise, Text("a number", "数"), same("")
        )
    return combined(
        "if", lambda s: first(s) if test(s) else second(s), kind, [condition, then, otherwise]
    )


def list_of(parts: Sequence[Expr]) -> Expr:
    runs, kinds = [part.run for part in parts], {part.kind for part in parts}
    kind = LIST_OF.get(kinds.pop(), "list") if len(kinds) == 1 else "list"
    expr = combined("list", lambda s: listed([run(s) for run in runs], s.work), kind, parts)
    if typed := [value for value in _typed(expr) if isinstance(value, Word)]:
        return replace(expr, words={word: word for word in typed})
    return expr
