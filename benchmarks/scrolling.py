"""Measure the scrolling that a four-player Sotsugyo takes on a phone, year by year.

Each thing that is tapped or read is first scrolled into sight, by as little as will do.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

COLORS = ["blue", "red", "white", "yellow", "green"]
SUBJECTS = ["japanese", "english", "math", "science"]
SCREENS = [(390, 740), (320, 568)]
_INTO_SIGHT = """element => {
  const before = element.getBoundingClientRect().top;
  element.scrollIntoView({block: "nearest"});
  return Math.round(Math.abs(element.getBoundingClientRect().top - before));
}"""


class Thumb:
    def __init__(self, page):
        self.page, self.scrolls = page, []

    def see(self, selector):
        found = self.page.locator(selector).last
        if (distance := found.evaluate(_INTO_SIGHT)) > 2:
            self.scrolls.append(distance)
        return found

    def tap(self, selector):
        self.see(selector).click()

    def settled(self):
        self.page.locator("#status", has_text="All taps stored").wait_for()


def entries(year, seat):
    """Six cards and a marker each year, and a skill in the second."""
    cards = [(COLORS[(seat + year + n // 2) % 5], (seat + 2 * n + year) % 5 + 1) for n in range(6)]
    return {
        "upright": [f"{color}-{number}" for color, number in cards],
        "markers": [COLORS[(seat + year) % 5]],
        "skills": [f"{COLORS[seat]}-1"] if year == 2 else [],
    }


def play(thumb):
    for year in (1, 2, 3):
        for seat in range(4):
            for zone, keys in entries(year, seat).items():
                for key in keys:
                    thumb.tap(f'[data-tile="{zone} {key}"]')
                thumb.tap("#next")
        thumb.settled()
        for seat in range(4):
            thumb.see(f"#advice-{seat}")
        thumb.tap("#next")
    thumb.tap("#alarm")
    thumb.see(".headline")
    thumb.see("#save")


def start(browser, address, width, height):
    page = browser.new_context(viewport={"width": width, "height": height}).new_page()
    page.goto(address)
    page.locator("a[href*='new?']", has_text="Sotsugyo").click()
    for seat, subject in enumerate(SUBJECTS):
        page.locator(f"[name=role{seat}]").select_option(subject)
    page.get_by_role("button", name="Year by year").click()
    return Thumb(page)


def main():
    print("| Screen | Scrolls | Pixels scrolled |\n| --- | ---: | ---: |")
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        command = [sys.executable, "-m", "pnp", "serve", "--port=0", "--lang=en"]
        env = os.environ | {"PNP_HOME": home, "PYTHONUNBUFFERED": "1"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline())[0]
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                for width, height in SCREENS:
                    play(thumb := start(browser, address, width, height))
                    print(f"| {width} × {height} | {len(thumb.scrolls)} | {sum(thumb.scrolls):,} |")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
