"""`pnp drafts` lists the drafts and sets their notes, and other commands read one by `--draft`."""

import datetime
import shutil
import tempfile
from pathlib import Path

import pytest

from tests.drafting import ANIMALS, edit, write_folder


@pytest.fixture
def two_drafts(build):
    write_folder(top="draft: alpha")
    build("--note", "first try")
    edit("g/cards.csv", "Bear,7", "Bear,4")
    build()


def test_the_list_has_each_draft_and_says_which_was_printed_last(pnp, build, two_drafts):
    build("--draft", 1)
    listed, today = pnp("drafts", "--game", "g", "--json").json, datetime.date.today().isoformat()
    rows = [(d["number"], d["label"], d["date"], d["note"]) for d in listed["drafts"]]
    assert rows == [(1, "alpha", today, "first try"), (2, "alpha", today, "")]
    assert (listed["printed"], listed["changed_files"]) == (1, [])
    kept = [path for path in Path("g/pnp-drafts").rglob("*") if path.is_file()]
    assert listed["bytes"] == sum(p.stat().st_size for p in kept if p.name != "README.txt")
    lines = pnp("drafts", "--game", "g").out.splitlines()
    assert "first try" in lines[1] and "printed last" in lines[1] and "printed" not in lines[2]


def test_a_game_that_was_never_built_has_none_and_listing_writes_nothing(pnp):
    write_folder()
    assert pnp("drafts", "--game", "g", "--json").json["drafts"] == []
    assert not Path("g/pnp-drafts").exists()
    assert pnp("drafts", "--game", "nothing.csv", "--json").codes == ["unknown-game"]


def test_an_edit_is_told_from_a_table_that_was_only_saved_again(pnp, two_drafts):
    table = Path("g/cards.csv")
    table.write_bytes(table.read_bytes().replace(b"\n", b"\r\n"))
    assert pnp("drafts", "--game", "g", "--json").json["changed_files"] == []
    edit(table, "Owl,2", "Owl,3")
    assert pnp("drafts", "--game", "g", "--json").json["changed_files"] == ["cards.csv"]


@pytest.mark.parametrize("game", ["g", "g/game.yaml"])
def test_it_works_with_a_broken_or_deleted_manifest(pnp, two_drafts, game):
    Path("g/game.yaml").write_text("decks: [")
    assert pnp("drafts", "--game", game, "--json").json["changed_files"] == ["game.yaml"]
    Path("g/game.yaml").unlink()
    assert len(pnp("drafts", "--game", game, "--json").json["drafts"]) == 2


def test_a_deleted_table_can_still_be_listed_built_and_restored(pnp, build):
    Path("zoo.csv").write_text(ANIMALS)
    build(game="zoo.csv")
    Path("zoo.csv").rename("farm.csv")
    assert "zoo.csv" in pnp("drafts", "--game", "farm.csv").out
    assert pnp("drafts", "--game", "zoo.csv", "--json").json["changed_files"] == ["zoo.csv"]
    assert build("--draft", 1, game="zoo.csv").json["cards"] == 7
    assert pnp("drafts", "--game", "zoo.csv", "restore", 1, "back").code == 0
    assert Path("back/zoo.csv").read_text() == ANIMALS


def test_damage_is_shown_and_stops_nothing(pnp, two_drafts):
    Path("g/pnp-drafts/game/draft-1.json").write_text("{")
    shutil.rmtree("g/pnp-drafts/game/files")
    listed = pnp("drafts", "--game", "g", "--json").json
    assert listed["unreadable"] == [1]
    assert [(draft["number"], draft["damaged"]) for draft in listed["drafts"]] == [(2, True)]
    assert pnp("drafts", "--game", "g").out.count("damaged") == 2


def test_a_note_can_be_changed_and_stays_text(pnp, two_drafts):
    run = pnp("drafts", "note", 1, "\x1b[2Jships\nand 船", "--game", "g")
    assert "It was: first try" in run.out
    assert pnp("drafts", "--game", "g", "--json").json["drafts"][0]["note"].endswith("and 船")
    assert "\x1b" not in run.out + pnp("drafts", "--game", "g").out
    assert pnp("drafts", "note", 3, "x", "--game", "g", "--json").codes == ["unknown-draft"]


def test_list_and_box_read_an_old_draft(pnp, two_drafts):
    cards = pnp("list", "--game", "g", "--draft", 1, "--json").json["components"]
    assert [card["points"] for card in cards] == [3, 7, 1, 2]
    edit("g/cards.csv", "turn,1", "turn,9")
    box = pnp("box", "--game", "g", "--draft", 1, "--count", 40, "--json").json
    assert Path(box["files"][0]["path"]).name == "g-draft-1-box.pdf"


@pytest.mark.parametrize("command", ["list", "lint", "build", "export --to png --dpi 20"])
def test_a_problem_of_an_old_draft_names_no_scratch_folder(pnp, build, command):
    Path("zoo.csv").write_text("id,title,text\na,Owl,Fly\nb,Bat,Flap\nc,Elk,Run\na,Cod,Swim\n")
    build(game="zoo.csv")
    run = pnp(*command.split(), "--game", "zoo.csv", "--draft", 1, "--json")
    assert [Path(p["file"]) for p in run.json["problems"]] == [Path("draft-1/zoo.csv")]
    assert tempfile.gettempdir() not in run.out + run.err
