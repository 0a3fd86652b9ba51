"""Report the cells that can't print as the spreadsheet meant them to."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from components.language import Text
from components.problems import Place, Problem, excerpt
from components.tables.body import Body
from components.tables.grids import column_letters
from components.tables.headings import Column, read_heading

_FORMULA_ERROR = re.compile(
    r"#(?:(?:REF|DIV/0|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?|N/A)|Err:5\d\d"
)


def unknown_formats(body: Body, columns: list[Column]) -> Iterator[Problem]:
    """Warn once of each number format that could not be followed, at its first cell."""
    rows = dict(body.lines) if body.grid.unknown_formats else {}
    headings = {column.position: column.heading for column in columns}
    cells = sorted(body.grid.unknown_formats.items(), reverse=True)
    first = {code: cell for cell, code in cells if cell[0] in rows and cell[1] in headings}
    for code, (number, n) in first.items():
        shown, cell = excerpt(code, 40), f"{column_letters(n)}{number}"
        message = Text(
            f"pnp can't follow the number format {shown}, so {cell} prints as {rows[number][n]}.",
            f"表示形式 {shown} には対応していないため、{cell} は {rows[number][n]} と印刷されます。",
        )
        fix = Text(
            "Choose another format, or type those cells as text.",
            "別の表示形式を選ぶか、文字列として入力してください。",
        )
        place = Place(body.place.file, number, headings[n])
        yield Problem("number-format", message, fix, place, "warning", shown)


def formula_errors(body: Body, columns: list[Column], single_table: bool) -> Iterator[Problem]:
    """Report formulas with no usable result. A text file holds only the error's name.

    In a single table, those outside the standard columns get one warning for each column.
    """
    faults: Mapping[tuple[int, int], str] = {
        (number, n): cell
        for number, cells in body.lines
        if "#" in (row := "".join(cells)) or "Err:" in row
        for n, cell in enumerate(cells)
        if _FORMULA_ERROR.fullmatch(cell)
    } | dict(body.grid.faults)
    rows, by_position = dict(body.lines) if faults else {}, {c.position: c for c in columns}
    title = next((column.position for column in columns if "title" in column.fields), None)
    found = [
        (cell, fault)
        for cell, fault in faults.items()
        if cell[0] in rows and cell[1] in by_position
    ]
    left = Counter(n for (_, n), _ in found)
    for (number, n), fault in found:
        cell, column = f"{column_letters(n)}{number}", by_position[n]
        lesser = single_table and read_heading(column.heading).field != column.fields[0]
        if lesser and n not in left:
            continue
        if lesser and (others := left.pop(n) - 1):
            cell += f" (+{others})"
        if fault == "=":
            message = Text(
                f"The formula in {cell} was saved without its result.",
                f"{cell} の数式は、計算結果なしで保存されています。",
            )
            fix = Text(
                "Open the file in a spreadsheet program and save it again.",
                "表計算ソフトで開いて保存し直してください。",
            )
        else:
            message = Text(f"{cell} holds the error {fault}.", f"{cell} がエラー（{fault}）です。")
            fix = Text("Correct its formula.", "数式を直してください。")
        card = "" if title in (None, n) else excerpt(rows[number][title or 0], 30)
        place = Place(body.place.file, number, column.heading, card)
        yield Problem("formula-error", message, fix, place, "warning" if lesser else "error", fault)
