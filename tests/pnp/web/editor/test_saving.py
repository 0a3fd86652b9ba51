"""Edits save themselves, can be undone, and never overwrite work from elsewhere."""

from pathlib import Path

import pytest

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
