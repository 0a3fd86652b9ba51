"""Write small workbooks of each kind. The three samples hold the same cells."""

import io
import re
import zipfile

import xlsxwriter
import xlwt
from PIL import Image


def png(color):
    Image.new("RGB", (40, 40), color).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


RED, BLUE = png("red"), png("blue")


def xlsx(fill, **options):
    with xlsxwriter.Workbook(out := io.BytesIO(), options) as book:
        fill(book.add_worksheet("s"), lambda **style: book.add_format(style))
    return out.getvalue()


def edited(data, edit=lambda part: part, added=()):
    source = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            archive.writestr(name, edit(source.read(name)))
        for name, part in added:
            archive.writestr(name, part)
    return out.getvalue()


def sample_xlsx(**options):
    def fill(sheet, style):
        sheet.write(0, 0, "Hawk", style(italic=True))
        runs = style(bold=True), "Swift.", " H", style(font_script=2), "2"
        sheet.write_rich_string(0, 1, *runs, style(font_strikeout=True), " old")
        sheet.write_row(1, 0, ["Pike", 9], style(font_strikeout=True))
        sheet.write(2, 0, "A")
        sheet.write(3, 0, "B")
        sheet.merge_range(2, 1, 5, 2, "")
        sheet.write(2, 1, 0.25, style(num_format="0%", underline=True))

    return xlsx(fill, **options)


def sample_xls(hidden_row=0):
    sheet = (book := xlwt.Workbook()).add_sheet("s")
    sheet.write(0, 0, "Hawk", xlwt.easyxf("font: italic on"))
    fonts = [xlwt.easyfont(font) for font in ("bold on", "escapement subscript", "struck_out on")]
    runs = [("Swift.", fonts[0]), " H", ("2", fonts[1]), (" old", fonts[2])]
    sheet.write_rich_text(0, 1, runs)
    for column, value in enumerate(["Pike", 9]):
        sheet.write(1, column, value, xlwt.easyxf("font: struck_out on"))
    sheet.write(2, 0, "A")
    sheet.write(3, 0, "B")
    sheet.write_merge(2, 5, 1, 2, 0.25, xlwt.easyxf("font: underline single", "0%"))
    hidden = book.add_sheet("calc")
    hidden.visibility = 1
    hidden.write(hidden_row, 0, 1)
    book.save(out := io.BytesIO())
    return out.getvalue()


ODS_STYLES = {
    "b": '<style:text-properties fo:font-weight="bold"/>',
    "i": '<style:text-properties fo:font-style="italic"/>',
    "u": '<style:text-properties style:text-underline-style="solid"/>',
    "sub": '<style:text-properties style:text-position="sub 58%"/>',
    "s": '<style:text-properties style:text-line-through-style="solid"/>',
    "s2": '<style:text-properties style:text-line-through-type="single"/>',
    "hidden": '<style:table-properties table:display="false"/>',
    "inch": '<style:table-column-properties style:column-width="1in"/>',
}


def ods(*tables):
    styles = "".join(
        f'<style:style style:name="{name}">{inside}</style:style>'
        for name, inside in ODS_STYLES.items()
    )
    xml = f"<office:spreadsheet>{styles}{''.join(tables)}</office:spreadsheet>"
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", xml)
        archive.writestr("Pictures/red.png", RED)
    return out.getvalue()


def table(*rows, before="", name="s", style=""):
    inside = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    return f'<table:table table:name="{name}" table:style-name="{style}">{before}{inside}</table:table>'


def cell(text, style="", more=""):
    return f'<table:table-cell table:style-name="{style}" {more}><text:p>{text}</text:p></table:table-cell>'


def sample_ods():
    span = '<text:span text:style-name="{}">{}</text:span>'.format
    covered = "<table:covered-table-cell><text:p>unseen</text:p></table:covered-table-cell>"
    return ods(
        table(
            cell("Hawk", "i")
            + cell(span("b", "Swift.") + " H" + span("sub", 2) + span("s2", " old")),
            cell("Pike", "s") + cell(9, "s"),
            cell("A") + cell("25%", "u", 'table:number-rows-spanned="4"'),
            cell("B") + covered,
        )
    )


def strict(part):
    for usual, other in (
        (b"spreadsheetml/2006/main", b"spreadsheetml/main"),
        (b"officeDocument/2006/relationships", b"officeDocument/relationships"),
    ):
        part = part.replace(b"schemas.openxmlformats.org/" + usual, b"purl.oclc.org/ooxml/" + other)
    return part


def prefixed(part):
    if b'xmlns="http://schemas.openxmlformats.org/spreadsheetml' not in part:
        return part
    return re.sub(rb"<(/?)(\w+[ />])", rb"<\1x:\2", part).replace(b"xmlns=", b"xmlns:x=")


def odd_styles(part):
    part = part.replace(b'<family val="2"/>', b'<family val="99"/><color rgb="red"/><odd/>')
    return part.replace(b"<fills", b"<fills><fill/></fills><fills").replace(
        b'left="0.7"', b'left="a&b"'
    )
