"""`libreoffice_formats.json` holds what LibreOffice 7.4 (en-US) shows for each format and value.

Formats on which it differs from Excel's rules are left out of it, and are tested from the rules.
"""

import json
import random
from pathlib import Path

import pytest

from components.tables.workbooks.number_formats import NumberFormat, format_codes

SAMPLES = json.loads(Path(__file__).with_name("libreoffice_formats.json").read_text("utf-8"))


def shown(code, value):
    form = NumberFormat(format_codes({}, "Calibri").get(code, code))
    if isinstance(value, str):
        return value.join(form.around_text).strip()
    text, followed = form.show(value)
    assert followed, code
    return text


@pytest.mark.parametrize("sample", SAMPLES, ids=["numbers", "dates", "built-in"])
def test_formats_show_as_in_libreoffice(sample):
    ours = [[code, *(shown(code, v) for v in sample["values"])] for code, *_ in sample["shown"]]
    assert ours == sample["shown"]


@pytest.mark.parametrize(
    ("code", "value", "expected"),
    [
        ("General", 0.1 + 0.2, "0.3"),
        ("General", 10 / 3, "3.333333333"),
        ("General", 4901234567894, "4901234567894"),
        ("General", 1.5e20, "1.5E+20"),
        ("General", 0.00001, "0.00001"),
        ("G/標準", 2.5, "2.5"),
        ('0"d"6', 2, "2d6"),
        ('[=0]"free";0', -3, "-3"),
        ("0.00", 1.005, "1.01"),
        ("# ?/10", 0.25, "3/10"),
        ("h:mm:ss", 59.6 / 86400, "0:01:00"),
        ("m/d(aaa)", 46024, "1/2(金)"),
        ("[$-ja-JP]ggge年", 46024, "令和8年"),
        ("[h]:mm", -0.0625, "-1:30"),
    ],
)
def test_formats_by_the_rules(code, value, expected):
    assert shown(code, value) == expected


def test_the_short_date_of_a_japanese_workbook_starts_with_the_year():
    assert NumberFormat(format_codes({}, "游ゴシック")[14]).show(46024) == ("2026/1/2", True)


@pytest.mark.parametrize("code", ["[DBNum1]0", "[$-419]mmmm", "B2yyyy", "[$-2000000]0", "0" * 300])
def test_a_format_that_is_not_followed_gives_the_bare_number(code):
    assert NumberFormat(code).show(12.5) == ("12.5", False)


def test_no_format_or_value_raises():
    pieces = [*'00##??..,,//%;;@"\\_*[] 19edmyhsg', "E+", "[h]", "[>1]", "AM/PM", "General", "aaa"]
    chance = random.Random(1)
    for _ in range(3000):
        form = NumberFormat("".join(chance.choices(pieces, k=chance.randint(1, 8))))
        for value in (0, -1.5, 0.999999, 46024.5, 2.9e6, 1e308, 5e-324, float("nan")):
            assert isinstance(form.show(value)[0], str)
