"""Look at the scorer 320 px wide, and held sideways."""

import pytest
from playwright.sync_api import expect

from tests.pnp.web.scorer import steps
from tests.pnp.web.scorer.steps import begin, enter, press, result, save, scores, stage, stored

NARROW = {"width": 320, "height": 568}
_BROKEN_WORDS = """() => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest('.spoken')) continue;
    for (const word of node.data.matchAll(/[A-Za-z0-9]{2,}/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1) found.push(word[0]);
    }
  }
  return found;
}"""


def test_at_320_px_no_word_breaks_and_every_card_shows(serve, phone, usable):
    def whole():
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert page.evaluate(_BROKEN_WORDS) == []
        usable(page)

    _, page = begin(serve, phone, viewport=NARROW)
    enter(page, upright="b345 r12 w123 g45")
    stored(page)
    scores(page, "turn 4", "turn 0", "turn 0")
    whole()
    assert page.locator("#tray-upright img").count() == 10
    for card in page.locator("#tray-upright img").all():
        expect(card).to_be_in_viewport(ratio=1)
    result(page)
    whole()
    assert "leftovers" not in page.locator("main").inner_text()
    stage(page, "Final")
    scores(page, "5", "0", "0")
    whole()
    result(page)
    whole()
    assert "leftovers" not in page.locator("main").inner_text()
    save(page)
    expect(page.locator("#charts")).to_be_visible()
    whole()


def test_advice_comes_first_as_pictures_and_moves_no_card_under_the_thumb(serve, phone):
    _, page = begin(serve, phone)
    cards = ("blue-3", "blue-4", "blue-5", "red-2")
    tiles = [steps.tile(page, "upright", card) for card in cards]
    boxes = [tile.bounding_box() for tile in tiles]
    for count, (tile, box) in enumerate(zip(tiles, boxes, strict=True), start=1):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)  # a locator's tap may scroll the page
        expect(page.locator("#tray-upright .order-icon")).to_have_count(count)
        assert tile.bounding_box() == pytest.approx(box, abs=3)
    result(page)
    for order, names in (
        ("turn", ["Blue 3", "Blue 4"]),
        ("keep", ["Red 2"]),
        ("discard", ["Blue 5"]),
    ):
        pictures = page.locator(f"#advice-0 .{order} img")
        assert [picture.get_attribute("alt") for picture in pictures.all()] == names
        expect(pictures.last).to_be_in_viewport(ratio=1)


def test_a_card_is_enlarged_without_being_entered(serve, phone):
    _, page = begin(serve, phone, "Final tally only", viewport=NARROW)
    tile, large = steps.tile(page, "skills", "blue-1"), page.locator("#enlarged img")
    press(page, "Enlarge a card")
    tile.tap()
    expect(large).to_have_js_property("naturalWidth", 744)  # 63 mm at 300 dpi
    assert large.bounding_box()["width"] > 260
    press(page, "Close")
    tile.click(delay=800)
    expect(large).to_be_visible()
    press(page, "Close")
    enter(page, scored="b5")
    stored(page)
    scores(page, "1", "0", "0")


def test_held_sideways_the_cards_are_on_the_first_screen(serve, phone, usable):
    _, page = begin(serve, phone, viewport={"width": 568, "height": 320})
    first = steps.tile(page, "upright", "blue-1")
    expect(first).to_be_in_viewport(ratio=1)
    enter(page, upright="b345")
    expect(page.locator("#tray-upright .order-icon")).to_have_count(3)
    expect(first).to_be_in_viewport(ratio=1)
    expect(page.locator("#tray-upright")).to_be_in_viewport(ratio=1)
    usable(page)
