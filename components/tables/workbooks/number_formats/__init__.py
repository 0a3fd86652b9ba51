"""Show a value as a spreadsheet's number format, such as `#,##0.0` or `m/d`, shows it."""

import math
from collections.abc import Mapping

from components.tables.workbooks.number_formats.dates import is_date, show_date
from components.tables.workbooks.number_formats.numbers import general, show_number
from components.tables.workbooks.number_formats.sections import (
    UnknownFormatError,
    choose_section,
    read_sections,
)

__all__ = ["NumberFormat", "format_codes"]

_BUILT_IN = {
    **dict.fromkeys((0, 23, 24, 25, 26), "General"),
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    **dict.fromkeys((5, 6), "$#,##0_);($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00_);($#,##0.00)"),
    12: "# ?/?",
    13: "# ??/??",
    14: "m/d/yyyy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "m/d/yyyy h:mm",
    **dict.fromkeys((37, 38), "#,##0_);(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00_);(#,##0.00)"),
    41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
    42: '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)',
    43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
    44: '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    # The rest exist only in East Asian editions, and are given as in the Japanese one.
    **dict.fromkeys((27, 36, 50, 57), "[$-411]ge.m.d"),
    **dict.fromkeys((28, 29, 51, 54, 58), "[$-411]ggge年m月d日"),
    30: "m/d/yy",
    31: "yyyy年m月d日",
    32: "h時mm分",
    33: "h時mm分ss秒",
    **dict.fromkeys((34, 52, 55), "yyyy年m月"),
    **dict.fromkeys((35, 53, 56), "m月d日"),
}
_BUILT_IN_JAPAN = {14: "yyyy/m/d", 22: "yyyy/m/d h:mm"}
_JAPANESE_FONTS = ("ゴシック", "明朝", "メイリオ", "Meiryo", "Yu Gothic", "MS PGothic", "MS Gothic")


def format_codes(custom: Mapping[int, str], default_font: str) -> dict[int, str]:
    """Return a workbook's formats by id.

    The short date follows the computer's region, which only the default font hints at.
    """
    japanese = any(name in default_font for name in _JAPANESE_FONTS)
    return _BUILT_IN | (_BUILT_IN_JAPAN if japanese else {}) | dict(custom)


class NumberFormat:
    def __init__(self, code: str, from_1904: bool = False) -> None:
        self.code = code
        self._from_1904 = from_1904
        self._numbers, text = read_sections(code)
        self._shown: dict[float, tuple[str, bool]] = {}
        self.around_text = ["", ""]
        """What is shown before, between and after the copies of a cell's text."""
        if text:
            self.around_text = [""]
            for token in text.tokens:
                if token.code == "@":
                    self.around_text.append("")
                else:
                    self.around_text[-1] += token.text
        self.keeps_text = [part.strip() for part in self.around_text] == ["", ""]

    def show(self, value: float) -> tuple[str, bool]:
        """Return the value as it is shown, and whether the format could be followed."""
        if value not in self._shown:
            self._shown[value] = self._show(value)
        return self._shown[value]

    def is_date(self, value: float) -> bool:
        section, _ = choose_section(self._numbers, value)
        return section is not None and is_date(section)

    def _show(self, value: float) -> tuple[str, bool]:
        if not math.isfinite(value):
            return str(value), True
        section, signed = choose_section(self._numbers, value)
        if section is None:
            return general(value), True
        try:
            if not section.known:
                raise UnknownFormatError
            if is_date(section):
                return show_date(section, signed, self._from_1904).strip(), True
            return show_number(section.tokens, signed).strip(), True
        except UnknownFormatError:
            return general(value), False
