"""No cut file lies beside a PDF that it doesn't fit."""

from pathlib import Path

import pytest

from tests.printing import write_game

SHEET = Path("pnp-out/g-cut/sheet-1.svg")


def hexes(count=9, **deck):
    cards = [{"id": "a", "count": count}]
    deck = deck or {"shape": "hex"}
    return write_game([{"shape": "cut", "fill": "green"}], cards=cards, size="43.3x50", **deck)


@pytest.fixture
def run(pnp):
    """Return a function that runs a command on the game, and gives its exit code and problems."""

    def command(line):
        result = pnp(*line.split(), "--game", "g", "--registration", "--json")
        return result.code, result.codes

    hexes()
    assert command("export --to cut") == (0, [])
    return command


def test_a_build_that_moves_the_pieces_removes_the_cut_files(run):
    assert run("build --bleed 3") == (0, ["cut-files-removed"])
    assert not SHEET.exists()
    assert run("export --to cut") == (1, ["other-layout"]) and not SHEET.exists()
    assert run("export --to cut --bleed 3") == (0, []) and SHEET.exists()


@pytest.mark.parametrize("options", ["", "--ink gray", "--lang ja", "--backs duplex"])
def test_a_build_that_moves_nothing_keeps_them(run, options):
    assert run(f"build {options}") == (0, []) and SHEET.exists()


def test_another_outline_in_the_same_place_is_another_layout(run):
    hexes(radius=1)
    assert run("export --to cut") == run("build") == (0, [])
    hexes(radius=3)
    assert run("build") == (0, ["cut-files-removed"])


def test_an_edited_cut_file_is_kept_under_another_name(run):
    SHEET.write_text(edited := SHEET.read_text() + "<!-- mine -->")
    run("build --bleed 3")
    assert not list(SHEET.parent.glob("*.svg"))
    assert SHEET.with_name("sheet-1.svg.outdated-1").read_text() == edited


def test_the_pdf_counts_whichever_language_it_is_in(run):
    run("build")
    run("build --bleed 3 --lang ja")
    assert run("export --to cut") == (1, ["other-layout"])


def test_a_reprints_cut_files_go_with_it(run):
    run("build")
    hexes(count=10)
    assert run("build --changed") == run("export --to cut --changed") == (0, [])
    assert SHEET.exists()
    run("build")
    assert not list(Path("pnp-out").glob("*/*.svg"))
