"""A value with the facts and the arithmetic behind it, and the ways in which several combine."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import fill, tr
from rules.formulas.expressions import Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.reasons.facts import Fact, plain
from rules.formulas.reasons.view import MOST_TERMS, View
from rules.formulas.values import Value, number, show
from rules.formulas.words.grammar import LOOSE, TIGHT, Term, arithmetic, in_a_row, negated
from rules.formulas.words.nouns import spoken

_PICKED = {
    "max": tr("the highest of {figures} is {figure}"),
    "min": tr("the lowest of {figures} is {figure}"),
    "average": tr("the average of {figures} is {figure}"),
}


class Working(NamedTuple):
    value: Value
    facts: tuple[Fact, ...] = ()
    sum: Term | None = None
    """The arithmetic that gives the value, in bare figures."""
    is_stated: bool = False
    """Whether there is just one fact, and the value is its figure."""
    note: Fact | None = None
    """How the value comes from the facts' figures, where that is no arithmetic."""

    @property
    def term(self) -> Term:
        """A figure such as -2 or 1 1/2 needs brackets after a sign."""
        if self.sum:
            return self.sum
        value = number(self.value)
        return Term(show(value), TIGHT if value >= 0 and value.denominator == 1 else LOOSE)

    @property
    def first_term(self) -> Term:
        """At the start of a sum or a product, a minus sign is clear enough."""
        is_a_whole_number = self.sum is None and number(self.value).denominator == 1
        return self.term._replace(binds=TIGHT) if is_a_whole_number else self.term

    @property
    def every_fact(self) -> tuple[Fact, ...]:
        return (*self.facts, self.note) if self.note else self.facts

    @property
    def equation(self) -> Text:
        if self.sum is None:
            return spoken(self.value)
        return tr("{sum} makes {figure}", sum=self.sum.words, figure=show(self.value))

    @property
    def closed(self) -> tuple[Fact, ...]:
        """All the facts, and then the arithmetic, for a value that is put to further use."""
        return (*self.every_fact, plain(self.equation)) if self.sum else self.every_fact

    def remarked(self, remark: Text) -> tuple[Fact, ...]:
        """Remark on the value, which the last fact must state: the only one, or the arithmetic."""
        *earlier, last = self.closed
        return *earlier, last._replace(remark=remark, is_aside=False)


Work = Callable[[Expr, View], Working]


def stating(value: Value, fact: Fact) -> Working:
    return Working(value, (fact,), is_stated=True)


def added(terms: Sequence[tuple[str, Working]], value: Value) -> Working:
    """Add up terms, each with its sign. Those that are 0 are left out, if the others say enough."""
    counting = [(sign, term) for sign, term in terms if term.value]
    if not counting:
        return Working(0, tuple(fact for _, term in terms for fact in term.closed))
    if any(term.facts for _, term in counting):
        terms = counting
    (sign, first), rest = terms[0], terms[1:]
    if not rest and sign == "+":
        return first
    facts = tuple(fact for _, term in terms for fact in term.every_fact)
    if len(terms) > MOST_TERMS:
        return Working(value, facts)
    total = first.first_term if sign == "+" else negated(first.term)
    for sign, term in rest:
        total = arithmetic(sign, total, term.term)
    return Working(value, facts, total)


def picked(op: str, entries: Sequence[Working], value: Value) -> Working:
    """Give the `max`, `min` or `average` of some figures."""
    if op == "min" and value == 0:  # one 0 is enough
        entries = [entry for entry in entries if entry.value == 0]
    facts = tuple(fact for entry in entries for fact in entry.closed)
    figures = [entry.value for entry in entries]
    # A face-down card is among the entries, though it has no say.
    is_exact = bool(figures) and FUNCTIONS[op].apply(list(map(number, figures))) == value
    if len(set(figures)) < 2 or len(figures) > MOST_TERMS or not is_exact:
        return Working(value, facts, is_stated=len(entries) == 1 and entries[0].is_stated)
    note = fill(_PICKED[op], figures=in_a_row(map(show, figures)), figure=show(value))
    return Working(value, facts, note=plain(note, is_aside=True))
