"""Match a typed name to a colour, subject or card, or suggest the nearest valid name."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from components.language import Text, fold
from components.messages import tr
from components.problems import Place, Problem, excerpt, unknown

T = TypeVar("T")

_JOINT = re.compile(
    r"[\s_\-‐‑–—−]+|(?<=[0-9])ー|ー(?=[0-9])|(?<=[0-9])(?=[^\W\d])|(?<=[^\W\d])(?=[0-9])"
)


@lru_cache(maxsize=2048)
def spelling(name: str) -> str:
    """Normalise a name for comparison.

    The name is folded. Spaces, underscores and all dashes are alike, and optional beside a digit.
    """
    plain = re.sub(r"(?<=[0-9])\.0$", "", fold(name).rstrip("!.。"))
    return re.sub("-+", "-", _JOINT.sub("-", plain))


class Vocabulary(Generic[T]):
    """A lookup from typed names to the things that they mean.

    Each thing lists its names in the same order: the id first, then (say) English and Japanese.
    An id takes priority over any other name, and a name that two things share means neither.
    `aliases` are further names, which are understood but never suggested. `offered` is the name
    that is listed when nothing is near.
    """

    def __init__(
        self,
        code: str,
        kind: Text,
        names: Mapping[T, Sequence[str]],
        aliases: Mapping[T, Iterable[str]] | None = None,
        offered: int = 0,
    ) -> None:
        self.code, self.kind, self._offered = code, kind, offered
        self._ids = {row[0]: thing for thing, row in names.items()}
        self._columns = list(zip(*names.values(), strict=True))
        self._names, self._aliases = names, aliases or {}

    @cached_property
    def _meanings(self) -> dict[str, set[T]]:
        """The things that each spelling can mean. Built only when a typed name is no exact id."""
        meanings: dict[str, set[T]] = {}
        ids = {thing: row[:1] for thing, row in self._names.items()}
        for rank in (ids, self._names, self._aliases):
            taken = set(meanings)
            for thing, names in rank.items():
                for name in {spelling(name) for name in names if name} - taken:
                    meanings.setdefault(name, set()).add(thing)
        return meanings

    @cached_property
    def single_digits(self) -> bool:
        """Whether `13` can only mean a 1 and a 3."""
        return not any(re.search("[0-9]{2}", name) for name in self._ids)

    def meanings(self, name: str, brief: bool = False) -> set[T]:
        """Return the things that `name` may mean. With `brief`, it may be a prefix of a name."""
        if name in self._ids:
            return {self._ids[name]}
        typed = spelling(name)
        if typed in self._meanings or not brief or not typed or re.search("[0-9]", typed):
            return self._meanings.get(typed, set())
        meant = set()
        for column in self._columns[:3]:
            for whole in column:
                thing = self.find(whole)
                if thing is not None and spelling(whole).startswith(typed):
                    meant.add(thing)
        return meant

    def find(self, name: str, brief: bool = False) -> T | None:
        meanings = self.meanings(name, brief)
        return next(iter(meanings)) if len(meanings) == 1 else None

    def is_blank(self, typed: object, blanks: Container[str]) -> bool:
        """Return whether a word stands for nothing. One that is a thing's name means that thing."""
        if not isinstance(typed, str):
            return False
        word = fold(typed)
        return word in blanks and not (word.isalpha() and self.meanings(word))

    def unknown(self, name: str, place: Place, brief: bool = False) -> Problem:
        """Return the problem for an unknown or ambiguous `name`.

        Suggestions are of the kind (id, English, Japanese) that is closest to what was typed.
        """
        meanings = self.meanings(name, brief)
        if len(meanings) > 1:
            shown = excerpt(name)
            listed = ", ".join(key for key, thing in self._ids.items() if thing in meanings)
            message = tr("'{typed}' could be more than one {kind}.", typed=shown, kind=self.kind)
            fix = tr("Choose from: {choices}.", choices=listed)
            return Problem(self.code, message, fix, place, value=shown)
        return unknown(self.code, self.kind, name, self._suggestions(name), place)

    def _suggestions(self, name: str) -> list[str]:
        columns = [self._unambiguous(column) for column in self._columns]
        column_of: dict[str, list[str]] = {}
        for column in reversed(columns):  # so that an id wins over a name that is spelt alike
            column_of |= dict.fromkeys(map(spelling, column), column)
        if near := get_close_matches(spelling(name)[:100], column_of, n=1, cutoff=0.5):
            return column_of[near[0]]
        return columns[self._offered] if columns else []

    def _unambiguous(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.find(name) is not None]
