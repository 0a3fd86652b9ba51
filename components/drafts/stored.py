"""Read and write the JSON files of a game's drafts. They all share one version."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from components import limits
from components.files.access import read_bytes, write_own_file
from components.messages import tr
from components.problems import FileError, Place, Problem

VERSION = 1
DAMAGED = "damaged-draft"
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)

T = TypeVar("T")


def read_stored(path: Path, parse: Callable[[dict[str, Any]], T]) -> T:
    """`parse` converts every value, so that a damaged file fails here and not later."""
    if not path.is_file():  # a pipe would never end
        raise damaged(path)
    try:
        data = json.loads(read_bytes(path, limits.DRAFT_BYTES))
        if data["version"] > VERSION:
            message = tr("These drafts are from a newer pnp.")
            raise FileError(Problem("version", message, tr("Update pnp."), Place(str(path))))
        return parse(data)
    except MALFORMED:
        raise damaged(path) from None


def stored_bytes(data: Mapping[str, object], indent: int | None = None) -> bytes:
    text = json.dumps({"version": VERSION, **data}, indent=indent)
    return f"{text}\n".encode()


def write_stored(path: Path, data: Mapping[str, object], indent: int | None = None) -> None:
    write_own_file(path, stored_bytes(data, indent))


def damaged(path: Path) -> FileError:
    message = tr("This file of the game's drafts is damaged or missing.")
    fix = tr("Put it back from a backup, if you have one. The other drafts are not harmed.")
    return FileError(Problem(DAMAGED, message, fix, Place(str(path))))
