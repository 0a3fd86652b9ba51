"""In a real browser: no edit is lost or misplaced when a frame or the server's answer comes late."""

import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests import pdfs
from tests.drafting import edit, write_folder
from tests.pnp.web.editor.test_design import write_game
from tests.pnp.web.editor.test_panel_in_browser import TEMPLATE, Panel
from tests.pnp.web.editor.test_shell_in_browser import LONG_ROW, TABLE, open_table

HOLD = """(pattern) => {
  const [plain, ended] = [fetch, Promise.withResolvers()];
  window.release = ended.resolve;
  window.fetch = async (url, options) => {
    if (new RegExp(pattern).test(url)) await ended.promise;
    return plain(url, options);
  };
}"""


def hold(page, pattern):
    """Keep back the requests whose addresses match. Return the function that lets them go."""
    page.evaluate(HOLD, pattern)
    return lambda: page.evaluate("release()")


def expect_saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_attached()


def stop_timers(page):
    """No timer that is set from now on ever ends, such as that of a pause in typing."""
    page.evaluate("() => { window.setTimeout = () => 0; }")


@pytest.fixture
def panel(editor, tmp_path):
    """The title is selected, and the browser's Back button leads to the start page."""
    folder = write_game(tmp_path / "harbour", default=TEMPLATE)
    page = editor("--game", str(folder))
    design = page.get_by_role("link", name="Design", exact=True).get_attribute("href")
    page.get_by_role("link", name="Start page").click()
    page.goto(f"{page.server.url}/{design}")
    panel = Panel(page, folder)
    panel.select("title")
    expect(panel.box("Size")).to_have_value("16")
    return panel


def test_a_page_is_ready_for_keys_before_its_first_frame(editor):
    page = editor("--game", write_folder())
    expect(page.get_by_role("img", name="Bear")).to_be_visible()
    stop_timers(page)
    page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    page.get_by_role("link", name="Design", exact=True).click()
    page.get_by_role("tree").wait_for()
    page.keyboard.press("Control+a")
    with page.expect_response("**/edits*"):
        page.keyboard.press("Delete")
    assert "{title}" not in Path("g/templates/main.yaml").read_text()


def test_a_change_that_is_being_checked_keeps_its_turn(panel):
    release = hold(panel.page, "/panel/check")
    panel.keys.get_by_label("Italic", exact=True).check()
    expect(panel.page.get_by_text("Saving…")).to_be_visible()
    panel.page.get_by_role("button", name="Delete", exact=True).click()
    release()
    expect_saved(panel.page)
    assert panel.written(1) == yaml.safe_load(TEMPLATE)["elements"][2]


def test_a_change_that_is_being_checked_outlasts_a_reload(panel):
    hold(panel.page, "/panel/check")
    panel.keys.get_by_label("Italic", exact=True).check()
    with panel.saving():
        panel.page.reload()
    assert panel.written(1)["italic"] is True


def test_a_deleted_layers_boxes_do_not_change_the_next_layer(panel):
    italic = panel.keys.get_by_label("Italic", exact=True)
    italic.scroll_into_view_if_needed()
    hold(panel.page, r"/design\?")
    with panel.saving():
        panel.page.get_by_role("button", name="Delete", exact=True).press("Enter")
    italic.focus()
    expect(italic).not_to_be_focused()


def test_after_undo_no_layer_is_deleted_by_its_old_place(panel):
    page = panel.page
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_role("treeitem")).to_have_count(2)
    panel.select("Free!")
    release = hold(page, "/undo")
    page.keyboard.press("Control+z")
    page.keyboard.press("Delete")
    release()
    expect_saved(page)
    assert panel.written(1)["text"] == "{title}"


def test_the_back_button_saves_a_box_in_its_own_game(panel):
    stop_timers(panel.page)
    panel.box("Size").fill("12")
    with panel.saving():
        panel.page.go_back()
    assert panel.written(1)["size"] == 12


@pytest.mark.parametrize("leave", ["go_back", "reload"])
def test_a_nudge_is_saved_when_the_page_is_left_at_once(panel, leave):
    stop_timers(panel.page)
    panel.page.get_by_role("treeitem", selected=True).press("Enter")
    panel.page.keyboard.press("Shift+ArrowDown")
    with panel.saving():
        getattr(panel.page, leave)()
    assert panel.written(1)["box"] == [5, 10, 53, 9]


