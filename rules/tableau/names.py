"""Match a typed name to a colour, subject or card, or suggest the nearest valid name."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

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


class Renamed(NamedTuple):
    """A card that has other titles in other drafts."""

    name: Text
    others: Sequence[str]


Renames = Callable[[], Mapping[str, Renamed]]
"""Gives a game's renamed cards, by their ids."""


class Vocabulary(Generic[T]):
    """A lookup from typed names to the things that they mean.

    Each thing lists its names in the same order: the id first, then (say) English and Japanese.
    An id takes priority over any other name, and a name that two things share means neither.
    `aliases` are further names, which are understood but never suggested. `offered` is the name
    that is listed when nothing is near. `renamed` gives other drafts' titles, which come last of all.
    """

    def __init__(
        self,
        code: str,
        kind: Text,
        names: Mapping[T, Sequence[str]],
        aliases: Mapping[T, Iterable[str]] | None = None,
        offered: int = 0,
        renamed: Callable[[], Mapping[T, Renamed]] = dict,
    ) -> None:
        self.code, self.kind, self._offered = code, kind, offered
        self._ids = {row[0]: thing for thing, row in names.items()}
        self._columns = list(zip(*names.values(), strict=True))
        self._names, self._aliases = names, aliases or {}
        self._renamed = renamed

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
    def _other_titles(self) -> dict[str, set[T]]:
        meanings: dict[str, set[T]] = {}
        for thing, renamed in self._renamed().items():
            for title in renamed.others:
                meanings.setdefault(spelling(title), set()).add(thing)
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
        whole_name = self._meanings.get(typed) or self._other_titles.get(typed, set())
        if whole_name or not brief or not typed or re.search("[0-9]", typed):
            return whole_name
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

    def taken_for(self, name: str) -> Text | None:
        """Return the title of the card that `name` means, if that is only another draft's for it."""
        if name in self._ids or spelling(name) in self._meanings:
            return None
        thing = self.find(name)
        return None if thing is None else self._renamed()[thing].name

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
            listed = ", ".join(
                self._told_apart(thing) for thing in self._names if thing in meanings
            )
            message = tr("'{typed}' could be more than one {kind}.", typed=shown, kind=self.kind)
            fix = tr("Choose from: {choices}.", choices=listed)
            return Problem(self.code, message, fix, place, value=shown)
        return unknown(self.code, self.kind, name, self._suggestions(name), place)

    def _told_apart(self, thing: T) -> str:
        """Return a thing's offered name, or its id if another thing has that name too."""
        names = self._names[thing]
        return names[self._offered] if self.find(names[self._offered]) == thing else names[0]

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
