"""Add, rename and delete a deck's columns, so that its design and its scoring go on working."""

import re
from collections.abc import Callable, Collection
from itertools import count
from typing import Literal, get_args

from components.editing.tables.captions import rename_captions
from components.editing.tables.column_uses import files_naming
from components.editing.tables.deck_table import DeckTable, TableColumn
from components.editing.tables.decks import WrittenDeck
from components.editing.tables.readings import all_readings, own_reading, repoint
from components.editing.tables.sheet_table import SheetTable
from components.files.own_names import MANIFEST
from components.language import fold
from components.loading.templates import prints_slots, templates_in
from components.messages import tr
from components.model.parts import FIELD_OF_ROLE, STANDARD_FIELDS, Printed
from components.tables.assigned import can_be_named
from components.tables.entry_columns import EntryColumns
from components.tables.headings import read_heading, read_translated
from components.tables.vocabulary import meaning_of

Follow = Callable[[str, str], None]
"""It is told a column's old heading and its new one, and rewrites what it can."""

_SETTLED_PARTS = (*get_args(Printed), "id", "count", "include", "back")
_DISTURBS = tr("That would change how the other columns are read, so it was not done.")


def add_column(written: WrittenDeck, heading: str) -> None:
    table = written.table()
    table.add_column(free_heading(table, heading))
    table.save()
    if isinstance(table, SheetTable) and table.columns:
        _require_same_rows(table, after := table.read_again())
        _keep_fields(written, table, after, ())


def free_heading(table: DeckTable, heading: str, own: TableColumn | None = None) -> str:
    heading = " ".join(heading.split())
    if not heading:
        raise table.refusal(tr("Give the column a name."))
    others = (column for column in table.columns if not (own and column.typed == own.typed))
    if any(fold(heading) in (fold(other.heading), fold(other.typed)) for other in others):
        raise table.refusal(tr("There is already a column called '{name}'.", name=heading))
    return heading


def art_column(written: WrittenDeck, table: DeckTable, part: Literal["image", "icon"]) -> str:
    """Return the key of the column for the cards' pictures or icons. Add one if there is none."""
    if found := find_art_column(written, table, part):
        heading, key = found.heading, found.key
    else:
        taken = {fold(column.heading) for column in table.columns}
        names = (f"{part} {number}" if number > 1 else part for number in count(1))
        heading = next(name for name in names if name not in taken)
        is_capitalised = any(column.typed[:1].isupper() for column in table.columns)
        heading = heading.capitalize() if is_capitalised and written.is_read_as_sheet else heading
        key = table.add_column(heading)
    # One picture among many blanks would not be enough for a guess.
    is_settled = written.deck.entry.parts.get(heading) in (part, "face")
    if written.is_read_as_sheet and written.deck.entry.header and not is_settled:
        with own_reading(written) as (yaml, at):
            yaml.set((*at, "parts", heading), part)
    return key


def shows_art(written: WrittenDeck, table: DeckTable, part: str) -> bool:
    """Return whether the deck's design has a place for a picture, or an icon, from its table."""
    folder, template = written.files.folder, written.deck.entry.template
    if template not in templates_in(folder) or prints_slots(folder, template):
        return True
    column = find_art_column(written, table, part)
    fields = fields_of(written, column) if column else ()
    return any(files_naming(written, field) for field in (part, *fields))


def find_art_column(written: WrittenDeck, table: DeckTable, part: str) -> TableColumn | None:
    entry = written.deck.entry
    shown = [column for column in table.columns if column.heading not in entry.hide]
    for column in shown:
        if entry.parts.get(column.heading, "").replace("face", "image") == part:
            return column
    for column in shown:
        is_open = entry.parts.get(column.heading) in (None, "empty")
        meaning = meaning_of(column.heading) if written.is_read_as_sheet else column.key
        if is_open and meaning == part:
            return column
    return None


def fields_of(written: WrittenDeck, column: TableColumn) -> tuple[str, ...]:
    """Return the names that templates and formulas have for a column."""
    deck = written.deck
    hidden = [field for name, field in deck.unprinted.items() if name == column.heading]
    return deck.columns.get(column.heading) or (*hidden, *column.fields)


