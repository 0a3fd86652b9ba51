"""What a cell prints and what it scores."""

import io
from fractions import Fraction
from pathlib import Path

import pytest
import xlwt

from components.numbers import parse_number
from rules.formulas.columns import Columns
from rules.formulas.values import FormulaError
from rules.loading import load_game
from tests import pdfs
from tests.components.tables.workbook_samples import cell, ods, table, xlsx

TABLEAU = "players: [{name: Aki, cards: [C0]}, {name: Ben, cards: [C1]}]"


def read(content, name="cards.csv"):
    """Return what each card prints as its value, and what a formula gets from it."""
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    game = load_game(Path(name))
    columns = Columns(game)
    return [(card.text("value").en, columns.cells(card)["value"]) for card in game.cards()]


def typed(cells, delimiter=";"):
    rows = [f'C{n}{delimiter}"{text}"\n' for n, text in enumerate(cells)]
    return f"Name{delimiter}Points\n" + "".join(rows)


def formatted_xlsx(code, value, heading="Points"):
    def fill(sheet, style):
        sheet.write_row(0, 0, ["Name", heading])
        sheet.write(1, 0, "C0")
        sheet.write(1, 1, value, style(num_format=code))

    return xlsx(fill)


def formatted_xls(code, value):
    sheet = (book := xlwt.Workbook()).add_sheet("s")
    sheet.write(0, 0, "Name")
    sheet.write(0, 1, "Points")
    sheet.write(1, 0, "C0")
    sheet.write(1, 1, value, xlwt.easyxf(num_format_str=code))
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1.000", "500"], [1000, 500]),
        (["1,250", "2", "0,125"], [1.25, 2, 0.125]),
        (["1,5", "2"], [1.5, 2]),
        (["1,5", "X"], [1.5, "x"]),
        (["１，５", "－２"], [1.5, -2]),
        (["1.250", "2,5"], [1250, 2.5]),
        (["1.250", "2.5"], [1.25, 2.5]),
        (["1,250", "1,000,000"], [1250, 1000000]),
        (["-1.250", "1.234,5"], [-1250, 1234.5]),
        (
            ["1 000", "2\u00a0500,5", "3\u202f000", "4'000", "5’000"],
            [1000, 2500.5, 3000, 4000, 5000],
        ),
        (["1,00,000", "2"], [100000, 2]),
        (["1.1250", "2"], [1.125, 2]),
        (["−1", "–2", "—3", "‑4", "ー5", "- 6", "﹣7"], [-1, -2, -3, -4, -5, -6, -7]),
        (["4½", "-½", "③"], [4.5, -0.5, 3]),
        (["1,5", "1,2,3"], [(1, 5), (1, 2, 3)]),
        (["A,2,3", "1,2,X"], [("a", 2, 3), (1, 2, "x")]),
        (["$1,000", "1,5 kg", "1,5"], ["$1,000", "1,5 kg", 1.5]),
        (["1.25E+03", "-2,50E-01"], [1250, -0.25]),
        (["1, 5", "2、2"], [(1, 5), (2, 2)]),
    ],
)
def test_a_typed_number_follows_its_column_and_prints_as_typed(cells, expected):
    assert read(typed(cells)) == list(zip(cells, expected, strict=True))


@pytest.mark.parametrize(
    ("cells", "delimiter", "readings"),
    [
        (["1,250", "2"], ";", "1250 or 1.25"),
        (["1,250", "2"], ",", "1250 or 1.25"),
        (["1,500", "2"], ";", "1500 or 1.5"),
        (["1.000", "2"], ",", "1000 or 1,"),
        (["-1.125", "500"], ",", "-1125 or -1.125"),
        (["1.250", "0,5", "0.5"], ";", "1250 or 1.25"),
        (["1,500", "1, 2"], ",", "1500 or the list 1, 500"),
        (["1,000, 2,000", "2"], ",", "1000 or the list 1, 000"),
        (["(2)", "2"], ",", "-2 or 2"),
        (["2-", "2"], ",", "-2 or 2"),
        (["▲2", "2"], ",", "-2 or 2"),
        (["3¹", "4"], ",", "'3¹' has a raised"),
        (["3₂", "4"], ",", "'3₂' has a raised"),
        (["3①", "4"], ",", "'3①' has a raised"),
        (["1,5²", "4"], ",", "'1,5²' has a raised"),
    ],
)
def test_an_unclear_number_is_refused_when_scored(pnp, cells, delimiter, readings):
    Path("cards.csv").write_text(typed(cells, delimiter), encoding="utf-8")
    Path("t.yaml").write_text(TABLEAU)
    run = pnp("check", "t.yaml", "--game", "cards.csv")
    assert run.code == 1
    assert readings in run.out + run.err and "cards.csv:2" in run.out + run.err


def test_the_kind_of_file_settles_what_its_own_notation_does():
    assert read(typed(["1,500", "2"], ","))[0] == ("1,500", 1500)
    assert read('[{"name": "A", "points": 1.125}]', "cards.json") == [("1.125", 1.125)]


@pytest.mark.parametrize("text", ["3¹", "²", "1⑵", "⒊"])
def test_folded_marks_are_no_digits(text):
    assert parse_number(text) is None


def test_a_fraction_in_small_digits():
    assert parse_number("1¹⁄₂") == Fraction(3, 2)


