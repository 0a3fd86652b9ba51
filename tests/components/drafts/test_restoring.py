"""A draft is restored as a copy in a new folder, and `pnp new` carries a game's drafts along."""

import os
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from PIL import Image

from components.loading.themes import BUNDLED_THEMES
from layout.fonts.files import BUNDLED_FONTS
from tests import pdfs
from tests.drafting import ANIMALS, edit, marks, on_paper, write_folder


def _picture(path, color):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (700, 700), color).save(path)


def _pixels(run):
    """The first sheet, without its margins, which name the game."""
    page = pdfs.picture(pdfs.document(Path(run.json["files"][0]["path"]))[0], dpi=100)
    return page.crop((42, 66, page.width - 42, page.height - 66)).tobytes()


def _restored_build(pnp, game, number=1):
    run = pnp("drafts", "restore", number, "old one", "--game", game, "--json")
    assert run.code == 0, run.out
    return pnp(*run.json["build"][1:], "--json")


@pytest.fixture
def three_drafts(build):
    write_folder()
    build()
    edit("g/cards.csv", "Rivr", "River")
    second = on_paper(build())
    edit("g/cards.csv", "Bear,7", "Bear,4")
    build()
    return second


def test_the_copy_prints_the_same_cards_with_the_same_ids_and_marks(pnp, three_drafts):
    before = Path("pnp-out/g.pdf").read_bytes()
    run = _restored_build(pnp, "g", 2)
    assert (on_paper(run), run.json["draft"]) == (three_drafts, 2)
    assert "Bear,4" in Path("g/cards.csv").read_text()
    assert Path("pnp-out/g.pdf").read_bytes() == before
    assert all(path.stat().st_nlink == 1 for path in Path("old one").rglob("*") if path.is_file())


def test_the_copy_never_prints_a_mark_that_a_later_draft_has_used(pnp, build, three_drafts):
    _restored_build(pnp, "g", 2)
    edit("old one/cards.csv", "Bear,7", "Bear,5")  # the box has another Bear r3
    assert marks(build(game="old one")) == {"Wolf": 1, "Bear": 4, "River Otter": 2, "Owl": 1}


def test_nothing_is_written_over_and_a_damaged_draft_leaves_no_copy(pnp, three_drafts):
    Path("taken").mkdir()
    for folder, code in (("taken", "exists"), ("g", "exists"), ("g/pnp-drafts/x", "reserved-name")):
        assert pnp("drafts", "restore", 1, folder, "--game", "g", "--json").codes == [code]
    Path("g/pnp-drafts/game/files", sha256(ANIMALS.encode()).hexdigest()).write_text("title\nElk\n")
    before = sorted(os.listdir())
    assert pnp("drafts", "restore", 1, "a/b", "--game", "g", "--json").codes == ["damaged-draft"]
    assert sorted(os.listdir()) == before


def test_the_command_has_the_options_and_the_files_from_elsewhere(pnp, build):
    _picture("shared/owl.png", "red")
    shutil.copytree(BUNDLED_THEMES / "plain", "my look")
    font = shutil.copy(next(BUNDLED_FONTS.glob("Nunito*.ttf")), "own.ttf")
    Path("work").mkdir()
    Path("work/zoo.csv").write_text("Name;Art;Some;Our notes\nOwl;owl.png;2;secret\n")
    options = ["--art", "shared", "--theme", "./my look", "--font", font, "--hide", "Our notes"]
    first = _pixels(build(*options, "--column", "count=Some", game="work/zoo.csv"))
    for folder in ("shared", "my look"):
        shutil.rmtree(folder)
    os.remove(font)
    run = _restored_build(pnp, "work/zoo.csv")
    assert (run.json["draft"], run.json["cards"]) == (1, 2)
    assert _pixels(run) == first


def test_a_copy_beside_a_table_gives_it_no_rival_pictures(pnp, build):
    _picture("art/owl.png", "red")
    Path("zoo.csv").write_text("title,image\nOwl,owl\n")
    build(game="zoo.csv")
    assert _restored_build(pnp, "zoo.csv").json["draft"] == 1
    again = build(game="zoo.csv")
    assert (again.codes, again.json["draft"]) == ([], 1)


def test_a_game_that_is_called_after_its_folder_keeps_that_name(pnp, build):
    edit(write_folder(folder=Path("zoo")) / "game.yaml", "id: g", "")
    build(game="zoo")
    run = _restored_build(pnp, "zoo")
    assert (run.json["game"], run.json["draft"]) == ("zoo", 1)


def test_a_new_copy_of_a_folder_keeps_ids_marks_and_scan_marks(pnp, build, three_drafts):
    before = _pixels(build("--scan-marks"))
    made = pnp("new", "h", "--from", "g", "--json").json
    assert not [name for name in made["files"] if "pnp-drafts" in name]
    assert pnp("new", "i", "--from", "h").code == 0
    assert _pixels(build("--scan-marks", game="i")) == before
    assert on_paper(build("--draft", 2, game="i")) == three_drafts


def test_a_new_folder_from_a_table_keeps_them_after_a_rename(pnp, build):
    Path("zoo.csv").write_text(ANIMALS)
    build("--scan-marks", game="zoo.csv")
    edit("zoo.csv", "Rivr", "River")
    before = _pixels(build("--scan-marks", game="zoo.csv"))
    assert pnp("new", "h", "--from", "zoo.csv").code == 0
    assert build("--changed", "--scan-marks", game="h").json["cards"] == 0
    assert _pixels(build("--scan-marks", game="h")) == before


@pytest.mark.parametrize("was_built", [False, True])
def test_cards_with_no_title_of_their_own_keep_their_ids_in_a_new_folder(pnp, build, was_built):
    rows = [f"{name},Gain {n} coins and draw a card.,{n}" for n, name in enumerate("AABCDE")]
    Path("my zoo.csv").write_text("\n".join(["Name,What it does,Strength", *rows]))
    if was_built:
        build(game="my zoo.csv")
    assert pnp("new", "h", "--from", "my zoo.csv").code == 0
    old, new = (pnp("list", "--game", game, "--json") for game in ("my zoo.csv", "h"))
    assert new.codes == old.codes
    ids = [[card["id"] for card in run.json["components"]] for run in (old, new)]
    assert ids[0] == ids[1]
    assert _pixels(build(game="h")) == _pixels(build(game="my zoo.csv"))
