"""Styles of whole texts and of spans, measured on the printed card."""

from itertools import accumulate

import pytest
from pytest import approx

from tests import fonts
from tests.fonts import ADVANCE, BEARING, HEIGHT, INK
from tests.typesetting import EM, Card, write_card

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def boxes(card):
    path = fonts.write_font("boxes.ttf", extra="•札手てふだ")
    return lambda text, *options, **style: card(text, "--font", path, *options, **style)


def test_a_span_takes_a_named_styles_colour_font_and_size(card):
    fonts.write_font("g/boxes.ttf")
    big = {"size": 20, "color": "#ff0000", "font": "display"}
    printed = card("a<big>BC</big>d", styles={"big": big}, top={"fonts": {"display": "boxes.ttf"}})
    assert [(g.font, round(g.size), g.color) for g in (printed["B"], printed["d"])] == [
        ("Boxes-Regular", 20, (1, 0, 0)),
        ("NotoSans-Regular", 10, printed["a"].color),
    ]
    assert printed["d"].x - printed["B"].x == approx(2 * 2 * ADVANCE, abs=0.002)
    assert printed["B"].y == approx(printed["a"].y, abs=0.002) and printed["B"].y > 2 * HEIGHT


def test_a_spans_colour_may_come_from_its_card(card):
    rows = [{"text": "<own>a</own>", "ink": ink} for ink in ("#ff0000", "#0000ff")]
    first = card(rows, styles={"own": {"color": "{ink}"}})
    assert (first["a"].color, Card(10, column=1)["a"].color) == ((1, 0, 0), (0, 0, 1))


def test_a_misspelt_style_is_refused_unless_its_tags_are_escaped(card, pnp):
    styles = {"magic": {"bold": True}}
    run = pnp("build", "--game", write_card("<magc>a</magc>", styles=styles), "--json")
    assert (run.code, run.codes) == (1, ["unknown-style"])
    assert card(r"\<magc>a</magc>", styles=styles).lines == ["<magc>a</magc>"]


def test_emphasis_inside_an_italic_style_stands_upright(card):
    assert card("a *b*", italic=True).fonts == ["NotoSans-Italic", "NotoSans-Regular"]


def test_a_font_without_other_styles_is_slanted_and_thickened(boxes):
    assert [glyph.slant > 0.1 for glyph in boxes("a *b*").glyphs] == [False, False, True]
    left, right, bold_left, bold_right = boxes("a **b**", size=40).bars()
    assert bold_right - bold_left > right - left + 0.02


def test_superscripts_and_subscripts(boxes):
    printed = boxes("x<sup>2</sup>y<sub>3</sub>z")
    assert printed["2"].y < printed["x"].y - 0.2 and printed["3"].y > printed["x"].y + 0.1
    scale = printed["2"].size / 10
    assert 0.5 < scale < 0.9 and printed["z"].x == approx(ADVANCE * (2 + 2 * scale), abs=0.002)


def test_an_underline_and_a_strike_span_their_words(boxes):
    under = boxes("<u>ab</u>", size=20)
    left, _, right, bottom = under.ink()
    assert (left, right) == approx((0, 2 * ADVANCE), abs=0.04) and bottom > under["a"].y + 0.05
    struck = boxes("<s>ab</s>", size=20)
    baseline = struck["a"].y
    assert struck.ink() == approx((0, baseline - HEIGHT, 2 * ADVANCE, baseline), abs=0.04)


@pytest.mark.parametrize(
    ("typed", "shown"), [("-", "-"), ("+", "+"), ("*", "•"), ("•", "•"), ("1.", "1.")]
)
def test_a_list_items_later_lines_hang(boxes, typed, shown):
    printed = boxes(f"{typed} {'a' * 15} {'b' * 15}<br>c\n{typed} d\ne")
    assert printed.lines == [f"{shown} {'a' * 15}", "b" * 15, "c", f"{shown} d", "e"]
    indent = (len(shown) + 1) * ADVANCE
    assert [printed[char].x for char in "abcde"] == approx([indent] * 4 + [0], abs=0.002)


def test_paragraphs_are_spaced_but_not_their_lines(boxes):
    ys = [glyph.y for glyph in boxes("a<br>b\nc", leading=1.2, paragraph_spacing=0.5).glyphs]
    assert [ys[1] - ys[0], ys[2] - ys[1]] == approx([1.2, 1.7], abs=0.002)


def test_paragraph_spacing_counts_towards_overflow(pnp):
    run = pnp("build", "--game", write_card("a\n" * 9, paragraph_spacing=1), "--json")
    assert run.codes == ["overflow"]  # 1 + 8 × 2.35 ems of 10 pt is 69.9 mm, in a box of 66


def test_ruby_is_centred_above_its_base_at_half_its_size(boxes):
    printed = boxes("a｜手札《てふだ》b", "--lang", "ja", size=20)
    base, reading = printed["手"], printed["て"]
    assert (reading.size, base.y) == approx((10, printed["a"].y), abs=0.002)
    assert reading.x + 1.5 * ADVANCE / 2 == approx(base.x + ADVANCE, abs=0.002)
    assert HEIGHT / 2 < reading.y < base.y - HEIGHT


def test_a_long_ruby_pushes_its_neighbours_aside_and_clears_the_line_above(boxes):
    printed = boxes("c\na｜札《てふだだ》b", "--lang", "ja", size=20, leading=1.1)
    assert printed["b"].x == approx(ADVANCE + 4 * ADVANCE / 2, abs=0.002)
    assert printed["て"].y - HEIGHT / 2 > printed["c"].y


def test_letter_spacing_keeps_kerning_and_parts_ligatures(boxes):
    printed = boxes("AVfi", letter_spacing=0.2)
    steps = [0, ADVANCE + 0.2 + fonts.KERNING, ADVANCE + 0.2, ADVANCE + 0.2]
    assert [glyph.x for glyph in printed.glyphs] == approx(list(accumulate(steps)), abs=0.002)


def test_an_outline_surrounds_the_letters_and_covers_none(boxes):
    # At 5 pt this outline reaches over the neighbouring letters, which are in other runs.
    printed = boxes("a<u>b</u>c", color="#0000ff", outline="#ff0000", outline_width=0.9, size=5)
    assert printed.lines == ["abc"]
    width, baseline = 0.9 / (EM / 2), printed["a"].y
    left, right = BEARING, 2 * ADVANCE + BEARING + INK
    around = (left - width, baseline - HEIGHT - width, right + width, baseline + width)
    assert printed.ink(RED) == approx(around, abs=0.1)
    outlined = printed.mask(BLUE).histogram()[255]
    plain = boxes("a<u>b</u>c", color="#0000ff", size=5).mask(BLUE).histogram()[255]
    assert outlined == approx(plain, rel=0.2)
