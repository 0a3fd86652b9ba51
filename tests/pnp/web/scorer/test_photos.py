"""Enter cards by photographing them, in a real browser at phone size."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.scenes import Lying
from components import limits
from tests import ROOT
from tests.photographs import CRIBBAGE, RUMBLE, SOTSUGYO, photograph, printed, shoot
from tests.playtest.declared import numbered, write_game
from tests.pnp.web.scorer import steps
from tests.pnp.web.scorer.calling import ELEMENTS, Entered
from tests.pnp.web.scorer.steps import enter, holds, press, save, saved_scores, scores, stored


def show(page, deck, cards, count=None):
    page.get_by_label("Photograph my cards").set_input_files(photograph("photo.jpg", deck, cards))
    expect(page.locator("#photo-count")).to_contain_text(f": {count or len(cards.split())} card")


def confirm(page):
    page.locator("#photo-replace").click()
    stored(page)


def start_declared(serve, phone, game, *names):
    page = phone(serve("--game", game).url)
    page.locator("#offers a").first.click()
    for seat, name in enumerate(names):
        page.locator(f"[name=name{seat}]").fill(name)
    press(page, "Start the game")
    stored(page)
    return page


def typed_scores(pnp, game):
    return [
        str(p["score"])
        for p in pnp("check", ROOT / f"examples/{game}-final.yaml", "--json").json["players"]
    ]


def test_sotsugyo_from_a_year_end_to_the_saved_game(pnp, serve, phone, usable):
    page, deck = phone(serve().url), printed("sotsugyo", ink="color")
    steps.start(
        page, "Sotsugyo", {"Aki": "japanese", "Ben": "math", "Chie": "science"}, "Year by year"
    )
    show(page, deck, "teacher-japanese school-blue-1 school-blue-2 promotion-blue-4 student-red")
    usable(page)
    confirm(page)
    holds(page, "upright", "Blue 1", "Blue 2", "Blue 4")
    holds(page, "markers")
    press(page, "Undo")
    steps.stage(page, "Final")
    for seat, cards in enumerate(SOTSUGYO.values()):
        enter(page, seat)
        show(page, deck, cards)
        expect(page.locator("#photo-problems p")).to_have_count(0)
        confirm(page)
    save(page)
    saved_scores(page, 1, *typed_scores(pnp, "sotsugyo"))


def test_rumble_seed_with_a_correction_a_second_photograph_and_undo(pnp, serve, phone, tmp_path):
    page, deck = phone(serve().url), printed("rumble-seed", ink="low")
    steps.start(
        page, "Rumble Seed", {"Aki": "fire", "Ben": "water", "Chie": "wind"}, "Start the game"
    )
    show(page, deck, "ki-2 ki-3 disciple-water")
    expect(page.locator("#photo-problems")).to_contain_text("Water disciple, which is not Aki's")
    press(page, "Cancel")
    holds(page, "ki")
    show(page, deck, "ki-2 ki-3")
    page.locator("#photo-cards select").last.select_option(label="Not counted")
    page.get_by_label("Add a card that was missed").select_option(label="Ki 6")
    page.get_by_role("button", name="Enter these 2").dblclick()
    holds(page, "ki", "Ki 2", "Ki 6")
    expect(page.locator("#said")).to_contain_text("Entered 2 from the photograph")
    show(page, deck, "ki-2 ki-3")
    expect(page.locator("#photo-problems")).to_contain_text("has been entered before")
    show(page, deck, "ki-5")
    press(page, "Add to what is entered")
    holds(page, "ki", "Ki 2", "Ki 5", "Ki 6")
    show(page, deck, RUMBLE["Aki"])
    press(page, "Replace what is entered")
    stored(page)
    press(page, "Undo")
    holds(page, "ki", "Ki 2", "Ki 5", "Ki 6")
    holds(page, "mana")
    expect(page.locator("#said")).to_have_text("Undone: Aki · entered a photograph")
    for seat, cards in enumerate(RUMBLE.values()):
        enter(page, seat)
        show(page, deck, cards)
        confirm(page)
    scores(page, *typed_scores(pnp, "rumble-seed"))
    show(page, deck, "dragon-pearl")
    expect(page.locator("#photo-problems")).to_contain_text("With the other players', that makes 2")
    page.locator("#photo-cards select").select_option(label="Not counted")
    expect(page.locator("#photo-problems p")).to_have_count(0)
    stored_files = [path for path in (tmp_path / "home").rglob("*") if path.is_file()]
    assert not any(b"JFIF" in path.read_bytes() for path in stored_files)


def test_cribbage_asks_which_cards_these_are(serve, phone):
    page = start_declared(
        serve, phone, shutil.copytree(ROOT / "examples/cribbage", "cribbage"), "Aki", "Ben"
    )
    deck = printed(ROOT / "examples/cribbage", ink="gray")
    show(page, deck, f"{CRIBBAGE['Aki']} {CRIBBAGE['starter']}")
    expect(page.locator("#photo-sizes")).to_have_text(
        "Hand would have 5, which the game rules out."
    )
    page.locator("#photo-cards select").last.select_option(label="Starter")
    expect(page.locator("#photo-sizes")).to_be_hidden()
    confirm(page)
    enter(page, 1)
    for cards, label in ((CRIBBAGE["Ben"], "Hand"), (CRIBBAGE["crib"], "Crib")):
        show(page, deck, cards)
        expect(page.get_by_label("These cards are")).to_have_value(
            label.lower()
        )  # the next empty one
        confirm(page)
    scores(page, "29", "17")


def test_a_grid_and_what_can_go_wrong(serve, phone):
    steps_ = [{"each": "garden", "points": "points * (10 * row + column)"}]
    game = write_game(
        numbered(1, 100), steps_, holds={"garden": {"decks": "cards", "grid": "3x2"}}, players=[1]
    )
    page, deck = start_declared(serve, phone, game, "Aki"), printed(game.resolve())
    camera = page.locator("#photo-file")
    Path("note.jpg").write_text("no picture")
    camera.set_input_files("note.jpg")
    expect(page.locator("#photo-problems")).to_contain_text("Give a JPEG, PNG or HEIC file")
    shoot("grid.jpg", [Lying(deck["c0"], 70, -48), Lying(deck["c1"], -70, 48)])
    page.context.set_offline(True)
    camera.set_input_files("grid.jpg")
    expect(page.locator("#photo-problems")).to_contain_text("That needs a connection")
    page.context.set_offline(False)
    camera.set_input_files("grid.jpg")
    places = page.locator(".photo-grid .grid > *")
    expect(places).to_have_class(["slot", "slot", "placed", "placed", "slot", "slot"])
    confirm(page)
    scores(page, str(13 + 2100))


def test_only_the_photographs_route_takes_a_large_body(client):
    game, large = Entered.start(site := client(), 0, ELEMENTS), b"x" * 100_000
    photo = f"/scorer/photo?key={game.key}"
    assert site.post("/scorer/tap", data=large).status_code == 413
    assert site.post(photo, data=large).status_code == 400
    assert site.post(photo, data=b"x" * (limits.PHOTO_BYTES + 1)).status_code == 413
    assert site.post(photo, data=large, headers={"Origin": "http://example.com"}).status_code == 403


def test_without_the_extra_there_is_no_camera(client, monkeypatch):
    game = Entered.start(site := client(), 0, ELEMENTS)
    assert f'data-photo-bytes="{limits.PHOTO_BYTES}"' in site.get("/").text
    monkeypatch.setattr("checker.photos.sighting.find_spec", lambda name: None)
    assert 'data-photo-bytes="0"' in site.get("/").text
    assert site.post(f"/scorer/photo?key={game.key}", data=b"x").status_code == 404


def test_a_second_photograph_replaces_the_tables_cards(serve, phone):
    market = {"market": {"decks": "cards", "ordered": True}}
    steps_ = [{"each": "market", "points": "points * position"}]
    holds_ = {"coins": {"number": [0, 9]}}
    game = write_game(
        numbered(1, 10, 100), steps_, holds=holds_, table=market, players=[1]
    ).resolve()
    page, deck = start_declared(serve, phone, game, "Aki"), printed(game)
    for cards, score in (("c0 c1", 1 + 20), ("c1 c0", 10 + 2), ("c2 c1", 100 + 20)):
        show(page, deck, cards)
        confirm(page)
        scores(page, str(score))
