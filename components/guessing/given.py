"""Gather what the user has said of a sheet's columns: in a manifest, earlier, or in options."""

from typing import Any, get_args

from components.guessing.memory import SheetMemory
from components.language import fold
from components.model.manifest import DeckEntry
from components.model.parts import FIELD_OF_ROLE, STANDARD_FIELDS, Printed
from components.model.source import TableOptions
from components.tables.assigned import can_be_named, find_column, find_columns
from components.tables.body import Body
from components.tables.headings import Column
from components.tables.labels import label_of

_PARTS = (*get_args(Printed), "id", "count", "include", "back")
LEFT_OFF = "left-off"
"""What `--column` calls the part of a column that is for a program."""
_SPELLINGS = {"colour": "color", "flavour": "flavor", LEFT_OFF: "data"}


def given_entry(
    declared: DeckEntry, memory: SheetMemory, options: TableOptions, body: Body
) -> DeckEntry:
    """Return `declared` with the user's answers in it. The latest word on a column wins."""
    keys: dict[str, Any] = {"columns": {}, "parts": {}, "labels": {}}
    headings = {column.heading for column in body.columns}
    for field, heading in memory.columns.items():
        if heading in headings and _still_fills(field, memory.parts.get(heading)):
            keys["columns"][field] = heading
    keys["labels"] |= {h: label for h, label in memory.labels.items() if h in headings}
    for key, value in keys.items():
        value |= getattr(declared, key)
    for typed, name in options.columns:
        if column := named_column(body, name):
            _say(keys, typed, column.heading)
        elif summed := summed_columns(body, typed, name):
            _forget_counts(keys)
            for column in summed:
                _forget(keys, column.heading)
                keys["parts"][column.heading] = "count"
    hidden = [c for name in options.hide for c in named_columns(body, name)]
    for column in hidden:
        _forget(keys, column.heading)
    hide = [*declared.hide, *(column.heading for column in hidden)]
    return declared.model_copy(update=keys | {"hide": hide})


def named_column(body: Body, name: str) -> Column | None:
    return find_column(body.columns, _on_sheet(body, name))


def summed_columns(body: Body, typed: str, name: str) -> list[Column]:
    """Return the columns of `--column count=Red+Blue`, if the sheet has them all."""
    names = _on_sheet(body, name).split("+") if fold(typed) == "count" else []
    columns = [find_column(body.columns, each) for each in names]
    return list(filter(None, columns)) if all(columns) else []


def named_columns(body: Body, name: str) -> list[Column]:
    return find_columns(body.columns, _on_sheet(body, name))


def _on_sheet(body: Body, name: str) -> str:
    """As in a spreadsheet, `Spells!Qty` is a column of the sheet Spells alone."""
    return name.removeprefix(f"{body.grid.sheet}!")


def _still_fills(field: str, part: str | None) -> bool:
    """Return False if the user has since edited the column's part in the file."""
    return field not in STANDARD_FIELDS or part == field


def _say(keys: dict[str, Any], typed: str, heading: str) -> None:
    """Apply one `--column TYPED=HEADING`."""
    _forget(keys, heading)
    word = _SPELLINGS.get(fold(typed), fold(typed))
    if (
        word not in _PARTS and fold(typed) != LEFT_OFF
    ):  # a name of the user's own, which becomes the label
        keys["labels"][heading] = label_of(typed)
        if can_be_named(typed):
            keys["columns"][typed] = heading
        return
    field = FIELD_OF_ROLE.get(word, word)
    earlier = keys["columns"].get(field)
    if earlier and (word in FIELD_OF_ROLE or earlier not in keys["parts"]):
        _forget(keys, earlier)
    if word == "count":
        _forget_counts(keys)
    keys["parts"][heading] = word
    if field in STANDARD_FIELDS:
        keys["columns"].setdefault(field, heading)


def _forget_counts(keys: dict[str, Any]) -> None:
    counts = [heading for heading, part in keys["parts"].items() if part == "count"]
    for heading in (*counts, keys["columns"].get("count", "")):
        _forget(keys, heading)


def _forget(keys: dict[str, Any], heading: str) -> None:
    keys["columns"] = {field: h for field, h in keys["columns"].items() if h != heading}
    keys["parts"].pop(heading, None)
    keys["labels"].pop(heading, None)
