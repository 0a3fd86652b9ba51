"""Compile the formulas of an entry of the manifest, noting each problem at its key."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from components.files.yaml_reader import KeyPath
from components.language import Lang, Text, from_sides
from components.problems import Place, Problem
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import Expr, Scope
from rules.formulas.values import FormulaError
from rules.steps.cells import as_problem

_FORMULA = re.compile(r"\{(?!icon:)([^{}]+)\}")


class Failed(Exception):  # noqa: N818
    """A problem has been noted, and the rest of this entry can't be compiled."""


class Sentence(NamedTuple):
    """A designer's own words, with formulas to fill in."""

    sides: Mapping[Lang, Sequence[str | Expr]]

    def filled(self, write: Callable[[Expr], Text]) -> Text:
        sides = {}
        for lang, parts in self.sides.items():
            sides[lang] = "".join(p if isinstance(p, str) else write(p).of(lang) for p in parts)
        return from_sides(sides)


class EntryCompiler:
    """Compiles the formulas of one entry of the manifest, and notes what is wrong with them."""

    def __init__(self, locate: Callable[[KeyPath], Place], problems: list[Problem]) -> None:
        self.locate, self.problems = locate, problems

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """Blame a key for any `FormulaError` inside."""
        try:
            yield
        except FormulaError as error:
            self.problems.append(as_problem(error, self.locate(path)))
            raise Failed from None

    def sentence(self, key: str, text: Text, scope: Scope) -> Sentence:
        def parts(side: str) -> list[str | Expr]:
            # Splitting by a group leaves the formulas at the odd places.
            parts = _FORMULA.split(side)
            return [compile_formula(p, scope) if n % 2 else p for n, p in enumerate(parts)]

        with self.at(key):
            return Sentence({lang: parts(side) for lang, side in text.sides().items()})
