"""The way through a game, its players, its wild cards, and the phone's own settings."""

import json
import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from components.model.source import Source
from pnp.scorer.calls import STATIC
from tests import ROOT
from tests.declared import write
from tests.pnp.web.scorer.calling import SUBJECTS, TWO, Entered, call, late_changes
from tests.pnp.web.scorer.steps import (
    SOTSUGYO,
    begin,
    enter,
    holds,
    join,
    menu,
    press,
    result,
    save,
    saved_scores,
    scores,
    stage,
    start,
    start_declared,
    step,
    stored,
    try_to_save,
)

NARROW = {"width": 320, "height": 568}


def test_next_leads_from_the_starting_rule_to_the_saved_game(serve, phone):
    def advance(label):
        expect(page.locator("#next")).to_have_text(label)
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
        page.locator("#next").tap()

    _, page = begin(serve, phone)
    expect(page.get_by_text("Which break rule was turned up at the start?")).to_be_visible()
    page.locator('[data-tile="rules blue-3"]').tap()  # 3 or more cards of a colour add 1
    advance("Upright cards")
    for card in ("blue-1", "blue-2", "blue-3"):  # 6 and 1 reach the cutoff of 7
        page.locator(f'[data-tile="upright {card}"]').tap()
    for after in ("Aki", "Ben", "Settlement"):
        for label in ("Markers", "Skills", after):
            advance(label)
    scores(page, "turn 2", "turn 0", "turn 0")
    for label in ("On to year 2", "On to year 3", "On to the final tally"):
        result(page)
        advance(label)
    for label in ("Skills", "Aki", "Skills", "Ben", "Skills"):
        advance(label)
    page.locator("#next").dblclick()  # the second tap doesn't save
    expect(page.locator(".winner")).to_have_text("Chie wins with 5 SKP.")
    expect(page.locator(".winner")).to_be_in_viewport(ratio=1)
    save(page)
    expect(page.locator(".saved")).to_have_text("Saved")


def test_a_player_joins_and_the_order_changes_while_a_phone_has_taps_waiting(
    serve, phone, usable, pnp
):
    server, page = begin(serve, phone, "Final tally only")
    enter(page, scored="r4")
    other = join(server, phone, "Ben")
    other.context.set_offline(True)
    enter(other, scored="b1")
    menu(page, "Players")
    press(page, "Add a player")
    page.get_by_label("Player 4", exact=True).fill("Dai")
    page.get_by_label("Dai · Subject").select_option("english")
    for name in ("Ben", "Dai", "Dai"):
        press(page, f"Move {name} up")
    usable(page)
    press(page, "Done")
    enter(page, 3, scored="g2")
    other.context.set_offline(False)
    for each in (page, other):
        expect(each.locator(".players .name")).to_have_text(["Chie", "Dai", "Ben", "Aki"])
        scores(each, "1", "2", "3", "0")

    menu(page, "Players")
    press(page, "Remove Ben")
    press(page, "Done")
    scores(page, "1", "2", "0")
    press(page, "Undo")
    save(page)
    (record,) = pnp("records", "list", "--json").json["records"]
    players = [(player["name"], player["score"]) for player in record["players"]]
    assert players == [("Chie", 1), ("Dai", 2), ("Ben", 3), ("Aki", 0)]


def test_a_late_tap_finds_its_player_in_a_reordered_game_whose_record_was_edited(client, pnp):
    game = Entered.start(web := client())
    game.tap()
    game.tap("set", "@order", [2, 0, 1])
    game.save()
    game.tap(value="red-2", seat=1, device="b")
    assert late_changes(web) == ["Player 2, Final · added Red 2"]
    tableau = pnp("records", "show", 1).out.replace("blue: [1]", "blue: [5]")
    assert pnp("records", "edit", 1, "--tableau", "-", stdin=tableau).code == 0
    players = Entered.reopen(web).state()["players"]
    badges = [(player["name"], player["badge"]) for player in players]
    assert badges == [("Player 3", "0"), ("Player 1", "1"), ("Player 2", "2")]


WILD_CARDS = "id,title,color,points,count\nfox,Fox,none,0,9\nant,Ant,red,1,9\nbee,Bee,blue,1,9\n"
WILD = "{wild: title='Fox', becomes: color, among: [red, blue]}"


def test_a_player_says_what_a_wild_card_was(serve, phone, usable):
    steps = [WILD, "{points: \"5 * count(hand, color='red') + count(hand, color='blue')\"}"]
    page = phone(serve("--game", write(steps, cards=WILD_CARDS)).url)
    start_declared(page, "game", "Aki", "Ben")
    enter(page, hand="fox fox")
    scores(page, "10", "0")
    step(page, "choices")
    usable(page)
    press(page, "blue")
    scores(page, "6", "0")
    press(page, "blue")
    scores(page, "2", "0")
    save(page)
    saved_scores(page, 1, "2", "0")


def test_a_game_whose_wild_cards_compete_is_saved_once_they_are_named(client):
    most = "{majority: \"count(hand, color='%s')\", points: 5}"
    folder = write([WILD, most % "red", most % "blue"], cards=WILD_CARDS)
    game = Entered.start(client(source=Source(folder)), 0, TWO)
    for seat, card in ((0, "fox"), (0, "fox"), (1, "fox"), (1, "ant")):
        game.tap("add", "hand", card, seat=seat)
    for seat, color in ((0, "blue"), (0, "blue"), (1, "red")):
        question = next(each for each in game.state()["questions"] if each["seat"] == seat)
        reply = next(each for each in question["replies"] if each["label"] == color)
        game.tap("set", "choices", reply["choices"], seat=seat)
    assert game.scores() == ["5", "5"]
    assert game.save().json == {"record": 1}


