"""Compile comparisons, and refuse those that can't mean what was meant."""

import operator
from collections.abc import Iterator
from dataclasses import replace

from components.language import Text, same
from components.messages import tr
from components.numbers import parse_number
from rules.formulas.compiling.operators import list_of, negation, typed_values
from rules.formulas.compiling.sameness import identity, refuse_ambiguous
from rules.formulas.equality import equal
from rules.formulas.expressions import (
    IT,
    ITEM_OF,
    Expr,
    Scope,
    boolean,
    combined,
    constant,
    numeric,
)
from rules.formulas.face_down import if_face_up
from rules.formulas.names import attribute
from rules.formulas.spelling import name_key, unknown_name
from rules.formulas.spreadsheet_calls import as_condition
from rules.formulas.syntax import TRUTHS
from rules.formulas.values import NAME, FormulaError, Seat, Value, Word, Words, as_name, items, show

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def comparison(op: str, left: Expr, right: Expr, scope: Scope) -> Expr:
    _refuse_itself(left, right)
    if op in ("in", "not in") and left.op == "list":
        raise FormulaError(
            tr("A list before 'in' could mean all or any."),
            tr('Write has(hand, "A") and has(hand, "B"), or the same with or.'),
        )
    if op not in _ORDER:
        alike = equality(left, right, scope, op == "!=")
        asked = negation(alike) if op in ("!=", "not in") else alike
        # A face-down card has no `value % 2`, though its type is plainly not "tree".
        worked_out = [side for side in (left, right) if side.op != "field"]
        run = if_face_up(asked.run, worked_out, scope.columns)
        return asked if run is asked.run else replace(asked, run=run)
    first, second, test = numeric(left), numeric(right), _ORDER[op]
    run = if_face_up(lambda seat: test(first(seat), second(seat)), [left, right], scope.columns)
    return combined(op, run, "truth", [left, right])


def _refuse_itself(left: Expr, right: Expr) -> None:
    """A bare name means the same on both sides, though one was surely meant of someone else."""
    shared = set(_bare(left)) & set(_bare(right))
    if not shared and not (left.op == "name" and left.run is right.run):
        return
    name = min(shared)[1] if shared else "…"
    raise FormulaError(
        tr("This compares something with itself."),
        tr(
            "Say whose each side is: card.{name} for the card that scores, me.{name} for the player, it.{name} for the one being asked.",
            name=name,
        ),
    )


def _bare(expr: Expr) -> Iterator[tuple[frozenset[int], str]]:
    if expr.op == "field" and expr.args[0].op == "item" and expr.args[0].data is IT:
        yield expr.loops, expr.data
    for arg in expr.args if expr.op in ("+", "-", "*", "/") else ():
        yield from _bare(arg)


def equality(left: Expr, right: Expr, scope: Scope, negated: bool = False) -> Expr:
    """Compile `=` or `in`. Text that is typed in the formula must be something that can match."""
    if typed_values(left) and not typed_values(right):
        left, right = right, left
    kinds = {ITEM_OF.get(side.kind, side.kind) for side in (left, right)}
    if "truth" in (left.kind, right.kind) and "number" not in kinds:
        return _same_answer(left, right)
    if "number" in kinds and not kinds.isdisjoint(("card", "cards", "player", "text")):
        numeric(left), numeric(right)
    first, second, typed = left.run, right.run, typed_values(right)
    if right.op == "const" and right.data == "":
        return combined("blank", lambda seat: first(seat) in ("", ()), "truth", [left])
    if any(isinstance(value, Word) for value in typed):
        return _matching(left, typed, scope, by_name="card" in kinds)
    if "card" in kinds:
        _check_names(left if left.op == "field" else right, scope)
    itself = negated and left.op == right.op == "item"
    if not itself:
        refuse_ambiguous(left, right)
    name = identity(left, right, scope.columns, itself)

    def run(seat: Seat) -> bool:
        one, other = (
            (name(first(seat)), name(second(seat))) if name else (first(seat), second(seat))
        )
        if isinstance(one, tuple) or isinstance(other, tuple):
            seat.work.spend(len(items(one)) + len(items(other)))
        return equal(one, other)

    return combined("==", run, "truth", [left, right])


def _same_answer(left: Expr, right: Expr) -> Expr:
    """Compare as yes or no, so that TRUE, yes and "yes" are all alike."""
    if right.op == "const" and (answer := TRUTHS.get(right.data, right.data)) in (True, False):
        if answer and left.kind != "truth":
            return combined("not", boolean(left), "truth", [negation(left)])
        return left if answer else negation(left)
    first, second = boolean(left), boolean(right)
    return combined("==", lambda seat: first(seat) == second(seat), "truth", [left, right])


def _matching(left: Expr, typed: list[Value], scope: Scope, by_name: bool) -> Expr:
    first = left.run
    if by_name:
        names = [Word(show(value).en) for value in typed]
        choices = frozenset(key for name in names for key in scope.columns.find(name))
        typed = [Word(name, scope.columns.title(name)) for name in names]
        first = attribute(left, NAME, scope).run
    else:
        typed = [known(value, left) for value in typed]
        choices = frozenset([*typed, *map(as_name, typed)])

    def matches(seat: Seat) -> bool:
        if not isinstance(value := first(seat), tuple):
            return value in choices
        seat.work.spend(len(value))
        return not choices.isdisjoint(value)

    shown = constant(typed[0]) if len(typed) == 1 else list_of([*map(constant, typed)])
    return combined("==", matches, "truth", [left, shown])


def known(value: Value, owner: Expr) -> Value:
    """Return a typed word as `owner` gives it, in whichever language it was typed."""
    if not isinstance(value, Word):
        return value
    if owner.words and value in owner.words:
        return owner.words[value]
    if (number := parse_number(value)) is not None:
        return number
    if value.startswith(("<", ">", "=")):
        raise _quoted_condition(value, owner)
    if owner.words is None:
        return value
    named = owner.data if owner.op in ("field", "name") else "value"
    choices = dict.fromkeys(str(word) for word in owner.words.values() if word != "")
    raise unknown_name(
        "unknown-value", named if isinstance(named, Text) else same(named), value.shown.en, choices
    )


def _quoted_condition(value: Word, owner: Expr) -> FormulaError:
    typed = value.shown.en
    asked = as_condition(name_key(owner.data) if owner.op == "field" else "it", f'"{typed}"')
    message = tr("'{typed}' is in quotes, and so is text.", typed=typed)
    fix = tr("Write it without quotes: {asked}.", asked=asked)
    return FormulaError(message, fix, code="unknown-value")


def _check_names(expr: Expr, scope: Scope) -> None:
    """Check that every cell of a column that is compared with cards names a card."""
    if expr.kind in ("", "list"):
        scope.columns.used.add(NAME)
    for card in scope.columns.of_decks(expr.decks) if expr.op == "field" else ():
        cell = scope.columns.cells(card)[expr.data]
        for name in cell if type(cell) is Words else items(cell):
            scope.columns.find(as_name(name))
