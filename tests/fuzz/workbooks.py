"""Build minimal XLSX and ODS files around rows that are given as XML."""

import io
import zipfile

SHEET = """<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>value</t></is></c></row>
<row r="2"><c r="A2" t="str"><f>1</f><v>A</v></c><c r="B2" s="1"><v>0.25</v></c></row>
<row r="3"><c r="A3" t="e"><v>#REF!</v></c><c r="B3" s="2"><v>45000.5</v></c></row>
<row><c t="b"><v>1</v></c><c t="d"><v>2025-01-02</v></c></row>"""

_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, data in parts.items():
            packed.writestr(name, data)
    return out.getvalue()


def xlsx(rows: bytes, sheets: int = 1) -> bytes:
    """Build an XLSX file in which shared string 0 is `title`, style 1 a percentage and 2 a date."""
    names = "".join(f'<sheet name="s{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in range(sheets))
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATION}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in range(sheets)
    )
    book = f'<Relationship Id="b" Type="{_RELATION}/officeDocument" Target="xl/workbook.xml"/>'
    styles = "".join(f'<xf numFmtId="{number}"/>' for number in (0, 9, 14))
    sheet = b"<worksheet><sheetData>" + rows + b"</sheetData></worksheet>"
    return _zipped(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{_RELATION}"><sheets>{names}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/sharedStrings.xml": "<sst><si><t>title</t></si></sst>",
            "xl/styles.xml": f"<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>",
        }
        | {f"xl/worksheets/{n}.xml": sheet for n in range(sheets)}
    )


def ods(rows: bytes) -> bytes:
    table = b'<table:table table:name="s">' + rows + b"</table:table>"
    return _zipped({"content.xml": b"<office:spreadsheet>" + table + b"</office:spreadsheet>"})
