"""Correct one stage after entering another. A 1 has 3 hearts, a 2 or 3 has 2, and a 4 or 5 has 1."""

import pytest
from playwright.sync_api import expect

from tests.pnp.web.scorer.steps import (
    RUMBLE,
    begin,
    enter,
    holds,
    press,
    result,
    save,
    saved_scores,
    scores,
    stage,
    start,
    step,
    stored,
    take_away,
    try_to_save,
)


def test_a_swap_in_the_final_and_the_same_correction_in_the_year(serve, phone):
    _, page = begin(serve, phone)
    enter(page, upright="b345")
    stage(page, "Final")
    take_away(page, "Blue 4")
    enter(page, scored="b5")
    stage(page, "Year 1")
    take_away(page, "Blue 4")
    stage(page, "Final")
    stored(page)
    holds(page, "scored", "Blue 3", "Blue 5")
    save(page)
    saved_scores(page, 1, "3", "0", "0")


def test_the_same_cards_in_the_final_and_then_in_the_year(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    enter(page, scored="b34")
    stage(page, "Year 1")
    enter(page, upright="b34")
    stage(page, "Final")
    stored(page)
    holds(page, "scored", "Blue 3", "Blue 4")
    save(page)
    saved_scores(page, 1, "3", "0", "0")


def test_a_slip_in_an_earlier_year_is_pointed_out_and_both_are_shown(serve, phone, usable):
    _, page = begin(serve, phone)
    enter(page, upright="b34")
    stage(page, "Final")
    holds(page, "scored", "Blue 3", "Blue 4")
    enter(page, claim=3)
    stage(page, "Year 1")
    enter(page, skills="blue-1")
    expect(page.locator("#said")).to_contain_text(
        "no longer gives the cards entered later for Chie"
    )
    result(page).get_by_role("link", name="an earlier year was changed").click()
    scores(page, "3 ✓", "0", "0")
    expect(page.locator(".choice").first).to_contain_text("None")
    expect(page.locator(".choice").last.locator("img")).to_have_count(1)
    expect(page.locator(".choice").first).to_be_in_viewport(ratio=1)
    usable(page)
    try_to_save(page)
    expect(page.locator("h1")).to_have_text("Not saved yet")
    page.locator("a.error").click()
    press(page, "Follow the change")
    scores(page, "6 ✗", "0", "0")
    expect(page.locator("#disagreement")).to_have_count(0)


def test_a_card_that_is_tapped_and_taken_away_has_no_effect(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    enter(page, scored="r4")
    stage(page, "Year 3")
    enter(page, upright="b1")
    take_away(page, "Blue 1")
    stage(page, "Final")
    save(page)
    saved_scores(page, 1, "1", "0", "0")


def test_saving_nothing_is_questioned(serve, phone, usable, pnp):
    _, page = begin(serve, phone, "Final tally only")
    try_to_save(page)
    expect(page.locator("main")).to_contain_text("No card has been entered.")
    usable(page)
    assert pnp("records", "list", "--json").json["records"] == []


def test_a_refused_save_links_each_problem_to_its_place(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    enter(page, 1, scored="b1111")
    enter(page, 0, scored="r2")
    try_to_save(page)
    expect(page.locator("h1")).to_have_text("Not saved yet")
    assert "--" not in page.locator("main").inner_text()
    page.get_by_role("link", name="Blue 1: 4 on the table").click()
    expect(page.locator("#tab-1")).to_have_attribute("aria-current", "true")
    expect(page.locator("#tray-scored")).to_be_in_viewport()


def test_undo_says_what_it_undid_and_a_second_tap_on_a_skill_is_no_step(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    enter(page, skills="blue-1 blue-1")
    expect(page.locator("#said")).to_contain_text("no room for another")
    scores(page, "3", "0", "0")
    enter(page, 1)
    press(page, "Undo")
    expect(page.locator("#said")).to_contain_text("Undone: Chie, Final · added")
    expect(page.locator("#said")).to_be_in_viewport()
    scores(page, "0", "0", "0")


def test_the_group_switches_to_the_reading_that_changes_the_winner(serve, phone, pnp):
    page = phone(serve().url)
    start(page, "Rumble Seed", RUMBLE, "Start the game")
    enter(page, ki="1-fire 2 5 6", mana="fire fire water water wind")
    enter(page, 1, ki="3 5 6", mana="water water water earth fire")
    enter(page, 2, ki="2 3 3 5 5 6", mana="wind wind")
    stored(page)
    expect(result(page).locator(".winner")).to_contain_text("Ben wins")
    assert "mana-ties" not in page.locator("main").inner_text()
    page.locator(".reading", has_text="千絵").get_by_role("button").dblclick()
    expect(result(page).locator(".winner")).to_contain_text("千絵</b> wins")
    page.get_by_text("Rulings", exact=True).click()
    expect(page.locator("[name=mana-ties][value=dense]")).to_be_checked()
    save(page)
    assert pnp("records", "list", "--json").json["records"][0]["rulings"]["mana-ties"] == "dense"


def test_a_year_end_is_adjusted(serve, phone):
    _, page = begin(serve, phone)
    enter(page, upright="b24")
    scores(page, "turn 0", "turn 0", "turn 0")
    step(page, "@tally")
    page.get_by_label("By how much").fill("1")
    page.get_by_label("Why").fill("a house rule")
    press(page, "Add")
    scores(page, "turn 2", "turn 0", "turn 0")
    page.locator("#adjustments button").click()
    scores(page, "turn 0", "turn 0", "turn 0")


@pytest.mark.parametrize(
    ("how", "years"), [("Final tally only", ()), ("Year by year", ("Year 1", "Year 2", "Year 3"))]
)
def test_a_game_with_a_skill_saves_without_a_question(serve, phone, how, years):
    _, page = begin(serve, phone, how)
    for year, colors in zip(years, ("brg", "rgb", "gbr"), strict=False):
        stage(page, year)
        for seat, color in enumerate(colors):
            enter(page, seat, upright=f"{color}1")  # too little to pass, so nothing is turned
            stored(page)
    for seat, skill in enumerate(("blue-1", "red-2", "green-1")):
        enter(page, seat, skills=skill)
        stored(page)
    stage(page, "Final")
    try_to_save(page)
    saved_scores(page, 1, "3", "3", "3")


def test_a_game_of_one_year_is_questioned(serve, phone, pnp):
    _, page = begin(serve, phone)
    enter(page, upright="b34", skills="red-2")
    stage(page, "Final")
    try_to_save(page)
    unfinished = page.get_by_role("link", name="Year 2 or Year 3. Is the game finished?")
    expect(unfinished).to_be_visible()
    assert "no longer has" not in page.locator("main").inner_text()
    assert pnp("records", "list", "--json").json["records"] == []
    unfinished.click()
    enter(page, 1, upright="g1")
    stage(page, "Final")
    try_to_save(page)
    expect(page.locator("main")).to_contain_text("Nothing has been entered for Chie in Year 2.")


def test_totals_alone_are_saved_and_shown_as_unverified(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    for seat, total in enumerate((44, 51, 0)):
        enter(page, seat, claim=total)
    scores(page, "44", "51", "0")
    expect(page.locator("#verdict")).to_contain_text("can't be checked")
    try_to_save(page)
    expect(page.locator("main")).to_contain_text("will be saved as unverified totals")
    press(page, "Save anyway")
    saved_scores(page, 1, "44", "51", "0")
    expect(page.locator("#record-1 .won")).to_contain_text("Aki")
    expect(page.locator("#record-1")).to_contain_text("Unverified totals")
