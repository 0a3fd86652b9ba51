"""Follow a formula as it was worked out, and keep the figures that decided its value."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.language import Text
from components.messages import fill, tr, tr_n
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.reasons import counting, names
from rules.formulas.reasons.conditions import Conditions
from rules.formulas.reasons.facts import Fact, plain
from rules.formulas.reasons.view import Answers, View, asks_players
from rules.formulas.reasons.workings import Working, added, picked, stating
from rules.formulas.values import HIDDEN, Value, items, show
from rules.formulas.words.grammar import LOOSE, SIGNS, Term, arithmetic, negated
from rules.formulas.words.nouns import heading, spoken
from rules.formulas.words.selections import Test, asked_by, own_depth
from rules.formulas.words.shapes import is_negation, is_size_of_a_group, is_typed, limit_of, lots_of

_ROUNDING = ("abs", "floor", "ceiling", "round", "rounddown", "roundup")
_FACT_OF_A_CALL = {
    "different": counting.different,
    "largest": counting.largest,
    "longest_path": counting.longest_path,
}
"""Any other function's figure is given with its own words: "the distance from A to B is 3"."""
_FOR_AN_ITEM = tr("{figure} for {item}")
_LIMITED = {"min": tr("the limit is {limit}"), "max": tr("that counts as {limit}")}
_OF_ALL_KINDS = {"min": tr("the scarcest {column}"), "max": tr("the commonest {column}")}


def deciding(condition: Expr, view: View) -> tuple[Fact, ...]:
    """Return the facts that make a condition true, or those that make it false."""
    return Conditions(view, working).deciding(condition)


def whole_working(expr: Expr, view: View) -> Working:
    """Work out all of a formula. Only there can a part that gives nothing be left out."""
    if expr.op in ("+", "-"):
        terms = [(sign, working(term, view)) for sign, term in _terms(expr)]
        return added(terms, view.value_of(expr))
    if expr.op == "if" and expr.kind != "truth":
        return _after(deciding(expr.args[0], view), whole_working(view.branch(expr), view))
    if is_negation(expr) and (lost := working(expr.args[1], view)).is_stated:
        return Working(view.value_of(expr), lost.facts)
    return working(expr, view)


def working(expr: Expr, view: View) -> Working:
    value, op = view.value_of(expr), expr.op
    if is_typed(expr) or op == "item":
        return Working(value)
    if expr.kind == "truth":
        return Working(value, deciding(expr, view))
    if op == "if":
        return _after(deciding(expr.args[0], view), working(view.branch(expr), view))
    if (lots := lots_of(expr)) and (whole_lots := _in_lots(*lots, value, view)):
        return whole_lots
    if op in SIGNS:
        return _arithmetic(expr, value, view)
    if op in FUNCTIONS:
        return _call(expr, value, view)
    if value is HIDDEN:  # a face-down card has no figure, and adds nothing
        return Working(0, (names.value_of(expr, value, view),))
    return stating(value, names.value_of(expr, value, view))


def _after(facts: Sequence[Fact], then: Working) -> Working:
    return then._replace(facts=(*facts, *then.facts), is_stated=False) if facts else then


def _terms(expr: Expr) -> Iterator[tuple[str, Expr]]:
    """Yield the terms of `a + b - c`, each with its sign."""
    if expr.op in ("+", "-"):
        yield from _terms(expr.args[0])
        yield expr.op, expr.args[1]
    else:
        yield "+", expr


def _arithmetic(expr: Expr, value: Value, view: View) -> Working:
    first, second = (working(arg, view) for arg in expr.args)
    if expr.op in ("*", "/") and value == 0:  # only the side that is 0 matters
        zero = first if first.value == 0 else second
        if zero.facts:
            return Working(0, zero.closed, is_stated=zero.is_stated)
    facts = (*first.every_fact, *second.every_fact)
    if is_negation(expr):
        return Working(value, facts, negated(second.term))
    left = first.term if expr.op == "**" else first.first_term
    return Working(value, facts, arithmetic(expr.op, left, second.term))


def _in_lots(amount: Expr, size: int, lots: Value, view: View) -> Working | None:
    """Say "you have 7 Coins (2 lots of 3)", if the amount is as simple as that."""
    held = working(amount, view)
    if not held.is_stated or held.value < 0:
        return None
    if held.value == 0:
        return held
    if not lots:
        return Working(lots, held.remarked(tr("less than {limit}", limit=size)))
    words = tr_n("{count} lot of {per}", "{count} lots of {per}", lots, per=size)
    return Working(lots, (held.facts[0]._replace(lots=words, is_aside=False),))


def _call(call: Expr, value: Value, view: View) -> Working:
    op = call.op
    if op == "count" and asks_players(call):
        return _count_of_players(call, value, view)
    if op == "count":
        return stating(value, counting.count(asked_by(call), view.passing(call), view))
    if op in _FACT_OF_A_CALL:
        return stating(value, _FACT_OF_A_CALL[op](call, value, view))
    if FUNCTIONS[op].form == "numbers":
        return _of_numbers(call, value, view)
    if op in _ROUNDING:
        inner = working(call.args[0], view)
        rounded = Term(FUNCTIONS[op].worded([inner.first_term.words]), LOOSE)
        return inner if inner.value == value else Working(value, inner.every_fact, rounded)
    if op == "lookup":
        row = working(call.args[0], view)
        found = tr(
            "the table gives {figure} for {many}", figure=spoken(value), many=show(row.value)
        )
        return Working(value, row.closed, note=plain(found, is_aside=True) if row.value else None)
    return stating(value, names.value_of(call, value, view))


