"""Facts about the table, and the sentence that they make: "you have 2 Lettuce, and Ben has 4"."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from components.language import Text
from components.messages import SEMICOLON, fill, join, tr, tr_in, tr_n
from rules.formulas.reasons.reader import Reader, is_several_names
from rules.formulas.values import Seat
from rules.formulas.words import english
from rules.formulas.words.grammar import AND_THEN, in_a_row, within

NONE = tr_in("held", "none")
_MOST_FACTS = 12


class Fact(NamedTuple):
    form: Literal["has", "did", "amount", "is", "plain"]
    """How it is said: "Ben has 3 Coins", "Ben has Called", "Ben's Bid is 4", "Ben's Suit is
    clubs", or just the words."""
    words: Text
    owners: tuple[Seat, ...] = ()
    figure: Text = NONE
    """What stands for all the words, once it is clear what is meant."""
    subject: Text | None = None
    """What is measured. Facts with the same subject differ only in their owners and figures."""
    topics: tuple[Text, ...] = ()
    """A heading that says one of these makes the words needless."""
    place: Text | None = None
    detail: Text | None = None
    """The cards behind the figure."""
    lots: Text | None = None
    """How many whole lots the figure makes."""
    remark: Text | None = None
    """How the figure compares with what was asked for."""
    is_aside: bool = False
    """Whether it only restates the rule, as a card's own text does better."""


def plain(words: Text, is_aside: bool = False) -> Fact:
    return Fact("plain", words, is_aside=is_aside)


def sentence(facts: Iterable[Fact], reader: Reader, heading: Text | None = None) -> Text:
    """Say some facts to the player whose score it is, under a line's heading."""
    distinct: dict[object, Fact] = {}
    for fact in facts:
        distinct.setdefault((fact.words, fact.owners, fact.figure, fact.place), fact)
    told = list(distinct.values())[:_MOST_FACTS]
    is_clear = heading is not None and _goes_without_saying(told, heading)

    clauses = list(_Clauses(reader, is_clear).of(told))
    if more := len(distinct) - len(told):
        clauses.append(tr("and {more} more", more=more))
    return join(clauses, AND_THEN)


