"""Names for files that are still being written, and the clearing away of those that a kill left.

A writer holds a shared lock on the folder, which the system drops however the process ends. So
whoever can lock the folder alone knows that nobody is at work on the drafts in it.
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
"""In seconds, where folders can't be locked."""


@contextmanager
def partial_in(folder: Path, name: str) -> Iterator[Path]:
    """An unused hidden name in `folder`. Whatever has that name afterwards is removed."""
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f".{name[:40]}.pnp-{os.urandom(4).hex()}.part"
    with _locked(folder, alone=False):
        try:
            yield partial
        finally:
            _remove(partial)


def clear_abandoned(folder: Path) -> None:
    with suppress(OSError):
        partials = [folder / name for name in os.listdir(folder) if _PARTIAL.fullmatch(name)]
        if not partials:
            return
        with _locked(folder, alone=True) as idle:
            pass  # listed before this, so a writer that starts later owns none of them
        for partial in partials:
            if idle or (idle is None and time.time() - partial.lstat().st_mtime > _ABANDONED_AFTER):
                _remove(partial)


@contextmanager
def _locked(folder: Path, alone: bool) -> Iterator[bool | None]:
    """Whether the lock was had; None if this system or disk has none. It never waits."""
    with ExitStack() as stack:
        had = None
        if sys.platform != "win32":
            with suppress(OSError):
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY | os.O_DIRECTORY))
                try:
                    fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                    had = True
                except BlockingIOError:
                    had = False
        yield had


def _remove(partial: Path) -> None:
    with suppress(OSError):
        if partial.is_dir() and not partial.is_symlink():
            shutil.rmtree(partial, ignore_errors=True)
        else:
            partial.unlink()
