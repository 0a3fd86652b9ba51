"""Whole decks: adding, changing and deleting them, giving them art, and leaving a workbook alone."""

import io
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from PIL import Image

from rules.loading import load_game
from tests.pnp.web.editor.test_cards_tables import DESIGN, folder, grid, saved

TABLE = "Name,Attack\nImp,1\nOgre,4\n"


def picture():
    Image.new("RGB", (900, 700), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def fronts(opened):
    return [card["front"] for card in opened.get("/state").json["cards"]]


@pytest.mark.parametrize("design", [{}, {"default": DESIGN}], ids=["themed", "own design"])
@pytest.mark.parametrize(
    ("kind", "shape", "size"),
    [
        ("card", "rect", [44, 67]),
        ("token", "round", [25, 25]),
        ("token", "hex", [43.3, 50]),
        ("token", "triangle", [50, 43.3]),
        ("board", "rect", [380, 270]),
        ("standee", "rect", [24, 32]),
    ],
)
def test_a_new_deck_has_a_piece_that_prints(tab, design, kind, shape, size):
    opened = tab(folder(TABLE, **design))
    opened.edit("cards.addDeck", name="Gold, old", kind=kind, shape=shape, size=size)
    deck, card = opened.state["decks"][-1], opened.state["cards"][-1]
    assert (deck["name"], deck["kind"], deck["size"]) == ("Gold, old", kind, size)
    assert card["title"] == "Gold, old"
    assert opened.get("/state").json["problems"] == []


def test_a_deck_is_renamed_resized_deleted_and_brought_back(tab):
    opened = tab(folder(TABLE, more="  # Coins\n  - {id: e, cards: [{title: Coin}]}\n"))
    opened.edit("cards.changeDeck", deck="d", name="Foes", size=[70, 120])
    assert (opened.state["decks"][0]["name"], opened.state["decks"][0]["size"]) == (
        "Foes",
        [70, 120],
    )
    manifest = saved("game.yaml")
    opened.edit("cards.deleteDeck", deck="d")
    assert ([deck["id"] for deck in opened.state["decks"]], saved()) == (["e"], TABLE)
    assert opened.send("cards.deleteDeck", {"deck": "e"}).status_code == 422
    opened.post("/undo")
    assert saved("game.yaml") == manifest


def test_a_new_total_is_accepted(tab):
    opened = tab(folder(TABLE, entry=", total: 5", more="totals: {cards: 5}\n"))
    opened.edit("cards.acceptTotals", deck="d")
    assert opened.state["problems"] == []


@pytest.mark.parametrize(
    ("name", "table", "row"),
    [("cards.csv", TABLE, 2), ("cards.yaml", "- title: Imp\n- title: Ogre\n", 1)],
)
@pytest.mark.parametrize("part", ["image", "icon"])
def test_art_gets_a_column_and_changes_its_card(tab, name, table, row, part):
    opened = tab(folder(table, name))
    before, choice = fronts(opened), {"row": row, "name": "game-icons:anvil"}
    if part == "image":
        choice = {"row": row, "upload": opened.upload("imp.png", picture()).json["token"]}
    notices = opened.edit("cards.setArt", deck="d", part=part, choices=[choice])["notices"]
    opened.edit("cards.setArt", deck="d", part=part, choices=[choice])
    shown = grid(opened)
    assert shown["rows"][0]["cells"][shown["art"][part]] == choice.get("name", "art/imp.png")
    assert [column["part"] for column in shown["columns"]].count(part) == 1
    assert fronts(opened)[0] != before[0] and not notices
    assert opened.get("/state").json["problems"] == []


@pytest.mark.parametrize("look", ["art", "text", "number"])
def test_each_look_prints_any_icon_of_a_yaml_card_and_only_warns_of_an_unknown_one(tab, look):
    opened = tab(folder("- {title: Imp, value: 1}\n", "cards.yaml", f", look: {look}"))
    seen = fronts(opened)
    for name in ("coin", "game-icons:anvil", "zzqx"):
        assert opened.get("/state").json["problems"] == []
        opened.edit("cards.setArt", deck="d", part="icon", choices=[{"row": 1, "name": name}])
        seen += fronts(opened)
    assert len(set(seen[:3])) == 3
    assert [each["severity"] for each in opened.get("/state").json["problems"]] == ["warning"]


@pytest.mark.parametrize(("element", "notices"), [("text: '{title}'", 1), ("icon: '{icon}'", 0)])
def test_each_icon_that_a_design_has_no_place_for_gets_a_notice(tab, element, notices):
    design = f"elements: [{{{element}, box: [5, 5, 40, 20]}}]\n"
    opened = tab(folder("- title: Imp\n", "cards.yaml", ", template: own", own=design))
    for name in ("coin", "game-icons:anvil"):
        done = opened.edit(
            "cards.setArt", deck="d", part="icon", choices=[{"row": 1, "name": name}]
        )
        assert len(done["notices"]) == notices


def test_a_picture_is_stored_where_it_was_promised(tab):
    opened = tab(folder(TABLE))
    token = opened.upload("imp.png", picture()).json["token"]
    path = opened.get("/art/path", upload=token).json["path"]
    assert not Path("game", path).exists()
    opened.edit("cards.addPicture", upload=token)
    assert Path("game", path).read_bytes() == picture()


def test_a_workbook_is_never_written_and_its_csv_gives_the_same_cards(tab):
    book = openpyxl.Workbook()
    bold = CellRichText("Then ", TextBlock(InlineFont(b=True), "draw"), ", twice.")
    rows = [
        ["Beasts"],
        ["Name", "Qty", "Chance", "Text"],
        ["Imp", 3, 0.5, bold],
        ["Bat", 2, 0.25, "Fly."],
    ]
    for row in [*rows, ["Total", 5]]:
        book.active.append(row)
    book.active["C3"].number_format = book.active["C4"].number_format = "0%"
    book.save(data := io.BytesIO())
    opened = tab(folder(data.getvalue(), "cards.xlsx"))
    before = fronts(opened)
    assert grid(opened)["kind"] == "workbook"
    asked = {"deck": "d", "action": "type", "cells": [[3, "0", "Elf"]]}
    assert opened.send("cards.change", asked).status_code == 422

    opened.edit("cards.toCsv", deck="d")
    assert (grid(opened)["kind"], fronts(opened)) == ("text", before)
    assert [card.count for card in load_game("game").cards()] == [3, 2]
    assert Path("game/cards.xlsx").read_bytes() == data.getvalue()


def test_a_linked_sheet_is_not_edited_and_its_link_goes_with_its_deck(tab):
    more = (
        "  - {id: e, cards: [{title: Coin}]}\nlinks: {cards.csv: 'https://sheets.example/a.csv'}\n"
    )
    opened = tab(folder(TABLE, more=more))
    assert grid(opened)["kind"] == "linked"
    asked = {"deck": "d", "action": "type", "cells": [[2, "0", "Elf"]]}
    assert (opened.send("cards.change", asked).status_code, saved()) == (422, TABLE)
    opened.edit("cards.deleteDeck", deck="d")
    assert opened.get("/links").json == []
