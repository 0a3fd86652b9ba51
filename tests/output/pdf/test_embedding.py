"""Fonts are embedded as small, valid subsets, whose text is copied as it was typed."""

import re
import subprocess
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from tests import fonts, pdfs
from tests.typesetting import embedded, write_card

PDF = Path("pnp-out/g.pdf")
TEXTS = [
    "office affluent AVATAR",
    "Țară một Лес κάρτα",
    "mo\u0323\u0302t x\u0301",
    "2 🔥 ❤️ 👍🏽 🇯🇵",
    "山札を2枚引く",
    "弃一张牌",
    "카드를 뽑기",
    "שלום לכולם",
    "السلام عليكم لاعب",
    "क्षति हिन्दी शक्ति",
    "น้ำมากที่สุด",
    "இரண்டு அட்டை",
    "শক্তি বৃদ্ধি",
    "ორი կարտ",
]


@pytest.fixture
def scripts(pnp, noto):
    assert pnp("build", "--game", write_card(TEXTS)).code == 0
    return PDF


def pdftotext(tool, path):
    text = subprocess.run([tool("pdftotext"), path, "-"], capture_output=True, check=True).stdout
    return re.sub("[\u202a-\u202e]", "", text.decode())


def test_every_script_is_copied_as_typed_in_pdfium(scripts):
    found = pdfs.text(scripts)
    assert [text for text in TEXTS if text not in found] == []


def test_every_script_is_copied_as_typed_in_poppler(scripts, tool):
    found = pdftotext(tool, scripts)
    assert [text for text in TEXTS if text not in found] == []


def test_a_word_with_a_ligature_is_found_once_however_it_is_styled(card):
    for style in ({}, {"outline": "#ff0000"}, {"letter_spacing": 0.05}, {"italic": True}):
        assert len(pdfs.find(pdfs.document(card("an office", **style).path)[0], "office")) == 1


def test_two_characters_that_share_a_glyph_are_told_apart(card):
    path = fonts.write_font("a.ttf")
    font = TTFont(path)
    for table in font["cmap"].tables:
        table.cmap[ord("Ж")] = "a"
    font.save(path)
    printed = card("aЖa", "--font", path)
    assert (printed.lines, printed.fonts) == (["aЖa"], ["Boxes-Regular"] * 3)


def test_qpdf_and_poppler_accept_every_kind_of_font(pnp, noto, tool):
    files = [
        fonts.write_font("g/a.otf"),
        fonts.write_font("g/b.woff2"),
        fonts.write_variable("g/c.ttf"),
    ]
    files += [fonts.write_colored("g/d.ttf", 1), fonts.write_collection("g/e.ttc")]
    top = {"fonts": {path.stem * 2: path.name for path in files} | {"ff": "Noto Color Emoji"}}
    styles = {name: {"font": name, "outline": "#ff0000"} for name in top["fonts"]}
    spans = [f"<{name}>fix\u0301 **AV** 🔥</{name}>" for name in styles]
    assert pnp("build", "--game", write_card(spans + TEXTS, top=top, styles=styles)).code == 0
    for command in ([tool("qpdf"), "--check", PDF], [tool("pdftoppm"), "-r", "30", PDF, "page"]):
        done = subprocess.run(command, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
    assert pdfs.text(PDF).count("fix\u0301 AV 🔥") == len(spans)


def test_two_characters_of_a_large_collection_make_a_small_file(card, noto):
    assert fonts.NOTO_CJK.stat().st_size > 15_000_000
    printed = card("弃张", "--font", f"{fonts.NOTO_CJK}#Noto Sans CJK SC")
    assert printed.fonts == ["NotoSansCJKsc-Regular"] * 2 and printed.ink()
    assert embedded(PDF) and PDF.stat().st_size < 30_000
