"""Find every message in the code and in the pages' templates."""

import ast
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, nodes

from tests import ROOT

PACKAGES = ("checker", "components", "layout", "output", "playtest", "pnp", "rules")
ARGUMENTS = {"tr": ("english",), "tr_in": ("context", "english"), "tr_n": ("english", "plural")}
"""What the leading arguments of each function are."""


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
