"""Find pictures by name in the folders that may be searched, and those below them."""

import os
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from components import limits
from components.files.access import inside
from components.files.links.addresses import is_address, last_part
from components.files.own_names import DRAFTS_FOLDER, OTHER_FOLDER_MARKS, OUTPUT_FOLDER
from components.files.watch import note_use
from components.problems import NOWHERE, InputError

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")
_SKIPPED = (OUTPUT_FOLDER, DRAFTS_FOLDER, "node_modules")
_ROOT = re.compile(r"(?:file:)?(?:/*[A-Za-z]:)?(?:\.{0,2}/)+")
"""What ties a path to another place: a drive, a leading slash, or steps up."""


class PictureIndex:
    """The pictures below a game's folder, and below the `others` that `--art` names."""

    def __init__(self, folder: Path, others: Sequence[Path] = ()) -> None:
        self.folder = folder
        self.others = [Path(os.path.abspath(other)) for other in others]
        self._own = PictureFolder(folder)
        self._elsewhere = [PictureFolder(other) for other in self.others]

    def find(self, name: str) -> list[str]:
        """Return the pictures that `name` may mean, each as `file` takes it. Never raises.

        `name` is the end of a path, with or without the file's ending, or an address that ends in
        a file's name. The game's folder is searched first, and then the others in their order.
        """
        name = last_part(name) if is_address(name) else name.strip().replace("\\", "/")
        if path := self._leads_to_other(name):
            return [path.as_posix()]
        wanted = without_root(name)
        steps_up = name.startswith("../")
        if not steps_up and (found := self._own.find(wanted)):
            return found
        for other in self._elsewhere:
            if found := other.find(wanted) or other.find_from_above(wanted):
                return [(other.folder / path).as_posix() for path in found]
        # A path that leads away must not take just any picture of the same name.
        if steps_up and (found := self._own.find_whole(place_for_copy(name))):
            return found
        return self._own.find_from_above(wanted) if _ROOT.match(name.removeprefix("./")) else []

    def file(self, found: str) -> Path:
        """Return the file of one of `find`'s results."""
        return self.folder / found  # those of the other folders are absolute

    def folder_of(self, path: Path) -> Path:
        """Return the folder that a file was found in, and which it may not lead out of."""
        return next((other for other in self.others if path.is_relative_to(other)), self.folder)

    @property
    def paths(self) -> list[str]:
        """Every picture, the nearest first, each as `file` takes it."""
        paths = list(self._own.paths)
        for other in self._elsewhere:
            paths += [(other.folder / path).as_posix() for path in other.paths]
        return paths

    @property
    def cut_short(self) -> bool:
        """Whether a search stopped at a limit, and so may have missed a picture."""
        return any(folder.cut_short for folder in (self._own, *self._elsewhere))

    def _leads_to_other(self, name: str) -> Path | None:
        """Follow a path such as `../../art/owl.png`, if it ends in one of the other folders."""
        if not self.others or not name.lower().endswith(SUFFIXES):
            return None
        for other in self.others:
            with suppress(InputError, OSError, ValueError):
                path = inside(other, os.path.abspath(self.folder / name), NOWHERE)
                if path.is_file():
                    return path
        return None


def without_root(name: str) -> str:
    """Return `art/owl.png` for `/art/owl.png`, `../art/owl.png` or `C:\\art\\owl.png`."""
    path = normalize("NFC", name).replace("\\", "/")
    root = _ROOT.match(path)
    return path[root.end() :] if root else path


def place_for_copy(name: str) -> str:
    """Return the path in a game's folder at which a picture from elsewhere is found by `name`."""
    path = without_root(name)
    is_just_above = "/" not in path and name.replace("\\", "/").startswith("../")
    return f"art/{path}" if is_just_above else path


def best_matches(wanted: str, paths: Sequence[str]) -> list[str]:
    """A whole path beats its end, and the same case beats another."""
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


class PictureFolder:
    """The pictures below one folder, which is walked once, when the first name is looked up.

    The walk leaves out what is hidden, pnp's output, other games' folders and links that lead out.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cut_short = False

    def find(self, wanted: str) -> list[str]:
        key = wanted.rpartition("/")[2].casefold()
        return best_matches(wanted, self._by_name.get(key, [])) if key else []

    def find_whole(self, wanted: str) -> list[str]:
        return [path for path in self.find(wanted) if path.count("/") == wanted.count("/")]

    def find_from_above(self, wanted: str) -> list[str]:
        """Find a path that passes through a folder of this one's name, as `game/art/owl.png`."""
        own_name = normalize("NFC", os.path.basename(os.path.abspath(self.folder))).casefold()
        steps = wanted.split("/")
        for index, step in enumerate(steps[:-1]):
            if step.casefold() == own_name and (
                found := self.find_whole("/".join(steps[index + 1 :]))
            ):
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
        for mark in (folder / name for name in OTHER_FOLDER_MARKS):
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
