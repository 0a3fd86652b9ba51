"""Emoji print in colour when the chosen font has them so."""

import pytest
from PIL import ImageChops
from pytest import approx

from tests import fonts, pdfs
from tests.fonts import ADVANCE, BEARING, HEIGHT, INK

RED, BLUE = (255, 0, 0), (0, 0, 255)


def colorfulness(printed):
    """Return the greatest difference between red and blue in any pixel."""
    red, _, blue = printed.picture().split()
    return ImageChops.difference(red, blue).getextrema()[1]


@pytest.mark.parametrize("version", [0, 1])
def test_layers_are_painted_in_their_colours_and_places(card, version):
    printed = card("a🔥b", "--font", fonts.write_colored("a.ttf", version), size=30)
    left, right, y = ADVANCE + BEARING, ADVANCE + BEARING + INK, printed["a"].y
    assert printed.ink(RED) == approx((left, y - HEIGHT, right, y - HEIGHT / 2), abs=0.03)
    assert printed.ink(BLUE) == approx((left, y - HEIGHT / 2, right, y), abs=0.03)
    letters = [pen + x for pen in (0, 2 * ADVANCE) for x in (BEARING, BEARING + INK)]
    assert printed.bars() == approx(letters, abs=0.02)
    assert "a🔥b" in pdfs.text(printed.path)


def test_a_bitmap_emoji_is_in_colour_and_leaves_digits_to_the_text_font(card, noto):
    printed = card("2 🔴 3", "--font", "Noto Color Emoji", size=30)
    assert printed.fonts == ["NotoSans-Regular", "NotoColorEmoji", "NotoSans-Regular"]
    left, top, right, bottom = printed.ink(RED)
    assert printed["🔴"].x <= left < right <= printed["3"].x
    assert right - left == approx(bottom - top, abs=0.1) and right - left > 0.8


@pytest.mark.parametrize("font", ["a.ttf", "Noto Color Emoji"])
def test_gray_ink_takes_the_colour_out(card, request, font):
    fonts.write_colored(font, 0) if font == "a.ttf" else request.getfixturevalue("noto")
    assert colorfulness(card("🔥", "--font", font, size=30)) > 200
    gray = card("🔥", "--font", font, "--ink", "gray", size=30)
    assert colorfulness(gray) == 0 and gray.picture().convert("L").getextrema()[0] < 200


def test_the_bundled_emoji_take_the_texts_colour(card):
    printed = card("🔥", size=30, color="#0000ff")
    assert printed.ink(BLUE) and not printed.ink(RED)


@pytest.mark.parametrize("version", [0, 1])
def test_a_layer_without_a_colour_takes_each_texts(card, version):
    font = fonts.write_colored("a.ttf", version, lower=fonts.TEXT_COLOR)
    styles = {"green": {"color": "#00ff00"}}
    printed = card("🔥<green>🔥</green>", "--font", font, size=30, color="#0000ff", styles=styles)
    assert printed.ink(BLUE)[0] == approx(BEARING, abs=0.03)
    assert printed.ink((0, 255, 0))[0] == approx(ADVANCE + BEARING, abs=0.03)
    assert printed.ink() is None
