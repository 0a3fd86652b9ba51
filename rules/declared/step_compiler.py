"""Compile one step of a declared scoring, in the scope that the steps before it leave."""

from collections.abc import Callable
from dataclasses import replace

from components.files.yaml_reader import KeyPath
from components.language import Text, same
from components.messages import tr
from components.numbers import parse_number
from components.problems import Place, Problem
from rules.declared.cells import cell_formulas, has_formulas
from rules.declared.compiled import CONTESTS, TIE_MODES, Step
from rules.declared.entry_compiler import EntryCompiler
from rules.formulas.columns import name_key, unknown_name
from rules.formulas.compiling.calls import as_list, as_test, filtered, how_many, totalled
from rules.formulas.compiling.candidates import kinds
from rules.formulas.compiling.comparisons import known
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.operators import list_of
from rules.formulas.compiling.wild_cards import note_wild
from rules.formulas.expressions import (
    ITEM_OF,
    Expr,
    Scope,
    boolean,
    constant,
    misplaced,
    numeric,
)
from rules.formulas.held_in import ME, hold_of
from rules.formulas.names import attribute
from rules.formulas.values import FormulaError, Word

THIS_CARD, _IT, _GROUP = (
    tr("this card", ja="このカード"),
    tr("it", ja="それ"),
    tr("these cards", ja="この組"),
)
_DEFAULT_TIES = "tied_majority"
"""A ruling of this name settles the ties of every majority that doesn't say."""


