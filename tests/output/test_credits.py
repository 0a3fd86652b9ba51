"""Test that Game Icons are credited wherever they are shown, and nowhere else."""

import io
import json
import zipfile
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from tests import pdfs
from tests.printing import write_game

LICENCE = "CC BY 3.0"
RULES = "# Rules\n\n```cards\ncards: [c]\n```\n"


@pytest.fixture(params=[True, False], ids=["icon", "sigil"])
def uses_icons(request):
    """Write a game with one emblem. Return whether that is one of the set's icons."""
    title = "Wolf" if request.param else "Zorblax"
    manifest = {"rulebook": "rules.md", "box": {"front": "front"}}
    write_game(
        [{"emblem": title, "box": [9, 9, 30, 30]}],
        None,
        files={"rules.md": RULES},
        manifest=manifest,
    )
    return request.param


def times_credited(name):
    """Return how often the pages have the credit, and whether the metadata has it."""
    path = Path("pnp-out", name)
    subject = pdfs.document(path).get_metadata_value("Subject")
    return pdfs.text(path).count(LICENCE), LICENCE in subject


def is_credited(png):
    return LICENCE in Image.open(io.BytesIO(png)).info.get("Copyright", "")


@pytest.mark.parametrize("options", [(), ("--ink", "low"), ("--backs", "fold"), ("--paper", "a5")])
def test_sheets_and_rulebooks(pnp, uses_icons, options):
    assert pnp("build", "--game", "g", *options).code == 0
    assert times_credited("g.pdf") == times_credited("g-rules.pdf") == (uses_icons, uses_icons)


def test_a_folded_booklet_has_it_on_its_back_cover(pnp, uses_icons):
    assert pnp("build", "--game", "g", "--booklet").code == 0
    first = pdfs.document(Path("pnp-out/g-booklet.pdf"))[0]
    on_the_left = [x < 297 / 2 for x, _ in pdfs.find(first, "Delapouite")]
    assert on_the_left == [True] * uses_icons


@pytest.mark.parametrize("paper", ["100x150", "133x190", "a5"])
def test_it_can_be_read_on_small_paper(pnp, paper):
    game = write_game([{"emblem": "Wolf", "box": [9, 9, 9, 9]}])
    assert pnp("build", "--game", game, "--paper", paper).code == 0
    with pdfplumber.open("pnp-out/g.pdf") as pdf:
        [found] = pdf.pages[0].search("Delapouite")
    assert found["chars"][0]["size"] >= 3


def test_only_the_sheets_that_have_an_icon(pnp):
    cards = [{"id": "a", "title": "Zorblax", "count": 9}, {"id": "b", "title": "Wolf"}]
    pnp("build", "--game", write_game([{"emblem": "{title}", "box": [9, 9, 9, 9]}], cards=cards))
    pages = pdfs.document(Path("pnp-out/g.pdf"))
    assert [LICENCE in page.get_textpage().get_text_range() for page in pages] == [False, True]


def test_a_box_has_it_on_a_flap_and_in_the_footer(pnp, uses_icons):
    assert pnp("box", "--game", "g").code == 0
    assert times_credited("g-box.pdf") == (2 * uses_icons, uses_icons)


@pytest.mark.parametrize("to", ["png", "tts"])
def test_a_folder_of_pictures(pnp, uses_icons, to):
    run = pnp("export", "--game", "g", "--to", to, "--dpi", "72")
    assert {"png": "1 image at 72 dpi. index.json", "tts": "Copy g.json"}[to] in run.out
    folder = Path(f"pnp-out/g-{to}")
    assert (folder / "CREDITS.txt").exists() == uses_icons
    assert sum(is_credited(path.read_bytes()) for path in folder.rglob("*.png")) == uses_icons
    if to == "tts":
        [card] = json.loads((folder / "g.json").read_text())["ObjectStates"]
        assert (LICENCE in card.get("Description", "")) == uses_icons


def test_udonarium(pnp, uses_icons):
    assert pnp("export", "--game", "g", "--to", "udonarium", "--dpi", "72").code == 0
    with zipfile.ZipFile("pnp-out/g-udonarium.zip") as archive:
        assert (LICENCE in archive.read("stack-1.xml").decode()) == uses_icons
        pictures = [archive.read(name) for name in archive.namelist() if name.endswith(".png")]
    assert sum(map(is_credited, pictures)) == uses_icons


def test_a_picture_for_a_pitch(pnp, uses_icons):
    assert pnp("export", "--game", "g", "--to", "hand", "--dpi", "200").code == 0
    path = Path("pnp-out/g-hand.png")
    assert is_credited(path.read_bytes()) == uses_icons
    picture = Image.open(path).convert("RGBA")
    foot = picture.crop((0, picture.height - 16, picture.width, picture.height))
    assert (len(foot.getcolors(10**6)) > 10) == uses_icons
