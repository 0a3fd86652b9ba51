"""Which files a game uses, and whether any has changed since it was read."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

from components.art.pictures import Art, Image
from components.loading.assets import Assets
from components.model.game import Game
from components.problems import Place
from layout.cards.digest import FaceDigests

FileState = tuple[int, ...]
"""Empty for a file that isn't there."""

_UNSURE = (-1,)
_CLOCK_TICK = 50_000_000


def stamp(path: Path) -> FileState:
    """The inode and the change time show a replacement that kept the size and the date."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return ()
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


class FileWatcher:
    """Make one just before reading. It looks only at the paths that it is given."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._started = time.time_ns()
        self._before = {path: stamp(path) for path in paths}
        self.stamps: dict[Path, FileState] = {}

    def add(self, *paths: Path) -> None:
        """A path that is new to it, and was saved during the reading, counts as changed."""
        for path in paths:
            if path in self._before:
                self.stamps[path] = self._before[path]
            elif path not in self.stamps:
                now = stamp(path)
                recent = now and self._started - _CLOCK_TICK < max(now[:2]) <= time.time_ns()
                self.stamps[path] = _UNSURE if recent else now

    def add_game(self, game: Game) -> None:
        """All but the pictures and the rulebook, which `WatchedAssets` adds as they are asked for."""
        manifest = game.manifest
        names = [entry.table for entry in (*manifest.decks, *manifest.aids) if entry.table]
        names += [name for font in manifest.fonts.values() for name in font.regular + font.bold]
        self.add(*(game.folder / name.replace("\\", "/") for name in names))
        for folder in (game.folder / "templates", game.folder / "icons"):
            self.add(folder, *folder.glob("[!.]*"))

    def changed(self) -> bool:
        return any(stamp(path) != known for path, known in self.stamps.items())


class WatchedAssets(Assets):
    def __init__(self, game: Game, watch: FileWatcher) -> None:
        super().__init__(game)
        self._watch = watch

    def file(self, name: str, place: Place) -> Path:
        self._watch.add(self.game.folder / name.replace("\\", "/"))  # a missing one may yet come
        return super().file(name, place)


class QuickDigests(FaceDigests):
    """Knows a picture by its stamp, so that a save doesn't read every picture of the game."""

    def _read_art(self, art: Art) -> str:
        if isinstance(art, Image):
            return f"{str(art.path)!a} {stamp(art.path)} {art.color}"
        return super()._read_art(art)
