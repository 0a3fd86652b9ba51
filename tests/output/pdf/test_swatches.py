"""Emoji whose meaning is their colour print in it, and differ from each other without it."""

import colorsys
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from tests import pdfs

HUES = {
    0: ["🔴", "🟥", "❤️", "♦️", "🔺", "📕"],
    30: ["🟠", "🟧", "🧡", "🔶"],
    50: ["🟡", "🟨", "💛"],
    120: ["🟢", "🟩", "💚", "🍏"],
    215: ["🔵", "🟦", "💙", "🔷", "🔹"],
    280: ["🟣", "🟪", "💜"],
}


def commonest_color(picture):
    return max(found for found in picture.getcolors(1 << 24) if found[1] != (255, 255, 255))[1]


@pytest.mark.parametrize("hue", HUES)
def test_each_has_its_hue(card, hue):
    for emoji in HUES[hue]:
        printed = card(emoji, size=30)
        found, saturation, _ = colorsys.rgb_to_hsv(*commonest_color(printed.picture()))
        assert abs((found * 360 - hue + 180) % 360 - 180) < 10 and saturation > 0.5, emoji
        assert emoji[0] in pdfs.text(printed.path)


@pytest.mark.parametrize(
    "options",
    [("--ink", "gray"), ("--ink", "low"), ("--ink", "gray", "--font", "Noto Color Emoji")],
)
def test_the_discs_differ_without_their_colours(card, noto, options):
    discs = {e: card(e, *options, size=30).picture().convert("L") for e in "🔴🟠🟡🟢🔵🟣🟤⚫⚪"}
    area = 3.14 * (0.55 * 30 / 72 * 300) ** 2  # of a disc, in pixels
    for first, second in combinations(discs, 2):
        differing = ImageChops.difference(discs[first], discs[second]).point(lambda v: v > 30)
        assert ImageStat.Stat(differing).sum[0] > area / 10, (first, second)


def test_grey_ink_leaves_no_colour(card):
    red, _, blue = card("🔴🔵", "--ink", "gray", size=30).picture().split()
    assert red == blue


def test_black_stays_black_in_a_text_of_another_colour(card):
    assert commonest_color(card("⚫", size=30, color="#ff0000").picture()) == (0, 0, 0)


@pytest.mark.parametrize("symbol", ["♥", "●", "🐈‍⬛"])
def test_a_plain_symbol_takes_the_texts_colour(card, symbol):
    assert commonest_color(card(symbol, size=30, color="#0000ff").picture()) == (0, 0, 255)
