"""Builds one deck with pnp, a bare reportlab script, Typst and protograf, and prints medians and ratios.

Run it on an idle Linux or macOS machine: python benchmarks/build.py [--protograf ITS/bin/python]
It needs `pip install '.[bench]'`. Each run is a whole process, writing into a new folder. The tools take turns.
The quick form, for the two targets, is: python benchmarks/build.py --cards 150 1500 --photos 0
"""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from measuring import PNP, measure

HERE = Path(__file__).resolve().parent
FONTS = HERE.parent / "components/fonts"
BARE, TYPST = "bare reportlab", "Typst"
BARE_WITH_LIBRARIES = """
import gc, runpy, sys
gc.disable()
import click, pydantic, uharfbuzz, yaml
class One(pydantic.BaseModel):
    number: int
del sys.argv[0]
runpy.run_path(sys.argv[0])
"""
"""The least that any program on pnp's libraries could take, with none of pnp's own code."""
DRAWING_ALONE = """
import gc, os
gc.set_threshold(200_000)  # as pnp does before it imports anything
from output.kit import build
build.plan_build = lambda *_: os._exit(0)
from pnp.cli import main
main()
"""
"""The least that pnp could take, if keeping the draft and painting the PDF cost nothing."""


class Run(NamedTuple):
    seconds: float
    peak_mib: float
    pdf_mb: float


def tool_commands(folder: Path, out: Path, look: str, protograf: str | None) -> dict[str, list]:
    build = ["build", "--lang", "en", "--out", out, "--game"]
    lone_table = [*build, folder / "deck.csv", "--look", look]
    bare = [HERE / "peers/bare.py", folder, out / "deck.pdf", FONTS]
    found = {
        BARE: [sys.executable, *bare],
        TYPST: [sys.executable, HERE / "peers/with_typst.py", folder, out / "deck.pdf", FONTS],
        "pnp, lone table": [*PNP, *lone_table],
        "pnp, game folder": [*PNP, *build, folder],
    }
    if look == "text":
        python = [sys.executable, "-c"]
        found["bare, with pnp's libraries imported"] = [*python, BARE_WITH_LIBRARIES, *bare]
        found["pnp, lone table, stopped once it is drawn"] = [*python, DRAWING_ALONE, *lone_table]
    if protograf:
        found["protograf"] = [protograf, HERE / "peers/with_protograf.py", folder, out / "deck.pdf"]
    return found


def run_once(command: list, out: Path) -> Run:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    seconds, peak_mib = measure(command)
    return Run(seconds, peak_mib, sum(path.stat().st_size for path in out.glob("*.pdf")) / 1e6)


def compare_tools(label: str, commands: dict[str, list], out: Path, runs: int) -> None:
    results = {name: [] for name in commands}
    for _ in range(runs):
        for name, command in commands.items():
            results[name].append(run_once(command, out))
    medians = {}
    for name, rows in results.items():
        columns = zip(*rows, strict=True)
        medians[name] = Run(*map(statistics.median, columns))
    for name, run in medians.items():
        times_bare = run.seconds / medians[BARE].seconds
        times_typst = run.seconds / medians[TYPST].seconds
        print(
            f"| {label} | {name} | {run.seconds:.2f} | {times_bare:.2f} | {times_typst:.2f}"
            f" | {run.peak_mib:.0f} | {run.pdf_mb:.2f} |",
            flush=True,
        )


def compare_on_deck(count: int, photos: bool, runs: int, protograf: str | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "deck"), Path(scratch, "out")
        # Write the deck in a subprocess, as a child's peak memory starts from its parent's.
        script = f"import decks, pathlib; decks.write_deck(pathlib.Path({str(folder)!r}), {count}, {photos})"
        subprocess.run([sys.executable, "-c", script], cwd=HERE, check=True)
        label = f"{count:,} with photographs" if photos else f"{count:,}"
        commands = tool_commands(folder, out, "art" if photos else "text", protograf)
        compare_tools(label, commands, out, runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="*", default=[150, 1500, 15000])
    parser.add_argument(
        "--photos", type=int, default=150, help="cards with a photograph; 0 for none"
    )
    parser.add_argument("--runs", type=int, default=9, help="at most 3 for the slow decks")
    parser.add_argument(
        "--protograf", help="the Python of an environment that has protograf, which is GPL"
    )
    args = parser.parse_args()
    print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores\n")
    print("| Cards | Tool | Seconds | × bare | × Typst | Peak MiB | PDF MB |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
    slow_runs = min(args.runs, 3)
    for count in args.cards:
        runs = args.runs if count <= 1500 else slow_runs
        compare_on_deck(count, False, runs, args.protograf if count <= 150 else None)
    if args.photos:
        compare_on_deck(args.photos, True, slow_runs, None)


if __name__ == "__main__":
    main()
