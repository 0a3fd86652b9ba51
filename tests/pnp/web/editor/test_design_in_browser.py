"""The design page's main paths, in a real browser."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.pnp.web.editor.test_design import FREE, write_game


@pytest.fixture
def designing(editor, tmp_path):
    def start(**templates):
        folder = write_game(tmp_path / "harbour", **templates)
        page = editor("--game", str(folder))
        page.get_by_role("link", name="Design", exact=True).click()
        expect(page.get_by_role("tree")).to_be_visible()
        return page, folder

    return start


def on_card(page, x, y):
    card = page.locator(".design-card").bounding_box()
    return card["x"] + x * card["width"] / 63, card["y"] + y * card["width"] / 63


def drag(page, start, end):
    page.mouse.move(*on_card(page, *start))
    page.mouse.down()
    page.mouse.move(*on_card(page, *end), steps=4)
    page.mouse.up()


def redrawn(page, action):
    picture = page.locator(".design-card image").first
    before = picture.get_attribute("href").partition("?")[0]
    action()
    expect(picture).not_to_have_attribute("href", re.compile(re.escape(before)))


def elements(folder, name="default"):
    return yaml.safe_load((folder / f"templates/{name}.yaml").read_text("utf-8"))["elements"]


def test_a_themes_title_is_dragged_without_waiting_and_undone(designing, accessible):
    page, folder = designing()
    accessible(page)
    waiting = []
    page.route("**/edits*", lambda route: waiting.append(route))
    with page.expect_request("**/edits*"):
        drag(page, (36, 9), (36, 39))
    outline = page.locator(".design-outlines .selected")
    dropped_at = float(outline.get_attribute("y"))
    assert 33 < dropped_at < 38

    redrawn(page, lambda: waiting[0].continue_())
    assert float(outline.get_attribute("y")) == pytest.approx(dropped_at, abs=1.5)
    assert elements(folder, "port")[-1]["text"] == "{slot.heading}"
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("Title")
    accessible(page)
    redrawn(page, lambda: page.keyboard.press("Control+z"))
    assert not (folder / "templates/port.yaml").exists()


def test_an_element_snaps_and_is_resized_and_turned(designing):
    page, folder = designing(
        default="elements:\n  - {shape: rect, box: [10, 10, 20, 10], fill: red}\n"
    )
    redrawn(page, lambda: drag(page, (20, 15), (31.2, 8.2)))
    assert elements(folder)[0]["box"] == [21.5, 3, 20, 10]
    redrawn(page, lambda: drag(page, (41.5, 13), (59.8, 43.8)))
    assert elements(folder)[0]["box"] == [21.5, 3, 38.5, 41]
    knob = page.locator(".moveable-rotation-control")
    knob.hover()
    page.mouse.down()
    page.mouse.move(*on_card(page, 62, 23.5), steps=4)
    redrawn(page, page.mouse.up)
    assert elements(folder)[0]["rotate"] == 90


def test_a_card_is_designed_by_keyboard(designing):
    page, folder = designing(default=FREE)
    redrawn(
        page, lambda: page.get_by_role("button", name="Print attack on the card").press("Enter")
    )
    x, y, *size = elements(folder)[3]["box"]
    layer = page.get_by_role("treeitem", selected=True)
    redrawn(page, lambda: layer.press("Alt+ArrowDown"))
    layer.press("Enter")
    redrawn(page, lambda: page.keyboard.press("Shift+ArrowDown"))
    assert elements(folder)[2]["box"] == [x, y + 5, *size]
    redrawn(page, lambda: page.keyboard.press("Delete"))
    assert (folder / "templates/default.yaml").read_text("utf-8") == FREE
