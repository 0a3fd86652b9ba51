"""Show what to write for a spreadsheet's function that works in another way here.

The advice is made of the designer's own columns and numbers, so that it can be pasted.
"""

import ast
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import tr
from components.numbers import parse_number
from rules.formulas.expressions import Expr, Scope
from rules.formulas.spelling import name_key
from rules.formulas.two_readings import Spell, operand
from rules.formulas.values import FormulaError, Words

_CRITERION = re.compile(r"""["“”„'‘’「]\s*(<>|[<>]=?|=)\s*(.*).""")
_COUNTS_CELLS = ("countif", "countifs", "counta")
_OF_A_RANGE = ("count", "len", "sum", "max", "min", "average")


class Call(NamedTuple):
    """A call as it was typed."""

    typed: str
    nodes: Sequence[ast.expr]
    spell: Spell
    scope: Scope

    @property
    def name(self) -> str:
        return name_key(self.typed)

    def text(self, at: int) -> str:
        return self.spell(self.nodes[at])

    def operand(self, at: int) -> str:
        return operand(self.nodes[at], self.spell)

    @property
    def cards(self) -> str:
        """The cards that the first argument is a column of. For a column alone, the player's."""
        first = self.nodes[0]
        if isinstance(first, ast.Attribute):
            return self.spell(first.value)
        if self.column(0) == "it":
            return self.spell(first)
        holds = (key for key, name in self.scope.names.items() if name.kind == "cards")
        return next(holds, "hand")

    def column(self, at: int) -> str:
        """Return the column that an argument names, or `it` for a list of plain values."""
        if isinstance(self.nodes[at], ast.Attribute):
            return self.text(at).rpartition(".")[2]
        return self.text(at) if self.scope.columns.has(self.text(at).strip("`")) else "it"

    def conditions(self, start: int, stop: int | None = None) -> str:
        """Rewrite the arguments that come in pairs of a range and a criterion."""
        ranges = range(start, stop or len(self.nodes), 2)
        return ", ".join(as_condition(self.column(at), self.text(at + 1)) for at in ranges)


def refuse_spreadsheet_call(call: Call) -> None:
    """Refuse a function that pnp lacks, or one that is given what only a spreadsheet takes."""
    if call.typed == "LOOKUP" and len(call.nodes) == 2:
        raise _other_lookup(call)
    rewrite, pattern = _INSTEAD.get(call.name, (None, ""))
    if rewrite is None or _works_here(call):
        return
    try:
        example = rewrite(call) or pattern
    except IndexError:  # too few arguments to go by
        example = pattern
    raise wont_do(call, example)


def wont_do(call: Call, example: str) -> FormulaError:
    message = tr("{name}(…) won't do here.", name=call.typed)
    return FormulaError(message, _write(example), code="unknown-function")


def refuse_one_cell(call: Call, first: Expr) -> None:
    """Refuse `SUM(value)`. A spreadsheet takes the whole column, and pnp would take one cell."""
    if first.op != "field" or first.kind in ("list", "card", "cards"):
        return
    cells = (call.scope.columns.cells(card) for card in call.scope.columns.of_decks(first.decks))
    has_lists = first.words is not None and any(type(c[first.data]) is Words for c in cells)
    if call.name == "len" and not has_lists:
        message = tr("pnp can't count the letters of a cell.")
        raise FormulaError(message, tr("Put the number in a column."))
    if not isinstance(call.nodes[0], ast.Name):
        return
    takes_a_range = call.name == "count" or (call.name in _OF_A_RANGE and len(call.nodes) == 1)
    if call.name not in _COUNTS_CELLS and (has_lists or not takes_a_range):
        return
    column = call.text(0)
    message = tr(
        "{typed}({column}…) doesn't say which cards to look at.", typed=call.typed, column=column
    )
    raise FormulaError(message, _write(_over_cards(call)))


def _other_lookup(call: Call) -> FormulaError:
    """The spreadsheet's searches the list for a value. pnp's counts along it."""
    value, table = call.text(0), call.text(1)
    by_place, by_value = f"lookup({value}, {table})", f"max({table}, it, it <= {value})"
    message = tr("LOOKUP(…) could mean two things here.")
    fix = tr(
        "For the entry at that place, write {by_place}. For the highest entry up to that value, write {by_value}.",
        by_place=by_place,
        by_value=by_value,
    )
    return FormulaError(message, fix, code="unknown-function")


def _write(example: str) -> Text:
    return tr("Write it as: {example}.", example=example)


def _works_here(call: Call) -> bool:
    """Some names are pnp's own too, with fewer or other arguments."""
    if call.name in ("floor", "ceiling"):
        return len(call.nodes) != 2
    if call.name == "lookup":
        return len(call.nodes) != 3
    if call.name in ("countif", "countifs"):
        has_operator = any(_CRITERION.fullmatch(call.spell(node)) for node in call.nodes[1:])
        has_ranges = len(call.nodes) >= 4 and call.column(2) != "it"
        return not (has_operator or has_ranges)
    return False


