"""Keep the versions of a game's files that Undo, or an edit which is on its way, may need."""

import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from components import limits
from components.drafts.file_store import FileStore, digest_of
from components.editing.game_files import on_disk
from components.editing.history import ABSENT
from components.files.watch import FileState, file_state

MOST_SPARE_BYTES = 32 * limits.MIB
MOST_SPARE_FILES = 200


def version_of(data: bytes | None) -> str:
    return ABSENT if data is None else digest_of(data)


class Versions:
    def __init__(self, game_folder: Path, own_folder: Path) -> None:
        self._folder, self.store = game_folder, FileStore(own_folder)
        self._current: dict[str, tuple[FileState, str]] = {}

    def keep(self, data: bytes | None) -> str:
        return ABSENT if data is None else self.store.add(data)

    def read(self, version: str) -> bytes | None:
        return None if version == ABSENT else self.store.read(version)

    def known(self, name: str) -> str | None:
        """Return a file's version, if it hasn't changed since `note` read it."""
        state, version = self._current.get(name, (None, ABSENT))
        is_kept = version == ABSENT or self.store.has(version)
        return version if is_kept and state == file_state(self._folder / name) else None

    def note(self, name: str) -> str:
        """Keep a file as it is now, and return its version."""
        state = file_state(self._folder / name)
        version = self.keep(on_disk(self._folder, name))
        if version != ABSENT:
            with suppress(OSError):
                os.utime(self.store.path(version))  # it is the last to be forgotten
        self._current[name] = state, version
        return version

    def forget_spare(self, needed: Container[str]) -> None:
        """Of those that are neither `needed` nor current, keep only the latest few."""
        current = {version for _, version in self._current.values()}
        sizes = self.store.sizes()
        spare = [digest for digest in sizes if digest not in needed and digest not in current]
        spare.sort(key=lambda digest: file_state(self.store.path(digest)), reverse=True)
        total = 0
        for count, digest in enumerate(spare):
            total += sizes[digest]
            if total > MOST_SPARE_BYTES or count == MOST_SPARE_FILES:
                self.store.remove(spare[count:])
                return
