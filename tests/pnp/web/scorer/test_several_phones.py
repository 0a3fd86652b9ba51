"""One phone corrects, discards or starts a game while others have work in it, or are watching."""

from playwright.sync_api import expect

from tests.pnp.web.scorer.steps import (
    arrives,
    begin,
    enter,
    holds,
    i_am,
    join,
    menu,
    press,
    save,
    saved_scores,
    scores,
    stored,
    try_to_save,
)


def listed(page, *changes):
    expect(page.locator("#record-1 .notice li")).to_have_text(list(changes))


def saved_with_a_late_tap(serve, phone):
    """Chie wins with Red 4 (1 heart), and then Aki's Blue 1 (3 hearts) arrives."""
    server, a = begin(serve, phone, "Final tally only")
    enter(a, scored="r4")
    b = join(server, phone, "Aki")
    b.context.set_offline(True)
    enter(b, scored="b1")
    save(a)
    b.context.set_offline(False)
    for page in (a, b):
        listed(page, "Aki, Final · added Blue 1")
    return server, a, b


def test_taps_that_arrive_during_a_correction_outlast_its_discarding(serve, phone):
    server, a = begin(serve, phone, "Final tally only")
    enter(a, scored="r4")
    c = join(server, phone, "Ben")
    c.context.set_offline(True)
    enter(c, scored="b12")
    save(a)
    press(a, "Reopen")
    enter(a, scored="g1")
    c.context.set_offline(False)
    scores(a, "4", "0", "5")
    menu(a, "Discard this correction")
    press(a, "Yes, leave the record as it was")
    for page in (a, c):
        listed(page, "Ben, Final · added Blue 1", "Ben, Final · added Blue 2")
    saved_scores(a, 1, "1", "0", "0")
    press(c, "Correct it with them")
    save(c)
    saved_scores(c, 1, "1", "0", "5")


def test_leaving_taps_out_asks_first_while_another_phone_is_correcting(serve, phone, usable):
    _, a, b = saved_with_a_late_tap(serve, phone)
    press(a, "Correct it with them")
    enter(a, scored="g1")
    listed(b, "Aki, Final · added Blue 1", "Chie, Final · added Green 1")
    press(b, "Leave them out")
    expect(b.locator("h1")).to_have_text("Game 1 is being corrected")
    usable(b)
    b.get_by_role("link", name="Keep the correction").click()
    enter(a, scored="g5")
    scores(a, "5", "3", "0")

    listed(b, *(f"{n}, Final · added {c}" for n, c in _ALL_THREE))
    press(b, "Leave them out")
    press(b, "End the correction")
    arrives(a, "/history")
    press(a, "Correct it with them")
    scores(a, "5", "3", "0")


_ALL_THREE = [("Aki", "Blue 1"), ("Chie", "Green 1"), ("Chie", "Green 5")]


def test_a_history_that_has_not_heard_of_the_correction_asks_too(serve, phone):
    _, a, b = saved_with_a_late_tap(serve, phone)
    b.route("**/scorer/news?*", lambda route: route.abort())
    press(a, "Correct it with them")
    stored(a)
    press(b, "Leave them out")
    expect(b.locator("h1")).to_have_text("Game 1 is being corrected")
    save(a)
    saved_scores(a, 1, "1", "3", "0")


def test_every_history_follows_a_correction_a_restored_revision_and_a_deletion(
    serve, phone, usable
):
    _, a, b = saved_with_a_late_tap(serve, phone)
    b.get_by_text("Note, date or delete").click()
    b.get_by_label("Note").fill("half typed")
    press(a, "Correct it with them")
    expect(b.locator("#record-1")).to_contain_text("This correction is not saved yet")
    try_to_save(a)
    expect(a.locator("main")).to_contain_text("changes from Chie to Aki")
    press(a, "Save anyway")
    for page in (a, b):
        expect(page.locator(".won")).to_contain_text("Aki")
        listed(page)
    expect(b.get_by_label("Note")).to_have_value("half typed")

    a.get_by_text("Earlier revisions").click()
    usable(a)
    press(a, "Restore")
    for page in (a, b):
        expect(page.locator(".won")).to_contain_text("Chie")
    a.get_by_text("Note, date or delete").click()
    press(a, "Delete")
    expect(b.locator("article")).to_have_count(0)


def test_discarding_a_game_with_another_phones_cards_asks_first(serve, phone, usable):
    server, a = begin(serve, phone, "Final tally only")
    b = join(server, phone, "Aki")
    enter(b, scored="b1")
    stored(b)
    menu(a, "Discard this game")
    press(a, "Yes, delete all that was entered")
    expect(a.locator("main")).to_contain_text("deletes their work too")
    usable(a)
    enter(b, scored="b2")
    stored(b)
    press(a, "Delete it for everyone")  # asked again, since Blue 2 came after the question
    expect(a.locator("#said")).to_contain_text("Look at it again")
    scores(b, "0", "5", "0")
    press(a, "Delete it for everyone")
    expect(b.locator("#trouble")).to_contain_text("This game was discarded")


def test_a_rematch_offers_an_empty_table_beside_an_abandoned_game(serve, phone, usable):
    server, page = begin(serve, phone, "Final tally only")
    enter(page, scored="r4")
    save(page)
    press(page, "Rematch")
    enter(page, scored="b1")
    stored(page)
    menu(page, "History")
    press(page, "Rematch")
    expect(page.locator(".points")).to_have_text(["3", "0", "0"])
    usable(page)
    page.get_by_role("link", name="Join that game").click()
    holds(page, "scored", "Blue 1")

    menu(page, "History")
    press(page, "Rematch")
    press(page, "Start with an empty table")
    scores(page, "0", "0", "0")
    other = phone(f"{server.url}/history")
    press(other, "Rematch")
    i_am(other, "Aki")
    enter(other, scored="g1")
    scores(page, "0", "3", "0")
