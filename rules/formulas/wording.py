"""Put a formula into words that hold for any player, as a rulebook does."""

from collections.abc import Callable, Sequence

from components.language import Text
from components.messages import AND, fill, join, tr
from rules.formulas.expressions import IT, Expr
from rules.formulas.functions import FUNCTIONS
from rules.formulas.names import BUILT_IN
from rules.formulas.values import Value
from rules.formulas.words import english
from rules.formulas.words.claims import all_of, claim
from rules.formulas.words.grammar import (
    LOOSE,
    SIGNS,
    TIGHT,
    Term,
    arithmetic,
    bracketed,
    in_a_row,
    negated,
    within,
)
from rules.formulas.words.nouns import heading, noun, pieces, spoken
from rules.formulas.words.selections import (
    OPPOSITE,
    Selection,
    Test,
    asked_by,
    own_depth,
    selected,
    split,
)
from rules.formulas.words.shapes import (
    is_negation,
    is_own,
    is_size_of_a_group,
    is_typed,
    is_zero,
    limit_of,
)

_OF_A_COLUMN = {
    "sum": tr("the total {column} of {cards}"),
    "max": tr("the highest {column} of {cards}"),
    "min": tr("the lowest {column} of {cards}"),
    "average": tr("the average {column} of {cards}"),
}
_OF_COUNTS = {
    "max": tr("the number of {cards} of the commonest {column}"),
    "min": tr("the number of {cards} of the scarcest {column}"),
}
_OF_SIZES = {
    "max": tr("the size of the largest {group}"),
    "min": tr("the size of the smallest {group}"),
}
_OF_THOSE_THAT_PASS = {
    "connected": tr("connected groups of {cards}"),
    "groups": tr("groups of {cards}"),
    "pairs": tr("pairs of {cards}"),
}
_NEIGHBOURS = {BUILT_IN["left"], BUILT_IN["right"]}
_LIMITED = {"min": tr("{amount}, up to {limit}"), "max": tr("{amount}, but at least {limit}")}


def described(expr: Expr) -> Text:
    """Say what a formula gives."""
    return Wording().words(expr)


def stated(expr: Expr, holds: bool = True) -> Text:
    """State a condition, or with `holds` false its opposite."""
    return claim(expr, holds, Wording())


def subset(listed: Expr, one: bool = False) -> Text:
    """Name the items of a list, or one of them: "tree cards in Garden"."""
    return Wording().items(selected(listed), one)


def so_many(amount: Expr) -> Text | None:
    """Return what an amount is a number of, if it can follow "the most": "Coins", "tree cards"."""
    if amount.op == "count":
        return Wording().items(asked_by(amount))
    if amount.op == "sum" and len(amount.args) == 2 and amount.args[1].op == "field":
        selection, column = selected(amount.args[0]), heading(amount.args[1])
        if selection.is_whole and english.is_plural(column):
            return within(column, described(selection.source))
    is_a_plural = amount.op == "name" and amount.kind == "number" and english.is_plural(amount.data)
    return amount.data if is_a_plural else None


