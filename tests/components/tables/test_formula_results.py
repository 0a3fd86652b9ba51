from pathlib import Path

import pytest
import xlwt

from tests.components.tables.test_cell_numbers import TABLEAU, formatted_xls
from tests.components.tables.workbook_samples import cell, edited, ods, table, xlsx


def with_formulas(*formulas, heading="Cost", saved_by_spreadsheet=False):
    def fill(sheet, style):
        sheet.write_row(0, 0, ["Name", "Power", heading])
        for row, (formula, result) in enumerate(formulas, 1):
            sheet.write_row(row, 0, [f"C{row - 1}", row])
            sheet.write_formula(row, 2, formula, None, result)

    if saved_by_spreadsheet:
        return edited(xlsx(fill), lambda part: part.replace(b' fullCalcOnLoad="1"', b""))
    return xlsx(fill)


def ods_formula(inside):
    formula = f'<table:table-cell table:formula="of:=[.A2]">{inside}</table:table-cell>'
    return ods(table(cell("Name") + cell("Speed"), cell("C0") + formula))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (with_formulas(("=B2*2", 0), ("=B3*2", 0)), "without its result"),
        (with_formulas(("=B2*2", 0), heading="Speed"), "without its result"),
        (formatted_xls("0", xlwt.Formula("1+1")), "without its result"),
        (ods_formula(""), "without its result"),
        ("name,power,cost\nA,1,=B2*2\n", "without its result"),
        ("name;cost\nA;#BEZUG!\n", "#BEZUG!"),
        (with_formulas(("=B2/0", "#DIV/0!"), heading="Speed"), "#DIV/0!"),
        (with_formulas(('=IMAGE("a.png")', ""), heading="Image"), "IMAGE()"),
        (with_formulas(("=_xlfn.IMAGE(B2)", "#VALUE!"), heading="Image"), "IMAGE()"),
        (with_formulas(("=2*coins", "#NAME?"), saved_by_spreadsheet=True), "'2*coins"),
        (with_formulas(("=2*COUNT(hand)", 0), saved_by_spreadsheet=True), "'2*COUNT(hand)"),
    ],
    ids=range(11),
)
def test_a_formula_with_no_real_result_is_an_error(listed, content, cause):
    run = listed(content)
    assert (run.code, run.codes) == (1, ["formula-error"])
    assert cause in run.json["problems"][0]["message"]


@pytest.mark.parametrize(
    "content",
    [
        with_formulas(("=B2*0", 0), ("=COUNT(D1:D9)", 0), saved_by_spreadsheet=True),
        with_formulas(("=B2-1", 0), ("=B3-1", 1)),
        ods_formula("<text:p/>"),
        "name,text\nA,=2*D6\n",
    ],
    ids=range(4),
)
def test_true_results_are_read(listed, content):
    run = listed(content)
    assert (run.code, run.codes) == (0, [])


def test_a_hidden_formula_with_no_result_prints_but_does_not_score(pnp):
    Path("cards.xlsx").write_bytes(with_formulas(("=B2", 0), ("=B3", 0), heading="Bonus"))
    Path("game.yaml").write_text(
        "decks: [{id: s, table: cards.xlsx, hide: [Bonus]}]\nscoring: {steps: [{sum: bonus}]}"
    )
    Path("t.yaml").write_text(TABLEAU)
    assert pnp("list", "--game", "cards.xlsx", "--hide", "Bonus").code == 0
    run = pnp("check", "t.yaml", "--game", ".")
    assert run.code == 1 and "C2 was saved without its result" in run.out + run.err
