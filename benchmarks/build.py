"""Builds one deck with pnp, a bare reportlab script, Typst and protograf, and prints medians and ratios.

Run it on an idle Linux or macOS machine: python benchmarks/build.py [--protograf ITS/bin/python]
It needs `pip install '.[bench]'`. Each run is a whole process, writing into a new folder. The tools take turns.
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

from measuring import PNP, measure

HERE = Path(__file__).resolve().parent
FONTS = HERE.parent / "components/fonts"
BARE = "bare reportlab"


def tool_commands(folder: Path, out: Path, protograf: str | None) -> dict[str, list]:
    build = [*PNP, "build", "--lang", "en", "--out", out, "--game"]
    found = {
        BARE: [sys.executable, HERE / "peers/bare.py", folder, out / "deck.pdf", FONTS],
        "Typst": [sys.executable, HERE / "peers/with_typst.py", folder, out / "deck.pdf", FONTS],
        "pnp, game folder": [*build, folder],
        "pnp, bare table": [*build, folder / "deck.csv"],
    }
    if protograf:
        found["protograf"] = [protograf, HERE / "peers/with_protograf.py", folder, out / "deck.pdf"]
    return found


def compare_tools(label: str, commands: dict[str, list], out: Path, runs: int) -> None:
    results = {name: [] for name in commands}
    for _ in range(runs):
        for name, command in commands.items():
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            results[name].append(
                (*measure(command), sum(p.stat().st_size for p in out.glob("*.pdf")) / 1e6)
            )
    medians = {
        name: [*map(statistics.median, zip(*rows, strict=True))] for name, rows in results.items()
    }
    for name, (seconds, memory, size) in medians.items():
        ratio = seconds / medians[BARE][0]
        print(
            f"| {label} | {name} | {seconds:.2f} | {ratio:.2f} | {memory:.0f} | {size:.2f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="*", default=[150, 1500, 15000])
    parser.add_argument(
        "--photos", type=int, default=150, help="cards with a photograph; 0 for none"
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--protograf", help="the Python of an environment that has protograf, which is GPL"
    )
    args = parser.parse_args()
    print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores\n")
    print(
        "| Cards | Tool | Seconds | × bare | Peak MiB | PDF MB |\n| --- | --- | ---: | ---: | ---: | ---: |"
    )
    decks = [(count, False) for count in args.cards] + [(args.photos, True)] * bool(args.photos)
    for count, photos in decks:
        with tempfile.TemporaryDirectory() as scratch:
            folder, out = Path(scratch, "deck"), Path(scratch, "out")
            # Write the deck in a subprocess, as a child's peak memory starts from its parent's.
            script = f"import decks, pathlib; decks.write_deck(pathlib.Path({str(folder)!r}), {count}, {photos})"
            subprocess.run([sys.executable, "-c", script], cwd=HERE, check=True)
            commands = tool_commands(
                folder, out, args.protograf if count <= 150 and not photos else None
            )
            compare_tools(f"{count:,}{' with photographs' * photos}", commands, out, args.runs)


if __name__ == "__main__":
    main()
