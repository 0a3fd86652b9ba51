"""Compile a call of a function, whose later arguments may be asked of each item of the first."""

import ast
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress
from typing import Protocol

from components.language import same
from components.messages import tr
from rules.formulas.columns import unknown_name
from rules.formulas.compiling.candidates import kinds, refuse_impossible
from rules.formulas.compiling.comparisons import equality
from rules.formulas.compiling.operators import conditional, list_of, logic
from rules.formulas.expressions import (
    ITEM_OF,
    Expr,
    Kind,
    Run,
    Scope,
    boolean,
    combined,
    constant,
    misplaced,
    numeric,
)
from rules.formulas.functions import ALIASES, FUNCTIONS, Function
from rules.formulas.names import attribute
from rules.formulas.spreadsheet_calls import Call, refuse_one_cell, refuse_spreadsheet_call
from rules.formulas.ties import Ties, cards_behind
from rules.formulas.values import (
    BLANK,
    NAME,
    FormulaError,
    Seat,
    Tie,
    Value,
    filled_in,
    has_lists,
    items,
    listed,
    number,
)

_IT = tr("it", ja="それ")
_MOST_ANSWERS, _MOST_OUTER_CARDS = 50_000, 400

Each = Callable[[Seat, tuple[Value, ...]], list[Value]]
"""A function that gives an expression's value for each of some items."""


class Compile(Protocol):
    def __call__(self, node: ast.expr, scope: Scope) -> Expr: ...


class _Answers(dict[Value, Value]):
    """An expression's value for each card, where it depends on nothing but the card."""

    def __init__(self, run: Run, depth: int, size: int) -> None:
        self.run, self.depth, self.size = run, depth, size

    def of(self, seat: Seat, cards: tuple[Value, ...]) -> list[Value]:
        seat.work.left -= len(cards) + 1  # the next `spend` notices if it has run out
        try:
            return list(map(self.__getitem__, cards))
        except KeyError:
            if len(self) > _MOST_ANSWERS:
                self.clear()
            seat.work.spend(len(cards) * self.size)
            found = []
            for seat.bound[self.depth] in cards:
                found.append(self.run(seat))
            self.update(zip(cards, found, strict=True))
            return found


def _beside(depth: int, new: Callable[[], _Answers]) -> Each:
    """Keep the answers for each card of an outer loop, as for `color = card.color`."""
    kept: defaultdict[Value, _Answers] = defaultdict(new)

    def each(seat: Seat, cards: tuple[Value, ...]) -> list[Value]:
        if len(kept) > _MOST_OUTER_CARDS:
            kept.clear()
        return kept[seat.bound[depth]].of(seat, cards)

    return each


def for_each(expr: Expr, run: Run, scope: Scope) -> Each:
    """Return a function that works out `run`, a form of `expr`, for items of the innermost loop."""
    depth, size = scope.depth, expr.size
    if scope.item.kind == "card" and not expr.reads and expr.loops <= {depth}:
        return _Answers(run, depth, size).of
    outer = expr.loops - {depth}
    looped = {scope.loops[loop].item.kind for loop in (depth, *outer)}
    if looped == {"card"} and not expr.reads and len(outer) == 1:
        return _beside(min(outer), lambda: _Answers(run, depth, size))

    def each(seat: Seat, some: tuple[Value, ...]) -> list[Value]:
        bound, found, spend = seat.bound, [], seat.work.spend
        for bound[depth] in some:
            spend(size)
            found.append(run(seat))
        return found

    return each


def as_test(expr: Expr, scope: Scope) -> Expr:
    """Return a condition on the innermost loop's item. A name or a card alone means "is that"."""
    if scope.depth in expr.loops or expr.data is True:
        return expr
    if expr.kind == "truth":
        raise FormulaError(
            tr(
                "This condition is the same for every card.",
                ja="この条件は、どのカードでも同じになります。",
            ),
            tr(
                "Compare a column, as in type=\"fire\", or move the condition outside with 'if'.",
                ja='type="fire" のように列を比べるか、条件を if で外に出してください。',
            ),
        )
    return equality(scope.item, expr, scope)


def as_list(expr: Expr) -> Callable[[Seat], tuple[Value, ...]]:
    if expr.kind in ("number", "truth"):
        raise misplaced(expr, tr("a list of cards", ja="カードのリスト"), same(""))
    run = expr.run
    if expr.kind == "cards" and expr.op in ("only", "with", "without"):
        return run
    return lambda seat: value if type(value := run(seat)) is tuple else items(value)


def filtered(source: Expr, tests: Sequence[Expr], inner: Scope) -> Expr:
    """Return the items of a list that pass every test."""
    return _tested("only", FUNCTIONS["only"], source, tests, inner)


