"""Two phones, a slip or an edit of the game's files cross what was entered in a declared game."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from components.model.source import Source
from tests.declared import tableau, write
from tests.pnp.web.scorer.calling import TWO, Entered
from tests.pnp.web.scorer.steps import (
    field,
    scores,
    start_declared,
    stored,
)

CARDS = "id,title,type,points,count\npine,Pine,tree,1,9\nmaple,Maple,tree,4,9\nfox,Fox,spirit,0,9\n"
HOLDS = "{town: {decks: d, grid: 2x2}, row: {decks: d, ordered: true}, coins: {number: [0, 99], default: 0}}"
STEPS = ["{each: town, points: card.row}", "{sum: points, of: row}", "{points: coins}"]


def begun(client, folder):
    return Entered.start(client(source=Source(folder)), 0, TWO)


def saved(game, pnp):
    assert game.save().status_code == 200
    return [p["score"] for p in pnp("records", "list", "--json").json["records"][0]["players"]]


def edit(old, new):
    manifest = Path("game/game.yaml")
    manifest.write_text(manifest.read_text().replace(old, new) + "# edited\n")


def test_two_phones_on_the_tables_cards(client):
    game = begun(
        client, write(["{count: market}"], "table: {market: {decks: d}}", cards=CARDS, holds=HOLDS)
    )
    for seat, (device, card) in enumerate((("a", "maple"), ("b", "pine"))):
        game.tap("add", "market", "maple", device, seat=seat)
        game.tap("add", "town", {"at": 1, "item": card}, device)
    assert "each added Maple for the table" in game.questions()
    assert "Maple was replaced" in game.questions()


@pytest.mark.parametrize(
    ("old", "new", "asked"),
    [
        ("2x2", "3x3", "The width of Town was changed"),
        ("coins", "gold", "no longer has 'coins"),
    ],
)
def test_an_edit_that_changes_what_was_entered_is_pointed_out(client, old, new, asked):
    game = begun(client, write(STEPS, cards=CARDS, holds=HOLDS))
    game.tap("add", "town", {"at": 2, "item": "pine"})
    game.tap("set", "coins", 5)
    assert asked not in game.questions()
    edit(old, new)
    game.call("change-draft", draft="today")
    assert asked in game.questions()


def test_a_card_stays_away_when_its_hold_loses_its_order_and_a_ruling_goes(client, pnp):
    ruling = "rulings: {bonus: {readings: {a: A., b: B.}}}"
    game = begun(client, write(STEPS, ruling, cards=CARDS, holds=HOLDS))
    game.tap("add", "row", "pine")
    game.tap("add", "row", "maple")
    game.tap("remove", "row", {"at": 1, "item": "maple"})
    edit(", ordered: true", "")
    edit(ruling, "")
    game.call("change-draft", draft="today")
    assert saved(game, pnp) == [1, 0]


def test_a_reopened_record_keeps_its_rows_and_can_lose_a_wild_card(client, pnp):
    folder = write(
        ["{wild: type='spirit', of: row, becomes: points, among: [1, 2]}", *STEPS],
        cards=CARDS,
        holds=HOLDS,
    )
    aki = "town: [[Pine, Pine], [Pine]], row: [Fox, Maple], choices: {Fox: 1}, claimed: 1/3"
    pnp("check", "-", "--game", folder, "--save", stdin=tableau(aki, "coins: 1"))
    edit("2x2", "3x3")
    game = Entered.reopen(client(source=Source(folder)))
    game.call("change-draft", draft="today")
    assert "The width of Town was changed" in game.questions()
    game.call("change-draft", draft=1)
    assert game.view()["values"]["claimed"] == 0.333
    game.tap("remove", "row", {"at": 0, "item": "fox"})
    assert saved(game, pnp) == [1 + 1 + 2 + 4, 1]


def test_a_sum_typed_in_a_number_field_leaves_the_number(serve, phone):
    page = phone(serve("--game", write(STEPS, cards=CARDS, holds=HOLDS)).url)
    start_declared(page, "game", "Aki", "Ben")
    field(page, "Coins").fill("10")
    page.keyboard.press("Enter")
    scores(page, "10", "0")
    field(page, "Coins").select_text()
    field(page, "Coins").press_sequentially("3+4")
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("no number")
    expect(page.locator("#status")).to_have_text("Not all was stored")
    page.get_by_role("button", name="OK").click()
    stored(page)
    scores(page, "10", "0")


def test_choices_that_never_settle_are_named_as_the_reason_not_to_save(client):
    steps = ["{choose: x, among: '[0, 1]'}", "{points: '(x = left.x) = (seat = 1)'}"]
    game = begun(client, write(steps, cards=CARDS, holds=HOLDS))
    game.tap("set", "coins", 5)
    assert "Tap the answer" in game.questions()
