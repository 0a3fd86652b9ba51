"""Edits save themselves, can be undone, and never overwrite work from elsewhere."""

import os
from pathlib import Path

import pytest

from components.messages import tr
from components.model.validation import Model
from pnp.web.editor import editing_routes
from pnp.web.editor.edits import Edit
from tests.drafting import ANIMALS, edit, write_folder

TABLE = Path("g/cards.csv")
WEAKER = {"name": "cards.csv", "text": ANIMALS.replace("Bear,7", "Bear,4")}


def test_an_edit_shows_and_is_undone_and_redone_after_a_restart(tab):
    first = tab(write_folder())
    before = {card["title"]: card["front"] for card in first.state["cards"]}
    first.edit("files.write", **WEAKER)
    assert [c["title"] for c in first.state["cards"] if c["front"] != before[c["title"]]] == [
        "Bear"
    ]

    second = tab("g")
    assert second.state["undo"] == "Edit cards.csv"
    second.post("/undo")
    assert TABLE.read_text() == ANIMALS
    second.post("/redo")
    assert TABLE.read_text() == WEAKER["text"]


def test_an_edit_that_is_sent_twice_is_made_once(tab):
    page = tab(write_folder())
    base = page.state["files"]
    for _ in range(2):
        assert page.send("files.write", WEAKER, key="the-same-key", base=base).status_code == 200
    page.post("/undo")
    assert (TABLE.read_text(), page.state["undo"]) == (ANIMALS, None)


@pytest.mark.parametrize("keep", ["mine", "theirs"])
def test_a_file_that_changed_elsewhere_too_is_asked_about_and_both_are_kept(tab, keep):
    page = tab(write_folder())
    edit(TABLE, "Bear,7", "Bear,9")
    theirs = TABLE.read_text()
    assert page.send("files.write", WEAKER).status_code == 409
    assert TABLE.read_text() == theirs

    page.send("files.write", WEAKER, keep=keep)
    (copy,) = Path("g/kept-copies").iterdir()
    versions = [WEAKER["text"], theirs]
    assert [TABLE.read_text(), copy.read_text()] == (versions if keep == "mine" else versions[::-1])


@pytest.mark.parametrize(
    "name", ["../x.csv", "/tmp/x.csv", "run.py", ".git/config.txt", "pnp-drafts/game/draft-1.json"]
)
def test_only_a_games_own_files_are_written(tab, name):
    assert tab(write_folder()).send("files.write", {"name": name, "text": "x"}).status_code == 422


def test_the_cards_show_in_a_browser(editor, accessible):
    from playwright.sync_api import expect

    page = editor("--game", write_folder())
    expect(page.get_by_role("img", name="Bear")).to_be_visible()
    edit(TABLE, "Bear", "Grizzly")
    expect(page.get_by_role("img", name="Grizzly")).to_be_visible()
    accessible(page)


def test_an_undo_or_redo_that_is_sent_twice_is_made_once_across_a_restart(tab):
    page = tab(write_folder())
    page.edit("files.write", **WEAKER)
    page.edit("files.write", name="cards.csv", text=WEAKER["text"] + "Fox,1,Hide,1\n")
    for server in (page, tab("g")):
        server.post("/undo", {"key": "the-same-undo"})
        assert TABLE.read_text() == WEAKER["text"]
    page.post("/undo")
    for server in (page, tab("g")):
        server.post("/redo", {"key": "the-same-redo"})
        assert TABLE.read_text() == WEAKER["text"]


def test_the_question_shows_both_changes_and_takes_both_if_they_lie_apart(tab):
    write_folder()
    TABLE.write_bytes(ANIMALS.replace("\n", "\r\n").encode())
    page = tab("g")
    TABLE.write_bytes(theirs := TABLE.read_bytes().replace(b"Owl", "Eulé".encode()))
    question = page.send("files.write", WEAKER).json["conflict"]
    (difference,) = question["differences"]
    assert question["canMerge"]
    assert difference["mine"]["changes"] == [
        {
            "line": 3,
            "removed": ["Bear,7,Gain two honey on each turn,1"],
            "added": ["Bear,4,Gain two honey on each turn,1"],
        }
    ]
    assert difference["theirs"]["changes"][0]["added"] == ["Eulé,2,Look at the top three cards,1"]

    page.send("files.write", WEAKER, keep="both")
    assert TABLE.read_bytes() == theirs.replace(b"Bear,7", b"Bear,4")
    assert not Path("g/kept-copies").exists()
    page.post("/undo")
    assert TABLE.read_bytes() == theirs


