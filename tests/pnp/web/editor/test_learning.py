"""The Learn page: drafts, saved games, simulations and the scorer."""

import re
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playtest.records import store
from playtest.records.result_codes import code_of
from pnp.web import server
from pnp.web.editor.areas.learning import phones
from tests.drafting import ANIMALS, edit, write_folder

SCORING = """\
players: [2]
scoring:
  holds: {hand: {decks: main}}
  steps: [{sum: points}]
  play: {hand: {by: draft, cards: 2}}"""
TABLEAU = "game: g\nplayers: [{name: Aki, hand: [Bear]}, {name: Ben, hand: [Wolf, Owl]}]\n"


@pytest.fixture
def game(pnp):
    """Two drafts. The Bear won a saved game with 7 points in the first, and has 4 in the second."""
    write_folder(top=SCORING)
    Path("night.yaml").write_text(TABLEAU)
    assert pnp("build", "--game", "g").code == 0
    assert pnp("check", "night.yaml", "--game", "g", "--save").code == 0
    edit("g/cards.csv", "Bear,7", "Bear,4")
    assert pnp("build", "--game", "g").code == 0
    return "g"


def test_the_drafts_and_their_changes(tab, game):
    page = tab(game)
    page.post("/drafts/2/note", {"note": "weaker"})
    listed = page.get("/drafts").json
    assert [(draft["number"], draft["note"]) for draft in listed["drafts"]] == [
        (1, ""),
        (2, "weaker"),
    ]
    compared = page.get("/changes", **{"from": 1, "to": 2}).json
    assert (
        compared["kind"] == "play" and "Bear" in compared["page"] and "Owl" not in compared["page"]
    )
    assert page.get("/changes", **{"from": 2}).json == {"kind": None, "page": None}
    page.post("/changes", {"first": 1, "second": 2})
    names = [file["name"] for file in page.finished("changes")["result"]["files"]]
    assert names == ["g-whats-new-1-to-2.html", "g-whats-new-1-to-2.pdf"]


def test_a_draft_opens_as_a_copy(tab, game):
    tab(game).post("/drafts/1/restore")
    (copy,) = Path("home/games").iterdir()
    assert (copy / "cards.csv").read_text() == ANIMALS
    assert "Bear,4" in Path("g/cards.csv").read_text()


def test_a_played_draft_is_removed_only_if_the_user_insists_and_the_latest_never(tab, game):
    page = tab(game)
    assert "1 saved game" in page.post("/drafts/1/remove").json["needed"]
    assert len(page.get("/drafts").json["drafts"]) == 2
    assert page.post("/drafts/2/remove", {"insist": True}).status_code == 422
    page.post("/drafts/1/remove", {"insist": True})
    assert [draft["number"] for draft in page.get("/drafts").json["drafts"]] == [2]


def test_the_saved_games(tab, game):
    page = tab(game)
    saved = page.get("/saved-games").json
    (played,) = saved["games"]
    assert played["draft"] == 1
    assert [(p["name"], p["score"], p["won"]) for p in played["players"]] == [
        ("Aki", 7, True),
        ("Ben", 3 + 2, False),
    ]
    assert page.get("/saved-games", seen=saved["stamp"]).status_code == 204


def test_testers_results_are_pasted_or_chosen(editor, game, pnp):
    Path("away.yaml").write_text(TABLEAU.replace("Aki", "Cho"))
    save = ("check", "away.yaml", "--game", "g", "--draft", 1, "--save", "--db", "phone.db")
    pnp(*save, "--comments", "<b>Bear</b> wins")
    code = code_of(store.read(Path("phone.db"), 1))
    page = editor("--game", game)
    page.get_by_role("link", name="Learn").click()
    page.get_by_text("Saved games").click()
    page.get_by_label("Paste links").fill(f"Here you are: {code}")
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".learn-games")).to_contain_text("Cho 7")
    expect(page.frame_locator(".learn-report").locator("blockquote")).to_contain_text("<b>Bear</b>")
    Path("whole.txt").write_text(code)
    Path("cut.txt").write_text(code[:90])
    page.locator(".learn-results [type=file]").set_input_files(["cut.txt", "whole.txt"])
    expect(page.locator(".learn-results")).to_contain_text("1 already here")
    expect(page.locator(".learn-error")).to_contain_text("cut.txt: This result was cut short")


def test_a_simulation_against_a_draft_names_no_flag(tab, game):
    page = tab(game)
    page.post("/simulation", {"games": "20", "bot": "greedy", "against": "1"})
    report = page.finished("simulation")["result"]["page"].partition("</style>")[2]
    assert "Bear" in report and not re.search(r"\s--[a-z]", report)


def status_of(address):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(address, timeout=60) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        return error.code


def test_the_phones_server_needs_the_token_has_no_editor_and_stops(tab, game, monkeypatch):
    listen = server.listen
    monkeypatch.setattr(phones, "_USUAL_PORT", 0)
    monkeypatch.setattr(server, "listen", lambda port, lan: listen(port, False))
    monkeypatch.setattr(server, "network_addresses", lambda: ("192.0.2.1",))
    page = tab(game)
    started = page.post("/scorer", {"on": True, "phones": True}).json
    try:
        root, _, token = started["here"].partition("/?")
        assert started["phones"][0]["address"].startswith("http://192.0.2.1:")
        assert (status_of(started["here"]), status_of(root)) == (200, 403)
        assert status_of(f"{root}{page.url}/drafts?{token}") == 404
    finally:
        assert page.post("/scorer", {"on": False}).json["here"] is None
    with pytest.raises(urllib.error.URLError):
        status_of(started["here"])


def test_in_a_browser(editor, accessible, game):
    from playwright.sync_api import expect

    page = editor("--game", game)
    page.get_by_role("link", name="Learn").click()
    expect(page.frame_locator("iframe").get_by_text("Bear").first).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="Saved games").click()
    expect(page.get_by_text("Aki 7")).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="Simulate").click()
    page.get_by_label("Games", exact=True).fill("20")
    page.get_by_role("button", name="Let the bots play").click()
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_be_visible()
    accessible(page)
