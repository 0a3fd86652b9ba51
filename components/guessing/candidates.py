"""A sheet's columns while their parts are being worked out."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from components.guessing.contents import Contents
from components.guessing.labels import label_of, shared_prefix, without_decoration
from components.model.parts import Role
from components.tables.body import Body
from components.tables.grids import Cell
from components.tables.headings import (
    HEADER_WITHIN,
    SYNONYMS,
    Column,
    read_heading,
    read_translated,
)
from components.tables.translated_columns import translated_fields
from components.tables.vocabulary import hints_in, meaning_of

_NUMBERED = re.compile(r"([^\W\d_]{2,20}[ _]?\d)[ _.]+(\D.*)")
"""A heading such as `slot1_type`, which goes with `slot1_size`."""
_NO_PARTS = ("title", "id", "count", "type")


@dataclass(eq=False)
class Candidate:
    column: Column
    name: str
    """Its heading without decoration, language or shared prefix; blank if it has none."""
    label: str
    contents: Contents
    field: str
    """The field that it fills, which is a standard one if its heading is a standard one's."""
    group: str = ""
    """The heading that it shares with its neighbours, such as "Cost" over Wood and Stone."""
    role: Role | None = None
    wants: str | None = None
    """The field that it is to fill instead. Blank means none that is standard."""

    @cached_property
    def meaning(self) -> str:
        if self.group:
            return ""
        unqualified = re.sub(r"\s*[(（].*[)）]$", "", self.name)
        return meaning_of(self.name) or meaning_of(unqualified)

    @property
    def hints(self) -> tuple[str, ...]:
        if self.meaning:
            return (self.meaning,)
        return () if self.group else hints_in(self.name)

    @property
    def standard(self) -> str:
        """The standard field that it will fill, if any."""
        field = self.field if self.wants is None else self.wants
        return field if field in SYNONYMS else ""

    def take(self, field: str, role: Role) -> None:
        self.role, self.wants = role, None if field == self.field else field

    def release(self, role: Role | None = None) -> None:
        self.role, self.wants = role, "" if self.field in SYNONYMS else None


def candidates_of(body: Body) -> list[Candidate]:
    """Return the columns from left to right. A translation has its role already."""
    columns = sorted(body.columns)
    translations = translated_fields(columns, None, ())
    base_of = {name: field.name for field in translations for name in field.columns.values()}
    prefix, groups = shared_prefix(filter(None, body.header)), _groups(body)
    slots = Counter(slot[1] for slot in map(_NUMBERED.fullmatch, body.header) if slot)
    taken = {column.fields[0] for column in columns if column.fields[0] not in base_of}
    found: list[Candidate] = []
    rows = _rows(body)
    for column in columns:
        own = column.fields[0]
        heading, field = " ".join(body.header[column.position].split()), base_of.get(own, own)
        name = _bare_name(heading, translates=own in base_of).removeprefix(prefix)
        group, label = _group_and_label(name, slots, groups.get(column.position, ""))
        contents = Contents(cells[column.position] for cells in rows)
        candidate = Candidate(column, name, label or group, contents, field, group if label else "")
        first = next((other for other in found if other.field == field and not other.role), None)
        if first or (own in base_of and field in taken):
            candidate.role = "translation"
        if first and not first.contents.filled:
            first.contents = contents
        found.append(candidate)
    _tell_apart(found)
    return found


def _bare_name(heading: str, translates: bool) -> str:
    translated = read_translated(heading) if translates else None
    read = translated[0] if translated else read_heading(heading)
    return without_decoration(read.name)


def _group_and_label(name: str, slots: Counter[str], spanning: str) -> tuple[str, str]:
    """`slots` counts the headings that start alike, and `spanning` is the heading above this one."""
    group, _, label = name.rpartition(": ")
    numbered = _NUMBERED.fullmatch(name)
    if numbered and slots[numbered[1]] > 1:
        group, label = numbered.groups()
    if not group and meaning_of(name) in ("", "stat", "cost", "value"):
        group = spanning
    return label_of(group), label_of(label)


def _rows(body: Body) -> list[list[str]]:
    """Leave out the spare rows that have only an id, which would make every column seem sparse."""
    at = next((column.position for column in body.columns if column.fields[0] == "id"), None)
    rows = [cells for _, cells in body.lines]
    return rows if at is None else [c for c in rows if any(c[:at]) or any(c[at + 1 :])] or rows


def _tell_apart(candidates: list[Candidate]) -> None:
    """Name a repeated column of numbers after the one before it: Attack, Cost, Move, Cost."""
    uses = Counter((c.group, c.label) for c in candidates)
    for before, own in pairwise(candidates):
        repeats = own.label and not own.group and uses["", own.label] > 1
        follows = before.label and uses["", before.label] == 1 and before.meaning not in _NO_PARTS
        if repeats and follows and own.contents.is_numbers and own.meaning != "count":
            word = own.label if own.label.isupper() else own.label.lower()
            own.label = f"{before.label} {word}"
            own.release("stat")


def _groups(body: Body) -> dict[int, str]:
    """Return the heading that spans each column in the row above the header, if any does."""
    grid, number = body.grid, body.place.line
    upper, above = max(
        (line for line in grid.lines[:HEADER_WITHIN] if line[0] < number), default=(0, [])
    )
    groups = _merged_groups(grid.merged, {upper: above, number: body.header}, number)
    headings = list(filter(None, body.header))
    spans = any(above[2:]) and not above[0]
    if not groups and (spans or len(set(headings)) < len(headings)):  # unmerged, as in a CSV
        heading = ""
        for position in range(1, len(body.header)):
            heading = "".join(above[position : position + 1]) or heading
            groups[position] = heading
    return {
        position: heading
        for position, heading in groups.items()
        if position < len(body.header)
        and len(heading) <= 24
        and heading != body.header[position]
        and not heading.isdigit()
    }


def _merged_groups(
    merged: Mapping[Cell, Cell], rows: dict[int, list[str]], header: int
) -> dict[int, str]:
    """Return the heading of each column that lies under a cell merged across one of `rows`."""
    groups = {}
    for (row, position), (first_row, first) in merged.items():
        across = row == first_row and row in rows and first < len(rows[row])
        is_title = first == 0 and row != header  # of the whole table
        if across and not is_title:
            groups[position] = rows[row][first]
            if row < header:
                groups[first] = rows[row][first]
    return groups
