"""The checklist names every card with the mark that is on it, and what must leave the box."""

import re
from pathlib import Path

import pytest

from tests import ROOT, pdfs
from tests.drafting import edit, on_paper, write_folder


@pytest.fixture
def checklist(pnp):
    def build(game, *options):
        run = pnp("build", "--game", game, "--checklist", "--json", *options)
        assert run.code == 0, run.out
        (path,) = (file["path"] for file in run.json["files"] if file["kind"] == "checklist")
        return " ".join(pdfs.text(Path(path)).split())

    return build


def test_it_agrees_with_the_printed_cards_and_names_those_that_left(pnp, checklist):
    write_folder()
    edit("g/cards.csv", "Owl,", "Elk,5,Was never printed,0\nOwl,")
    first = {card.title: card for card in on_paper(pnp("build", "--game", "g", "--json"))}
    edit("g/cards.csv", "Rivr", "River")
    edit("g/cards.csv", "Wolf,3,Draw a card from the forest,2\n", "")
    kept, _, gone = checklist("g", "--changed").partition("Take these out")
    for card, copies in on_paper(pnp("build", "--game", "g", "--json")).items():
        assert f"{copies} × {card.title} {card.id} r{card.mark}" in kept
    assert re.findall(r"× (\w+)", kept) == ["Bear", "Owl", "River"]
    assert f"Wolf last in draft 1 {first['Wolf'].id}" in gone
    assert f"Rivr Otter now called River Otter {first['Rivr Otter'].id}" in gone
    assert "Elk" not in kept + gone


def test_it_is_of_the_whole_box_and_of_the_draft_that_is_asked_for(pnp, checklist):
    write_folder()
    assert "Wolf" in checklist("g", "--card", "Owl")
    edit("g/cards.csv", "Owl,", "Elk,5,Charge ahead,1\nOwl,")
    assert "Elk" in checklist("g")
    assert "Elk" not in checklist("g", "--draft", 1)


def test_a_piece_that_prints_no_mark_has_its_revision_in_brackets(checklist):
    assert "(r1)" not in checklist(write_folder())
    assert checklist("g", "--no-ids").count("(r1)") == 4


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_no_card_is_lost_among_many_and_long_titles_stay_on_the_page(checklist, paper):
    Path("g/templates").mkdir(parents=True)
    titles = ["W" * 90, "very long " * 40, "長い名前" * 30, "**Bold** \\{odd}", "", "Elk"]
    rows = [f"c{n},{titles[n % 6]},{n}" for n in range(200)]
    write_folder("\n".join(["id,title,points", *rows]))
    Path("g/templates/main.yaml").write_text("elements: [{text: '{points}', box: [5, 5, 50, 20]}]")
    text = checklist("g", "--paper", paper)
    assert sorted(re.findall(r"\bc(\d+) r1", text), key=int) == [str(n) for n in range(200)]
    assert "**" not in text
    for page in pdfs.document(Path("pnp-out/g-checklist.pdf")):
        picture = pdfs.picture(page).convert("L").point(lambda shade: 255 - shade)
        left, top, right, bottom = picture.getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) > 25


def test_it_is_in_japanese_with_the_names_of_a_games_sets(checklist):
    text = checklist("sotsugyo", "--lang", "ja", "--card", "school-blue-1")
    assert "チェックリスト" in text and re.search(r"青 ?· ?1 ?· ?3 school-blue-1 r1", text)


def test_every_theme_can_print_it(pnp, checklist):
    for theme in pnp("list", "--themes", "--json").json["themes"]:
        assert "Checklist" in checklist(ROOT / "examples/cards.csv", "--theme", theme["id"])
