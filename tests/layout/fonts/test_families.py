"""Naming a font: by file or by family, in the manifest or with --font."""

from pathlib import Path

import pdfplumber
import pytest

import pnp as api
from tests import fonts
from tests.typesetting import embedded, write_card

STYLED = "a **b** *c* ***d***"
FOUR = [f"Boxes-{style}" for style in ("Regular", "Bold", "Italic", "BoldItalic")]


def test_four_styles_may_each_be_named(card):
    keys = {"regular": "Regular", "bold": "Bold", "italic": "Italic", "bold_italic": "Bold Italic"}
    for number, (key, style) in enumerate(keys.items()):
        fonts.write_font(f"g/{key}.ttf", f"Font{number}", style)
    printed = card(STYLED, top={"fonts": {"default": {key: f"{key}.ttf" for key in keys}}})
    assert printed.fonts == ["Font0-Regular", "Font1-Bold", "Font2-Italic", "Font3-BoldItalic"]
    assert not any(glyph.slant for glyph in printed.glyphs)


def test_the_other_styles_are_found_beside_a_file(card):
    fonts.write_styles("g")
    fonts.write_font("g/Boxes-Another.ttf", "Another", "Bold")
    assert card(STYLED, top={"fonts": {"default": "Boxes-Regular.ttf"}}).fonts == FOUR


@pytest.mark.parametrize("name", ["Big Boxes", "big-boxes"])
def test_an_installed_family_is_named_without_a_warning(card, installed, name):
    fonts.write_styles(installed / "deep", "Big Boxes")
    assert card(STYLED, font=name).fonts == [f"Big{font}" for font in FOUR]


def test_the_games_own_family_comes_before_an_installed_one(card, installed):
    fonts.write_font(installed / "a.ttf", fs_type=2)
    fonts.write_styles("g/fonts")
    assert card(STYLED, top={"fonts": {"default": "Boxes"}}).fonts == FOUR


def test_an_unknown_family_is_an_error_with_the_nearest_name(pnp, installed):
    fonts.write_font(installed / "a.ttf")
    run = pnp("build", "--game", write_card("a", font="Boxs"), "--json")
    assert (run.code, run.codes) == (1, ["unknown-font"]) and "'Boxes'" in run.err


@pytest.fixture
def table():
    Path("g.csv").write_text("title,text\nAnt,ab Ж Я\n", encoding="utf-8")
    return "g.csv"


@pytest.mark.parametrize("name", ["installed/Boxes-Regular.ttf", "Boxes"])
def test_the_font_option_sets_all_of_a_tables_text(pnp, table, installed, name):
    fonts.write_styles(installed)
    assert pnp("build", "--game", table, "--font", name, "--json").codes == []
    with pdfplumber.open("pnp-out/g.pdf") as pdf:
        found = {char["text"]: char["fontname"][7:] for char in reversed(pdf.pages[0].chars)}
    assert [found[char] for char in "AbЖ"] == ["Boxes-Bold", "Boxes-Regular", "NotoSans-Regular"]


def test_repeated_fonts_are_tried_in_order(card):
    first, second = (
        fonts.write_font("a.ttf", extra="Ж"),
        fonts.write_font("b.otf", "Crates", extra="ЖЯ"),
    )
    printed = card("aЖЯЮ", "--font", first, "--font", second)
    assert printed.fonts == ["Boxes-Regular"] * 2 + ["Crates-Regular", "NotoSans-Regular"]


def test_the_api_takes_one_font_or_several(table):
    first, second = fonts.write_font("a.ttf"), fonts.write_font("b.ttf", "Crates", extra="Ж")
    assert "Boxes-Regular" in embedded(api.build(table, font=first).files[0].path)
    both = embedded(api.build(table, font=["a.ttf", second]).files[0].path)
    assert both >= {"Boxes-Regular", "Crates-Regular"}


@pytest.mark.parametrize(("name", "code"), [("none.ttf", "missing-file"), ("None", "unknown-font")])
def test_a_font_option_that_names_nothing_is_an_error(pnp, table, name, code):
    run = pnp("build", "--game", table, "--font", name, "--json")
    assert run.code and run.codes == [code]


def test_a_font_that_is_saved_over_is_read_again(card):
    assert card("a", "--font", fonts.write_font("a.ttf")).fonts == ["Boxes-Regular"]
    assert card("a", "--font", fonts.write_font("a.ttf", "Crates")).fonts == ["Crates-Regular"]
