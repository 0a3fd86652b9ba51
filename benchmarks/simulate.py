"""Greedy games a second, start-up and report included, and peak memory at two run sizes.

Run it on an idle Linux or macOS machine: python benchmarks/simulate.py
"""

import argparse
import platform
from pathlib import Path

from measuring import PNP, measure

from components.loading.games import bundled_ids
from playtest.simulation.runner import cores
from rules.loading import load_game

HERE = Path(__file__).resolve().parent
DECLARED = (HERE / "games/harvest-draft", HERE.parent / "examples/cribbage")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=3000, help="the larger run; the smaller is a tenth"
    )
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    small = max(args.games // 10, 1)
    print(
        f"{platform.platform()}, Python {platform.python_version()}, {min(args.jobs, cores())} cores\n"
    )
    print(
        f"| Game, {args.players} players | Games a second | MiB at {small} games | MiB at {args.games} |"
    )
    print("| --- | ---: | ---: | ---: |")
    for game in (*bundled_ids(), *map(str, DECLARED)):
        for variant in ("none", *load_game(game).manifest.variants):
            options = [
                *PNP,
                "simulate",
                f"--game={game}",
                f"--variant={variant}",
                f"--players={args.players}",
            ]
            options += [f"--jobs={args.jobs}", "--bot=greedy", "--trial-games=0", "--json"]
            _, before = measure([*options, f"--games={small}"])
            seconds, after = measure([*options, f"--games={args.games}"])
            name = Path(game).name if variant == "none" else f"{game}, {variant}"
            print(
                f"| {name} | {args.games / seconds:.0f} | {before:.0f} | {after:.0f} |", flush=True
            )


if __name__ == "__main__":
    main()
