"""Read icons of the Game Icons set, which hatch_build.py packs when pnp is installed.

The file's first line is an index in JSON. After it come the icons, each a list of contours in JSON,
compressed on its own. So a build reads only the icons that it draws.
"""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.art.vectors import CURRENT, Outline, Vector
from components.messages import tr
from components.model.design.colors import BLACK
from components.problems import FileError, Place, Problem

PREFIX = "game-icons:"
CREDIT = (
    "Icons: Game Icons by Lorc, Delapouite and others (game-icons.net), recoloured. "
    "CC BY 3.0 (creativecommons.org/licenses/by/3.0)"
)
"""The work, its authors, its source, what was changed, and the licence, as CC BY 3.0 asks."""
NO_ICON = ("none", "なし", "無し", "-")
"""What a cell says for a card to have no icon."""
FILE = Path(__file__).with_name("game-icons.bin")


class _Index(NamedTuple):
    numbers: dict[str, int]
    """The number of each icon, by its name."""
    offsets: list[int]
    """Where each icon starts, counted from `start`, and then where the last one ends."""
    start: int
    side: int


def full_names() -> list[str]:
    return [PREFIX + name for name in _index().numbers]


def is_game_icon(name: str) -> bool:
    """Return whether `name` is one such as `game-icons:wolf-head`."""
    return name.startswith(PREFIX) and name.removeprefix(PREFIX) in _index().numbers


def named_by_cell(cell: str) -> str:
    """Return `game-icons:wolf-head` for `wolf-head` or `Wolf Head`, or blank if there is none."""
    bare = cell.removeprefix(PREFIX).rpartition("/")[2]  # the site puts the artist first: lorc/owl
    name = PREFIX + "-".join(bare.lower().replace("_", " ").split())
    return name if is_game_icon(name) else ""


@cache
def game_icon(name: str) -> Vector:
    index = _index()
    number = index.numbers[name.removeprefix(PREFIX)]
    start, end = index.offsets[number : number + 2]
    try:
        # Opened anew each time, because workers would share the position in an open file.
        with FILE.open("rb") as stream:
            stream.seek(index.start + start)
            stored = json.loads(zlib.decompress(stream.read(end - start)))
    except (OSError, ValueError, zlib.error):
        raise _not_installed() from None
    contours = tuple(tuple(map(tuple, contour)) for contour in stored)
    outline = Outline(contours, CURRENT, False, "", 0, "butt", "miter")
    return Vector(index.side, index.side, BLACK, (outline,), CREDIT, is_whole=True)


@cache
def _index() -> _Index:
    try:
        with FILE.open("rb") as stream:
            line = stream.readline()
        index = json.loads(line)
    except (OSError, ValueError):
        raise _not_installed() from None
    numbers = {name: number for number, name in enumerate(index["names"])}
    return _Index(numbers, index["offsets"], len(line), index["side"])


def _not_installed() -> FileError:
    message = tr("The icons that come with pnp are missing or damaged.")
    fix = tr("Delete this file if it is there, and install pnp again. Installing downloads them.")
    return FileError(Problem("unreadable", message, fix, Place(str(FILE))))
