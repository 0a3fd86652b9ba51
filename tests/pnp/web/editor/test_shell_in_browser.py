"""In a real browser: waiting edits, the question of two changes, and mending a broken file."""

from pathlib import Path

from playwright.sync_api import expect

from tests.drafting import ANIMALS, edit, write_folder

TABLE, TEMPLATE = Path("g/cards.csv"), Path("g/templates/main.yaml")
LONG_ROW = ANIMALS.replace("Draw", "word " * 900)
TYPE_ON_FOCUS = """addEventListener("focusin", ({ target }) => {
    if (target.role === "textbox") setTimeout(() => document.execCommand("insertText", false, "0"));
})"""


def open_table(page):
    """Open the table as text, by way of its problem."""
    page.get_by_role("banner").get_by_role("button", name="problem").click()
    page.get_by_role("button", name="Open cards.csv at line 2").first.click()
    expect(page.get_by_role("textbox", name="cards.csv")).to_be_focused()


def test_a_broken_file_is_mended_at_its_line_or_by_undo(editor, accessible):
    page = editor("--game", write_folder())
    expect(page.get_by_role("img", name="Bear")).to_be_visible()
    expect(page.get_by_role("status").filter(has_text="Saved")).to_be_visible()
    edit(TEMPLATE, '"#000000"}', '"#000000"')
    banner = page.get_by_role("alert").filter(has_text="templates/main.yaml")
    expect(banner).to_be_visible()
    accessible(page)

    banner.get_by_role("button", name="Mend the file").click()
    expect(page.get_by_role("textbox", name="templates/main.yaml")).to_be_focused()
    accessible(page)
    page.keyboard.type("}")
    expect(page.get_by_text("This file has no problems.")).to_be_visible()
    page.keyboard.type("]")
    page.get_by_role("button", name="Done").click()
    banner.get_by_role("button", name="Undo").click()
    expect(banner).to_be_hidden()
    assert TEMPLATE.read_text().count("}") == 4


def test_a_save_from_elsewhere_while_typing_raises_the_question(editor, accessible):
    page = editor("--game", write_folder(LONG_ROW))
    open_table(page)
    page.route("**/edits*", lambda route: route.abort())
    page.keyboard.type("0")
    edit(TABLE, "Owl", "Hawk")
    page.unroute("**/edits*")

    question = page.get_by_role("dialog", name="Changed in two places")
    expect(question.get_by_role("insertion").last).to_contain_text("Hawk")
    page.keyboard.type(" \n")  # still meant for the text
    accessible(page)
    question.get_by_role("button", name="Keep both changes").click()
    expect(page.get_by_role("textbox", name="cards.csv")).to_contain_text("Hawk")
    assert TABLE.read_text() == LONG_ROW.replace("Owl", "Hawk").replace("forest,2", "forest,20")


def test_a_key_typed_as_the_file_opens_is_saved(editor):
    page = editor("--game", write_folder(LONG_ROW))
    page.evaluate(TYPE_ON_FOCUS)
    open_table(page)
    expect(page.get_by_role("button", name="Undo: Edit cards.csv")).to_be_attached()
    assert TABLE.read_text() == LONG_ROW.replace("forest,2", "forest,20")


def test_edits_outlast_a_stopped_server_and_their_tab_and_are_made_once(editor):
    page = editor("--game", write_folder(LONG_ROW))
    address, other = page.url, page.context.new_page()
    other.goto(address)
    expect(other.get_by_role("banner").get_by_role("button", name="problem")).to_be_visible()
    open_table(page)
    page.server.kill()
    for count, digit in enumerate("01", start=1):
        page.keyboard.type(digit)
        expect(page.get_by_role("banner")).to_contain_text(f"{count} change")
    page.close()
    expect(other.get_by_role("banner")).to_contain_text("2 changes")
    third = other.context.new_page()

    page.server.start()
    third.goto(address)
    for tab in (other, third):
        expect(tab.get_by_role("banner")).to_contain_text("Saved")
    assert TABLE.read_text() == LONG_ROW.replace("forest,2", "forest,201")
    for _ in range(2):
        other.keyboard.press("Control+z")
    expect(other.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
    assert TABLE.read_text() == LONG_ROW


def test_a_fault_of_the_server_and_a_reload_drop_no_edit(editor):
    page = editor("--game", write_folder(LONG_ROW))
    open_table(page)
    page.route("**/edits*", lambda route: route.fulfill(status=500))
    page.keyboard.type("0")
    for _ in range(2):
        expect(page.get_by_role("alert").filter(has_text="not saved yet")).to_be_visible()
        page.reload()
    page.unroute("**/edits*")
    expect(page.get_by_role("button", name="Undo: Edit cards.csv")).to_be_enabled()
    assert TABLE.read_text() == LONG_ROW.replace("forest,2", "forest,20")


def test_the_shell_fits_a_narrow_window_in_japanese_and_in_the_dark(editor, accessible):
    game = write_folder(LONG_ROW.partition("Bear")[0])
    page = editor("--game", game, viewport={"width": 380, "height": 700})
    page.get_by_label("Language of the cards").select_option(label="Cards in Japanese")
    page.get_by_role("button", name="Language and appearance").click()
    page.get_by_role("combobox", name="Appearance").select_option("dark")
    accessible(page)
    page.get_by_label("Language of the editor").select_option("ja")
    expect(page.get_by_label("カードの言語")).to_have_value("ja")
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    accessible(page)


def test_a_cell_that_is_saved_elsewhere_while_it_is_typed_raises_the_question(editor):
    page = editor("--game", write_folder())
    page.get_by_role("navigation").get_by_role("link", name="Cards").click()
    page.get_by_role("gridcell", name="Gain two honey").dblclick()
    page.keyboard.type("Sleep")
    with page.expect_response(lambda answer: "/state" in answer.url and answer.status == 200):
        edit(TABLE, "Gain two honey", "Roar")
    page.keyboard.press("Enter")
    question = page.get_by_role("dialog", name="Changed in two places")
    expect(question.get_by_role("insertion").last).to_contain_text("Roar")
    question.get_by_role("button", name="Use my version").click()
    expect(page.get_by_text("The other version is kept as")).to_be_visible()
    assert "Sleep" in TABLE.read_text()
    assert "Roar" in next(Path("g/kept-copies").iterdir()).read_text()
