"""The files that one reading of a game depends on."""

import os
from collections.abc import Iterable
from pathlib import Path

from components.files.watch import FileState, FileWatcher, file_state


class FollowedFiles:
    """Until a reading is drawn it has opened few of its files, so it follows the last one's too."""

    def __init__(self, inherited: Iterable[Path] = ()) -> None:
        self.watcher = FileWatcher()
        self._inherited = {path: file_state(path) for path in inherited}

    @property
    def states(self) -> dict[Path, FileState]:
        return self._inherited | self.watcher.states.copy()

    def changed(self) -> list[Path]:
        return [path for path, state in self.states.items() if file_state(path) != state]

    def carried_on(self, changed: Iterable[Path]) -> "FollowedFiles":
        """Return the files of a reading that is kept, which still depends on all that it opened."""
        files = FollowedFiles()
        files.watcher.states = self.states | {path: file_state(path) for path in changed}
        return files

    def drop_inherited(self) -> None:
        self._inherited = {}


def are_all_among(changed: Iterable[Path], files: Iterable[Path]) -> bool:
    """Folders don't count, since saving any file changes the one that it is in."""
    among = set(files)
    return all(path in among or os.path.isdir(path) for path in changed)
