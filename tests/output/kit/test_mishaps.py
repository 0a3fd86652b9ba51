"""Reprints that were never printed, exports that are killed, and what a PDF tells a printer."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests import ROOT
from tests.formats.samples import printed
from tests.printing import write_game


def game(**titles):
    return write_game(cards=[{"id": key, "title": title} for key, title in titles.items()])


def test_a_replaced_reprint_is_named_and_can_be_had_back(pnp):
    pnp("build", "--game", game(a="Ant", b="Bee", c="Cat"))
    assert (
        "--with-earlier"
        not in pnp("build", "--game", game(a="Ape", b="Bee", c="Cat"), "--changed").out
    )
    run = pnp("build", "--game", game(a="Ape", b="Bat", c="Cat"), "--changed")
    assert "earlier reprint, of Ape." in run.out and "--with-earlier" in run.out
    for _ in range(2):
        assert (
            pnp("build", "--game", "g", "--changed", "--with-earlier", "--json").json["cards"] == 2
        )
    assert {"Ape", "Bat"} <= set(printed("pnp-out/g-changed.pdf").split())
    pnp("build", "--game", "g", "--card", "c")
    assert Path("pnp-out/g-changed.pdf").exists()
    pnp("build", "--game", "g")
    assert not Path("pnp-out/g-changed.pdf").exists()


KILL = """
import os, sys
from pnp.cli import main
real, left = os.replace, [int(sys.argv.pop(1))]
def replace(*paths):
    left[0] -= 1
    os._exit(9) if left[0] < 0 else real(*paths)
os.replace = replace
main()
"""


@pytest.mark.parametrize("moves", [0, 2, 4, 5, 7, 8])
def test_after_a_kill_the_next_run_leaves_one_whole_export(pnp, moves):
    def files():
        found = (
            p for p in Path("pnp-out/g-png").rglob("*") if p.is_file() and ".part" not in str(p)
        )
        return {path: path.read_bytes() for path in found}

    export, sets = ["export", "--game", "g", "--to", "png", "--dpi", "20"], []
    for title in ("New", "Old"):
        game(a=title, b=title + "er")
        pnp(*export)
        sets.append(files())
    game(a="New", b="Newer")
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    assert (
        subprocess.run([sys.executable, "-c", KILL, str(moves), *export], env=env).returncode == 9
    )
    game(a="word " * 900)
    assert pnp(*export).code == 1
    assert files() in sets
    game(a="Third")
    assert pnp(*export).code == 0


def test_a_pdf_asks_for_its_sides_and_has_an_id_of_its_own(pnp):
    def built(title, *options):
        pnp("build", "--game", game(a=title), *options)
        data = Path("pnp-out/g.pdf").read_bytes()
        return re.search(rb"/Duplex /(\w+)", data)[1], re.search(rb"/ID\s*\[<(\w+)>", data)[1]

    (sides, first), (_, second) = built("One"), built("Two")
    assert (sides, first != second, built("One")[1]) == (b"Simplex", True, first)
    assert built("One", "--backs", "manual")[0] == b"Simplex"
    assert built("One", "--backs", "duplex")[0] == b"DuplexFlipLongEdge"


def test_no_block_of_a_character_map_has_over_100_entries(pnp, tool):
    pnp("build", "--game", "sotsugyo", "--lang", "ja")
    plain = subprocess.run(
        [tool("qpdf"), "--qdf", "pnp-out/sotsugyo.pdf", "-"], capture_output=True
    ).stdout
    assert max(map(int, re.findall(rb"(\d+) beginbfchar", plain))) == 100


def test_udonarium_gets_a_zip_for_each_deck(pnp):
    run = pnp("export", "--game", "sotsugyo", "--to", "udonarium", "--dpi", 10)
    zips = sorted(Path("pnp-out/sotsugyo-udonarium").glob("*.zip"))
    assert (len(zips), "one heap" in run.out) == (9, True)
    with zipfile.ZipFile("pnp-out/sotsugyo-udonarium/teacher.zip") as archive:
        assert sorted(Path(name).suffix for name in archive.namelist()) == [".png"] * 6 + [".xml"]


def test_the_shops_63_by_88_card(pnp):
    pnp("export", "--game", game(a="Ant"), "--to", "png", "--preset", "makeplayingcards-63x88")
    with Image.open("pnp-out/g-makeplayingcards-63x88/fronts/d/a.png") as image:
        assert image.size == (816, 1110)


def test_a_sixth_subject_is_on_the_students_and_the_track(pnp, edited):
    folder = edited(
        "sotsugyo",
        (
            "game.yaml",
            "  value:  # the",
            "    music: {name: {en: Music, ja: 音楽}}\n  value:  # the",
        ),
        ("game.yaml", "number: 5}\n", "number: 5}\n      - {subject: music, number: 6}\n"),
        ("game.yaml", "total: 5\n    template: teacher", "total: 6\n    template: teacher"),
        ("game.yaml", "cards: 140", "cards: 141"),
    )
    shutil.copy(folder / "icons/math.svg", folder / "icons/music.svg")
    head, *rows = (folder / "students.csv").read_text(encoding="utf-8").splitlines()
    (folder / "students.csv").write_text(
        "\n".join([f"{head},music", *(f"{r},6" for r in rows)]), encoding="utf-8"
    )
    assert pnp("lint", "--strict", "--game", folder).code == 0
    pnp("build", "--game", folder)
    assert printed("pnp-out/sotsugyo.pdf").count("Music") >= 5 + 1
    assert "Social Music" in printed("pnp-out/sotsugyo-rules.pdf")
