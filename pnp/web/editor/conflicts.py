"""An edit meets a change that another program or tab has made to the same file. Both are kept."""

from collections.abc import Container, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Literal

from components.editing.game_files import GameFiles, on_disk
from components.editing.kept_copies import keep_copy
from components.editing.merging import changes, lines_of, merged
from components.files.own_names import READING_SUFFIX
from components.messages import tr

_MOST_CHANGES, _MOST_LINES, _MOST_CHARACTERS = 5, 6, 300

Keep = Literal["mine", "theirs", "both"]


class ConflictError(Exception):
    def __init__(self, mine: GameFiles, theirs: Mapping[str, bytes | None]) -> None:
        super().__init__(", ".join(theirs))
        self.mine, self.theirs = mine, theirs

    def to_json(self) -> dict[str, object]:
        differences = []
        for name, data in self.theirs.items():
            base = self.mine.before[name]
            mine, theirs = (_described(name, base, new) for new in (self.mine.after[name], data))
            differences.append({"name": name, "mine": mine, "theirs": theirs})
        return {
            "files": list(self.theirs),
            "differences": differences,
            "canMerge": _both(self.mine, self.theirs) is not None,
        }


def settled(edit: GameFiles, keep: Keep | None, unsure: Container[str] = ()) -> GameFiles:
    """Return an edit that starts from the files as they are now. Raise `ConflictError` to ask first.

    `unsure` has the files of which it isn't known what the user saw.
    """
    files = GameFiles(edit.folder, partial(on_disk, edit.folder))
    theirs = {}
    for name, data in edit.changed.items():
        if name.endswith(READING_SUFFIX):  # pnp itself rewrites it whenever the columns change
            continue
        if name in unsure or files.read(name) not in (edit.before[name], data):
            theirs[name] = files.read(name)
    both = _both(edit, theirs) if keep == "both" else {}
    if theirs and (not keep or both is None):
        raise ConflictError(edit, theirs)

    if keep != "theirs" or not theirs:
        files.notices += edit.notices
        for name, data in (edit.changed | (both or {})).items():
            files.write(name, data)
    if theirs and keep != "both":
        _copy_aside(files, theirs if keep == "mine" else edit.changed)
    return files


def _both(edit: GameFiles, theirs: Mapping[str, bytes | None]) -> dict[str, bytes] | None:
    both = {}
    for name, data in theirs.items():
        if (joined := merged(name, edit.before[name], edit.after[name], data)) is None:
            return None
        both[name] = joined
    return both


def _copy_aside(files: GameFiles, losing: Mapping[str, bytes | None]) -> None:
    for name, data in losing.items():
        if data is not None:
            copy = keep_copy(files, name, data)
            files.notices.append(tr("The other version is kept as {name}.", name=copy))


def _described(name: str, base: bytes | None, new: bytes | None) -> dict[str, object]:
    """Describe the first few changes that one side has made."""
    old_lines, new_lines = lines_of(name, base or b""), lines_of(name, new)
    found = [] if old_lines is None or new_lines is None else changes(old_lines, new_lines)
    shown = []
    for start, end, lines in found[:_MOST_CHANGES]:
        removed = (old_lines or [])[start:end]
        shown.append({"line": start + 1, "removed": [*_few(removed)], "added": [*_few(lines)]})
    return {"isDeleted": new is None, "changes": shown, "more": len(found) - len(shown)}


def _few(lines: list[str] | tuple[str, ...]) -> Iterator[str]:
    yield from (line[:_MOST_CHARACTERS] for line in islice(lines, _MOST_LINES))
    if len(lines) > _MOST_LINES:
        yield "…"
