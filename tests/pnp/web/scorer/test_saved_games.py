"""Correct, annotate, delete and restore a saved game on the phone."""

from playwright.sync_api import expect

from tests import ROOT
from tests.pnp.web.scorer.steps import (
    begin,
    enter,
    field,
    menu,
    press,
    result,
    save,
    saved_scores,
    step,
    stored,
    take_away,
)


def test_a_saved_game_is_corrected_under_its_number(serve, phone, usable, pnp):
    server, page = begin(serve, phone, "Final tally only")
    enter(page, scored="b12")
    enter(page, 1, scored="r1")
    save(page)
    page.get_by_text("Note, date or delete").click()
    page.get_by_label("Played on").fill("2025-03-01")
    page.get_by_label("Note").fill("rainy day")
    usable(page)
    press(page, "Save")
    expect(page.locator(".note")).to_have_text("rainy day")
    press(page, "Reopen")
    expect(field(page, "Note")).to_have_value("rainy day")
    step(page, "scored")
    take_away(page, "Blue 1")
    result(page)
    expect(page.locator("#correction")).to_contain_text("took away Blue 1")
    save(page)
    expect(page.locator(".won")).to_contain_text("Aki")
    (record,) = pnp("records", "list", "--json").json["records"]
    assert (record["number"], record["date"], record["note"]) == (1, "2025-03-01", "rainy day")

    press(page, "Reopen")
    enter(page, scored="g1")
    stored(page)
    menu(page, "Discard this correction")
    press(page, "Yes, leave the record as it was")
    saved_scores(page, 1, "2", "3", "0")

    page.get_by_text("Note, date or delete").click()
    press(page, "Delete")
    expect(page.locator("article, #charts")).to_have_count(0)
    press(page, "Undo")
    saved_scores(page, 1, "2", "3", "0")

    page.goto(server.url)
    page.locator("#offers").get_by_role("link", name="Rumble Seed").first.click()
    expect(page.locator("[name=name2]")).to_have_value("Ben")


def test_games_saved_from_files_reopen_with_their_scores(serve, phone, pnp):
    names = ("rumble-seed-grotto.yaml", "rumble-seed-shared-first.yaml", "sotsugyo-final-tie.yaml")
    for name in names:
        pnp("check", ROOT / "tests/checker/cases" / name, "--save")
    before = pnp("records", "list", "--json").json["records"]
    assert len(before) == len(names)
    page = phone(serve().url + "/history")
    for number in range(1, len(names) + 1):
        page.locator(f"#record-{number}").get_by_role("button", name="Reopen").click()
        stored(page)
        save(page)
    assert pnp("records", "list", "--json").json["records"] == before
