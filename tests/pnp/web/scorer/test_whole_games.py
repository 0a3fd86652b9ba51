"""Enter whole games in a real browser at phone size. The scores were worked out from the rules."""

from playwright.sync_api import expect

from tests.pnp.web.scorer.steps import (
    RUMBLE,
    SOTSUGYO,
    adjust,
    arrives,
    enter,
    holds,
    i_am,
    menu,
    press,
    result,
    save,
    scores,
    start,
    step,
    stored,
    tile,
)


def downloaded(page, pnp):
    save(page)
    text = page.request.get(page.url.split("/#")[0] + "/history/1.yaml").text()
    return pnp("check", "-", "--json", stdin=text)


def test_a_whole_sotsugyo_through_a_reload_and_a_restart(serve, phone, usable, pnp):
    server = serve()
    page = phone(server.url)
    usable(page)
    start(page, "Sotsugyo", SOTSUGYO, "Year by year", usable)
    enter(page, upright="b34 g15")
    enter(page, 1, upright="b25 w3")
    enter(page, 2, upright="y24", markers="yellow")
    stored(page)
    scores(page, "turn 2", "turn 1", "turn 2")
    expect(result(page)).to_contain_text("Chie wins a tie at 7")
    expect(tile(page, "upright", "blue-3").locator(".left")).to_have_text("2 left")
    usable(page)
    result(page)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    usable(page)

    result(page)
    press(page, "On to year 2")
    enter(page, 0, upright="g2")  # with the 5 that she kept
    stored(page)
    page.reload()
    holds(page, "upright", "Green 2", "Green 5")
    enter(page, 1, upright="w124", skills="blue-2")
    step(page, "rules")
    expect(page.locator("#tray-rules button")).to_have_count(1)
    enter(page, 2, upright="y1")
    stored(page)
    server.kill()
    enter(page, upright="y3 w2")
    expect(page.locator("#status")).to_contain_text("Not sent yet: 2")
    expect(page.locator(".tile.waiting")).to_have_count(2)
    server.start()
    stored(page)
    scores(page, "turn 2", "turn 2", "turn 2")

    result(page)
    press(page, "On to year 3")
    enter(page, 0, upright="b122")
    enter(page, 1, upright="w35 b4")
    enter(page, 2, upright="w4", markers="white")
    stored(page)  # a tally is for the cards on show, so they must have been carried over
    result(page)
    press(page, "On to the final tally")
    enter(page, 0, claim=11)
    enter(page, 1, claim=14)
    scores(page, "11 ✓", "13 ✗", "10")
    expect(page.locator("#verdict")).to_contain_text("Wrong: the cards make 13")
    expect(result(page).locator(".winner")).to_have_text("Aki wins with 13 SKP.")
    run = downloaded(page, pnp)
    assert [player["score"] for player in run.json["players"]] == [11, 13, 10]
    assert "Every settlement was checked" in run.json["notes"][-1]


def test_two_phones_enter_one_rumble_seed(serve, phone, usable, pnp):
    server = serve()
    first = phone(server.url)
    start(first, "Rumble Seed", RUMBLE, "Start the game")
    second = phone(server.url)
    second.get_by_role("link", name="Aki, Ben").click()
    i_am(second, "Ben")
    for mine, theirs in zip(["1-fire", "2", "5", "6"], ["3", "5", "6", "6"], strict=True):
        enter(first, ki=mine)
        enter(second, ki=theirs)
    enter(first, mana="fire fire water water wind")
    second.get_by_role("button", name="Undo").click()  # its own 6, not the other phone's mana
    enter(second, mana="water water water earth fire")
    enter(second, 2, ki="2 3 3 5 5 6 2", mana="wind wind")
    step(second, "ki")
    second.get_by_role("button", name="Take away Ki 2").first.click()
    for page in (first, second):
        scores(page, "14", "14", "8")
        expect(result(page).locator(".winner")).to_have_text("Ben wins with 14 VP.")
        expect(result(page)).to_contain_text("<b>千絵</b> would win if the rules")
    adjust(second)
    second.get_by_label("By how much").fill("7")
    second.get_by_label("Why").fill("house rule")
    second.keyboard.press("Enter")
    scores(first, "14", "14", "15")
    usable(second)
    assert downloaded(first, pnp).json["winner"] == "<b>千絵</b>"
    arrives(second, "/history")


def test_straight_to_the_final_tally_by_keyboard_with_a_lost_answer(serve, phone):
    page = phone(serve().url)
    start(page, "Sotsugyo", SOTSUGYO, "Final tally only")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/scorer/tap?*", lose_the_answer, times=1)
    page.locator('[data-tile="scored blue-1"]').focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    scores(page, "5", "0", "0")
    stored(page)
    enter(page, scored="b111")
    expect(page.locator("#alarm")).to_have_accessible_name("Problems: 1")
    expect(page.locator('[data-tile="scored blue-1"] .left')).to_have_text("1 over")
    menu(page, "日本語")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(result(page)).to_contain_text("3人プレイでは3枚までです")


def test_the_grotto(serve, phone):
    page = phone(serve().url)
    start(page, "Grotto", RUMBLE, "Start the game")
    enter(page, ki="2 2 2 3 3 5 6", mana="fire wind")
    scores(page, "17", "0", "0")
    enter(page, workers="master-crane " * 7)
    expect(page.locator("#tray-workers button")).to_have_count(6)
    result(page).locator(".ranking summary").first.click()
    expect(page.locator(".lines")).to_contain_text("Master Crane")
