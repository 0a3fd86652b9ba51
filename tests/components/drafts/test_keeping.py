"""When a build keeps a draft, and what the draft holds."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from components.drafts import history
from components.loading.games import BUNDLED
from layout.cards.parallel import workers
from output.kit import drawing
from tests import pdfs
from tests.drafting import ANIMALS, edit, on_paper, write_folder

STORE = Path("g/pnp-drafts/game")
WITH_ART = "title,image\nWolf,wolf.png\nBear,bear.png\n"


def paint(path, color):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 400), color).save(path)


def page(run):
    return pdfs.picture(pdfs.document(Path(run.json["files"][0]["path"]))[0], 40).tobytes()


def stored(folder):
    return [path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    "options",
    ["--paper letter", "--ink gray", "--lang ja", "--backs duplex", "--no-ids", "--out other"],
)
def test_another_way_to_print_is_no_new_draft(build, options):
    write_folder()
    assert [build().json["draft"], build(*options.split()).json["draft"]] == [1, 1]


def test_each_change_is_a_new_draft(build):
    write_folder(top="draft: first try")
    build()
    edit("g/cards.csv", "Bear,7", "Bear,4")
    assert build("--note", "weaker bear").json["draft"] == 2
    edit("g/templates/main.yaml", "size: 8", "size: 9")
    assert build().json["draft"] == 3
    second = json.loads((STORE / "draft-2.json").read_text())
    assert (second["label"]["en"], second["note"]) == ("first try", "weaker bear")


def test_other_files_in_the_folder_are_neither_kept_nor_a_change(build):
    write_folder()
    Path("g/tonight.yaml").write_text("a secret")
    build()
    paint("g/photos/table.png", "red")
    Path("g/tonight.yaml").write_text("another secret")
    assert build("--out", "g/pnp-out").json["draft"] == 1
    assert not any(b"secret" in data for data in stored(STORE))


def test_a_workbook_that_is_only_saved_again_is_no_new_draft(build):
    book = openpyxl.Workbook()
    for line in ANIMALS.splitlines():
        book.active.append(line.split(","))
    book.save("cards.xlsx")
    build(game="cards.xlsx")
    book.active.column_dimensions["A"].width = 40
    book.save("cards.xlsx")
    assert build(game="cards.xlsx").json["draft"] == 1
    book.active["B2"] = 9
    book.save("cards.xlsx")
    assert build(game="cards.xlsx").json["draft"] == 2


def test_an_answer_that_is_remembered_is_no_new_draft(build):
    Path("cards.csv").write_text("Name,Boost,Text\nWolf,2,Bite\nBear,3,Maul\n")
    build("--column", "count=Boost", game="cards.csv")
    run = build(game="cards.csv")
    assert (run.json["draft"], run.json["cards"]) == (1, 5)


def test_a_picture_is_stored_once_and_an_old_draft_prints_as_it_did(build):
    Path("cards.csv").write_text(WITH_ART)
    paint("art/wolf.png", "red")
    paint("art/bear.png", "blue")
    wolf, first = Path("art/wolf.png").read_bytes(), page(build(game="cards.csv"))
    for color in ("green", "yellow"):
        paint("art/bear.png", color)
        assert page(build(game="cards.csv")) != first
    assert stored("pnp-drafts").count(wolf) == 1

    shutil.rmtree("art")
    shutil.rmtree("pnp-out")
    Path("cards.csv").write_text("broken")
    old = build("--draft", "1", game="cards.csv")
    assert (page(old), Path(old.json["files"][0]["path"]).name) == (first, "cards-draft-1.pdf")


def test_a_draft_holds_the_art_theme_and_font_that_lay_elsewhere(build):
    Path("game").mkdir()
    Path("game/cards.csv").write_text(WITH_ART.replace(",wolf", ",../shared/wolf"))
    paint("shared/wolf.png", "red")
    paint("shared/bear.png", "blue")
    shutil.copytree(BUNDLED.parent / "themes/storybook", "mine")
    shutil.copy(min((BUNDLED.parent / "fonts").glob("*.ttf")), "mine.ttf")
    first = page(
        build("--art", "shared", "--theme", "./mine", "--font", "mine.ttf", game="game/cards.csv")
    )
    assert not any(str(Path.cwd()).encode() in data for data in stored("game/pnp-drafts"))

    shutil.rmtree("shared")
    shutil.rmtree("mine")
    Path("mine.ttf").unlink()
    Path("game").rename("moved")
    assert page(build("--draft", "1", game="moved/cards.csv")) == first


def test_a_draft_holds_the_pictures_that_a_worker_drew(build, monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)
    rows = [f"c{n},Card {n},{'wolf' if n < 499 else 'bear'}.png" for n in range(500)]
    Path("cards.csv").write_text("\n".join(["id,title,image", *rows]))
    paint("wolf.png", "red")
    paint("bear.png", "blue")
    build(game="cards.csv")
    assert Path("bear.png").read_bytes() in stored("pnp-drafts")


def test_a_draft_holds_its_other_variants_and_languages(build, edited):
    game = edited("rumble-seed")
    build("--card", "ki-1-earth", game=game)
    wanted = build("--variant", "grotto", "--lang", "ja", game=game)
    assert wanted.json["draft"] == 1
    copy = Path("bare") / game.name
    shutil.copytree(game / "pnp-drafts", copy / "pnp-drafts")
    old = build("--draft", "1", "--variant", "grotto", "--lang", "ja", game=copy)
    for before, after in zip(wanted.json["files"], old.json["files"], strict=True):
        assert Path(before["path"]).read_bytes() == Path(after["path"]).read_bytes()


def test_a_bundled_game_and_a_read_only_folder_keep_theirs_in_the_data_folder(build, monkeypatch):
    monkeypatch.setattr(history, "can_write", lambda _: False)
    write_folder()
    build()
    edit("g/cards.csv", "Bear,7", "Bear,4")
    assert build().json["draft"] == 2 and not STORE.exists()
    build("--card", "ki-1-earth", game="rumble-seed")
    assert Path("home/pnp-drafts/rumble-seed/draft-1.json").is_file()


def test_an_unknown_draft_is_an_error_that_names_the_latest(build, pnp):
    write_folder()
    build()
    run = pnp("build", "--game", "g", "--draft", "7", "--json")
    assert (run.code, run.codes) == (2, ["unknown-draft"]) and "latest is 1" in run.out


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


@pytest.mark.parametrize("moves", range(5))
def test_a_kill_harms_no_draft(build, moves):
    write_folder()
    first = on_paper(build())
    edit("g/cards.csv", "Bear,7", "Bear,4")
    command = [sys.executable, "-c", KILL, str(moves), "build", "--game", "g", "--changed"]
    env = os.environ | {"PYTHONPATH": str(BUNDLED.parents[1])}
    assert subprocess.run(command, env=env, capture_output=True).returncode == 9
    assert on_paper(build("--draft", "1")) == first
    reprint = build("--changed")
    assert [(card.title, card.mark) for card in on_paper(reprint)] == [("Bear", 2)]
    assert not list(STORE.rglob("*.part"))


def test_a_full_disk_harms_no_draft_and_prints_no_false_mark(build, monkeypatch):
    write_folder()
    first = on_paper(build())
    edit("g/cards.csv", "Bear,7", "Bear,4")
    replace = os.replace

    def full(source, target):
        if "pnp-drafts" in str(target):
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        run = build()
    assert (run.codes, run.json["draft"]) == (["draft-not-kept"], None)
    assert not {"r1", "r2"} & set(pdfs.words(Path("pnp-out/g.pdf")))
    assert on_paper(build("--draft", "1")) == first


def test_a_table_that_is_saved_during_a_build_stops_it(pnp, monkeypatch):
    write_folder()
    draw = drawing._draw_pieces

    def saving(*args):
        edit("g/cards.csv", "Bear,7", "Bear,40")
        return draw(*args)

    monkeypatch.setattr(drawing, "_draw_pieces", saving)
    assert pnp("build", "--game", "g", "--json").codes == ["saved-meanwhile"]
    assert not Path("pnp-out").exists() and not list(STORE.glob("draft-*"))


@pytest.mark.parametrize("name", ["draft-2.json", "revisions.json", "printed.json"])
def test_a_damaged_file_stops_no_build_and_harms_no_other_draft(build, name):
    write_folder()
    first = on_paper(build())
    edit("g/cards.csv", "Bear,7", "Bear,4")
    build()
    (STORE / name).write_text('{"version": 1, "numb')
    assert build().json["draft"] == (3 if name == "draft-2.json" else 2)
    assert {card[:4] for card in on_paper(build("--draft", "1"))} == {card[:4] for card in first}


def test_a_stored_file_that_was_altered_is_never_read_as_the_draft(build, pnp):
    write_folder(top="title: Not unpacked by another test")
    build()
    digest = json.loads((STORE / "draft-1.json").read_text())["files"]["game/cards.csv"]
    edit(STORE / "files" / digest, "Bear,7", "Bear,9")
    assert pnp("build", "--game", "g", "--draft", "1", "--json").codes == ["damaged-draft"]


def test_drafts_from_a_newer_pnp_are_left_alone(build, pnp):
    write_folder()
    build()
    edit(STORE / "draft-1.json", '"version": 1', '"version": 2')
    before = stored(STORE)
    assert pnp("build", "--game", "g", "--json").codes == ["version"]
    assert stored(STORE) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"game/cards.csv"', '"game/../../../outside.csv"'),
        ('"game/cards.csv"', '"/outside.csv"'),
        ('"table": ""', '"table": "../outside.csv"'),
        ('"art": []', '"art": ["/"]'),
        ('"theme": null', '"theme": "../outside"'),
        ('"font": []', '"font": ["/outside.ttf"]'),
    ],
)
def test_a_draft_names_nothing_outside_itself(build, pnp, old, new):
    write_folder()
    build()
    edit(STORE / "draft-1.json", old, new)
    assert pnp("build", "--game", "g", "--draft", "1", "--json").codes == ["damaged-draft"]


def test_a_link_takes_no_file_into_a_draft_and_no_draft_out_of_the_folder(build):
    Path("g").mkdir()
    Path("g/cards.csv").write_text(WITH_ART)
    paint("private/wolf.png", "red")
    paint("g/bear.png", "blue")
    Path("g/wolf.png").symlink_to("../private/wolf.png")
    Path("g/pnp-drafts").symlink_to("../private")
    build("--placeholders", game="g/cards.csv")
    assert os.listdir("private") == ["wolf.png"]
    kept = stored("home/pnp-drafts")
    assert Path("g/bear.png").read_bytes() in kept
    assert Path("private/wolf.png").read_bytes() not in kept
