"""Write an edit's files, and remember them as they were, so that it can be undone after a restart too."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

from components.drafts.file_store import FileStore, digest_of
from components.drafts.stored import read_stored, write_stored
from components.editing.game_files import GameFiles, on_disk, path_of
from components.files.access import replacing
from components.messages import tr
from components.problems import InputError, Place, PnpError, Problem, file_error

ABSENT = ""
"""The digest of a file that doesn't exist."""
_MOST_STEPS = 500


class Step(NamedTuple):
    key: str
    """The editor's name for the request, so that one which is sent twice is done once."""
    label: str
    files: Mapping[str, tuple[str, str]]
    """The digest of each file, before and after."""

    def reversed(self) -> "Step":
        return self._replace(files={name: (new, old) for name, (old, new) in self.files.items()})


def version_of(data: bytes | None) -> str:
    return ABSENT if data is None else digest_of(data)


class Journal:
    def __init__(self, game_folder: Path, own_folder: Path) -> None:
        self._folder, self._path = game_folder, own_folder / "journal.json"
        self.store = FileStore(own_folder / "files")
        self.done: list[Step] = []
        self.undone: list[Step] = []
        with suppress(PnpError):  # without it there is only nothing to undo
            self.done, self.undone = read_stored(self._path, _parse)

    def step_for(self, key: str) -> Step | None:
        return next((step for step in (*self.done, *self.undone) if step.key == key), None)

    def commit(self, key: str, label: str, files: GameFiles) -> Step:
        digests = {}
        for name, data in files.changed.items():
            digests[name] = (self._keep(files.before[name]), self._keep(data))
        step = Step(key, label, digests)
        if digests:
            self._write(step)
            forgotten = [*self.undone, *self.done[: -_MOST_STEPS + 1]]
            self.done, self.undone = [*self.done[-_MOST_STEPS + 1 :], step], []
            self._save(forgotten)
        return step

    def undo(self) -> Step | None:
        """Return what was written, or None if there was nothing to undo."""
        if not self.done:
            return None
        self._write(step := self.done[-1].reversed())
        self.undone.append(self.done.pop())
        self._save([])
        return step

    def redo(self) -> Step | None:
        if not self.undone:
            return None
        self._write(step := self.undone[-1])
        self.done.append(self.undone.pop())
        self._save([])
        return step

    def _keep(self, data: bytes | None) -> str:
        return ABSENT if data is None else self.store.add(data)

    def _write(self, step: Step) -> None:
        """Write every file in full before any replaces an old one."""
        for name, (old, _) in step.files.items():
            if version_of(on_disk(self._folder, name)) != old:
                raise InputError(_changed_since(name))
        with ExitStack() as stack:
            for name, (_, new) in step.files.items():
                if new != ABSENT:
                    stack.enter_context(
                        replacing(path_of(self._folder, name), self.store.read(new))
                    )
        for name, (_, new) in step.files.items():
            if new == ABSENT:
                self._delete(path_of(self._folder, name))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink()
        except OSError as error:
            raise file_error(path, error, writing=True) from None
        with suppress(OSError):  # a folder that was made for it goes too, if that is now empty
            if path.parent != self._folder:
                os.rmdir(path.parent)

    def _save(self, forgotten: list[Step]) -> None:
        with suppress(PnpError):  # the edit itself is saved
            write_stored(self._path, {"done": self.done, "undone": self.undone})
        if forgotten:
            self.store.remove(_digests(forgotten) - _digests([*self.done, *self.undone]) - {ABSENT})


def _digests(steps: list[Step]) -> set[str]:
    return {digest for step in steps for pair in step.files.values() for digest in pair}


def _parse(data: dict[str, Any]) -> tuple[list[Step], list[Step]]:
    done, undone = ([_parse_step(*step) for step in data[name]] for name in ("done", "undone"))
    return done, undone


def _parse_step(key: str, label: str, files: dict[str, list[str]]) -> Step:
    if not all(digest.isalnum() for pair in files.values() for digest in pair if digest != ABSENT):
        raise ValueError(files)
    return Step(str(key), str(label), {name: (old, new) for name, (old, new) in files.items()})


def _changed_since(name: str) -> Problem:
    message = tr(
        "This file has since been changed in another program, and that work would be lost."
    )
    return Problem("changed-elsewhere", message, place=Place(name))
