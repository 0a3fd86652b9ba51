"""Put a card that a photograph missed where it lies. The cards are worth 1, 100 and 10,000."""

import pytest
from playwright.sync_api import expect

from benchmarks.scenes import Lying
from tests.photographs import printed, shoot
from tests.playtest.declared import numbered, write_game
from tests.pnp.web.scorer.steps import enter, press, save, saved_scores, scores

GRID = {"decks": "cards", "grid": "3x2"}, "points * (10 * row + column)"
ROW = {"decks": "cards", "ordered": True}, "points * position"


@pytest.fixture
def table(serve, phone):
    """Start a game, and return its page with a function that photographs cards by their places."""

    def start(hold, points):
        steps = [{"each": "garden", "points": points}]
        cards = numbered(1, 100, 10000)
        game = write_game(cards, steps, holds={"garden": hold}, players=[1]).resolve()
        page, deck = phone(serve("--game", game).url), printed(game)
        page.locator("#offers a").first.click()
        page.locator("[name=name0]").fill("Aki")
        press(page, "Start the game")

        def show(**places):
            laid = [Lying(deck[c], 70 * x - 140, 96 * y - 144) for c, (y, x) in places.items()]
            page.locator("#photo-file").set_input_files(shoot("photo.jpg", laid))
            expect(page.locator("#photo-count")).to_contain_text(f": {len(places)} card")

        expect(page.locator("#camera")).to_be_visible()
        return page, show

    return start


def add_missed(page, card):
    page.get_by_label("Add a card that was missed").select_option(f"garden {card}")
    page.locator("#photo-replace").click()


def test_a_missed_card_goes_into_the_place_that_is_tapped(table, usable):
    page, show = table(*GRID)
    show(c0=(1, 3), c1=(2, 1))
    add_missed(page, "c2")
    usable(page)
    press(page, "Back")
    page.locator("#photo-replace").click()
    press(page, "Row 2, column 2")
    save(page)
    saved_scores(page, 1, str(13 + 2100 + 220000))


def test_the_missed_card_may_be_the_only_one_of_the_first_column(table):
    page, show = table(*GRID)
    show(c0=(1, 2), c1=(2, 3))
    add_missed(page, "c2")
    press(page, "Move all right")
    press(page, "Row 1, column 1")
    scores(page, str(12 + 2300 + 110000))


def test_cards_that_do_not_span_the_grid_and_a_second_photograph_are_placed_by_hand(table):
    page, show = table(*GRID)
    show(c0=(2, 1), c1=(2, 3))
    page.locator("#photo-replace").click()
    press(page, "Move all down")
    press(page, "They lie like this")
    scores(page, str(21 + 2300))
    show(c2=(1, 2))
    press(page, "Add to what is entered")
    press(page, "Row 1, column 2")
    scores(page, str(21 + 2300 + 120000))


def test_a_missed_card_goes_between_its_neighbours_in_a_row(table, usable):
    page, show = table(*ROW)
    show(c0=(1, 1), c1=(1, 3))
    add_missed(page, "c2")
    usable(page)
    page.locator("#places button").nth(1).click()
    scores(page, str(1 + 20000 + 300))


@pytest.mark.parametrize(
    ("layout", "seen", "slot", "without", "complete"),
    [
        (GRID, {"c0": (1, 3), "c1": (2, 1)}, 3, 13 + 2100, 13 + 2100 + 230000),
        (ROW, {"c0": (1, 2), "c1": (1, 3)}, 0, 1 + 200, 10000 + 2 + 300),
    ],
)
def test_a_card_tapped_after_the_photograph_is_asked_about_too(
    table, layout, seen, slot, without, complete
):
    page, show = table(*layout)
    show(**seen)
    page.locator("#photo-replace").click()
    enter(page, garden="c2")
    page.locator("#places button").nth(slot).click()
    scores(page, str(complete))
    press(page, "Undo")
    scores(page, str(without))
