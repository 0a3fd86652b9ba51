"""What decides a game, or ends a match, besides the points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import tr
from components.numbers import Number, parse_number
from components.problems import Place
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import Expr, Scope, boolean, numeric
from rules.formulas.values import FormulaError, Seat
from rules.model.winning import ConditionEntry
from rules.steps.entry_compiler import EntryCompiler
from rules.steps.failure import failure
from rules.steps.tie_breaks import TieBreak

Grades = tuple[tuple[Number, Text], ...]
"""The least score for each name, the lowest first."""


class Condition(NamedTuple):
    expr: Expr
    test: Callable[[Seat], bool]
    label: Text | None
    place: Place

    def holds(self, seat: Seat) -> bool:
        """Raise `InputError` if it can't be worked out."""
        try:
            return self.test(seat)
        except FormulaError as error:
            raise failure(error, self.place, seat) from None

    def as_aim(self, is_bad: bool, number: int, rounds_slot: int) -> TieBreak:
        """Return it as something to play for, in round `number` if that is played."""

        def figure(seat: Seat) -> int:
            is_played = not number or seat.values[rounds_slot] >= number
            return int(is_played and self.test(seat))

        return TieBreak(self.expr, figure, self.label, is_bad, False, self.place)


class Target(NamedTuple):
    expr: Expr
    place: Place

    def of(self, seat: Seat) -> Number:
        try:
            return numeric(self.expr)(seat)
        except FormulaError as error:
            raise failure(error, self.place, seat) from None


class Ending(NamedTuple):
    """What is asked after a round, or at the end of the game."""

    wins: tuple[Condition, ...] = ()
    """The first that anybody meets decides."""
    out: tuple[Condition, ...] = ()
    goal: Condition | None = None
    until: Condition | None = None
    target: Target | None = None
    out_slot: int | None = None
    """Where each player's being out after this round is kept."""

    @property
    def parts(self) -> list[Condition | Target]:
        parts = (*self.wins, *self.out, self.goal, self.until, self.target)
        return [part for part in parts if part]


def compile_condition(
    compiler: EntryCompiler, path: Sequence[str | int], typed: str, scope: Scope
) -> Condition:
    with compiler.at(*path):
        expr = compile_formula(typed, scope)
        if expr.kind == "number":
            message = tr("This is a number, where a condition is needed.")
            raise FormulaError(message, tr("Compare it with something, as in score >= 50."))
        return Condition(expr, boolean(expr), None, compiler.locate(tuple(path)))


def compile_conditions(
    compiler: EntryCompiler, key: str, entries: Sequence[ConditionEntry], scope: Scope
) -> tuple[Condition, ...]:
    found = []
    for index, entry in enumerate(entries):
        path = (key, index) if len(entries) > 1 else (key,)
        condition = compile_condition(compiler, path, entry.if_, scope)
        found.append(condition._replace(label=entry.label))
    return tuple(found)


def compile_target(compiler: EntryCompiler, typed: str, scope: Scope) -> Target:
    with compiler.at("target"):
        expr = compile_formula(typed, scope)
        numeric(expr)
        if expr.kind == "truth" or (expr.op == "const" and expr.data <= 0):
            message = tr("A target is a score above 0.")
            fix = tr("For any other ending, give 'until' a condition, such as score <= -100.")
            raise FormulaError(message, fix, code="bad-value")
    return Target(expr, compiler.locate(("target",)))


def compile_grades(compiler: EntryCompiler, typed: dict[str, Text]) -> Grades:
    grades: dict[Number, Text] = {}
    for key, name in typed.items():
        with compiler.at("grades", key):
            least = parse_number(key.rstrip("+"))
            if least is None or least in grades:
                message = tr("'{typed}' won't do here.", typed=key)
                fix = tr("Give the least score of each grade, as in {0: Poor, 20: Great}.")
                raise FormulaError(message, fix, code="bad-value")
            grades[least] = name
    return tuple(sorted(grades.items(), key=lambda grade: grade[0]))


def grade_of(grades: Grades, score: Number) -> Text | None:
    return next((name for least, name in reversed(grades) if score >= least), None)
