"""Report the cells that can't print or score as the spreadsheet meant them to."""

import re
from collections.abc import Iterator
from dataclasses import replace

from components.language import Text
from components.messages import tr, tr_n
from components.patterns import lazy_pattern
from components.problems import Place, Problem, excerpt
from components.tables.body import Body
from components.tables.grids import Cell, Fault, column_letters
from components.tables.headings import Column

_FORMULA_ERROR = lazy_pattern(
    r"#(?:REF|DIV/0|VALUE|NUM|NULL|SPILL|CALC|ERROR|BUSY|FIELD|BLOCKED|CONNECT|UNKNOWN)!"
    r"|#(?:NAME\?|N/A|GETTING_DATA)|(?:Err|Fehler|エラー) ?: ?5\d\d"
    # As a CSV file has them from a spreadsheet in another language.
    r"|#¡?(?:BEZUG|WERT|ZAHL|VALEUR|NOMBRE|VALOR|VALORE|RIF|REF|NÚM|NUM|DIV/0|VERW|WAARDE|GETAL)!"
    r"|#(?:DEEL/0|ADR|ARG|LICZBA|DZIEL/0|ССЫЛКА|ЗНАЧ|ЧИСЛО|ДЕЛ/0)!"
    r"|#¿?(?:NOM|NOMBRE|NOME|NAAM|NAZWA|ИМЯ)\?|#(?:NV|N/D!?|N/B|Н/Д)"
)
_FAULT_STARTS = ("#", "=", "Err", "Fehler", "エラー")
_OTHER_FORMAT = tr("Choose another format, or type those cells as text.")
_RANGE = lazy_pattern(r"\(\$?[A-Z]{1,2}\$?\d+:\$?[A-Z]{1,2}\$?\d+")


def unknown_formats(body: Body, columns: list[Column]) -> Iterator[Problem]:
    """Warn once of each number format that could not be followed, at its first cell."""
    rows = dict(body.lines) if body.grid.unknown_formats else {}
    headings = {column.position: column.heading for column in columns}
    cells = sorted(body.grid.unknown_formats.items(), reverse=True)
    first = {code: cell for cell, code in cells if cell[0] in rows and cell[1] in headings}
    for code, (number, n) in first.items():
        shown, cell = excerpt(code, 40), f"{column_letters(n)}{number}"
        message = tr(
            "pnp can't follow the number format {format}, so {cell} prints as {text}.",
            format=shown,
            cell=cell,
            text=rows[number][n],
        )
        place = Place(body.place.file, number, headings[n])
        yield Problem("number-format", message, _OTHER_FORMAT, place, "warning", shown)


def cell_faults(body: Body) -> dict[Cell, Problem]:
    """Return a problem for each cell of a card that has no usable value."""
    faults = dict(_typed_faults(body)) | dict(body.grid.faults)
    rows = dict(body.lines) if faults else {}
    headings = {column.position: column.heading for column in body.columns}
    title = next((column.position for column in body.columns if "title" in column.fields), None)
    problems = {}
    for (number, position), fault in sorted(faults.items()):
        if number in rows and position in headings:
            card = "" if title is None or title == position else excerpt(rows[number][title], 30)
            place = Place(body.place.file, number, headings[position], card)
            message, fix = _wording(fault, f"{column_letters(position)}{number}")
            value = excerpt(fault.detail, 60) or "="
            code = "number-format" if fault.kind == "date-format" else "formula-error"
            problems[number, position] = Problem(code, message, fix, place, value=value)
    return problems


def once_a_column(faults: dict[Cell, Problem], columns: list[Column]) -> Iterator[Problem]:
    """Report these columns' faults. One that is filled down a column is reported at its top."""
    positions = {column.position for column in columns}
    alike: dict[tuple[int, Text], list[Problem]] = {}
    for (_, position), problem in faults.items():
        if position in positions:
            alike.setdefault((position, problem.fix), []).append(problem)
    for first, *others in alike.values():
        if not others:
            yield first
            continue
        message = tr_n(
            "{message} The column has {count} more like it.",
            "{message} The column has {count} more like it.",
            len(others),
            message=first.message,
        )
        yield replace(first, message=message)


def _typed_faults(body: Body) -> Iterator[tuple[Cell, Fault]]:
    """Find the faults that are only text, as all are in a CSV file."""
    for number, cells in body.lines:
        for position, cell in enumerate(cells):
            if not cell.startswith(_FAULT_STARTS):
                continue
            if _FORMULA_ERROR.fullmatch(cell):
                yield (number, position), Fault("error", cell)
            elif cell[:7].upper().startswith("=IMAGE("):
                yield (number, position), Fault("image")
            elif cell.startswith("=") and _refers_to_cells(cell, number, len(cells)):
                yield (number, position), Fault("no-result")


def _refers_to_cells(formula: str, number: int, width: int) -> bool:
    """Tell a spreadsheet's formula from a scoring formula, by a range or a cell of its own row."""
    letters = re.findall(rf'(?<![\w"])\$?([A-Z]{{1,2}}){number}(?![\w"])', formula)
    own_row = not set(letters).isdisjoint(map(column_letters, range(width)))
    return own_row or bool(_RANGE.search(formula))


def _wording(fault: Fault, cell: str) -> tuple[Text, Text]:
    detail = excerpt(fault.detail, 60)
    if fault.kind == "no-result":
        message = tr("The formula in {cell} was saved without its result.", cell=cell)
        fix = tr(
            "Open the file in a spreadsheet program and save it again. In LibreOffice, first press Ctrl+Shift+F9 to recalculate it."
        )
    elif fault.kind == "image":
        message = tr(
            "{cell} gets its picture from the web with IMAGE(), so the picture is not in the file.",
            cell=cell,
        )
        fix = tr(
            "Save the picture beside the table and type its file's name here, or insert it into the cell. To print without it, use --hide or the deck's 'hide'."
        )
    elif fault.kind == "not-a-formula":
        message = tr(
            "The spreadsheet took ={detail} in {cell} for a formula of its own, and can't work it out.",
            detail=detail,
            cell=cell,
        )
        fix = tr(
            "If it is a scoring formula or a card's text, type an apostrophe in place of the =: '{detail}",
            detail=detail,
        )
    elif fault.kind == "date-format":
        message = tr(
            "pnp can't show the date in {cell} in the format {detail}.", cell=cell, detail=detail
        )
        fix = _OTHER_FORMAT
    else:
        message = tr("{cell} holds the error {detail}.", cell=cell, detail=detail)
        fix = tr("Correct its formula.")
        if detail in ("#NAME?", "#ERROR!"):
            fix = tr(
                "Correct its formula. If it is a scoring formula or a card's text, start it with an apostrophe."
            )
    return message, fix
