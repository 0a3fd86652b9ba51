"""Test the comments, long rows and grouped headings of tables made for other tools."""

import pytest

from components.tables.assigned import find_column
from components.tables.body import read_body
from components.tables.csv_reader import read_delimited


def read(text):
    problems = []
    body = read_body(read_delimited(text, "t.csv", None, problems), "t.csv", True, None, problems)
    return body, [(problem.code, problem.severity) for problem in problems]


def firsts(body):
    return [cells[0] for _, cells in body.lines]


@pytest.mark.parametrize(
    "comment",
    ["# Big ones", "// to do: more, better, cheaper", "## Foes,", "# Elf,2", "; old", "#"],
)
def test_a_comment_is_left_out_and_named(comment):
    body, problems = read(f"Name,Cost\nImp,1\n{comment}\nOgre,4\n")
    assert (firsts(body), problems) == (["Imp", "Ogre"], [("comment-row", "warning")])


def test_a_mark_before_a_count_comments_the_card_out():
    body, _ = read("@count,name\n2,Imp\n#3,Elf\n1,Ogre\n")
    assert firsts(body) == ["2", "1"]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Name", "#1"),
        ("Name", "#winning"),
        ("Color", "#ff0000"),
        ("Name", "# of players"),
        ("Text", "# Rules"),
    ],
)
def test_a_card_may_start_with_a_hash(heading, cell):
    body, problems = read(f"{heading},Cost\nImp,1\n{cell},2\n")
    assert (firsts(body), problems) == (["Imp", cell], [])


def test_comments_above_the_header_are_not_taken_for_it():
    body, problems = read(
        "# Foes, by Ann\n# Draft 2, in May\n# Print, then cut\nName,Cost\nImp,1\n"
    )
    assert (body.header, firsts(body), problems) == (["Name", "Cost"], ["Imp"], [])
    assert read("#,Name\n1,Imp\n2,Text\n")[0].header == ["#", "Name"]


@pytest.mark.parametrize(
    ("header", "row", "severity"),
    [
        ("Name,Text", "Imp,Bites.,Runs away.", "warning"),
        ("Name,Text", "Imp,Draw 1,then discard.", "error"),
        ("Name,Text,Cost", "Imp,Bite,Run,2", "error"),
        ("Name,Cost", "Imp,1,5", "error"),
    ],
)
def test_many_long_rows_are_a_column_unless_a_cell_was_cut_in_two(header, row, severity):
    plain = ",".join({"Name": "Elf", "Text": "Hides.", "Cost": "1"}[h] for h in header.split(","))
    body, problems = read("\n".join([header, plain, row, row, row]))
    assert set(problems) == {("extra-cells", severity)}
    assert len(body.lines) == (4 if severity == "warning" else 1)


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("Imp,Draw 1, then discard.,2", ["Imp", "Draw 1, then discard.", "2"]),
        ("Imp, the Bold,Hit, run, hide.,2", ["Imp, the Bold", "Hit, run, hide.", "2"]),
        ("Imp,Roll (1,2,3).,2", ["Imp", "Roll (1,2,3).", "2"]),
        ('"Imp, ""Jr""",Hit, run.,', ['Imp, "Jr"', "Hit, run.", ""]),
    ],
)
def test_a_comma_in_a_text_needs_no_quotes_where_only_one_reading_fits(row, cells):
    body, problems = read(f"Name,Text,Cost\nElf,Hides.,1\n{row}\nOgre,Hits.,3\n")
    assert (body.lines[1], problems) == ((3, cells), [("unquoted-text", "warning")])


@pytest.mark.parametrize(
    "rows",
    [
        "Elf, Hides., 1\nImp, Hit, run., 2",  # every comma has a space
        "Elf,Hides.,1\nImp,Hit, run., 2",  # so has the one before the cost
        'Elf,Hides.,1\nImp,"Hit", run.,2',
    ],
)
def test_a_comma_that_may_part_two_cells_is_an_error(rows):
    assert read(f"Name,Text,Cost\n{rows}\n")[1] == [("extra-cells", "error")]


def test_repeated_headings_take_the_names_of_their_groups():
    body, problems = read(",Needs,,Gives,,\nName,Wood,Clay,Wood,Clay,Count\nHut,1,2,3,4,1\n")
    assert [column.heading for column in sorted(body.columns)] == [
        *("Name", "Needs: Wood", "Needs: Clay", "Gives: Wood", "Gives: Clay", "Count")
    ]
    assert problems == []
    assert [find_column(body.columns, name).position for name in ("Wood", "Wood D")] == [1, 3]
