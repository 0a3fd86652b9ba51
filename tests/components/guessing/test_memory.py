"""A table's reading is kept beside it, so that an edit never changes what a column means."""

import os
from pathlib import Path

import pytest
import yaml

import pnp as api
from components.guessing import memory
from components.problems import file_error

MEMORY = Path("cards.csv.pnp.yaml")


def amounts(*numbers, heading="Amount"):
    rows = (f"Beast {chr(97 + n)},{number},Run." for n, number in enumerate(numbers))
    return "\n".join([f"Name,{heading},Text", *rows])


def test_the_file_says_each_columns_part(built):
    built(amounts(20, 5, 2), "--column", "count=Amount")
    sheet = yaml.safe_load(MEMORY.read_text())["sheets"]["cards"]
    assert sheet["parts"] == {"Name": "title", "Amount": "count", "Text": "text"}


@pytest.mark.parametrize(("edited", "cards"), [(21, 28), (500, 507), (0, 7)])
def test_editing_a_cell_keeps_the_copies(built, edited, cards):
    assert built(amounts(20, 5, 2), "--column", "count=Amount").cards == 27
    assert built(amounts(edited, 5, 2)).cards == cards


def test_a_slip_in_the_copies_is_an_error_and_no_new_reading(built):
    built(amounts(2, 3, heading="Anzahl"))
    assert built(amounts("two", "three", heading="Anzahl")).codes == ["bad-count"] * 2


def test_a_renamed_column_is_guessed_afresh(built):
    built(amounts(3, 3, 2), "--column", "stat=Amount")
    assert built(amounts(3, 3, 2, heading="Copies")).cards == 8


def test_a_new_column_that_claims_the_copies_is_asked_about(built):
    built(amounts(3, 3, 2), "--column", "count=Amount")
    deck = built("Name,Amount,Text,Qty\nOtter,3,Run.,4\nHeron,3,Run.,1\n")
    assert deck.codes == ["count-in-doubt"]


def test_a_new_title_column_takes_the_place_of_a_guessed_one(built):
    assert built("Elain,Text\nOtter,Swim away.\nHeron,Fly away.\n").roles["Elain"] == "title"
    assert built("Elain,Text,Title\nOtter,Swim.,Dive\nHeron,Fly.,Soar\n").roles["Title"] == "title"


def test_a_column_that_was_left_off_prints_once_it_is_for_players(built):
    built("Name,More\nOtter,https://example.org/a\nHeron,https://example.org/b\n")
    assert "Swap two" in built("Name,More\nOtter,Swap two cards.\nHeron,Draw a card.\n").text


def test_art_that_arrives_later_is_printed(built):
    from PIL import Image

    table = "Name,Bild\nOtter,otter.png\n"
    assert built(table).roles["Bild"] == "no-pictures"
    Image.new("RGB", (900, 900)).save("otter.png")
    assert built(table).roles["Bild"] == "image"


def test_a_header_that_is_added_later_is_no_card(built):
    assert built("Apple\nBanana\n", "--no-header").cards == 2
    assert built("Name\nApple\nBanana\n").cards == 2


def test_hiding_is_for_one_build_unless_the_file_says_so(built):
    table = "Name,Text\nOtter,Swap two.\n"
    assert "Swap" not in built(table, "--hide", "Text").text
    assert "Swap" in built(table).text
    MEMORY.write_text(MEMORY.read_text().replace("Text: text", "Text: Hidden"))
    assert "Swap" not in built(table).text
    assert "Swap" not in built(table).text


def test_an_edit_of_the_file_overrules_an_earlier_answer(built):
    built(amounts(3, 3, 2), "--column", "count=Amount")
    MEMORY.write_text(MEMORY.read_text().replace("Amount: count", "Amount: stat"))
    assert built(amounts(3, 3, 2)).cards == 3


def test_answers_given_one_at_a_time_add_up(built):
    table = amounts(3, 3, 2) + "\nAttacks,,\nDefences,,\n"
    assert built(table).codes == ["count-in-doubt", "rows-in-doubt"]
    assert built(table, "--stubs", "skip").codes == ["count-in-doubt"]
    assert built(table, "--column", "count=Amount").cards == 8


@pytest.mark.parametrize("heading", ['"a: b"', "null", "#", "1", "名前", '"say ""x"""', "a\u0085b"])
def test_any_heading_can_be_remembered(built, heading):
    table = f"Name,{heading}\nOtter,4\nHeron,2\n"
    assert built(table, "--column", "count=B").cards == 6
    assert built(table).cards == 6


def test_a_broken_file_is_reported_and_left_as_it_is(built):
    broken = "version: 1\nsheets:\n  cards:\n    parts: {Name: titel}\n"
    MEMORY.write_text(broken)
    deck = built("Name\nOtter\n")
    assert (deck.code, MEMORY.read_text()) == (1, broken)
    assert "cards.csv.pnp.yaml:4" in deck.err and "delete this file" in deck.err


def test_an_unchanged_reading_is_not_written_again(built):
    built("Name\nOtter\n")
    MEMORY.write_text(noted := MEMORY.read_text() + "# mine\n")
    built("Name\nOtter\nHeron\n")
    assert MEMORY.read_text() == noted


def test_a_folder_that_cant_be_written_still_builds(built, monkeypatch):
    def refuse(path, _):
        raise file_error(path, PermissionError(13, "Permission denied"), writing=True)

    monkeypatch.setattr(memory, "write_own_file", refuse)
    deck = built(amounts(3, 3, 2), "--column", "count=Amount")
    assert (deck.codes, deck.cards) == ([], 8)


def test_loading_in_a_program_reads_the_file_and_writes_none(built):
    Path("other.csv").write_text("Name\nOtter\n")
    api.load("other.csv")
    assert os.listdir() == ["other.csv"]
    built(amounts(3, 3, 2), "--column", "count=Amount")
    assert sum(card.count for card in api.load("cards.csv").components) == 8
