"""A deck's rows in a sheet, as the reader of tables finds them. Only a text file is ever written."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property

from components.editing.game_files import GameFiles
from components.editing.tables.deck_table import Cells, DeckTable, TableColumn, TableRow
from components.editing.tables.delimited_text import DelimitedText
from components.files.encodings import decode
from components.loading.table_decks import sheet_of
from components.messages import tr
from components.model.manifest import DeckEntry
from components.problems import NOWHERE, Place
from components.tables.body import Body, read_body
from components.tables.csv_reader import NO_DELIMITER, read_delimited, unfenced
from components.tables.grids import Grid, check_extent
from components.tables.sheets import Worksheet, read_sheets


class SheetTable(DeckTable):
    def __init__(self, files: GameFiles, file: str, entry: DeckEntry, in_folder: bool) -> None:
        """`entry` has the file's encoding, delimiter and sheet, and whether it has a header."""
        self._files, self.file, self.entry, self._in_folder = files, file, entry, in_folder
        data, path = files.read(file) or b"", files.folder / file
        sheets = read_sheets(path, entry.encoding, entry.delimiter, [], data, entry.header)
        if sheets:
            self.sheet = sheet_of(entry, sheets, NOWHERE)
            grid = self.sheet.grid._replace(lines=[(n, [*row]) for n, row in self.sheet.grid.lines])
            self.body = read_body(grid, file, entry.header, entry.fields if in_folder else None, [])
        else:
            self.sheet = Worksheet(Grid("", [], delimiter=NO_DELIMITER), file)
            self.body = Body(self.sheet.grid, Place(file, int(entry.header)), [], [], [], {})
        self.first = self.body.place.line + 1 if entry.header else self._first_line()
        self.columns = [
            TableColumn(str(c.position), c.heading, self.body.header[c.position], c.fields)
            for c in sorted(self.body.columns)
        ]
        self.rows = self._rows()
        self._last = self.first + len(self.rows) - 1
        self._width = max((column.position + 1 for column in self.body.columns), default=0)
        self.next_position = self._width

    def _first_line(self) -> int:
        return self.sheet.grid.lines[0][0] if self.sheet.grid.lines else 1

    def _rows(self) -> list[TableRow]:
        """Every row below the header, also those that are blank or no cards."""
        lines = dict(self.body.grid.lines)
        rows = []
        for number in range(self.first, max(lines, default=0) + 1):
            cells = lines.get(number, ())
            rows.append(TableRow(number, {str(n): cell for n, cell in enumerate(cells) if cell}))
        # A row with too many cells has some under no heading, which must be seen to be mended.
        strays = {key for row in rows for key in row.cells} - {c.key for c in self.columns}
        self.columns += [TableColumn(key, "", "", ()) for key in sorted(strays, key=int)]
        return rows

    def read_again(self) -> "SheetTable":
        return SheetTable(self._files, self.file, self.entry, self._in_folder)

    @property
    def is_text(self) -> bool:
        return bool(self.sheet.grid.delimiter)

    @cached_property
    def _text(self) -> DelimitedText:
        if not self.is_text:
            raise self.refusal(tr("pnp never changes this kind of file. Make a CSV of it first."))
        grid = self.sheet.grid
        text = DelimitedText(self._files.text(self.file, self.entry.encoding), grid.delimiter)
        for number, written in grid.rejoined.items():
            text.keep_whole(number, written)
        return text

    def set(self, cells: Cells) -> None:
        for (number, key), value in cells.items():
            if number < self.first or not key.isdecimal():
                raise self.out_of_step()
            check_extent(number, int(key) + 1, Place(self.file))
            self._text.set(number, int(key), value)

    def arrange(self, start: int, stop: int, sources: Sequence[int | None]) -> None:
        numbers = [start, stop, *filter(None, sources)]
        if start > stop or min(numbers) < self.first:
            raise self.out_of_step()
        check_extent(max(numbers) + len(sources), self._width, Place(self.file))
        if self._has_neighbours:
            self._arrange_own_cells(start, stop, sources)
        else:
            text = self._text
            text.row(max(stop - 1, 1))
            blank = text.blank(len(text.row(max(self.first - 1, 1)).written))
            copies = [deepcopy(text.row(number) if number else blank) for number in sources]
            text.records[start - 1 : stop - 1] = copies
        self._last += len(sources) - (stop - start)

    @cached_property
    def _has_neighbours(self) -> bool:
        """Whether another table stands beside this one, in the same rows."""
        whole = self.sheet.whole.grid.lines if self.sheet.whole else []
        own = self._own_positions
        beside = (
            cells[: own.start] + cells[own.stop :] for n, cells in whole if n in self._own_rows
        )
        return any(map(any, beside))

    @property
    def _own_positions(self) -> slice:
        return slice(min((c.position for c in self.body.columns), default=0), self._width)

    @property
    def _own_rows(self) -> range:
        top = min((first[0] for first in self.body.grid.merged.values()), default=self.first - 1)
        return range(top if self.entry.header else self.first, self._last + 1)

    def _arrange_own_cells(self, start: int, stop: int, sources: Sequence[int | None]) -> None:
        text, own = self._text, self._own_positions
        blank = [""] * (own.stop - own.start)
        moved = [*sources, *range(stop, self._last + 1)]
        slices = [(text.row(n).written[own] + blank)[: len(blank)] if n else blank for n in moved]
        slices += [blank] * (self._last + 1 - start - len(slices))
        for number, cells in enumerate(slices, start):
            is_free = any(text.cells(number)) and not any(text.cells(number)[own])
            if number > self._last and not is_free:
                text.records.insert(number - 1, text.blank(own.stop))
            written = text.row(number).written
            written += [""] * (own.stop - len(written))
            written[own] = cells

    def add_column(self, heading: str) -> str:
        text, position = self._text, self._width
        if any(any(text.cells(number)[position:]) for number in self._own_rows):
            raise self.refusal(tr("There are other cells where the new column would go."))
        if position and text.mark == NO_DELIMITER:
            text.start_using("\t" if self.file.lower().endswith(".tsv") else ",")
        repeats = self._repeated_headers()
        for record in map(text.row, self._own_rows):
            if len(record.written) == position and record.written != [""]:
                record.written.append("")
        if self.entry.header:
            for number in (self._own_rows.start, *repeats):
                text.set(number, position, heading)
        self._width += 1
        return str(position)

    def _repeated_headers(self) -> list[int]:
        """The reader leaves these rows out only for as long as they match the header."""
        header = self._text.cells(self.first - 1) if self.entry.header else None
        return [n for n in range(self.first, self._last + 1) if self._text.cells(n) == header]

    def rename_column(self, column: TableColumn, heading: str) -> None:
        if not self.entry.header:
            raise self.refusal(tr("This table has no row of headings."))
        cell = (self.first - 1, int(column.key))
        top, position = self.body.grid.merged.get(cell, cell)
        for number in (top, *self._repeated_headers()):
            self._text.set(number, position, heading)

    def delete_column(self, column: TableColumn) -> None:
        position = int(column.key)
        only_empties = self._has_neighbours or self._letters_matter(position)
        for number in self._own_rows:
            if only_empties:
                self._text.set(number, position, "")
            else:
                del self._text.row(number).written[position : position + 1]

    def _letters_matter(self, position: int) -> bool:
        """Return whether a later column is known by its letter, and so must keep its place."""
        later = [column for column in self.body.columns if column.position > position]
        named = {*self.entry.columns.values(), *self.entry.parts, *self.entry.hide}
        by_letter = {*named, *self.entry.labels} - {c.heading for c in self.body.columns}
        headings = (" ".join(self.body.header[column.position].split()) for column in later)
        is_as_typed = all(h and c.heading.endswith(h) for c, h in zip(later, headings, strict=True))
        return bool(later) and (not is_as_typed or any(len(name) <= 2 for name in by_letter))

    def save(self) -> None:
        """Write the file only if the reader finds in it just what was meant."""
        text = self._text.text
        self._files.write_text(self.file, text)
        read = decode(self._files.read(self.file) or b"", self.file, self.entry.encoding).text
        grid = read_delimited(unfenced(read), self.file, self.entry.delimiter, [])
        if not self._text.is_read_as(grid.lines) or (self.sheet.whole and self._is_lost()):
            raise self.refusal(
                tr("That change would make other cells read differently, so it was not made.")
            )

    def _is_lost(self) -> bool:
        """One of a sheet's several tables may have become too small to be told from the others."""
        after = self.read_again()
        return after.sheet.grid.sheet != self.sheet.grid.sheet or after.first != self.first
