"""Parse CSV or TSV text into a grid, detecting the delimiter."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from components import limits
from components.language import fold
from components.messages import tr
from components.problems import FileError, InputError, Place, Problem, excerpt, unknown
from components.tables.cut_cells import rejoined, rejoined_warning
from components.tables.grids import Grid, Line, check_cells, check_extent
from components.tables.headings import HEADER_WITHIN, find_header, recognised

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t"}
NO_DELIMITER = "\x1f"
_SAMPLE = 100_000


def unfenced(text: str) -> str:
    """Take off the fence around a file that was pasted from a chat. Lines keep their numbers."""
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        return text[text.index("\n") :].rstrip().removesuffix("```")
    return text


def read_delimited(text: str, name: str, delimiter: str | None, problems: list[Problem]) -> Grid:
    mark = _named(delimiter, name) if delimiter else ""
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        mark = mark or declared[1].strip('" ')
        text = text[declared.end() - 1 :]  # its line break stays, so that rows keep their numbers
    mark = mark or _guess(text[:_SAMPLE], name)
    text = text.rstrip(f"\n {mark}")  # a formatted sheet is saved with all its empty rows
    # Check before parsing uses memory, but loosely: a cell may hold delimiters and line breaks.
    check_extent(text.count("\n") // 10, 0, Place(name))
    check_cells(text.count(mark) // 4, Place(name))
    lines: list[Line] = []
    widest = 0
    for line in _lines(text, mark, name, problems):
        lines.append(line)
        number, cells = line
        while len(cells) > limits.TABLE_COLUMNS and not any(cells[limits.TABLE_COLUMNS :]):
            del cells[limits.TABLE_COLUMNS :]
        widest = max(widest, len(cells))
        if number > limits.TABLE_ROWS or widest > limits.TABLE_COLUMNS:
            check_extent(number, widest, Place(name, number))
    check_extent(len(lines), widest, Place(name))
    whole = _with_whole_texts(lines, text, mark)
    if whole:
        problems.append(rejoined_warning(whole, mark, name))
        lines = [(n, _contents(whole[n], mark) if n in whole else cells) for n, cells in lines]
    return Grid("", lines, syntax="commas" if mark == "," else "", delimiter=mark, rejoined=whole)


def _with_whole_texts(lines: list[Line], text: str, mark: str) -> dict[int, list[str]]:
    """Return the rows that were longer than the header only for a comma in a text."""
    index = find_header(lines) if lines else 0
    header, below = lines[index : index + 1], dict(lines[index + 1 :])
    width = len(header[0][1]) if header else 0
    too_long = {number for number, cells in below.items() if len(cells) > width}
    if len(too_long) in (0, len(below)):
        return {}
    source, start = text.split("\n"), 0
    long, others = {}, []
    for number, (end, _) in enumerate(records(source, mark), 1):
        written = as_written("\n".join(source[start:end]), mark)
        start = end
        if number in too_long:
            long[number] = written
        elif number in below:
            others.append(written)
    return rejoined(long, others, width, mark)


def as_written(row: str, mark: str) -> list[str]:
    """Split a row into its cells, each with its quotes and spaces."""
    if '"' not in row:  # as in most
        return row.split(mark)
    return [found[0][:-1] for found in cell_pattern(mark).finditer(row + mark)]


def _contents(written: list[str], mark: str) -> list[str]:
    found = (cell_pattern(mark).fullmatch(cell + mark) for cell in written)
    return [
        (match[1].replace('""', '"') if match and match[1] is not None else cell).strip()
        for match, cell in zip(found, written, strict=True)
    ]


def _named(delimiter: str, name: str) -> str:
    if delimiter in _DELIMITERS.values():
        return delimiter
    if fold(delimiter) in _DELIMITERS:
        return _DELIMITERS[fold(delimiter)]
    kind = tr("delimiter")
    raise InputError(unknown("bad-value", kind, delimiter, _DELIMITERS, Place(name)))


def _guess(sample: str, name: str) -> str:
    """Pick the delimiter that gives the best header: most known headings, then most cells."""
    scores = {}
    for mark in (*_DELIMITERS.values(), "|"):
        if mark not in sample:
            continue
        lines = list(islice(_lines(sample, mark, "", []), HEADER_WITHIN))
        if not lines:
            continue
        _, header = lines[find_header(lines)]
        splits = len(header) > 1
        even_rows = sum(len(cells) == len(header) for _, cells in lines) if splits else 0
        scores[mark] = (recognised(header), splits, even_rows, len(header))
    best = max(scores, key=scores.__getitem__, default="")
    if not best or not scores[best][1]:
        return NO_DELIMITER
    tied = [mark for mark in scores if scores[mark] == scores[best]]
    if len(tied) > 1:
        message = tr(
            "The header can be split at {first} as well as at {second}.",
            first=repr(tied[0]),
            second=repr(tied[1]),
        )
        fix = tr("Give --delimiter comma, semicolon or tab (in a manifest, the deck's delimiter).")
        raise FileError(Problem("ambiguous-delimiter", message, fix, Place(name)))
    return best


def _lines(text: str, mark: str, name: str, problems: list[Problem]) -> Iterator[Line]:
    source = text.split("\n")
    for number, (end, raw_cells) in enumerate(records(source, mark), 1):
        if raw_cells is None:
            cells = _as_typed(source[end - 1], mark, Place(name, number), problems)
            if any(cells):
                yield number, cells
        elif any(raw_cells) and any(cells := list(map(str.strip, raw_cells))):
            yield number, cells


def records(source: list[str], mark: str) -> Iterator[tuple[int, list[str] | None]]:
    """Yield each row's cells, with how many of the lines have been read once it ends.

    A line that breaks the quoting rules is a row by itself, and gives None.
    """
    start = 0
    while start < len(source):
        rest = (source[index] + "\n" for index in range(start, len(source)))
        reader = csv.reader(rest, delimiter=mark, skipinitialspace=True, strict=True)
        end = start
        try:
            for raw_cells in reader:
                end = start + reader.line_num
                yield end, raw_cells
            return
        except csv.Error:
            start = end + 1
            yield start, None


def cell_pattern(mark: str) -> re.Pattern[str]:
    """It matches a cell and the delimiter after it. Its groups are a quoted text and a bare one."""
    end = re.escape(mark)
    return re.compile(f' *"((?:[^"]|"")*+)" *{end}|([^{end}]*){end}')


def _as_typed(line: str, mark: str, place: Place, problems: list[Problem]) -> list[str]:
    """Split a line that breaks the quoting rules. `"Run!" she said` keeps its quotes."""
    if len(line) > _SAMPLE and place.file:
        what = tr("characters in a row")
        raise limits.refuse(what, _SAMPLE, place)
    cells = []
    for quoted, bare in cell_pattern(mark).findall(line + mark):
        if bare.lstrip().startswith('"') and bare.count('"') % 2:
            shown = excerpt(bare, 30)
            message = tr(
                "The quote that opens {cell} is not closed at the end of its cell.", cell=shown
            )
            fix = tr('Close it, and write a quote inside a quoted cell as "".')
            problems.append(Problem("unclosed-quote", message, fix, place, value=shown))
            return []
        cells.append((quoted.replace('""', '"') or bare).strip())
    return cells
