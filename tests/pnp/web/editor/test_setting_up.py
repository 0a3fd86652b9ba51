"""Change a game's columns and theme, answer its questions, and give it its pictures."""

from pathlib import Path

import pytest
import yaml

from components.model.source import Source
from output.new_game.starting_files import new_game
from rules.loading import load_game
from tests.pnp.web.editor.starting import LOANS, RIVER, files_of, pictured, png


def folder_of(table, name="game", theme=None):
    Path("cards.csv").write_text(table)
    return new_game(Path(name), Source(Path("cards.csv")), theme=theme).folder


@pytest.fixture(params=["folder", "table"])
def opened(request, tab):
    def start(table):
        folder = folder_of(table)
        return tab(folder if request.param == "folder" else "cards.csv")

    return start


def parts(page):
    columns = page.get("/column-parts").json["cards"]["columns"]
    return {column["heading"]: column["part"] for column in columns}


def errors(page):
    problems = page.get("/state").json["problems"]
    return [each["message"] for each in problems if each["severity"] == "error"]


def test_a_column_is_changed_and_that_is_undone(opened):
    page = opened(RIVER)
    before = files_of(".")
    page.edit("start.part", deck="cards", heading="Attack", part="count")
    assert [card["count"] for card in page.state["cards"]] == [1, 2, 3]
    assert parts(page)["Qty"] == "stat"
    page.edit("start.part", deck="cards", heading="Type", part="title")
    assert [card["title"] for card in page.state["cards"]] == ["Beast", "Bird", "Fish"]
    assert errors(page) == []
    assert page.post("/undo").status_code == page.post("/undo").status_code == 200
    assert files_of(".") == before


@pytest.mark.parametrize("heading", ["Name", "Qty", "Cost", "Text"])
def test_a_column_takes_any_part_and_comes_back(opened, heading):
    page = opened(RIVER)
    first = parts(page)
    for part in ("hidden", "flavor", "value", "tag", first[heading]):
        page.edit("start.part", deck="cards", heading=heading, part=part)
        assert (parts(page), errors(page)) == (first | {heading: part}, [])
    assert [card["count"] for card in page.state["cards"]] == [3, 2, 1]


def test_words_are_refused_as_copies(opened):
    answer = opened(RIVER).send("start.part", {"deck": "cards", "heading": "Type", "part": "count"})
    assert "'Beast' is not a whole number" in answer.json["problems"][0]["message"]


@pytest.mark.parametrize("name", ["game/cards.csv", "game"])
def test_a_doubt_of_an_open_game_is_answered_by_an_edit(tab, name):
    Path("game").mkdir()
    Path("game/game.yaml").write_text("decks: [{id: cards, table: cards.csv}]\n")
    Path("game/cards.csv").write_text(
        LOANS.replace("Amount", "Amount" if ".csv" in name else "Num")
    )
    page, before = tab(name), files_of("game")
    question = page.get("/question").json["question"]
    assert files_of("game") == before
    page.edit("start.answer", question=question["id"], choice=0)
    assert sum(card["count"] for card in page.state["cards"]) == 11
    assert page.get("/question").json["question"] is None
    assert page.send("start.answer", {"question": question["id"], "choice": 1}).status_code == 422
    page.post("/undo")
    assert page.get("/question").json["question"]["id"] == question["id"]


def test_a_theme_gives_what_it_showed_and_what_a_new_game_would_have(tab):
    page = tab(folder_of(RIVER))
    shown = page.get("/themes/starship").json
    assert shown and shown != page.get("/themes/modern").json
    page.edit("start.theme", theme="starship")
    assert page.get("/themes").json["chosen"] == "starship" and errors(page) == []
    fresh = tab(folder_of(RIVER, "fresh", "starship"))
    assert fresh.get("/themes/starship").json == shown
    for template in Path("fresh/templates").iterdir():
        written = Path("game/templates", template.name).read_text()
        assert yaml.safe_load(written) == yaml.safe_load(template.read_text())
    assert not Path("game/kept-copies").exists()


def test_a_changed_design_is_told_of_and_kept_when_a_theme_replaces_it(tab):
    template = folder_of(RIVER) / "templates/default.yaml"
    mine = template.read_text() + "styles: {mine: {size: 9}}\n"
    template.write_text(mine)
    page = tab("game")
    assert all(theme["replacesChanges"] for theme in page.get("/themes").json["themes"])
    page.edit("start.theme", theme="plain")
    assert [path.read_text() for path in Path("game/kept-copies").iterdir()] == [mine]


def test_a_design_of_ones_own_outlasts_a_theme(tab):
    template = folder_of(RIVER) / "templates/default.yaml"
    template.write_text(mine := "elements:\n  - {text: '{title}', at: [5, 5, 50, 10]}\n")
    page = tab("game")
    assert page.get("/themes").json["ownDecks"] == ["cards"]
    page.edit("start.theme", theme="plain")
    assert template.read_text() == mine


@pytest.mark.parametrize("count", [2, 7])  # with so many missing, the column is left off
def test_missing_pictures_are_dropped_in(opened, count):
    page = opened(pictured(count))
    assert page.get("/missing-pictures").json["count"] == count
    names = [*(f"owl ({n}).png" for n in range(count)), "stray.png"]
    sent = [{"name": name, "token": page.upload(name, png()).json["token"]} for name in names]
    done = page.edit("start.pictures", pictures=sent)
    assert "stray.png" in done["notices"][0]
    assert page.get("/missing-pictures").json["count"] == 0
    assert parts(page)["Image"] == "image" and errors(page) == []


def test_the_game_is_renamed(tab):
    tab(folder_of(RIVER)).edit("start.name", title="River: #1", language="en")
    assert load_game(Path("game")).title.en == "River: #1"


@pytest.mark.parametrize("count", [2, 7])
def test_a_game_goes_without_its_pictures(opened, count):
    page = opened(pictured(count))
    assert page.get("/missing-pictures").json["hasNone"]
    page.edit("start.no-pictures")
    assert page.get("/missing-pictures").json["count"] == 0 and errors(page) == []
