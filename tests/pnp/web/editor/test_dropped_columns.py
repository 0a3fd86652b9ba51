"""A column that is dropped on a theme's card prints there, and only there."""

from pathlib import Path

import pytest

from tests import pdfs
from tests.pnp.web.editor.test_cards_tables import folder, type_in

TABLE = (
    "id,Name,Type,Reach,Text,Points (Optional)\nimp,Imp,Foe,73,Nibble.,\nelf,Elf,Pal,41,Sing.,\n"
)


def design(page):
    return page.get("/design", card="imp", side="front").json


def drop(page, heading):
    offered = design(page)["columns"] + design(page)["unnamedColumns"]
    (field,) = (each["field"] for each in offered if each["heading"] == heading)
    page.edit("design.add", card="imp", field=field)


def printed(pnp, word):
    run = pnp("build", "--game", "game", "--json")
    assert "files" in run.json, run.out
    return " ".join(pdfs.text(Path(file["path"])) for file in run.json["files"]).lower().count(word)


@pytest.mark.parametrize(
    ("heading", "word"), [("Name", "elf"), ("Reach", "73"), ("Text", "nibble")]
)
def test_it_prints_once_and_goes_back_when_it_is_deleted(tab, pnp, heading, word):
    page = tab(folder(TABLE.replace("elf,", "e2,")))
    drop(page, heading)
    assert printed(pnp, word) == 1
    page.edit("design.delete", card="imp", ids=[design(page)["elements"][-1]["id"]])
    assert printed(pnp, word) == 1


def test_an_empty_column_is_placed_filled_and_renamed(tab, pnp):
    page = tab(folder(TABLE))
    drop(page, "Points (Optional)")
    assert [p for p in page.get("/state").json["problems"] if p["severity"] == "error"] == []
    type_in(page, (2, "5", "987"))
    assert printed(pnp, "987") == 1
    page.edit("cards.renameColumn", deck="d", column="5", heading="Points")
    assert printed(pnp, "987") == 1
