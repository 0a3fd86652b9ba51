"""Check the words that a function of a map is given, so that a misspelt one can't score nothing."""

from dataclasses import replace

from components.messages import tr
from rules.formulas.columns import Columns
from rules.formulas.expressions import Expr, Scope, constant
from rules.formulas.functions import places
from rules.formulas.held_in import ME, keys_of
from rules.formulas.lattices import LATTICES
from rules.formulas.spelling import unknown_name
from rules.formulas.values import FormulaError, Value, Word, show

ALONG_EDGES = ("regions", "closed_regions", "longest_path", "span")
_OF_ONE_MAP = places.FUNCTIONS.keys() - {"cells", "largest", "under", "distance"}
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
    board = columns.boards[holds.pop()]
    return Expr("name", lambda seat: board(), "cards")


def refuse_several_maps(function: str, cards: Expr, scope: Scope) -> None:
    """Several players' layouts have the same places, and would be taken for one."""
    if function not in _OF_ONE_MAP or _are_one_players(cards, scope):
        return
    own = {hold for whose, hold in cards.held_in if whose == ME} & scope.columns.lying_apart
    if mixed := frozenset(one for one in cards.held_in if one.whose != ME and one.hold in own):
        raise FormulaError(
            tr(
                "Each player lays out their own '{hold}', but here those of several players are together.",
                hold=min(map(str, keys_of(mixed))),
            ),
            tr(
                "Use a player's step, or ask each player, as in sum(members, …). For one that they build together, put the hold under 'teams' or 'table'."
            ),
        )


def _are_one_players(cards: Expr, scope: Scope) -> bool:
    """In sum(members, …) they may be anybody's cards, but only one player's at a time."""
    asks_each = any(loop.item.kind == "player" for loop in scope.loops)
    for part in cards.parts():
        is_of_one = part.op == "theirs" and part.args[0].kind == "player"
        if (is_of_one or (asks_each and part.op == "item")) and part.held_in >= cards.held_in:
            return True
    return False


def check_direction(typed: Expr) -> None:
    if typed.op == "const" and typed.data not in _DIRECTIONS:
        raise unknown_name("unknown-value", tr("direction"), show(typed.data).en, _DIRECTIONS)
