"""Greedy games a second, start-up and report included, and peak memory at two run sizes.

Run it on an idle Linux or macOS machine: python benchmarks/simulate.py
"""

import argparse
import os
import platform
import subprocess
import sys
import time

from components.loading import bundled_ids, load_game
from playtest.simulation.runner import cores

PNP = [sys.executable, "-c", "from pnp.cli import main; main()"]


def measure(options: list[str]) -> tuple[float, float]:
    """Seconds for the whole command, and the peak MiB of its largest process, workers included."""
    start = time.perf_counter()
    process = subprocess.Popen([*PNP, "simulate", *options], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: pnp simulate {' '.join(options)}")
    return time.perf_counter() - start, usage.ru_maxrss / 2 ** (
        20 if sys.platform == "darwin" else 10
    )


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
    for game in bundled_ids():
        for variant in ("none", *load_game(game).manifest.variants):
            options = [f"--game={game}", f"--variant={variant}", f"--players={args.players}"]
            options += [f"--jobs={args.jobs}", "--bot=greedy", "--trial-games=0", "--json"]
            _, before = measure([*options, f"--games={small}"])
            seconds, after = measure([*options, f"--games={args.games}"])
            name = game if variant == "none" else f"{game}, {variant}"
            print(
                f"| {name} | {args.games / seconds:.0f} | {before:.0f} | {after:.0f} |", flush=True
            )


if __name__ == "__main__":
    main()
