import datetime
import io
import random
import re
import zipfile

import openpyxl
import pytest

from components import limits


def xlsx(sheets, edit=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(rows):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        table = f'<table:table table:name="s">{ods_row("title")}{rows}</table:table>'
        archive.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return out.getvalue()


def ods_row(text, rows=1, columns=1):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


def test_each_sheet_of_cards_is_a_deck(listed):
    sheets = {
        "呪文 (1)": [["Draft"], [], [None, "名前"], [None, "火"]],
        "Notes": [["Ask Ben"]],
        "Old": [["title"], ["A"]],
        "Empty": [],
        "R&D": [["name"], ["B"]],
    }
    run = listed(xlsx(sheets, lambda book: setattr(book["Old"], "sheet_state", "hidden")))
    assert [(c["deck"], c["title"]) for c in run.json["components"]] == [
        ("呪文 (1)", "火"),
        ("R&D", "B"),
    ]
    assert run.codes == ["hidden-sheet", "no-card-columns"]


def test_values_print_as_the_sheet_shows_them(listed):
    def formats(book):
        book["s"]["A2"].number_format, book["s"]["A3"].number_format = "000", "0%"

    values = [7, 0.25, 3.0, "007", 0.1 + 0.2, True, datetime.date(2025, 1, 2)]
    run = listed(xlsx({"s": [["title"], *([value] for value in values)]}, formats))
    assert [c["title"] for c in run.json["components"]] == [
        "007",
        "25%",
        3,
        "007",
        "0.3",
        "TRUE",
        "2025-01-02",
    ]


def test_formulas_without_a_result(listed):
    run = listed(xlsx({"s": [["title", "text"], ["A", "#REF!"], ["B", "=1+1"]]}))
    assert (run.code, run.codes) == (1, ["formula-error"] * 2)


def test_ods_repeats(listed):
    run = listed(ods(ods_row('a<text:s text:c="2"/>b', 2) + ods_row("", 1048000, 16384)))
    assert [c["title"] for c in run.json["components"]] == ["a  b"] * 2


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx({"s": [["title"]]}, lambda book: book["s"].cell(1048576, 16384, "x")),
        lambda: ods(ods_row("x", rows=10**9)),
        lambda: ods(ods_row("x", columns=10**9)),
        lambda: ods(ods_row('x<text:s text:c="9999999999"/>')),
        lambda: ods(" " * limits.WORKBOOK_BYTES),
    ],
)
def test_limits(listed, make):
    run = listed(make())
    assert (run.code, run.codes) == (2, ["over-limit"])


def test_damage(listed):
    for data in (xlsx({"s": [["title"]]})[:-40], b"\xd0\xcf\x11\xe0", ods("<")):
        assert listed(data).codes == ["bad-workbook"]


def test_no_traceback_from_garbled_parts(listed):
    source = zipfile.ZipFile(io.BytesIO(xlsx({"s": [["title", "count"], ["A", 2], ["B", 0.5]]})))
    parts = [name for name in source.namelist() if name.startswith("xl/") and "theme" not in name]
    chance = random.Random(1)
    for _ in range(300):
        garbled = chance.choice(parts)
        with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
            for name in source.namelist():
                data = source.read(name)
                if name == garbled:
                    start, end = chance.choice([m.span() for m in re.finditer(rb"\w+", data)])
                    data = (
                        data[:start]
                        + chance.choice([b"", b"0", b"A0", b"9" * 12, b"-1"])
                        + data[end:]
                    )
                archive.writestr(name, data)
        assert listed(out.getvalue()).code in (0, 1, 2)
