"""Time the editor on a game of 1,500 cards, in Chromium.

python benchmarks/editor.py [--cards 1500] [--edits 100] [--memory-edits 1000] [--chromium PATH]

It needs Linux, and the packages of the tests. It works the real pages with the keyboard. An edit is
timed from its key until the card's new picture is decoded. Edits follow each other after a pause of
up to half a second, so they meet the check of the edit before at every stage.
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count as counting
from pathlib import Path
from string import ascii_lowercase

import decks
from measuring import PNP
from playwright.sync_api import Page, sync_playwright

WATCH_THE_CARD = """() => {
  addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
  const report = () => window.seen?.(performance.now() - window.pressed);
  document.addEventListener("load", ({target}) => {
    if (target.matches?.(".live-card img")) target.decode().then(report, () => {});
  }, true);
  // The design page decodes a picture before it shows it.
  new MutationObserver((changes) => {
    const card = document.querySelector(".design-card image");
    if (changes.some(({target}) => target === card)) report();
  }).observe(document.body, {subtree: true, attributeFilter: ["href"]});
}"""
AWAIT_THE_CARD = """() => {
  window.shown = new Promise((seen, fail) => {
    window.seen = seen;
    setTimeout(() => fail(new Error("The card has not changed.")), 10000);
  });
}"""
TITLE = 2
PAUSE, SETTLING = 500, 400
PASTED = counting()


@contextmanager
def editor(game: Path) -> Iterator[tuple[str, int]]:
    """Start the editor, and yield its address and its process's id."""
    options = ["--port", "0", "--no-browser", "--out", game / "pnp-out", "--db", game / "saved.db"]
    command = ["env", f"PNP_HOME={game.parent}", *PNP, "edit", "--game", game, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1], server.pid
        finally:
            server.terminate()


def mebibytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def open_game(page: Page, address: str) -> float:
    start = time.perf_counter()
    page.goto(address)
    page.wait_for_function("() => document.querySelector('main img')?.naturalWidth", polling=10)
    return time.perf_counter() - start


def timed(page: Page, key: str, number: int, pause: int) -> float:
    """Press a key after a pause, and return the milliseconds until the card has changed."""
    page.wait_for_timeout(number * 0.618 % 1 * pause)
    page.evaluate(AWAIT_THE_CARD)
    page.keyboard.press(key)
    return page.evaluate("window.shown")


def choose_cell(page: Page, column: int) -> None:
    page.locator(f'[data-y="0"] > [tabulator-field="{column}"]').click()


def typing(page: Page, count: int) -> Iterator[float]:
    """Type titles of three letters, and save each."""
    for number in range(count):
        if number % 3 == 0:
            page.keyboard.press("Enter")
            choose_cell(page, TITLE)
            page.wait_for_timeout(SETTLING)
        yield timed(page, ascii_lowercase[number % 26], number, PAUSE)
    page.keyboard.press("Enter")


def pasting(page: Page, count: int, pause: int = PAUSE) -> Iterator[float]:
    """A paste is saved before it is drawn, as an undo or a dropped picture is."""
    choose_cell(page, TITLE)
    page.wait_for_timeout(SETTLING)
    for number in range(count):
        page.evaluate("(text) => navigator.clipboard.writeText(text)", f"Card {next(PASTED)}")
        yield timed(page, "Control+v", number, pause)


def designing(page: Page, count: int) -> Iterator[float]:
    """Move the title twice, and then undo and redo the second move. Each is saved and drawn anew."""
    page.get_by_role("link", name="Design", exact=True).click()
    card = page.locator(".design-card")
    box = card.bounding_box()
    card.click(position={"x": box["width"] / 2, "y": box["height"] / 9})
    for _ in range(2):
        page.wait_for_timeout(SETTLING)
        page.keyboard.press("ArrowDown")
        page.wait_for_timeout(4 * SETTLING)
    for number in range(count):
        yield timed(page, "Control+y" if number % 2 else "Control+z", number, PAUSE)


def print_edits(label: str, edits: Iterator[float]) -> None:
    times = list(edits)
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"| {label} | median {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms |",
        flush=True,
    )


def print_memory(page: Page, pid: int, count: int) -> None:
    sizes = []
    for _ in range(5):
        list(pasting(page, count // 5, pause=100))
        sizes.append(f"{mebibytes(pid):.0f}")
    print(f"| Memory after each {count // 5} more edits | {', '.join(sizes)} MiB |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=1500)
    parser.add_argument("--edits", type=int, default=100)
    parser.add_argument("--memory-edits", type=int, default=1000)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        own, themed = Path(scratch, "own"), Path(scratch, "themed")
        decks.write_deck(own, args.cards)
        themed.mkdir()
        shutil.copy(own / "cards.csv", themed)
        (themed / "game.yaml").write_text(decks.MANIFEST.replace(", template: card", ""))

        browser = playwright.chromium.launch(executable_path=args.chromium)
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        print("| What | Measured |\n| --- | --- |")
        for game, look in ((themed, "default theme"), (own, "own template")):
            with editor(game) as (address, pid):
                print(f"| First card, {look} | {open_game(page, address):.2f} s |", flush=True)
                page.get_by_role("link", name="Cards", exact=True).click()
                page.evaluate(WATCH_THE_CARD)
                print_edits(f"A key in a cell, {look}", typing(page, args.edits))
                print_edits(f"A paste, {look}", pasting(page, args.edits))
                if game == themed and args.memory_edits:
                    print_memory(page, pid, args.memory_edits)
                print_edits(f"A change of design, {look}", designing(page, args.edits))


if __name__ == "__main__":
    main()