class StepCompiler(EntryCompiler):
    def __init__(
        self,
        step: Step,
        scope: Scope,
        only_cards: str,
        locate: Callable[[KeyPath], Place],
        problems: list[Problem],
    ) -> None:
        """`only_cards` names the player's list of cards, if there is just one."""
        super().__init__(locate, problems)
        self.step, self.entry, self.scope, self.only_cards = step, step.entry, scope, only_cards
        self.result: Expr | None = None
        """An expression of the kind that the step names, if it names anything."""

    def compile(self) -> None:
        step, entry = self.step, self.entry
        if entry.by:
            self._by()
        if entry.if_ is not None:
            with self.at("if"):
                boolean(self._part("if", entry.if_))
        rule = "contest" if step.rule in ("majority", "fewest") else step.rule
        with self.at(step.rule):
            getattr(self, f"_{rule}")()
        self._refuse_slips()
        if entry.says:
            step.says = self.sentence("says", entry.says, self.scope)
        every = [
            *step.parts.values(),
            *(e for _, e in step.table),
            *(tie.expr for tie in step.breaks),
        ]
        step.reads = step.reads.union(*(expr.reads for expr in every))
        step.size = sum(expr.size for expr in every)

    def _refuse_slips(self) -> None:
        step, entry = self.step, self.entry
        if entry.label and any("{" in side for side in entry.label):
            with self.at("label"):
                raise FormulaError(
                    tr("A label has no formulas.", ja="label に式は書けません。"),
                    tr("Use 'says'.", ja="says を使ってください。"),
                )
        grouped = ("what",) if step.rule in CONTESTS else ("what", "points", "if")
        if entry.by and not any(step.parts[key].loops for key in grouped if key in step.parts):
            with self.at(step.rule):
                raise FormulaError(
                    tr(
                        "This is the same for every {by}.",
                        ja="どの {by} でも同じ値になります。",
                        by=entry.by,
                    ),
                    tr(
                        "Name those cards as 'group', as in count(group).",
                        ja="count(group) のように、そのカードを group と書いてください。",
                    ),
                )

    def _part(self, key: str, formula: str) -> Expr:
        with self.at(self.step.rule if key == "what" else key):
            self.step.parts[key] = compile_formula(formula, self.scope)
        return self.step.parts[key]

    def _number(self, key: str, formula: object) -> None:
        with self.at(self.step.rule if key == "what" else key):
            if not isinstance(formula, str):
                raise _wanted(key, tr("a number or a formula", ja="数か式"))
            self.step.numbers[key] = numeric(self._part(key, formula))

    def _cards(self) -> Expr:
        """Return the step's cards: those of `of`, or of one group if it has `by`."""
        if "group" in self.step.parts:
            return self.step.parts["group"]
        key, typed = (
            ("count", self.entry.count) if self.step.rule == "count" else ("of", self.entry.of)
        )
        with self.at(key):
            if typed is None and not self.only_cards:
                raise _wanted("of", tr("the cards that this step is about", ja="対象のカード"))
            cards = compile_formula(typed or f"`{self.only_cards}`", self.scope)
            if cards.kind not in ("cards", "card"):
                raise misplaced(cards, tr("a list of cards", ja="カードのリスト"), same(""))
        self.step.parts["of"] = cards
        return cards

    def _where(self, cards: Expr) -> Expr:
        if self.entry.where is None:
            return cards
        inner = self.scope.looping(
            cards, ("it", "group" if cards.kind == "groups" else "card"), _IT
        )
        with self.at("where"):
            as_list(cards)
            return filtered(
                cards, [as_test(compile_formula(self.entry.where, inner, True), inner)], inner
            )

    def _column(self, key: str, typed: str, cards: Expr) -> Expr:
        with self.at(key):
            column = attribute(self.scope.looping(cards, ("it",), _IT).item, typed, self.scope)
            if column.words is None:
                self.scope.columns.field(typed)
        self.step.fields += (column.data,)
        return column

    def _by(self) -> None:
        cards, typed = self._cards(), str(self.entry.by)
        column = self._column("by", typed, cards)
        self.step.kinds = kinds(cards, column.data, self.scope.columns).at
        label = tr("this {data}", ja="この{data}", data=column.data)
        scope = self.scope.looping(column, (name_key(typed),), label, kind="")
        self.scope = scope.looping(cards, ("group",), _GROUP, kind="cards")
        self.step.parts["group"] = self.scope.item

    def _table(self, thresholds: bool = True) -> bool:
        """Compile `points` as a table if it is one, written out or named."""
        points = self.entry.points
        with self.at("points"):
            if points is None or (isinstance(points, dict) and not thresholds):
                raise _wanted("points", tr("a number or a list", ja="数かリスト"))
            if isinstance(points, str):
                named = self.scope.names.get(name_key(points))
                if not (named and named.op == "list"):
                    return False
                self.step.table = tuple(enumerate(named.args, 1))
                return True
            rows = []
            for count, formula in (
                points.items() if isinstance(points, dict) else enumerate(points, 1)
            ):
                if not isinstance(reached := parse_number(str(count).rstrip("+")), int):
                    raise _wanted(
                        "points",
                        tr(
                            "counts with their points: {2: 5, 4: 12}",
                            ja="{2: 5, 4: 12} のような枚数と点数",
                        ),
                    )
                numeric(expr := compile_formula(formula, self.scope))
                rows.append((reached, expr))
            if not rows:
                raise _wanted("points", tr("a number or a list", ja="数かリスト"))
        self.step.table = tuple(sorted(rows, key=lambda row: row[0]))
        return True

    def _let(self) -> None:
        if self.entry.is_ is None:
            raise _wanted("is", tr("a formula", ja="式"))
        named = self._part("is", self.entry.is_)
        self.result = replace(named, origin=named)

    def _choose(self) -> None:
        options = self._among(self.scope)
        self.result = replace(options, kind=ITEM_OF.get(options.kind, ""), origin=None)

    def _among(self, scope: Scope) -> Expr:
        among = self.entry.among
        with self.at("among"):
            if not among:
                raise _wanted("among", tr("the options", ja="選択肢"))
            if isinstance(among, list):
                options = list_of(
                    [constant(Word(w) if (n := parse_number(w)) is None else n) for w in among]
                )
            else:
                options = compile_formula(among, scope)
                if has_formulas(options, scope):
                    options = cell_formulas(options, scope, _a_list, (), self.problems)
                as_list(options)
        self.step.parts["among"] = options
        return options

    def _wild(self) -> None:
        cards, entry, columns = self._cards(), self.entry, self.scope.columns
        inner = self.scope.looping(cards, ("it", "card"), _IT)
        test = as_test(compile_formula(str(entry.wild), inner, True), inner)
        self.step.parts["what"], self.step.depth = filtered(cards, [test], inner), inner.depth
        fields = [self._column("becomes", name, cards).data for name in entry.becomes]
        note_wild(self.step, cards, test, fields, entry.if_ is None, columns)
        held_in = cards.held_in | hold_of(self.step, ME)
        self.result = replace(cards, kind="cards", origin=cards, held_in=held_in)
        if entry.among is None and len(fields) == 1:
            self.step.kinds = kinds(self.result, fields[0], columns).at
            return
        options = self._among(self.scope.looping(cards, ("card",), THIS_CARD))
        if options.op == "list" and all(part.op == "const" for part in options.args):
            with self.at("among"):
                if len(fields) != 1:
                    raise _wanted(
                        "becomes",
                        tr("the one column that takes these values", ja="この値を取る列を1つ"),
                    )
                column = attribute(inner.item, fields[0], inner)
                self.step.parts["among"] = list_of(
                    [constant(known(p.data, column)) for p in options.args]
                )
        else:
            self.result = replace(
                self.result, decks=cards.decks | options.decks, origin=None, op="name"
            )

    def _cancel(self) -> None:
        cards, entry = self._cards(), self.entry
        sources = self._part("from", entry.from_) if entry.from_ else cards
        as_list(sources)
        outer = self.scope.looping(sources, ("card",), THIS_CARD, kind="card")
        inner = outer.looping(cards, ("it",), _IT, kind="card")

        def target(test: Expr) -> Expr:
            return filtered(cards, [as_test(test, inner)], inner)

        test = compile_formula(str(entry.cancel), inner, True)
        if test.op == "field" and test.args[0] is outer.item:
            self.step.parts["what"] = cell_formulas(test, inner, target, (), self.problems)
        else:
            self.step.parts["what"] = target(test)
        if entry.order not in ("chain", "together"):
            self._column("order", entry.order, sources)
        self.step.depth = outer.depth
        self.result = replace(cards, kind="cards", origin=cards)

    def _sum(self) -> None:
        cards = self.step.parts["cards"] = self._where(self._cards())
        inner = self.scope.looping(cards, ("card", "it"), _IT)
        each = self.step.parts["each"] = compile_formula(str(self.entry.sum), inner, True)
        if inner.depth not in each.loops:
            once = f"points: {self.entry.sum}"
            raise FormulaError(
                tr("This is no column of the cards.", ja="カードの列ではありません。"),
                tr(
                    "To score it once, write '{once}'.",
                    ja="1回だけ数えるなら「{once}」と書きます。",
                    once=once,
                ),
            )
        self.step.depth, self.step.numbers["each"] = inner.depth, numeric(each)
        self.step.parts["what"] = totalled("sum", cards, each, inner)

    def _count(self) -> None:
        what = self._cards() if self.entry.by else self._part("what", str(self.entry.count))
        if what.kind in ("text", "player"):
            raise misplaced(what, tr("a list of cards", ja="カードのリスト"), same(""))
        self.step.parts["what"] = self._where(what)
        if self.entry.points is None:
            self._number("points", "1")
        elif self.entry.points != "squares" and not self._table():
            self._number("points", self.entry.points)
            if _counts(self.step.parts["points"], self.step.parts["what"]):
                raise FormulaError(
                    tr(
                        "'points' is given for each card, and counts them again.",
                        ja="points は1枚ごとの点数なので、枚数を2度数えます。",
                    ),
                    tr(
                        "Remove 'count', or write 'points: squares'.",
                        ja="count を消すか、points: squares と書いてください。",
                    ),
                )

    def _sets(self) -> None:
        cards = self.step.parts["what"] = self._where(self._cards())
        column = self._column("sets", str(self.entry.sets), cards)
        in_play = kinds(cards, column.data, self.scope.columns)
        self.step.kinds = in_play.at
        if self.entry.points == "squares":
            self.step.table = tuple((n, constant(n * n)) for n in range(1, len(in_play.every) + 1))
        elif not self._table():
            self._number("points", self.entry.points)

    def _each(self) -> None:
        what = self._part("what", str(self.entry.each))
        as_list(what)
        what = self.step.parts["what"] = self._where(what)
        of_groups = what.kind == "groups"
        names, label = (("group", "it"), _GROUP) if of_groups else (("card", "it"), THIS_CARD)
        self.scope = self.scope.looping(what, names, label)
        self.step.depth = self.scope.depth
        with self.at("points"):
            if not isinstance(self.entry.points, str):
                raise _wanted("points", tr("a number or a formula", ja="数か式"))
            points = self._part("points", self.entry.points)
            if has_formulas(points, self.scope):
                points = cell_formulas(points, self.scope, _a_number, 0, self.problems)
            self.step.parts["points"], self.step.numbers["points"] = points, numeric(points)

    def _measure(self, typed: str) -> None:
        """Compile what players are compared by. A list of cards stands for how many there are."""
        what = self._where(self._part("what", typed))
        self.step.parts["what"] = what = (
            how_many(what, self.scope) if what.kind in ("cards", "groups") else what
        )
        self.step.numbers["what"] = numeric(what)

    def _contest(self) -> None:
        entry = self.entry
        self._measure(str(entry.majority or entry.fewest))
        if not self._table(thresholds=False):
            points = self._part("points", str(entry.points))
            with self.at("points"):
                _ = points.kind == "list" or numeric(points)
        typed = entry.ties or (_DEFAULT_TIES if _DEFAULT_TIES in self.scope.names else "split")
        with self.at("ties"):
            ties = (
                self.scope.names.get(name_key(typed))
                if typed not in TIE_MODES
                else constant(Word(typed))
            )
            modes = [typed] if ties is None or ties.op == "const" else list(ties.words or [typed])
            for mode in (mode for mode in modes if mode not in TIE_MODES):
                raise unknown_name(
                    "bad-value", tr("way to settle a tie", ja="同点の扱い"), mode, TIE_MODES
                )
        assert ties
        self.step.parts["ties"] = ties
        self.step.breaks = self.tie_breaks("broken_by", entry.broken_by, self.scope)

    def _compare(self) -> None:
        entry = self.entry
        self._measure(str(entry.compare))
        if entry.more is entry.fewer is entry.equal is None:
            raise _wanted("more", tr("the points for having more", ja="多いときの点数"))
        for key, formula in (("more", entry.more), ("fewer", entry.fewer), ("equal", entry.equal)):
            self._number(key, formula or "0")

    def _points(self) -> None:
        if self.entry.of and not self.entry.by:
            raise _wanted("by", tr("a column, or remove 'of'", ja="列（不要なら of を削除）"))
        points = self.entry.points
        if not self.entry.by and isinstance(points, str) and self._in_a_cell(points):
            return
        self._number("what", points)

    def _in_a_cell(self, typed: str) -> bool:
        """Compile `points: goal.scoring`, where that column has formulas, as `each: goal` does."""
        column = self._part("what", typed)
        if column.op != "field" or column.words is None or column.args[0].kind != "card":
            return False
        card = column.args[0]
        inner = self.scope.looping(card, ("card", "it"), THIS_CARD)
        cell = attribute(inner.item, column.data, inner)
        if not has_formulas(cell, inner):
            return False
        points = cell_formulas(cell, inner, _a_number, 0, self.problems)
        self.step.rule, self.step.depth, self.scope = "each", inner.depth, inner
        self.step.parts |= {"what": card, "points": points}
        self.step.numbers["points"] = numeric(points)
        return True


def _counts(expr: Expr, cards: Expr) -> bool:
    return (expr.op == "count" and expr.args == (cards,)) or any(
        _counts(a, cards) for a in expr.args
    )


def _a_number(expr: Expr) -> Expr:
    numeric(expr)
    return expr


def _a_list(expr: Expr) -> Expr:
    as_list(expr)
    return expr


def _wanted(key: str, what: Text) -> FormulaError:
    return FormulaError(
        tr("Give '{key}' {what}.", ja="「{key}」に{what}を書いてください。", key=key, what=what),
        code="missing-key",
    )
