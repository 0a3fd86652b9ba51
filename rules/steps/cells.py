"""Compile the formulas that a column's cells hold, one for each card."""

from collections.abc import Callable
from dataclasses import replace

from components.language import fold
from components.messages import tr
from components.problems import Place, Problem
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import Expr, Scope, combined, constant
from rules.formulas.values import Cell, FormulaError, Seat, Value, Word, Words

MANUAL = "manual"
"""In a card's cell, it says that the players work out the card's points themselves."""
_WRITTEN = (Word, Words)


class CellFormulas(dict[str, Expr]):
    """Each different formula of a column, by its text."""

    def __init__(self, owner: Expr, field: str) -> None:
        self.owner, self.field = owner, field

    def cell(self, seat: Seat) -> Cell | None:
        """Return the cell of the card that is being scored, unless it is just a number."""
        cell: Cell | None = getattr(self.owner.run(seat).cells[self.field], "cell", None)
        return cell


def as_problem(error: FormulaError, place: Place) -> Problem:
    return Problem(error.code, error.message, error.fix, error.cell.place if error.cell else place)


def has_formulas(column: Expr, scope: Scope) -> bool:
    """Return whether an expression is a column that has anything other than numbers and blanks."""
    if column.op != "field" or column.words is None:
        return False
    owner = column.args[0]
    if owner.op != "item" or owner.kind != "card":
        return False
    cells = (
        scope.columns.cells(card)[column.data] for card in scope.columns.of_decks(column.decks)
    )
    return any(isinstance(cell, str | tuple) and cell for cell in cells)


def cell_formulas(
    column: Expr, scope: Scope, adapt: Callable[[Expr], Expr], blank: Value, problems: list[Problem]
) -> Expr:
    """Return the expression that works out the formula in a card's own cell.

    `adapt` checks each formula for its use. A blank cell gives `blank`.
    """
    owner, field = column.args[0], column.data
    scope.columns.formulas.add(field)
    formulas = CellFormulas(owner, field)
    formulas[""] = nothing = constant(blank)
    for card in scope.columns.of_decks(column.decks):
        cell = getattr(scope.columns.cells(card)[field], "cell", None)
        if cell and cell.typed not in formulas:
            try:
                is_manual = blank == 0 and fold(cell.typed) == MANUAL  # only points can be
                if is_manual:
                    formulas[cell.typed] = nothing
                else:
                    formulas[cell.typed] = adapt(compile_formula(cell.typed, scope))
            except FormulaError as error:
                problems.append(as_problem(error, cell.place))
    depth, runs = min(owner.loops), {typed: (f.run, f.size) for typed, f in formulas.items()}

    def run(seat: Seat) -> Value:
        value = seat.bound[depth].cells[field]
        if not isinstance(value, _WRITTEN):
            return value
        if not value:
            return blank
        if not (found := runs.get(value.cell.typed if value.cell else "?")):
            message = tr("This card's {field} is no formula.", field=field)
            raise FormulaError(message)
        try:
            seat.work.spend(found[1])
            return found[0](seat)
        except FormulaError as error:
            error.formula = error.formula or value.cell
            raise

    every = combined("cell", run, "", [owner, *formulas.values()], field)
    return replace(every, args=(owner,), size=2, words=None, data=formulas)
