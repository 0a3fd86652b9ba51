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


def turn_to(page, x, y):
    page.locator(".moveable-rotation-control").hover()
    page.mouse.down()
    page.mouse.move(*on_card(page, x, y), steps=4)
    redrawn(page, page.mouse.up)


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
    assert elements(folder, "port")[-1]["column"][0]["include"] == "port--title"  # with its plate
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("Title (Background)")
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
    turn_to(page, 62, 23.5)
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


def test_a_group_is_resized_and_turned_by_its_handles(designing):
    pair = "[{shape: rect, box: [10, 10, 10, 10], fill: red}, {icon: star, box: [20, 20, 10, 10]}]"
    page, folder = designing(default=f"elements:\n  - group: {pair}\n")
    page.get_by_role("treeitem").get_by_text("Group").click()
    expect(page.locator(".moveable-se")).to_be_visible()
    redrawn(page, lambda: drag(page, (30, 30), (59.9, 43.9)))
    boxes = [each["box"] for each in elements(folder)[0]["group"]]
    assert boxes == [[10, 10, 25, 17], [35, 27, 25, 17]]
    turn_to(page, 62, 27)
    assert elements(folder)[0]["rotate"] == 90


def test_the_types_pill_is_dragged_by_its_word_and_turned(designing):
    page, folder = designing()
    expect(page.get_by_role("treeitem").get_by_text("Picture box")).to_have_count(1)
    page.mouse.click(*on_card(page, 17, 62))
    expect(page.locator(".moveable-rotation-control")).to_be_visible()
    pill = page.locator(".design-target").bounding_box()
    page.mouse.move(pill["x"] + pill["width"] * 0.6, pill["y"] + pill["height"] / 2)
    page.mouse.down()
    page.mouse.move(*on_card(page, 35, 30), steps=4)
    redrawn(page, page.mouse.up)
    assert "panel" in elements(folder, "port")[-1]
    turn_to(page, 62, 20)
    assert "panel" in elements(folder, "port")[-1]["group"][0]


def test_an_edit_follows_its_layer_when_the_file_is_reordered_before_the_redraw(designing):
    one, two = "  - {text: One, box: [5, 5, 50, 9]}\n", "  - {text: Two, box: [5, 20, 50, 9]}\n"
    page, folder = designing(default=f"elements:\n{one}{two}")
    page.get_by_role("treeitem").get_by_text("One").click()
    held = []
    page.route("**/design?*", lambda route: held.append(route))
    with page.expect_request("**/design?*"):
        (folder / "templates/default.yaml").write_text(f"elements:\n{two}{one}", encoding="utf-8")
    with page.expect_response("**/edits*"):
        page.get_by_role("button", name="Delete", exact=True).click()
    assert [each["text"] for each in elements(folder)] == ["Two"]


def test_the_selection_stays_with_its_layer_when_the_file_is_reordered(designing):
    one, two = "  - {text: One, box: [5, 5, 50, 9]}\n", "  - {text: Two, box: [5, 20, 50, 9]}\n"
    page, folder = designing(default=f"elements:\n{one}{two}")
    page.get_by_role("treeitem").get_by_text("One").click()
    file = folder / "templates/default.yaml"
    redrawn(page, lambda: file.write_text(f"elements:\n{two}{one}", encoding="utf-8"))
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("One")


def test_an_icon_over_the_dashed_line_is_pointed_out(designing, accessible):
    page, _ = designing(default="elements:\n  - {icon: star, box: [20, 20, 10, 10]}\n")
    caution = page.get_by_text("It crosses the dashed line")
    page.mouse.click(*on_card(page, 25, 25))
    expect(page.get_by_role("heading", name="Star")).to_be_visible()
    expect(caution).to_have_count(0)
    redrawn(page, lambda: drag(page, (25, 25), (25, 6.3)))
    expect(caution).to_be_visible()
    accessible(page)


def test_going_to_a_card_with_a_problem_says_what_is_wrong(designing):
    faint = "{text: Free, unless: cost, color: white, box: [5, 40, 50, 9]}"
    page, _ = designing(default=f"elements: [{{icon: star, box: [5, 5, 9, 9]}}, {faint}]")
    page.get_by_role("treeitem").get_by_text("Star").click()
    page.get_by_role("button", name="other card").first.click()
    expect(page.get_by_role("complementary", name="Properties")).to_contain_text("too faint")


def test_a_text_that_does_not_fit_leaves_the_one_under_it_to_be_clicked(designing):
    over = "{text: Far too large, size: 90, min_size: 90, box: [4, 4, 50, 12]}"
    page, _ = designing(default=f"elements: [{{text: Oar, size: 20, box: [5, 5, 50, 9]}}, {over}]")
    page.mouse.click(*on_card(page, 9, 9))
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("Oar")
