"""Put phrases together: lists, brackets, arithmetic, and what follows "you have"."""

from collections.abc import Iterable
from typing import NamedTuple

from components.language import Text, same
from components.messages import fill, join, tr, tr_in
from rules.formulas.functions import FUNCTIONS
from rules.formulas.words import english

AND_THEN = tr_in("sentences", "{first}; {second}")
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "//": "÷", "%": "÷", "**": "^"}
RELATIONS = {
    "==": tr("{left} is {right}"),
    "!=": tr("{left} is not {right}"),
    "<": tr("{left} is less than {right}"),
    "<=": tr("{left} is at most {right}"),
    ">": tr("{left} is more than {right}"),
    ">=": tr("{left} is at least {right}"),
}
LOOSE, TIGHT = 0, 4
_BINDS = {"//": LOOSE, "%": LOOSE, "+": 1, "-": 1, "*": 2, "/": 2, "**": 3}
_AT_THE_END = tr_in("end of a list", "{first} and {second}")


class Term(NamedTuple):
    """One side of an operator."""

    words: Text
    binds: int = TIGHT
    """How tightly the words hold together. A phrase with a comma or an "if" doesn't at all."""


def arithmetic(op: str, first: Term, second: Term) -> Term:
    binds = _BINDS[op] or _BINDS["/"]

    # a − (b − c) needs its brackets, where a + (b + c) doesn't.
    left = _operand(first, TIGHT if op == "**" else binds)
    right = _operand(second, binds if op in ("+", "*") else binds + 1)
    words = join((left, same(SIGNS[op]), right), " ")
    if op == "**" and right.en == "2":
        words = tr("{number} squared", number=left)
    elif op == "//":
        words = FUNCTIONS["floor"].worded([words])
    elif op == "%":
        words = tr("the remainder of {division}", division=words)
    return Term(words, _BINDS[op])


def negated(term: Term) -> Term:
    return Term(join((same("−"), _operand(term, TIGHT)), ""), _BINDS["+"])


def _operand(term: Term, binds: int) -> Text:
    return bracketed(term.words) if term.binds < binds else term.words


def bracketed(words: Text) -> Text:
    return tr("({words})", words=words)


def within(things: Text, place: Text) -> Text:
    return tr("{what} in {cards}", what=things, cards=place)


def in_a_row(parts: Iterable[Text]) -> Text:
    """Write "A, B and C"."""
    *first, last = parts
    return join((join(first), last), _AT_THE_END) if first else last


def present(things: Text, holds: bool) -> Text:
    """Word what follows "you have"."""
    return fill(tr_in("held", "{things}") if holds else tr("no {things}"), things=things)


def marked(card: Text, column: Text, holds: bool) -> Text:
    """State a card's yes or no: "it is ringed", "Owl has no nest"."""
    if not english.is_participle(column):
        return tr("{who} has {things}", who=card, things=present(column, holds))
    pattern = tr("{card} is {state}") if holds else tr("{card} is not {state}")
    return fill(pattern, card=card, state=column)


def award(label: Text, holds: bool) -> Text:
    if not holds and english.is_participle(label):
        return tr("not {done}", done=label)
    return present(label, holds)
