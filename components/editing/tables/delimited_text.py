"""Change cells of a CSV or TSV text by replacing their characters, so that all the rest stays."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import normalize

from components.tables.csv_reader import NO_DELIMITER, as_written, cell_pattern, records
from components.tables.grids import Line

_LINE_END = re.compile(r"(\r\n|\r|\n)")
_ANY_DELIMITER = ",;\t|"
_SAMPLE = 50


@dataclass
class Record:
    written: list[str]
    """Each cell as it stands in the file, with its quotes and spaces."""
    end: str
    is_regular: bool = True
    """False if it breaks the quoting rules, so that the reader takes it to be one line."""


class DelimitedText:
    """Rows have the numbers that the reader gives them, from 1. Columns count from 0."""

    def __init__(self, text: str, mark: str) -> None:
        self.mark, self._cell = mark, cell_pattern(mark)
        body = text.lstrip("\ufeff")
        self._head = text[: len(text) - len(body)]
        self._tail = "\x1a" if body.endswith("\x1a") else ""
        self.records = self._parted(body.removesuffix(self._tail))
        # Whether the last row has a line end is the file's habit, and not that row's.
        self._last_end = self.records[-1].end if self.records else "\n"
        self._usual_end = (self.records[0].end if self.records else "") or "\n"

    def _parted(self, body: str) -> list[Record]:
        pieces = [*_LINE_END.split(body), ""]
        if not pieces[-2]:
            del pieces[-2:]
        parted, start = [], 0
        for end, cells in records(pieces[::2], self.mark):
            written = as_written("".join(pieces[2 * start : 2 * end - 1]), self.mark)
            parted.append(Record(written, pieces[2 * end - 1], cells is not None))
            start = end
        return parted

    @property
    def text(self) -> str:
        ends = [record.end or self._usual_end for record in self.records]
        if ends and not self._last_end:
            ends[-1] = ""
        rows = (self.mark.join(r.written) + end for r, end in zip(self.records, ends, strict=True))
        return self._head + "".join(rows) + self._tail

    def row(self, number: int) -> Record:
        while len(self.records) < number:
            self.records.append(self.blank(1))
        return self.records[number - 1]

    def blank(self, width: int) -> Record:
        return Record([""] * max(width, 1), self._usual_end)

    def cells(self, number: int) -> list[str]:
        """Return a row as the reader has it."""
        written = self.records[number - 1].written if number <= len(self.records) else []
        return [_as_read(self._content(cell)) for cell in written]

    def is_read_as(self, lines: Iterable[Line]) -> bool:
        """Return whether these rows, which the reader found in `text`, are the ones meant."""
        written = {number: record.written for number, record in enumerate(self.records, 1)}
        others = (line for line in lines if line[1] != written.get(line[0]))
        return all(_trimmed(cells) == _trimmed(self.cells(number)) for number, cells in others)

    def set(self, number: int, position: int, value: str) -> None:
        record, value = self.row(number), _as_read(value)
        if value == "".join(self.cells(number)[position : position + 1]):
            return
        if "\n" in value and not record.is_regular:
            self.requote(record)
        record.written += [""] * (position + 1 - len(record.written))
        record.written[position] = self._replacing(record.written[position], value, position)

    def requote(self, record: Record) -> None:
        contents = map(self._content, record.written)
        record.written = [_quoted(text) if self._needs_quotes(text) else text for text in contents]
        record.is_regular = True

    def keep_whole(self, number: int, written: list[str]) -> None:
        """Give quotes to a row's texts that have a bare delimiter, so that no edit can cut them."""
        self.records[number - 1].written = [
            _quoted(cell) if self.mark in cell and not self._is_quoted(cell) else cell
            for cell in written
        ]

    def start_using(self, mark: str) -> None:
        """Give a delimiter to a file of one column, whose cells may have that character bare."""
        for record in self.records:
            (written,) = record.written
            if mark in written and not self._is_quoted(written):
                record.written = [_quoted(written)]
        self.mark, self._cell = mark, cell_pattern(mark)

    def _replacing(self, old: str, value: str, position: int) -> str:
        """Keep the old cell's spaces, its kind of line break, and quotes that were its style."""
        indent = old[: len(old) - len(old.lstrip(" "))]
        content = self._content(old[len(indent) :])
        if line_end := _LINE_END.search(content):
            value = value.replace("\n", line_end[0])
        if value and content.strip():
            before, _, after = content.partition(content.strip())
            value = before + value + after
        if content and not self._needs_quotes(content):
            likes_quotes = self._is_quoted(old) and bool(value or self._quotes_blanks())
        else:
            likes_quotes = self._quotes_all(position) if value else self._quotes_blanks()
        return indent + (_quoted(value) if likes_quotes or self._needs_quotes(value) else value)

    def _quotes_all(self, position: int) -> bool:
        """Return whether most of a column's plain cells have quotes that they don't need."""
        column = ("".join(r.written[position : position + 1]) for r in self.records[:_SAMPLE])
        plain = [cell for cell in column if cell and not self._needs_quotes(self._content(cell))]
        return 2 * sum(map(self._is_quoted, plain)) > len(plain)

    def _quotes_blanks(self) -> bool:
        cells = [cell.strip() for record in self.records[:_SAMPLE] for cell in record.written]
        return cells.count('""') > cells.count("")

    def _needs_quotes(self, content: str) -> bool:
        marks = _ANY_DELIMITER if self.mark == NO_DELIMITER else self.mark
        return any(char in content for char in f'"\r\n{marks}')

    def _inside_quotes(self, written: str) -> str | None:
        found = self._cell.fullmatch(written + self.mark) if '"' in written else None
        return found[1] if found else None

    def _is_quoted(self, written: str) -> bool:
        return self._inside_quotes(written) is not None

    def _content(self, written: str) -> str:
        inside = self._inside_quotes(written)
        return written if inside is None else inside.replace('""', '"')


def _quoted(content: str) -> str:
    return '"' + content.replace('"', '""') + '"'


def _as_read(content: str) -> str:
    if "\r" in content:
        content = _LINE_END.sub("\n", content)
    return normalize("NFC", content).strip()


def _trimmed(cells: list[str]) -> str:
    return "\0".join(cells).rstrip("\0")
