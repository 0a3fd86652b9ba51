"""What is measured is what is painted."""

from itertools import accumulate

import pytest
from pytest import approx

from tests import fonts
from tests.fonts import ADVANCE, BEARING, INK, KERNING, LIGATURE
from tests.typesetting import Card, measure, write_card


@pytest.mark.parametrize("name", ["a.ttf", "a.otf"])
@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
@pytest.mark.parametrize("spacing", [0, 0.25])
def test_the_ink_is_where_the_fonts_tables_put_it(card, name, align, share, spacing):
    options = ("--font", fonts.write_font(name))
    printed = card("AVx\u0301 fi", *options, size=20, align=align, letter_spacing=spacing)
    glyphs = [(ADVANCE + KERNING, INK), (ADVANCE, INK), (ADVANCE, INK), (ADVANCE, 0)]
    glyphs += [(ADVANCE, INK)] * 2 if spacing else [(LIGATURE, 2 * INK)]
    width = sum(advance + spacing for advance, _ in glyphs) - spacing
    pen, edges = (printed.width - width) * share, []
    for advance, ink in glyphs:
        edges += [pen + BEARING, pen + BEARING + ink] if ink else []
        pen += advance + spacing
    assert printed.bars() == approx(edges, abs=0.025)


SIMPLE = [
    "AVATAR To **Wave** *off*",
    "Лес 2 🔥 ⚔ x<sup>2</sup> y",
    "山札を「2枚」引く",
    "카드 두 장",
]
CLUSTERED = ["क्षति शक्ति हिन्दी", "น้ำที่สุด"]


@pytest.mark.parametrize(
    ("text", "spacing"), [*((t, 0) for t in SIMPLE + CLUSTERED), *((t, 0.1) for t in SIMPLE)]
)
def test_each_glyph_is_at_its_measured_offset(pnp, noto, text, spacing):
    assert pnp("build", "--game", write_card(text, letter_spacing=spacing)).code == 0
    measured, glyphs = measure(text, letter_spacing=spacing), Card(10).glyphs
    assert "".join(glyph.text for glyph in glyphs) == measured.text
    starts = [0, *accumulate(len(glyph.text) for glyph in glyphs)][:-1]
    assert [glyph.x for glyph in glyphs] == approx([measured.offsets[n] for n in starts], abs=0.003)


@pytest.mark.parametrize("text", CLUSTERED)
def test_spaced_clusters_end_where_they_were_measured_to(card, noto, text):
    """By the ink, since pdfminer drops the spacing where one PDF font follows another."""
    warnings = [] if text == CLUSTERED[0] else ["installed-font"]
    printed = card(text, size=16, letter_spacing=0.2, warnings=warnings)
    assert printed.ink()[2] == approx(measure(text, letter_spacing=0.2).offsets[-1] - 0.2, abs=0.1)


def test_letter_spacing_ends_with_its_span(card):
    options = ("--font", fonts.write_font("a.ttf"))
    printed = card("<wide>ab</wide>cd", *options, styles={"wide": {"letter_spacing": 0.3}})
    assert printed["d"].x - printed["c"].x == approx(ADVANCE, abs=0.002)


@pytest.mark.parametrize("text", ["السَّلام عليكم", "שָׁלוֹם לכולם"])
def test_right_to_left_ink_fills_its_measured_width(card, noto, text):
    printed = card(text, size=20, warnings=["installed-font"])
    start = printed.width - measure(text).offsets[-1]
    assert printed.ink()[::2] == approx((start, printed.width), abs=0.12)
