"""Test that the default theme's frame and type suit what a game is about and written in."""

from pathlib import Path

import pytest

from components.model.design.colors import lightness
from components.model.source import Source
from layout.cards.faces import FaceDrawer
from layout.marks import TextRun, leaves
from rules.loading import load_game

FANTASY = ["Goblin", "Old Wizard", "Dragon", "Potion"]
SCIFI = ["Robot", "Spaceship", "Laser", "Satellite"]
EVERYDAY = ["Apple", "Bus", "Cat", "Desk"]


def first_card(table, theme=None):
    Path("t.csv").write_text(table, encoding="utf-8")
    piece, *_ = FaceDrawer(load_game(Source(Path("t.csv"), theme=theme)), "en").pieces()
    return [mark for mark in leaves(piece.front.marks) if isinstance(mark, TextRun)]


def run_with(words, runs):
    return next(run for run in runs if words in run.text)


@pytest.mark.parametrize(
    ("titles", "font"),
    [
        (FANTASY + EVERYDAY, "Grenze"),
        (SCIFI + EVERYDAY, "Oxanium"),
        (FANTASY[:3] + EVERYDAY, "Outfit"),
        (FANTASY + SCIFI, "Outfit"),
        ([f"Apple {n}" for n in range(60)] + [f"Dragon {n}" for n in range(60)], "Outfit"),
    ],
)
def test_the_titles_type_follows_the_genre_of_the_first_rows(titles, font):
    rows = "".join(f"{title},Gain one point.\n" for title in ["Zorblax", *titles])
    assert run_with("Zorblax", first_card(f"Name,Text\n{rows}")).font.name.startswith(font)


@pytest.mark.parametrize(("first", "then"), [("Potion", "Pencil"), ("Pencil", "Potion")])
def test_a_new_title_does_not_reframe_the_cards_that_were_built(pnp, first, then):
    for title in (first, then):
        rows = "".join(f"{each},Gain one point.\n" for each in [*FANTASY[:3], *EVERYDAY, title])
        Path("t.csv").write_text(f"Name,Text\n{rows}")
        run = pnp("build", "--game", "t.csv", "--changed", "--json")
    assert run.json["cards"] == 1


def test_a_theme_with_only_its_own_fonts_keeps_them_in_any_genre():
    Path("mine").mkdir()
    fonts = "fonts: {heading: YoungSerif-Regular.ttf, body: NotoSans-Regular.ttf}"
    Path("mine/theme.yaml").write_text(fonts)
    rows = "".join(f"{title},Gain one point.\n" for title in FANTASY)
    runs = first_card(f"Name,Text\n{rows}", theme="mine")
    assert run_with("Goblin", runs).font.name.startswith("YoungSerif")


def test_japanese_flavour_is_upright_unless_the_designer_marks_it():
    runs = first_card("Name,Text,Flavor\n灯台,*必ず*引く。,遠い海\n港,捨てる。,近い海\n")
    assert not run_with("遠い", runs).effects.slanted
    assert run_with("必ず", runs).effects.slanted


def test_a_japanese_title_shrinks_rather_than_leave_one_letter_on_a_line():
    runs = first_card("Name,Cost,Text\n東京大学総合図書館,1,引く。\n港,2,捨てる。\n")
    assert "東京大学総合図書館" in [run.text for run in runs]


def test_a_label_too_long_for_its_chip_is_dark():
    label = "What happens when the card leaves the table"
    runs = first_card(f"Name,Text,{label}\nOwl,Draw.,Each player takes a coin from the bank.\n")
    assert lightness(run_with("What happens", runs).color) < 0.6
