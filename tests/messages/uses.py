"""Find every message in the code and in the pages' templates."""

import ast
import re
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, nodes

from tests import ROOT

PACKAGES = ("checker", "components", "layout", "output", "playtest", "pnp", "rules")
ARGUMENTS = {"tr": ("english",), "tr_in": ("context", "english"), "tr_n": ("english", "plural")}
"""What the leading arguments of each function are."""
_SCRIPT_NAMES = {"tr": "tr", "trIn": "tr_in", "trN": "tr_n"}
_STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_SCRIPT_CALL = re.compile(rf"\b(tr|trIn|trN)\(\s*{_STRING}?(?:,\s*{_STRING})?")


class Use(NamedTuple):
    path: str
    line: int
    fields: frozenset
    english: str
    context: str | None = None
    plural: str | None = None

    @property
    def id(self):
        return (self.english, self.plural) if self.plural else self.english


@cache
def uses():
    found = []
    for package in PACKAGES:
        for pattern, calls_in in (("*.py", _python_calls), ("*.html", _template_calls)):
            for path in (ROOT / package).rglob(pattern):
                name = path.relative_to(ROOT).as_posix()
                calls = calls_in(path.read_text(encoding="utf-8"))
                found += [_use(name, *call) for call in calls]
    for path in (ROOT / "frontend/src").rglob("*.ts*"):
        name = path.relative_to(ROOT).as_posix()
        if not path.name.startswith("messages.") and ".test." not in path.name:
            found += [_use(name, *call) for call in _script_calls(path.read_text(encoding="utf-8"))]
    return sorted(found, key=lambda use: (use.path, use.line, use.english))


def _use(path, line, function, arguments, keywords):
    words = dict(zip(ARGUMENTS[function], arguments, strict=False))
    if not all(isinstance(word, str) for word in words.values()):
        raise ValueError(f"{path}:{line}: give {function}() a plain string, with named fields.")
    fields = set(filter(None, keywords))
    if function == "tr_n":
        fields.add("count")
    return Use(path, line, frozenset(fields), **words)


def _python_calls(source):
    # Babel's own extractor misses a message that is nested deep in another's fields.
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ARGUMENTS:
            arguments = [getattr(argument, "value", None) for argument in node.args]
            yield node.lineno, node.func.id, arguments, [keyword.arg for keyword in node.keywords]


def _template_calls(source):
    for node in Environment().parse(source).find_all(nodes.Call):
        if getattr(node.node, "name", None) in ARGUMENTS:
            arguments = [getattr(argument, "value", None) for argument in node.args]
            yield node.lineno, node.node.name, arguments, [keyword.key for keyword in node.kwargs]


def _script_calls(source):
    for call in _SCRIPT_CALL.finditer(source):
        arguments = [string and ast.literal_eval(string) for string in call.groups()[1:]]
        yield source.count("\n", 0, call.start()) + 1, _SCRIPT_NAMES[call[1]], arguments, []
