"""Name some cards as a player would: "other army cards with strength over 5"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from components.language import Text, same
from components.messages import OR, fill, join, tr, tr_in
from rules.formulas.expressions import ITEM_OF, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.spelling import name_key
from rules.formulas.values import NAME, Value, Word, show
from rules.formulas.words import english
from rules.formulas.words.grammar import in_a_row
from rules.formulas.words.selections import MIRRORED, OPPOSITE, Selection, Test
from rules.formulas.words.shapes import is_this_card, parity

NAMING = (NAME, "id", "title")
"""The columns that say which card it is."""
_SORTING = {
    *("type", "kind", "category", "class", "color", "colour", "suit", "deck", "tag", "tags"),
    *("faction", "family", "element", "species", "terrain", "land", "rarity"),
    *("種類", "種別", "タイプ", "色", "属性", "スート"),
}
"""Columns whose words can stand before "cards". A card whose cost is wood is no wood card."""
_WITH = {
    "==": tr("{cards} with {column} {value}"),
    "!=": tr("{cards} whose {column} is not {value}"),
    "<": tr("{cards} with {column} under {value}"),
    "<=": tr("{cards} with {column} {value} or less"),
    ">": tr("{cards} with {column} over {value}"),
    ">=": tr("{cards} with {column} {value} or more"),
}
_WITH_SO_MANY = {
    "==": tr("{cards} with {value} {things}"),
    "<": tr("{cards} with fewer than {value} {things}"),
    "<=": tr("{cards} with at most {value} {things}"),
    ">": tr("{cards} with more than {value} {things}"),
    ">=": tr("{cards} with at least {value} {things}"),
}
_PLACES = {
    "row": tr_in("of a card's place", "row"),
    "column": tr_in("of a card's place", "column"),
    "position": tr_in("of a card's place", "position"),
}
_PIECES = {
    "card": (tr_in("counted", "card"), tr_in("counted", "cards")),
    "piece": (tr_in("counted", "piece"), tr_in("counted", "pieces")),
    "space": (tr_in("counted", "space"), tr_in("counted", "spaces")),
}


class Voice(Protocol):
    """A rule speaks of "this card's color", where a reason can say "red"."""

    def values(self, expr: Expr) -> tuple[Value, ...] | None:
        """Return what an expression gives, or the alternatives, if that is known."""

    def words(self, expr: Expr) -> Text: ...

    def such_that(self, items: Text, tests: Sequence[Test], one: bool) -> Text:
        """Word the conditions that have no short form."""


class Noun(NamedTuple):
    words: Text
    title: Text | None = None
    """The cards' own title, if nothing else is asked of them."""
    topic: Text | None = None
    """The one word that picks them out, if there is just one."""


class _Qualities:
    """What the tests of a selection ask for, sorted by where it stands in the phrase."""

    def __init__(self, selection: Selection, voice: Voice, one: bool) -> None:
        self.voice, self.one = voice, one
        self.of_cards = selection.source.kind in ("cards", "card")
        self.but_this = selection.but_this
        self.titles: list[Text] = []
        self.sorts = [heading(selection.source)] if selection.is_carried else []
        self.endings: list[Callable[[Text], Text]] = []
        self.marks: list[Text] = []
        """The columns of yes and no that must say yes."""
        rest = [t for t in selection.tests if not (self._compared(t) or self._filled_in(t))]
        if rest:
            self.endings.append(lambda items: voice.such_that(items, rest, one))

    def _end(self, pattern: Text, **fields: object) -> bool:
        self.endings.append(lambda cards: fill(pattern, cards=cards, **fields))
        return True

    def _filled_in(self, test: Test) -> bool:
        """Take `flying`, a column of yes and no, or `blank(cost)`."""
        column, holds = test.expr, test.holds
        if column.op == "blank" and test.is_column(column.args[0]):
            pattern = tr("{cards} with no {column}") if holds else tr("{cards} with any {column}")
            return self._end(pattern, column=heading(column.args[0]))
        if not test.is_column(column):
            return False
        what = heading(column)
        is_a_state = column.op == "field" and english.is_participle(what)
        if not holds:
            without, other = tr("{cards} without {column}"), tr("non-{column} {cards}")
            return self._end(other if is_a_state else without, column=what)
        (self.sorts if is_a_state else self.marks).append(what)
        return True

    def _compared(self, test: Test) -> bool:
        if (comparison := test.comparison()) is None:
            return self._within_the_card(test)
        own, relation, other = comparison
        if test.is_item(own) or (test.is_column(own) and own.data in NAMING):
            return self.of_cards and self._named(relation, other, test.is_item(own))
        if test.is_column(own):
            return self._by_column(own, relation, other, test)
        return self._by_a_figure(own, relation, other, test)

    def _by_a_figure(self, own: Expr, relation: str, other: Expr, test: Test) -> bool:
        """Take an odd value, or the size or variety of a group."""
        if (asked := parity(own, relation, other)) and test.is_column(asked[0]):
            odd, even = tr("{cards} with odd {column}"), tr("{cards} with even {column}")
            return self._end(odd if asked[1] else even, column=heading(asked[0]))
        if own.op == "different" and test.is_item(own.args[0]) and own.args[1].op == "field":
            return relation == "==" and self._of_so_many_kinds(heading(own.args[1]), other)
        is_size = own.op == "count" and len(own.args) == 1 and test.is_item(own.args[0])
        if is_size and relation in _WITH_SO_MANY:
            things = pieces(own.args[0], one=self.voice.values(other) == (1,))
            return self._end(_WITH_SO_MANY[relation], things=things, value=self.voice.words(other))
        return False

    def _of_so_many_kinds(self, column: Text, many: Expr) -> bool:
        if self.voice.values(many) == (1,):
            return self._end(tr("{cards} with just one {column}"), column=column)
        pattern = tr("{cards} with {value} kinds of {column}")
        return self._end(pattern, column=column, value=self.voice.words(many))

    def _within_the_card(self, test: Test) -> bool:
        """Take `eggs = nest` or `type = carrier.type`, whose sides both depend on the card."""
        if test.expr.op not in MIRRORED:
            return False
        op, (column, other) = test.expr.op, test.expr.args
        if not (self.of_cards and test.is_column(column) and other.op == "field"):
            return False
        return self._by_a_description(column, op if test.holds else OPPOSITE[op], other, test)

    def _by_a_description(self, column: Expr, relation: str, other: Expr, test: Test) -> bool:
        if other.kind in ITEM_OF or column.op == "theirs":
            return False
        if relation == "==" and other.op == "field" and other.data == column.data:
            same_as = tr("{cards} with the same {column} as {value}")
            return self._end(same_as, column=heading(column), value=self.voice.words(other.args[0]))
        value = self.voice.words(other)
        if test.is_column(other):
            value = fill(tr("its own {what}") if self.one else tr("their own {what}"), what=value)
        pattern = (
            tr("{cards} with {column} equal to {value}") if relation == "==" else _WITH[relation]
        )
        return self._end(pattern, column=heading(column), value=value)

    def _named(self, relation: str, other: Expr, is_the_card: bool) -> bool:
        if relation == "!=" and is_the_card and is_this_card(other):
            self.but_this = True
            return True
        if other.kind == "card" and not other.is_hold:  # it may mean one copy, and not the others
            return False
        values = self.voice.values(other)
        is_typed = other.op in ("const", "list")
        if not values or (other.kind in ITEM_OF and not is_typed):
            return False
        if relation == "!=":
            return self._end(tr("{cards} other than {value}"), value=any_of(values))
        if relation == "==":
            self.titles.append(any_of(values))
        return relation == "=="

    def _by_column(self, column: Expr, relation: str, other: Expr, test: Test) -> bool:
        values = self.voice.values(other)
        if not values:
            return self._by_a_description(column, relation, other, test)
        if relation == "==" and is_sort(column, values):
            self.sorts.append(any_of(values))
            return True
        what, value = heading(column), any_of(values)
        things = english.singular(what) if values == (1,) else what
        are_counts = english.is_plural(what) and all(type(value) is int for value in values)
        if are_counts and things and relation in _WITH_SO_MANY:
            return self._end(_WITH_SO_MANY[relation], things=things, value=value)
        return self._end(_WITH[relation], column=what, value=value)


