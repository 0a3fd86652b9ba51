"""Find the columns that a deck's entry names, and give them their fields."""

from components.model.manifest import DeckEntry
from components.model.parts import loses_field
from components.problems import InputError
from components.tables.assigned import assigned, find_column, find_columns, unknown_column
from components.tables.body import Body
from components.tables.headings import Column


class EntryColumns:
    """The entry's keys, by the positions of their columns."""

    def __init__(self, body: Body, entry: DeckEntry) -> None:
        columns = body.columns
        names = [*entry.columns.values(), *entry.parts, *entry.labels]
        by_heading = {column.heading: column for column in columns}
        found = {name: by_heading.get(name) or find_column(columns, name) for name in names}
        groups = {name: find_columns(columns, name) for name in entry.hide}
        if lost := [name for name, column in (found | groups).items() if not column]:
            raise InputError(*(unknown_column(name, columns, body.place) for name in lost))
        named = {name: column for name, column in found.items() if column}

        self.parts = {named[name].position: role for name, role in entry.parts.items()}
        self.labels = {named[name].position: label for name, label in entry.labels.items()}
        self.hidden: dict[int, Column] = {c.position: c for each in groups.values() for c in each}
        """With the fields that their headings gave them."""
        self.hidden |= {c.position: c for c in columns if self.parts.get(c.position) == "hidden"}
        fields = {field: named[name] for field, name in entry.columns.items()}
        released = [c for c in columns if loses_field(c.fields[0], self.parts.get(c.position))]
        columns = assigned(columns, fields, [*self.hidden.values(), *released])
        self.body = body._replace(columns=columns)