@pytest.mark.parametrize(
    "mine", [WEAKER["text"], ANIMALS + "Fox,1,Hide,1\n"], ids=["a cell", "a row"]
)
def test_no_change_is_joined_with_a_new_column(tab, mine):
    page = tab(write_folder())
    TABLE.write_text(theirs := ANIMALS.replace("\n", ",x\n"))
    answer = page.send("files.write", {"name": "cards.csv", "text": mine}, keep="both")
    assert (answer.json["conflict"]["canMerge"], TABLE.read_text()) == (False, theirs)


def test_an_undo_asks_before_it_meets_a_change_from_elsewhere(tab):
    page = tab(write_folder())
    page.edit("files.write", **WEAKER)
    edit(TABLE, "Owl", "Hawk")
    assert page.post("/undo").status_code == 409
    page.post("/undo", {"keep": "both"})
    assert TABLE.read_text() == ANIMALS.replace("Owl", "Hawk")
    page.post("/redo")
    assert TABLE.read_text() == WEAKER["text"].replace("Owl", "Hawk")


def test_an_edit_of_a_forgotten_version_is_asked_about(tab):
    page = tab(write_folder())
    assert page.send("files.write", WEAKER, base={"cards.csv": "0" * 64}).status_code == 409
    assert TABLE.read_text() == ANIMALS


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither modes nor, as a rule, links")
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_file_keeps_its_permissions_and_its_links(tab, link):
    write_folder()
    real = TABLE.rename("g/real.csv").absolute()
    real.chmod(0o640)
    link(real, TABLE)
    page = tab("g")
    page.edit("files.write", **WEAKER)
    assert (real.read_text(), real.stat().st_mode & 0o777) == (WEAKER["text"], 0o640)
    page.post("/undo")
    assert real.samefile(TABLE)
    assert real.read_text() == ANIMALS


def test_saves_from_elsewhere_and_old_steps_take_bounded_room(tab, monkeypatch):
    monkeypatch.setattr("components.editing.versions.MOST_SPARE_FILES", 3)
    monkeypatch.setattr("components.editing.journal.MOST_BYTES", 5 * len(ANIMALS))
    page = tab(write_folder())
    for number in range(15):
        TABLE.write_text(ANIMALS.replace("Owl,2", f"Owl,{number}"))
        page.state = page.get("/state").json
        page.edit("files.write", name="cards.csv", text=TABLE.read_text().replace("Wolf", "Fox"))
    assert len(list(Path().rglob(".pnp-undo/*/files/*"))) <= 5 + 3 + 2  # and the other two files
    page.post("/undo")
    assert TABLE.read_text() == ANIMALS.replace("Owl,2", "Owl,14")


class Killed(BaseException):
    pass


@pytest.fixture
def two_files(monkeypatch):
    def write_both(editing, _):
        editing.files.write_text("cards.csv", WEAKER["text"])
        editing.files.write_text("game.yaml", editing.files.text("game.yaml") + "title: Two\n")
        return tr("Undo")

    monkeypatch.setitem(editing_routes._EDITS, "test.both", Edit(Model, write_both))


def failing_at(monkeypatch, name, error):
    def replace(source, target, replace=os.replace):
        if Path(target).name == name:
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace)


@pytest.mark.parametrize("name", ["next.json", "cards.csv", "game.yaml", "journal.json"])
def test_a_kill_within_an_edit_loses_nothing(tab, two_files, name):
    page = tab(write_folder())
    before, base = Path("g/game.yaml").read_text(), page.state["files"]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        failing_at(patch, name, Killed)
        page.send("test.both", {}, key="sent-again")

    later = tab("g")
    assert (later.state["title"] == "Two") == (TABLE.read_text() == WEAKER["text"])
    assert later.send("test.both", {}, key="sent-again", base=base).status_code == 200
    assert Path("g/game.yaml").read_text() == before + "title: Two\n"
    later.post("/undo")
    assert (TABLE.read_text(), Path("g/game.yaml").read_text()) == (ANIMALS, before)


def test_an_edit_that_cannot_write_one_file_writes_none(tab, two_files):
    page = tab(write_folder())
    with pytest.MonkeyPatch.context() as patch:
        failing_at(patch, "game.yaml", PermissionError(13, "In use"))
        answer = page.send("test.both", {})
    assert answer.json["problems"][0]["code"] == "unwritable"
    assert (tab("g").state["undo"], TABLE.read_text()) == (None, ANIMALS)
