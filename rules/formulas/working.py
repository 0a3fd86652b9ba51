"""Put a formula into words with one player's figures in it, as the reason for their points."""

from functools import partial

from components.language import Text, same
from components.messages import PLUS, SEMICOLON, join, tr
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.values import CardCopy, Seat, Value, filled_in, items, show, truth
from rules.formulas.wording import (
    SIGNS,
    arithmetic,
    asks_each,
    called,
    connect,
    described,
    either,
    fill,
    heading,
    named,
    stated,
    subset,
)

_MOST_TERMS = 30
_WITH_DETAIL = tr("{0} ({1})", ja="{0}（{1}）")


def worked(expr: Expr, seat: Seat) -> Text:
    """Say how a formula comes to its value."""
    op, args = expr.op, expr.args
    if op == "const" or expr.kind in ITEM_OF:
        return either(expr)
    if op in SIGNS:
        return arithmetic(expr, partial(worked, seat=seat))
    if op == "if":
        taken = args[1] if truth(args[0].run(seat)) else args[2]
        return fill(
            tr("{1}, as {0}", ja="{1}（{0}のため）"), found(args[0], seat), worked(taken, seat)
        )
    if expr.kind == "truth":
        return found(expr, seat)
    value = expr.run(seat)
    if op == "count":
        return counted(expr, _passed(expr, seat))
    if op in ("name", "field", "theirs"):
        return fill(same("{0} {1}"), _owned(expr, seat), show(value))
    if op == "different":
        return fill(
            tr("{0} kinds of {2} in {1}", ja="{1}の{2} {0}種類"), show(value), *map(described, args)
        )
    return show(value) if op == "item" else fill(_WITH_DETAIL, show(value), _source(expr, seat))


def counted(expr: Expr, passed: tuple[Value, ...]) -> Text:
    """Say how many items a list has, and name them unless they are all that a name holds."""
    is_call = expr.op in ("count", "only")
    source, test = (expr.args[0], expr.args[1:]) if is_call else (expr, ())
    pattern = Text(
        "{0} × {1}" if test and named(test[0]) and source.kind != "list" else "{0} {1}",
        "{1} {0}枚" if source.kind in ("cards", "card") else "{1} {0}",
    )
    words = fill(pattern, str(len(passed)), subset(expr, len(passed) == 1))
    plain = named(test[0]) if test else source.op in ("name", "item", "theirs")
    return fill(_WITH_DETAIL, words, show(passed)) if passed and not plain else words


def _owned(expr: Expr, seat: Seat) -> Text:
    """Name a hold or a column, with its player or card unless that is the one being scored."""
    if expr.op == "name":
        return described(expr)
    owner = expr.args[0]
    if owner.op == "item" or (owner.op == "name" and owner.run(seat) is seat):
        return heading(expr)
    whose = owner.run(seat)
    return fill(
        tr("{0}'s {1}", ja="{0}の{1}"),
        show(whose) if type(whose) in (CardCopy, Seat) else described(owner),
        heading(expr),
    )


def brief(expr: Expr, seat: Seat) -> Text:
    """Give only the arithmetic, for a card whose own text says what is counted."""
    if expr.op == "if":
        return brief(expr.args[1] if truth(expr.args[0].run(seat)) else expr.args[2], seat)
    return arithmetic(expr, partial(brief, seat=seat)) if expr.op in SIGNS else show(expr.run(seat))


def _by_item(name: str, loop: Expr, seat: Seat) -> Text:
    """Say what each item of a list adds, or which has the highest or the lowest figure."""
    answers = _answers(loop, seat)
    figures = [figure for _, figure in answers]
    if name in ("max", "min"):
        answers = (
            [answers[figures.index((max if name == "max" else min)(figures))]] if answers else []
        )
    parts = [
        fill(tr("{1} for {0}", ja="{0}で{1}"), show(item), show(figure))
        for item, figure in answers
        if figure or name != "sum"
    ]
    return join(parts, SEMICOLON) if 0 < len(parts) <= _MOST_TERMS else described(loop)


def _source(expr: Expr, seat: Seat) -> Text:
    """Describe where a function's figure comes from, with the numbers behind it."""
    if (
        expr.op in ("sum", "max", "min")
        and len(expr.args) == 1
        and expr.args[0].op == "for"
        and expr.args[0].args[1].kind not in ITEM_OF
    ):
        return _by_item(expr.op, expr.args[0], seat)
    if expr.op not in FUNCTIONS or FUNCTIONS[expr.op].form not in ("values", "numbers"):
        return described(expr)
    if not asks_each(expr):
        lists = [arg.run(seat) for arg in expr.args if arg.kind in ITEM_OF and arg.op != "list"]
        words = called(
            expr, [described(a) if a.kind in ITEM_OF else worked(a, seat) for a in expr.args]
        )
        numbers = items(lists[0]) if len(lists) == 1 else ()
    else:
        words, numbers = described(expr), tuple(value for _, value in _answers(expr, seat))
    numbers = tuple(filter(None, numbers)) if expr.op == "sum" else numbers
    if len(numbers) < 2:
        return words
    listed = (
        join(map(show, numbers), PLUS)
        if expr.op == "sum" and len(numbers) <= _MOST_TERMS
        else show(numbers)
    )
    return fill(tr("{0}: {1}", ja="{0}：{1}"), words, listed)


def _answers(expr: Expr, seat: Seat) -> list[tuple[Value, Value]]:
    """Return each item of a call's list, with what its second argument gives for it."""
    source, asked = expr.args
    depth, answers = max(asked.loops - expr.loops, default=len(seat.bound) - 1), []
    for item in items(source.run(seat)):
        seat.bound[depth] = item
        answers.append((item, asked.run(seat)))
    return answers


def _passed(expr: Expr, seat: Seat) -> tuple[Value, ...]:
    if not expr.args[1:]:
        return filled_in(items(expr.args[0].run(seat)))
    return tuple(item for item, answer in _answers(expr, seat) if truth(answer))


def found(expr: Expr, seat: Seat) -> Text:
    """State what is true of a condition: for a compound one, the parts that decided it."""
    holds, args = truth(expr.run(seat)), expr.args
    if expr.op == "not":
        return found(args[0], seat)
    if expr.op in ("and", "or"):
        if (expr.op == "and") == holds:
            return connect((found(arg, seat) for arg in args), True)
        return found(next(arg for arg in args if truth(arg.run(seat)) == holds), seat)
    words = stated(expr, holds, partial(worked, seat=seat))
    if expr.op == "has" and holds and args[1:] and not named(args[1]):
        return fill(_WITH_DETAIL, words, show(_passed(expr, seat)))
    return words
