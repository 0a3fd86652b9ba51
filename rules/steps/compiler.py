"""Compile the kinds of key that rules have, in the scope that the steps before them leave."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from components.files.yaml_reader import KeyPath
from components.language import Text, same
from components.messages import tr
from components.numbers import Number, parse_number
from components.problems import Place, Problem
from rules.formulas.compiling.candidates import kinds
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.operators import list_of
from rules.formulas.compiling.over_lists import as_list, as_test, filtered, how_many
from rules.formulas.expressions import IT, OWN, Expr, Scope, boolean, constant, misplaced, numeric
from rules.formulas.names import attribute
from rules.formulas.patterns import Cards, grouped
from rules.formulas.sides import TEAM
from rules.formulas.spelling import name_key
from rules.formulas.values import FormulaError, Seat, Value, Word, items
from rules.formulas.words.nouns import column_name, heading, spoken
from rules.steps.cells import cell_formulas, has_formulas
from rules.steps.entry_compiler import EntryCompiler
from rules.steps.phrases import THESE_CARDS
from rules.steps.points_table import PointsTable

A_FORMULA = tr("a number or a formula")
CARDS = tr("a list of cards")
_A_TABLE = tr("a number or a list")


class Amount(NamedTuple):
    """A formula that gives a number."""

    expr: Expr
    of: Callable[[Seat], Number]


class Result(NamedTuple):
    """What a step names for the steps after it."""

    name: str
    like: Expr
    """An expression of the same kind."""
    label: Text | None = None


class Grouping(NamedTuple):
    """A step's `by`. Its formulas find a value and its cards in the two outermost loops."""

    cards: Expr
    typed: str
    """The column as the step names it, unless that is an id, which is nothing to a player."""
    field: str
    values: Callable[[Seat], tuple[Value, ...]]
    """Gives every value that the column can have."""
    every: bool
    """Whether a value counts even if the player has no card of it."""
    group: Expr

    def groups(self, seat: Seat) -> dict[Value, Cards]:
        cards = items(self.cards.run(seat))
        seat.work.spend(len(cards) + len(self.values(seat)))
        return grouped(cards, [card.cells[self.field] for card in cards])

    def enter(self, seat: Seat, value: Value, groups: Mapping[Value, Cards]) -> None:
        seat.bound[:2] = value, groups.get(value, ())

    def value(self, seat: Seat) -> Value:
        """Return the value that the step has reached, as a player knows it."""
        value = seat.bound[0]
        return Word(value, spoken(value)) if type(value) is Word else value

    @property
    def column(self) -> Text:
        return column_name(self.field)

    def refuse_if_unused(self, formulas: Iterable[Expr | None]) -> None:
        if not any(expr and expr.loops for expr in formulas):
            raise FormulaError(
                tr("This is the same for every {column}.", column=self.typed),
                tr("Name those cards as 'group', as in count(group)."),
            )


