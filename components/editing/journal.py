"""Write an edit's files, and remember them as they were, so that it can be undone after a restart too.

The history that a change leads to is stored first, as `next.json`. Then the game's files are
written, and then it becomes `journal.json`. So a change that is cut short is finished later.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from components import limits
from components.drafts.stored import read_stored, write_stored
from components.editing.disk import has_other_names, write_files
from components.editing.game_files import GameFiles, on_disk, path_of
from components.editing.history import ABSENT, Changes, History, digests_of, parse_history
from components.editing.versions import Versions, version_of
from components.files.watch import FileState, file_state
from components.messages import tr
from components.problems import FileError, Place, PnpError, Problem, file_error

__all__ = ["ABSENT", "Journal", "version_of"]

MOST_BYTES = 256 * limits.MIB


class Journal:
    def __init__(self, game_folder: Path, own_folder: Path) -> None:
        self._folder = game_folder
        self._path, self._next = own_folder / "journal.json", own_folder / "next.json"
        self.versions = Versions(game_folder, own_folder / "files")
        self._history = History()
        self._state: FileState = ()

    @property
    def history(self) -> History:
        """Another pnp may have the same game open, and then both go by one history."""
        if (state := file_state(self._path)) != self._state:
            self._history, self._state = History(), state
            with suppress(PnpError):  # without it there is only nothing to undo
                self._history = read_stored(self._path, parse_history)
        return self._history

    def current(self, names: Iterable[str]) -> dict[str, str]:
        """Return the version of each of these files. Each is kept, since an edit may start from it."""
        found, has_kept_more = {}, False
        for name in names:
            with suppress(PnpError):  # the game's own problems say what is wrong with it
                if (version := self.versions.known(name)) is None:
                    version, has_kept_more = self.versions.note(name), True
                found[name] = version
        if has_kept_more:
            self._forget_spare()
        return {name: version for name, version in found.items() if version != ABSENT}

    def changes_of(self, files: GameFiles) -> Changes:
        keep = self.versions.keep
        return {name: (keep(files.before[name]), keep(new)) for name, new in files.changed.items()}

    def files_for(self, changes: Changes) -> GameFiles:
        """Return a step as an edit, which starts from the files as that step expects them."""
        files = GameFiles(self._folder, lambda name: self.versions.read(changes[name][0]))
        for name, (_, new) in changes.items():
            files.write(name, self.versions.read(new))
        return files

    def commit(self, history: History) -> None:
        """Write `history.writing`, or else leave every file as it was."""
        history = history.within(MOST_BYTES, self.versions.store.sizes())
        write_stored(self._next, history._asdict())
        try:
            self._require_unchanged(history.writing)
            self._write(history.writing)
        except PnpError:
            self._write({name: (new, old) for name, (old, new) in history.writing.items()})
            self._next.unlink()
            raise
        self._adopt(history)

    def recover(self) -> None:
        """Finish the change that pnp was writing when it was killed, if there is one."""
        if os.path.lexists(self._next):
            with suppress(PnpError):
                history = read_stored(self._next, parse_history)
                self._write(history.writing)
                self._adopt(history)

    def _require_unchanged(self, changes: Changes) -> None:
        for name, (old, _) in changes.items():
            if version_of(on_disk(self._folder, name)) != old:
                message = tr("Another program is saving this file.")
                raise FileError(Problem("unwritable", message, place=Place(name)))

    def _write(self, changes: Changes) -> None:
        """Leave alone a file that is written already, or that another program has changed."""
        contents = {}
        for name, (old, new) in changes.items():
            found, data = on_disk(self._folder, name), self.versions.read(new)
            if version_of(found) == old or self._is_torn(name, found, (old, new)):
                contents[name] = data
        write_files(self._folder, contents)

    def _is_torn(self, name: str, found: bytes | None, versions: tuple[str, str]) -> bool:
        """A file that is written in place may have only the start of a version."""
        if found is None or not has_other_names(path_of(self._folder, name)):
            return False
        wholes = (self.versions.read(version) or b"" for version in versions)
        return any(whole.startswith(found) and whole != found for whole in wholes)

    def _adopt(self, history: History) -> None:
        try:
            os.replace(self._next, self._path)
        except OSError as error:
            raise file_error(self._path, error, writing=True) from None
        self._history, self._state = history, file_state(self._path)

    def _forget_spare(self) -> None:
        history = self.history
        self.versions.forget_spare(digests_of(history.undo + history.redo))
