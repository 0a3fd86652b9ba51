"""Check the folders that `--art` names."""

import os
from collections.abc import Iterable
from pathlib import Path

from components.messages import tr
from components.problems import FileError, Place, Problem


def require_art_folders(folders: Iterable[Path]) -> None:
    for folder in folders:
        if os.path.isdir(folder):
            continue
        is_file = os.path.exists(folder)
        message = tr("This is a file, not a folder.") if is_file else tr("There is no such folder.")
        fix = tr("Give the path of the folder that holds the pictures, from the current folder.")
        place = Place(str(folder), key="--art")
        raise FileError(Problem("missing-folder", message, fix, place, value=str(folder)))
