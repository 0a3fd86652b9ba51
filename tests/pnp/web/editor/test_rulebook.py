"""Writing a rulebook in the editor."""

import io
from pathlib import Path

import pytest
from PIL import Image


@pytest.fixture
def page(tab):
    Path("wood").mkdir()
    Path("wood/cards.csv").write_text("Name,Cost\nOtter,1\nPine,3\n", encoding="utf-8")
    manifest = (
        "title: Wood\ndecks: [{id: wood, table: cards.csv}]\nscoring: {steps: [{sum: cost}]}\n"
    )
    Path("wood/game.yaml").write_text(manifest, encoding="utf-8")
    return tab("wood")


def test_a_new_rulebook_is_typeset_and_replaces_no_file(page):
    Path("wood/rules.md").write_text("My notes", encoding="utf-8")
    assert page.get("/rulebook").json == {"file": None}
    for _ in range(2):  # as by a double click
        page.edit("rulebook.start")
    assert sorted(path.name for path in Path("wood").glob("*.md")) == ["rules-2.md", "rules.md"]
    assert page.get("/rulebook").json["text"].startswith("# Wood\n")

    typeset = page.get("/rulebook/pages").json
    assert typeset["problems"] == []
    picture = page.get(f"/rulebook/pages/{typeset['pages'][0]['picture']}-small.png")
    assert Image.open(io.BytesIO(picture.data)).width == round(210 / 25.4 * 110)


def test_only_the_rulebook_is_written(page):
    page.edit("rulebook.start")
    assert page.send("rulebook.write", {"file": "cards.csv", "text": ""}).status_code == 422


def test_a_problem_has_its_line(page):
    page.edit("rulebook.start")
    page.edit("rulebook.write", file="rules.md", text="# Wood\n\nIt costs {Oter.cost}.\n")
    [problem] = page.get("/rulebook/pages").json["problems"]
    assert (problem["file"], problem["line"]) == ("rules.md", 3)


def test_an_uploaded_picture_is_stored_and_shown_in_one_step(page):
    page.edit("rulebook.start")
    before, data = page.get("/rulebook").json["text"], io.BytesIO()
    Image.new("RGB", (900, 600), "teal").save(data, "PNG")
    token = page.upload("the table (1).png", data.getvalue()).json["token"]
    page.edit("rulebook.picture", file="rules.md", token=token, line=3)
    assert "![](<art/the" in page.get("/rulebook").json["text"]
    assert page.get("/rulebook/pages").json["problems"] == []
    page.post("/undo")
    assert (page.get("/rulebook").json["text"], list(Path("wood").rglob("art/*"))) == (before, [])
