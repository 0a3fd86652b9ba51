"""Reload, lose the connection and save at the wrong moment, and find everything still there."""

from playwright.sync_api import expect

from tests.pnp.web.scorer.steps import (
    SOTSUGYO,
    adjust,
    arrives,
    begin,
    enter,
    field,
    holds,
    i_am,
    join,
    menu,
    press,
    save,
    saved_scores,
    scores,
    stage,
    start,
    stored,
    take_away,
    try_to_save,
)


def test_taps_that_come_after_the_save_are_offered_as_a_correction(serve, phone, usable):
    server, a = begin(serve, phone, "Final tally only")
    enter(a, scored="r4")
    b = join(server, phone, "Aki")
    enter(b, scored="g5")
    stored(b)
    b.context.set_offline(True)
    enter(b, scored="b12")
    expect(b.locator("#status")).to_have_text("Not sent yet: 2")  # its last request has ended
    try_to_save(a)
    expect(a.locator("main")).to_contain_text("The phone last used for Aki is out of touch")
    expect(a.locator("main")).to_contain_text("Nothing has been entered for Ben")
    press(a, "Save anyway")
    saved_scores(a, 1, "1", "1", "0")
    b.context.set_offline(False)
    for page in (b, a):
        expect(page.locator("#record-1 .notice li")).to_have_text(
            ["Aki, Final · added Blue 1", "Aki, Final · added Blue 2"]
        )
    usable(a)
    press(a, "Correct it with them")
    save(a)
    saved_scores(a, 1, "1", "6", "0")
    expect(a.locator("article")).to_have_count(1)
    expect(a.locator("article .notice")).to_have_count(0)


def test_late_taps_are_sent_from_any_page_and_can_be_left_out(serve, phone):
    server, a = begin(serve, phone, "Final tally only")
    enter(a, scored="r4")
    stored(a)
    b = join(server, phone, "Aki")
    server.kill()  # a page that is being left sends its taps past Playwright's routes
    enter(b, scored="b1")
    b.goto("about:blank")
    server.start()
    save(a)
    saved_scores(a, 1, "1", "0", "0")
    press(a, "Rematch")
    stored(a)
    b.goto(server.url)
    a.get_by_role("link", name="Taps have arrived").click()
    press(a, "Leave them out")
    expect(a.locator("article .notice")).to_have_count(0)
    saved_scores(a, 1, "1", "0", "0")


def test_what_is_being_typed_outlasts_a_reload_and_a_change_of_player(serve, phone):
    page = phone(serve().url)
    page.get_by_role("link", name="Sotsugyo").click()
    page.locator("[name=name0]").fill("Chi")
    page.reload()
    expect(page.locator("[name=name0]")).to_have_value("Chi")
    page.go_back()
    start(page, "Sotsugyo", SOTSUGYO, "Final tally only")
    enter(page, scored="r1")
    field(page, "own tally").press_sequentially("12")
    page.reload()
    expect(field(page, "own tally")).to_have_value("12")
    menu(page, "Players")
    page.get_by_label("Player 1").fill("Chieko")
    page.reload()
    expect(page.locator("#tab-0 .name")).to_have_text("Chieko")
    field(page, "Note").fill("close")
    page.keyboard.press("Enter")
    page.keyboard.type("game")
    enter(page, 1, scored="b1")
    expect(field(page, "own tally")).to_have_value("")
    adjust(page)
    page.get_by_label("Why").fill("a bet")
    enter(page, 0)
    page.reload()
    try_to_save(page)
    expect(page.locator("#said")).to_contain_text("typed but not added")
    expect(page.get_by_label("Why")).to_have_value("a bet")
    press(page, "Clear")
    save(page)
    assert page.locator("#record-1 .note").inner_text() == "close\ngame"


