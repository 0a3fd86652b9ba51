"""Compile a formula to closures, checking every name in it against the game.

There is no `eval`. A name is a slot or a loop's item, and an attribute is a look-up in a card's
cells or a player's slots, so a formula can reach nothing but the game's data.
"""

import ast
from dataclasses import replace

from components.messages import tr
from rules.formulas.compiling import operators
from rules.formulas.compiling.asking import for_each
from rules.formulas.compiling.calls import call
from rules.formulas.compiling.comparisons import comparison
from rules.formulas.compiling.name_words import with_its_words
from rules.formulas.compiling.over_lists import as_list, filtered
from rules.formulas.expressions import LIST_OF, Expr, Scope, combined, constant
from rules.formulas.names import attribute, resolve
from rules.formulas.sides import SidesScope
from rules.formulas.spelling import name_key
from rules.formulas.spreadsheet_calls import Call
from rules.formulas.syntax import parse
from rules.formulas.values import FormulaError, Seat, Value, Word, listed

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.And: "and",
    ast.Or: "or",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}
_EACH_ITEM = {"cards": tr("that card"), "players": tr("that player")}
_ANY_ITEM = tr("that item")
_MISPLACED = tr("Something in the formula is out of place.")
_FORMS = tr(
    'Write card.column, card["Column name"], lookup(N, [FIRST, SECOND]) or [c for c in hand if …].'
)


def compile_formula(formula: str, scope: Scope, column_first: bool = False) -> Expr:
    """Raise `FormulaError` if it is wrong. With `column_first`, a lone name is a column if it can be."""
    compiler = _Compiler(formula, scope)
    asks_who_is_out = "out" in map(name_key, compiler.parsed.names.values())
    if asks_who_is_out and "out" not in scope.names and isinstance(scope, SidesScope):
        scope = scope.for_asking_who_is_out()
    return compiler.side(compiler.parsed.tree, scope, column_first)


def _out_of_place() -> FormulaError:
    return FormulaError(_MISPLACED, _FORMS, code="formula-syntax")


class _Compiler:
    def __init__(self, formula: str, scope: Scope) -> None:
        self.parsed = parse(formula, lambda n: name_key(n) in scope.names or scope.columns.has(n))
        self.compared: int | None = None
        """The number of loops round the comparison whose right side is being compiled."""

    def side(self, node: ast.expr, scope: Scope, column_first: bool) -> Expr:
        if isinstance(node, ast.Name) and node.id in self.parsed.names:
            return with_its_words(resolve(self.parsed.names[node.id], scope, column_first), scope)
        return self(node, scope)

    def __call__(self, node: ast.expr, scope: Scope) -> Expr:
        match node:
            case ast.Name() | ast.Attribute() | ast.Subscript():
                return with_its_words(self.reference(node, scope), scope)
            case ast.Call(ast.Name(key), arguments):
                return call(Call(self.name(key), arguments, self.parsed.spell, scope), self)
            case ast.List(parts):
                return operators.list_of([self(part, scope) for part in parts])
            case ast.ListComp(result, [loop]) | ast.GeneratorExp(result, [loop]):
                return self.comprehension(result, loop, scope)
        return self.operation(node, scope)

    def reference(self, node: ast.expr, scope: Scope) -> Expr:
        """Compile a constant, a name, `card.column` or `card["Column name"]`."""
        match node:
            case ast.Name(key) if key in self.parsed.constants:
                return constant(self.parsed.constants[key])
            case ast.Name(key):
                return resolve(self.name(key), scope, compared=self.compared == len(scope.loops))
            case ast.Attribute(owner, key):
                return attribute(self(owner, scope), self.name(key), scope)
            case ast.Subscript(owner, ast.Name(key)) if (
                type(self.parsed.constants.get(key)) is Word
            ):
                return attribute(self(owner, scope), self.parsed.constants[key].shown.en, scope)
        raise _out_of_place()

    def operation(self, node: ast.expr, scope: Scope) -> Expr:
        match node:
            case ast.BinOp(left, op, right):
                return operators.arithmetic(
                    _OPERATORS[type(op)], self(left, scope), self(right, scope), scope.columns
                )
            case ast.UnaryOp(op, operand):
                return self.unary(op, self(operand, scope), scope)
            case ast.BoolOp(op, parts):
                return operators.logic(_OPERATORS[type(op)], [self(part, scope) for part in parts])
            case ast.Compare():
                return self.comparison(node, scope)
            case ast.IfExp(test, then, otherwise):
                return operators.conditional(
                    *(self(part, scope) for part in (test, then, otherwise))
                )
        raise _out_of_place()

    def name(self, key: str) -> str:
        if key not in self.parsed.names:
            raise _out_of_place()
        return self.parsed.names[key]

    def unary(self, op: ast.unaryop, operand: Expr, scope: Scope) -> Expr:
        if isinstance(op, ast.Not):
            return operators.negation(operand)
        sign = -1 if isinstance(op, ast.USub) else 1
        if operand.op == "const" and operand.kind == "number":
            return constant(sign * operand.data)
        return operators.arithmetic("*", constant(sign), operand, scope.columns)

    def comparison(self, node: ast.Compare, scope: Scope) -> Expr:
        in_test = bool(scope.loops) and "it" in scope.loops[-1].names
        sides = [self.side(node.left, scope, in_test)]
        outer = self.compared
        self.compared = len(scope.loops) if sides[0].loops else None
        sides += [self(side, scope) for side in node.comparators]
        self.compared = outer
        parts = [
            comparison(_OPERATORS[type(op)], left, right, scope)
            for op, left, right in zip(node.ops, sides, sides[1:], strict=False)
        ]
        return parts[0] if len(parts) == 1 else operators.logic("and", parts)

    def comprehension(self, result: ast.expr, loop: ast.comprehension, scope: Scope) -> Expr:
        name = self.name(loop.target.id if isinstance(loop.target, ast.Name) else "")
        source = self(loop.iter, scope)
        label = _EACH_ITEM.get(source.kind, _ANY_ITEM)  # a player never sees the loop's own name
        inner = scope.looping(source, (name_key(name),), label, bare=False)
        if loop.ifs:
            source = filtered(source, [self(test, inner) for test in loop.ifs], inner)
        if (value := self(result, inner)) is inner.item and loop.ifs:
            return source
        every, values = as_list(source), for_each(value, value.run, inner)

        def run(seat: Seat) -> Value:
            return listed(values(seat, every(seat)), seat.work)

        expr = combined("for", run, LIST_OF.get(value.kind, "list"), [source, value])
        return replace(expr, loops=expr.loops - {inner.depth}, words=value.words)
