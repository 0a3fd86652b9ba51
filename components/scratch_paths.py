"""The scratch folders that drafts are read from: the names that people see, and their removal."""

import atexit
import os
import threading
from pathlib import Path

SCRATCH_LOCK = threading.RLock()
"""Hold it while making and filling a folder, so that none is removed half written."""
_names: dict[str, str] = {}
_made_by: dict[Path, int] = {}
"""Each folder with its process, since a forked worker must leave its parent's alone."""


def make_scratch(prefix: str) -> Path:
    """Return a new folder that lasts as long as the process."""
    import tempfile  # noqa: PLC0415 (few runs need it)

    if not _made_by:
        atexit.register(remove_scratch)
    folder = Path(tempfile.mkdtemp(prefix=prefix))
    _made_by[folder] = os.getpid()
    return folder


def remove_scratch() -> None:
    """Call it only as the process ends. No other thread can make a folder afterwards."""
    if os.getpid() not in list(_made_by.values()):
        return
    import shutil  # noqa: PLC0415 (few runs need it)

    SCRATCH_LOCK.acquire()
    for folder, process in _made_by.items():
        if process == os.getpid():
            shutil.rmtree(folder, ignore_errors=True)


def name_scratch(folder: Path, name: str) -> None:
    # A path may have been resolved, as /var is to /private/var on a Mac.
    _names[str(folder)] = _names[str(folder.resolve())] = name


def without_scratch(text: str) -> str:
    for folder in sorted(_names, key=len, reverse=True):
        text = text.replace(folder, _names[folder])
    return text
