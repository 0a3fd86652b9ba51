"""Score each item of a list by a formula, or by the formula in its own cell."""

from itertools import groupby
from typing import NamedTuple

from components.language import Text, fold, same
from components.messages import COLON, SPACE, join, tr
from components.numbers import Number
from rules.formulas.expressions import Expr, numeric
from rules.formulas.functions.counting import added
from rules.formulas.spelling import without_markup
from rules.formulas.values import CardCopy, Seat, Value, items, show
from rules.formulas.wording import described, subset
from rules.formulas.words import english
from rules.formulas.words.grammar import AND_THEN
from rules.formulas.words.nouns import spoken
from rules.formulas.words.shapes import is_size_of_a_group
from rules.formulas.working import why
from rules.steps.cells import MANUAL, CellFormulas, cell_formulas, has_formulas
from rules.steps.compiler import Compiler
from rules.steps.lines import Lines
from rules.steps.phrases import quoted
from rules.steps.step import AnyStep

_NOTHING = same("")


class _Scored(NamedTuple):
    item: Value
    points: Number
    reason: Text


class ItemByItem:
    def __init__(self, step: AnyStep, listed: Expr, points: Expr, compiler: Compiler) -> None:
        """The compiler's scope is that of one item, and `points` was compiled in it."""
        if has_formulas(points, compiler.scope):
            points = cell_formulas(points, compiler.scope, _a_number, 0, compiler.problems)
        self._step, self._depth = step, compiler.scope.depth
        self.listed, self.worth = listed, compiler.as_amount(points)
        self.formulas = (listed, points)

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        scored, bound, depth = items(self.listed.run(seat)), seat.bound, self._depth
        seat.work.spend(len(scored) * self.worth.expr.size)
        worth, points = self.worth.of, []
        for item in scored:
            bound[depth] = item
            points.append(worth(seat))
        if lines:
            self._add_lines(lines, list(zip(scored, points, strict=True)))
        return added(points)

    def _add_lines(self, lines: Lines, scored: list[tuple[Value, Number]]) -> None:
        bound, rows = lines.seat.bound, []
        for item, points in scored:
            bound[self._depth] = item
            if reason := self._reason(item, lines):
                rows.append(_Scored(item, points, reason))
        for _, alike in groupby(rows, self._likeness):
            first, *others = alike
            copies = len(others) + 1
            bound[self._depth] = first.item
            label = self._label(first.item, copies)
            reason = first.reason
            if copies > 1 and first.points and self.worth.expr.op not in ("const", "field"):
                reason = tr("{reason}; {points} each", reason=reason, points=show(first.points))
            self._step.add_line(lines, first.points * copies, reason, label)

    def _likeness(self, row: _Scored) -> object:
        """Copies of a card that score alike share a line, unless `says` may tell them apart."""
        if type(row.item) is CardCopy and not self._step.says:
            return show(row.item), row.points, row.reason
        return id(row)

    def _label(self, item: Value, copies: int) -> Text:
        label = self._step.label
        if isinstance(item, tuple):
            column = _grouped_by(self.listed)
            return join((label, _in_common(item, column)), COLON) if column else label
        name = spoken(item) if copies == 1 else join((show(item), same(f"×{copies}")), SPACE)
        says_more = self._step.entry.label and not english.is_about(label, show(item))
        return join((label, name), COLON) if says_more else name

    def _reason(self, item: Value, lines: Lines) -> Text | None:
        """Return why an item scores as it does, or None if its cell is blank."""
        points, seat = self.worth.expr, lines.seat
        if isinstance(item, tuple):
            working = _NOTHING if is_size_of_a_group(points) else why(points, seat)
            return join((show(item), working), AND_THEN) if any(working) else show(item)
        if isinstance(points.data, CellFormulas):
            return _by_its_cell(item, points.data, lines)
        working = why(points, seat, spoken(item))
        return working if any(working) else self.wording()

    def wording(self) -> Text:
        points = self.worth.expr
        if points.op == "cell":
            return tr("each {card} scores as it says", card=subset(self.listed, True))
        each = subset(self.listed, one=True)
        if points.op == "const":
            return tr("{points} for each {what}", points=described(points), what=each)
        if is_size_of_a_group(points):
            return tr("for each {card}: its size", card=each)
        return tr("for each {card}: {points}", card=each, points=described(points))


def _by_its_cell(card: CardCopy, formulas: CellFormulas, lines: Lines) -> Text | None:
    if card.cells[formulas.field] == "":
        return None

    # A wild card's cell is that of the card which it copies, and so is the text to quote.
    cell = formulas.cell(lines.seat)
    printed = without_markup((cell.card if cell else card.card).text("text"))
    if cell is None:  # a plain number needs no working
        working = _NOTHING
    elif fold(cell.typed) == MANUAL:
        lines.manual.append(card)
        working = tr("to be worked out by hand")
    else:
        working = why(formulas[cell.typed], lines.seat, card.name, is_quoted=any(printed))
    if any(printed):
        return quoted(printed, working)
    return working if any(working) else tr("as on the card")


def _grouped_by(listed: Expr) -> str:
    """Return the column that the cards of each group share, if there is one."""
    if listed.op not in ("groups", "connected") or listed.args[0].kind != "cards":
        return ""
    key = listed.args[1]
    is_a_cell = key.op == "field" and key.words is not None and key.args[0].op == "item"
    return str(key.data) if is_a_cell else ""


def _in_common(cards: tuple[Value, ...], column: str) -> Text:
    first, *others = (items(card.cells[column]) for card in cards)
    return spoken(tuple(value for value in first if all(value in other for other in others)))


def _a_number(expr: Expr) -> Expr:
    numeric(expr)
    return expr
