"""Read a sheet's rows as its deck's entry says, with each cell under the name of its field."""

from collections.abc import Callable, Collection
from typing import Any

from components.model.manifest import DeckEntry
from components.model.parts import Part
from components.problems import Place, Problem
from components.tables.body import Body
from components.tables.cell_problems import cell_faults, once_a_column, unknown_formats
from components.tables.cell_values import cell_values
from components.tables.continued_rows import joined
from components.tables.deck_copies import count_cell
from components.tables.entry_columns import EntryColumns
from components.tables.headings import Column
from components.tables.parts import parts_of
from components.tables.profiles import profiles_of
from components.tables.table import Row, Table
from components.tables.thin_rows import ThinRows, skipped_rows_warnings
from components.tables.translated_columns import translated_fields

_NEVER_RICH = ("id", "count", "supplied", "color", "image", "back")


def read_deck(
    body: Body,
    entry: DeckEntry,
    sets: Collection[str] | None,
    thin: ThinRows,
    problems: list[Problem],
) -> Table:
    """`sets` are the names of a game folder's sets, or None for a single table."""
    named = EntryColumns(body, entry)
    body = _without_thin_rows(named.body, thin, entry, problems)
    reserved = None if sets is None else entry.fields
    table = _table(body, reserved, named.hidden.values(), problems, sets or ())
    counts = [position for position, role in named.parts.items() if role == "count"]
    if len(counts) > 1:
        for row, (_, cells) in zip(table.rows, body.lines, strict=True):
            row.cells["count"] = count_cell(cells, counts)
    return table


def read_parts(body: Body, entry: DeckEntry) -> tuple[Part, ...]:
    """Return how each column prints on automatic cards."""
    named = EntryColumns(body, entry)
    roles = {p: named.parts.get(p.column.position, "text") for p in profiles_of(named.body)}
    parts = tuple(parts_of(roles, named.labels).values())
    counts = [part for part in parts if part.role == "count"]
    # Columns of copies for each deck print too, so that the cards can be sorted into the decks.
    decks = [part for part in counts if len(counts) > 1 and part.field != "count"]
    return (*parts, *(part._replace(role="stat", blanks=("0",)) for part in decks))


def _without_thin_rows(
    body: Body, thin: ThinRows, entry: DeckEntry, problems: list[Problem]
) -> Body:
    problems += skipped_rows_warnings(thin, entry.skip, body)
    if entry.skip == "joined":
        body = joined(body, set(thin.continued))
    skipped = thin.skipped(entry.skip)
    return body._replace(lines=[line for line in body.lines if line[0] not in skipped])


def _table(
    body: Body,
    reserved: Collection[str] | None,
    hidden: Collection[Column],
    problems: list[Problem],
    sets: Collection[str],
) -> Table:
    """Name each row's cells. `hidden` are the columns not to print, as their headings named them.

    `reserved` is None for a single table, and otherwise the fields that the manifest gives.
    """
    columns, file = body.columns, body.place.file
    left_off = {column.position for column in hidden}
    shown = [column for column in columns if column.position not in left_off]
    faults = cell_faults(body)
    problems += [*once_a_column(faults, shown), *unknown_formats(body, shown)]
    values = cell_values(body, faults)
    further = translated_fields(columns, reserved, sets)
    named = _namer(columns)
    rich = _rich_lines(body, [c for c in shown if {*_NEVER_RICH, *sets}.isdisjoint(c.fields)])
    rows = []
    for number, cells in body.lines:
        markup = named(rich[number]) if number in rich else {}
        place = Place(file, number)
        rows.append(Row(named(cells), place, False, further, markup, values.get(number, {})))
    filled = {}
    for column in shown:
        translates = [field.name for field in further if column.fields[0] in field.columns.values()]
        filled[column.heading] = (*column.fields, *translates)
    unprinted = _unprinted(hidden, columns)
    unseen = (column.heading for column in shown if column.position in body.grid.hidden_columns)
    return Table(
        rows,
        filled,
        body.place,
        body.pictures,
        unprinted=unprinted,
        syntax=body.grid.syntax,
        out_of_sight=tuple(unseen),
    )


def _unprinted(hidden: Collection[Column], columns: list[Column]) -> dict[str, str]:
    """Map the names that each hidden column would have had to the field that it has instead."""
    fields = {column.position: column.fields[0] for column in columns}
    unprinted: dict[str, str] = {}
    for column in sorted(hidden, key=lambda column: column.lang == "ja"):
        for name in (column.heading, *column.fields):
            unprinted.setdefault(name, fields[column.position])
    return unprinted


def _namer(columns: list[Column]) -> Callable[[list[str]], dict[str, Any]]:
    plain = [(name, c.position) for c in columns if not c.lang for name in c.fields]
    translated = [(name, c.lang, c.position) for c in columns if c.lang for name in c.fields]

    def named(cells: list[str]) -> dict[str, Any]:
        found: dict[str, Any] = {name: cells[position] for name, position in plain}
        for name, lang, position in translated:
            if not isinstance(found.get(name), dict):
                found[name] = {}
            found[name][lang] = cells[position]
        return found

    return named


def _rich_lines(body: Body, columns: list[Column]) -> dict[int, list[str]]:
    """Return the rows that have bold, italics or the like, with markup in those cells."""
    rows = dict(body.lines) if body.grid.rich else {}
    positions = {column.position for column in columns}
    rich: dict[int, list[str]] = {}
    for (number, position), markup in body.grid.rich.items():
        if number in rows and position in positions:
            rich.setdefault(number, rows[number].copy())[position] = markup
    return rich
