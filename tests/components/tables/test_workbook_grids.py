"""What each kind of workbook gives for emphasis, merges, pictures, oddities and limits."""

import io
import random
import struct

import pytest
import xlsxwriter

from components.problems import FileError
from components.tables.workbooks import read_workbook
from tests.components.tables.workbook_samples import (
    BLUE,
    RED,
    cell,
    edited,
    odd_styles,
    ods,
    prefixed,
    sample_ods,
    sample_xls,
    sample_xlsx,
    strict,
    table,
    xlsx,
)
from tests.fuzz import workbooks as bare


def first(data):
    return read_workbook(data, "cards")[0]


def refusal(data):
    with pytest.raises(FileError) as caught:
        read_workbook(data, "cards")
    return caught.value.problems[0]


SAMPLES = {
    "xlsx": sample_xlsx,
    "xls": sample_xls,
    "ods": sample_ods,
    "strict": lambda: edited(sample_xlsx(), strict),
    "prefixed": lambda: edited(sample_xlsx(), prefixed),
    "odd-styles": lambda: edited(sample_xlsx(), odd_styles),
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_emphasis_struck_rows_and_merges(kind):
    grid = first(SAMPLES[kind]())
    assert grid.lines == [(1, ["Hawk", "Swift. H2"]), (3, ["A", "25%"]), (4, ["B", "25%"])]
    assert grid.rich == {
        (1, 0): "<i>Hawk</i>",
        (1, 1): "<b>Swift.</b> H<sub>2</sub>",
        (3, 1): "<u>25%</u>",
        (4, 1): "<u>25%</u>",
    }
    assert (list(grid.struck), grid.merged) == ([2], {(4, 1): (3, 1)})


def test_a_merged_label_outlives_the_struck_row_that_it_starts_in():
    def fill(sheet, style):
        sheet.merge_range(0, 0, 1, 0, "Birds")
        sheet.write(0, 1, "Dodo", style(font_strikeout=True))
        sheet.write(1, 1, "Hawk")

    grid = first(xlsx(fill))
    assert (grid.lines, list(grid.struck)) == ([(2, ["Birds", "Hawk"])], [1])


def test_a_merge_of_the_whole_sheet_makes_no_rows():
    merge = b'</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    data = edited(sample_xlsx(), lambda part: part.replace(b"</sheetData>", merge))
    assert first(data).lines == [(1, ["Hawk", ""])]


@pytest.mark.parametrize(
    ("inside", "text"),
    [
        ('t="inlineStr"><is><t>a_x000D_\nb _x005F_x000D_</t></is>', "a\nb _x000D_"),
        ('t="inlineStr"><is><t>火</t><rPh><t>ヒ</t></rPh></is>', "火"),
        ('t="inlineStr"><is><r><t>a</t></r><r><t> </t></r><r><t>e\u0301</t></r></is>', "a é"),
        ('t="str"><f>1</f><v>a\x0bb&#11;c_xD83D__xDE00_</v>', "a\x0bb\x0bc😀"),
        ('s="99"><v>1.5</v>', "1.5"),
        ('s="x"><v>2</v>', "2"),
        ("><v>many</v>", "many"),
        ('t="d" s="2"><v>2025-01-02T00:00:00Z</v>', "1/2/2025"),
    ],
)
def test_odd_cells(inside, text):
    assert first(bare.xlsx(f"<row><c {inside}</c></row>".encode())).lines == [(1, [text])]


def test_text_formats_unknown_formats_and_1904():
    def fill(sheet, style):
        for column, (value, code) in enumerate(
            [("x", '"<"@">"'), (3, "[DBNum1]0"), (1, "yyyy-m-d")]
        ):
            sheet.write(0, column, value, style(num_format=code))

    grid = first(xlsx(fill, date_1904=True))
    assert grid.lines == [(1, ["<x>", "3", "1904-1-2"])]
    assert grid.unknown_formats == {(1, 1): "[DBNum1]0"}


def test_a_floating_picture_belongs_to_the_cell_that_holds_most_of_it():
    def fill(sheet, style):
        sheet.set_column_pixels(0, 1, 100)
        sheet.set_default_row(45)
        sheet.insert_image(0, 0, "", {"image_data": io.BytesIO(RED), "x_offset": 70})
        beyond = {"image_data": io.BytesIO(BLUE), "x_offset": 90, "y_offset": 50}
        sheet.insert_image(0, 0, "", beyond)

    grid = first(xlsx(fill))
    assert grid.pictures == {(1, 0): RED, (2, 1): BLUE}
    assert grid.lines == [(1, ["", ""]), (2, ["", ""])]


def test_pictures_placed_in_cells():
    def fill(sheet, style):
        sheet.merge_range(0, 1, 1, 1, "")
        sheet.embed_image(0, 1, "a", {"image_data": io.BytesIO(RED)})
        sheet.embed_image(1, 0, "b", {"image_data": io.BytesIO(BLUE), "description": "sea"})

    grid = first(xlsx(fill))
    assert (grid.pictures, grid.faults) == ({(1, 1): RED, (2, 0): BLUE, (2, 1): RED}, {})


def test_a_picture_placed_in_a_cell_by_wps_office():
    row = b'<row><c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v></c></row>'
    picture = '<cellImage><pic><cNvPr name="ID_1"/><blip r:embed="r1"/></pic></cellImage>'
    added = {
        "xl/cellimages.xml": f'<cellImages xmlns:r="r">{picture}</cellImages>',
        "xl/_rels/cellimages.xml.rels": '<R><R Id="r1" Type="a/image" Target="media/1.png"/></R>',
        "xl/media/1.png": RED,
    }
    grid = first(edited(bare.xlsx(row), added=added.items()))
    assert (grid.lines, grid.pictures) == ([(1, [""])], {(1, 0): RED})


def test_ods_frames_anchored_to_a_cell_or_to_the_page():
    frame = (
        '<draw:frame svg:x="{}in" svg:y="0in" svg:width="0.5in" svg:height="0.1in">'
        '<draw:image xlink:href="{}"><text:p>caption</text:p></draw:image></draw:frame>'
    ).format
    before = (
        f"<table:shapes>{frame(2.1, 'Pictures/red.png')}</table:shapes>"
        '<table:table-column table:style-name="inch" table:number-columns-repeated="999"/>'
    )
    rows = [
        f"<table:table-cell>{frame(0.9, path)}</table:table-cell>"
        for path in ("../red.png", "Pictures/red.png")
    ]
    grid = first(ods(table(*rows, before=before)))
    assert grid.pictures == {(1, 2): RED, (2, 1): RED}
    assert grid.lines == [(1, ["", "", ""]), (2, ["", "", ""])]


def wide_xlsx(hidden):
    with xlsxwriter.Workbook(out := io.BytesIO()) as book:
        book.add_worksheet("s").write(0, 0, "title")
        (calc := book.add_worksheet("calc")).write(0, 300, 1)
        calc.hidden = hidden
    return out.getvalue()


def wide_ods(hidden):
    wide = cell(1, more='table:number-columns-repeated="300"')
    return ods(table(wide, wide, name="calc", style="hidden" * hidden), table(cell("title")))


@pytest.mark.parametrize("make", [wide_xlsx, wide_ods])
def test_only_a_visible_sheet_over_a_limit_refuses_the_file(make):
    grids = {grid.sheet: grid for grid in read_workbook(make(True), "cards")}
    assert (grids["s"].lines, grids["calc"].lines) == ([(1, ["title"])], [])
    for problem in (grids["calc"].over_limit, refusal(make(False))):
        assert (problem.code, problem.place.file) == ("over-limit", "cards[calc]")


def test_a_long_hidden_xls_sheet_is_left_unread():
    calc = read_workbook(sample_xls(60000), "cards")[1]
    assert (calc.hidden, calc.lines, calc.over_limit.code) == (True, [], "over-limit")


def test_every_use_of_a_shared_string_counts_against_the_limit():
    data = bare.xlsx(b'<row><c t="s"><v>0</v></c></row>' * 100)
    long = edited(data, lambda part: part.replace(b"title", b"x" * 2**20))
    assert refusal(long).code == "over-limit"


def test_an_xls_whose_sectors_loop_is_refused():
    def entry(name, kind, child, start, size):
        named = name.encode("utf-16-le").ljust(64, b"\0")
        head = struct.pack("<HBBiii", 2 * len(name) + 2, kind, 1, -1, -1, child)
        return named + head + bytes(36) + struct.pack("<iii", start, size, 0)

    def sector(*numbers):
        return struct.pack(f"<{len(numbers)}i", *numbers).ljust(512, b"\xff")

    header = sample_xls()[:44] + struct.pack("<9i", 1, 1, 0, 4096, 2, 1, -2, 0, 0)
    folder = entry("Root Entry", 5, 1, 3, 512) + entry("Workbook", 2, -1, 0, 100)
    data = header.ljust(512, b"\xff") + sector(-3, -2, -2, -2) + folder.ljust(512, b"\0")
    assert refusal(data + sector(1, 0) + bytes(512)).code == "bad-workbook"


def test_no_traceback_or_output_from_a_garbled_xls(capsys):
    chance, source = random.Random(1), sample_xls()
    for _ in range(300):
        data = bytearray(source)
        for _ in range(3):
            data[chance.randrange(8, len(data))] = chance.choice([0, 1, 127, 255])
        try:
            read_workbook(bytes(data), "cards")
        except FileError as error:
            assert error.problems[0].code in ("bad-workbook", "over-limit")
    assert capsys.readouterr() == ("", "")
