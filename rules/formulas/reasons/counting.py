"""The fact behind a count of cards or a total of a column: "you have 2 army cards"."""

from collections import Counter
from typing import NamedTuple

from components.language import Text, fold
from components.messages import AND, COLON, PLUS, SEMICOLON, fill, join, tr, tr_in, tr_n
from components.numbers import Number
from rules.formulas.expressions import Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.reasons import names
from rules.formulas.reasons.facts import NONE, Fact
from rules.formulas.reasons.view import MOST_NAMED, MOST_TERMS, Answers, View
from rules.formulas.values import HIDDEN, NAME, Seat, Value, filled_in, items, show
from rules.formulas.wording import Wording, described, subset
from rules.formulas.words import english
from rules.formulas.words.grammar import in_a_row, present
from rules.formulas.words.nouns import (
    NAMING,
    Noun,
    any_of,
    heading,
    noun,
    pieces,
    spoken,
    with_value,
)
from rules.formulas.words.selections import Selection, Test, own_depth, selected

_OF_A_COLUMN = {
    "sum": tr("total {column}"),
    "max": tr("highest {column}"),
    "min": tr("lowest {column}"),
    "average": tr("average {column}"),
}
_REGIONS = ("connected", "regions", "closed_regions")
_GROUPS = tr_in("counted", "group"), tr_in("counted", "groups")
_MOST_LISTED = 8


class _Whereabouts(NamedTuple):
    owners: tuple[Seat, ...]
    place: Text | None
    """Where the cards lie, unless that goes without saying."""


def count(selection: Selection, passed: tuple[Value, ...], view: View) -> Fact:
    """Say how many items of a list pass, and which."""
    selection = view.settled(selection)
    source, many = selection.source, len(passed)
    if source.kind == "groups":
        return _groups(selection, passed, view)
    if source.kind not in ("cards", "card"):
        return _other_things(selection, passed, view)
    cards = _cards(selection, view, many == 1)
    if any(card.face_down for card in passed) and _goes_by_the_front(selection):
        cards = Noun(tr("{cards}, face-down ones included", cards=cards.words))
    fact = _so_many(selection, cards, many, _cards(selection, view, False).words, view)
    if selection.is_whole:
        hold = (heading(source),) if source.op in ("name", "theirs") else ()
        return fact._replace(topics=hold if fact.place else (*hold, pieces(source)))
    return fact._replace(detail=show(passed)) if _are_worth_naming(passed, cards, source) else fact


def _cards(selection: Selection, view: View, one: bool) -> Noun:
    """Name some cards. Several long conditions are left to the card that has just stated them."""
    tests = selection.tests
    if view.is_quoted and all(test.is_as_typed for test in tests):
        each_alone = (noun(Selection(selection.source, (test,)), view, one) for test in tests)
        if sum(alone.topic is None for alone in each_alone) > 1:
            cards = noun(selection._replace(tests=()), view, one).words
            return Noun(view.such_that(cards, tests, one))
    return noun(selection, view, one)


def _goes_by_the_front(selection: Selection) -> bool:
    """A face-down card can pass `not flying`, though nobody can say that it doesn't fly."""
    parts = (part for test in selection.tests for part in test.expr.parts())
    return any(part.op == "field" and part.called is None for part in parts)


def _are_worth_naming(passed: tuple[Value, ...], cards: Noun, source: Expr) -> bool:
    """They aren't if nobody has named them, or if "2 tempura cards" are two Tempura."""
    if source.piece == "card" and not any(card.card.id for card in passed):
        return False
    titles = {fold(show(card).of("en")) for card in passed}
    is_said = len(titles) == 1 and f" {min(titles)} " in f" {fold(cards.words.of('en'))} "
    return bool(titles) and not is_said


def presence(selection: Selection, passed: tuple[Value, ...], view: View) -> Fact:
    """Say whether any item passes. A card that is asked for by name needs no count."""
    fact = count(selection, passed, view)
    is_of_cards = selection.source.kind in ("cards", "card")
    if not (passed and is_of_cards and noun(selection, view, True).title):
        return fact
    titles = dict.fromkeys(spoken(card.cells[NAME]) for card in passed)
    return fact._replace(words=present(in_a_row(titles), True), detail=None)


def of_one_kind(counts: Expr, value: Value, many: int, view: View) -> Fact:
    """Give one of the figures of `counts(hand, color)`."""
    selection, column = selected(counts.args[0]), counts.args[1]
    cards, several = (with_value(column, value, one) for one in (many == 1, False))
    if not (selection.is_whole or (column.data in NAMING and _is_fixed(selection))):
        cards = Noun(noun(selection, view, many == 1, cards.words).words)
        several = Noun(noun(selection, view, False, several.words).words)
    return _so_many(selection, cards, many, several.words, view)


def _is_fixed(selection: Selection) -> bool:
    """Return whether a selection takes either all the copies of a card, or none."""
    tests = (test.expr for test in selection.tests)
    by_columns = all(t.op == "==" and t.args[0].words and t.args[1].op == "const" for t in tests)
    return by_columns and not (selection.near or selection.but_this)


