"""Keep a table's reading in a small file beside it, so that nobody is asked twice."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from components.files.access import write_own_file
from components.files.own_names import READING_SUFFIX
from components.files.watch import note_use
from components.files.yaml_reader import read_document
from components.files.yaml_writing import OnLines, document
from components.messages import tr
from components.model.manifest import TypedRole
from components.model.parts import Stubs
from components.model.validation import Model, Version, validate
from components.problems import PnpError

_ABOUT = """\
# How pnp reads the table beside this file. pnp writes it, and you may change it.
# Under `parts`, each column has its part: title, text, count, stat, hidden and so on.
# Delete a line, or this file, and pnp guesses again.
"""


class SheetMemory(Model):
    deck: bool | None = None
    header: bool | None = None
    stubs: Stubs | None = None
    parts: dict[str, TypedRole] = Field({})
    columns: dict[str, str] = Field({})
    labels: dict[str, str] = Field({})


class Memory(Model):
    version: Version = 1
    sheets: dict[str, SheetMemory] = Field({})


def memory_path(table: Path) -> Path:
    return table.with_name(table.name + READING_SUFFIX)


def recall(table: Path) -> dict[str, SheetMemory]:
    """Return what is remembered of each sheet."""
    path = memory_path(table)
    note_use(path)
    if not os.path.isfile(path) or os.path.islink(path):  # a link may lead anywhere
        return {}
    try:
        read = read_document(path)
        return validate(Memory, read).sheets if read.data else {}
    except PnpError as error:
        advice = tr("Or delete this file, and pnp will guess again.")
        problems = (
            replace(p, fix=tr("{fix} {advice}", fix=p.fix, advice=advice)) for p in error.problems
        )
        raise type(error)(*problems) from None


def remember(
    table: Path,
    sheets: Mapping[str, SheetMemory],
    old: Mapping[str, SheetMemory],
    write: Callable[[Path, bytes], None] | None = None,
) -> bool:
    """Write the file if it would change. Return False if it can't be, as in a read-only folder."""
    is_only_reordered = _plain(sheets) == _plain(old)
    if not is_only_reordered and (text := _as_yaml(sheets)) != _as_yaml(old):
        try:
            (write or write_own_file)(memory_path(table), text.encode(errors="replace"))
        except PnpError:
            return False
    return True


def _plain(sheets: Mapping[str, SheetMemory]) -> dict[str, object]:
    return {name: vars(sheet) for name, sheet in sheets.items()}


def _as_yaml(sheets: Mapping[str, SheetMemory]) -> str:
    written = OnLines()
    for name, sheet in sheets.items():
        keys = OnLines()
        for key in SheetMemory.model_fields:
            value = getattr(sheet, key)
            if value not in (None, {}):
                keys[key] = OnLines(value) if isinstance(value, dict) else value
        if keys:
            written[name] = keys
    return _ABOUT + document({"version": 1, "sheets": written})


def sheet_memory(**known: object) -> SheetMemory:
    """Make one without building its validator, which a first build never needs."""
    return SheetMemory.model_construct(**known)  # type: ignore[arg-type]
