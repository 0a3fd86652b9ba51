"""Weigh a game's site, and time its scorer in Chromium.

python benchmarks/site.py [--visits 5] [--chromium PATH]

It needs the packages of the tests. It publishes Sotsugyo to a file server on loopback. A later visit
opens a game in progress in a browser that has just started, and is timed until the scores show.
A tap is timed from the touch until it has been scored and stored.
"""

import argparse
import gzip
import os
import shutil
import statistics
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from measuring import PNP
from playwright.sync_api import Page, sync_playwright

SUBJECTS = ["japanese", "english", "math", "science"]
COLORS = ["blue", "red", "white", "yellow", "green"]
WATCH_THE_STATUS = """
window.taken = [];
let since = 0;
let isBusy = true;
addEventListener("pointerup", (event) => { since = event.timeStamp; }, true);
new MutationObserver(() => {
  const status = document.getElementById("status");
  const isFine = status?.classList.contains("fine");
  if (isBusy && isFine) taken.push(performance.now() - since);
  isBusy = !isFine;
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/"
        server.shutdown()


@contextmanager
def visit(chromium: str, profile: Path) -> Iterator[Page]:
    """Start a browser, which has all that earlier visits left on its disk."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium, viewport={"width": 375, "height": 740}
        )
        browser.set_default_timeout(120_000)
        browser.add_init_script(WATCH_THE_STATUS)
        yield browser.new_page()
        browser.close()


def megabytes(files: list[Path]) -> str:
    return f"{sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6:.2f} MB"


def front_page_files(page: Page, address: str, site: Path) -> list[Path]:
    asked: list[str] = []
    page.on("request", lambda request: asked.append(unquote(urlsplit(request.url).path)))
    page.goto(f"{address}index.html", wait_until="networkidle")
    return [site / path.lstrip("/") for path in set(asked) if (site / path.lstrip("/")).is_file()]


def enter_a_game(page: Page, address: str) -> list[float]:
    """Give each of four players eight cards at the final tally. Return each tap's milliseconds."""
    page.goto(f"{address}scorer/index.html")
    page.get_by_text("The scorer now works with no connection.").wait_for()
    page.locator("#offers a").click()
    for seat, subject in enumerate(SUBJECTS):
        page.locator(f"[name=role{seat}]").select_option(subject)
    page.get_by_role("button", name="Final tally only").click()
    page.wait_for_function("taken.length")

    times = []
    for seat in range(len(SUBJECTS)):
        page.locator(f"#tab-{seat}").click()
        page.locator('.steps [data-step="scored"]').click()
        for n in range(8):
            card = f"{COLORS[(seat + n // 2) % 5]}-{(seat + n * 2) % 5 + 1}"
            page.evaluate("taken.length = 0")
            page.locator(f'[data-tile="scored {card}"]').click()
            times.append(page.wait_for_function("taken[0]").json_value())
    return times


def row(name: str, times: list[float], goal: str) -> None:
    print(f"| {name} | {statistics.median(times):.0f} ms; slowest {max(times):.0f} ms | {goal} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        command = [*PNP, "publish", "--game", "sotsugyo", "--out", scratch]
        environment = os.environ | {"PNP_HOME": scratch}
        subprocess.run(command, check=True, capture_output=True, env=environment)
        site, later = home / "sotsugyo-site", []
        with served(site) as address:
            with visit(options.chromium, home / "profile") as page:
                front = front_page_files(page, address, site)
                taps = enter_a_game(page, address)
                game = page.url
            for _ in range(options.visits):
                with visit(options.chromium, home / "profile") as page:
                    page.goto(game)
                    later.append(page.wait_for_function("taken[0]").json_value())

        cards = list((site / "scorer/cards").iterdir())
        scorer = [path for path in (site / "scorer").rglob("*.*") if path not in cards]
        print("| What | Measured | Goal |\n| --- | ---: | ---: |")
        print(f"| The front page, compressed, with its pictures | {megabytes(front)} | 1 MB |")
        print(f"| The scorer, compressed, apart from pictures | {megabytes(scorer)} | 10 MB |")
        print(f"| The scorer's pictures, in both languages | {megabytes(cards)} | |")
        row("A later visit, until the scores show", later, "4,000 ms")
        row("A tap", taps, "200 ms")


if __name__ == "__main__":
    main()
