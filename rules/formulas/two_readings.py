"""Refuse a formula that a spreadsheet and a mathematician would read in different ways."""

import ast
import re
from collections.abc import Callable

from components.messages import tr
from components.numbers import has_false_digits
from components.problems import excerpt
from rules.formulas.values import FormulaError

Spell = Callable[[ast.expr], str]
"""Gives a part of a formula as it was typed."""

_QUOTED = re.compile(r"""["“”„][^"“”„]*["“”„]|['‘’][^'‘’]*['‘’]|「[^」]*」|`[^`]*`""")
_LIKE_A_TABLE = re.compile(r"^\s*-?\d+(?:[-/]-?\d+)+\s*$|\[\s*\d+-\d+\s*\]")
_RAISED = re.compile(r"(\w+|\))([⁰¹²³⁴-⁹]+)")
_RAISED_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_COMMA_IN_A_NUMBER = re.compile(r"(?<![\w.])(\d+),(?=(\d+)(?![\w.]))")
_PERCENT_OR_REMAINDER = re.compile(r"([^\W\d]\w*) ?%\s*([-+]\s*\w+)")


def refuse_doubtful_text(formula: str) -> None:
    """Check the formula as typed, before full-width and raised digits become plain ones."""
    text = _QUOTED.sub('""', formula)
    if found := _LIKE_A_TABLE.search(text):
        typed = found[0].strip(" []")
        as_list = ", ".join(re.split(r"(?<=\d)[-/]", typed))
        raise _either(typed, f"[{as_list}]", re.sub(r"(?<=\d)([-/])", r" \1 ", typed))
    if found := _RAISED.search(text):
        base = found[1].rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹")
        power = found[0].removeprefix(base).translate(_RAISED_DIGITS)
        raise _either(found[0], f"{base}^{power}", base)
    if has_false_digits(text):
        shown = excerpt(formula)
        message = tr("'{shown}' has a mark that looks like a digit.", shown=shown)
        fix = tr("Use plain digits, or remove it.")
        raise FormulaError(message, fix, code="formula-syntax")
    if found := _PERCENT_OR_REMAINDER.search(text):
        raise _either(found[0], f"{found[1]} / 100 {found[2]}", f"{found[1]} % ({found[2]})")

    # Where semicolons part the arguments, a comma is a decimal mark.
    for found in _COMMA_IN_A_NUMBER.finditer(text):
        whole, rest = found.groups()
        if ";" in text:
            raise _either(f"{whole},{rest}", f"{whole}.{rest}", f"{whole}; {rest}")
        if len(rest) == 3 and rest.startswith("0"):
            raise _either(f"{whole},{rest}", f"{whole}{rest}", f"{whole}, {int(rest)}")


def refuse_doubtful_order(tree: ast.expr, spell: Spell) -> None:
    """Check for operators whose order differs in a spreadsheet. The tree's tokens are a space apart."""
    for node in ast.walk(tree):
        match node:
            case ast.UnaryOp(ast.USub(), ast.BinOp(base, ast.Pow(), exponent) as power):
                if power.col_offset == node.col_offset + len("- "):
                    signed = f"(-{operand(base, spell)})^{operand(exponent, spell)}"
                    raise _either(spell(node), signed, f"-({spell(power)})")
            case ast.BinOp(base, ast.Pow(), ast.BinOp(middle, ast.Pow(), top) as exponent):
                if exponent.end_col_offset == node.end_col_offset:
                    first, second = operand(base, spell), operand(middle, spell)
                    from_left = f"({first}^{second})^{operand(top, spell)}"
                    raise _either(spell(node), from_left, f"{first}^({spell(exponent)})")
            case ast.UnaryOp(ast.Not(), ast.BinOp() as figure):
                # NOT(a) * 3 is a call in a spreadsheet, but `not` here takes all that follows.
                inner = _bracketed_start(figure)
                if inner and figure.col_offset == node.col_offset + len("not "):
                    rest = spell(figure).partition(spell(inner))[2].lstrip(" )")
                    called = f"(not {spell(inner)}) {rest}"
                    raise _either(spell(node), called, f"not ({spell(figure)})")


def _bracketed_start(figure: ast.expr) -> ast.expr | None:
    """Return the part in brackets that a calculation begins with, if it does."""
    while isinstance(figure, ast.BinOp):
        if figure.left.col_offset != figure.col_offset:
            return figure.left
        figure = figure.left
    return None


def operand(node: ast.expr, spell: Spell) -> str:
    """Spell a part so that it can stand beside any operator."""
    stands_alone = isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.List | ast.Subscript)
    return spell(node) if stands_alone else f"({spell(node)})"


def _either(typed: str, one: str, other: str) -> FormulaError:
    shown = excerpt(typed)
    message = tr("'{shown}' can be read in two ways.", shown=shown)
    fix = tr("Write {one} or {other}.", one=one, other=other)
    return FormulaError(message, fix, code="formula-syntax")
