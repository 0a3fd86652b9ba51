"""Time the editor on a game of 1,500 cards, in Chromium.

python benchmarks/editor.py [--cards 1500] [--edits 100] [--memory-edits 1000] [--chromium PATH]

It needs Linux, and the packages of the tests. An edit is timed from its request until the card's
new picture, at 300 dpi, is decoded. Edits follow each other after a pause of up to half a second,
so they meet the check of the edit before at every stage.
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import decks
from measuring import PNP
from playwright.sync_api import Page, sync_playwright

TIMED_EDITS = """async ({file, mark, count, pause}) => {
  const json = async (url, body) => {
    const sent = body && {method: "POST", headers: {"Content-Type": "application/json"}, body};
    return (await fetch(url, sent)).json();
  };
  const game = `/api/games/${(await json("/api/session")).game}`;
  let state = await json(`${game}/state`);
  const {text} = await json(`${game}/files/${file}`);
  const times = [];
  for (let number = 0; number < count; number++) {
    await new Promise((resume) => setTimeout(resume, (number * 0.618 % 1) * pause));
    window.made = (window.made ?? 0) + 1;
    const changed = text.replace(new RegExp(mark), `$1${window.made}`);
    const edit = {edit: "files.write", arguments: {name: file, text: changed}, base: state.files};
    const start = performance.now();
    state = (await json(`${game}/edits`, JSON.stringify({key: crypto.randomUUID(), ...edit}))).state;
    const picture = new Image();
    picture.src = `${game}/pictures/${state.cards[0].front}-large.png`;
    await picture.decode();
    times.push(performance.now() - start);
  }
  return times;
}"""
CELL = {"file": "cards.csv", "mark": r"(card-0,1,\D+)\d+"}
TEMPLATE = {"file": "templates/card.yaml", "mark": r"(\{title\} )\d*"}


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


def print_edits(page: Page, label: str, edit: dict, count: int) -> None:
    times = page.evaluate(TIMED_EDITS, edit | {"count": count, "pause": 500})
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"| {label} | median {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms |")


def print_memory(page: Page, pid: int, count: int) -> None:
    sizes = []
    for edit in (CELL, TEMPLATE) * 2:
        page.evaluate(TIMED_EDITS, edit | {"count": count // 4, "pause": 100})
        sizes.append(f"{mebibytes(pid):.0f}")
    print(f"| Memory after each {count // 4} more edits | {', '.join(sizes)} MiB |")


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
        (own / "templates/card.yaml").write_text(decks.TEMPLATE.replace("{title}", "{title} "))
        themed.mkdir()
        shutil.copy(own / "cards.csv", themed)
        (themed / "game.yaml").write_text(decks.MANIFEST.replace(", template: card", ""))

        page = playwright.chromium.launch(executable_path=args.chromium).new_page()
        print("| What | Measured |\n| --- | --- |")
        for game, look in ((themed, "default theme"), (own, "own template")):
            with editor(game) as (address, pid):
                print(f"| First card, {look} | {open_game(page, address):.2f} s |", flush=True)
                page.evaluate("location.hash = '#/'")  # so that no other pictures are asked for
                print_edits(page, f"Edit of a cell, {look}", CELL, args.edits)
                if game == own:
                    print_edits(page, "Edit of the template", TEMPLATE, args.edits)
                if game == own and args.memory_edits:
                    print_memory(page, pid, args.memory_edits)


if __name__ == "__main__":
    main()
