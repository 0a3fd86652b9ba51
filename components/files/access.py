"""Read files within size limits, keep paths inside a game folder, and write atomically."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from components import limits
from components.files.outputs import require_replaceable
from components.files.partial_files import clear_abandoned, partial_in
from components.files.watch import note_use
from components.messages import tr
from components.problems import FileError, InputError, Place, Problem, excerpt, file_error

_FILE_SIZE = tr("for a file of this kind")


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise limits.refuse(_FILE_SIZE, f"{limit // limits.MIB} MiB", Place(name))


def read_stream(stream: IO[bytes], limit: int, name: str) -> bytes:
    data = stream.read(limit + 1)
    check_size(len(data), limit, name)
    return data


def read_bytes(path: Path, limit: int) -> bytes:
    note_use(path)
    try:
        with path.open("rb") as stream:
            # Reading up to a limit sets that much memory aside, so go by the size where it is known.
            size = os.fstat(stream.fileno()).st_size
            check_size(size, limit, str(path))
            data = stream.read(size + 1)
            if len(data) > size:  # it is a pipe, or is still being written
                data += stream.read(limit - size)
            check_size(len(data), limit, str(path))
            return data
    except OSError as error:
        raise file_error(path, error) from None


def inside(folder: Path, name: str, place: Place) -> Path:
    """Return the path of `name` in `folder`. Refuse a `..`, absolute path or link leading out."""
    path = folder / name.replace("\\", "/")
    with suppress(OSError, ValueError, RuntimeError):
        # The first test needs no disk, so a Windows network path is never contacted.
        if Path(os.path.abspath(path)).is_relative_to(os.path.abspath(folder)):
            note_use(path)
            if path.resolve().is_relative_to(folder.resolve()) and not path.is_fifo():
                return path
    shown = excerpt(name)
    message = tr("'{path}' is not a file inside the game's folder.", path=shown)
    fix = tr("Copy the file into that folder and give its path from there.")
    raise InputError(Problem("outside-folder", message, fix, place, value=shown))


def as_text(name: str) -> str:
    """Escape a file name, with `%XX` for a backslash or a byte that the system encoding rejects."""
    return re.sub(r"[\\\ud800-\udfff]", lambda match: f"%{ord(match[0]) & 0xFF:02X}", name)


def write_atomically(path: Path, data: bytes, tidy: bool = True) -> None:
    """Write an output in full, or leave `path` exactly as it was."""
    with staged(path, data, tidy):
        pass


def write_own_file(path: Path, data: bytes, tidy: bool = True) -> None:
    """Replace a file that pnp keeps for itself, once the caller has read what it holds."""
    with replacing(path, data, tidy):
        pass


@contextmanager
def staged(path: Path, data: bytes, tidy: bool = True) -> Iterator[None]:
    """Write an output beside `path` now, and move it into place if the block succeeds.

    It replaces only an earlier output of its own kind. `tidy` first removes the partial files of
    killed runs, at the cost of listing the folder.
    """
    require_replaceable(path, data)
    with replacing(path, data, tidy):
        yield


@contextmanager
def replacing(path: Path, data: bytes, tidy: bool = True) -> Iterator[None]:
    """As `staged`, but whatever is at `path` is replaced. The caller must have kept what it holds."""
    if tidy:
        clear_abandoned(path.parent)
    try:
        with partial_in(path.parent, path.name) as partial:
            with partial.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            yield
            os.replace(partial, path)
    except OSError as error:
        raise file_error(path, error, writing=True) from None


def refuse_existing(path: Path) -> None:
    """Raise an error if `path` exists. pnp never overwrites files that users edit."""
    if os.path.lexists(path):
        message = tr("This exists already.")
        fix = tr("Choose another name, or remove it.")
        raise FileError(Problem("exists", message, fix, Place(str(path))))
