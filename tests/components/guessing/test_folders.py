"""A game folder's table is read as it would be alone, unless the folder says otherwise."""

import os
from pathlib import Path

import pytest

from tests import pdfs

GERMAN = "Titel,Anzahl,Wirkung,Angriff\nOtter,4,Ziehe eine Karte.,71\nReiher,2,Wirf eine ab.,72\n"
LOANS = "Name,Amount,Text\nSmall,5,Take this many coins.\nBig,3,Take this many coins.\n"


def folder(table, deck="", template=None, more=""):
    Path("g/templates").mkdir(parents=True, exist_ok=True)
    Path("g/cards.csv").write_text(table, encoding="utf-8")
    Path("g/game.yaml").write_text(f"decks: [{{id: cards, table: cards.csv, {deck}}}]\n{more}")
    if template:
        text = f'elements: [{{text: "{template}", box: [5, 5, 50, 50]}}]'
        Path("g/templates/default.yaml").write_text(text, encoding="utf-8")


def test_a_folder_prints_what_its_table_prints_alone(pnp, built):
    folder(GERMAN)
    run = pnp("build", "--game", "g", "--json")
    assert (run.codes, run.json["cards"]) == ([], 6)
    assert run.json["read"][0]["columns"][1] == {
        "heading": "Anzahl",
        "field": "count",
        "role": "count",
    }
    printed = pdfs.words(Path("pnp-out/g.pdf"))
    assert all(
        word in printed and word in built(GERMAN).text for word in ("Otter", "Angriff", "71")
    )


def test_a_guessed_title_changes_no_generated_id(pnp):
    """These are the ids that 1.1 gave, when it took neither heading for a title or a count."""
    folder(GERMAN)
    cards = pnp("list", "--game", "g", "--json").json["components"]
    assert [(card["title"], card["id"]) for card in cards] == [
        ("Otter", "zgkwrc"),
        ("Reiher", "dgbksv"),
    ]


def test_ids_from_all_fields_are_the_same_with_and_without_a_template(pnp):
    table = "Title,Name,ATK/DEF,Wiki,Bild\nBoat,Ann,1/2,https://example.org/a,a.png\nBoat,Bo,2/2,https://example.org/b,b.png\n"
    ids = []
    for template in (None, "{title}"):
        folder(table, template=template)
        ids.append([card["id"] for card in pnp("list", "--game", "g", "--json").json["components"]])
    assert ids[0] == ids[1] and len(set(ids[0])) == 2


def test_a_template_may_name_a_field_by_any_known_heading(pnp):
    folder(GERMAN, template="{title} {text} {Angriff}")
    run = pnp("build", "--game", "g", "--json")
    assert (run.codes, run.json["cards"]) == (["guessed-count"], 6)
    assert "cards.csv.pnp.yaml" not in os.listdir("g")


@pytest.mark.parametrize(
    ("table", "deck", "template", "more", "cards"),
    [
        (GERMAN, "", "{Titel} {Wirkung} {Angriff} {Anzahl}", "", 2),
        (GERMAN, "total: 2", None, "", 2),
        (GERMAN, "hide: [Anzahl]", None, "", 2),
        (GERMAN, "parts: {Anzahl: stat}", None, "", 2),
        (GERMAN, "", None, "scoring: {holds: {hand: {decks: cards}}, steps: [{sum: anzahl}]}", 2),
        ("Name,Amount\nOtter,3\nHeron,2\n", "", "{title}", "", 5),
        ("Name,Number\nOtter,3\nHeron,3\n", "", "{title} {value}", "", 2),
        (LOANS, "total: 8", None, "", 8),
        (LOANS, "columns: {count: Amount}", None, "", 8),
        (LOANS, "parts: {Amount: stat}", "{title} {text} {Amount}", "", 2),
        ("id,title\n1,Otter\n2,\n", "", None, "", 2),
    ],
)
def test_what_a_folder_says_is_not_guessed(pnp, table, deck, template, more, cards):
    folder(table, deck, template, more)
    run = pnp("build", "--game", "g", "--json")
    assert (run.codes, run.json["cards"]) == ([], cards)


def test_a_doubt_in_a_folder_names_the_decks_keys(pnp):
    folder("Name,Amount\nSmall,5\nBig,10\nHuge,20\n")
    run = pnp("build", "--game", "g", "--json")
    assert (run.code, run.codes) == (1, ["count-in-doubt"])
    assert 'parts: {"Amount": count}' in run.err and "game.yaml" in run.err
    folder("Name,Amount\nSmall,5\nBig,10\nHuge,20\n", 'parts: {"Amount": count}')
    assert pnp("build", "--game", "g", "--json").json["cards"] == 35


@pytest.mark.parametrize(
    ("table", "options", "cards"),
    [
        ("Name,Amount\nOtter,30\nHeron,2\n", ["--column", "count=Amount"], 32),
        ("Name,Amount\nOtter,3\nHeron,2\n", ["--column", "stat=Amount"], 2),
        ("Name,Menge\nOtter,3\nHeron,2\n", ["--column", "stat=Menge"], 2),
        ("Apple\nBanana\n", ["--no-header"], 2),
        ("Name,Type,Cost,Text\nOtter,Beast,1,Swim.\n,Beast,,\n", ["--stubs", "skip"], 1),
        ("id,Name\n1,Otter\n2,\n", [], 1),
        ("Name,Print\nOtter,TRUE\nHeron,FALSE\n", ["--column", "include=Print"], 1),
    ],
)
def test_a_new_folder_keeps_the_answers(pnp, table, options, cards):
    Path("t.csv").write_text(table)
    assert pnp("new", "g", "--from", "t.csv", *options).code == 0
    assert pnp("build", "--game", "g", "--json").json["cards"] == cards