def test_a_value_that_another_phone_overtook_stays_on_show(serve, phone):
    server, a = begin(serve, phone, "Final tally only")
    b = join(server, phone, "Aki")
    b.context.set_offline(True)
    field(b, "Note").fill("mine")
    field(a, "Note").fill("theirs")
    stored(a)
    b.context.set_offline(False)
    expect(b.locator("#refusal")).to_contain_text("Note: mine")
    b.reload()
    expect(b.locator("#refusal")).to_contain_text("Note: mine")
    press(b, "OK")
    expect(b.locator("#refusal")).to_be_hidden()


def test_a_second_game_with_the_same_cards_updates_the_first_or_is_kept(serve, phone):
    _, page = begin(serve, phone, "Final tally only")
    enter(page, scored="b1")
    save(page)
    for note, answer, count in (("again", "Update game 1", 1), ("twice", "Keep both", 2)):
        press(page, "Rematch")
        stored(page)
        enter(page, scored="b1")
        field(page, "Note").fill(note)
        try_to_save(page)
        expect(page.locator("main")).to_contain_text("has the same players and the same cards")
        press(page, answer)
        expect(page.locator("article")).to_have_count(count)
    expect(page.locator(".note")).to_have_text(["twice", "again"])


def test_an_open_page_stays_usable_offline(serve, phone):
    _, page = begin(serve, phone)
    page.context.set_offline(True)
    enter(page, 1, upright="b345")
    take_away(page, "Blue 5")
    holds(page, "upright", "Blue 3", "Blue 4")
    expect(page.locator("#trouble")).to_contain_text("scores will follow")
    stage(page, "Final")
    enter(page, 2, scored="r12")
    press(page, "Undo")
    holds(page, "scored", "Red 1")
    expect(page.locator("#said")).to_have_text("Undone: Ben · Red 2")
    try_to_save(page)
    expect(page.locator("#said")).to_contain_text("not saved yet")
    menu(page, "History")
    expect(page.locator("main")).to_contain_text("needs a connection")
    page.go_back()
    stage(page, "Year 1")
    enter(page, 1)
    holds(page, "upright", "Blue 3", "Blue 4")
    stage(page, "Final")
    page.context.set_offline(False)
    scores(page, "0", "3", "3")


def test_a_phone_that_joins_is_asked_who_it_is_once(serve, phone, usable):
    server, host = begin(serve, phone, "Final tally only")
    page = phone(server.url)
    page.locator("#unfinished a").first.click()
    expect(page.get_by_text("Who are you?")).to_be_visible()
    expect(page.locator(".tile:visible")).to_have_count(0)
    usable(page)
    i_am(page, "Ben")
    enter(page, scored="b1")
    enter(page, 0)
    stored(page)
    page.goto(server.url)
    page.locator("#unfinished a").first.click()
    expect(page.locator("#tab-2")).to_have_attribute("aria-current", "true")
    save(host)
    press(host, "Rematch")
    press(page, "Rematch")
    expect(page.locator("#tab-2")).to_have_attribute("aria-current", "true")
    enter(page, scored="r1")
    scores(host, "0", "0", "3")


def test_an_adjustment_that_was_being_typed_when_another_phone_saved_is_shown(serve, phone):
    server, a = begin(serve, phone, "Final tally only")
    b = join(server, phone, "Aki")
    adjust(b)
    b.get_by_label("Why").fill("a bet")
    save(a)
    arrives(b, "/history")
    expect(b.locator("#refusal")).to_contain_text("a bet")


def test_names_that_are_offered_late_leave_what_has_been_typed_since(serve, phone):
    server, page = begin(serve, phone)
    waiting = []
    page.goto(server.url)
    page.route("**/scorer/setup*", lambda route: waiting.append(route))
    page.locator("#offers").get_by_role("link", name="Sotsugyo").click()
    page.locator("[name=name0]").fill("Dai")
    page.locator("[name=name1]").fill("Emi")
    waiting[0].continue_()
    expect(page.get_by_text("Played with")).to_be_visible()
    expect(page.locator("[name=name0]")).to_have_value("Dai")
    page.reload()
    expect(page.locator("[name=name1]")).to_have_value("Emi")
