"""A typed name in; the colour, subject or card that it means out, or the nearest valid name."""

import re
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from components.language import Text, fold
from components.problems import Place, Problem, unknown

T = TypeVar("T")


def spelling(name: str) -> str:
    """Folded, with spaces, underscores and every kind of dash alike."""
    return re.sub(r"[\s_\-‐‑–—−]+", "-", fold(name))


class Vocabulary(Generic[T]):
    """Things, each with its names in one order: the id first, then (say) English and Japanese.

    An id outranks any other name, and a name that two things share means neither.
    """

    def __init__(self, code: str, kind: Text, names: Mapping[T, Sequence[str]]) -> None:
        self.code, self.kind = code, kind
        self._ids = {row[0]: thing for thing, row in names.items()}
        self._columns = list(zip(*names.values(), strict=True))
        self._meanings: dict[str, set[T]] = {}
        for thing, row in names.items():
            self._meanings.setdefault(spelling(row[0]), set()).add(thing)
        taken = set(self._meanings)
        for thing, row in names.items():
            for name in {spelling(name) for name in row[1:] if name} - taken:
                self._meanings.setdefault(name, set()).add(thing)

    def find(self, name: str) -> T | None:
        if name in self._ids:
            return self._ids[name]
        meanings = self._meanings.get(spelling(name), ())
        return next(iter(meanings)) if len(meanings) == 1 else None

    def unknown(self, name: str, place: Place) -> Problem:
        """The problem with `name`, offering the kind of name that the user was aiming at."""
        from difflib import get_close_matches

        clear = [[n for n in column if self.find(n) is not None] for column in self._columns]
        choices = {spelling(n): column for column in reversed(clear) for n in column}
        near = get_close_matches(spelling(name)[:100], choices, n=1, cutoff=0.5)
        shared = spelling(name) in self._meanings
        offered = choices[near[0]] if near and not shared else list(self._ids)
        return unknown(self.code, self.kind, name, offered, place)
