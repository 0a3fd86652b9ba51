"""A published site in real Chromium: from a sub-folder, from a disk, and inside a sandboxed frame."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

import pnp
from tests import ROOT
from tests.drafting import edit
from tests.sites import write_bakery

AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"
MARKUP = "<img src=x onerror=alert(1)></script>\"'"
SANDBOXES = ("allow-scripts", "allow-scripts allow-same-origin allow-downloads allow-popups")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The bakery at its second draft, with markup wherever a designer can type."""
    folder = tmp_path_factory.mktemp("host")
    top = f"theme: playful\nsite:\n  about: |\n    {MARKUP}\n  by: |\n    {MARKUP}\n"
    game = write_bakery(folder / "game", top)
    pnp.build(game, folder / "own")
    quoted = MARKUP.replace('"', '""')
    edit(game / "cards.csv", "Swap a card with a rival.", f'"{quoted}"')
    edit(game / "rules.md", "The most sugar wins.", f"{MARKUP} [x](javascript:alert(1))")
    edit(game / "rules.md", "| Cost |", f"| {MARKUP} |")
    made = pnp.publish(game, folder / "deep er", since=1).folder
    frame = (
        '<iframe sandbox="{}" src="deep er/bakery-site/index.html" width=900 height=600></iframe>'
    )
    (folder / "frame.html").write_text("".join(map(frame.format, SANDBOXES)))
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield made, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def page(browser, site):
    """A fault, a dialog or a request for anything outside the site fails the test."""
    folder, host = site
    own = (f"{host}/deep%20er/bakery-site/", f"{host}/frame.html", folder.as_uri(), "data:")
    context, faults = browser.new_context(viewport={"width": 360, "height": 740}), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
    page.on("requestfailed", lambda sent: "ABORTED" in sent.failure or faults.append(sent.url))
    page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
    yield page
    assert (faults, context.cookies()) == ([], [])
    context.close()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_a_phone_and_is_accessible(site, page, scheme):
    page.emulate_media(color_scheme=scheme)
    for name in ("index", "rules", "cards-ja", "new", "credits"):
        page.goto(f"{site[1]}/deep er/bakery-site/{name}.html")
        expect(page.locator("footer")).to_contain_text(MARKUP)
        assert page.locator("[onerror], [href^=javascript]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(name, each["id"], each["nodes"][0]["html"][:160]) for each in found] == []


def test_the_search_takes_what_a_player_would_type(site, page):
    searches = {
        "cards": {"creme BRULEE": ["Crème Brûlée"], "oven card": ["Hot Bun"], "eel": []},
        "cards-ja": {"ぶりゅれ": ["ブリュレ"], "ｱﾝﾊﾟﾝ": ["あんパン"], "砂糖を２つ": ["ブリュレ"]},
    }
    for name, wanted in searches.items():
        page.goto((site[0] / f"{name}.html").as_uri())
        for typed, titles in wanted.items():
            page.get_by_role("searchbox").fill(typed)
            expect(page.locator(".piece:visible bdi")).to_have_text(titles)
    page.get_by_role("searchbox").fill("")
    page.locator(".piece button").first.click()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text("あんパン")


def test_it_works_inside_a_sandboxed_frame(site, page):
    page.set_viewport_size({"width": 1000, "height": 700})
    page.goto(f"{site[1]}/frame.html")
    frame = page.frames[1]
    loaded = "document.fonts.ready.then(all => [...all].some(font => font.status == 'loaded'))"
    assert frame.evaluate(loaded) and frame.evaluate("document.images[0].naturalWidth")
    frame.get_by_role("link", name="Cards", exact=True).click()
    frame.get_by_role("searchbox").fill("bun")
    expect(frame.locator(".piece:visible")).to_have_count(1)

    page.frames[2].get_by_role("link", name="Print and play").click()
    with page.expect_download() as download:
        page.frames[2].get_by_role("link", name="Cards: Letter · low ink").click()
    assert download.value.suggested_filename == "bakery-draft2-en-cards-letter-low-ink.pdf"