def _so_many(selection: Selection, cards: Noun, many: int, subject: Text, view: View) -> Fact:
    things = cards.title or cards.words
    if not many:
        words = present(things, False)
    elif cards.title and any(map(str.isdigit, cards.title.of("en"))):
        words = tr("{number} × {card}", number=many, card=things)
    elif selection.source.piece == "card":  # some languages count cards with a word of their own
        words = tr("{number} {cards}", number=many, cards=things)
    else:
        words = tr("{number} {items}", number=many, items=things)
    owners, place = _whereabouts_of(selection, view)
    topics = (cards.topic,) if cards.topic else ()
    return Fact("has", words, owners, show(many) if many else NONE, subject, topics, place)


def _groups(selection: Selection, passed: tuple[Value, ...], view: View) -> Fact:
    source, many = selection.source, len(passed)
    named = join(map(show, passed), SEMICOLON) if 0 < many <= MOST_NAMED else None
    if source.op in _REGIONS and source.piece != "card":
        named = _sizes(source, passed)
    if source.op == "groups" and (kinds := _kinds(source)) and selected(source.args[0]).is_whole:
        one, several = kinds
        words = noun(selection, view, many == 1, one if many == 1 else several).words
        owners, place = _whereabouts(source.args[0], view)
        return Fact("has", _number_of(many, words), owners, place=place, detail=named)
    several = described(source)
    things = (english.singular(several) or several) if many == 1 else several
    words = _number_of(many, noun(selection, view, many == 1, things).words)
    return names.with_whose(source, words, view)._replace(detail=named)


def count_under_a_label(selection: Selection, passed: tuple[Value, ...], view: View) -> Fact:
    """The designer's label, such as "Islands", says what makes a region. So give just the sizes."""
    selection = view.settled(selection)
    source, many = selection.source, len(passed)
    if source.op not in _REGIONS:
        return count(selection, passed, view)
    groups = noun(selection, view, many == 1, _GROUPS[many != 1])
    words = _number_of(many, groups.words)
    if sizes := _sizes(source, passed):
        words = tr("{groups}, of {sizes}", groups=words, sizes=sizes)
    return names.with_whose(source, words, view)


def _sizes(regions: Expr, groups: tuple[Value, ...]) -> Text | None:
    """Say "11 and 7 places", if the groups are few enough."""
    if not 0 < len(groups) <= _MOST_LISTED:
        return None
    sizes = [len(items(group)) for group in groups]
    things = pieces(regions, one=sizes == [1])
    if selected(regions.args[0]).source.op == "empty_places":
        things = tr_in("counted", "place") if sizes == [1] else tr_in("counted", "places")
    return tr("{sizes} {pieces}", sizes=in_a_row(map(show, sizes)), pieces=things)


def _other_things(selection: Selection, passed: tuple[Value, ...], view: View) -> Fact:
    """Count players, or the items of a list of words or numbers."""
    source, many = selection.source, len(passed)
    things = Wording().items(selection, one=many == 1)
    words = tr_n("there is {things}", "there are {things}", many, things=_number_of(many, things))
    detail = spoken(passed) if passed and source.kind != "players" else None
    return names.with_whose(source, words, view)._replace(detail=detail)


def _number_of(many: int, things: Text) -> Text:
    return tr("{number} {items}", number=many, items=things) if many else present(things, False)


def _kinds(call: Expr) -> tuple[Text, Text] | None:
    """Return the words for one and for several of the values by which a call sorts cards."""
    key = call.args[1]
    test = Test(key, own_depth(call))
    if (
        call.args[0].kind != "cards"
        or key.kind == "truth"
        or not (test.is_item(key) or test.is_column(key))
    ):
        return None
    if test.is_item(key) or key.data in NAMING:
        return tr("kind of card"), tr("kinds of card")
    column = heading(key)
    if english.is_plural(column) or not (several := english.plural(column)):
        return tr("kind of {column}", column=column), tr("kinds of {column}", column=column)
    return column, several


def different(call: Expr, many: int, view: View) -> Fact:
    selection, kinds = selected(call.args[0]), _kinds(call)
    if kinds is None:
        return names.value_of(call, many, view)
    if many == 1:
        words = tr("just 1 {kind}", kind=kinds[0])
    else:
        words = tr("{number} different {kinds}", number=many, kinds=kinds[1])
    subject = kinds[1]
    near = selection.near
    if near and selection._replace(near=None).is_whole:  # "3 different terrains next to it"
        card = view.words(near.args[1])
        words, subject = (FUNCTIONS[near.op].worded([what, card]) for what in (words, subject))
    elif not selection.is_whole:
        among = tr("{what} among {cards}", cards=_cards(selection, view, False).words)
        words, subject = fill(among, what=words), fill(among, what=subject)
    owners, place = _whereabouts_of(selection, view)
    detail = _kinds_found(call, many, view) if near else None
    return Fact("has", words, owners, show(many), subject, (subject,), place, detail)


