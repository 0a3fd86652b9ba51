"""The card view of `pnp serve`, which phones may reach."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from components.model.source import Source

TABLE = "id,title,text,count\na,Scout,Look.,2\nb,Knight,Win.,1\n"


@pytest.fixture
def web(client):
    Path("cards.csv").write_text(TABLE)
    return client(source=Source("cards.csv"))


def test_it_has_no_route_that_edits_and_looking_writes_nothing(web):
    rules = [rule for rule in web.application.url_map.iter_rules() if "/api/" in rule.rule]
    assert {method for rule in rules for method in rule.methods} == {"GET", "HEAD", "OPTIONS"}
    areas = {rule.rule.removeprefix("/api/games/<key>/").split("/")[0] for rule in rules}
    assert areas == {"", "state", "pictures", "gallery"}

    game = f"/api/games/{web.get('/api/session').json['game']}"
    state = web.get(f"{game}/state").json
    assert state["readOnly"] and state["files"] == {}
    for view in ("fronts", "backs", "sheets", "rules", "scorepad", "box", "changed", "fields"):
        assert web.get(f"{game}/gallery/{view}").status_code == 200
    assert list(Path().iterdir()) == [Path("cards.csv")]


def test_only_what_was_offered_is_served(client, web):
    for path in ("/preview", "/api/session"):
        assert client().get(path).status_code == 404
    game = f"/api/games/{web.get('/api/session').json['game']}"
    for path in ("/preview/cards.csv", "/preview/rules.pdf", f"{game}/files/cards.csv"):
        assert web.get(path).status_code == 404


def test_on_a_network_it_needs_the_token(client, web):
    shared = client(source=Source("cards.csv"), token="secret")
    for path in ("/preview", "/api/session", "/preview/cards.pdf"):
        assert shared.get(path).status_code == 403
    assert shared.get("/preview?token=secret").status_code == 200
    assert shared.get("/api/session").status_code == 200


def test_a_download_is_what_build_writes(web, pnp):
    data = web.get("/preview/cards.pdf?paper=letter&backs=duplex-short&ink=low&cards=ja").data
    assert not Path("pnp-out").exists()
    options = ("--paper", "letter", "--backs", "duplex-short", "--ink", "low", "--lang", "ja")
    pnp("build", "--game", "cards.csv", *options)
    assert data == Path("pnp-out/cards.pdf").read_bytes()


def test_no_download_has_a_spoilt_card(web):
    Path("cards.csv").write_text(TABLE.replace("Look.", "{icon:nope}"))
    assert web.get("/preview/cards.pdf").status_code == 422


def test_a_bookmark_keeps_its_choices_and_nothing_leads_to_editing(serve, browser, accessible):
    query = "variant=grotto&lines=safe&vision=deutan&deck=Disciples&zoom=small"
    with browser.new_context(viewport={"width": 375, "height": 740}) as context:
        page = context.new_page()
        page.goto(f"{serve('--game', 'rumble-seed').url}/preview?{query}")
        page.reload()
        expect(page.get_by_label("Deck")).to_have_value("disciple")
        expect(page.locator("path.safe").first).to_have_css("display", "inline")
        assert "#deutan" in page.locator("figure img").first.evaluate(
            "image => getComputedStyle(image).filter"
        )
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        accessible(page)
        page.locator("figure button").first.click()
        expect(page.get_by_role("dialog").locator("img")).to_have_count(2)
        page.keyboard.press("Escape")
        expect(page.get_by_role("link")).to_have_count(1)
        page.get_by_role("button", name="Download").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Rules PDF").click()
        assert download.value.suggested_filename == "rumble-seed-grotto-rules.pdf"


def test_the_menu_offers_the_games_languages(serve, browser):
    Path("cards.csv").write_text("id,title,title_de,title_fr\na,Fire,Feuer,Feu\n")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{serve('--game', 'cards.csv', '--lang', 'de').url}/preview")
        expect(page.locator("html")).to_have_attribute("lang", "en")
        expect(page.locator("figcaption")).to_have_text("Feuer")
        page.get_by_label("Language of the cards").select_option("fr")
        page.reload()
        expect(page.locator("figcaption")).to_have_text("Feu")
