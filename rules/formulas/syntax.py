"""Parse a formula, as a spreadsheet user types it, into a tree of the few nodes that are allowed.

Every name, text and number is swapped for a placeholder before Python's parser sees it. So any
column's name can be used, numbers stay exact, and the parser meets nothing but operators.
"""

import ast
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from components import limits
from components.language import Text, fold
from components.messages import tr
from components.numbers import parse_number
from components.problems import excerpt
from rules.formulas.two_readings import refuse_doubtful_order, refuse_doubtful_text
from rules.formulas.values import FormulaError, Value, Word, bounded

_TOKEN = re.compile(
    r"""\s*(?:(?P<text>["“”„][^"“”„]*["“”„]|['‘’][^'‘’]*['‘’]|「[^」]*」)|`(?P<quoted>[^`]+)`"""
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?(?!\w)|\.[0-9]+(?!\w))(?P<percent>%(?!\s*[\w(]))?"
    r"|(?P<sign>\*\*|//|[<>=!]=|<>|&&|\|\||[-+*/%^<>=(),;.\[\]×÷−–≤≥≦≧≠、])"
    r"""|(?P<name>[^\s!-/:-@\[-^`{-~"“”„'‘’「」×÷−–≤≥≦≧≠、]+))"""
)
_HYPHENATED = re.compile(r"(?:-\w+)+")
_SIGNS = {
    "=": "==",
    "<>": "!=",
    "≠": "!=",
    "≤": "<=",
    "≦": "<=",
    "≥": ">=",
    "≧": ">=",
    "^": "**",
    "×": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    ";": ",",
    "、": ",",
    "&&": "and",
    "||": "or",
}
_KEYWORDS = ("and", "or", "not", "in", "if", "else", "for", "is")
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_ALLOWED = (
    *(ast.Expression, ast.Name, ast.Load, ast.Store, ast.Attribute, ast.Subscript, ast.Call),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow),
    *(ast.UnaryOp, ast.USub, ast.UAdd, ast.Not, ast.BoolOp, ast.And, ast.Or, ast.IfExp),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
    *(ast.List, ast.ListComp, ast.GeneratorExp, ast.comprehension),
)
_HINTS = (
    (r"(?i)\bthen\b|\?", tr("Write: A if CONDITION else B.")),
    (r"(?i)^(?!.*\belse\b)(?!.*\bfor\b).*\bif\b", tr("Add 'else', and what it gives otherwise.")),
    (r"(?i)[-+*/^]\s*not\b", tr("Put brackets round it: (not CONDITION).")),
    (r"=>|=<", tr("Write >= or <=.")),
    (r"&|\||!(?!=)", tr("Write and, or, not.")),
    (r"(?i)\d ?x\b|\d ?[a-z(]|\) ?x\b", tr("To multiply, write *.")),
    (r"\b[A-Z]\$?\d+\b|\b[A-Z]:[A-Z]\b|\$", tr("Name a column, not a cell.")),
    (r"\d,\d", tr("Write a decimal with a point, and a list in [ ].")),
)
_BRACKETS = tr("Close every bracket and quote. Inside YAML's { }, put the whole formula in quotes.")
_EXAMPLE = tr('A formula looks like: POINTS * count(CARDS, COLUMN = "WORD").')


class Parsed(NamedTuple):
    tree: ast.expr
    names: dict[str, str]
    """Each name's placeholder, with the name as typed."""
    constants: dict[str, Value]
    text: str
    spans: list["_Span"]
    """One for each token."""

    def spell(self, node: ast.expr) -> str:
        """Return a part of the formula as it was typed."""
        end = node.end_col_offset or 0
        inside = [span for span in self.spans if node.col_offset <= span.column < end]
        return self.text[inside[0].start : inside[-1].end].strip()


class _Span(NamedTuple):
    """Where a token is in what Python's parser sees, and where it was typed."""

    column: int
    start: int
    end: int


def with_name_replaced(formula: str, is_it: Callable[[str], bool], written: str) -> str:
    """Texts in quotes stay as they are, and so does the name of a function that is called."""

    def replaced(token: re.Match[str]) -> str:
        name = token["name"] or token["quoted"]
        is_called = formula[token.end() :].lstrip().startswith("(")
        if not name or is_called or not is_it(name):
            return token[0]
        return token[0].removesuffix(token[0].lstrip()) + written

    return _TOKEN.sub(replaced, formula)


