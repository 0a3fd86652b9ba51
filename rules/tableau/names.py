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
        names = ((spelling(n), self.find(n)) for column in self._columns[:3] for n in column)
        return {thing for n, thing in names if thing is not None and n.startswith(typed)}

    def find(self, name: str, brief: bool = False) -> T | None:
        meanings = self.meanings(name, brief)
        return next(iter(meanings)) if len(meanings) == 1 else None

    def is_blank(self, typed: object, blanks: Container[str]) -> bool:
        """Return whether a word stands for nothing. One that is a thing's name means that thing."""
        word = fold(typed) if isinstance(typed, str) else None
        return word is not None and word in blanks and not (word.isalpha() and self.meanings(word))

    def unknown(self, name: str, place: Place, brief: bool = False) -> Problem:
        """Return the problem for an unknown or ambiguous `name`.

        Suggestions are of the kind (id, English, Japanese) that is closest to what was typed.
        """
        if len(meanings := self.meanings(name, brief)) > 1:
            shown = excerpt(name)
            listed = ", ".join(key for key, thing in self._ids.items() if thing in meanings)
            message = tr(
                "'{shown}' could be more than one {kind}.",
                ja="「{shown}」に当てはまる{kind}が複数あります。",
                shown=shown,
                kind=self.kind,
            )
            fix = tr("Choose from: {listed}.", ja="候補: {listed}", listed=listed)
            return Problem(self.code, message, fix, place, value=shown)
        clear = [[n for n in column if self.find(n) is not None] for column in self._columns]
        choices = {spelling(n): column for column in reversed(clear) for n in column}
        near = get_close_matches(spelling(name)[:100], choices, n=1, cutoff=0.5)
        offered = choices[near[0]] if near else clear[self._offered] if clear else []
        return unknown(self.code, self.kind, name, offered, place)
