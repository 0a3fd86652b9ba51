"""The fact that a name or a column gives: "you have 3 Coins", "Ben's Bid is 4"."""

from fractions import Fraction

from components.language import Text, same
from components.messages import fill, join, tr, tr_in
from components.numbers import Number
from rules.formulas.expressions import Expr
from rules.formulas.reasons.facts import NONE, Fact, plain
from rules.formulas.reasons.view import View
from rules.formulas.values import HIDDEN, CardCopy, Seat, Value, show
from rules.formulas.wording import described, stated
from rules.formulas.words import english
from rules.formulas.words.grammar import award, marked, present
from rules.formulas.words.nouns import any_of, heading, spoken
from rules.formulas.words.shapes import is_held_list


def value_of(expr: Expr, value: Value, view: View) -> Fact:
    """Give the value of a hold, of a card's column, or else of a whole formula."""
    if expr.op == "field" and isinstance(card := view.value_of(expr.args[0]), CardCopy):
        return _of_a_card(expr, card, value)
    if (owners := view.owners(expr)) is not None:
        return owned(expr, owners, value)
    return with_whose(
        expr, tr("{left} is {right}", left=described(expr), right=spoken(value)), view
    )


def owned(name: Expr, owners: tuple[Seat, ...], value: Value) -> Fact:
    label = heading(name)
    fact = Fact("is", label, owners, spoken(value), label, (label,))
    if type(value) is bool and not owners:
        figure = tr("it applies") if value else tr("it doesn't apply")
        return fact._replace(form="did", words=stated(name, value), figure=figure)
    if type(value) is bool:
        figure = tr_in("held", "it") if value else NONE
        if english.is_participle(label):  # "has Called" can't be cut short, or run on
            return Fact("did", award(label, value), owners)
        return fact._replace(form="has", words=award(label, value), figure=figure)
    if owners and isinstance(value, int) and value >= 0 and english.is_plural(label):
        figure = show(value) if value else NONE
        return fact._replace(form="has", words=amount_of(label, value), figure=figure)
    return fact._replace(form="amount") if isinstance(value, int | Fraction) else fact


def amount_of(label: Text, amount: Number) -> Text:
    """Put a number before a label that is a plural."""
    if not amount:
        return present(label, False)
    things = english.singular(label) if amount == 1 else label
    if things is None:
        return join((label, same("×1")), " ")
    return tr("{number} {items}", number=show(amount), items=things)


def _of_a_card(column: Expr, card: CardCopy, value: Value) -> Fact:
    what, is_this_one = heading(column), column.args[0].op == "item"
    who = tr_in("a card", "it") if is_this_one else card.name
    if value is HIDDEN:
        return plain(tr("{card} is face down", card=who))
    if type(value) is bool:
        words = marked(who, what, value)
    elif english.is_participle(what):  # "it is turned 90"
        state = tr("{what} {figure}", what=what, figure=spoken(value))
        words = (
            tr("{card} is {state}", card=who, state=state) if value else marked(who, what, False)
        )
    elif type(value) is int and value >= 0 and english.is_plural(what):
        words = tr("{who} has {things}", who=who, things=amount_of(what, value))
    elif is_this_one:
        words = tr("its {what} is {figure}", what=what, figure=spoken(value))
    else:
        words = tr("{who}'s {what} is {figure}", who=who, what=what, figure=spoken(value))

    # The player can see what is printed on the card that the line is about.
    return plain(words, is_aside=is_this_one and column.data in card.card.fields)


def membership(comparison: Expr, holds: bool, view: View) -> Fact:
    """Say whether a list has something, as for `"Pine" in hand` or `card.color in wanted`."""
    listed, sought = sorted(comparison.args, key=lambda side: not is_held_list(side))
    values = None if is_held_list(sought) else view.values(sought)
    if not values:
        return statement(comparison, holds, view)
    if listed.kind == "cards" and sought.op == "const" and (owners := view.owners(listed)):
        place = None if listed.is_sole else heading(listed)
        return Fact("has", present(any_of(values), holds), owners, place=place)
    pattern = tr("{what} is among {list}") if holds else tr("{what} is not among {list}")
    return plain(fill(pattern, what=any_of(values), list=whose_list(listed, view)))


def whose_list(listed: Expr, view: View) -> Text:
    owners = view.owners(listed) or view.speaking_of(listed)
    if not owners or all(map(view.reader.is_you, owners)):
        return described(listed)
    what = heading(listed) if listed.op in ("name", "theirs") else described(listed)
    return tr("{owner}'s {what}", owner=view.reader.names(owners), what=what)


def statement(condition: Expr, holds: bool, view: View) -> Fact:
    """State a condition that has no figures to give."""
    return with_whose(condition, stated(condition, holds), view)


def with_whose(expr: Expr, words: Text, view: View) -> Fact:
    """Make a fact of a formula's description, saying whom it is about if that is not the reader."""
    if players := view.speaking_of(expr):
        words = tr("for {player}, {fact}", player=view.reader.names(players), fact=words)
    return plain(words)
