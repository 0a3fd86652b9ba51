"""Keep a copy of a file that an edit replaces whole, in a folder beside the game's other files."""

import datetime
from pathlib import PurePosixPath

from components.editing.game_files import GameFiles

COPIES = "kept-copies"


def keep_copy(files: GameFiles, name: str, data: bytes) -> str:
    """Return the copy's name."""
    path, now = PurePosixPath(name), datetime.datetime.now().strftime("%Y-%m-%d %H.%M")
    return files.add(f"{COPIES}/{path.stem} {now}{path.suffix}", data)
