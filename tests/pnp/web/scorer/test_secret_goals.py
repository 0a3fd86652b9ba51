"""Enter Lantern Market, whose wishes are secret until the end, and are dealt anew for each game."""

import shutil

import pytest
from playwright.sync_api import expect

from components.model.source import Source
from tests import ROOT
from tests.declared import write
from tests.pnp.web.scorer.calling import TWO, Entered, call, post
from tests.pnp.web.scorer.steps import field, press, result, save, scores, start_declared, step

WISHES = [("Aki", "wish-five"), ("Ben", "wish-busy")]


@pytest.fixture
def market():
    return shutil.copytree(ROOT / "examples/lantern-market", "market")


def test_wishes_are_asked_with_the_result_and_again_in_a_rematch(serve, phone, market, usable):
    page = phone(serve("--game", market).url)
    start_declared(page, "Lantern Market", "Aki", "Ben")
    for coins in ("2", "3"):
        field(page, "Coins").fill(coins)
        scores(page, coins, "0")
        expect(result(page)).to_contain_text("No winner yet")
        usable(page)
        for name, wish in WISHES:
            expect(page.get_by_label(f"{name} · Wish")).to_have_value("")
            page.get_by_label(f"{name} · Wish").select_option(wish)
        expect(page.locator(".winner")).to_contain_text("Aki wins")
        save(page)
        page.get_by_role("button", name="Rematch").first.click()


def test_a_late_player_without_a_wish_leaves_the_scores_but_stops_a_save(client, market):
    game = Entered.start(client(source=Source(market)), 0, WISHES)
    game.tap("set", "coins", 2)
    game.tap("set", "@order", [0, 1, 2])
    assert game.scores() == ["2", "0", "0"]
    assert "Wish is still to be entered" in game.questions()
    assert game.save().status_code != 200


def test_two_players_cannot_start_with_the_same_wish(client, market):
    players = [("Aki", "wish-five"), ("Ben", "wish-five"), ("Chie", "")]
    assert post(client(source=Source(market)), "start", game=0, players=players).status_code == 400


def test_a_rematch_of_a_bundled_game_says_that_it_keeps_the_roles(client):
    game = Entered.start(web := client())
    game.tap()
    game.save()
    assert "the same subject as last time" in call(web, "rematch", number=1)["said"]


def test_a_new_winner_is_of_a_game_and_not_of_a_record(client):
    web = client(source=Source(write(["{points: coins}"], holds="{coins: {number: [0, 9]}}")))
    game = Entered.start(web, 0, TWO)
    game.tap("set", "coins", 2)
    game.tap("set", "coins", 1, seat=1)
    game.save()
    game = Entered.reopen(web)
    game.tap("set", "coins", 3, seat=1, seen=game.state()["version"])
    assert game.questions() == "The winner of game 1 changes from Aki to Ben."


def test_badges_keep_to_a_landscape_picture_and_a_default_shows_one_zero(serve, phone, market):
    page = phone(serve("--game", market).url)
    start_declared(page, "Lantern Market", "Aki", "Ben")
    step(page, "stalls")
    tile = page.locator(".tile").first
    tile.tap()
    page.wait_for_function("document.querySelector('.tile img').naturalWidth")
    picture, left, count, name = (
        tile.locator(part).bounding_box() for part in ("img", ".left", ".count", ".caption")
    )
    assert left["y"] + left["height"] <= name["y"]
    assert abs(count["y"] - picture["y"]) <= 4
    press(page, "Lanterns")
    page.locator(".tile").nth(1).tap()
    expect(field(page, "Coins")).to_have_attribute("placeholder", "0")
    expect(page.locator(".zero")).to_have_count(0)
