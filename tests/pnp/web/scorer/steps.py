"""What a player does on a phone."""

import re

from playwright.sync_api import expect

SOTSUGYO = {"Chie": "japanese", "Aki": "math", "Ben": "science"}
RUMBLE = {"Aki": "fire", "Ben": "water", "<b>千絵</b>": "wind"}
COLORS = {"b": "blue", "r": "red", "w": "white", "y": "yellow", "g": "green"}


def start(page, title, players, button, usable=None):
    page.locator("#offers").get_by_role("link", name=title).first.click()
    for seat, (name, role) in enumerate(players.items()):
        page.locator(f"[name=name{seat}]").fill(name)
        page.locator(f"[name=role{seat}]").select_option(role)
    if usable:
        page.get_by_text("Rulings", exact=True).click()
        usable(page)
    page.get_by_role("button", name=button).click()
    stored(page)


def arrives(page, pattern):
    expect(page).to_have_url(re.compile(pattern))


def stored(page):
    expect(page.locator("#status")).to_have_text("All taps stored")


def step(page, key):
    """Open one of the player's steps: a hold's key, `@numbers`, `choices`, `@tally` or `@result`."""
    now = page.locator(".game").get_attribute("data-step")
    if now == key:
        return
    if now == "@result":
        page.locator(f"#tab-{re.search(r'seat=([0-9]+)', page.url)[1]}").click()
    page.locator(f'.steps [data-step="{key}"]').click()
    expect(page.locator(".game")).to_have_attribute("data-step", key)


def result(page):
    step(page, "@result")
    return page.locator("#result")


def tile(page, zone, item):
    step(page, zone)
    return page.locator(f'[data-tile="{zone} {item}"]')


def field(page, label):
    """Return one of the player's fields, on whichever step it is."""
    steps = {"Note": "@result", "Last round played": "@result", "own tally": "@tally"}
    step(page, steps.get(label, "@numbers"))
    return page.get_by_label(label)


def adjust(page):
    step(page, "@tally")
    page.get_by_text("Add a manual adjustment").click()


def menu(page, entry):
    press(page, "Menu")
    page.locator("#game-menu").get_by_text(entry, exact=True).click()


def enter(page, seat=None, claim=None, **zones):
    if seat is not None:
        page.locator(f"#tab-{seat}").click()
        arrives(page, f"seat={seat}$")
    for zone, keys in zones.items():
        for key in keys.split():
            short = zone in ("upright", "scored")
            for item in [f"{COLORS[key[0]]}-{n}" for n in key[1:]] if short else [key]:
                tile(page, zone, item).tap()
    if claim is not None:
        field(page, "own tally").fill(str(claim))
        page.keyboard.press("Enter")


def scores(page, *wanted):
    expect(page.locator(".players strong")).to_have_text(list(wanted))


def begin(serve, phone, how="Year by year", **options):
    """Start three-player Sotsugyo, and return the server and the phone."""
    server = serve()
    page = phone(server.url, **options)
    start(page, "Sotsugyo", SOTSUGYO, how)
    return server, page


def join(server, phone, name):
    page = phone(server.url)
    page.locator("#unfinished a").first.click()
    i_am(page, name)
    return page


def i_am(page, name):
    page.locator("#who").get_by_role("button", name=name).click()
    stored(page)


def stage(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def take_away(page, card):
    page.get_by_label(f"Take away {card}").first.tap()


def held(page, zone):
    step(page, zone)
    return page.locator(f"#tray-{zone} img").evaluate_all("all => all.map(img => img.alt)")


def holds(page, zone, *cards):
    """Wait until the tray shows exactly these cards."""
    step(page, zone)
    pictures = page.locator(f"#tray-{zone} img")
    expect(pictures).to_have_count(len(cards))
    for index, card in enumerate(cards):
        expect(pictures.nth(index)).to_have_attribute("alt", card)


def try_to_save(page):
    result(page)
    page.locator("#save").click()


def save(page):
    """Save, whatever is asked first."""
    try_to_save(page)
    arrives(page, "/history|/save")
    if "/save" in page.url:
        page.locator("#confirm").click()
        arrives(page, "/history")


def saved_scores(page, number, *wanted):
    expect(page.locator(f"#record-{number} .points")).to_have_text(list(wanted))


def start_declared(page, title, *names):
    page.locator("#offers").get_by_role("link", name=title).first.click()
    for seat, name in enumerate(names):
        page.locator(f"[name=name{seat}]").fill(name)
    page.get_by_role("button", name="Start the game").click()
    stored(page)
