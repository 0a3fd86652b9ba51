"""Enter games that declare their scoring, in a real browser at phone size."""

import shutil

from playwright.sync_api import expect

from tests import ROOT
from tests.declared import tableau, write
from tests.pnp.web.scorer.steps import (
    enter,
    field,
    held,
    holds,
    press,
    result,
    save,
    saved_scores,
    scores,
    start_declared,
    step,
    try_to_save,
)


def test_cribbage_by_searching(serve, phone, usable):
    page = phone(serve("--game", shutil.copytree(ROOT / "examples/cribbage", "cribbage")).url)
    start_declared(page, "Cribbage", "Aki", "Ben")
    expect(result(page)).to_contain_text("Starter is still to be entered")
    enter(page, starter="2-spades 5-spades")
    step(page, "hand")
    page.get_by_label("Find a card in Hand").fill("5 OF")
    expect(page.locator(".tile")).to_have_count(4)
    enter(page, hand="5-hearts 5-clubs 5-diamonds")
    page.get_by_label("Find a card in Hand").fill("j spa")
    enter(page, hand="j-spades")
    scores(page, "29", "0")
    usable(page)
    enter(page, 1)
    assert len(held(page, "starter")) == 1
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
    field(page, "Sky").select_option("sun")
    field(page, "Coins").fill("3")
    field(page, "Crown").check()
    scores(page, "2.5", "0")
    step(page, "hand")
    page.get_by_label("Empty place 5").tap()
    page.get_by_role("button", name="Otter").first.tap()
    scores(page, "24.5", "0")
    page.get_by_role("button", name="Pine").tap()
    scores(page, "35.5", "0")
    page.get_by_label("Take away Otter").tap()
    scores(page, "13.5", "0")
    usable(page)
    enter(page, 1)
    expect(field(page, "Sky")).to_have_value("sun")
    step(page, "hand")
    page.get_by_role("button", name="Heron").tap()
    field(page, "Coins").fill("5")
    page.keyboard.press("Enter")
    expect(result(page).locator(".winner")).to_have_text(
        "Aki and Ben share the win with 13.5 points."
    )
    save(page)
    expect(page.locator(".won")).to_have_count(2)


def test_a_grid_is_filled_offline_and_a_saved_game_is_corrected(serve, phone):
    declared = "{hand: {decks: d, grid: 3x2}, coins: {number: [0, 9], default: 0}}"
    game = write(["{each: hand, points: row * 10 + column}", "{points: coins}"], holds=declared)
    page = phone(serve("--game", game).url)
    start_declared(page, "game", "Aki", "Ben")
    page.context.set_offline(True)
    step(page, "hand")
    page.get_by_label("Empty place 5").tap()
    page.get_by_role("button", name="Otter").first.tap()
    page.get_by_role("button", name="Pine").tap()
    field(page, "Coins").fill("4")
    holds(page, "hand", "Pine", "Otter")
    page.context.set_offline(False)
    scores(page, "37", "0")
    field(page, "Coins").fill("40")
    expect(page.locator("#status")).to_have_text("Check what you typed")
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("Coins: 40")
    expect(field(page, "Coins")).to_have_value("4")
    save(page)
    page.get_by_role("button", name="Reopen").click()
    page.get_by_label("Take away Pine").tap()
    save(page)
    expect(page.locator(".points")).to_have_text(["26", "0"])


def test_a_blank_number_is_missing_and_zero_is_one_tap(serve, phone, usable):
    declared = "{damage: {number: [0, 9]}, bonus: {number: [0, 9], default: 2}}"
    page = phone(serve("--game", write(["{points: bonus - damage}"], holds=declared)).url)
    start_declared(page, "game", "Aki", "Ben")
    page.get_by_label("Aki · Damage").fill("1")
    try_to_save(page)
    expect(page.locator("h1")).to_have_text("Not saved yet")
    assert "default:" not in page.locator("main").inner_text()
    page.get_by_role("link", name="Ben: No number is entered for Damage").click()
    expect(result(page)).to_contain_text("No winner yet")
    usable(page)
    step(page, "@numbers")
    usable(page)
    page.locator(".number", has_text="Ben · Damage").get_by_role("button", name="0").tap()
    expect(result(page).locator(".winner")).to_have_text("Ben wins with 2 points.")
    expect(field(page, "Ben · Damage")).to_have_value("0")
    save(page)
    press(page, "Reopen")
    enter(page, 1)
    expect(field(page, "Ben · Damage")).to_have_value("0")


def test_a_round_played_with_nothing_is_scored(serve, phone):
    steps = "[{sum: points, of: pile}, {points: -3, if: count(pile) = 0}]"
    rounds = f"rounds: {{count: 3, holds: {{pile: {{decks: d}}}}, steps: {steps}}}"
    page = phone(serve("--game", write(["{points: 0}"], rounds, holds="{}")).url)
    start_declared(page, "game", "Aki", "Ben")
    page.locator("#zone-pile-1").get_by_role("button", name="Maple").tap()
    scores(page, "4", "-3")
    try_to_save(page)
    page.get_by_role("link", name="Nothing has been entered from round 2 on").click()
    field(page, "Last round played").select_option("2")
    scores(page, "1", "-6")
    save(page)
    saved_scores(page, 1, "1", "-6")


def test_a_round_that_a_file_gave_as_empty_is_reopened_as_played(serve, phone, pnp):
    steps = "[{points: -3, if: count(pile) = 0}]"
    rounds = f"rounds: {{count: 2, holds: {{pile: {{decks: d}}}}, steps: {steps}}}"
    game = write(["{points: 0}"], rounds, holds="{}")
    played = tableau("pile-1: [Maple], pile-2: []", "pile-1: [Pine]")
    pnp("check", "-", "--game", game, "--save", stdin=played)
    page = phone(serve("--game", game).url + "/history")
    press(page, "Reopen")
    scores(page, "-3", "-3")
    field(page, "Last round played").select_option("1")
    scores(page, "0", "0")


def test_a_choice_that_decides_the_winner_is_made_with_a_button(serve, phone, usable):
    steps = [
        "{choose: gift, among: '[0, 5]'}",
        "{points: left.gift, if: seat = 2}",
        "{sum: points}",
    ]
    page = phone(serve("--game", write(steps)).url)
    start_declared(page, "game", "Aki", "Ben")
    page.get_by_role("button", name="Maple").tap()
    enter(page, 1)
    page.get_by_role("button", name="Pine").tap()
    try_to_save(page)
    page.get_by_role("link", name="Tap the answer").click()
    expect(page.locator("#choices")).to_contain_text("Aki")
    usable(page)
    page.locator("#choices").get_by_role("button", name="5").click()
    expect(result(page).locator(".winner")).to_have_text("Ben wins with 6 points.")
    press(page, "Choose again")
    page.locator("#choices").get_by_role("button", name="0").click()
    expect(result(page).locator(".winner")).to_have_text("Aki wins with 4 points.")
    save(page)
    saved_scores(page, 1, "4", "1")
