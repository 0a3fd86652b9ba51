"""Find pictures by name in a folder and the folders below it."""

import os
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from components import limits
from components.files.links.addresses import is_address, last_part
from components.files.own_names import EXPORT_LIST, MANIFEST, OUTPUT_FOLDER
from components.files.watch import note_use

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")
_SKIPPED = (OUTPUT_FOLDER, "node_modules")


class PictureIndex:
    """The pictures below a folder, which is walked once, when the first name is looked up.

    The walk leaves out what is hidden, pnp's output, other games' folders and links that lead out.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cut_short = False
        """Whether the walk stopped at a limit, and so may have missed a picture."""

    def find(self, name: str) -> list[str]:
        """Return the relative paths of the pictures that `name` may mean. Never raises.

        `name` is the end of a path, with or without the file's ending, or an address that ends in
        a file's name. A whole path beats its end, and the same case beats another.
        """
        name = last_part(name) if is_address(name) else name.strip()
        wanted = normalize("NFC", name).replace("\\", "/").removeprefix("./")
        key = wanted.rpartition("/")[2].casefold()
        paths = self._by_name.get(key, []) if key else []
        spelled = {path: normalize("NFC", path) for path in paths}
        if exact := [path for path in paths if spelled[path] == wanted]:
            return exact
        for case in (str, str.casefold):  # `str` leaves a name as it is
            end = case(f"/{wanted}")
            for form in (str, _without_ending):
                found = [path for path in paths if case(form(f"/{spelled[path]}")).endswith(end)]
                if found:
                    return found
        return []

    @cached_property
    def paths(self) -> list[str]:
        """The relative path of every picture, the nearest first."""
        return list(self._walk())

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths = defaultdict(list)
        for path in self.paths:
            name = normalize("NFC", path.rpartition("/")[2]).casefold()
            paths[name].append(path)
            paths[_without_ending(name)].append(path)
        return paths

    def _walk(self) -> Iterator[str]:
        """Walk level by level, so that a limit cuts off only what is farthest away."""
        root = os.path.realpath(self.folder)
        waiting = deque([""])
        room = limits.SEARCHED_FILES
        for _ in range(limits.SEARCHED_FOLDERS):
            if not waiting or room <= 0:
                break
            prefix = waiting.popleft()
            if prefix and not self._belongs(prefix, root):
                continue
            entries = _listing(self.folder / prefix, room)
            room -= len(entries)
            for entry in entries:
                if entry.name.startswith(".") or entry.name in _SKIPPED:
                    continue
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(f"{prefix}{entry.name}/")
                    elif _is_picture(entry, root):
                        yield prefix + entry.name
        self.cut_short = bool(waiting) or room <= 0

    def _belongs(self, prefix: str, root: str) -> bool:
        """Return whether a folder is this game's own. A Windows junction looks like any folder."""
        folder = self.folder / prefix
        for mark in (folder / MANIFEST, folder / EXPORT_LIST):
            if os.path.lexists(mark):
                note_use(mark)
                return False
        return _leads_inside(folder, root)


def _listing(folder: Path, most: int) -> list[os.DirEntry[str]]:
    note_use(folder)
    try:
        with os.scandir(folder) as entries:
            return sorted(islice(entries, most), key=lambda entry: entry.name)
    except (OSError, ValueError):
        return []


def _is_picture(entry: os.DirEntry[str], root: str) -> bool:
    return (
        entry.name.lower().endswith(SUFFIXES)
        and (not entry.is_symlink() or _leads_inside(entry.path, root))
        and entry.is_file()
    )


def _leads_inside(path: str | Path, root: str) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(root)


def _without_ending(path: str) -> str:
    return path.rpartition(".")[0]
