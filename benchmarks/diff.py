"""Time `pnp diff` against a build of the same deck, in CPU seconds."""

import argparse
import statistics
import subprocess
import tempfile
from pathlib import Path

import decks
from measuring import PNP, measure

CASES = (
    ("30 cards changed", 30, []),
    ("Every card changed", None, []),
    ("Every card changed, `--json`", None, ["--json"]),
    ("30 cards changed, `--pdf`", 30, ["--pdf"]),
    ("30 cards changed, `--html`", 30, ["--html"]),
)


def median(command: list, runs: int) -> float:
    return statistics.median(measure(command, cpu=True)[0] for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=1500)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        decks.write_deck(Path(scratch, "deck"), args.cards)
        table = Path(scratch, "deck/deck.csv")
        original = table.read_text(encoding="utf-8")
        options = ["--game", table, "--lang", "en", "--out", Path(scratch, "out")]
        subprocess.run([*PNP, "build", *options], check=True, capture_output=True)
        build = median([*PNP, "build", *options], args.runs)
        print("| Command | CPU seconds | Of a build |\n| --- | ---: | ---: |")
        print(f"| Building {args.cards:,} cards | {build:.2f} | 100% |")
        for name, changed, more in CASES:
            edited = original.replace("記録番号", "整理番号", changed or -1)
            table.write_text(edited, encoding="utf-8")
            seconds = median([*PNP, "diff", *options, *more], args.runs)
            print(f"| {name} | {seconds:.2f} | {seconds / build:.0%} |", flush=True)


if __name__ == "__main__":
    main()
