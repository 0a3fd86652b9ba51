"""The feedback form after a game, and what a phone knows of the games that it has sent."""

from pathlib import Path

from playwright.sync_api import expect

from components.model.source import Source
from rules.loading import load_game
from tests.drafting import write_folder
from tests.playtest.records.test_results import TOP
from tests.pnp.web.scorer.calling import TWO, Entered, call
from tests.pnp.web.scorer.steps import press

TABLEAU = "players: [{name: Aki, hand: [Bear]}, {name: Ben, hand: [Wolf]}]"


def test_a_half_typed_form_survives_a_reload(serve, phone, usable, accessible, pnp):
    write_folder(top=TOP)
    Path("t.yaml").write_text(TABLEAU)
    pnp("check", "t.yaml", "--game", "g", "--save")
    page = phone(serve("--game", "g").url + "/history?record=1", {"width": 320, "height": 568})
    press(page, "Rating: 4 of 5")
    minutes = page.get_by_label("How many minutes")
    for typed in ("20-25", "1.5", "1:30", "60000"):
        minutes.clear()
        minutes.press_sequentially(typed)
        expect(minutes).to_have_value(typed)
        expect(page.locator("#feedback")).to_contain_text("one whole number")
        expect(page.locator("#feedback").get_by_role("button", name="Save")).to_be_disabled()
    minutes.fill("３５")
    page.get_by_label("Comments").fill("<b>Close</b>")
    page.get_by_label("Cards that felt too strong").select_option(label="Bear")
    press(page, "Fast")
    page.reload()
    expect(page.get_by_label("Comments")).to_have_value("<b>Close</b>")
    usable(page)
    accessible(page)
    page.locator("#feedback").get_by_role("button", name="Save").click()
    expect(page.locator(".feedback-given")).to_contain_text("<b>Close</b>")
    (said,) = pnp("records", "list", "--json").json["records"][0]["feedback"]
    assert (said["rating"], said["minutes"], said["answers"]) == (4, 35, {"pace": "Fast"})
    assert list(said["names"]["cards"].values()) == [["Bear", "Bear"]]


def test_each_phone_has_its_say_and_a_correction_makes_a_game_unsent(client, pnp):
    web = client(source=Source(write_folder(top=TOP)))
    game = Entered.start(web, game=0, players=TWO)
    wolf, bear, *_ = (card.id for card in load_game("g").cards())
    game.tap(zone="hand", value=wolf)
    game.save()

    def sending():
        return call(web, "history")["records"][0]["sending"], call(web, "unsent")["numbers"]

    for device, rating in (("a", 1), ("b", 5), ("a", 2)):
        call(web, "give-feedback", number=1, device=device, filled={"rating": rating})
    assert sending() == ("unsent", [1])
    call(web, "mark-sent", number=1, revision=call(web, "result", number=1)["revision"])
    assert sending() == ("sent", [])
    again = Entered.reopen(web)
    again.tap(zone="hand", value=bear)
    again.save()
    assert sending() == ("changed", [1])
    (record,) = pnp("records", "list", "--json").json["records"]
    assert [said["rating"] for said in record["feedback"]] == [2, 5]
