"""What prints with no font installed."""

from pathlib import Path

import pytest
from pytest import approx

from tests import fonts, pdfs
from tests.fonts import BUNDLED, advance


@pytest.mark.parametrize(
    "rows",
    [
        "Quote,Don’t wait… l’été\nЛес,Возьмите карту",
        "Ember,Deal 2 🔥\nBalm,Gain 1 ❤️\nDuel,Roll ⚔",
        "A,Deal X**2 then Y**2",
        "ro,Țară și oraș\nvi,Rút một lá\nel,Τράβηξε μία κάρτα",
        "Symbols,♠ ♥ ★ → ⚀ ♞ ✓ ∞ ½",
    ],
    ids=["spacing", "emoji", "stars", "letters", "symbols"],
)
def test_a_table_just_prints(pnp, rows):
    Path("g.csv").write_text(f"title,text\n{rows}\n", encoding="utf-8")
    run = pnp("build", "--game", "g.csv", "--json")
    assert (run.code, run.codes) == (0, [])
    text = " ".join(pdfs.text(Path("pnp-out/g.pdf")).split())
    assert all(cell in text for row in rows.split("\n") for cell in row.split(","))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_western_text_is_spaced_as_in_a_western_font(card, lang):
    printed = card("Don’t\nЛес", "--lang", lang)
    sans = BUNDLED / "NotoSans-Regular.ttf"
    assert printed["t"].x == approx(advance(sans, "Don’"), abs=0.1)
    assert printed["с"].x == approx(advance(sans, "Ле"), abs=0.05)


def test_an_english_ellipsis_sits_on_the_baseline(card):
    printed = card("…", size=30)
    assert printed.ink()[3] == approx(printed["…"].y, abs=0.03)


@pytest.mark.parametrize("options", [(), ("--lang", "ja"), ("--font", "boxes.ttf")])
def test_special_hyphens_and_variation_selectors_are_never_errors(card, options):
    fonts.write_font("boxes.ttf")
    printed = card("Re\u2011roll\nhy\xadphen\na\ufe0fb\ufe00c\U000e0100", *options)
    assert printed.lines[0] in ("Re\u2011roll", "Re-roll") and printed.lines[1] == "hyphen"
    assert len(set(printed.fonts)) == 1


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧", "👍🏽", "🇯🇵", "1️⃣", "☀️"])
def test_an_emoji_sequence_is_one_picture(card, emoji):
    left, top, right, bottom = card(emoji, size=20).ink()
    assert 0.5 < right - left < 1.4 and 0.5 < bottom - top < 1.4


def test_greek_and_cyrillic_have_four_styles(card):
    styles = ("Regular", "Bold", "Italic", "BoldItalic")
    assert card("λЖ **λЖ** *λЖ* ***λЖ***").fonts == [f"NotoSans-{s}" for s in styles for _ in "λЖ"]


def test_japanese_keeps_its_font(card):
    printed = card("山札を2枚 **Draw**", "--lang", "ja")
    assert set(printed.fonts) == {"BIZUDPGothic-Regular", "BIZUDPGothic-Bold"}


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("sign", "≤≥")
def test_a_comparison_points_the_right_way(card, sign, lang, bold):
    """The arms of ≤ open to the right, so its ink reaches highest there."""
    mask = card(sign, "--lang", lang, size=30, bold=bold).mask()
    mask = mask.crop(mask.getbbox())
    left, _, right, _ = mask.crop((0, 0, mask.width, mask.height // 10)).getbbox()
    assert (left + right > mask.width) == (sign == "≤")


def test_the_text_and_symbol_fonts_take_at_most_8_mb():
    assert sum(path.stat().st_size for path in BUNDLED.glob("Noto*")) <= 8_000_000


def test_the_fonts_of_the_themes_take_about_3_mb():
    themes = [path for path in BUNDLED.iterdir() if not path.name.startswith(("BIZ", "Noto"))]
    assert sum(path.stat().st_size for path in themes) <= 3_200_000


def test_each_is_openly_licensed():
    for path in BUNDLED.glob("*.ttf"):
        assert "Open Font License" in fonts.tables(path)["name"].getDebugName(13), path


def test_each_is_credited():
    credits = (BUNDLED / "OFL.txt").read_text(encoding="utf-8")
    for path in BUNDLED.glob("*.ttf"):
        family = fonts.tables(path)["name"].getBestFamilyName()
        assert family.removeprefix("Noto Sans ") in credits, path


def test_a_font_of_the_themes_can_be_named(card):
    assert card("é", "--font", "Grenze").fonts == ["Grenze-Bold"]
