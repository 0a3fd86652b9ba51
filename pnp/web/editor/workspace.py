"""One game that is open in the editor: its cards as they are now, and the journal of its edits."""

import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.drafts.file_store import digest_of
from components.editing.game_files import TEXTS, GameFiles, on_disk
from components.editing.history import ABSENT, Changes, Way
from components.editing.journal import Journal
from components.editing.uploads import Uploads
from components.editing.versions import version_of
from components.files.data_folder import home
from components.files.own_names import READING_SUFFIX
from components.language import Lang, Text
from components.loading.games import BUNDLED, find_source, is_single_table
from components.model.source import Source
from output.raster.image_cache import ImageCache
from pnp.web.editor.conflicts import Keep, settled
from pnp.web.editor.edits import Edit, Editing
from pnp.web.editor.live.game import LiveGame
from pnp.web.editor.live.priority import Priority

_LIVE_GAMES = 4
_PICTURE_BYTES = 24 * limits.MIB


class Asked(NamedTuple):
    """An edit, as a page asks for it."""

    key: str
    edit: Edit
    arguments: object
    base: Mapping[str, str]
    """The version of each file that the user was looking at."""
    keep: Keep | None = None
    """The user's answer, if this edit has met a change from elsewhere."""


class Done(NamedTuple):
    changes: Changes
    """From what the user saw to what they meant. Their next edits start from the latter."""
    notices: Sequence[Text] = ()


class Workspace:
    def __init__(self, source: Source, out: Path | None, read_only: bool = False) -> None:
        self.source = source._replace(ask=None)
        self.path = find_source(source).absolute()
        self.is_table = is_single_table(source)
        self.folder = self.path.parent if self.is_table else self.path
        is_bundled = self.folder.parent == BUNDLED
        self.out = out or (home() if is_bundled else self.folder) / "pnp-out"
        self.read_only = read_only or is_bundled
        self.key = digest_of(bytes(self.path))[:12]
        """Its name in addresses, which stays the same when the server is started again."""
        self.images = ImageCache(_PICTURE_BYTES)
        self.priority = Priority()
        self.uploads = Uploads(self.out / ".pnp-undo" / self.key / "uploads")
        self.lock = threading.RLock()
        """Hold it while using a `LiveGame` or the journal."""
        self._live: OrderedDict[tuple[str | None, Lang], LiveGame] = OrderedDict()
        self.journal = Journal(self.folder, self.out / ".pnp-undo" / self.key)
        if not self.read_only:
            self.journal.recover()

    def live(self, variant: str | None, lang: Lang) -> LiveGame:
        """Return the game as it was last read."""
        key = (variant, lang)
        if key not in self._live:
            self._live[key] = LiveGame(self.source._replace(variant=variant), lang, self.priority)
            if len(self._live) > _LIVE_GAMES:
                self._live.popitem(last=False)[1].close()
        self._live.move_to_end(key)
        return self._live[key]

    def versions(self, live: LiveGame) -> dict[str, str]:
        """Return the version of each text file that the game uses."""
        texts = (path.absolute() for path in live.files if path.suffix.lower() in TEXTS)
        own = (path.relative_to(self.folder) for path in texts if path.is_relative_to(self.folder))
        return self.journal.current(path.as_posix() for path in own)

    def apply(self, asked: Asked, live: LiveGame, lang: Lang) -> Done:
        """Make an edit. Raise `ConflictError` to ask first."""
        if (changes := self.journal.history.answers.get(asked.key)) is not None:
            return Done(changes)
        store = self.journal.versions.store
        lost = {name for name, seen in asked.base.items() if seen != ABSENT and not store.has(seen)}
        unsure: set[str] = set()

        def as_seen(name: str) -> bytes | None:
            data = on_disk(self.folder, name)
            seen = None if name.endswith(READING_SUFFIX) else asked.base.get(name)
            if seen is None or seen == version_of(data):
                return data
            if name in lost:
                unsure.add(name)
                return data
            return self.journal.versions.read(seen)

        files = GameFiles(self.folder, as_seen)
        editing = Editing(files, self.source, live.game, self.uploads.get, [])
        label = asked.edit.run(editing, asked.arguments)
        written = settled(files, asked.keep, unsure)
        done = self._commit(asked.key, None, label.of(lang), files, written)
        if editing.afterwards and not asked.keep:
            live.refresh()
            for follow_up in editing.afterwards:
                if live.game:
                    follow_up(live.game)
        return done

    def step(self, key: str, way: Way, keep: Keep | None) -> Done:
        """Undo or redo one step, if there is one. Raise `ConflictError` to ask first."""
        history = self.journal.history
        steps = history.undo if way == "undo" else history.redo
        if key in history.answers or not steps:
            return Done(history.answers.get(key, {}))
        files = self.journal.files_for(steps[-1].files)
        return self._commit(key, way, steps[-1].label, files, settled(files, keep))

    def _commit(
        self, key: str, way: Way | None, label: str, meant: GameFiles, written: GameFiles
    ) -> Done:
        journal = self.journal
        changes = journal.changes_of(meant)
        if changes:
            history = journal.history.after(way, label, journal.changes_of(written))
            journal.commit(history.answering(key, changes))
        return Done(changes, written.notices)