def parse(formula: str, is_name: Callable[[str], bool]) -> Parsed:
    """`is_name` tells a name with a hyphen in it from a subtraction."""
    if len(formula) > limits.FORMULA_CHARACTERS:
        raise _over(limits.FORMULA_CHARACTERS, tr("characters"))
    refuse_doubtful_text(formula)
    text = unicodedata.normalize("NFKC", formula).strip().removeprefix("=")
    parsed = Parsed(ast.Name(""), {}, {}, text, [])
    source = " ".join(_Tokenizer(formula, parsed, is_name).tokens())
    try:
        tree = ast.parse(source, mode="eval")
    except (SyntaxError, RecursionError, MemoryError):
        raise _unreadable(formula) from None
    level: list[ast.AST] = [tree]
    for _ in range(limits.FORMULA_NESTING):
        if not all(isinstance(node, _ALLOWED) for node in level):
            raise _unreadable(formula)
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise _over(limits.FORMULA_NESTING, tr("levels of nesting"))
    refuse_doubtful_order(tree.body, parsed.spell)
    return parsed._replace(tree=tree.body)


class _Tokenizer:
    """Turns a formula into Python's tokens, and fills in what `parsed` says of them."""

    def __init__(self, formula: str, parsed: Parsed, is_name: Callable[[str], bool]) -> None:
        self._formula, self._parsed, self._is_name = formula, parsed, is_name
        self._tokens: list[str] = []
        self._at = 0

    def tokens(self) -> list[str]:
        text = self._parsed.text
        while self._at < len(text):
            found = _TOKEN.match(text, self._at)
            if not found:
                raise _unreadable(self._formula)
            self._at = found.end()
            if found["sign"]:
                self._add(_SIGNS.get(found["sign"], found["sign"]), found)
            elif found["name"]:
                self._word(found)
            elif found["quoted"]:
                self._name(found["quoted"], found)
            else:
                self._constant(_constant(found, self._formula), found)
        return self._tokens

    @property
    def _last(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _word(self, found: re.Match[str]) -> None:
        name = found["name"]
        rest = _HYPHENATED.match(self._parsed.text, self._at)
        if rest and self._is_name(name + rest[0]):
            self._at, name = rest.end(), name + rest[0]

        # After a dot, any word is a column's name.
        word = "" if self._last == "." else name.lower()
        if word == "not" and self._last == "==":  # `is not`
            self._tokens[-1] = "!="
            self._extend_the_last()
        elif word in _KEYWORDS and not self._is_a_call(word):
            self._add("==" if word == "is" else word, found)
        elif word in TRUTHS and self._last not in self._parsed.names:
            self._constant(TRUTHS[word], found)
        else:
            self._name(name, found)

    def _is_a_call(self, keyword: str) -> bool:
        """Tell IF(a, b, c) from `a if (b) else c`."""
        follows_a_value = self._last.startswith(("_", ")", "]"))
        has_brackets = self._parsed.text[self._at :].lstrip().startswith("(")
        return has_brackets and not follows_a_value and keyword != "not"

    def _name(self, name: str, found: re.Match[str]) -> None:
        if self._last in self._parsed.names:  # two names in a row are one, with a space in it
            self._parsed.names[self._last] += f" {name}"
            self._extend_the_last()
        else:
            self._parsed.names[self._placeholder(found)] = name

    def _constant(self, value: Value, found: re.Match[str]) -> None:
        self._parsed.constants[self._placeholder(found)] = value

    def _placeholder(self, found: re.Match[str]) -> str:
        self._add(f"_{len(self._tokens)}", found)
        return self._last

    def _add(self, token: str, found: re.Match[str]) -> None:
        spans = self._parsed.spans
        column = spans[-1].column + len(self._last) + 1 if spans else 0
        spans.append(_Span(column, found.start(), self._at))
        self._tokens.append(token)

    def _extend_the_last(self) -> None:
        spans = self._parsed.spans
        spans[-1] = spans[-1]._replace(end=self._at)


def _constant(found: re.Match[str], formula: str) -> Value:
    if found["text"]:
        typed = found["text"][1:-1]
        number = parse_number(typed)
        # "+2" in quotes names a card.
        return Word(typed) if number is None or fold(typed).startswith("+") else number
    if (number := parse_number(found["number"])) is None:
        raise _unreadable(formula)
    return bounded(Fraction(number, 100) if found["percent"] else number)


def _unreadable(formula: str) -> FormulaError:
    shown, plain = excerpt(formula), unicodedata.normalize("NFKC", formula)
    balanced = (
        all(plain.count(a) == plain.count(b) for a, b in ("()", "[]")) and not plain.count('"') % 2
    )
    hints = (hint for pattern, hint in _HINTS if re.search(pattern, plain))
    message = tr("Can't read the formula '{shown}'.", shown=shown)
    return FormulaError(
        message, next(hints, _EXAMPLE) if balanced else _BRACKETS, code="formula-syntax"
    )


def _over(limit: int, what: Text) -> FormulaError:
    message = tr("A formula may have at most {limit:,} {what}.", limit=limit, what=what)
    fix = tr("Name a part of it with 'let'.")
    return FormulaError(message, fix, code="over-limit")
