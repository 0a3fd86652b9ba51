"""The panel of a selected element, in a real browser."""

import pytest
import yaml
from playwright.sync_api import expect

from layout.fonts.files import BUNDLED_FONTS
from tests.pnp.web.editor.test_design import write_game

TEMPLATE = """elements:
  - {shape: rect, fill: "blue 20%"}
  - {text: "{title}", box: [5, 5, 53, 9], style: name}
  - {text: "Free!", box: [5, 40, 53, 9], size: 20, unless: cost}
styles:
  name: {size: 16, bold: true}
"""
# However slowly a test types, the page never takes that for a pause, and saves nothing in between.
NO_PAUSES = """() => {
  const timer = setTimeout;
  window.setTimeout = (call, ms) => (ms > 500 ? 0 : timer(call, ms));
}"""


class Panel:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.keys = page.locator(".element-panel")

    def select(self, name, **how):
        self.page.get_by_role("treeitem").get_by_text(name, exact=True).click(**how)

    def row(self, key):
        return self.keys.locator(f'[data-key="{key}"]')

    def box(self, name):
        return self.keys.get_by_role("textbox", name=name, exact=True)

    def saving(self):
        return self.page.expect_response(lambda answer: answer.url.split("?")[0].endswith("/edits"))

    def written(self, index):
        text = (self.folder / "templates/default.yaml").read_text(encoding="utf-8")
        return yaml.safe_load(text)["elements"][index]


@pytest.fixture
def panel(editor, tmp_path):
    folder = write_game(tmp_path / "harbour", default=TEMPLATE)
    page = editor("--game", str(folder))
    page.get_by_role("link", name="Design").click()
    return Panel(page, folder)


def test_typing_is_checked_at_its_box_and_is_one_step(panel, accessible):
    panel.page.evaluate(NO_PAUSES)
    panel.select("title")
    expect(panel.box("Size")).to_have_value("16")
    expect(panel.row("size").get_by_label("From the style “name”")).to_be_visible()

    panel.box("Size").fill("900")
    panel.box("Size").press("Enter")
    expect(panel.row("size").get_by_role("alert")).to_have_text("Type a number from 2 to 400.")
    accessible(panel.page)

    panel.box("Size").fill("")
    panel.box("Size").press_sequentially("12,5")
    with panel.saving():
        panel.select("Free!")  # what was typed belongs to the title
    assert (panel.written(1)["size"], panel.written(2)["size"]) == (12.5, 20)

    panel.select("title", modifiers=["ControlOrMeta"])
    expect(panel.box("Size")).to_have_attribute("placeholder", "Mixed")
    with panel.saving():
        panel.keys.get_by_label("Italic", exact=True).check()
    assert panel.written(1)["italic"] is panel.written(2)["italic"] is True

    for _ in range(2):
        with panel.page.expect_response("**/undo*"):
            panel.page.get_by_role("button", name="Undo").click()
    assert (panel.folder / "templates/default.yaml").read_text(encoding="utf-8") == TEMPLATE


def test_a_pause_saves_what_is_typed(panel):
    panel.select("title")
    with panel.saving():
        panel.box("Size").fill("12")
    assert panel.written(1)["size"] == 12


def test_text_font_and_colour_are_chosen_by_sight(panel, accessible):
    panel.select("title")
    panel.box("Text").press("End")
    panel.box("Text").press_sequentially(" for ")
    with panel.saving():
        panel.keys.get_by_label("Insert a column").select_option(label="type")
    expect(panel.box("Text")).to_have_text("title for type")

    panel.row("color").get_by_role("button", name="Colour:").click()
    with panel.saving():
        panel.keys.get_by_role("button", name="A colour for each type").click()
    accessible(panel.page)
    panel.page.keyboard.press("Escape")

    panel.row("font").get_by_role("button", name="Font:").click()
    with panel.saving():
        panel.keys.locator("[type=file]").set_input_files(BUNDLED_FONTS / "Grenze-Bold.ttf")
    expect(panel.keys.get_by_role("button", name="Grenze-Bold", pressed=True)).to_be_visible()

    written = panel.written(1)
    assert written["text"] == "{title} for {type}"
    assert (written["color"], written["font"]) == ("{type.theme}", "Grenze-Bold")


def test_a_condition_is_read_and_built_without_syntax(panel, accessible):
    panel.select("Free!")
    tests, count = panel.keys.get_by_label("Test", exact=True), panel.keys.get_by_role("status")
    expect(tests).to_have_value("no")
    expect(count).to_have_text("Lets it show on 1 of 3 cards.")

    with panel.saving():
        panel.keys.get_by_role("button", name="And only if…").click()
    with panel.saving():
        panel.keys.get_by_label("Value").select_option(label="Ancient relic (1)")
    expect(count).to_have_text("Lets it show on 0 of 3 cards.")
    tests.last.select_option("oneOf")
    panel.keys.get_by_role("button", name="Building (2)").click()
    expect(count).to_have_text("Lets it show on 1 of 3 cards.")
    accessible(panel.page)

    expect(panel.page.get_by_text("Saved", exact=True)).to_be_visible()
    assert panel.written(2)["if"] == {"type": ["Ancient relic", "Building"]}
    assert panel.written(2)["unless"] == "cost"


def test_an_element_has_several_negative_conditions(panel):
    panel.select("Free!")
    with panel.saving():
        panel.keys.get_by_role("button", name="And only if…").click()
    with panel.saving():
        panel.keys.get_by_label("Test", exact=True).last.select_option("isNot")
    expect(panel.keys.get_by_role("status")).to_have_text("Lets it show on 0 of 3 cards.")
    assert panel.written(2)["unless"] == ["cost", {"type": "Building"}]


def test_a_font_goes_to_no_other_layer_when_its_own_is_deleted_during_the_upload(panel):
    panel.select("title")
    held = []
    panel.page.route("**/uploads*", lambda route: held.append(route))
    panel.row("font").get_by_role("button", name="Font:").click()
    with panel.page.expect_request("**/uploads*"):
        panel.keys.locator("[type=file]").set_input_files(BUNDLED_FONTS / "Grenze-Bold.ttf")
    with panel.saving():
        panel.page.get_by_role("button", name="Delete", exact=True).click()
    held[0].continue_()
    expect(panel.page.get_by_text("That part of the card is no longer there.")).to_be_visible()
    assert "font" not in panel.written(1)
