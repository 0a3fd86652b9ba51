"""Find icons in the Iconify sets that lie in a game's folder."""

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

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.used: dict[Path, IconSet] = {}

    @cached_property
    def sets(self) -> list["IconSet"]:
        # Few games have a set.
        from components.art.icon_sets import read_icon_set  # noqa: PLC0415

        note_use(self._folder)
        patterns = ("icons/*.json", "icons/*/*.json", "*.json")
        paths = (path for pattern in patterns for path in sorted(self._folder.glob(pattern)))
        sets = (read_icon_set(path) for path in paths if self._may_be_set(path))
        return [found for found in sets if found]

    def _may_be_set(self, path: Path) -> bool:
        try:
            if not (path.is_file() and path.resolve().is_relative_to(self._folder.resolve())):
                return False
            with path.open("rb") as stream:
                start = stream.read(_START).replace(b"\0", b"")
        except OSError:
            return False
        return b'"prefix"' in start or b'"body"' in start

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