def as_condition(column: str, criterion: str) -> str:
    """Rewrite a spreadsheet's criterion, such as `">2"`, as a condition on a column."""
    if not (found := _CRITERION.fullmatch(criterion)):
        return f"{column} = {criterion}"
    sign, value = found.groups()
    quoted = f'"{value}"' if parse_number(value) is None else value
    return f"{column} {sign.replace('<>', '!=')} {quoted}"


def _over_cards(call: Call) -> str:
    if call.name in ("sum", "max", "min", "average"):
        return f"{call.name}({call.cards}, {call.column(0)})"
    if len(call.nodes) == 1:
        return f"count({call.cards}, not blank({call.column(0)}))"
    return f"count({call.cards}, {call.conditions(0, 2)})"


def _count_ifs(call: Call) -> str:
    return f"count({call.cards}, {call.conditions(0)})"


def _total_if(call: Call) -> str:
    """SUMIF(range, criterion, values)."""
    if call.column(0) == "it":
        return ""
    values = call.column(2 if len(call.nodes) > 2 else 0)
    return f"{call.name.removesuffix('if')}({call.cards}, {values}, {call.conditions(0, 2)})"


def _total_ifs(call: Call) -> str:
    """SUMIFS(values, range, criterion…)."""
    return f"{call.name.removesuffix('ifs')}({call.cards}, {call.column(0)}, {call.conditions(1)})"


def _sum_product(call: Call) -> str:
    columns = [call.column(at) for at in range(len(call.nodes))]
    return "" if "it" in columns else f"sum({call.cards}, {' * '.join(columns)})"


def _nth(call: Call) -> str:
    """LARGE(range, n) is the lowest of the n highest."""
    outer, inner = ("min", "highest") if call.name == "large" else ("max", "lowest")
    column = call.column(0)
    return f"{outer}({inner}({call.cards}, {column}, {call.text(1)}), {column})"


def _choose(call: Call) -> str:
    entries = ", ".join(map(call.spell, call.nodes[1:]))
    return f"lookup({call.text(0)}, [{entries}])"


def _ifs(call: Call) -> str:
    pairs = range(0, len(call.nodes), 2)
    return "".join(f"{call.operand(at + 1)} if {call.text(at)} else " for at in pairs) + "0"


def _if_error(call: Call) -> str:
    match call.nodes[0]:
        case ast.BinOp(_, ast.Div(), divisor):
            return f"{call.text(0)} if {call.spell(divisor)} != 0 else {call.text(1)}"
    return f"{call.text(0)} if CONDITION else {call.text(1)}"


def _to_a_multiple(call: Call) -> str:
    return f"{call.name}({call.operand(0)} / {call.operand(1)}) * {call.operand(1)}"


def _no_rewrite(call: Call) -> str:
    return ""


_A_TABLE = "lookup(N, [FIRST, SECOND, THIRD])"
_INSTEAD: dict[str, tuple[Callable[[Call], str], str]] = {
    "countif": (_count_ifs, "count(CARDS, CONDITION)"),
    "countifs": (_count_ifs, "count(CARDS, CONDITION, CONDITION)"),
    "sumif": (_total_if, "sum(CARDS, COLUMN, CONDITION)"),
    "averageif": (_total_if, "average(CARDS, COLUMN, CONDITION)"),
    "sumifs": (_total_ifs, "sum(CARDS, COLUMN, CONDITION)"),
    "maxifs": (_total_ifs, "max(CARDS, COLUMN, CONDITION)"),
    "minifs": (_total_ifs, "min(CARDS, COLUMN, CONDITION)"),
    "averageifs": (_total_ifs, "average(CARDS, COLUMN, CONDITION)"),
    "sumproduct": (_sum_product, "sum(CARDS, COLUMN * COLUMN)"),
    "large": (_nth, "min(highest(CARDS, COLUMN, N), COLUMN)"),
    "small": (_nth, "max(lowest(CARDS, COLUMN, N), COLUMN)"),
    "unique": (lambda c: f"different({c.cards}, {c.column(0)})", "different(CARDS, COLUMN)"),
    "countunique": (lambda c: f"different({c.cards}, {c.column(0)})", "different(CARDS, COLUMN)"),
    "choose": (_choose, _A_TABLE),
    "index": (lambda c: f"lookup({c.text(1)}, {c.text(0)})", _A_TABLE),
    "lookup": (_no_rewrite, _A_TABLE),
    "vlookup": (_no_rewrite, _A_TABLE),
    "hlookup": (_no_rewrite, _A_TABLE),
    "xlookup": (_no_rewrite, _A_TABLE),
    "ifs": (_ifs, "A if CONDITION else B if CONDITION else C"),
    "iferror": (_if_error, "A if CONDITION else B"),
    "floor": (_to_a_multiple, "floor(NUMBER)"),
    "ceiling": (_to_a_multiple, "ceiling(NUMBER)"),
    "mod": (lambda c: f"{c.operand(0)} % {c.operand(1)}", "NUMBER % DIVISOR"),
    "power": (lambda c: f"{c.operand(0)} ^ {c.operand(1)}", "NUMBER ^ POWER"),
    "quotient": (lambda c: f"rounddown({c.operand(0)} / {c.operand(1)})", "rounddown(A / B)"),
}
"""For each function, how to rewrite a call of it, and the pattern to show where that fails."""