def _kinds_found(call: Expr, many: int, view: View) -> Text | None:
    """Name the kinds that `different` counted. A wild card may make them more than can be named."""
    cells = (cell for _, cell in view.answers(call) if cell is not HIDDEN)
    kinds = dict.fromkeys(spoken(kind) for cell in cells for kind in filled_in(items(cell)))
    return join(kinds) if len(kinds) == many and 0 < many <= _MOST_LISTED else None


def largest(call: Expr, size: int, view: View) -> Fact:
    """Give the size of the largest of some groups."""
    groups = call.args[0]
    if not size:
        return count(selected(groups), (), view)
    things = _number_of(size, pieces(groups, one=size == 1))
    words = tr("the largest {group} has {things}", group=subset(groups, one=True), things=things)
    return names.with_whose(call, words, view)


def longest_path(call: Expr, length: int, view: View) -> Fact:
    selection, by = view.settled(selected(call.args[0])), call.args[1:]
    owners, place = _whereabouts(selection.source, view)
    if not (owners and selection.is_whole):
        return names.value_of(call, length, view)
    edges = view.values(by[0]) if by and by[0].kind != "cards" else None
    what = tr("longest {edge}", edge=any_of(edges)) if edges else tr("longest path")
    topics = (what, tr("longest {edge}", edge=place)) if place else (what,)
    return Fact("amount", what, owners, show(length), what, topics, place)


def of_a_column(call: Expr, value: Number, view: View) -> Fact:
    """Give a `sum`, `max`, `min` or `average` of a column of some cards."""
    selection, column = view.settled(selected(call.args[0])), heading(call.args[1])
    is_held = call.op == "sum" and english.is_plural(column) and value >= 0
    what = column if is_held else fill(_OF_A_COLUMN[call.op], column=column)
    words = names.amount_of(column, value) if is_held else what
    if not selection.is_whole:
        on = tr("{what} on {cards}", cards=_cards(selection, view, False).words)
        words, what = fill(on, what=words), fill(on, what=what)
    owners, place = _whereabouts_of(selection, view)
    if not (owners or is_held):
        words = tr("the {what}", what=words)
    figure = NONE if is_held and not value else show(value)
    topics = (column,) if call.op == "sum" and selection.is_whole else ()
    if answers := view.answers(call):
        detail = _cards_behind(call.op, answers, value)
    else:
        detail = present(pieces(selection.source), False)
    return Fact("has" if is_held else "amount", words, owners, figure, what, topics, place, detail)


def _cards_behind(op: str, answers: Answers, value: Number) -> Text | None:
    """Name the card that has the highest or lowest figure, or those that add to a total."""
    if op in ("max", "min"):
        return show(tuple(card for card, figure in answers if figure == value))
    if op == "average":
        return show(tuple(figure for _, figure in answers if figure is not HIDDEN))
    adding = [(card, figure) for card, figure in answers if figure]
    by_title = Counter[Text]()
    for card, figure in adding:
        by_title[show(card)] += figure
    if len(by_title) == 1:
        return show(tuple(card for card, _ in adding))
    if 1 < len(by_title) <= MOST_NAMED:
        return join(join((title, show(figure)), COLON) for title, figure in by_title.items())
    return join((show(n) for _, n in adding), PLUS) if 1 < len(adding) <= MOST_TERMS else None


def _whereabouts_of(selection: Selection, view: View) -> _Whereabouts:
    """Cards that are near a card, and in the same hold, need no other address."""
    source, near = selection.source, selection.near
    is_one_hold = source.op == "name" and len(source.held_in) == 1
    is_beside = near and near.args[1].op == "item" and near.args[1].held_in == source.held_in
    if is_one_hold and is_beside and not view.speaking_of(source):
        return _Whereabouts((), None)
    return _whereabouts(source, view)


def _whereabouts(source: Expr, view: View) -> _Whereabouts:
    if source.op == "item" and source.kind == "cards":  # the line says which group it is
        return _Whereabouts((), None)
    if Selection(source).is_carried:  # their name says what they lie on
        return _Whereabouts(view.owners(source.args[0]) or view.speaking_of(source)[:1], None)
    if source.op == "with":
        return _of_several(_joined(source), view)
    if (owners := view.owners(source)) is not None:
        return _Whereabouts(owners, None if source.is_sole else heading(source))
    return _Whereabouts((), names.whose_list(source, view))


def _of_several(lists: list[Expr], view: View) -> _Whereabouts:
    parts = [_whereabouts(listed, view) for listed in lists]
    owners = tuple(owner for part in parts for owner in part.owners)
    is_one_place = len({part.place for part in parts}) == 1
    if is_one_place and len(set(owners)) == len(owners) == len(parts):
        return _Whereabouts(owners, parts[0].place)
    return _Whereabouts((), join((names.whose_list(listed, view) for listed in lists), AND))


def _joined(listed: Expr) -> list[Expr]:
    if listed.op != "with":
        return [listed]
    return [part for arg in listed.args for part in _joined(arg)]
