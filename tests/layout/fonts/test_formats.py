"""Each kind of font file prints its own outlines, and a faulty one is refused by name."""

from pathlib import Path

import pytest
from pytest import approx

from tests import fonts
from tests.fonts import ADVANCE, BEARING, INK, KERNING
from tests.typesetting import write_card

WRITERS = {
    **dict.fromkeys(("a.ttf", "a.otf", "a.woff", "a.woff2"), fonts.write_font),
    "a.ttc": fonts.write_collection,
    "variable.ttf": fonts.write_variable,
}


@pytest.fixture
def refused(pnp):
    def build(name):
        run = pnp("build", "--game", write_card("AV", top={"fonts": {"default": name}}), "--json")
        assert run.code and not Path("pnp-out").exists()
        (problem,) = run.json["problems"]
        return problem["code"], problem["message"]

    return build


@pytest.mark.parametrize("name", WRITERS)
def test_a_format_prints_with_its_kerning(card, name):
    WRITERS[name](f"g/{name}")
    printed = card("AV", size=30, top={"fonts": {"default": name}})
    assert printed.fonts == ["Boxes-Regular"] * 2
    edges = [pen + x for pen in (0, ADVANCE + KERNING) for x in (BEARING, BEARING + INK)]
    assert printed.bars() == approx(edges, abs=0.02)


def test_bold_comes_from_a_variable_fonts_weight_axis(card):
    printed = card("<b>ab</b>c", "--font", fonts.write_variable("a.ttf"), size=30)
    pens = (
        (0, fonts.HEAVY_INK),
        (fonts.HEAVY_ADVANCE, fonts.HEAVY_INK),
        (2 * fonts.HEAVY_ADVANCE, INK),
    )
    edges = [pen + x for pen, ink in pens for x in (BEARING, BEARING + ink)]
    assert printed.bars() == approx(edges, abs=0.015)


def test_a_face_of_a_collection_is_chosen_by_its_family(card, refused):
    fonts.write_collection("g/a.ttc")
    assert refused("a.ttc#Barrels")[0] == "unknown-font"
    assert card("a", top={"fonts": {"default": "a.ttc#Crates"}}).fonts == ["Crates-Regular"]


@pytest.mark.parametrize("name", WRITERS)
def test_a_truncated_file_is_refused(refused, name):
    fonts.truncate(WRITERS[name](f"g/{name}"))
    code, message = refused(name)
    assert code == "bad-font" and name in message and "damaged" in message


@pytest.mark.parametrize(
    "damage",
    [
        fonts.zero_outlines,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_text("<html>"),
    ],
    ids=["zeroed", "empty", "page"],
)
def test_a_file_without_outlines_is_refused(refused, damage):
    damage(fonts.write_font("g/a.ttf"))
    code, message = refused("a.ttf")
    assert code == "bad-font" and "a.ttf" in message


@pytest.mark.parametrize("flags", [0x0002, 0x0100, 0x0200], ids=["restricted", "whole", "bitmaps"])
def test_a_font_that_forbids_embedding_a_subset_is_refused(refused, flags):
    fonts.write_font("g/a.ttf", fs_type=flags)
    code, message = refused("a.ttf")
    assert code == "bad-font" and "Boxes" in message and "embedding" in message


@pytest.mark.parametrize(
    "flags", [0x0004, 0x0008, 0x0006], ids=["print", "editable", "least-strict"]
)
def test_a_font_that_allows_it_prints(card, flags):
    assert card("a", "--font", fonts.write_font("a.ttf", fs_type=flags)).fonts == ["Boxes-Regular"]
