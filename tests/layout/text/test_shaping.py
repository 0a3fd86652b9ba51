"""Kerning, ligatures, marks and joining, against the tables of the fonts themselves."""

from itertools import pairwise

import pdfplumber
import pytest
import uharfbuzz as hb
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from components.problems import NOWHERE
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter
from tests import fonts
from tests.fonts import ADVANCE, BEH, BUNDLED, JOINED, NOTO, advance, tables
from tests.typesetting import measure, write_card

SANS = BUNDLED / "NotoSans-Regular.ttf"


@pytest.fixture
def boxes(card):
    path = fonts.write_font("boxes.ttf")
    return lambda text, **style: card(text, "--font", path, size=20, **style)


def glyph_names(path, text):
    """Return the glyphs of `text` in reading order, by their names in the font at `path`."""
    order = tables(path).getGlyphOrder()
    return [order[glyph[0]] for cluster in measure(text).clusters for glyph in cluster.glyphs]


def names_of(path, text):
    return [tables(path).getBestCmap()[ord(char)] for char in text]


def test_a_pair_is_kerned(boxes):
    xs = [glyph.x for glyph in boxes("AVA").glyphs]
    assert xs == approx([0, ADVANCE + fonts.KERNING, 2 * ADVANCE + fonts.KERNING], abs=0.002)


def test_a_ligature_is_one_glyph(boxes):
    printed = boxes("fin")
    assert [glyph.text for glyph in printed.glyphs] == ["fi", "n"]
    assert printed["n"].x == approx(fonts.LIGATURE, abs=0.002)


def test_the_bundled_font_kerns_and_ligates():
    assert measure("AVATAR").offsets[-1] < advance(SANS, "AVATAR") - 0.1
    assert glyph_names(SANS, "fi") == names_of(SANS, "ﬁ")


def test_a_mark_sits_on_its_anchor(boxes):
    printed = boxes("x\u0301y")
    _, top, _, baseline = printed.ink()
    assert baseline - top == approx(fonts.MARK[3], abs=0.03)
    assert printed["y"].x == approx(ADVANCE, abs=0.002)
    mask = printed.mask()
    left, top, right, _ = mask.getbbox()
    mark = mask.crop((left, top + 2, right, top + 3)).getbbox()
    expected = [(x - fonts.BEARING) / (ADVANCE + fonts.INK) for x in fonts.MARK[::2]]
    assert [x / (right - left) for x in mark[::2]] == approx(expected, abs=0.03)


def test_decomposed_letters_print_as_composed_ones():
    assert glyph_names(SANS, "mo\u0323\u0302t") == names_of(SANS, "một")


def test_arabic_letters_take_their_joining_forms(boxes):
    printed = boxes(BEH * 3)
    edges = [glyph.x for glyph in printed.glyphs] + [printed.width]
    widths = [right - left for left, right in pairwise(edges)]
    assert widths == approx([JOINED["fina"], JOINED["medi"], JOINED["init"]], abs=0.002)


@pytest.mark.parametrize(
    ("text", "style"),
    [(f"{BEH}<b>{BEH}</b>{BEH}", {}), (BEH * 3, {"letter_spacing": 0.2})],
    ids=["bold", "spaced"],
)
def test_a_change_of_style_or_spacing_never_parts_them(boxes, text, style):
    first, second, third = sorted(glyph.x for glyph in boxes(text, **style).glyphs)
    assert [second - first, third - second] == approx([JOINED["fina"], JOINED["medi"]], abs=0.002)


def test_arabic_joins_as_unicodes_presentation_forms_do(noto):
    path = NOTO / "NotoSansArabic-Regular.ttf"
    assert glyph_names(path, "كتب") == names_of(path, "\ufedb\ufe98\ufe90")
    assert glyph_names(path, "لا") == names_of(path, "\ufefb")


def test_a_devanagari_i_goes_before_its_consonant():
    ka, ssa = names_of(SANS, "कष")
    assert glyph_names(SANS, "कि")[1:] == [ka]
    (conjunct,) = glyph_names(SANS, "क्ष")
    assert conjunct not in (ka, ssa)


def test_thai_marks_take_no_room_and_sara_am_is_split(noto):
    path = NOTO / "NotoSansThai-Regular.ttf"
    assert measure("ที่").offsets[-1] == approx(advance(path, "ท"))
    assert glyph_names(path, "นำ") == names_of(path, "น\u0e4dา")


@pytest.mark.parametrize("bold", [False, True])
def test_japanese_has_the_glyphs_of_shaping_the_whole_string(bold):
    """Every pair of kana, ASCII and punctuation is tried, in one long text for each character."""
    path = BUNDLED / f"BIZUDPGothic-{'Bold' if bold else 'Regular'}.ttf"
    font = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    ranges = ((0x21, 0x7F), (0x3001, 0x302A), (0x3041, 0x3097), (0x309B, 0x3100), (0xFF01, 0xFF5F))
    every = [chr(point) for bounds in ranges for point in range(*bounds)] + list("×→…山札")
    every = [c for c in every if ord(c) in tables(path).getBestCmap() and c not in "f*_<{\\｜"]
    typesetter, style = Typesetter("ja", None, []), TextStyle(bold=bold)
    texts = ["あ" + "".join(char + other for other in every) for char in every]
    for text in [*texts, "あoffice fl", "か\u3099き", "葛\U000e0100城の", "あ 1/2 い"]:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.language = "ja"
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        measured = typesetter.measure(text, style, NOWHERE)
        found = [glyph[0] for cluster in measured.clusters for glyph in cluster.glyphs]
        assert found == [info.codepoint for info in buffer.glyph_infos], text[:9]
        width = sum(position.x_advance for position in buffer.glyph_positions) / font.face.upem
        assert measured.offsets[-1] == approx(width), text[:9]


@given(st.lists(st.sampled_from(["AVATAR", "office", "To", "Лес", "l’été", "1/2"]), min_size=1))
def test_a_line_is_as_wide_as_harfbuzz_makes_it(words):
    font = hb.Font(hb.Face(hb.Blob.from_file_path(SANS)))
    width = advance(SANS, " ") * (len(words) - 1)
    for word in words:
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        width += sum(position.x_advance for position in buffer.glyph_positions) / font.face.upem
    assert measure(" ".join(words)).offsets[-1] == approx(width)


def test_rulebooks_are_shaped_too(pnp):
    game = write_card("A", top={"rulebook": "rules.md"})
    (game / "rules.md").write_text("AVfin")
    assert pnp("build", "--game", game, "--font", fonts.write_font("boxes.ttf")).code == 0
    with pdfplumber.open("pnp-out/g-rules.pdf") as pdf:
        chars = pdf.pages[0].chars
    start = [char["text"] for char in chars].index("V") - 1
    a, v, ligature = chars[start : start + 3]
    assert (v["x0"] - a["x0"]) / a["size"] == approx(ADVANCE + fonts.KERNING, abs=0.002)
    assert ligature["text"] == "fi"
