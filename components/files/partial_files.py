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

_DRAFT = re.compile(r"\..*\.pnp-[0-9a-f]{8}\.part", re.DOTALL)
_ABANDONED_AFTER = 3600
"""In seconds, where folders can't be locked."""


@contextmanager
def draft_in(folder: Path, name: str) -> Iterator[Path]:
    """An unused hidden name in `folder`. Whatever has that name afterwards is removed."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".{name[:40]}.pnp-{os.urandom(4).hex()}.part"
    with _locked(folder, alone=False):
        try:
            yield draft
        finally:
            _remove(draft)


def clear_leftovers(folder: Path) -> None:
    with suppress(OSError):
        drafts = [folder / name for name in os.listdir(folder) if _DRAFT.fullmatch(name)]
        if not drafts:
            return
        with _locked(folder, alone=True) as idle:
            pass  # listed before this, so a writer that starts later owns none of them
        for draft in drafts:
            if idle or (idle is None and time.time() - draft.lstat().st_mtime > _ABANDONED_AFTER):
                _remove(draft)


@contextmanager
def _locked(folder: Path, alone: bool) -> Iterator[bool | None]:
    """Whether the lock was had; None if this system or disk has none. It never waits."""
    with ExitStack() as stack:
        had = None
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                stack.callback(os.close, handle := os.open(folder, os.O_RDONLY | os.O_DIRECTORY))
                try:
                    fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                    had = True
                except BlockingIOError:
                    had = False
        yield had


def _remove(draft: Path) -> None:
    with suppress(OSError):
        if draft.is_dir() and not draft.is_symlink():
            shutil.rmtree(draft, ignore_errors=True)
        else:
            draft.unlink()
