"""Keep each file of a game once, under its SHA-256, however many drafts hold it."""

import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from components import limits
from components.drafts.stored import damaged
from components.files.access import read_bytes, write_own_file
from components.problems import file_error

DIGEST = re.compile(r"[0-9a-f]{64}")


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()


class FileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, digest: str) -> Path:
        return self.folder / digest

    def has(self, digest: str) -> bool:
        path = self.path(digest)
        return os.path.isfile(path) and not os.path.islink(path)  # a link may lead anywhere

    def sizes(self) -> dict[str, int]:
        """Return the size of every stored file, by its digest."""
        sizes = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                if DIGEST.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                    sizes[entry.name] = entry.stat().st_size
        return sizes

    def add(self, data: bytes) -> str:
        digest = digest_of(data)
        if not self.has(digest):
            write_own_file(self.path(digest), data, tidy=False)
        return digest

    def read(self, digest: str) -> bytes:
        path = self.path(digest)
        if self.has(digest) and digest_of(data := read_bytes(path, limits.IMAGE_BYTES)) == digest:
            return data
        raise damaged(path)

    def lend(self, digest: str, target: Path) -> None:
        """Make a file appear at `target` for reading, without copying it where that can be done."""
        if not self.has(digest):
            raise damaged(self.path(digest))
        try:
            try:
                os.link(self.path(digest), target)
            except OSError:  # it is on another disk, or on one that has no links
                shutil.copyfile(self.path(digest), target)
        except OSError as error:
            raise file_error(target, error, writing=True) from None

    def remove(self, digests: Iterable[str]) -> int:
        """Return how many bytes that freed."""
        freed = 0
        for path in map(self.path, digests):
            with suppress(OSError):
                size = path.stat().st_size
                path.unlink()
                freed += size
        return freed
