"""Compile the formulas of an entry of the manifest, noting each problem at its key."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from components.files.yaml_reader import KeyPath
from components.language import Text, same
from components.messages import tr
from components.problems import Place, Problem
from rules.declared.cells import as_problem
from rules.declared.compiled import Sentence, TieBreak
from rules.formulas.columns import name_key
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import (
    Expr,
    Scope,
    numeric,
)
from rules.formulas.values import FormulaError
from rules.model.steps import TieEntry

_SEATS = {
    "first_seat": tr("earliest in turn order", ja="手番が先"),
    "last_seat": tr("latest in turn order", ja="手番が後"),
}


class Failed(Exception):  # noqa: N818
    """A problem has been noted, and the rest of this entry can't be compiled."""


class EntryCompiler:
    """Compiles the formulas of one entry of the manifest, and notes what is wrong with them."""

    def __init__(self, locate: Callable[[KeyPath], Place], problems: list[Problem]) -> None:
        self.locate, self.problems = locate, problems

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except FormulaError as error:
            self.problems.append(as_problem(error, self.locate(path)))
            raise Failed from None

    def sentence(self, key: str, text: Text, scope: Scope) -> Sentence:
        def parts(side: str) -> list[str | Expr]:
            pieces = re.split(r"\{(?!icon:)([^{}]+)\}", side)
            return [compile_formula(p, scope) if n % 2 else p for n, p in enumerate(pieces)]

        with self.at(key):
            return Sentence({lang: parts(side) for lang, side in text.sides().items()})

    def tie_breaks(
        self, key: str, entries: Sequence[TieEntry], scope: Scope
    ) -> tuple[TieBreak, ...]:
        found = []
        for index, entry in enumerate(entries):
            typed = str(entry.lowest if entry.highest is None else entry.highest)
            by_seat = _SEATS.get(name_key(typed))
            lowest = (entry.highest is None) != (name_key(typed) == "first_seat")
            with self.at(key, index):
                expr = compile_formula(
                    "seat" if by_seat else typed, replace(scope, names={}) if by_seat else scope
                )
                size = numeric(expr)
            measure = (lambda seat, size=size: -size(seat)) if lowest else size
            label = entry.label or by_seat or same("")
            found.append(
                TieBreak(expr, measure, label, lowest, bool(by_seat), self.locate((key, index)))
            )
        return tuple(found)
