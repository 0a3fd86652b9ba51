"""Give a new game the drafts of the one that it was made from."""

import os
import shutil

from components.drafts.history import History


def copy_history(history: History, copy: History) -> None:
    """Its cards then keep their ids and their marks, and the box that was printed stays good."""
    if not history.numbers():
        return
    copy.files.folder.mkdir(parents=True)
    # The files come last, so that a draft which is being kept meanwhile has all of its own.
    for path in (*history.folder.glob("*.json"), history.folder / "README.txt"):
        if os.path.isfile(path) and not os.path.islink(path):  # a link may lead anywhere
            shutil.copyfile(path, copy.folder / path.name)
    for digest in history.files.sizes():
        shutil.copyfile(history.files.path(digest), copy.files.path(digest))
