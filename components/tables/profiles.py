"""Describe each column of a sheet: its bare name, its label, its side of the card and its cells."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from components.model.parts import STANDARD_FIELDS
from components.tables.assigned import find_column
from components.tables.body import Body
from components.tables.contents import Contents, is_number
from components.tables.grids import Cell, column_letters
from components.tables.headings import HEADER_WITHIN, Column, read_heading, read_translated
from components.tables.labels import label_of, shared_prefix, without_decoration
from components.tables.sides import sides_of
from components.tables.translated_columns import translated_fields
from components.tables.vocabulary import meaning_of

_NUMBERED = re.compile(r"([^\W\d_]{2,20}[ _]?\d)[ _.]+(\D.*)")
"""A heading such as `slot1_type`, which goes with `slot1_size`."""
_NO_PARTS = ("title", "id", "count", "type")


@dataclass(eq=False)
class Profile:
    column: Column
    key: str
    """What an option or a deck's entry calls it: its heading, or its letter if it has none."""
    name: str
    """Its heading without decoration, language, side or shared prefix; blank if it has none."""
    label: str
    contents: Contents
    field: str
    """The field that its heading gives it."""
    group: str = ""
    """The heading that it shares with its neighbours, such as "Cost" over Wood and Stone."""
    on_back: bool = False
    translates: bool = False
    """Whether it only gives another column in a further language."""

    @property
    def standard(self) -> str:
        """The standard field that its heading gives it, if any."""
        return self.field if self.field in STANDARD_FIELDS else ""


def profiles_of(body: Body) -> list[Profile]:
    """Return the columns from left to right."""
    columns = sorted(body.columns)
    translations = translated_fields(columns, None, ())
    base_of = {name: field.name for field in translations for name in field.columns.values()}
    taken = {column.fields[0] for column in columns if column.fields[0] not in base_of}
    names = _names(body, columns, base_of)
    names, backs = sides_of(names)
    slots = Counter(slot[1] for slot in map(_NUMBERED.fullmatch, names.values()) if slot)
    groups, rows = _groups(body), _rows(body)
    found: list[Profile] = []
    for column in columns:
        own, at = column.fields[0], column.position
        field = base_of.get(own, own)
        group, label = _group_and_label(names[at], slots, groups.get(at, ""))
        has_letter = not body.header[at] and find_column(columns, column_letters(at)) == column
        key = column_letters(at) if has_letter else column.heading
        contents = Contents(cells[at] for cells in rows)
        profile = Profile(column, key, names[at], label or group, contents, field)
        profile.group, profile.on_back = group if label else "", at in backs
        first = next((p for p in found if p.field == field and not p.translates), None)
        profile.translates = bool(first or (own in base_of and field in taken))
        found.append(profile)
    _fill_from_translations(found)
    _tell_apart(found)
    return found


def _fill_from_translations(profiles: list[Profile]) -> None:
    """Describe a field by its fullest language, since a blank cell prints that of another."""
    for profile in profiles:
        if not profile.translates:
            languages = [other.contents for other in profiles if other.field == profile.field]
            fullest = max(languages, key=lambda contents: contents.filled)
            if 2 * profile.contents.filled < fullest.filled:
                profile.contents = fullest


def _names(body: Body, columns: list[Column], base_of: Mapping[str, str]) -> dict[int, str]:
    prefix = shared_prefix(filter(None, body.header))
    names = {}
    for column in columns:
        heading = " ".join(body.header[column.position].split())
        name = _bare_name(heading, translates=column.fields[0] in base_of)
        names[column.position] = name.removeprefix(prefix)
    return names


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


def _tell_apart(profiles: list[Profile]) -> None:
    """Name a repeated column of numbers after the one before it: Attack, Cost, Move, Cost."""
    uses = Counter((p.on_back, p.group, p.label) for p in profiles)
    for before, own in pairwise(profiles):
        repeats = own.label and not own.group and uses[own.on_back, "", own.label] > 1
        follows = before.label and uses[own.on_back, "", before.label] == 1
        follows = follows and meaning_of(before.name) not in _NO_PARTS
        may_be_stat = repeats and follows and meaning_of(own.name) != "count"
        if may_be_stat and own.contents.share(is_number) > 0.5:
            word = own.label if own.label.isupper() else own.label.lower()
            own.name = own.label = f"{before.label} {word}"


def _groups(body: Body) -> dict[int, str]:
    """Return the heading that spans each column in the row above the header, if any does."""
    grid, number = body.grid, body.place.line
    upper, above = max(
        (line for line in grid.lines[:HEADER_WITHIN] if line[0] < number), default=(0, [])
    )
    groups = _merged_groups(grid.merged, {upper: above, number: body.header}, number)
    headings = list(filter(None, body.header))
    spans = any(above[2:]) and not above[0] and upper >= number - 2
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
