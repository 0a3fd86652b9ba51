"""Read an XLSX workbook into grids.

Calamine reads the values. It allocates a sheet's whole rectangle, reads an error as a blank and
ignores percent formats, so each sheet's XML is first searched for its extent, errors and formats.
"""

import datetime
import io
import posixpath
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import fromstring

from python_calamine import CalamineError, CalamineWorkbook

from components import limits
from components.problems import Place
from components.tables.archive import Archive
from components.tables.grids import Grid, Line, check_cells, check_extent

Cell = tuple[int, int]
"""A row's number and a column's index."""

_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_STRINGS, _STYLES = "xl/sharedStrings.xml", "xl/styles.xml"
_AT = rb"""r=["']([A-Za-z]+)(\d+)["']"""
_FILLED = re.compile(rb"<c\s[^<>]*?\b" + _AT + rb"[^<>]*+(?<!/)>")
_ERROR = re.compile(
    rb"""<c(?=[^<>]*\st=["']e["'])[^<>]*?\s"""
    + _AT
    + rb"[^<>]*>(?:<f[^<>]*+>(?:[^<]*+</f>)?)?<v>([^<]{1,20})"
)
_UNCALCULATED = re.compile(
    rb"""<c(?![^<>]*\st=["']str["'])[^<>]*?\s"""
    + _AT
    + rb"[^<>]*><f[^<>]*+>(?:[^<]*+</f>)?(?:<v ?/>|<v></v>)?</c>"
)
_FORMAT = re.compile(r"([+$¥€£]?)(#,##)?(0{1,20})(?:\.(0{1,20}))?(%?)([^0#?%@/]*)")
_BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}


def read_xlsx(archive: Archive) -> list[Grid]:
    wanted = (_BOOK, _LINKS, _STRINGS, _STYLES, "_rels/.rels")
    parts = {name: archive.read(name) for name in wanted if name.lower() in archive.parts}
    if _STRINGS in parts:  # Calamine would allocate memory for a false count
        parts[_STRINGS] = re.sub(
            rb"""uniqueCount\s*=\s*["']\d+["']""", b"", parts[_STRINGS], count=1
        )
    sheets = list(_sheets(parts, archive))
    archive.check_sheets(len(sheets))
    lengths = _string_lengths(parts.get(_STRINGS, b""), archive.place)
    cells = 0
    for _, path, _ in sheets:
        parts[path] = _unprefixed(archive.read(path))
        cells += _extent(parts[path], archive.place)
        check_cells(cells, archive.place)
        if max(lengths, default=0) > 200:  # each use of a shared string is a copy of it
            uses = re.findall(rb"""t=["']s["'][^<>]*>\s*<v>(\d{1,9})<""", parts[path])
            archive.spend(sum(lengths[int(use)] for use in uses))
    formats = _formats(parts[_STYLES]) if _STYLES in parts else {}
    # Give Calamine only the parts that were checked against the limits.
    with zipfile.ZipFile(measured := io.BytesIO(), "w") as packed:
        for path, part in parts.items():
            packed.writestr(path, part)
    measured.seek(0)
    try:
        book = CalamineWorkbook.from_filelike(measured)
        grids = []
        for name, path, hidden in sheets:
            sheet = book.get_sheet_by_name(name)
            rows = sheet.to_python(skip_empty_area=False) if sheet.start else []
            faults = _faults(parts[path])
            lines = list(_lines(rows, _formatted(parts[path], formats), faults))  # type: ignore[arg-type]
            grids.append(Grid(name, lines, hidden, faults))
    except CalamineError as error:
        raise ValueError(error) from None
    return grids


def _sheets(parts: dict[str, bytes], archive: Archive) -> Iterator[tuple[str, str, bool]]:
    """Yield each worksheet's name, its path in the archive, and whether it is hidden."""
    if len(parts[_BOOK]) + len(parts[_LINKS]) + len(parts.get(_STYLES, b"")) > 16 * limits.MIB:
        archive.spend(limits.WORKBOOK_BYTES)
    links = {link.get("Id"): link for link in fromstring(parts[_LINKS])}
    for sheet in fromstring(parts[_BOOK]).iterfind("{*}sheets/{*}sheet"):
        link = links[next((v for k, v in sheet.items() if k.endswith("}id")), None)]
        if link.attrib["Type"].endswith("/worksheet"):
            path = posixpath.join("/xl", link.attrib["Target"]).lstrip("/")
            yield sheet.attrib["name"], path, sheet.get("state", "visible") != "visible"


def _unprefixed(xml: bytes) -> bytes:
    """Remove namespace prefixes from tags, since some libraries write `<x:c>` for `<c>`."""
    return re.sub(rb"(</?)[\w.-]+:", rb"\1", xml) if b":c>" in xml else xml


