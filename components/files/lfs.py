"""Recognise the short text that Git LFS leaves in place of a file that it has not fetched."""

from components.messages import tr
from components.problems import FileError, Place, Problem

_POINTER = b"version https://git-lfs.github.com/spec/"


def refuse_lfs_pointer(data: bytes, name: str) -> None:
    if not data.startswith(_POINTER):
        return
    message = tr("This is only a Git LFS pointer. The file itself has not been downloaded.")
    fix = tr("Run 'git lfs pull' in its folder, or download the file from its own page.")
    raise FileError(Problem("lfs-pointer", message, fix, Place(name)))