def without_the_rule(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Keep the figures, and leave out what they had to be."""
    return tuple(fact._replace(remark=None) for fact in facts if not fact.is_aside)


def of_one_subject(facts: Sequence[Fact | None]) -> list[Fact]:
    """Return these facts if none is missing and all measure the same thing, or else none."""
    found = [fact for fact in facts if fact]
    are_alike = len(found) == len(facts) and all(_is_alike(found[0], fact) for fact in found)
    return found if are_alike else []


def _goes_without_saying(facts: Sequence[Fact], heading: Text) -> bool:
    """Return whether all the facts are about one thing, which the heading names."""
    measured = [fact for fact in facts if fact.form != "plain"]
    if not measured or not all(_is_alike(measured[0], fact) for fact in measured):
        return False
    return any(english.is_about(heading, topic) for topic in measured[0].topics)


def _is_alike(first: Fact, second: Fact) -> bool:
    is_same = (first.form, first.subject, first.place) == (
        second.form,
        second.subject,
        second.place,
    )
    return is_same and first.subject is not None


class _Clauses:
    def __init__(self, reader: Reader, is_clear: bool) -> None:
        self.reader, self.is_clear = reader, is_clear

    def of(self, facts: Sequence[Fact]) -> Iterator[Text]:
        start = 0
        while start < len(facts):
            first, rest = facts[start], facts[start + 1 :]
            if rivals := list(takewhile(partial(_is_rival, first), rest)):
                yield self._one_subject(first, rivals)
                start += len(rivals)
            elif more := list(takewhile(partial(_goes_on, first), rest)):
                yield self._holding([first, *more])
                start += len(more)
            else:
                yield self._single(first, self.is_clear)
            start += 1

    def _one_subject(self, first: Fact, rivals: Sequence[Fact]) -> Text:
        """Name the subject once: "you have 2 Lettuce, and Ben has 4"."""
        parts = [self._single(first, self.is_clear), *(self._single(f, True) for f in rivals)]
        return join((join(parts[:-1]), parts[-1]), tr("{first}, and {second}"))

    def _holding(self, facts: Sequence[Fact]) -> Text:
        """Name the owner once: "you have 2 Lettuce and no Onion in Veg"."""
        parts = []
        for place, together in groupby(facts, lambda fact: fact.place):
            things = [self._annotated(_as_held(fact), fact) for fact in together]
            parts += [within(in_a_row(things), place)] if place else things
        return self._has(facts[0].owners, in_a_row(parts))

    def _single(self, fact: Fact, briefly: bool) -> Text:
        words = within(fact.words, fact.place) if fact.place else fact.words
        if fact.form == "plain":
            said = words
        elif briefly and not fact.owners:
            said = _of_the_table(fact)
        elif fact.form in ("has", "did") or (fact.form == "amount" and self.is_clear):
            said = self._has(fact.owners, fact.figure if briefly else words)
        else:
            said = self._is(fact.owners, None if briefly else words, fact.figure)
        return self._annotated(said, fact)

    def _annotated(self, words: Text, fact: Fact) -> Text:
        is_anothers = fact.owners and not any(map(self.reader.is_own, fact.owners))
        detail = None if is_anothers else fact.detail
        notes = [note for note in (detail, fact.lots, fact.remark) if note]
        if not notes:
            return words
        return tr("{words} ({detail})", words=words, detail=join(notes, SEMICOLON))

    def _has(self, owners: tuple[Seat, ...], things: Text) -> Text:
        reader = self.reader
        if not owners:
            return things
        if len(owners) > 1 and any(map(reader.is_you, owners)):
            pattern = tr("{who} have {things} between you")
        elif len(owners) > 1:
            pattern = tr("{who} have {things} between them")
        elif reader.is_you(owners[0]):
            return tr("you have {things}", things=things)
        elif is_several_names(owners[0]) and not reader.is_your_team(owners[0]):
            pattern = tr("{who} have {things}")
        else:
            pattern = tr("{who} has {things}")
        return fill(pattern, who=reader.names(owners), things=things)

    def _is(self, owners: tuple[Seat, ...], what: Text | None, figure: Text) -> Text:
        if not owners:
            return tr("{left} is {right}", left=what, right=figure)
        if len(owners) > 1:
            pattern = tr("for {who}, the {what} is {figure}") if what else tr("{figure} for {who}")
        elif self.reader.is_you(owners[0]):
            pattern = tr("your {what} is {figure}") if what else tr("yours is {figure}")
        else:
            pattern = tr("{who}'s {what} is {figure}") if what else tr("{who}'s is {figure}")
        return fill(pattern, who=self.reader.names(owners), what=what, figure=figure)


def _of_the_table(fact: Fact) -> Text:
    """Give the figure of something that is nobody's, once it is clear what is meant."""
    if fact.form == "did":
        return fact.figure
    if fact.form == "is":
        return tr("it is {figure}", figure=fact.figure)
    many = 1 if fact.figure.en == "1" else 2
    return tr_n("there is {things}", "there are {things}", many, things=fact.figure)


def _is_rival(first: Fact, other: Fact) -> bool:
    return bool(first.owners and other.owners) and _is_alike(first, other)


def _goes_on(first: Fact, other: Fact) -> bool:
    return other.owners == first.owners and _can_be_held(first) and _can_be_held(other)


def _can_be_held(fact: Fact) -> bool:
    return fact.form == "has" or (fact.form == "amount" and bool(fact.owners))


def _as_held(fact: Fact) -> Text:
    """Word a fact for a list, as in "you have 8 Tricks and Bid 7"."""
    if fact.form == "has":
        return fact.words
    return tr("{what} {figure}", what=fact.words, figure=fact.figure)
