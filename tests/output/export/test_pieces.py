"""Cut files laid over the PDF, and the pieces of the example game on a virtual table."""

import json
import math
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image

from tests import ROOT
from tests.printing import MM, write_game

GAME = ROOT / "examples/skerry-lights"


def layers(path):
    """Return the ends of the segments of each path, by layer, in millimetres."""
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox").split()[2:] == [root.get(side)[:-2] for side in ("width", "height")]
    return {
        group.get("id"): [
            [
                tuple(map(float, step.split()[-2:]))
                for step in re.findall(r"[MLC]([^MLCZ]+)", path.get("d"))
            ]
            for path in group
        ]
        for group in root
    }


def drawn(page):
    found = (*page.curves, *page.rects, *page.lines)
    return [[(x * MM, y * MM) for x, y in shape["pts"]] for shape in found]


def lies_on(path, shapes):
    return any(all(min(math.dist(p, q) for q in shape) < 0.1 for p in path) for shape in shapes)


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--registration", "--bleed", 2),
        (
            "--paper",
            "letter",
            "--backs",
            "fold",
            "--gap",
            3,
            "--deck",
            "plans,boats,first",
            "--blanks",
            2,
        ),
    ],
)
def test_every_path_lies_on_a_line_of_the_pdf(pnp, options):
    options = ("--game", GAME, "--cut-lines", *options)
    built = pnp("build", "--json", *options).json
    exported = pnp("export", "--to", "cut", "--json", *options).json
    files = [file["path"] for file in exported["files"]]
    assert exported["problems"] == []
    counts = Counter()
    with pdfplumber.open("pnp-out/skerry-lights.pdf") as pdf:
        for page, file in zip(pdf.pages, files, strict=True):
            shapes = drawn(page)
            for name, paths in layers(file).items():
                assert all(lies_on(path, shapes) for path in paths)
                counts[name] += len(paths)
    assert counts["cut"] >= built["cards"] + built["tokens"] + built["standees"] + built["boards"]
    assert counts["fold"] == 3 * 4 + len(files) * ("fold" in options)
    assert counts["registration"] == 5 * len(files) * ("--registration" in options)


def test_corners_are_rounded_and_a_reprint_has_its_own_cuts(pnp):
    pnp("build", "--game", write_game(cards=[{"id": "a", "title": "A", "count": 4}]))
    pnp("build", "--game", write_game(cards=[{"id": "a", "title": "A", "count": 5}]), "--changed")
    pnp("export", "--game", "g", "--to", "cut", "--changed", "--corner-radius", 3)
    ((start, end, *_),) = layers("pnp-out/g-changed-cut/sheet-1.svg")["cut"]
    assert (start, end) == ((10.5 + 3, 16.5), (10.5 + 60, 16.5))
    assert pnp("export", "--game", "g", "--to", "png", "--gap", 3).code == 2


@pytest.mark.parametrize(("safe", "codes"), [(3, ["outside-safe-zone"]), (4, [])])
def test_no_corner_is_rounded_into_the_safe_zone(pnp, safe, codes):
    """A corner of 12 mm comes 12 × (1 − 1/√2) = 3.5 mm in from both edges."""
    cards = [{"id": "a", "title": "A"}]
    assert (
        pnp("lint", "--game", write_game(cards=cards, safe=safe, radius=12), "--json").codes
        == codes
    )
    options = ("--to", "cut", "--corner-radius", 12, "--json")
    assert pnp("export", "--game", write_game(cards=cards, safe=safe), *options).codes == codes


def test_paths_that_do_not_fit_the_pdf_are_refused(pnp):
    def export(*options):
        return pnp("export", "--game", "g", "--to", "cut", "--json", *options).codes

    write_game(cards=[{"id": "a", "title": "A", "count": 4}])
    assert export() == []
    pnp("build", "--game", "g", "--bleed", 2, "--registration")
    assert export("--bleed", 2, "--registration") == []
    assert export("--registration") == export("--bleed", 2) == ["other-layout"]
    write_game(cards=[{"id": "a", "title": "A", "count": 5}])
    assert export("--bleed", 2, "--registration") == ["other-layout"]
    pnp("build", "--game", "g", "--changed")
    assert (export("--changed"), export("--changed", "--gap", 4)) == ([], ["other-layout"])


def test_a_folded_sheet_has_no_registration_marks(pnp):
    assert pnp("build", "--game", write_game(), "--backs", "fold", "--registration").code == 2


def test_a_box_has_cut_files_too(pnp):
    assert pnp("box", "--game", GAME, "--cut-files", "--registration").code == 0
    found = layers("pnp-out/skerry-lights-box-1.svg")
    assert (len(found["cut"]), len(found["fold"])) == (1, 12)  # 13 panels hang on 12 folds
    with pdfplumber.open("pnp-out/skerry-lights-box.pdf") as pdf:
        shapes = drawn(pdf.pages[0])
    assert all(lies_on(path, shapes) for paths in found.values() for path in paths)


def test_the_simulator_gets_its_own_kinds_of_object(pnp):
    assert pnp("lint", "--strict", "--game", GAME).code == 0
    pnp("export", "--game", GAME, "--to", "tts", "--dpi", 40)
    things = json.loads(Path("pnp-out/skerry-lights-tts/skerry-lights.json").read_bytes())[
        "ObjectStates"
    ]
    kinds = Counter(
        (t["Name"], t.get("CustomImage", {}).get("CustomTile", {}).get("Type")) for t in things
    )
    assert kinds == {
        ("DeckCustom", None): 2,
        ("Custom_Tile", 1): 19,
        ("Custom_Tile", 0): 1,
        ("Figurine_Custom", None): 4,
        ("Custom_Token", None): 1,
    }
    for name in ("woods", "fish"):
        url = next(t for t in things if t["Nickname"] == name)["CustomImage"]["ImageURL"]
        with Image.open(Path("pnp-out/skerry-lights-tts", url.rpartition("/")[2])) as image:
            middle = image.getpixel((image.width // 2, image.height // 2))
            assert (image.getpixel((1, 1))[3], middle[3], image.width > image.height) == (
                0,
                255,
                True,
            )