def noun(selection: Selection, voice: Voice, one: bool, items: Text | None = None) -> Noun:
    """Name a selection's items, though not where they lie. They are cards, unless `items` says."""
    asked = _Qualities(selection, voice, one)
    words = items or pieces(selection.source, one)
    for title in asked.titles:
        words = tr("{title} {cards}", title=title, cards=words)
    for sort in reversed(asked.sorts):
        words = tr("{sort} {cards}", sort=sort, cards=words)
    if asked.but_this:
        words = tr("other {cards}", cards=words)
    if near := selection.near:
        words = FUNCTIONS[near.op].worded([words, *map(voice.words, near.args[1:])])
    if selection.is_carried:
        words = tr(
            "{cards} on {carrier}", cards=words, carrier=voice.words(selection.source.args[0])
        )
    if asked.marks:
        words = tr("{cards} with {column}", cards=words, column=in_a_row(asked.marks))
    for ending in asked.endings:
        words = ending(words)

    single_words = [*asked.titles, *asked.sorts]
    is_more = asked.marks or asked.endings or asked.but_this or selection.near
    if len(single_words) != 1 or is_more:
        return Noun(words)
    return Noun(words, asked.titles[0] if asked.titles else None, single_words[0])


def pieces(listed: Expr, one: bool = False) -> Text:
    """Return "cards", or what else players call the things of a list."""
    return _PIECES[listed.piece][not one]


def with_value(column: Expr, value: Value, one: bool) -> Noun:
    """Name the cards that have one value in a column."""
    cards, said = pieces(column.args[0], one), spoken(value)
    if column.data in NAMING:
        return Noun(tr("{title} {cards}", title=said, cards=cards), said, said)
    if is_sort(column, (value,)):
        return Noun(tr("{sort} {cards}", sort=said, cards=cards), None, said)
    return Noun(fill(_WITH["=="], cards=cards, column=heading(column), value=said))


def is_sort(column: Expr, values: tuple[Value, ...]) -> bool:
    are_words = all(type(value) is Word and value for value in values)
    return are_words and isinstance(column.data, str) and name_key(column.data) in _SORTING


def heading(attribute: Expr) -> Text:
    """Return the name of an attribute's column or hold."""
    if attribute.called:
        return attribute.called
    if isinstance(attribute.data, Text):
        return attribute.data
    is_a_place = attribute.words is None and attribute.data in _PLACES
    return _PLACES[attribute.data] if is_a_place else column_name(attribute.data)


def column_name(field: str) -> Text:
    return tr_in("of a card", "name") if field in NAMING else same(field.replace("_", " "))


def spoken(value: Value) -> Text:
    """Write a value for a player, who knows a card by its title and never by its id."""
    if type(value) is Word and value.cell and value.cell.heading in (NAME, "id"):
        return value.cell.card_name
    if type(value) is tuple and value and all(type(item) is Word for item in value):
        return show(tuple(Word(item, spoken(item)) for item in value))
    return show(value)


def any_of(values: tuple[Value, ...]) -> Text:
    *first, last = map(spoken, values)
    return join((join(first), last), OR) if first else last
