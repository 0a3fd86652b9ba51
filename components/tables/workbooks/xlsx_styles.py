"""Read an XLSX file's cell styles and styled strings.

openpyxl refuses a whole stylesheet for one odd colour or border, so only what prints is read.
"""

import re
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from components.tables.workbooks.number_formats import NumberFormat, format_codes
from components.tables.workbooks.runs import PLAIN, Style, font_style
from components.tables.workbooks.xlsx_parts import MAIN

String = list[tuple[str, Style | None]]
"""Runs of text. One with no style of its own has its cell's."""

_ESCAPE = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
_OFF = ("0", "false", "none")


class CellStyle(NamedTuple):
    font: Style
    form: NumberFormat


def read_styles(styles: Element, from_1904: bool) -> dict[int, CellStyle]:
    fonts = styles.findall("{*}fonts//{*}font")
    font_styles = {str(index): _style(font) for index, font in enumerate(fonts)}
    custom = {
        int(number): form.get("formatCode", "")
        for form in styles.iterfind("{*}numFmts/{*}numFmt")
        if (number := form.get("numFmtId", "")).isdecimal()
    }
    name = styles.find("{*}fonts/{*}font/{*}name")
    codes = format_codes(custom, "" if name is None else name.get("val", ""))

    @cache
    def number_format(number: str) -> NumberFormat:
        code = codes.get(int(number), "") if number.isdecimal() else ""
        return NumberFormat(unescape(code), from_1904)

    return {
        index: CellStyle(
            font_styles.get(style.get("fontId", "0"), PLAIN),
            number_format(style.get("numFmtId", "0")),
        )
        for index, style in enumerate(styles.iterfind("{*}cellXfs//{*}xf"))
    }


def read_string(item: Element) -> String:
    """Read a shared or inline string, without the phonetic readings that Japanese Excel adds."""
    runs: String = []
    for child in item:
        if child.tag == MAIN + "t":
            runs.append((unescape(child.text or ""), None))
        elif child.tag == MAIN + "r":
            font = child.find(MAIN + "rPr")
            text = unescape(child.findtext(MAIN + "t", ""))
            runs.append((text, None if font is None else _style(font)))
    return runs


def unescape(text: str) -> str:
    """Turn the likes of `_x000D_` into the characters that they stand for."""
    if "_x" not in text:
        return text
    return _ESCAPE.sub(
        lambda found: bytes.fromhex(re.sub("[_x]", "", found[0])).decode("utf-16-be", "replace"),
        text,
    )


def _style(font: Element) -> Style:
    values = {child.tag.rpartition("}")[2]: child.get("val", "1") for child in font}
    on = {name for name, value in values.items() if value.lower() not in _OFF}
    return font_style(
        b="b" in on,
        i="i" in on,
        u="u" in on,
        s="strike" in on,
        sup=values.get("vertAlign") == "superscript",
        sub=values.get("vertAlign") == "subscript",
    )
