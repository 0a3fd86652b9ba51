"""List a folder's files, and write such a list as a new folder, completely or not at all."""

import os
import shutil
from collections import deque
from itertools import islice
from pathlib import Path

from components import limits
from components.files.access import inside, read_bytes
from components.files.encodings import decode
from components.files.new_folder import new_folder
from components.files.own_names import DRAFTS_FOLDER, OUTPUT_FOLDER
from components.messages import tr
from components.problems import InputError, Place, Problem, file_error

Files = dict[str, Path | str | bytes]
"""For each path in a new folder, the file to copy or the text or bytes to write."""
_OWN = (OUTPUT_FOLDER, DRAFTS_FOLDER)


def files_under(folder: Path, start: str, warnings: list[Problem]) -> Files:
    """List the ordinary files under `folder / start`, except hidden ones and pnp's own."""
    files: Files = {}
    # Visit folders first, so that too many files are refused before any is examined.
    waiting: deque[tuple[Path, str, tuple[Path, ...]]] = deque([(folder, start, ())])
    seen = size = 0
    while waiting:
        parent, child, above = waiting.pop()
        path = parent / child
        name = path.relative_to(folder).as_posix()
        try:
            real = inside(folder, name, Place(str(path))).resolve()
            if real.is_file():
                files[name] = real
                size += real.stat().st_size
            elif real.is_dir() and real not in above:
                kept = _listing(path)
                seen += len(kept)
                for entry in kept:
                    visit = (path, entry.name, (*above, real))
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(visit)
                    else:
                        waiting.appendleft(visit)
            else:
                warnings.append(_left_out(path))
        except InputError:
            warnings.append(_left_out(path))
        except OSError as error:
            raise file_error(path, error) from None
        refuse_too_much(folder, seen, size)
    return files


def refuse_too_much(folder: Path, count: int, size: int) -> None:
    place = Place(str(folder))
    if count > limits.COPIED_FILES:
        raise limits.refuse(tr("files"), limits.COPIED_FILES, place)
    if size > limits.COPIED_BYTES:
        what = tr("for a folder to copy")
        raise limits.refuse(what, f"{limits.COPIED_BYTES // limits.MIB} MiB", place)


def _listing(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        kept = (entry for entry in entries if entry.name[0] != "." and entry.name not in _OWN)
        return list(islice(kept, limits.COPIED_FILES + 1))


def _left_out(path: Path) -> Problem:
    message = tr("Not copied: this is not an ordinary file inside the game's folder.")
    fix = tr("If the game needs it, copy it yourself.")
    return Problem("not-copied", message, fix, Place(str(path)), "warning")


def write_folder(folder: Path, files: Files) -> None:
    with new_folder(folder) as partial:
        fill(partial, files)


def fill(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            _copy(content, folder / name)
        else:
            data = content.encode() if isinstance(content, str) else content
            (folder / name).write_bytes(data)


def _copy(source: Path, target: Path) -> None:
    """Copy the bytes but not the permissions: a copy of a read-only install must be editable."""
    try:
        reader = source.open("rb")
    except OSError as error:
        raise file_error(source, error) from None
    with reader, target.open("wb") as writer:
        shutil.copyfileobj(reader, writer)


def text_of(path: Path, warnings: list[Problem]) -> str:
    decoded = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path))
    warnings += decoded.warnings
    return decoded.text