def _string_lengths(xml: bytes, place: Place) -> list[int]:
    check_cells(xml.count(b"si>") // 2 + xml.count(b"si/>"), place)
    return [len(item) for item in re.split(rb"<(?:\w+:)?si\b", xml)[1:]]


def _extent(xml: bytes, place: Place) -> int:
    """Count the cells in the sheet's rectangle, ignoring cells that have only a format."""
    check_cells(filled := xml.count(b"</c"), place)
    found = _FILLED.findall(xml)
    rows = max(map(int, {row for _, row in found}), default=0)
    columns = max((_index(letters) + 1 for letters in {letters for letters, _ in found}), default=0)
    if filled and len(found) < xml.count(b"</c>"):  # a cell with no address follows the one before
        check_extent(unnumbered := xml.count(b"<row"), 0, place)
        numbers = re.findall(rb"""<row[^<>]*\sr=["'](\d+)""", xml)
        rows = max([rows, *map(int, numbers)]) + unnumbered - len(numbers)
        addresses = set(re.findall(rb"""\sr=["']([A-Za-z]+)""", xml))
        columns = max((_index(letters) + 1 for letters in addresses), default=0)
        columns += max(row.count(b"<c") for row in xml.split(b"<row"))
    check_extent(rows, columns, place)
    return rows * columns


def _index(letters: bytes) -> int:
    return sum((code - 64) * 26**n for n, code in enumerate(letters[:8].upper()[::-1])) - 1


def _faults(xml: bytes) -> dict[Cell, str]:
    faults: dict[Cell, str] = {}
    if b"<f" in xml:
        faults |= {(int(row), _index(letters)): "=" for letters, row in _UNCALCULATED.findall(xml)}
    if b't="e"' in xml or b"t='e'" in xml:
        for letters, row, error in _ERROR.findall(xml):
            faults[int(row), _index(letters)] = error.decode()
    return faults


def _formats(xml: bytes) -> dict[bytes, re.Match[str]]:
    """Return the supported number formats by style: `000`, `0.0`, `0%`, `+0`, `#,##0`, `0"G"`."""
    styles = fromstring(xml)
    custom = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = _BUILT_IN | {f.get("numFmtId", ""): f.get("formatCode", "") for f in custom}
    formats = {}
    for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        code = codes.get(style.get("numFmtId", ""), "").partition(";")[0]
        if found := _FORMAT.fullmatch(re.sub(r'_.|\*.|\[.*?\]|["\\]', "", code[:100])):
            formats[b"%d" % index] = found
    return formats


def _formatted(xml: bytes, formats: dict[bytes, re.Match[str]]) -> dict[Cell, re.Match[str]]:
    if not formats:
        return {}
    styled = rb"""<c(?=[^<>]*\ss=["'](%b)["'])[^<>]*?\s%b[^<>]*+(?<!/)>""" % (
        b"|".join(formats),
        _AT,
    )
    return {(int(row), _index(letters)): formats[s] for s, letters, row in re.findall(styled, xml)}


def _lines(
    rows: list[list[object]], formats: dict[Cell, re.Match[str]], faults: dict[Cell, str]
) -> Iterator[Line]:
    shown: dict[int, dict[int, str]] = {}
    for (number, n), code in formats.items():
        if (
            0 < number <= len(rows)
            and n < len(rows[0])
            and type(value := rows[number - 1][n]) in (int, float)
        ):
            shown.setdefault(number, {})[n] = _number(value, code)  # type: ignore[arg-type]
    for number, n in faults:
        shown.setdefault(number, {}).setdefault(n, "")
    for number in range(1, max([len(rows), *shown]) + 1):
        row = rows[number - 1] if number <= len(rows) else []
        cells = [cell.strip() if type(cell) is str else _text(cell) for cell in row]
        joined = "|".join(cells)
        if "\r" in joined or not unicodedata.is_normalized("NFC", joined):
            cells = [unicodedata.normalize("NFC", re.sub("\r\n?", "\n", cell)) for cell in cells]
        for n, text in shown.get(number, {}).items():
            cells += [""] * (n + 1 - len(cells))
            cells[n] = text
        if any(cells) or number in shown:
            yield number, cells


def _number(value: float, code: re.Match[str]) -> str:
    sign, grouped, digits, decimals, percent, unit = code.groups("")
    width = len(digits) + len(decimals) + bool(decimals)
    # The last factor makes halves round up, as in spreadsheets.
    size = abs(value) * (100 if percent else 1) * (1 + 1e-15)
    figure = f"{size:0{width}{',' if grouped else ''}.{len(decimals)}f}"
    sign = "-" + sign.strip("+") if value < 0 else sign
    return f"{sign}{figure}{percent}{unit}".strip()


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value)
