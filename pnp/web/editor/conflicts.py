"""An edit meets a change that another program or tab has made to the same file. Both are kept."""

import datetime
from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath

from components.editing.game_files import GameFiles, on_disk
from components.messages import tr

COPIES = "kept-copies"


class ConflictError(Exception):
    def __init__(self, mine: GameFiles, theirs: Mapping[str, bytes | None]) -> None:
        super().__init__(", ".join(theirs))
        self.mine, self.theirs = mine, theirs


def keep_both(edit: GameFiles, theirs: Mapping[str, bytes | None], mine: bool) -> GameFiles:
    """Return an edit in which one side wins, and the other's files are copied beside the game."""
    files = GameFiles(edit.folder, partial(on_disk, edit.folder))
    if mine:
        files.notices += edit.notices
        for name, data in edit.changed.items():
            files.write(name, data)
    now = datetime.datetime.now().strftime("%Y-%m-%d %H.%M")
    for name, data in theirs.items():
        if (losing := data if mine else edit.changed[name]) is not None:
            path = PurePosixPath(name)
            copy = files.free_name(f"{COPIES}/{path.stem} {now}{path.suffix}")
            files.write(copy, losing)
            files.notices.append(tr("The other version is kept as {name}.", name=copy))
    return files
