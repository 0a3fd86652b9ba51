"""Keep a table's reading in a small file beside it, so that nobody is asked twice."""

import json
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from components.files.access import write_own_file
from components.files.own_names import READING_SUFFIX
from components.files.watch import note_use
from components.files.yaml_reader import read_document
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
        document = read_document(path)
        return validate(Memory, document).sheets if document.data else {}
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
    lines = [f"{_ABOUT}version: 1", "sheets:"]
    for name, sheet in sheets.items():
        keys = []
        for key in SheetMemory.model_fields:
            value = getattr(sheet, key)
            if isinstance(value, dict) and value:
                keys += [f"{key}:", *(f"  {_scalar(k)}: {_scalar(v)}" for k, v in value.items())]
            elif isinstance(value, bool | str):
                keys.append(f"{key}: {str(value).lower()}")
        lines += [f"  {_scalar(name)}:", *(f"    {key}" for key in keys)] if keys else []
    return "\n".join([*lines, ""])


def _scalar(text: str) -> str:
    if re.fullmatch(r"[^\W\d](?:[\w -]*\w)?", text) and text.lower() != "null":
        return text
    # YAML takes a few characters for line breaks, or refuses them, unless they are escaped.
    return json.dumps(text, ensure_ascii=not text.isprintable())


def sheet_memory(**known: object) -> SheetMemory:
    """Make one without building its validator, which a first build never needs."""
    return SheetMemory.model_construct(**known)  # type: ignore[arg-type]