def how_many(source: Expr, scope: Scope) -> Expr:
    return _tested("count", FUNCTIONS["count"], source, [], scope.looping(source, (), _IT))


def call(typed: Call, compile_: Compile) -> Expr:
    refuse_spreadsheet_call(typed)
    name, nodes, scope = ALIASES.get(typed.name, typed.name), typed.nodes, typed.scope
    if name in ("if", "and", "or") and len(nodes) in (
        range(2, 4) if name == "if" else range(1, 99)
    ):
        parts = [compile_(node, scope) for node in nodes]
        return conditional(*[*parts, constant(0)][:3]) if name == "if" else logic(name, parts)
    function = _function(name, typed.typed, len(nodes))
    first = compile_(nodes[0], scope)
    refuse_one_cell(typed, first)
    inner = scope.looping(first, ("it",), _IT)
    if function.form == "tests":
        tests = [compile_(node, inner) for node in nodes[1:]]
        if sum(inner.depth not in test.loops for test in tests) > 1:
            fix = 'has(hand, "A") and has(hand, "B"); count(hand, ["A", "B"])'
            message = tr("No card has two names.", ja="1枚のカードに名前は1つです。")
            raise FormulaError(
                message,
                tr("For both, or for either: {fix}.", ja="両方、またはどちらか: {fix}", fix=fix),
            )
        return _tested(name, function, first, [as_test(test, inner) for test in tests], inner)
    if function.form == "numbers" and first.kind in ITEM_OF and nodes[1:]:
        key = compile_(nodes[1], inner)
        if inner.depth in key.loops:
            tests = [as_test(compile_(node, inner), inner) for node in nodes[2:]]
            if any(test.op == "field" for test in tests):  # sum(hand, value, points)
                raise _usage(name, function)
            return totalled(name, filtered(first, tests, inner) if tests else first, key, inner)
    if function.form == "numbers" and not nodes[1:] and first.kind in ("number", "truth"):
        raise _usage(name, function)
    if name == "matched":
        both = list_of([as_test(compile_(node, inner), inner) for node in nodes[1:]])
        return replace(_keyed(name, function, first, both, [], inner), args=(first, *both.args))
    if function.form == "key":
        key, rest = compile_(nodes[1], inner) if nodes[1:] else constant(True), nodes[2:]
        if nodes[1:] and inner.depth not in key.loops:
            if first.kind != "list" or rest or name not in ("highest", "lowest"):
                raise _usage(name, function)
            key, rest = inner.item, nodes[1:]  # highest(numbers, 3)
        return _keyed(name, function, first, key, [compile_(n, scope) for n in rest], inner)
    expr = _plain(name, function, [first, *(compile_(node, scope) for node in nodes[1:])])
    return _with_ties(expr, function.find_ties, scope) if function.find_ties else expr


def _with_ties(expr: Expr, find_ties: Callable[..., Ties], scope: Scope) -> Expr:
    """Make a call that picks from a list by place, such as `first`, note the cards behind it."""
    picked_from = expr.args[-1]
    lists = [as_list(cards) for cards in cards_behind(picked_from)]
    if not lists:
        return expr
    scope.columns.goes_by_order = True

    def run(seat: Seat) -> Value:
        if seat.work.ties is not None:
            for cards in lists:
                seat.work.ties += [Tie(scope.step, *tie) for tie in find_ties(cards(seat))]
        return expr.run(seat)

    return replace(expr, run=run)


def _function(name: str, typed: str, arguments: int) -> Function:
    if name in ("if", "and", "or"):
        example = "A if CONDITION else B"
        message = tr(
            "{typed}(…) won't do here.", ja="{typed}(…) はここでは使えません。", typed=typed
        )
        fix = tr(
            "Write it as: {example}.", ja="{example} のように書いてください。", example=example
        )
        raise FormulaError(message, fix, code="unknown-function")
    if name not in FUNCTIONS:
        raise unknown_name("unknown-function", tr("function", ja="関数"), typed, FUNCTIONS)
    least, most = FUNCTIONS[name].arguments
    if not least <= arguments <= most:
        raise _usage(name, FUNCTIONS[name])
    return FUNCTIONS[name]


def _usage(name: str, function: Function) -> FormulaError:
    message = tr(
        "{name}(…) is given the wrong things.", ja="{name}(…) に渡すものが違います。", name=name
    )
    return FormulaError(
        message,
        tr(
            "Write it as: {example}.",
            ja="{example} のように書いてください。",
            example=function.example,
        ),
    )


