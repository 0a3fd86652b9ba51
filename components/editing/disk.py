"""Put new contents into a game's files. Each keeps its permissions and its links."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from components.editing.game_files import path_of
from components.files.partial_files import clear_abandoned, partial_in
from components.problems import file_error


def write_files(folder: Path, contents: Mapping[str, bytes | None]) -> None:
    """Write every file in full before any replaces an old one. None deletes a file."""
    paths = {path_of(folder, name): data for name, data in contents.items()}
    path = folder
    try:
        with ExitStack() as stack:
            partials = {}
            for path, data in paths.items():
                if data is not None:
                    partials[path] = _staged(path.resolve(), data, stack)
            for path, partial in partials.items():
                _move_in(partial, path.resolve())
        for path in paths.keys() - partials.keys():
            _delete(path, folder)
    except OSError as error:
        raise file_error(path, error, writing=True) from None


def has_other_names(path: Path) -> bool:
    """Such a file is written in place, since replacing it would part it from them."""
    return path.exists() and path.stat().st_nlink > 1


def _staged(target: Path, data: bytes, stack: ExitStack) -> Path:
    clear_abandoned(target.parent)
    partial = stack.enter_context(partial_in(target.parent, target.name))
    with partial.open("xb") as stream:
        if target.exists():
            with suppress(OSError):  # some disks have no permissions
                shutil.copymode(target, partial)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    return partial


def _move_in(partial: Path, target: Path) -> None:
    if not has_other_names(target):
        os.replace(partial, target)
        return
    with target.open("wb") as stream:
        stream.write(partial.read_bytes())
        stream.flush()
        os.fsync(stream.fileno())


def _delete(path: Path, folder: Path) -> None:
    path.unlink(missing_ok=True)
    with suppress(OSError):  # the folders that were made for it go too, if they are now empty
        for parent in path.relative_to(folder).parents[:-1]:
            os.rmdir(folder / parent)
