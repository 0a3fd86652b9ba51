"""Enter games that declare their scoring, in a real browser at phone size."""

from playwright.sync_api import expect

from tests import ROOT
from tests.declared import write
from tests.pnp.web.scorer.steps import enter, holds, save, scores, start_declared


def test_cribbage_by_searching(serve, phone, usable):
    page = phone(serve("--game", ROOT / "examples/cribbage").url)
    start_declared(page, "Cribbage", "Aki", "Ben")
    expect(page.locator("#result")).to_contain_text("Starter is still to be entered")
    enter(page, starter="2-spades 5-spades")
    page.locator("[data-zone=hand] summary").click()
    page.get_by_label("Find a card in Hand").fill("5 OF")
    expect(page.locator("[data-zone=hand] .tile:visible")).to_have_count(4)
    enter(page, hand="5-hearts 5-clubs 5-diamonds")
    page.get_by_label("Find a card in Hand").fill("j spa")
    enter(page, hand="j-spades")
    scores(page, "29", "0")
    usable(page)
    enter(page, 1)
    expect(page.locator("#tray-starter button")).to_have_count(1)
    save(page)
    expect(page.locator(".won")).to_contain_text("Aki")


def test_numbers_awards_a_grid_and_a_shared_win(serve, phone, usable):
    holds = "{hand: {decks: d, grid: 3x2}, coins: {number: [0, 9]}, crown: {yes_no: true}}"
    steps = [
        "{each: hand, points: row * 10 + column}",
        "{points: coins / 2}",
        "{points: 1, if: crown and sky='sun'}",
    ]
    game = write(steps, "table: {sky: {one_of: [sun, rain]}}", holds=holds)
    page = phone(serve("--game", game).url)
    start_declared(page, "game", "Aki", "Ben")
    page.get_by_label("Sky").select_option("sun")
    page.get_by_label("Coins").fill("3")
    page.get_by_label("Crown").check()
    scores(page, "2.5", "0")
    page.get_by_label("Empty place 5").tap()
    page.get_by_role("button", name="Otter").tap()
    scores(page, "24.5", "0")
    page.get_by_role("button", name="Pine").tap()
    scores(page, "35.5", "0")
    page.get_by_label("Take away Otter").tap()
    scores(page, "13.5", "0")
    usable(page)
    enter(page, 1)
    expect(page.get_by_label("Sky")).to_have_value("sun")
    page.get_by_role("button", name="Heron").tap()
    page.get_by_label("Coins").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator(".winner")).to_have_text("Aki and Ben share the win with 13.5 points.")
    save(page)
    expect(page.locator(".won")).to_have_count(2)


def test_a_grid_is_filled_offline_and_a_saved_game_is_corrected(serve, phone):
    declared = "{hand: {decks: d, grid: 3x2}, coins: {number: [0, 9]}}"
    game = write(["{each: hand, points: row * 10 + column}", "{points: coins}"], holds=declared)
    page = phone(serve("--game", game).url)
    start_declared(page, "game", "Aki", "Ben")
    page.context.set_offline(True)
    page.get_by_label("Empty place 5").tap()
    page.get_by_role("button", name="Otter").tap()
    page.get_by_role("button", name="Pine").tap()
    page.get_by_label("Coins").fill("4")
    holds(page, "hand", "Pine", "Otter")
    page.context.set_offline(False)
    scores(page, "37", "0")
    page.get_by_label("Coins").fill("40")
    expect(page.locator("#status")).to_have_text("Check what you typed")
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("Coins: 40")
    expect(page.get_by_label("Coins")).to_have_value("4")
    save(page)
    page.get_by_role("button", name="Reopen").click()
    page.get_by_label("Take away Pine").tap()
    save(page)
    expect(page.locator(".points")).to_have_text(["26", "0"])
