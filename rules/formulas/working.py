"""Put a formula into words with one player's figures in it, as the reason for their points."""

from functools import partial

from components.language import Text
from components.messages import COLON, PLUS, SEMICOLON, join, tr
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
    heading,
    named,
    source_and_test,
    stated,
    subset,
)

_MOST_TERMS = 30


def worked(expr: Expr, seat: Seat) -> Text:
    """Say how a formula comes to its value."""
    if expr.op == "const" or expr.kind in ITEM_OF:
        return either(expr)
    if expr.op in SIGNS:
        return arithmetic(expr, partial(worked, seat=seat))
    if expr.op == "if":
        why, working = found(expr.args[0], seat), worked(_branch(expr, seat), seat)
        return tr("{working}, as {why}", working=working, why=why)
    if expr.kind == "truth":
        return found(expr, seat)
    if expr.op == "count":
        return counted(expr, _passed(expr, seat))

    value = show(expr.run(seat))
    if expr.op in ("name", "field", "theirs"):
        return join((_owned(expr, seat), value), " ")
    if expr.op == "different":
        cards, column = map(described, expr.args)
        return tr("{number} kinds of {column} in {cards}", number=value, column=column, cards=cards)
    return value if expr.op == "item" else _with_detail(value, _source(expr, seat))


def brief(expr: Expr, seat: Seat) -> Text:
    """Give only the arithmetic, for a card whose own text says what is counted."""
    if expr.op == "if":
        return brief(_branch(expr, seat), seat)
    if expr.op in SIGNS:
        return arithmetic(expr, partial(brief, seat=seat))
    return show(expr.run(seat))


def counted(expr: Expr, passed: tuple[Value, ...]) -> Text:
    """Say how many items a list has, and name them unless they are all that a name holds."""
    source, test = source_and_test(expr, ("count", "only"))
    by_name = test is not None and named(test) is not None
    words = _so_many(len(passed), subset(expr, len(passed) == 1), source, by_name)
    is_obvious = by_name if test else source.op in ("name", "item", "theirs")
    return _with_detail(words, show(passed)) if passed and not is_obvious else words


def _so_many(number: int, what: Text, source: Expr, by_name: bool) -> Text:
    """Some languages count cards with a word of their own. A name has no plural, so it takes a ×."""
    if source.kind in ("cards", "card"):
        if by_name:
            return tr("{number} × {card}", number=number, card=what)
        return tr("{number} {cards}", number=number, cards=what)
    if by_name and source.kind != "list":
        return tr("{number} × {item}", number=number, item=what)
    return tr("{number} {items}", number=number, items=what)


def found(expr: Expr, seat: Seat) -> Text:
    """State what is true of a condition: for a compound one, the parts that decided it."""
    holds, args = truth(expr.run(seat)), expr.args
    if expr.op == "not":
        return found(args[0], seat)
    if expr.op in ("and", "or"):
        # A true `and` and a false `or` rest on all their parts. Otherwise one part decided.
        if (expr.op == "and") == holds:
            return connect([found(arg, seat) for arg in args], every=True)
        return found(next(arg for arg in args if truth(arg.run(seat)) == holds), seat)
    words = stated(expr, holds, partial(worked, seat=seat))
    if expr.op == "has" and holds and len(args) > 1 and not named(args[1]):
        return _with_detail(words, show(_passed(expr, seat)))
    return words


def _with_detail(words: Text, detail: Text) -> Text:
    return tr("{words} ({detail})", words=words, detail=detail)


def _branch(conditional: Expr, seat: Seat) -> Expr:
    test, then, otherwise = conditional.args
    return then if truth(test.run(seat)) else otherwise


def _owned(expr: Expr, seat: Seat) -> Text:
    """Name a hold or a column, with its player or card unless that is the one being scored."""
    if expr.op == "name":
        return described(expr)
    owner = expr.args[0]
    if owner.op == "item" or (owner.op == "name" and owner.run(seat) is seat):
        return heading(expr)
    whose = owner.run(seat)
    name = show(whose) if type(whose) in (CardCopy, Seat) else described(owner)
    return tr("{owner}'s {what}", owner=name, what=heading(expr))


def _source(expr: Expr, seat: Seat) -> Text:
    """Describe where a function's figure comes from, with the numbers behind it."""
    if _totals_a_comprehension(expr):
        return _by_item(expr.op, expr.args[0], seat)
    if expr.op not in FUNCTIONS or FUNCTIONS[expr.op].form not in ("values", "numbers"):
        return described(expr)
    words, numbers = _call_and_numbers(expr, seat)
    if expr.op == "sum":
        numbers = tuple(filter(None, numbers))  # a 0 adds nothing worth saying
    if len(numbers) < 2:
        return words
    if expr.op == "sum" and len(numbers) <= _MOST_TERMS:
        return join((words, join(map(show, numbers), PLUS)), COLON)
    return join((words, show(numbers)), COLON)


def _totals_a_comprehension(expr: Expr) -> bool:
    """Return whether it is like `sum([c.value * 2 for c in hand])`."""
    if expr.op not in ("sum", "max", "min") or len(expr.args) != 1:
        return False
    listed = expr.args[0]
    return listed.op == "for" and listed.args[1].kind not in ITEM_OF


def _call_and_numbers(expr: Expr, seat: Seat) -> tuple[Text, tuple[Value, ...]]:
    """Word a call, and return the numbers of its list if it has just one."""
    if asks_each(expr):
        return described(expr), tuple(value for _, value in _answers(expr, seat))
    lists = [arg for arg in expr.args if arg.kind in ITEM_OF and arg.op != "list"]
    args = [described(arg) if arg.kind in ITEM_OF else worked(arg, seat) for arg in expr.args]
    return called(expr, args), items(lists[0].run(seat)) if len(lists) == 1 else ()


def _by_item(name: str, loop: Expr, seat: Seat) -> Text:
    """Say what each item of a list adds, or which has the highest or the lowest figure."""
    answers = _answers(loop, seat)
    if name == "sum":
        answers = [(item, figure) for item, figure in answers if figure]
    elif answers:
        best = max if name == "max" else min
        answers = [best(answers, key=lambda answer: answer[1])]
    if not 0 < len(answers) <= _MOST_TERMS:
        return described(loop)
    parts = [
        tr("{figure} for {item}", figure=show(figure), item=show(item)) for item, figure in answers
    ]
    return join(parts, SEMICOLON)


def _answers(expr: Expr, seat: Seat) -> list[tuple[Value, Value]]:
    """Return each item of a call's list, with what its second argument gives for it."""
    source, asked = expr.args

    # If that argument ignores the item, any depth that no loop uses will do.
    depth = max(asked.loops - expr.loops, default=len(seat.bound) - 1)
    answers = []
    for item in items(source.run(seat)):
        seat.bound[depth] = item
        answers.append((item, asked.run(seat)))
    return answers


def _passed(expr: Expr, seat: Seat) -> tuple[Value, ...]:
    if len(expr.args) == 1:
        return filled_in(items(expr.args[0].run(seat)))
    return tuple(item for item, answer in _answers(expr, seat) if truth(answer))