def _count_of_players(call: Expr, value: Value, view: View) -> Working:
    facts = Conditions(view, working).of_players(call)
    if not value:
        return Working(value, facts)
    who = view.reader.names(view.passing(call))
    return Working(
        value, facts, note=plain(tr("that counts {players}", players=who), is_aside=True)
    )


def _of_numbers(call: Expr, value: Value, view: View) -> Working:
    """Follow a `sum`, `max`, `min` or `average`."""
    op, depth = call.op, own_depth(call)
    asked = call.args[-1]
    if asked.op == "field" and Test(asked, depth).is_column(asked):
        return stating(value, counting.of_a_column(call, value, view))
    if limited := limit_of(call):
        amount = working(limited[0], view)
        note = plain(fill(_LIMITED[op], limit=show(value)))
        return amount if amount.value == value else Working(value, amount.closed, note=note)

    if depth is None:
        entries = [entry for arg in call.args for entry in _entries(arg, view)]
    else:
        entries = _for_each(call, view)
    how_many = _how_many_are_taken(call.args[0], view)
    if not (how_many or any(entry.facts for entry in entries)):
        return stating(value, names.value_of(call, value, view))
    if op == "sum":
        return _after(how_many, added([("+", entry) for entry in entries], value))
    return _after(how_many, _highest_or_lowest(call, entries, value))


def _how_many_are_taken(listed: Expr, view: View) -> tuple[Fact, ...]:
    """In `highest(values, count(hand, "Mermaid"))`, the Mermaids decide too."""
    if listed.op in ("highest", "lowest") and len(listed.args) == 3:
        return working(listed.args[2], view).closed
    return ()


def _highest_or_lowest(call: Expr, entries: Sequence[Working], value: Value) -> Working:
    """Of many cards, groups or kinds, name just the one that has the figure."""
    best = [entry for entry in entries if entry.value == value]
    if call.op in _OF_ALL_KINDS and best:
        if all(entry.is_stated and entry.facts[0].form == "plain" for entry in entries):
            return best[0]
        if [arg.op for arg in call.args] == ["counts"] and value:
            remark = fill(_OF_ALL_KINDS[call.op], column=heading(call.args[0].args[1]))
            return best[0]._replace(facts=best[0].remarked(remark))
    return picked(call.op, entries, value)


def _entries(listed: Expr, view: View) -> list[Working]:
    """Return the working of each number in a list."""
    op, values = listed.op, items(view.value_of(listed))
    if listed.kind not in ITEM_OF and len(values) == 1:
        return [working(listed, view)]
    if op in ("list", "with"):
        return [entry for arg in listed.args for entry in _entries(arg, view)]
    if op == "for" and listed.args[1].kind not in ITEM_OF:
        return _for_each(listed, view)
    if op == "counts":
        kinds = zip(listed.data.at(view.seat), values, strict=True)
        return [stating(n, counting.of_one_kind(listed, kind, n, view)) for kind, n in kinds]
    if op in ("highest", "lowest", "without", "only") and listed.args[0].kind == "list":
        return _those_that_give(values, _entries(listed.args[0], view))
    if op == "theirs" and len(owners := items(view.value_of(listed.args[0]))) == len(values):
        owned = zip(owners, values, strict=True)
        return [stating(n, names.owned(listed, (owner,), n)) for owner, n in owned]
    if op == "field" and len(cards := items(view.value_of(listed.args[0]))) == len(values):
        return _item_by_item(list(zip(cards, values, strict=True)), _FOR_AN_ITEM)
    whole = (names.value_of(listed, values, view),)
    return [Working(value, whole) for value in values]


def _for_each(call: Expr, view: View) -> list[Working]:
    """Ask a call's second argument of each item. Only a player's answer is followed further."""
    if asks_players(call):
        return [working(call.args[1], view) for _ in view.each_item(call)]
    is_by_size = is_size_of_a_group(call.args[1])
    pattern = tr("a group of {figure} ({item})") if is_by_size else _FOR_AN_ITEM
    return _item_by_item(view.answers(call), pattern)


def _item_by_item(answers: Answers, pattern: Text) -> list[Working]:
    """If every item gives 0, one fact says so of them all."""
    answers = [(item, answer) for item, answer in answers if answer is not HIDDEN]
    if answers and not any(answer for _, answer in answers):
        answers = [(tuple(item for item, _ in answers), 0)]
    entries = []
    for item, answer in answers:
        words = fill(pattern, figure=show(answer), item=spoken(item))
        entries.append(stating(answer, plain(words)))
    return entries


def _those_that_give(values: Sequence[Value], entries: Sequence[Working]) -> list[Working]:
    wanted, found = Counter(values), []
    for entry in entries:
        if wanted[entry.value]:
            wanted[entry.value] -= 1
            found.append(entry)
    return found
