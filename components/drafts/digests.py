"""Digest a game's files, without reading again a picture that hasn't changed."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from components import limits
from components.art.picture_index import SUFFIXES as PICTURES
from components.drafts.file_store import digest_of
from components.drafts.history import History
from components.drafts.stored import read_stored, write_stored
from components.files.access import read_bytes
from components.files.watch import FileState, file_state
from components.problems import PnpError

Seen = dict[str, tuple[FileState, str]]


class FileDigests:
    """What it remembers is only a cache, so it may be lost, damaged or from another computer."""

    def __init__(self, history: History) -> None:
        self._path = history.folder / "seen.json"
        self._before: Seen = {}
        with suppress(PnpError):
            self._before = read_stored(self._path, _parse)
        self._now: Seen = {}

    def of(self, name: str, path: Path) -> str:
        # Any other file is small, and holds rules. So it is never taken on trust.
        if path.suffix.lower() not in PICTURES:
            return digest_of(read_bytes(path, limits.IMAGE_BYTES))
        state = file_state(path)
        seen_state, digest = self._now.get(name) or self._before.get(name) or ((), "")
        if seen_state != state:
            digest = digest_of(read_bytes(path, limits.IMAGE_BYTES))
        self._now[name] = (state, digest)
        return digest

    def save(self) -> None:
        if self._now != self._before:
            with suppress(PnpError):
                write_stored(self._path, {"pictures": self._now})


def _parse(data: dict[str, Any]) -> Seen:
    return {name: (tuple(state), str(digest)) for name, (state, digest) in data["pictures"].items()}
