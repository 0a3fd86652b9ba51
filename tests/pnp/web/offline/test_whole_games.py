"""Publish a game, visit it once, and score it with no connection, and send the result."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playtest.engine import play, random_bot
from playtest.engines import engine_of
from playtest.records import store
from rules.loading import load_game
from tests import ROOT
from tests.pnp.web.scorer.steps import (
    RUMBLE,
    SOTSUGYO,
    enter,
    field,
    press,
    result,
    save,
    saved_scores,
    scores,
    start,
    stored,
)

LANTERNS = ROOT / "examples/lantern-market"
TABLEAUX = 200
CHECK_IN_THE_BROWSER = """async (tableaux) => {
  const site = JSON.parse(document.getElementById("site").textContent);
  const runtime = new URL(site.runtime, location.href).href;
  const { loadPyodide } = await import(`${runtime}pyodide.js`);
  const createPyodideModule = (await import(`${runtime}pyodide.asm.js`)).default;
  const python = await loadPyodide({ indexURL: runtime, createPyodideModule });
  for (const archive of [`${runtime}libraries.zip`, site.code]) {
    python.unpackArchive(await (await fetch(archive)).arrayBuffer(), "zip");
  }
  const { packed } = await (await fetch(site.draft)).json();
  return python.runPython(`
import importlib, json, pathlib
importlib.invalidate_caches()
from checker.check import check
from components.files.yaml_reader import parse_document
from pnp.scorer.in_browser import scorer_of

def reports(packed, tableaux):
    games = scorer_of(pathlib.Path("/check"), [(0, json.loads(packed))]).games
    game = games.get(*games.sources, None).game
    for text in json.loads(tableaux):
        yield check(parse_document(text, "tableau.json"), game).to_json("en")

lambda *given: json.dumps(list(reports(*given)))`)(packed, JSON.stringify(tableaux));
}"""


def play_sotsugyo(page):
    start(page, "Sotsugyo", SOTSUGYO, "Year by year")
    enter(page, upright="b34 g15")
    enter(page, 1, upright="b25 w3")
    enter(page, 2, upright="y24", markers="yellow")
    stored(page)
    result(page)
    press(page, "On to year 2")
    enter(page, 0, upright="g2")
    enter(page, 1, upright="w124", skills="blue-2")
    enter(page, 2, upright="y13 w2")
    stored(page)
    result(page)
    press(page, "On to year 3")
    enter(page, 0, upright="b122")
    enter(page, 1, upright="w35 b4")
    enter(page, 2, upright="w4", markers="white")
    stored(page)
    result(page)
    press(page, "On to the final tally")
    return "11", "13", "10"


def play_rumble_seed(page):
    start(page, "Rumble Seed", RUMBLE, "Start the game")
    enter(page, ki="1-fire 2 5 6", mana="fire fire water water wind")
    enter(page, 1, ki="3 5 6", mana="water water water earth fire")
    enter(page, 2, ki="2 3 3 5 5 6", mana="wind wind")
    return "14", "14", "8"


def play_lantern_market(page):
    """Each lantern and each coin is a point, and Masks is worth 8."""
    start(page, "Lantern Market", {"Aki": "wish-five", "Ben": "wish-busy"}, "Start the game")
    enter(page, lanterns="lantern-blue-2 lantern-yellow-4")
    field(page, "Coins").first.fill("3")
    enter(page, 1, stalls="stall-masks", lanterns="lantern-green-1")
    return "5", "9"


def random_tableaux(game):
    """Bots play at random, with each number of players in turn."""
    engine, counts = engine_of(game), game.manifest.players
    for seed in range(TABLEAUX):
        bots = [random_bot()] * counts[seed % len(counts)]
        yield json.dumps(play(engine, bots, f"site {seed}").referee.to_data())


def without_places(report):
    """A problem names its file, which is not the same file."""
    codes = [problem["code"] for problem in report["problems"]]
    return {key: value for key, value in report.items() if key != "draft"} | {"problems": codes}


@pytest.mark.parametrize(
    ("game", "enter_a_game"),
    [
        ("sotsugyo", play_sotsugyo),
        ("rumble-seed", play_rumble_seed),
        (LANTERNS, play_lantern_market),
    ],
    ids=["sotsugyo", "rumble-seed", "declared"],
)
def test_a_game_is_scored_offline_as_pnp_check_scores_it(
    game, enter_a_game, publish, web_space, phone, pnp
):
    if game == LANTERNS:  # publishing keeps a draft beside the game
        game = shutil.copytree(game, game.name)
    address = publish(game)
    first = phone(address)
    expect(first.locator("#said")).to_have_text("The scorer now works with no connection.")
    web_space.stop()
    page = first.context.new_page()
    first.close()
    page.context.set_offline(True)
    page.goto(address)

    points = enter_a_game(page)
    scores(page, *points)
    page.wait_for_function(
        "[...document.images].every(each => each.naturalWidth || !each.complete)"
    )
    save(page)
    page.reload()
    saved_scores(page, 1, *points)

    press(page, "Send")
    link = page.locator("#result-link").input_value()
    for _ in range(2):  # and it counts once
        assert pnp("records", "import", link, "--game", game).code == 0
    (record,) = store.read_all(Path("home/playtests.db"))
    assert (record.scores, record.draft.number) == ([int(each) for each in points], 1)

    tableaux = list(random_tableaux(load_game(game)))
    there = json.loads(page.evaluate(CHECK_IN_THE_BROWSER, tableaux))
    assert len({json.dumps(report["players"]) for report in there}) > TABLEAUX * 0.9
    for tableau, report in zip(tableaux, there, strict=True):
        here = pnp("check", "-", "--game", game, "--draft", "today", "--json", stdin=tableau).json
        assert without_places(report) == without_places(here)
