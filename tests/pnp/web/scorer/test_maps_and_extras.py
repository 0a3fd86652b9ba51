"""Tap out maps, turn tiles, and load cards. The scores were worked out from the rules."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from components.model.source import Source
from tests.declared import formula, tableau, write
from tests.photographs import photograph, printed
from tests.pnp.web.scorer.calling import TWO, Entered
from tests.pnp.web.scorer.steps import (
    enter,
    press,
    result,
    save,
    saved_scores,
    scores,
    start_declared,
    step,
    stored,
)

BIRDS = "id,title,points,nest,count\nrobin,Robin,1,3,9\nowl,Owl,5,1,9\n"
CARRIES = "{eggs: {most: nest}, tucked: {decks: d}, home: {one_of: [wood, lake]}}"
NESTS = f"{{birds: {{decks: d, face_down: true, carries: {CARRIES}}}}}"
NEST_STEPS = [
    "{sum: points}",
    "{points: '10 * sum(birds, eggs) + 100 * count(birds.tucked)'}",
    "{" + formula('1000 * count(birds, home = "lake")') + "}",
]


@pytest.fixture
def table(serve, phone):
    def start(steps, holds, **more):
        page = phone(serve("--game", write(steps, holds=holds, **more)).url)
        start_declared(page, "game", "Aki", "Ben")
        return page

    return start


def place(page, row, column):
    press(page, f"Row {row}, column {column}")


def test_cards_are_loaded_offline_saved_and_corrected(table, usable, accessible):
    page = table(NEST_STEPS, NESTS, cards=BIRDS)
    page.context.set_offline(True)
    enter(page, birds="robin")
    page.get_by_label("Eggs: one more").dblclick()
    enter(page, birds="robin owl")
    press(page, "Eggs: one more")
    expect(page.get_by_label("Eggs: one more")).to_be_disabled()  # an Owl's nest takes one
    page.context.set_offline(False)
    scores(page, "37", "0")
    press(page, "Tucked: one more")
    press(page, "Tucked: one more")
    page.get_by_label("Tucked: name a card").select_option("robin")
    page.get_by_role("combobox", name="Home").select_option("lake")
    scores(page, "1237", "0")
    usable(page)
    accessible(page)
    press(page, "Undo")
    scores(page, "237", "0")
    page.locator("#tray-birds").get_by_role(
        "button", name="Robin", exact=True
    ).click()  # the one with no eggs
    press(page, "face down")
    scores(page, "236", "0")
    save(page)
    press(page, "Reopen")
    press(page, "Robin (Eggs 2)")
    press(page, "Take away Robin")
    save(page)
    saved_scores(page, 1, "215", "0")


def test_a_counter_starts_at_its_default_and_can_go_to_zero(table):
    holds = "{birds: {decks: d, carries: {eggs: {most: nest, default: 2}}}}"
    page = table(["{sum: eggs}"], holds, cards=BIRDS)
    enter(page, birds="owl")
    expect(page.locator(".stepper strong")).to_have_text("1")  # an Owl's nest takes one
    enter(page, birds="robin")
    for button, eggs in (("more", 3), ("fewer", 2), ("fewer", 1), ("fewer", 0)):
        press(page, f"Eggs: one {button}")
        scores(page, str(1 + eggs), "0")
        expect(page.locator(".stepper strong")).to_have_text(str(eggs))
    save(page)
    press(page, "Reopen")
    press(page, "Robin (Eggs 0)")
    press(page, "Eggs: one more")
    scores(page, "2", "0")


def test_a_photograph_leaves_the_eggs_to_be_entered(serve, phone):
    holds = "{birds: {decks: d, carries: {eggs: {most: nest}}}}"
    game = write(["{sum: points}", "{sum: eggs}"], holds=holds, cards=BIRDS)
    page = phone(serve("--game", game).url)
    start_declared(page, "game", "Aki", "Ben")
    shot = photograph("photo.jpg", printed(Path(game).resolve()), "owl")
    page.get_by_label("Photograph my cards").set_input_files(shot)
    press(page, "Enter these 1")
    stored(page)
    expect(result(page)).to_contain_text("No winner yet")
    step(page, "birds")
    press(page, "Owl (Eggs ?)")
    press(page, "Eggs: one more")
    expect(result(page).locator(".winner")).to_have_text("Aki wins with 6 points.")


@pytest.mark.parametrize(
    "key",
    [
        '["robin"]',
        '["robin",{"eggs":["owl"]},0,false,[]]',
        '["robin",{"home":2},0,false,[]]',
        '["yak",{},0,true,[]]',
        "[",
    ],
)
def test_a_senseless_load_is_refused(client, key):
    game = Entered.start(client(source=Source(write(NEST_STEPS, holds=NESTS, cards=BIRDS))), 0, TWO)
    assert game.send("add", "birds", key).status_code == 400


def test_a_hex_map_with_no_edge_grows_every_way(table, usable, accessible):
    largest = formula('largest(regions(island, terrain = "wood"))')
    page = table([f"{{{largest}}}"], "{island: {map: hex, terrain: [wood, lake]}}")
    expect(page.locator(".map .slot")).to_have_count(1)
    enter(page, island="lake")
    expect(page.locator(".map .slot")).to_have_count(6)
    enter(page, island="wood")  # to the east of the lake
    place(page, 2, 1)  # to its west
    enter(page, island="wood")
    scores(page, "1", "0")
    for row, column in ((1, 4), (2, 6)):  # the two to its north join them
        place(page, row, column)
        enter(page, island="wood")
    scores(page, "4", "0")
    usable(page)
    accessible(page)
    save(page)
    press(page, "Reopen")
    expect(page.locator(".map .held")).to_have_count(5)
    page.get_by_label("Take away lake").click()
    scores(page, "4", "0")


ROADS = 'id,title,count,sides\nstraight,Straight,9,"road, -, road, -"\n'
TOWN = "{town: {map: square, decks: d, edges: sides}}"
LONGEST = ["{" + formula('longest_path(town, "road")') + "}"]


def test_tiles_are_turned_until_their_roads_meet(table):
    page = table(LONGEST, TOWN, cards=ROADS)
    enter(page, town="straight straight")  # side by side, with their roads running north
    scores(page, "1", "0")
    press(page, "Turn Straight")
    page.locator(".map").get_by_role("button", name="Straight", exact=True).click()
    press(page, "Turn Straight")
    scores(page, "2", "0")
    expect(page.locator(".map img").first).to_have_css("transform", "matrix(0, 1, -1, 0, 0, 0)")


def test_a_tile_that_was_typed_as_unturned_can_be_taken_away(client, pnp):
    folder = write(LONGEST, holds=TOWN, cards=ROADS)
    played = tableau("town: Straight (turned 0) / Straight (turned 0)", "town: []")
    assert pnp("check", "-", "--game", folder, "--save", stdin=played).code == 0
    game = Entered.reopen(client(source=Source(folder)))
    game.tap(
        "remove", "town", {"at": game.view()["cards"]["town"].index("straight"), "item": "straight"}
    )
    assert game.scores() == ["1", "0"]


DOMINOES = "id,title,count,left,right,lc,rc\nmill,Mill,4,wheat,lake,1,0\n"


def test_a_domino_covers_two_places_and_shows_each(table):
    holds = "{kingdom: {map: square, within: 5x5, decks: d, cells: {land: [left, right], crowns: [lc, rc]}}}"
    steps = ["{each: 'regions(cells(kingdom), land)', points: 'count(group) * sum(group, crowns)'}"]
    page = table(steps, holds, cards=DOMINOES)
    enter(page, kingdom="mill")
    expect(page.locator(".map .held")).to_have_text(["wheat 1", "lake"])
    expect(page.locator(".map .slot")).to_have_count(6)
    place(page, 3, 2)  # below the wheat
    enter(page, kingdom="mill")
    scores(page, "4", "0")  # two wheat with two crowns


def test_roads_are_tapped_onto_the_borders_of_a_board(table, usable, accessible):
    holds = "{roads: {pieces_on: borders, map: hex, board: [2, 3, 2]}}"
    page = table(["{points: longest_path(roads)}"], holds)
    for border in ("A1 ne", "A1 e", "A1 sw"):
        press(page, border)
    scores(page, "2", "0")
    press(page, "A1 se")
    scores(page, "4", "0")
    press(page, "A1 ne")
    scores(page, "3", "0")
    usable(page)
    accessible(page)
