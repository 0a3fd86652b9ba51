"""Write an export's files to disk: all of them or none, and never over a user's own."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from components import limits
from components.files.access import inside, read_bytes
from components.files.own_names import EXPORT_LIST
from components.files.partial_files import abandoned, clear_abandoned, partial_in
from components.messages import MESSAGE_LANGS, tr
from components.problems import FileError, InputError, Place, PnpError, Problem, file_error
from output.export.bundles import File

_MOVING, _EMPTIED = "moving-old", "moving-new"
"""The file in a staging folder whose name says how far the moves have come."""
_INCOMPLETE = "INCOMPLETE-EXPORT.txt"
_NOTICE = tr("The export was cut short, so files are missing here. Run pnp export again.")


def write_folder(folder: Path, files: Iterable[File]) -> list[str]:
    """Replace the last export in `folder` with `files`, and return their names."""
    restore(folder)
    with _staging_folder(folder) as staging:
        digests = {}
        for name, data in files:
            _new(staging / "new" / name).write_bytes(data)
            digests[name] = hashlib.sha256(data).hexdigest()
        _new(staging / "new" / EXPORT_LIST).write_text(
            json.dumps(digests, indent=0), encoding="ascii"
        )
        if not os.path.lexists(folder):
            os.replace(staging / "new", folder)
            return list(digests)
        ours = _replaceable(folder, digests)
        if os.path.lexists(folder / EXPORT_LIST):
            ours.append(EXPORT_LIST)
        away = [(folder / name, staging / "old" / name) for name in ours]
        _new(staging / _MOVING).touch()
        emptied = (staging / _MOVING, staging / _EMPTIED)
        new = [(staging / "new" / name, folder / name) for name in [*digests, EXPORT_LIST]]
        with _marked_incomplete(folder):
            _move_all([*away, emptied, *new])
        (staging / _EMPTIED).unlink()
    _remove_empty_folders(folder, ours)
    return list(digests)


def _remove_empty_folders(folder: Path, removed: list[str]) -> None:
    """Remove the folders below `folder` that held only these files, the deepest first."""
    parents: set[Path] = set()
    for name in removed:
        parents.update(Path(name).parents[:-1])
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()  # only if it is empty


def restore(folder: Path) -> None:
    """If an export was killed while it moved its files, make the old set or the new one whole."""
    for staging in abandoned(folder, after=0):
        if (staging / _EMPTIED).exists():
            _move_missing(staging / "new", folder)
        if (staging / _MOVING).exists():
            _move_missing(staging / "old", folder)
        with suppress(OSError):
            (folder / _INCOMPLETE).unlink()


def _move_missing(source: Path, folder: Path) -> None:
    """Move each file below `source` to its place in `folder`, unless something is there."""
    files = [path for path in source.rglob("*") if path.is_file()]
    for path in files:
        name = path.relative_to(source).as_posix()
        if _within(folder, name) and not os.path.lexists(folder / name):
            with suppress(OSError):
                os.replace(path, _new(folder / name))


@contextmanager
def _marked_incomplete(folder: Path) -> Iterator[None]:
    """Keep a notice in the folder, so that what a kill leaves there doesn't look like a whole set."""
    notice = "".join(f"{_NOTICE.of(lang)}\n" for lang in MESSAGE_LANGS)
    try:
        (folder / _INCOMPLETE).write_text(notice, encoding="utf-8")
        yield
    finally:
        (folder / _INCOMPLETE).unlink(missing_ok=True)


def zipped(files: Iterable[File], comment: str = "") -> bytes:
    """The same files always give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.comment = comment.encode()
        for name, data in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            packed = name.endswith((".png", ".webp"))
            archive.writestr(entry, data, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return stream.getvalue()


@contextmanager
def _staging_folder(target: Path) -> Iterator[Path]:
    """Make a temporary folder on the target's disk, so that a move out of it can't half succeed."""
    home = target if target.is_dir() else target.parent
    clear_abandoned(home)
    try:
        with partial_in(home, "export") as staging:
            staging.mkdir()
            yield staging
    except OSError as error:
        raise file_error(target, error, writing=True) from None


def _new(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _replaceable(folder: Path, digests: dict[str, str]) -> list[str]:
    """Return the files that are just as pnp wrote them. Raise if any other file is in the way."""
    ours = [
        name for name, digest in _read_file_list(folder).items() if _digest(folder, name) == digest
    ]
    known = {_identity(folder / name) for name in ours}
    problems = []
    for name, digest in digests.items():
        path = folder / name
        if _within(folder, name) and (not os.path.lexists(path) or _identity(path) in known):
            continue
        if _digest(folder, name) != digest:
            problems.append(_in_the_way(path))
        else:
            ours.append(name)
    if problems:
        raise FileError(*problems)
    return ours


def _identity(path: Path) -> object:
    """Return a key that is equal for two spellings of one name, on a disk that ignores case."""
    return str(path).casefold(), path.lstat().st_ino


def _read_file_list(folder: Path) -> dict[str, object]:
    with suppress(PnpError, ValueError, RecursionError):
        listed = json.loads(read_bytes(inside(folder, EXPORT_LIST, Place()), limits.TABLE_BYTES))
        if isinstance(listed, dict):
            return {name: digest for name, digest in listed.items() if isinstance(digest, str)}
    return {}


def _within(folder: Path, name: str) -> bool:
    """Return whether `name` is the plain spelling of a path inside the folder."""
    try:
        spelled = inside(folder, name, Place()).relative_to(folder).as_posix()
    except (InputError, ValueError):
        return False
    return spelled == name and ".." not in name.split("/")


def _digest(folder: Path, name: str) -> str | None:
    path = folder / name
    if not _within(folder, name) or path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _in_the_way(path: Path) -> Problem:
    message = tr(
        "The export needs this name, but pnp didn't write what is there, or it was edited since."
    )
    fix = tr("Move it away, or choose another folder with --out.")
    return Problem("exists", message, fix, Place(str(path)))


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Move the files. If one move fails or is interrupted, undo those before it."""
    done = []
    try:
        for source, target in moves:
            os.replace(source, _new(target))
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            with suppress(OSError):
                os.replace(target, source)
        raise
