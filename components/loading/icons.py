"""Find icons in the Iconify sets that lie in a game's folder, or in one that `--art` names."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from components.art.pictures import Art
from components.files.watch import note_use

if TYPE_CHECKING:
    from components.art.icon_sets import IconSet

_START = 4096


class IconSets:
    """No set is read until an icon is wanted that is neither a file nor built in."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = folders
        self.used: dict[Path, IconSet] = {}

    @cached_property
    def sets(self) -> list["IconSet"]:
        # Few games have a set.
        from components.art.icon_sets import read_icon_set  # noqa: PLC0415

        paths = (path for folder in self._folders for path in _possible_sets(folder))
        return [found for found in map(read_icon_set, paths) if found]

    def find(self, name: str) -> "IconSet | None":
        """`name` is `sword`, or `game-icons:sword` for that set's."""
        prefix, _, bare = name.rpartition(":")
        return next((s for s in self.sets if prefix in ("", s.prefix) and bare in s.entries), None)

    def icon(self, name: str) -> Art:
        found = self.find(name)
        assert found
        self.used[found.path] = found
        return found.icon(name.rpartition(":")[2])

    def names(self, like: str) -> list[str]:
        """List every icon, with its set's prefix if `like` has one."""
        if ":" in like:
            return [f"{s.prefix}:{name}" for s in self.sets for name in s.entries]
        return [name for s in self.sets for name in s.entries]


def _possible_sets(folder: Path) -> list[Path]:
    note_use(folder)
    patterns = ("icons/*.json", "icons/*/*.json", "*.json")
    paths = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
    return [path for path in paths if _may_be_set(path, folder)]


def _may_be_set(path: Path, folder: Path) -> bool:
    try:
        if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            return False
        with path.open("rb") as stream:
            start = stream.read(_START).replace(b"\0", b"")
    except OSError:
        return False
    return b'"prefix"' in start or b'"body"' in start
