"""One game that is open in the editor: its cards as they are now, and the journal of its edits."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, NamedTuple

from components import limits
from components.drafts.file_store import digest_of
from components.editing.game_files import GameFiles, on_disk, path_of
from components.editing.journal import ABSENT, Journal, Step, version_of
from components.editing.uploads import Uploads
from components.language import Lang, Text
from components.loading.games import BUNDLED, find_source, is_single_table
from components.model.source import Source
from components.problems import PnpError
from output.raster.image_cache import ImageCache
from pnp.web.editor.conflicts import ConflictError, keep_both
from pnp.web.editor.edits import Edit, Editing
from pnp.web.editor.live.game import LiveGame
from pnp.web.editor.live.priority import Priority

_LIVE_GAMES = 4
_PICTURE_BYTES = 24 * limits.MIB
_TEXT_FILES = (".csv", ".tsv", ".txt", ".yaml", ".yml", ".json", ".md")

Keep = Literal["mine", "theirs"]


class Asked(NamedTuple):
    """An edit, as a page asks for it."""

    key: str
    edit: Edit
    arguments: object
    base: Mapping[str, str]
    """The version of each file that the user was looking at."""
    keep: Keep | None = None
    """The user's answer, if this edit has met a change from elsewhere."""


class Workspace:
    def __init__(self, source: Source, out: Path | None, read_only: bool = False) -> None:
        self.source = source._replace(ask=None)
        self.path = find_source(source).absolute()
        self.is_table = is_single_table(source)
        self.folder = self.path.parent if self.is_table else self.path
        self.out = out or self.folder / "pnp-out"
        self.read_only = read_only or self.folder.parent == BUNDLED
        self.key = digest_of(bytes(self.path))[:12]
        """Its name in addresses, which stays the same when the server is started again."""
        self.images = ImageCache(_PICTURE_BYTES)
        self.priority = Priority()
        self.uploads = Uploads(self.out / ".pnp-undo" / self.key / "uploads")
        self.lock = threading.RLock()
        """Hold it while using a `LiveGame` or the journal."""
        self._live: OrderedDict[tuple[str | None, Lang], LiveGame] = OrderedDict()

    @cached_property
    def journal(self) -> Journal:
        return Journal(self.folder, self.out / ".pnp-undo" / self.key)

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
        """Return the version of each text file in use. Each is kept, since an edit may start from it."""
        versions = {}
        for path in live.files:
            if path.suffix.lower() in _TEXT_FILES and path.absolute().is_relative_to(self.folder):
                name = path.absolute().relative_to(self.folder).as_posix()
                try:
                    if (data := on_disk(self.folder, name)) is not None:
                        versions[name] = self.journal.store.add(data)
                except PnpError:  # the game's own problems say what is wrong with it
                    continue
        return versions

    def apply(self, asked: Asked, live: LiveGame, lang: Lang) -> tuple[Step, list[Text]]:
        """Make an edit, and return it with what to tell the user. Raise `ConflictError` to ask first."""
        if step := self.journal.step_for(asked.key):
            return step, []
        files = GameFiles(self.folder, partial(self._as_seen, asked.base))
        game = live.drawer.game if live.drawer else None
        label = asked.edit.run(Editing(files, self.source, game, self.uploads.get), asked.arguments)

        on_disk_now = {name: on_disk(self.folder, name) for name in files.changed}
        theirs = {name: data for name, data in on_disk_now.items() if data != files.before[name]}
        if theirs and not asked.keep:
            raise ConflictError(files, theirs)
        if theirs:
            files = keep_both(files, theirs, mine=asked.keep == "mine")
        return self.journal.commit(asked.key, label.of(lang), files), files.notices

    def _as_seen(self, base: Mapping[str, str], name: str) -> bytes | None:
        path_of(self.folder, name)
        data = on_disk(self.folder, name)
        seen = base.get(name, version_of(data))
        if seen == version_of(data):
            return data
        return None if seen == ABSENT else self.journal.store.read(seen)