class Compiler(EntryCompiler):
    def __init__(
        self,
        scope: Scope,
        locate: Callable[[KeyPath], Place],
        problems: list[Problem],
        *,
        number: int = 0,
        sign: int = 1,
        only_cards: str = "",
    ) -> None:
        super().__init__(locate, problems)
        self.scope = _with_sole_list(scope, name_key(only_cards))
        """A rule that enters a loop replaces it, so that `says` can speak of the loop's item."""
        self.round = number
        self.sign = sign
        """1 if points are good to have, and -1 if the lowest score wins."""
        self.only_cards = only_cards
        """The name of the player's list of cards, if there is just one."""
        self.amounts: list[Amount] = []
        self._grouping: Grouping | None = None

    def formula(self, key: str, typed: str) -> Expr:
        with self.at(key):
            return compile_formula(typed, self.scope)

    def condition(self, typed: str | None) -> Expr | None:
        if typed is None:
            return None
        with self.at("if"):
            expr = compile_formula(typed, self.scope)
            boolean(expr)
        return expr

    def amount(self, key: str, typed: object) -> Amount:
        with self.at(key):
            if not isinstance(typed, str):
                raise wanted(key, A_FORMULA)
            return self.as_amount(compile_formula(typed, self.scope))

    def as_amount(self, expr: Expr) -> Amount:
        self.amounts.append(Amount(expr, numeric(expr)))
        return self.amounts[-1]

    def measure(self, key: str, typed: str, where: str | None) -> Amount:
        """Compile what players are compared by. A list of cards stands for how many there are."""
        what = self.where(self.formula(key, typed), where)
        if what.kind in ("cards", "groups"):
            what = how_many(what, self.scope)
        return self.as_amount(what)

    def cards(self, typed: str | None, key: str = "of") -> Expr:
        """Compile the cards that a step is about. Under `by`, those are one group."""
        if self._grouping:
            return self._grouping.group
        with self.at(key):
            if typed is None and not self.only_cards:
                raise self._which_cards()
            cards = compile_formula(typed or f"`{self.only_cards}`", self.scope)
            if cards.kind not in ("cards", "card"):
                raise misplaced(cards, CARDS, same(""))
        return cards

    def _which_cards(self) -> FormulaError:
        error = wanted("of", tr("the cards that this step is about"))
        if lists := [key for key, name in self.scope.names.items() if name.kind == "cards"]:
            error.fix = tr("Choose from: {choices}.", choices=", ".join(lists))
        return error

    def where(self, cards: Expr, typed: str | None) -> Expr:
        if typed is None:
            return cards
        item = "group" if cards.kind == "groups" else "card"
        inner = self.scope.looping(cards, ("it", item), IT)
        with self.at("where"):
            as_list(cards)
            test = as_test(compile_formula(typed, inner, True), inner)
            return filtered(cards, [test], inner)

    def column(self, key: str, typed: str, cards: Expr) -> Expr:
        """Compile a key that names a column. The expression's `data` is its field."""
        with self.at(key):
            column = attribute(self.scope.looping(cards, ("it",), IT).item, typed, self.scope)
            if column.words is None:  # a card's place, such as `row`, is no cell
                self.scope.columns.field(typed)
        return column

    def grouping(
        self, by: str | None, of: str | None, every: bool = False, key: str = "of"
    ) -> Grouping | None:
        """Compile `by`, and enter the scope of one value with its cards."""
        if not by:
            return None
        cards = self.cards(of, key)
        column = self.column("by", by, cards)
        values = kinds(cards, column.data, self.scope.columns).at
        label = tr("that {column}", column=heading(column))
        of_a_value = self.scope.looping(column, (name_key(by),), label, kind="")
        self.scope = of_a_value.looping(cards, ("group",), THESE_CARDS, kind="cards", called=label)
        self._grouping = Grouping(
            cards,
            "card" if column.data == "id" else by,
            column.data,
            values,
            every,
            self.scope.item,
        )
        return self._grouping

    def table(self, points: object, thresholds: bool = True) -> PointsTable | None:
        """Compile `points` as a table, written out or named. Return None if it is a formula."""
        with self.at("points"):
            if isinstance(points, str):
                named = self.scope.names.get(name_key(points))
                if named and named.op == "list":
                    return PointsTable(tuple(enumerate(named.args, 1)))
                return None
            if isinstance(points, list) and points:
                return self._table(enumerate(points, 1))
            if isinstance(points, dict) and points and thresholds:
                return self._table(points.items())
            raise wanted("points", _A_TABLE)

    def _table(self, typed_rows: Iterable[tuple[object, str]]) -> PointsTable:
        rows = []
        for count, typed in typed_rows:
            reached = parse_number(str(count).rstrip("+"))
            if not isinstance(reached, int):
                what = tr("counts with their points: {2: 5, 4: 12}")
                raise wanted("points", what)
            points = compile_formula(typed, self.scope)
            numeric(points)
            rows.append((reached, points))
        return PointsTable(tuple(sorted(rows, key=lambda row: row[0])))

    def options(self, among: str | list[str] | None, scope: Scope) -> Expr:
        """Compile `among`: a list of words or numbers, a formula, or a column of formulas."""
        with self.at("among"):
            if not among:
                raise wanted("among", tr("the options"))
            if isinstance(among, list):
                return list_of([constant(_number_or_word(typed)) for typed in among])
            options = compile_formula(among, scope)
            if has_formulas(options, scope):
                options = cell_formulas(options, scope, _a_list, (), self.problems)
            return _a_list(options)

    def in_place_of_cards(self, name: str | None, of: str | None, like: Expr) -> Result:
        """Return a result that replaces the step's cards, unless `as` gives it a name."""
        if name:
            return Result(name, like)
        replaced = of or self.only_cards
        if name_key(replaced) not in self.scope.names:
            message = tr("Give 'as' a name for the result.")
            with self.at():
                raise FormulaError(message, code="missing-key")
        return Result(replaced, like)

    def refuse_formulas_in_label(self, label: Text | None) -> None:
        if label and any("{" in side for side in label):
            with self.at("label"):
                raise FormulaError(tr("A label has no formulas."), tr("Use 'says'."))


def _with_sole_list(scope: Scope, key: str) -> Scope:
    """Mark a stage's one list of cards, unless a player also has another from another stage."""
    lists = (name for name in scope.names.values() if name.kind == "cards")
    own = (name for name in lists if not name.reads.isdisjoint((OWN, TEAM)))
    holds = {hold for name in own for _, hold in name.held_in}
    keys = {hold[0] for hold in holds if isinstance(hold, tuple)}  # a key, and then a round
    if key not in scope.names or len(keys) > 1:
        return scope
    return replace(scope, names={**scope.names, key: replace(scope.names[key], is_sole=True)})


def wanted(key: str, what: Text) -> FormulaError:
    message = tr("Give '{key}' {what}.", key=key, what=what)
    return FormulaError(message, code="missing-key")


def _number_or_word(typed: str) -> Value:
    number = parse_number(typed)
    return Word(typed) if number is None else number


def _a_list(expr: Expr) -> Expr:
    as_list(expr)
    return expr