class Wording:
    """The `Voice` of rules, which knows only the values that are typed in the formula."""

    def __init__(self, facing: bool = False) -> None:
        self.facing = facing
        """Whether other players are being asked in turn, so that your own things need "your"."""

    def asking(self, listed: Expr) -> "Wording":
        """Return the wording for what is asked of each item of a list."""
        return Wording(self.facing or listed.kind == "players")

    def words(self, expr: Expr) -> Text:
        if expr.op in _DESCRIBERS:
            return _DESCRIBERS[expr.op](self, expr)
        if expr.op in SIGNS:
            return self._term(expr).words
        if expr.op in ("and", "or", "not", "has", "all", *OPPOSITE):
            return claim(expr, True, self)
        return self._call(expr)

    def values(self, expr: Expr) -> tuple[Value, ...] | None:
        parts = expr.args if expr.op == "list" else (expr,)
        return tuple(part.data for part in parts) if all(map(is_typed, parts)) else None

    def such_that(self, items: Text, tests: Sequence[Test], one: bool) -> Text:
        claims = [claim(test.expr, test.holds, self) for test in tests]
        condition = all_of(list(map(bracketed, claims)) if _are_loose(tests) else claims)
        return tr("{items} where {condition}", items=items, condition=condition)

    def items(self, selection: Selection, one: bool = False) -> Text:
        """Name the items of a list, with where they lie unless that goes without saying."""
        source = selection.source
        place = self.words(source)
        if source.op == "list" and set(map(self.words, source.args)) == _NEIGHBOURS:
            place = tr("neighbours")
        if source.kind == "players" and not english.is_plural(place):  # such as "your team"
            place = tr("players in {team}", team=place)
        if source.kind in ("players", "groups"):  # these are named in the plural
            things = (english.singular(place) or place) if one else place
            return noun(selection, self.asking(source), one, things).words
        if source.kind not in ("cards", "card"):
            things = tr("item in {list}") if one else tr("items in {list}")
            return noun(selection, self, one, fill(things, list=place)).words

        if source.op == "empty_places" and not one:  # they are no "spaces in places"
            return noun(selection, self, one, place).words

        cards = noun(selection, self, one).words
        if source.op == "item" and source.called:
            return tr("{cards} of {value}", cards=cards, value=source.called)
        is_plain = (
            source.is_sole and source.op == "name" and not (selection.is_whole or self.facing)
        )
        if is_plain or selection.is_carried:
            return cards
        return within(cards, bracketed(place) if source.op == "if" else place)

    def _term(self, expr: Expr) -> Term:
        if expr.op in SIGNS:
            first, second = map(self._term, expr.args)
            return negated(second) if is_negation(expr) else arithmetic(expr.op, first, second)
        if expr.kind == "truth":
            condition = claim(expr, True, self)
            return Term(tr("{value} if {condition}", value=1, condition=condition), LOOSE)
        trails_off = expr.op in FUNCTIONS and FUNCTIONS[expr.op].form == "values"
        is_loose = expr.op == "if" or trails_off or limit_of(expr)
        return Term(self.words(expr), LOOSE if is_loose else TIGHT)

    def _name(self, expr: Expr) -> Text:
        label: Text = expr.data
        return tr("your {what}", what=label) if self.facing and is_own(expr) else label

    def _item(self, expr: Expr) -> Text:
        label: Text = expr.data
        if expr.called:
            return tr("the cards of {value}", value=expr.called)
        if expr.kind == "card" and expr.piece != "card" and label is not IT:
            return tr("this {piece}", piece=pieces(expr, one=True))
        return tr("the group") if expr.kind == "cards" else label

    def _attribute(self, expr: Expr) -> Text:
        owner = expr.args[0]
        if owner.op == "item" and owner.data is IT and owner.kind != "cards":
            if expr.data == "carrier":
                return tr("the {what}", what=heading(expr))
            is_theirs = expr.op == "theirs"
            return tr("their {what}", what=heading(expr)) if is_theirs else heading(expr)
        if owner.op == "item" and owner.kind != "cards":
            return tr("{owner}'s {what}", owner=self.words(owner), what=heading(expr))
        if expr.op == "theirs" and expr.kind == "player":  # left.left
            return tr("{player} of {owner}", player=heading(expr), owner=self.words(owner))
        return tr("the {name} of {owner}", name=heading(expr), owner=self.words(owner))

    def _conditional(self, expr: Expr) -> Text:
        test, then, otherwise = expr.args
        holds = not is_zero(then) or is_zero(otherwise)
        if not holds:
            then, otherwise = otherwise, then
        condition, value = claim(test, holds, self), self.words(then)
        if then.op == "if":
            value = bracketed(value)
        if is_zero(otherwise):
            return tr("{value} if {condition}", value=value, condition=condition)
        return tr(
            "{value} if {condition}, otherwise {other}",
            value=value,
            condition=condition,
            other=self.words(otherwise),
        )

    def _list(self, expr: Expr) -> Text:
        return join(map(self.words, expr.args)) if expr.args else tr("none")

    def _without(self, expr: Expr) -> Text:
        every, taken = map(self.words, expr.args)
        return tr("{every} without {taken}", every=every, taken=taken)

    def _comprehension(self, expr: Expr) -> Text:
        source, value = expr.args
        each = self.items(selected(source), one=True)
        return tr("{value}, for each {item}", value=self.asking(source).words(value), item=each)

    def _call(self, expr: Expr) -> Text:
        function, first = FUNCTIONS[expr.op], expr.args[0]
        if function.form == "tests":
            return function.worded([self.items(asked_by(expr))])
        if function.form == "numbers":
            return self._of_numbers(expr)
        if function.fields == ("cards", "card"):
            return self.items(selected(expr))
        if expr.op in _OWN_WAYS:
            return _OWN_WAYS[expr.op](self, expr)
        args = [self.words(first), *map(self.asking(first).words, expr.args[1:])]
        if expr.op in ("highest", "lowest") and expr.args[1].op == "item":  # of plain numbers
            return self._best_numbers(expr)
        if expr.op in _OF_THOSE_THAT_PASS and expr.args[1].kind == "truth":  # and not a column
            return fill(_OF_THOSE_THAT_PASS[expr.op], cards=self.items(asked_by(expr)))
        return function.worded(args)

    def _best_numbers(self, call: Expr) -> Text:
        listed, _, *how_many = call.args
        many = self.words(how_many[0]) if how_many else spoken(1)
        if how_many and not is_typed(how_many[0]):
            many = bracketed(many)
        highest, lowest = (
            tr("the highest {many} of {numbers}"),
            tr("the lowest {many} of {numbers}"),
        )
        pattern = highest if call.op == "highest" else lowest
        return fill(pattern, many=many, numbers=self.words(listed))

    def _largest(self, call: Expr) -> Text:
        return fill(_OF_SIZES["max"], group=self.items(selected(call.args[0]), one=True))

    def _longest_path(self, call: Expr) -> Text:
        cards, *by = map(self.words, call.args)
        if not by:
            return FUNCTIONS[call.op].worded([cards])
        if call.args[1].kind == "cards":
            return tr("the longest path in {cards}, which {stops} break", cards=cards, stops=by[0])
        return tr("the longest {edge} in {cards}", edge=by[0], cards=cards)

    def _matched(self, call: Expr) -> Text:
        source, *tests = call.args
        kinds = (Selection(source, split(Test(test, own_depth(call)))) for test in tests)
        first, second = (noun(kind, self, one=True).words for kind in kinds)
        pairs = tr("pairs of one {first} and the next free {second}", first=first, second=second)
        return pairs if source.is_sole else within(pairs, self.words(source))

    def _of_numbers(self, call: Expr) -> Text:
        """Word `sum`, `max`, `min` or `average`."""
        op, first, depth = call.op, call.args[0], own_depth(call)
        if limited := limit_of(call):
            return fill(_LIMITED[op], amount=self.words(limited[0]), limit=self.words(limited[1]))
        if op in _OF_COUNTS and [arg.op for arg in call.args] == ["counts"]:
            cards, column = self.items(selected(first.args[0])), heading(first.args[1])
            return fill(_OF_COUNTS[op], cards=cards, column=column)
        if depth is None:
            return FUNCTIONS[op].worded([in_a_row(map(self.words, call.args))])
        asked, several = call.args[1], self.items(selected(first))
        if Test(asked, depth).is_column(asked):
            if op == "sum" and first.op == "name" and english.is_plural(heading(asked)):
                return FUNCTIONS[op].worded([within(heading(asked), self.words(first))])
            return fill(_OF_A_COLUMN[op], column=heading(asked), cards=several)
        if op in _OF_SIZES and is_size_of_a_group(asked):
            return fill(_OF_SIZES[op], group=self.items(selected(first), one=True))
        value, item = self.asking(first).words(asked), self.items(selected(first), one=True)
        return FUNCTIONS[op].worded([tr("{value}, for each {item}", value=value, item=item)])


def _are_loose(tests: Sequence[Test]) -> bool:
    """Return whether joining these with "and" would leave an "or" unclear."""
    return len(tests) > 1 and any(test.expr.op in ("and", "or") for test in tests)


_OWN_WAYS: dict[str, Callable[[Wording, Expr], Text]] = {
    "matched": Wording._matched,
    "largest": Wording._largest,
    "longest_path": Wording._longest_path,
}
"""The functions whose words depend on what their arguments are."""
_DESCRIBERS: dict[str, Callable[[Wording, Expr], Text]] = {
    "const": lambda wording, expr: expr.called or spoken(expr.data),
    "name": Wording._name,
    "item": Wording._item,
    "field": Wording._attribute,
    "theirs": Wording._attribute,
    "cell": lambda wording, expr: tr("what the card says"),
    "if": Wording._conditional,
    "list": Wording._list,
    "with": lambda wording, expr: join(map(wording.words, expr.args), AND),
    "without": Wording._without,
    "for": Wording._comprehension,
}
