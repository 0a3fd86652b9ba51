"""Time a lone table's build here and in another checkout of pnp, such as that of the last release.

python benchmarks/against.py OTHER/CHECKOUT [--cards 150 1500] [--look text]

Both run in this Python, with the default theme. They take turns, and each has its own copy of the
table. The figures are medians of CPU time, which other programs disturb little.
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

import decks
from measuring import PNP, measure

HERE = Path(__file__).resolve().parent.parent


def cpu_seconds(checkout: Path, table: Path, options: list[str]) -> float:
    os.chdir(checkout)  # `python -m pnp` runs the pnp of the current folder
    with tempfile.TemporaryDirectory() as out:
        command = [*PNP, "build", "--game", table, "--lang", "en", "--out", out, *options]
        return measure(command, cpu=True)[0]


def compare(other: Path, count: int, options: list[str], runs: int) -> tuple[float, float]:
    """Return the seconds of the other checkout, and of this one."""
    theirs, ours = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("theirs", "ours"):
            decks.write_deck(Path(scratch, name), count)
        for _ in range(1 + runs):
            theirs.append(cpu_seconds(other, Path(scratch, "theirs/deck.csv"), options))
            ours.append(cpu_seconds(HERE, Path(scratch, "ours/deck.csv"), options))
    # The first run compiles the bytecode.
    return statistics.median(theirs[1:]), statistics.median(ours[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the folder of the other checkout")
    parser.add_argument("--cards", type=int, nargs="*", default=[150])
    parser.add_argument("--look", help="each checkout chooses one if this is left out")
    parser.add_argument("--runs", type=int, default=15)
    args = parser.parse_args()
    other = args.other.resolve()
    if not (other / "pnp/__main__.py").is_file():
        parser.error(f"{other} is not a checkout of pnp")
    options = ["--look", args.look] if args.look else []
    print("| Cards | The other, CPU seconds | This one | Times as long |")
    print("| ---: | ---: | ---: | ---: |")
    for count in args.cards:
        theirs, ours = compare(other, count, options, args.runs)
        print(f"| {count:,} | {theirs:.3f} | {ours:.3f} | {ours / theirs:.2f} |", flush=True)


if __name__ == "__main__":
    main()
