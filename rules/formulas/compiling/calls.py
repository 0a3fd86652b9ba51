"""Compile a call of a function, whose later arguments may be asked of each item of the first."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from components.messages import tr
from rules.formulas.compiling.counters import of_counters
from rules.formulas.compiling.map_calls import (
    ALONG_EDGES,
    board_of,
    check_direction,
    kind_of_edge,
    refuse_several_maps,
)
from rules.formulas.compiling.operators import conditional, list_of, logic
from rules.formulas.compiling.over_lists import (
    as_test,
    filtered,
    keyed,
    plain,
    tested,
    totalled,
    usage,
    with_ties,
)
from rules.formulas.expressions import IT, ITEM_OF, Expr, Scope, constant
from rules.formulas.functions import ALIASES, FUNCTIONS
from rules.formulas.functions.function import Function
from rules.formulas.spelling import unknown_name
from rules.formulas.spreadsheet_calls import Call, refuse_one_cell, refuse_spreadsheet_call, wont_do
from rules.formulas.values import FormulaError


class Compile(Protocol):
    def __call__(self, node: ast.expr, scope: Scope) -> Expr: ...


def call(typed: Call, compile_: Compile) -> Expr:
    refuse_spreadsheet_call(typed)
    name = ALIASES.get(typed.name, typed.name)
    if name in ("if", "and", "or"):
        return _operator_as_a_call(typed, compile_)
    function = _function(name, typed.typed, len(typed.nodes))
    first = compile_(typed.nodes[0], typed.scope)
    refuse_one_cell(typed, first)
    refuse_several_maps(name, first, typed.scope)
    arguments = _Arguments(name, function, first, typed.nodes[1:], typed.scope, compile_)
    if name == "largest" and first.kind != "groups":
        raise usage(name, function)
    if function.form == "tests":
        return arguments.as_tests()
    if function.form == "numbers":
        return arguments.as_numbers()
    if name == "matched":
        return arguments.as_two_kinds()
    if name in ALONG_EDGES:
        return arguments.along_edges()
    if name == "lines":
        return arguments.with_a_direction()
    if name == "empty_places":
        return arguments.on_a_board()
    if function.form == "key":
        return arguments.as_key()
    return arguments.as_values()


def _operator_as_a_call(typed: Call, compile_: Compile) -> Expr:
    """Compile IF(…), AND(…) or OR(…), as a spreadsheet has them."""
    least, most = (2, 3) if typed.name == "if" else (1, 98)
    if not least <= len(typed.nodes) <= most:
        raise wont_do(typed, "A if CONDITION else B")
    parts = [compile_(node, typed.scope) for node in typed.nodes]
    if typed.name != "if":
        return logic(typed.name, parts)
    return conditional(parts[0], parts[1], parts[2] if len(parts) == 3 else constant(0))


class _Arguments:
    """The arguments of a call, which each form of function reads in its own way."""

    def __init__(
        self,
        name: str,
        function: Function,
        first: Expr,
        rest: Sequence[ast.expr],
        scope: Scope,
        compile_: Compile,
    ) -> None:
        self.name, self.function, self.first, self.rest = name, function, first, rest
        self.scope, self.compile = scope, compile_
        self.inner = scope.looping(first, ("it",), IT)
        """The scope of an argument that is asked of each item of the first."""

    def as_tests(self) -> Expr:
        """count(hand, type="tree", value > 2)"""
        if not self.rest and (counters := of_counters(self.name, self.first, self.scope)):
            return counters
        asked = [self.compile(node, self.inner) for node in self.rest]
        names = [test for test in asked if self.inner.depth not in test.loops]
        if len(names) > 1:
            example = 'has(hand, "A") and has(hand, "B"); count(hand, ["A", "B"])'
            raise FormulaError(
                tr("No card has two names."),
                tr("For both, or for either: {example}.", example=example),
            )
        tests = [as_test(test, self.inner) for test in asked]
        return tested(self.name, self.function, self.first, tests, self.inner)

    def as_numbers(self) -> Expr:
        """sum(hand, points, type="tree"), or else max(coins, 3)"""
        if not self.rest and self.first.kind in ("number", "truth"):
            raise self._usage()
        if not self.rest or self.first.kind not in ITEM_OF:
            return self.as_values()
        column = self.compile(self.rest[0], self.inner)
        if self.inner.depth not in column.loops:
            return self.as_values()
        tests = self._tests(self.rest[1:])
        if any(test.op == "field" for test in tests):  # sum(hand, value, points)
            raise self._usage()
        cards = filtered(self.first, tests, self.inner) if tests else self.first
        return totalled(self.name, cards, column, self.inner)

    def as_two_kinds(self) -> Expr:
        """matched(row, type="pot", type="plant"), whose key is the pair of answers."""
        both = list_of(self._tests(self.rest))
        expr = keyed(self.name, self.function, self.first, both, [], self.inner)
        return replace(expr, args=(self.first, *both.args))

    def as_key(self) -> Expr:
        """highest(hand, value, 3)"""
        key, rest = constant(True), self.rest[1:]  # with no key, all cards are alike
        if self.rest:
            key = self.compile(self.rest[0], self.inner)
        if self.rest and self.inner.depth not in key.loops:
            if self.first.kind != "list" or rest or self.name not in ("highest", "lowest"):
                raise self._usage()
            key, rest = self.inner.item, self.rest  # highest(numbers, 3)
        values = [self.compile(node, self.scope) for node in rest]
        return keyed(self.name, self.function, self.first, key, values, self.inner)

    def along_edges(self) -> Expr:
        """longest_path(park, "river"). With a column or with no edges, `regions` is `connected`."""
        if self.name == "regions" and self._goes_by_touch():
            self.name, self.function = "connected", FUNCTIONS["connected"]
            return self.as_key()
        values = [self.compile(node, self.scope) for node in self.rest]
        are_stops = self.name == "longest_path" and values and values[0].kind == "cards"
        if values and not are_stops:
            values = [kind_of_edge(values[0], self.scope.columns)]
        return plain(self.name, self.function, [self.first, *values])

    def _goes_by_touch(self) -> bool:
        if not self.rest:
            return not self.scope.columns.edge_words
        return self.inner.depth in self.compile(self.rest[0], self.inner).loops

    def with_a_direction(self) -> Expr:
        """lines(board, "down")"""
        expr = self.as_values()
        for direction in expr.args[1:]:
            check_direction(direction)
        return expr

    def on_a_board(self) -> Expr:
        """empty_places(island)"""
        places = board_of(self.first, self.scope.columns)
        return replace(plain(self.name, self.function, [self.first, places]), args=(self.first,))

    def as_values(self) -> Expr:
        """round(coins / 3), or first(row)"""
        values = [self.first, *(self.compile(node, self.scope) for node in self.rest)]
        expr = plain(self.name, self.function, values)
        if self.function.find_ties:
            return with_ties(expr, self.function.find_ties, self.scope)
        return expr

    def _tests(self, nodes: Sequence[ast.expr]) -> list[Expr]:
        return [as_test(self.compile(node, self.inner), self.inner) for node in nodes]

    def _usage(self) -> FormulaError:
        return usage(self.name, self.function)


def _function(name: str, typed: str, arguments: int) -> Function:
    if name not in FUNCTIONS:
        raise unknown_name("unknown-function", tr("function"), typed, FUNCTIONS)
    least, most = FUNCTIONS[name].arguments
    if not least <= arguments <= most:
        raise usage(name, FUNCTIONS[name])
    return FUNCTIONS[name]
