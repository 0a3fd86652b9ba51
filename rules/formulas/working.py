"""Give the reason for a formula's value, as the players at the table would say it.

Only a report calls these. They work parts of a formula out again, which is why bots never do.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from components import limits
from components.language import Text, same
from components.messages import COLON, join, tr
from components.numbers import Number
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.reasons import counting
from rules.formulas.reasons.facts import Fact, of_one_subject, sentence, without_the_rule
from rules.formulas.reasons.figures import deciding, whole_working
from rules.formulas.reasons.reader import reader_of_a_score
from rules.formulas.reasons.view import View, restoring_loops
from rules.formulas.reasons.workings import Working
from rules.formulas.values import FormulaError, Seat, Value, show, truth
from rules.formulas.wording import described, stated
from rules.formulas.words.grammar import in_a_row
from rules.formulas.words.nouns import spoken
from rules.formulas.words.selections import Test, selected
from rules.formulas.words.shapes import is_typed

_NOTHING = same("")


def why(
    expr: Expr,
    seat: Seat,
    under: Text | None = None,
    given: Expr | None = None,
    is_quoted: bool = False,
) -> Text:
    """Say why a line scores what it does. The points stand beside it, so it needn't give them.

    `under` is the line's label, which it won't repeat. `given` is a condition that the line met,
    which is the reason only if the points have none of their own.
    If the line quotes its card, it leaves out what that says. It is blank if there is nothing to say.
    """

    def tell(view: View) -> Text:
        working = whole_working(expr, view)
        facts = working.every_fact or (deciding(given, view) if given else ())
        if is_quoted:
            facts = without_the_rule(facts)
        return _said(facts, working.sum.words if working.sum else None, view, under)

    return _told(seat, tell, lambda: described(expr), is_quoted)


def why_it_counts(item: Value, listed: Expr, seat: Seat) -> Text:
    """Give the figures by which an item passed a list's tests. Its sort needs no telling."""

    def tell(view: View) -> Text:
        facts: list[Fact] = []
        for test in view.settled(selected(listed)).tests:
            if test.depth is not None and not _asks_its_sort(test):
                seat.bound[test.depth] = item
                facts += deciding(test.expr, view)
        return _said(without_the_rule(facts), None, view, None)

    return _told(seat, tell, lambda: _NOTHING)


def _asks_its_sort(test: Test) -> bool:
    """Return whether it is like `terrain = "hut"`."""
    if (comparison := test.comparison()) is None:
        return False
    own, _, other = comparison
    words = other.args if other.op == "list" else (other,)
    are_words = all(is_typed(word) and word.kind != "number" for word in words)
    return test.is_item(own) or (test.is_column(own) and are_words)


def worked(expr: Expr, seat: Seat, under: Text | None = None) -> Text:
    """Give a formula's value, with the facts and the arithmetic behind it."""

    def tell(view: View) -> Text:
        if expr.kind in ITEM_OF:
            return spoken(expr.run(seat))
        if expr.kind == "truth":
            return sentence(deciding(expr, view), view.reader, under)
        return _with_its_value(whole_working(expr, view), view, under)

    return _told(seat, tell, lambda: spoken(expr.run(seat)))


def found(condition: Expr, seat: Seat) -> Text:
    """Tell the whole table the facts that make a condition true, or those that make it false."""

    def tell(view: View) -> Text:
        reader = view.reader._replace(audience="table")
        facts = deciding(condition, view._replace(reader=reader))
        return sentence(facts, reader) if facts else in_general()

    def in_general() -> Text:
        return stated(condition, truth(condition.run(seat)))

    return _told(seat, tell, in_general)


def counted(
    listed: Expr,
    passed: tuple[Value, ...],
    seat: Seat,
    under: Text | None = None,
    is_labelled: bool = False,
) -> Text:
    """Say how many items a list has. `is_labelled` means that the designer wrote `under`."""
    count = counting.count_under_a_label if is_labelled else counting.count

    def tell(view: View) -> Text:
        return sentence([count(selected(listed), passed, view)], view.reader, under)

    return _told(seat, tell, lambda: show(len(passed)))


def against(
    expr: Expr, seat: Seat, rivals: Sequence[tuple[Seat, Number]], under: Text | None = None
) -> Text:
    """Give a player's figure, and then those of the players whom it is compared with."""

    def tell(view: View) -> Text:
        facts = [_own_figure(expr, view._replace(seat=player)) for player in players]
        if told := of_one_subject(facts):
            return sentence(told, view.reader, under)
        return _then_theirs(_with_its_value(whole_working(expr, view), view, under), rivals)

    players = (seat, *(rival for rival, _ in rivals))
    return _told(seat, tell, lambda: _then_theirs(show(expr.run(seat)), rivals))


def at_so_much_each(things: Text, rate: Expr, seat: Seat) -> Text:
    """Add what each of some things scores, and why if that is not fixed."""
    words = tr("{held}, at {each} each", held=things, each=show(rate.run(seat)))
    reason = why(rate, seat)
    return tr("{words} ({detail})", words=words, detail=reason) if any(reason) else words


def _own_figure(expr: Expr, view: View) -> Fact | None:
    """Return the one fact about a player that gives a formula's value, if one is enough."""
    with restoring_loops(view.seat):
        working = whole_working(expr, view)
    if not working.is_stated:
        return None
    fact = working.facts[0]
    if fact.owners or fact.place or not expr.loops:
        return fact if fact.owners == (view.seat,) else None

    # The cards of a step's `by` are the player's, though a fact doesn't say so by itself.
    words = fact.subject if fact.form == "amount" and fact.subject else fact.words
    return fact._replace(words=words, owners=(view.seat,))


def _then_theirs(own: Text, rivals: Sequence[tuple[Seat, Number]]) -> Text:
    if not rivals:
        return own
    theirs = (tr("{who}'s {figure}", who=show(rival), figure=show(n)) for rival, n in rivals)
    return tr("{own}, against {theirs}", own=own, theirs=in_a_row(theirs))


def _with_its_value(working: Working, view: View, under: Text | None) -> Text:
    is_evident = working.is_stated or working.note is not None
    return _said(working.every_fact, None if is_evident else working.equation, view, under)


def _said(facts: Sequence[Fact], outcome: Text | None, view: View, under: Text | None) -> Text:
    if not facts:
        return outcome or _NOTHING
    words = sentence(facts, view.reader, under)
    return join((words, outcome), COLON) if outcome else words


def _told(
    seat: Seat,
    tell: Callable[[View], Text],
    otherwise: Callable[[], Text],
    is_quoted: bool = False,
) -> Text:
    """Tell a reason on an allowance of its own, so that it can never change or stop a scoring."""
    work = seat.work
    left, ties = work.left, work.ties
    work.left, work.ties = limits.SCORING_WORK, None
    try:
        with suppress(FormulaError), restoring_loops(seat):
            return tell(View(seat, reader_of_a_score(seat), is_quoted))
        work.left = limits.SCORING_WORK
        return otherwise()
    finally:
        work.left, work.ties = left, ties
