"""Check the words that a function of a map is given, so that a misspelt one can't score nothing."""

from dataclasses import replace

from components.messages import tr
from rules.formulas.columns import Columns, unknown_name
from rules.formulas.expressions import Expr, constant
from rules.formulas.lattices import LATTICES
from rules.formulas.values import FormulaError, Value, Word, show

ALONG_EDGES = ("regions", "closed_regions", "longest_path", "span")
_DIRECTIONS = tuple({name: None for lattice in LATTICES.values() for name in lattice.lines})


def kind_of_edge(typed: Expr, columns: Columns) -> Expr:
    """Return an expression for the edge as the tiles give it, in whichever language it is typed."""
    if not columns.edge_words:
        raise FormulaError(
            tr("No map of this game has 'edges'."),
            tr(
                "For tiles that touch, write regions(only(CARDS, CONDITION)), or give the map edges."
            ),
        )

    def known(value: Value) -> Value:
        word = value if isinstance(value, Word) else Word(show(value).en)
        if word not in columns.edge_words:
            raise unknown_name("unknown-value", tr("edge"), word.shown.en, columns.edge_words)
        return columns.edge_words[word]

    if typed.op == "const":
        return constant(known(typed.data))
    return replace(typed, run=lambda seat: known(typed.run(seat)))


def board_of(cards: Expr, columns: Columns) -> Expr:
    """Return an expression for every place of the board that some cards lie on."""
    holds = {hold for _, hold in cards.held_in}
    if cards.kind != "cards" or len(holds) != 1 or not holds <= columns.boards.keys():
        raise FormulaError(
            tr("Empty places are those of one map that has a 'board'."),
            tr("Name one such map, or give this one a board, such as 'board: 5x5'."),
        )
    places = columns.boards[holds.pop()]
    return Expr("name", lambda seat: places(), "cards")


def check_direction(typed: Expr) -> None:
    if typed.op == "const" and typed.data not in _DIRECTIONS:
        raise unknown_name("unknown-value", tr("direction"), show(typed.data).en, _DIRECTIONS)
