"""The designer edits the game's files, or breaks them, while it is being scored."""

import re
from pathlib import Path

import PIL.Image
import pytest
from playwright.sync_api import expect

from components.model.source import Source
from tests.declared import tableau, write
from tests.pnp.web.scorer.calling import TWO, Entered
from tests.pnp.web.scorer.steps import (
    enter,
    holds,
    press,
    scores,
    start_declared,
    stored,
    try_to_save,
)

CARDS = "id,title,points,count\npine,Pine,1,9\nmaple,Maple,4,9\n"
_PIXELS = """async (picture) => {
  await picture.decode();
  const canvas = document.createElement("canvas");
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}"""


@pytest.fixture
def page(serve, phone):
    page = phone(serve("--game", write(["{sum: points}"], cards=CARDS)).url)
    start_declared(page, "game", "Aki", "Ben")
    enter(page, hand="pine")
    scores(page, "1", "0")
    return page


def rewrite(path, text):
    """Save in one step, so that no request finds half of the file."""
    Path("saving").write_text(text)
    Path("saving").replace(path)


def follow_the_files(page):
    """Choose today's files, as another phone would."""
    server, key = re.match(r"(.*)/#/games/(\w+)", page.url).groups()
    assert page.request.post(
        f"{server}/scorer/change-draft", data={"key": key, "draft": "today"}
    ).ok


def test_an_edited_card_changes_its_picture_and_the_totals(page):
    picture = page.locator("#tray-hand img").first
    before = picture.evaluate(_PIXELS)
    (table,) = Path("game").glob("*.csv")
    rewrite(table, CARDS.replace("Pine,1", "Tall Pine,7") + "oak,Oak,20,9\n")
    follow_the_files(page)
    scores(page, "7", "0")
    holds(page, "hand", "Tall Pine")
    edited = picture.evaluate(_PIXELS)
    assert edited != before
    enter(page, hand="oak")
    scores(page, "27", "0")
    page.reload()
    assert picture.evaluate(_PIXELS) == edited


def test_scores_that_an_edit_changed_are_shown_again_before_they_are_saved(page):
    try_to_save(page)
    expect(page.locator(".points")).to_have_text(["1", "0"])
    (table,) = Path("game").glob("*.csv")
    rewrite(table, CARDS.replace("Pine,1", "Pine,7"))
    follow_the_files(page)
    press(page, "Save anyway")
    expect(page.locator("main")).to_contain_text("the scores may have changed")
    expect(page.locator(".points")).to_have_text(["7", "0"])


@pytest.mark.parametrize(
    "slip", [("decks:", "dekcs:"), ("sum: points", "sum: pionts"), ("scoring:", "scoring: [")]
)
def test_taps_are_scored_while_the_game_is_broken(page, slip):
    manifest = Path("game/game.yaml")
    rewrite(manifest, manifest.read_text().replace(*slip))
    enter(page, hand="maple")
    holds(page, "hand", "Pine", "Maple")
    scores(page, "5", "0")
    stored(page)


def test_a_repainted_picture_gets_a_new_address(client):
    def paint(color):
        PIL.Image.new("RGB", (600, 600), color).save("game/pine.png")

    def fetched():
        address = f"/scorer/cards/0/pine.png?draft={game.form()['draft']}"
        return game.form()["edition"], web.get(address).data

    folder = write(["{sum: points}"], cards="id,title,points\npine,Pine,1\n")
    Path("game/cards.csv").write_text("id,title,points,art\npine,Pine,1,pine.png\n")
    paint("red")
    web = client(source=Source(folder))
    game = Entered.start(web, 0, TWO)
    old_address, old = fetched()
    paint("blue")
    assert fetched() == (old_address, old)
    game.call("change-draft", draft="today")
    address, new = fetched()
    assert address != old_address and new != old


def test_reopening_while_the_game_is_broken_needs_only_its_draft(client, pnp):
    folder = write(["{sum: points}"], cards=CARDS)
    pnp("check", "-", "--game", folder, "--save", stdin=tableau("hand: [Pine]"))
    web = client(source=Source(folder))
    manifest = Path("game/game.yaml")
    rewrite(manifest, manifest.read_text().replace("decks:", "dekcs:"))
    assert Entered.reopen(web).state()["correction"]["number"] == 1
