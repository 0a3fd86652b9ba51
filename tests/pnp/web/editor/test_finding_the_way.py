"""What is typed is kept, and a dead end or a problem shows the way on. Most are in a real browser."""

from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.drafting import write_folder
from tests.pnp.web.editor.test_cards_decks import picture
from tests.pnp.web.editor.test_cards_page import cell
from tests.pnp.web.editor.test_cards_tables import folder
from tests.pnp.web.editor.test_late_answers import hold

SCORING = "scoring: {numbers: {bonus: 1}, steps: [{points: bonus}]}"


def open_problems(page):
    page.get_by_role("banner").get_by_role("button", name="problem").click()
    return page.get_by_role("dialog")


@pytest.mark.parametrize(("name", "label"), [("Setup", "Name of your game"), ("Rules", "bonus")])
def test_a_box_saves_itself_without_enter_and_on_a_reload(editor, name, label):
    page = editor("--game", write_folder(top=SCORING))
    page.get_by_role("link", name=name).click()
    box = page.get_by_role("textbox", name=label, exact=True)
    expect(box).to_be_visible()
    hold(page, "/scoring")  # the second save must not wait for the first one's outcome
    with page.expect_response("**/edits*"):
        box.fill("1066")
    assert "1066" in Path("g/game.yaml").read_text()
    box.fill("1215")
    page.reload()
    expect(box).to_have_value("1215")


def test_a_drafts_note_saves_itself(editor, pnp):
    assert pnp("build", "--game", write_folder()).code == 0
    page = editor("--game", "g")
    page.get_by_role("link", name="Learn").click()
    with page.expect_response("**/note*"):
        page.get_by_role("textbox", name="Note").fill("fewer wolves")
    assert "fewer wolves" in pnp("drafts", "--game", "g").out


def test_typing_in_a_workbook_offers_to_edit_it_here(editor, accessible):
    folder("", "cards.xlsx")
    book = openpyxl.Workbook()
    for row in (["Name", "Text"], ["Imp", "Hop."], ["Bat", "Fly."]):
        book.active.append(row)
    book.save("game/cards.xlsx")
    page = editor("--game", "game")
    page.get_by_role("link", name="Cards", exact=True).click()
    expect(page.get_by_text(str(Path("game/cards.xlsx").absolute()))).to_be_visible()
    cell(page, 0, 0).dblclick()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    cell(page, 0, 0).click()
    page.keyboard.press("x")
    expect(page.get_by_text("pnp never changes")).to_be_focused()
    page.keyboard.type(" and so on\n")
    expect(page.get_by_role("dialog")).to_contain_text("pnp never changes cards.xlsx")
    accessible(page)
    page.get_by_role("button", name="Edit the cards here").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    cell(page, 0, 0).click()
    page.keyboard.type("Elf\n")
    expect(cell(page, 0, 0)).to_have_text("Elf")


def test_a_row_that_is_left_out_is_shown_in_the_grid(editor):
    rows = "".join(f"Card {n},Beast,{n},{n},Draw {n} cards now.\n" for n in range(1, 9))
    table = f"Name,Type,Cost,Points,Text\n{rows}Later,,,,\n"
    page = editor("--game", folder(table, entry=", skip: stubs"))
    problems = open_problems(page)
    expect(problems).to_contain_text("fill in more of its cells")
    problems.get_by_role("link", name="Show row 10").click()
    expect(page.get_by_role("textbox", name="Name, row 9: Later")).to_be_attached()


def test_a_code_is_given_a_picture_from_its_problem(editor, accessible):
    page = editor("--game", folder("Name,Text\nPin,Roll a [knot] or a [knot].\nCap,Rest.\n"))
    problems = open_problems(page)
    accessible(page)
    with page.expect_file_chooser() as chooser:
        problems.get_by_role("button", name="Choose a picture for 'knot'").click()
    chooser.value.set_files({"name": "any.png", "mimeType": "image/png", "buffer": picture()})
    expect(page.get_by_text("labelled chip")).to_have_count(0)
    assert Path("game/icons/knot.png").read_bytes() == picture()


def test_setup_says_which_column_colours_and_which_hidden_one_the_design_prints(tab):
    table = "Name,Type,Mode,Secret\nImp,Beast,a,b\nOak,Tree,c,d\nBat,Beast,e,f\n"
    design = """elements:
      - {text: "{slot.body}", box: [5, 20, 50, 50]}
      - {text: "{Mode}", box: [5, 5, 50, 10]}
    """
    opened = tab(folder(table, entry=", template: own, hide: [Mode, Secret]", own=design))
    columns = opened.get("/column-parts").json["d"]["columns"]
    assert [each["heading"] for each in columns if each["givesColors"]] == ["Type"]
    hidden = {each["heading"]: each["isInDesign"] for each in columns if each["part"] == "hidden"}
    assert hidden == {"Mode": True, "Secret": False}


def test_every_card_that_cannot_be_scored_is_named(tab):
    table = "id,Name,Value\na,Axe,6 (100)\nb,Bow,2\nc,Cap,1 (200)\nd,Dart,8 (75)\n"
    opened = tab(folder(table, more="scoring: {steps: [{sum: value}]}\n"))
    (problem,) = opened.state["problems"]
    assert problem["cards"] == ["a", "c", "d"]
    assert all(name in problem["message"] for name in ("Axe", "Cap", "Dart"))
