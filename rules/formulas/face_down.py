"""Leave a face-down card out wherever a formula goes by what its front says.

Its cells add nothing to a sum. But it is not the cheapest card, and has no cost below 2.
"""

from collections.abc import Callable, Iterable, Iterator

from rules.formulas.columns import Columns
from rules.formulas.expressions import Expr, Run, Scope
from rules.formulas.values import HIDDEN, Seat, Value

_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")
_OF_A_NUMBER = ("abs", "floor", "ceiling", "round", "rounddown", "roundup")
Listing = Callable[[Seat], tuple[Value, ...]]


def face_up(every: Listing, key: Expr, inner: Scope) -> Listing:
    """Return the list without its face-down cards, if `key` is a figure from each card's front."""
    cells = _front_cells([key], inner.columns)
    if not any(cell.args[0] is inner.item for cell in cells):
        return every
    return lambda seat: tuple([c for c in every(seat) if not getattr(c, "face_down", False)])


def if_face_up(test: Run, sides: Iterable[Expr], columns: Columns) -> Run:
    """Return a comparison that fails if a side is a figure from a face-down card's front."""
    cells = [cell.run for cell in _front_cells(sides, columns)]
    if not cells:
        return test
    return lambda seat: all(cell(seat) is not HIDDEN for cell in cells) and test(seat)


def _front_cells(figures: Iterable[Expr], columns: Columns) -> list[Expr]:
    """A figure such as `points + eggs` has something to it even face down, and so gives none."""
    if not columns.may_be_face_down:
        return []
    found: list[Expr] = []
    for figure in figures:
        cells = list(_cells_in(figure))
        if not any(cell.data in columns.carried for cell in cells):
            found += cells
    return found


def _cells_in(expr: Expr) -> Iterator[Expr]:
    if expr.op == "field":
        yield expr
    elif expr.op in _ARITHMETIC:
        for arg in expr.args:
            yield from _cells_in(arg)
    elif expr.op in _OF_A_NUMBER or expr.op == "count":
        yield from _cells_in(expr.args[0])
