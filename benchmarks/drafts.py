"""Time what keeping a draft adds to a build whose art is unchanged, and weigh twenty drafts.

Whole runs vary by more than that, so the steps are timed inside each run. Run it on an idle machine.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import decks

DRAFTS = 20
TIMED_BUILD = """
import atexit, gc, json, time
from collections import Counter
gc.set_threshold(200_000)  # as pnp does before it imports anything
seconds = Counter()

def timed(label, step):
    def run(*args):
        start = time.perf_counter()
        result = step(*args)
        seconds[label] += time.perf_counter() - start
        return result
    return run

import click, hashlib, layout.cards.faces, rules.loading  # which any build loads
for name in ("keeping", "printings", "revisions"):
    timed("draft", __import__)(f"components.drafts.{name}")
import pnp.cli
from output.kit import build, drawing
drawing.keep_draft = timed("draft", drawing.keep_draft)
build.note_as_printed = timed("draft", build.note_as_printed)
atexit.register(lambda: print(json.dumps(seconds)))
pnp.cli.main()
"""


def timed_build(table: Path, number: int) -> tuple[float, float]:
    """Change one card and build. Return the whole run's seconds, and the draft's."""
    text = table.read_text(encoding="utf-8")
    table.write_text(text.replace("記録番号", f"記録{number}番号", 1), encoding="utf-8")
    options = ["--game", table, "--lang", "en", "--out", table.parent / "pnp-out"]
    start = time.perf_counter()
    command = [sys.executable, "-c", TIMED_BUILD, "build", *options]
    run = subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - start, json.loads(run.stdout.splitlines()[-1])["draft"]


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def measure_deck(count: int, photos: bool, drafts: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "deck")
        decks.write_deck(folder, count, photos)
        game = megabytes(folder)
        _, *later = (timed_build(folder / "deck.csv", number) for number in range(drafts))
        whole, draft = map(statistics.median, zip(*later, strict=True))
        label = f"{count:,} with photographs" if photos else f"{count:,}"
        share, kept = draft / (whole - draft), megabytes(folder / "pnp-drafts")
        print(f"| {label} | {whole:.2f} | {draft:.3f} | {share:.1%} | {game:.1f} | {kept:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=18, help="cards with a photograph")
    args = parser.parse_args()
    print(f"| Cards | Build, s | Draft, s | Added | Game, MB | {DRAFTS} drafts, MB |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    measure_deck(150, False, DRAFTS)
    measure_deck(1500, False, DRAFTS)
    if args.photos:
        measure_deck(args.photos, True, DRAFTS)


if __name__ == "__main__":
    main()
