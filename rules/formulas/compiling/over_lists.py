"""Build the expression of a function, once its arguments are compiled."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress

from components.language import same
from components.messages import tr
from rules.formulas.compiling.asking import for_each
from rules.formulas.compiling.candidates import kinds, refuse_impossible
from rules.formulas.compiling.comparisons import equality
from rules.formulas.compiling.operators import logic
from rules.formulas.expressions import (
    IT,
    ITEM_OF,
    Expr,
    Kind,
    Run,
    Scope,
    boolean,
    combined,
    misplaced,
    numeric,
)
from rules.formulas.face_down import face_up
from rules.formulas.functions import FUNCTIONS
from rules.formulas.functions.function import Function
from rules.formulas.names import attribute
from rules.formulas.ties import Ties, cards_behind
from rules.formulas.values import (
    BLANK,
    NAME,
    FormulaError,
    Seat,
    Tie,
    Value,
    Work,
    filled_in,
    has_lists,
    items,
    listed,
    number,
)


def as_test(expr: Expr, scope: Scope) -> Expr:
    """Return a condition on the innermost loop's item. A name or a card alone means "is that"."""
    if scope.depth in expr.loops or expr.data is True:
        return expr
    if expr.kind == "truth" and scope.item.kind == "player":
        raise FormulaError(
            tr("This condition is the same for each of them."),
            tr("Call the one that it is asked of 'it', as in it.left.coins > 3."),
        )
    if expr.kind == "truth":
        raise FormulaError(
            tr("This condition is the same for every card."),
            tr("Compare a column, as in type=\"fire\", or move the condition outside with 'if'."),
        )
    return equality(scope.item, expr, scope)


def as_list(expr: Expr) -> Callable[[Seat], tuple[Value, ...]]:
    if expr.kind in ("number", "truth"):
        raise misplaced(expr, tr("a list of cards"), same(""))
    run = expr.run
    if expr.kind == "cards" and expr.op in ("only", "with", "without"):
        return run
    return lambda seat: value if type(value := run(seat)) is tuple else items(value)


def filtered(source: Expr, tests: Sequence[Expr], inner: Scope) -> Expr:
    """Return the items of a list that pass every test."""
    return tested("only", FUNCTIONS["only"], source, tests, inner)


def how_many(source: Expr, scope: Scope) -> Expr:
    return tested("count", FUNCTIONS["count"], source, [], scope.looping(source, (), IT))


def with_ties(expr: Expr, find_ties: Callable[..., Ties], scope: Scope) -> Expr:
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


def usage(name: str, function: Function) -> FormulaError:
    message = tr("{name}(…) is given the wrong things.", name=name)
    return FormulaError(message, tr("Write it as: {example}.", example=function.example))


def _finished(name: str, run: Run, kind: Kind | None, args: Sequence[Expr], inner: Scope) -> Expr:
    source = args[0]
    expr = combined(name, run, _same_list(source) if kind is None else kind, args)
    return replace(
        expr, loops=expr.loops - {inner.depth}, decks=source.decks, held_in=source.held_in
    )


def _same_list(source: Expr) -> Kind:
    """Return the kind of a list of some of another's items. A single thing is a list of one."""
    if source.kind in ITEM_OF:
        return source.kind
    return "cards" if source.kind == "card" else "list"


def tested(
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
        raise usage(name, FUNCTIONS[name])
    every, apply, numbers = (
        face_up(as_list(source), key, inner),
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


def keyed(
    name: str, function: Function, source: Expr, key: Expr, rest: Sequence[Expr], inner: Scope
) -> Expr:
    every, apply = face_up(as_list(source), key, inner), function.apply
    keys = for_each(key, _grouping(name, key, inner), inner)
    values, find_ties = [expr.run for expr in rest], function.find_ties
    if find_ties:
        inner.columns.goes_by_order = True
    in_play = None
    if name == "counts":
        if key.op != "field":
            raise usage(name, function)
        in_play = kinds(source, key.data, inner.columns)
        values, source = [in_play.at], replace(source, reads=source.reads | in_play.reads)

    def run(seat: Seat) -> Value:
        found = every(seat)
        answers = keys(seat, found)
        seat.work.spend(
            sum(len(items(key)) for key in answers) if has_lists(answers) else len(found)
        )
        further = [value(seat) for value in values]
        result = apply(found, answers, seat.work, *further)
        if find_ties and seat.work.ties is not None:
            seat.work.ties += [Tie(inner.step, *tie) for tie in find_ties(found, answers, *further)]
        return _within_limits(result, source, seat.work)

    return replace(_finished(name, run, function.kind, [source, key, *rest], inner), data=in_play)


def plain(name: str, function: Function, args: Sequence[Expr]) -> Expr:
    runs, apply, kind = [arg.run for arg in args], function.apply, function.kind or ""
    if function.form == "numbers" and any(
        a.kind in ("card", "cards", "groups", "players") for a in args
    ):
        raise usage(name, function)
    if function.form == "list":
        runs[0] = as_list(args[0])
        kind = kind or ITEM_OF.get(args[0].kind, "")
    elif name == "lookup":
        kind = ITEM_OF.get(args[1].kind, "")

    def run(seat: Seat) -> Value:
        values = [value(seat) for value in runs]
        seat.work.spend(sum([len(value) for value in values if isinstance(value, tuple)]))
        if function.form == "numbers":
            return apply(_as_numbers(values))
        if function.form == "values":
            return apply(*values)
        result = apply(values[0], seat.work, *values[1:])
        return _within_limits(result, args[0], seat.work)

    expr = combined(name, run, kind, args)
    return replace(expr, piece="space") if name in ("cells", "empty_places") else expr


def _as_numbers(values: Sequence[Value]) -> list[Value]:
    """Return plain numbers and those of lists, all together."""
    numbers: list[Value] = []
    for value in values:
        numbers += map(number, value if type(value) is tuple else (value,))
    return numbers


def _within_limits(result: Value, source: Expr, work: Work) -> Value:
    """Groups of cards are always small enough. A list of other lists may not be."""
    if source.kind == "cards" or type(result) is not tuple:
        return result
    return listed(result, work)
