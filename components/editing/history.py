"""The steps that can be undone and redone, as the journal stores them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from components.drafts.file_store import DIGEST

ABSENT = ""
"""The digest of a file that doesn't exist."""
MOST_STEPS = 500

Changes = Mapping[str, tuple[str, str]]
"""The digest of each file, before and after."""
Way = Literal["undo", "redo"]


class Step(NamedTuple):
    label: str
    files: Changes
    """What taking this step writes."""


class History(NamedTuple):
    undo: tuple[Step, ...] = ()
    redo: tuple[Step, ...] = ()
    """The next step of each is its last."""
    answers: Mapping[str, Changes] = MappingProxyType({})
    """What each recent request changed, by its key, so that one which is sent twice is done once."""
    writing: Changes = MappingProxyType({})
    """The change that led here."""

    def after(self, way: Way | None, label: str, written: Changes) -> "History":
        """Return the history after an undo, a redo or a new edit."""
        reverse = {name: (new, old) for name, (old, new) in written.items()}
        back = (Step(label, reverse),) if written else ()
        undo, redo = self.undo + back, self.redo
        if way == "undo":
            undo, redo = self.undo[:-1], self.redo + back
        elif way == "redo":
            redo = self.redo[:-1]
        elif written:
            redo = ()
        return History(undo[-MOST_STEPS:], redo, self.answers, written)

    def answering(self, key: str, changes: Changes) -> "History":
        answers = [*self.answers.items(), (key, changes)]
        return self._replace(answers=dict(answers[-MOST_STEPS:]))

    def within(self, most_bytes: int, sizes: Mapping[str, int]) -> "History":
        """Forget the oldest steps, until the files of the rest fit. The latest always stays."""
        counted = digests_of(self.redo)
        total = sum(sizes.get(digest, 0) for digest in counted)
        for kept, step in enumerate(reversed(self.undo)):
            new = digests_of((step,)) - counted
            counted |= new
            total += sum(sizes.get(digest, 0) for digest in new)
            if total > most_bytes and kept:
                return self._replace(undo=self.undo[-kept:])
        return self


def digests_of(steps: tuple[Step, ...]) -> set[str]:
    return {digest for step in steps for pair in step.files.values() for digest in pair}


def parse_history(data: dict[str, Any]) -> History:
    answers = {key: _changes(files) for key, files in data["answers"].items()}
    return History(_steps(data["undo"]), _steps(data["redo"]), answers, _changes(data["writing"]))


def _steps(steps: list[Any]) -> tuple[Step, ...]:
    return tuple(Step(str(label), _changes(files)) for label, files in steps)


def _changes(files: dict[str, list[str]]) -> Changes:
    for pair in files.values():
        if not all(digest == ABSENT or DIGEST.fullmatch(digest) for digest in pair):
            raise ValueError(files)
    return {name: (old, new) for name, (old, new) in files.items()}
