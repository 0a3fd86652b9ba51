"""Each kind of font file prints its own outlines, and a faulty one is refused by name."""

from pathlib import Path
from string import ascii_letters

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


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: fonts.overwrite(path, "hmtx"),
        lambda path: fonts.overwrite(path, "hmtx", 4, bytes(8)),
        lambda path: fonts.set_widths(path, ascii_letters, 0),
        lambda path: fonts.set_widths(path, ascii_letters, 30_000),
    ],
    ids=["zeroed", "two letters", "no widths", "huge widths"],
)
@pytest.mark.parametrize("name", ["fonts/a.ttf", "Boxes"])
def test_a_font_with_damaged_widths_is_refused(refused, damage, name):
    damage(fonts.write_font("g/fonts/a.ttf"))
    code, message = refused(name)
    assert code == "bad-font" and "Boxes" in message and "widths" in message


def test_a_font_of_symbols_may_stack_a_letter_on_purpose(card):
    fonts.set_widths(fonts.write_font("a.ttf"), "o", 0)
    assert card("oa", "--font", "a.ttf")["a"].x == approx(0, abs=0.002)


@pytest.mark.parametrize("name", ["fonts/Boxes-Regular.ttf", "Boxes"])
def test_a_git_lfs_pointer_is_named_for_what_it_is(refused, name):
    fonts.write_font("g/fonts/Boxes-Regular.ttf").write_text(
        f"version https://git-lfs.github.com/spec/v1\noid sha256:{'ab' * 32}\nsize 999\n"
    )
    assert "Git LFS" in refused(name)[1]
