"""Note which files are read, and tell later whether any of them has changed."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

FileState = tuple[int, ...]
"""A file's modification time, change time, size and inode; empty for a missing file."""


def file_state(path: Path) -> FileState:
    """Return a file's state.

    The inode and the change time reveal a replacement that has the same size and date.
    """
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return ()
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


def is_same_content(one: FileState, other: FileState) -> bool:
    """Compare the modification times and sizes. A program that syncs files changes the rest."""
    return one[::2] == other[::2]


class FileWatcher:
    """Track the files read or looked for inside `tracking`, with their state just before use."""

    def __init__(self) -> None:
        self.states: dict[Path, FileState] = {}

    @contextmanager
    def tracking(self) -> Iterator[None]:
        """Follow every file that this thread uses until the block ends."""
        token = _TRACKING.set(self)
        try:
            yield
        finally:
            _TRACKING.reset(token)

    def changed(self) -> bool:
        # Iterate over a copy, since another thread may be adding files.
        return any(file_state(path) != state for path, state in self.states.copy().items())


_TRACKING: ContextVar[FileWatcher | None] = ContextVar("tracking", default=None)


def note_uses(states: Mapping[Path, FileState]) -> None:
    """Tell the tracking watcher, if any, of the files that another process used for it."""
    if watcher := _TRACKING.get():
        for path, state in states.items():
            watcher.states.setdefault(path, state)


def note_use(path: Path) -> None:
    """Tell the tracking watcher, if any, that `path` is about to be read, listed or looked for."""
    watcher = _TRACKING.get()
    if watcher and path not in watcher.states:
        watcher.states[path] = file_state(path)
