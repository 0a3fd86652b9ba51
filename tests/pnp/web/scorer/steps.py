"""What a player does on a phone."""

import re

from playwright.sync_api import expect

SOTSUGYO = {"Chie": "japanese", "Aki": "math", "Ben": "science"}
RUMBLE = {"Aki": "fire", "Ben": "water", "<b>千絵</b>": "wind"}
COLORS = {"b": "blue", "r": "red", "w": "white", "y": "yellow", "g": "green"}


def start(page, title, players, button, usable=None):
    page.get_by_role("link", name=title).first.click()
    page.wait_for_load_state()
    for seat, (name, role) in enumerate(players.items()):
        page.locator(f"[name=name{seat}]").fill(name)
        page.locator(f"[name=role{seat}]").select_option(role)
    if usable:
        page.locator("summary").click()
        usable(page)
    page.get_by_role("button", name=button).click()
    stored(page)


def arrives(page, pattern):
    """Wait for a page. Playwright's `wait_for_url` fails if one navigation replaces another."""
    expect(page).to_have_url(re.compile(pattern))
    page.wait_for_load_state()


def stored(page):
    expect(page.locator("#status")).to_have_text("All taps stored")


def enter(page, seat=None, claim=None, **zones):
    if seat is not None:
        page.locator(f"#tab-{seat}").click()
        arrives(page, f"seat={seat}$")
    for zone, keys in zones.items():
        for key in keys.split():
            short = zone in ("upright", "scored")
            for item in [f"{COLORS[key[0]]}-{n}" for n in key[1:]] if short else [key]:
                page.locator(f'[data-tile="{zone} {item}"]').tap()
    if claim is not None:
        page.get_by_label("own tally").fill(str(claim))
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
    page.locator(".links a").first.click()
    page.locator(".players a", has_text=name).click()
    stored(page)
    return page


def stage(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def take_away(page, card):
    page.get_by_label(f"Take away {card}").first.tap()


def held(page, zone):
    return page.locator(f"#tray-{zone} img").evaluate_all("all => all.map(img => img.alt)")


def holds(page, zone, *cards):
    """Wait until the tray shows exactly these cards."""
    pictures = page.locator(f"#tray-{zone} img")
    expect(pictures).to_have_count(len(cards))
    for index, card in enumerate(cards):
        expect(pictures.nth(index)).to_have_attribute("alt", card)


def save(page):
    """Save, whatever is asked first."""
    page.locator("#save button").click()
    arrives(page, "/history|/save")
    if "/save" in page.url:
        page.locator("form button").last.click()
        arrives(page, "/history")


def saved_scores(page, number, *wanted):
    expect(page.locator(f"#record-{number} .points")).to_have_text(list(wanted))


def start_declared(page, title, *names):
    page.get_by_role("link", name=title).first.click()
    for seat, name in enumerate(names):
        page.locator(f"[name=name{seat}]").fill(name)
    page.get_by_role("button", name="Enter the cards").click()
    stored(page)
