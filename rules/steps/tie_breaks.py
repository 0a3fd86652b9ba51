"""What parts tied players, for the win or for a place in a majority."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from components.language import Text
from components.messages import join, tr
from components.numbers import Number
from components.problems import Place
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import Expr, Scope, numeric
from rules.formulas.spelling import name_key
from rules.formulas.values import Seat
from rules.formulas.wording import described
from rules.model.ties import TieEntry
from rules.steps.entry_compiler import EntryCompiler
from rules.steps.phrases import without_article

_SEATS = {"first_seat": tr("earliest in turn order"), "last_seat": tr("latest in turn order")}
_THEN = tr("{first}; then {second}")


class TieBreak(NamedTuple):
    expr: Expr
    figure: Callable[[Seat], Number]
    label: Text | None
    lowest: bool
    by_seat: bool
    place: Place

    def measure(self, seat: Seat) -> Number:
        """Return a number that is greater for the better player."""
        return -self.figure(seat) if self.lowest else self.figure(seat)

    @property
    def name(self) -> Text:
        if self.label and any(self.label):
            return self.label
        what = without_article(described(self.expr))
        if self.lowest:
            return tr("lowest {what}", what=what)
        return tr("highest {what}", what=what)


def compile_tie_breaks(
    compiler: EntryCompiler, key: str, entries: Sequence[TieEntry], scope: Scope
) -> tuple[TieBreak, ...]:
    found = []
    for index, entry in enumerate(entries):
        lowest = entry.highest is None
        typed = str(entry.lowest if lowest else entry.highest)
        seat_label = _SEATS.get(name_key(typed))
        if name_key(typed) == "first_seat":
            lowest = not lowest
        with compiler.at(key, index):
            # The built-in `seat` is meant, even if the game has a name of its own like that.
            own_scope = replace(scope, names={}) if seat_label else scope
            expr = compile_formula("seat" if seat_label else typed, own_scope)
            figure = numeric(expr)
        label, place = entry.label or seat_label, compiler.locate((key, index))
        found.append(TieBreak(expr, figure, label, lowest, bool(seat_label), place))
    return tuple(found)


def tie_breaks_wording(ties: Sequence[TieBreak]) -> Text:
    names = join((tie.name for tie in ties), _THEN)
    return tr("A tie goes to: {names}", names=names)