def test_a_digit_raised_by_its_font_is_refused():
    def fill(sheet, style):
        sheet.write_row(0, 0, ["Name", "Points"])
        sheet.write(1, 0, "C0")
        sheet.write_rich_string(1, 1, "3", style(font_script=1), "1")

    with pytest.raises(FormulaError, match="raised"):
        read(xlsx(fill), "cards.xlsx")


@pytest.mark.parametrize("make", [formatted_xlsx, formatted_xls])
@pytest.mark.parametrize(
    ("code", "value", "printed", "scored"),
    [
        ("0;[Red]0", -2, "-2", -2),
        ("0;[Red]-0", -2, "-2", -2),
        ("+0;0", -2, "-2", -2),
        ("#,##0_);(#,##0)", -1250, "-1,250", -1250),
        ("$#,##0.00_);[Red]($#,##0.00)", -7.5, "-$7.50", -7.5),
        ('_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)', -3, "-$3", -3),
        ('0;(0);"-"', 0, "-", 0),
        ('0" VP";[Red]0" VP"', -6, "-6 VP", -6),
        ('"VP "0;[Red]"VP "0', -6, "VP -6", -6),
        ('"Gain "0;"Lose "0', -3, "Lose 3", -3),
        ("[Red][<0]0;0", -2, "-2", -2),
        ("0;▲0", -4, "▲4", -4),
        ("0;0-", -4, "4-", -4),
        ("0%;[Red]0%", -0.25, "-25%", -0.25),
        ("# ?/?;[Red]# ?/?", -1.5, "-1 1/2", -1.5),
        ("#,##0,;[Red]#,##0,", -12000, "-12", -12),
        ("0;;0", -5, "-5", -5),
        (";;;", 5, "5", 5),
        ("0;-0;;", 0, "", 0),
        ("0", 2.5, "3", 3),
        ("0;[Red]0", -0.2, "0", 0),
        ("0.000", 1, "1.000", 1),
        ("General", 1.125, "1.125", 1.125),
        ("#,##0", 1125, "1,125", 1125),
        ("m/d", 46024, "1/2", "1/2"),
    ],
)
def test_a_formatted_number_scores_what_it_prints(make, code, value, printed, scored):
    assert read(make(code, value), "cards.xlsx") == [(printed, scored)]


@pytest.mark.parametrize(
    ("positive", "shown", "value", "printed"),
    [
        ("", "2", -2, "-2"),
        ("", "-2", -2, "-2"),
        ("", "(1.250)", -1250, "-1.250"),
        ("", "1,250", 1.25, "1,250"),
        ("", "1,250", 1250, "1,250"),
        ("", "", -5, "-5"),
        ("", "($7.50)", -7.5, "-$7.50"),
        (" VP", "6 VP", -6, "-6 VP"),
        ("Gain ", "Lose 3", -3, "Lose 3"),
    ],
)
def test_a_formatted_number_in_ods(positive, shown, value, printed):
    styles = f"""
        <number:number-style style:name="P"><number:text>{positive}</number:text></number:number-style>
        <number:number-style style:name="N">
          <style:map style:condition="value()&gt;=0" style:apply-style-name="P"/>
        </number:number-style>
        <style:style style:name="ce" style:data-style-name="N"/>"""
    number = cell(shown, "ce", f'office:value-type="float" office:value="{value}"')
    book = ods(styles, table(cell("Name") + cell("Points"), cell("C0") + number))
    assert read(book, "cards.ods") == [(printed, value)]


def test_a_number_keeps_its_sign_on_the_printed_card(pnp):
    Path("cards.xlsx").write_bytes(formatted_xlsx("0;[Red]0", -2))
    assert pnp("build", "--game", "cards.xlsx").code == 0
    assert "-2" in pdfs.text(Path("pnp-out/cards.pdf")).replace("−", "-")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("name;count\nA;1.000\nB;500\n", [1000, 500]),
        ("name;count\nA;2,000\nB;0,000\n", [2, 0]),
        (formatted_xlsx("0.000", 2, "count"), [2]),
        (formatted_xlsx("#,##0", 1000, "count"), [1000]),
        (formatted_xlsx("0;-0;;", 0, "count"), ["no-cards"]),
        (formatted_xlsx("0;[Red]0", -2, "count"), ["bad-count"]),
        ("name;count\nA;1.000\nB;2\n", ["unclear-number"]),
        ("name;count\nA;3¹\nB;2\n", ["unclear-number"]),
        ("name;count\nA;1,5\nB;2\n", ["bad-count"]),
    ],
    ids=range(9),
)
def test_counts(listed, content, expected):
    run = listed(content)
    assert (run.codes or [card["count"] for card in run.json["components"]]) == expected


def test_of_two_columns_with_one_heading_neither_is_scored_unasked():
    with pytest.raises(FormulaError, match="B and C are both headed 'Points'"):
        read("Name,Points,Points\nA,1,2\n")


def test_a_date_is_never_printed_as_a_count_of_days(listed):
    run = listed(formatted_xlsx("[$-419]mmmm", 46024))
    assert (run.code, run.codes) == (1, ["number-format"])


@pytest.mark.parametrize(("heading", "codes"), [("Attack", []), ("", ["second-header"])])
def test_a_second_table_is_not_read_under_the_labels_of_the_first(listed, heading, codes):
    run = listed(f"Name,Type,Cost,Points\nA,x,1,2\nName,Type,Cost,{heading}\nB,y,3,4\n")
    assert (run.code, run.codes) == (0, codes)
    assert run.json["components"][1].get("Attack") == (4 if heading else None)
