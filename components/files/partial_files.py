"""Name partial files (ones still being written), and remove those left by a killed process.

A writer holds a shared lock on the folder, which the system drops however the process ends. So
a process that gets an exclusive lock knows that nobody is writing the partial files in it.
"""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_PARTIAL = re.compile(r"\..*\.pnp-[0-9a-f]{8}\.part", re.DOTALL)
_ABANDONED_AFTER = 3600
"""The age in seconds at which a partial file is abandoned, where folders can't be locked."""


@contextmanager
def partial_in(folder: Path, name: str) -> Iterator[Path]:
    """Yield an unused hidden path in `folder`, and afterwards remove whatever is at that path."""
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f".{name[:40]}.pnp-{os.urandom(4).hex()}.part"
    with _locked(folder, exclusive=False):
        try:
            yield partial
        finally:
            _remove(partial)


def abandoned(folder: Path, after: float = _ABANDONED_AFTER) -> list[Path]:
    with suppress(OSError):
        if partials := [folder / name for name in os.listdir(folder) if _PARTIAL.fullmatch(name)]:
            with _locked(folder, exclusive=True) as idle:
                pass  # they were listed before locking, so a later writer owns none of them
            if idle is None:
                return [p for p in partials if time.time() - p.lstat().st_mtime > after]
            return partials if idle else []
    return []


def clear_abandoned(folder: Path) -> None:
    for partial in abandoned(folder):
        _remove(partial)


@contextmanager
def _locked(folder: Path, exclusive: bool) -> Iterator[bool | None]:
    """Try to lock `folder` without waiting.

    Yield whether the lock was acquired, or None if this system or disk has no locks.
    """
    with ExitStack() as stack:
        acquired = None
        if sys.platform != "win32":
            with suppress(OSError):
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY | os.O_DIRECTORY))
                try:
                    fcntl.flock(
                        handle, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB
                    )
                    acquired = True
                except BlockingIOError:
                    acquired = False
        yield acquired


def _remove(partial: Path) -> None:
    with suppress(OSError):
        if partial.is_dir() and not partial.is_symlink():
            shutil.rmtree(partial, ignore_errors=True)
        else:
            partial.unlink()