def test_typing_on_before_a_merged_file_is_shown_keeps_the_other_change(editor):
    page = editor("--game", write_folder(LONG_ROW))
    open_table(page)
    hold(page, "/files/")
    edit(TABLE, "Owl", "Hawk")
    for digit in "01":
        page.get_by_role("textbox", name="cards.csv").press(digit)
        page.get_by_role("button", name="Keep both changes").click()
        expect_saved(page)
    assert TABLE.read_text() == LONG_ROW.replace("Owl", "Hawk").replace("forest,2", "forest,201")


def test_the_back_button_saves_an_open_file_in_its_own_game(editor):
    page = editor("--game", write_folder(LONG_ROW))
    page.get_by_role("link", name="Start page").click()
    page.go_back()
    open_table(page)
    stop_timers(page)
    page.keyboard.type("0")
    with page.expect_response("**/edits*"):
        page.go_forward()
    assert TABLE.read_text() == LONG_ROW.replace("forest,2", "forest,20")
    expect(page.get_by_role("dialog")).to_be_hidden()


def type_on_while_saving(page, box, first, more):
    release = hold(page, "/edits")
    box.fill(first)
    box.press("Enter")
    box.press_sequentially(more)
    release()


def test_a_name_that_is_typed_on_outlasts_the_save_of_its_start(editor):
    page = editor("--game", write_folder())
    page.get_by_role("link", name="Setup").click()
    box = page.get_by_label("Name of your game")
    type_on_while_saving(page, box, "Wild", " Wood")
    expect(page).to_have_title("Wild · pnp")
    expect(box).to_have_value("Wild Wood")
    box.press("Enter")
    expect(page).to_have_title("Wild Wood · pnp")


def test_a_number_that_is_typed_on_outlasts_the_save_of_its_start(editor):
    scoring = "scoring: {numbers: {bonus: 1}, steps: [{points: bonus}]}"
    page = editor("--game", write_folder(top=scoring))
    page.get_by_role("link", name="Rules").click()
    box, total = page.get_by_role("textbox", name="bonus", exact=True), page.locator(".total")
    expect(total).to_have_text("1")
    type_on_while_saving(page, box, "2", "5")
    expect(total).to_have_text("2")
    box.press("Enter")
    expect(total).to_have_text("25")


def test_a_print_has_the_change_that_was_still_being_saved(editor):
    page = editor("--game", write_folder())
    page.get_by_role("navigation").get_by_role("link", name="Cards").click()
    page.get_by_role("gridcell", name="Gain two honey").click()
    release = hold(page, "/edits")
    page.keyboard.type("Snore\n")
    page.get_by_role("navigation").get_by_role("link", name="Print").click()
    with page.expect_request(re.compile("/edits|/printing/make/")) as first:
        page.get_by_role("button", name="Make the PDF").click()
        release()
    assert "/edits" in first.value.url
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("link", name="Download").first.click()
    assert "=Bear=7=Snore=" in pdfs.text(download.value.path())


def test_a_closed_card_has_the_focus_before_the_next_frame(editor):
    """Any later, it would take the focus from a menu that was opened meanwhile, and so close it."""
    page = editor("--game", write_folder())
    page.get_by_role("button", name="Wolf", exact=True).click()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("Bear")
    page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Bear", exact=True)).to_be_focused()


def test_a_link_is_followed_though_the_page_it_leaves_makes_a_choice(editor):
    """The browser tells of a new address only later, so the old page may still act."""
    page = editor("--game", write_folder())
    expect(page.get_by_role("img", name="Bear")).to_be_visible()
    search = page.get_by_role("searchbox").element_handle()
    leave_and_search = """(link, search) => {
      link.click();
      search.value = "Bear";
      search.dispatchEvent(new Event("input", { bubbles: true }));
    }"""
    link = page.get_by_role("navigation").get_by_role("link", name="Print")
    link.evaluate(leave_and_search, search)
    expect(page.get_by_role("button", name="Make the PDF")).to_be_visible()
