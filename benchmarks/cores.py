"""Time a lone table's build on one core, with forked workers and with spawned ones.

It then says where the time goes on every core. Run it on an idle Linux machine.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import decks
from measuring import measure

RUNS = 5
WAYS = {
    "One core": "workers.cores = lambda: 1",
    "Forked, as on Linux": "",
    "Spawned, as on Windows and macOS": "workers.can_fork = lambda: False",
}
BUILD = """
import gc
gc.set_threshold(200_000)  # as pnp does before it imports anything
from layout.cards.parallel import workers
{change}
from pnp.cli import main
main()
"""
STEPS = {
    "read_game": "Reading the table",
    "_draw_pieces": "Drawing and checking the faces",
    "drafted": "Keeping the draft, with each card's digest and revision",
    "_render_cards": "Painting the PDF, and importing reportlab",
}
TIMED_BUILD = f"""
import atexit, gc, json, time
start = time.perf_counter()
gc.set_threshold(200_000)
import pnp.cli.commands.printing.build
from output.kit import build, drawing
seconds = {{"Importing": time.perf_counter() - start}}

def timed(label, step):
    def run(*args):
        start = time.perf_counter()
        result = step(*args)
        seconds[label] = time.perf_counter() - start
        return result
    return run

for name, label in {STEPS}.items():
    module = build if hasattr(build, name) else drawing
    setattr(module, name, timed(label, getattr(module, name)))
atexit.register(lambda: print(json.dumps(seconds)))
pnp.cli.main()
"""


def command(program: str, table: Path, out: str) -> list:
    options = ["--game", table, "--look", "text", "--lang", "en", "--out", out]
    return [sys.executable, "-c", program, "build", *options]


def compare_ways(table: Path) -> list[float]:
    seconds = {way: [] for way in WAYS}
    for _ in range(RUNS):
        for way, change in WAYS.items():
            with tempfile.TemporaryDirectory() as out:
                seconds[way].append(measure(command(BUILD.format(change=change), table, out))[0])
    return [statistics.median(runs) for runs in seconds.values()]


def time_steps(table: Path) -> dict[str, float]:
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as out:
            run = subprocess.run(command(TIMED_BUILD, table, out), capture_output=True, check=True)
        runs.append(json.loads(run.stdout.splitlines()[-1]))
    return {step: statistics.median(run[step] for run in runs) for step in runs[0]}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        tables = {}
        for count in (150, 1500, 5000):
            decks.write_deck(Path(scratch, str(count)), count)
            tables[count] = Path(scratch, str(count), "deck.csv")

        print(f"| Cards | {' | '.join(WAYS)} |\n| ---: | ---: | ---: | ---: |")
        for count in (1500, 5000):
            cells = " | ".join(f"{seconds:.2f}" for seconds in compare_ways(tables[count]))
            print(f"| {count:,} | {cells} |", flush=True)

        small, large = time_steps(tables[150]), time_steps(tables[1500])
        print("\n| Step | 150 cards | 1,500 cards |\n| --- | ---: | ---: |")
        for step, seconds in small.items():
            print(f"| {step} | {seconds:.2f} | {large[step]:.2f} |")


if __name__ == "__main__":
    main()
