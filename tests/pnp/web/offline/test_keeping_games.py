"""Nothing that is tapped on a site is lost, and no new draft changes it."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.drafting import edit
from tests.pnp.web.scorer.steps import (
    enter,
    holds,
    press,
    result,
    save,
    saved_scores,
    scores,
    start_declared,
    stored,
    tile,
)

READY = "The scorer now works with no connection."
REFUSE_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
delete Navigator.prototype.serviceWorker;
"""
FILL_THE_PHONE = """() => {
  const put = IDBObjectStore.prototype.put;
  window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
HOLD_PYTHON = """
const mayStart = new Promise((resolve) => { window.letPythonStart = resolve; });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) { mayStart.then(() => post.call(this, data)); };
"""
DRAWN = "image => image.decode().then(() => image.naturalWidth > 0)"


@pytest.fixture
def game():
    Path("pond").mkdir()
    Path("pond/cards.csv").write_text("id,title,points,count\notter,Otter,2,9\nheron,Heron,3,9\n")
    Path("pond/game.yaml").write_text(
        "title: Pond\ndecks: [{id: d, table: cards.csv}]\n"
        "scoring: {holds: {hand: {decks: d}}, steps: [{sum: points}]}\n"
    )
    return Path("pond")


def begin_before_python(page, *names):
    page.locator("#offers a").click()
    for seat, name in enumerate(names):
        page.locator(f"[name=name{seat}]").fill(name)
    press(page, "Start the game")


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def test_taps_wait_for_python_through_a_closed_tab_and_a_new_draft(game, publish, web_space, phone):
    web_space.python_is_let_through.clear()
    web_space.is_ignorant = True
    address = publish(game)
    page = phone(address)
    begin_before_python(page, "Aki", "Ben")
    enter(page, hand="otter heron")
    expect(page.locator("#status")).to_have_text("Scores will follow…")
    holds(page, "hand", "Otter", "Heron")

    edit(game / "cards.csv", "Otter,2", "Otter,20")
    publish(game)
    later = page.context.new_page()
    page.close()
    web_space.python_is_let_through.set()
    later.goto(address)
    expect(later.locator("#said")).to_have_text(READY)
    later.reload()
    later.locator("#unfinished a").click()
    scores(later, "5", "0")


def test_a_game_keeps_its_draft_and_its_pictures_until_it_is_done(game, publish, web_space, phone):
    address = publish(game)
    page = phone(address)
    expect(page.locator("#said")).to_have_text(READY)
    start_declared(page, "Pond", "Aki", "Ben")
    enter(page, hand="otter")
    scores(page, "2", "0")
    first_game = page.url

    # The cards swap their points, which leaves the fingerprint as it was.
    edit(game / "cards.csv", "Otter,2,9\nheron,Heron,3", "Otter,3,9\nheron,Heron,2")
    publish(game)
    page.goto(address)
    start_declared(page, "Pond", "Chie", "Dai")
    enter(page, hand="otter")
    scores(page, "3", "0")

    # The designer has lost the drafts, so this is called draft 1 as well.
    shutil.rmtree(game / "pnp-drafts")
    edit(game / "cards.csv", "otter,Otter,3", "stoat,Stoat,7")
    publish(game)
    page.goto(address)
    start_declared(page, "Pond", "Emi", "Fumi")
    enter(page, hand="stoat")
    scores(page, "7", "0")
    page.wait_for_function("""async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting;
    }""")

    web_space.stop()
    page.goto(first_game)
    page.reload()
    enter(page, 1, hand="otter heron")
    scores(page, "2", "5")
    assert tile(page, "hand", "otter").locator("img").evaluate(DRAWN)
    save(page)
    saved_scores(page, 1, "2", "5")
    expect(page.locator("#record-1")).to_contain_text("draft 1")


def test_two_tabs_lose_nothing_of_each_other_nor_does_a_full_phone(game, publish, phone):
    address = publish(game)
    one = phone(address)
    start_declared(one, "Pond", "Aki", "Ben")
    two = another_tab(one, address)
    start_declared(two, "Pond", "Chie", "Dai")
    for _ in range(4):
        enter(one, hand="otter")
        enter(two, hand="heron")
    scores(one, "8", "0")
    scores(two, "12", "0")

    two.goto(one.url)
    enter(two, 1, hand="heron")
    stored(two)
    enter(one, hand="otter")
    scores(one, "10", "3")
    two.close()

    one.evaluate(FILL_THE_PHONE)
    enter(one, hand="heron")
    expect(one.get_by_text("This phone can't store the game.")).to_be_visible()
    scores(one, "10", "3")
    one.evaluate("makeRoom()")
    scores(one, "13", "3")
    stored(one)
    one.goto(address)
    expect(one.locator("#unfinished a")).to_have_count(2)


def test_a_frame_that_is_refused_storage_says_so_and_still_scores(game, publish, web_space, phone):
    address = publish(game)
    framing = f'<iframe src="{address}" style="width: 360px; height: 700px"></iframe>'
    (web_space.root / "frame.html").write_text(f'<meta charset="utf-8">{framing}', encoding="utf-8")
    page = phone(f"http://127.0.0.1:{web_space.port}/")
    page.context.add_init_script(REFUSE_STORAGE)
    page.goto(f"{page.url}frame.html")
    frame = page.frames[1]
    expect(frame.locator("#refusal")).to_contain_text("won't let the scorer keep games")
    press(frame, "OK")
    start_declared(frame, "Pond", "Aki", "Ben")
    enter(frame, hand="otter heron")
    scores(frame, "5", "0")


def test_python_is_fetched_again_after_a_failure(game, publish, web_space, phone):
    web_space.missing = ["pyodide.asm.wasm"]
    page = phone(publish(game))
    begin_before_python(page, "Aki", "Ben")
    enter(page, hand="heron")
    expect(page.locator("#status")).to_have_text("Not sent yet: 1")
    web_space.missing = []
    scores(page, "3", "0")


def test_many_pictures_share_a_file_and_each_shows_its_own(game, publish, phone, monkeypatch):
    monkeypatch.setattr("pnp.publishing.scorer_pictures._MOST_FILES", 1)
    page = phone(publish(game))
    begin_before_python(page, "Aki", "Ben")
    images = [tile(page, "hand", card).locator("img") for card in ("otter", "heron")]
    assert len({image.get_attribute("src").partition("#")[0] for image in images}) == 1
    pixels = """async image => {
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: 90, height: 126 });
      canvas.getContext("2d").drawImage(image, 0, 0, 90, 126);
      return canvas.toDataURL();
    }"""
    assert len({image.evaluate(pixels) for image in images}) == 2


def test_a_scorer_that_is_opened_as_a_file_says_why_it_cannot_run(
    game, publish, web_space, browser
):
    publish(game, folder="here")
    with browser.new_page() as page:
        page.goto((web_space.root / "here/scorer/index.html").as_uri())
        expect(page.get_by_text("The scorer can't run from a file.")).to_be_visible()


def test_the_draft_is_named_before_python_starts_and_can_be_changed(
    game, publish, web_space, phone, usable
):
    address = publish(game)
    page = phone(address)
    expect(page.locator("#said")).to_have_text(READY)
    edit(game / "cards.csv", "Otter,2", "Otter,20")
    publish(game)
    page.add_init_script(HOLD_PYTHON)
    page.goto(address)
    page.locator("#offers a").click()
    page.get_by_text("Played with draft 2").click()
    page.get_by_role("link", name="Draft 1").click()
    expect(page.get_by_text("The scorer is starting…")).to_be_visible()
    expect(page.get_by_role("button", name="Start the game")).to_have_count(0)
    page.evaluate("letPythonStart()")
    expect(page.get_by_text("Played with draft 1")).to_be_visible()
    for seat, name in enumerate(("Aki", "Ben")):
        page.locator(f"[name=name{seat}]").fill(name)
    press(page, "Start the game")
    enter(page, hand="otter")
    scores(page, "2", "0")

    result(page).get_by_role("link", name="Scored by draft 1").click()
    page.get_by_role("button", name="Draft 2").click()
    expect(result(page)).to_contain_text("Scored by draft 2")
    scores(page, "20", "0")
    usable(page)


def test_the_first_page_looks_for_games_and_has_no_dead_link(game, publish, web_space, phone):
    web_space.python_is_let_through.clear()
    address = publish(game)
    page = phone(address)
    begin_before_python(page, "Aki", "Ben")
    enter(page, hand="otter")
    page.goto(address)
    expect(page.locator("#looking")).to_be_visible()
    web_space.python_is_let_through.set()
    expect(page.locator("#said")).to_have_text(READY)
    expect(page.locator("#unfinished a")).to_contain_text("1 entry")
    expect(page.locator("#looking")).to_have_count(0)

    site = page.get_by_role("link", name="The game's site")
    expect(site).to_be_visible()
    web_space.stop()
    page.reload()
    expect(page.locator("#unfinished a")).to_be_visible()
    expect(site).to_have_count(0)
    web_space.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(site).to_be_visible()
