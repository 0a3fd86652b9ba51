"""The games that were opened lately. The list is in the data folder, so it outlasts the server."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from components.drafts.stored import read_stored, write_stored
from components.files.access import write_own_file
from components.files.data_folder import home
from components.files.own_names import MANIFEST
from components.model.source import Source
from components.problems import PnpError
from pnp.web.editor.workspace import Workspace

_MOST = 100
_lock = threading.Lock()


class Recent(NamedTuple):
    key: str
    path: str
    out: str
    """Its output folder, which has what can be undone."""
    title: str
    opened: float
    art: list[str]
    encoding: str
    delimiter: str

    @property
    def is_gone(self) -> bool:
        return not (os.path.isfile(self.path) or os.path.isfile(Path(self.path, MANIFEST)))

    @property
    def source(self) -> Source:
        art, reading = tuple(map(Path, self.art)), (self.encoding or None, self.delimiter or None)
        return Source(Path(self.path), *reading, art=art, settles=True)

    @property
    def picture(self) -> Path:
        return _folder() / f"{self.key}.png"


def games() -> list[Recent]:
    """The latest comes first."""
    with suppress(PnpError):  # a damaged list is only a shorter one
        return read_stored(_folder() / "games.json", _parse)
    return []


def find(key: str) -> Recent | None:
    return next((game for game in games() if game.key == key), None)


def can_keep(source: Source) -> bool:
    """Return whether the list holds all that these options say."""
    kept = Source(source.name, source.encoding, source.delimiter, art=source.art, settles=True)
    return source._replace(ask=None) == kept


def note(workspace: Workspace, title: str = "", picture: bytes | None = None) -> None:
    """Put a game first in the list. A table that is only in memory can't be opened again."""
    source = workspace.source
    if source.data is not None:
        return
    earlier = find(workspace.key)
    noted = Recent(
        key=workspace.key,
        path=str(workspace.path),
        out=str(workspace.out.absolute()),
        title=title or (earlier.title if earlier else workspace.path.stem),
        opened=time.time(),
        art=[os.path.abspath(folder) for folder in source.art],
        encoding=source.encoding or "",
        delimiter=source.delimiter or "",
    )
    with _lock, suppress(PnpError):  # a full data folder must not keep a game from opening
        _store([noted, *(game for game in games() if game.key != noted.key)])
        if picture:
            write_own_file(noted.picture, picture)


def forget(key: str) -> None:
    with _lock:
        _store([game for game in games() if game.key != key])


def _store(listed: list[Recent]) -> None:
    kept = listed[:_MOST]
    write_stored(_folder() / "games.json", {"games": [game._asdict() for game in kept]}, indent=1)
    for picture in set(_folder().glob("*.png")) - {game.picture for game in kept}:
        with suppress(OSError):
            picture.unlink()


def _folder() -> Path:
    return home() / "recent"


def _parse(data: dict[str, Any]) -> list[Recent]:
    listed = [Recent(**game) for game in data["games"]]
    for game in listed:
        texts = (game.path, game.out, game.title, game.encoding, game.delimiter, *game.art)
        if not (game.key.isalnum() and all(isinstance(text, str) for text in texts)):
            raise ValueError(game)
    return [game._replace(opened=float(game.opened)) for game in listed]