def _finished(name: str, run: Run, kind: Kind | None, args: Sequence[Expr], inner: Scope) -> Expr:
    source = args[0]
    own = (
        kind
        if kind is not None
        else source.kind
        if source.kind in ITEM_OF
        else "cards"
        if source.kind == "card"
        else "list"
    )
    expr = combined(name, run, own, args)
    return replace(
        expr, loops=expr.loops - {inner.depth}, decks=source.decks, held_in=source.held_in
    )


def _tested(
    name: str, function: Function, source: Expr, tests: Sequence[Expr], inner: Scope
) -> Expr:
    every, apply = as_list(source), function.apply
    if not tests:

        def whole(seat: Seat) -> Value:
            some = found = every(seat)
            if source.kind == "list":
                some = filled_in(found)
                if name == "has":  # any([x > 1 for …])
                    some = tuple(item for item in some if item is not False)
            return apply(some, found)

        return _finished(name, whole, function.kind, [source], inner)
    test = tests[0] if len(tests) == 1 else logic("and", tests)
    passes = for_each(test, boolean(test), inner)
    if inner.item.kind == "card" and name != "all":
        refuse_impossible(test, inner.columns)

    def run(seat: Seat) -> Value:
        found = every(seat)
        return apply(list(compress(found, passes(seat, found))), found)

    quicker: dict[str, Run] = {
        "count": lambda seat: sum(passes(seat, every(seat))),
        "has": lambda seat: True in passes(seat, every(seat)),
    }
    return _finished(name, quicker.get(name, run), function.kind, [source, test], inner)


def totalled(name: str, source: Expr, key: Expr, inner: Scope) -> Expr:
    """Compile `sum`, `max`, `min` or `average` of a number that each item has."""
    if key.kind == "truth":
        raise _usage(name, FUNCTIONS[name])
    every, apply, numbers = (
        as_list(source),
        FUNCTIONS[name].apply,
        for_each(key, numeric(key), inner),
    )
    return _finished(
        name, lambda seat: apply(numbers(seat, every(seat))), "number", [source, key], inner
    )


def _grouping(name: str, key: Expr, inner: Scope) -> Run:
    """Copies of a card are alike, and a card that fails a condition is in no group."""
    if key.kind == "card" and name in ("pairs", "groups", "connected", "different"):
        return attribute(key, NAME, inner).run
    if key.kind == "truth" and name in ("pairs", "groups", "connected"):
        return lambda seat: key.run(seat) or BLANK
    return key.run


def _keyed(
    name: str, function: Function, source: Expr, key: Expr, rest: Sequence[Expr], inner: Scope
) -> Expr:
    every, apply = as_list(source), function.apply
    keys = for_each(key, _grouping(name, key, inner), inner)
    values, find_ties = [expr.run for expr in rest], function.find_ties
    if find_ties:
        inner.columns.goes_by_order = True
    if name == "counts":
        if key.op != "field":
            raise _usage(name, function)
        in_play = kinds(source, key.data, inner.columns)
        values, source = [in_play.at], replace(source, reads=source.reads | in_play.reads)

    def run(seat: Seat) -> Value:
        found = every(seat)
        keyed = keys(seat, found)
        seat.work.spend(sum(len(items(key)) for key in keyed) if has_lists(keyed) else len(found))
        further = [value(seat) for value in values]
        result = apply(found, keyed, seat.work, *further)
        if find_ties and seat.work.ties is not None:
            seat.work.ties += [Tie(inner.step, *tie) for tie in find_ties(found, keyed, *further)]
        return (
            result
            if source.kind == "cards" or type(result) is not tuple
            else listed(result, seat.work)
        )

    return _finished(name, run, function.kind, [source, key, *rest], inner)


def _plain(name: str, function: Function, args: Sequence[Expr]) -> Expr:
    runs, apply, kind = [arg.run for arg in args], function.apply, function.kind or ""
    if function.form == "numbers" and any(
        a.kind in ("card", "cards", "groups", "players") for a in args
    ):
        raise _usage(name, function)
    if function.form == "list":
        runs[0] = as_list(args[0])
        kind = kind or ITEM_OF.get(args[0].kind, "")
    elif name == "lookup":
        kind = ITEM_OF.get(args[1].kind, "")

    def run(seat: Seat) -> Value:
        values = [value(seat) for value in runs]
        seat.work.spend(sum([len(value) for value in values if isinstance(value, tuple)]))
        if function.form == "numbers":
            flat = (
                item for value in values for item in (value if type(value) is tuple else [value])
            )
            return apply(list(map(number, flat)))
        if function.form == "values":
            return apply(*values)
        result = apply(values[0], seat.work, *values[1:])
        return (
            result
            if args[0].kind == "cards" or type(result) is not tuple
            else listed(result, seat.work)
        )

    return combined(name, run, kind, args)