def test_an_empty_game_has_no_winner_and_unfinished_ones_are_told_apart(client):
    web = client()
    first, second = Entered.start(web), Entered.start(web)
    assert first.state()["result"]["headline"] == "Nothing has been entered yet."
    for game in (first, second):
        game.tap("set", "name", "Aki")
    second.tap()
    listed = [(g["names"][0], g["ordinal"], g["entries"]) for g in call(web, "unfinished")["games"]]
    assert listed == [("Aki", 2, 1), ("Aki", 1, 0)]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible_and_shows_no_id(serve, phone, usable, accessible, scheme):
    def look(selector):
        expect(page.locator(selector).first).to_be_visible()
        accessible(page)
        usable(page)
        assert not re.search(r"[0-9a-f]{8}|(blue|red)-\d", page.locator("body").inner_text())

    page = phone(serve().url, NARROW, color_scheme=scheme)
    look("#offers")
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(re.search(r"\d+", ground)[0]) < 128) == (scheme == "dark")
    start(page, "Sotsugyo", SOTSUGYO, "Year by year", lambda _: look("select"))
    enter(page, skills="red-1", upright="b345")
    stored(page)
    look(".order-icon")
    result(page)
    look(".advice")
    press(page, "Menu")
    look("#game-menu")
    page.locator("#game-menu").get_by_text("Players", exact=True).click()
    look("#players")
    press(page, "Done")
    stage(page, "Final")
    enter(page, claim=1)
    look("#verdict p")
    result(page)
    look(".winner")
    try_to_save(page)
    look("#confirm")
    page.locator("#confirm").click()
    look("#charts")


def test_a_japanese_phone_has_room_for_its_names_and_is_told_when_the_game_is_saved(serve, phone):
    names = ("さくらんぼ", "たろうくん", "はなこさん", "山田太郎丸")
    page = phone(serve().url, NARROW, locale="ja-JP")
    players = dict(zip(names, ("japanese", "english", "math", "science"), strict=True))
    page.get_by_role("link", name="卒業").click()
    for seat, (name, role) in enumerate(players.items()):
        page.locator(f"[name=name{seat}]").fill(name)
        page.locator(f"[name=role{seat}]").select_option(role)
    press(page, "最終得点だけ")
    enter(page, scored="b1")
    scores(page, "3", "0", "0", "0")
    for name in page.locator(".players .name").all():
        expect(name).to_be_in_viewport(ratio=1)
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    expect(page.locator("#status")).to_have_class("fine")
    assert "保存済" not in page.locator("body").text_content()
    save(page)
    expect(page.locator(".saved")).to_have_text("保存済み")


def test_cards_are_tapped_while_python_is_starting(serve, phone):
    """A site's host says that it is starting, and holds every call but the static ones."""

    def starting(route):
        script, count = re.subn(
            r"starting:(\w+)\(!1\)", r"starting:window.starting=\1(!0)", route.fetch().text()
        )
        assert count == 1
        route.fulfill(body=script, content_type="text/javascript")

    def hold(route):
        is_static = re.search(r"scorer/(\w+)", route.request.url)[1] in STATIC
        return route.continue_() if is_static else route.abort()

    page = phone(serve().url)
    page.route("**/scorer.js", starting)
    page.route(re.compile(r"/scorer/[\w-]+\?"), hold)
    page.reload()
    page.get_by_role("link", name="Sotsugyo").click()
    for seat, role in enumerate(SOTSUGYO.values()):
        page.locator(f"[name=role{seat}]").select_option(role)
    press(page, "Final tally only")
    enter(page, scored="b12")
    page.reload()
    enter(page, 1, scored="r4")
    holds(page, "scored", "Red 4")
    page.unroute(re.compile(r"/scorer/[\w-]+\?"))
    page.evaluate("window.starting.value = false")
    scores(page, "5", "1", "0")
    stored(page)


def test_the_calls_need_no_web_server_no_layout_and_no_pillow(tmp_path):
    script = f"""
import json
import os
import re, pathlib, sys
for name in ("PIL", "flask", "layout", "output", "reportlab"):
    sys.modules[name] = None
from components.model.source import Source
from pnp.scorer.calls import answer
from pnp.scorer.context import Scorer
from pnp.scorer.games import Games
scorer = Scorer(pathlib.Path("games.db"), Games({{"sotsugyo": Source("sotsugyo")}}))
def call(name, **body):
    status, data = answer(scorer, name, body)
    assert status == 200, data
    return data
key = call("start", game=0, players={SUBJECTS})["key"]
call("form", game=0, players=3)
call("tap", key=key, tap=dict(id="1", device="a", op="add", zone="scored", value="blue-1"))
call("save", key=key, seen=1)
print(json.dumps(call("history")["records"][0]["seats"]))
"""
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, cwd=tmp_path, env=env
    )
    assert done.returncode == 0, done.stderr.decode()
    assert [seat["points"] for seat in json.loads(done.stdout)] == ["3", "0", "0"]


def test_a_phone_in_another_language_gets_the_servers(serve, phone):
    page = phone(serve("--lang", "ja").url, locale="de-DE")
    expect(page.locator("h1")).to_have_text("ゲームを採点する")