def delete_column(written: WrittenDeck, key: str) -> str:
    """Return its heading."""
    table = written.table()
    column = table.column(key)
    if len(table.columns) == 1:
        raise table.refusal(tr("A deck needs at least one column."))
    before = written.sheet() if written.is_read_as_sheet else None
    table.delete_column(column)
    table.save()
    if before:
        others = [other.heading for other in before.columns if other.heading != column.heading]
        _require_same_rows(before, after := before.read_again())
        if not set(filter(None, others)) <= {other.heading for other in after.columns}:
            raise table.refusal(_DISTURBS)
        for reading in all_readings(written, before.sheet.grid.sheet):
            repoint(reading, before.body.columns, column.heading, None)
    return column.heading


def _require_same_rows(before: SheetTable, after: SheetTable) -> None:
    if before.is_text and before.first != after.first:
        raise before.refusal(_DISTURBS)


def rename_column(written: WrittenDeck, key: str, heading: str, follow: Follow) -> None:
    table = written.table()
    column = table.column(key)
    heading = free_heading(table, heading, column)
    if heading == column.typed:
        return
    before = written.sheet() if written.is_read_as_sheet else None
    table.rename_column(column, heading)
    table.save()
    if before:
        _keep_meaning(written, before, column, follow)
    else:
        _follow_in_templates(written, table, column.typed, heading)


def _keep_meaning(
    written: WrittenDeck, before: SheetTable, column: TableColumn, follow: Follow
) -> None:
    """The column keeps its part, and each name that the game still uses for it."""
    after = before.read_again()
    _require_same_rows(before, after)
    old, new = ({c.position: c.heading for c in table.body.columns} for table in (before, after))
    changed = [heading for at, heading in new.items() if old.get(at) != heading]
    if len(changed) != 1:
        raise before.refusal(_DISTURBS)
    (heading,) = changed
    if _language_of(heading) != _language_of(column.heading):
        raise before.refusal(tr("Keep the language at the end of its name as it is."))

    for reading in all_readings(written, before.sheet.grid.sheet):
        repoint(reading, before.body.columns, column.heading, heading)
    if (part := written.deck.entry.parts.get(column.heading)) in _SETTLED_PARTS:
        with own_reading(written) as (yaml, at):
            if not yaml.get((*at, "parts", heading)):
                yaml.set((*at, "parts", heading), part)
    rename_captions(written, fields_of(written, column), column.heading, heading)
    follow(column.heading, heading)
    _keep_fields(written, before, after, STANDARD_FIELDS)


def _keep_fields(
    written: WrittenDeck, before: SheetTable, after: SheetTable, always: Collection[str]
) -> None:
    """Tie each field in use to its column. A new heading such as "Power" would take `value`."""
    now = {column.position: column for column in after.body.columns}
    was = {column.position: column for column in before.body.columns}
    read = EntryColumns(before.body, written.deck.entry).body.columns
    for column in (each for each in read if was[each.position] != now[each.position]):
        kept = [name for name in column.fields if name in always or files_naming(written, name)]
        # In a lone table, a field that pnp acts on follows from the part.
        kept = [name for name in kept if written.in_folder or name not in FIELD_OF_ROLE]
        if not set(kept) <= set(now[column.position].fields):
            with own_reading(written) as (yaml, at):
                for name in reversed(kept):  # it goes by the last
                    yaml.set((*at, "columns", name), now[column.position].heading)


def _language_of(heading: str) -> str:
    translated = read_translated(heading)
    is_sure = translated and translated[1] == "strong"
    return translated[0].lang if translated and is_sure else read_heading(heading).lang


def _follow_in_templates(written: WrittenDeck, table: DeckTable, old: str, new: str) -> None:
    """A YAML row's key is its field, so whatever prints `{old}` must now print `{new}`."""
    naming = files_naming(written, old)
    others = (card for card in written.game.cards() if card.deck != written.deck.id)
    is_shared = naming and any(old in card.fields for card in others)
    in_rows = any(f"{{{old}" in cell for row in table.rows for cell in row.cells.values())
    is_fixed = old in (*STANDARD_FIELDS, "each", "supplied") or bool(written.game.manifest.referee)
    if not (is_fixed or is_shared or in_rows or MANIFEST in naming) and can_be_named(new):
        printed = re.compile(rf"\{{{re.escape(old)}\}}")
        for name in naming:
            written.files.write_text(name, printed.sub(f"{{{new}}}", written.files.text(name)))
    if is_fixed or in_rows or files_naming(written, old):
        message = tr(
            "The game finds this column by the name '{name}', so it must keep it.", name=old
        )
        raise table.refusal(message)
