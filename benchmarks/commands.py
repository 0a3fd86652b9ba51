"""Time everyday commands as whole processes, taking turns. Run it on an idle machine."""

import statistics
import sys
import tempfile
from pathlib import Path

from measuring import PNP, measure

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
BASELINE = "import click, pydantic\nclass One(pydantic.BaseModel):\n    number: int"
RUNS = 7


def commands(out: str) -> dict[str, list]:
    return {
        "Importing click and pydantic, with one model": [sys.executable, "-c", BASELINE],
        "`pnp --help`": [*PNP, "--help"],
        "`pnp check`, Sotsugyo": [*PNP, "check", EXAMPLES / "sotsugyo-final.yaml"],
        "`pnp check`, Rumble Seed": [*PNP, "check", EXAMPLES / "rumble-seed-final.yaml"],
        "`pnp build`, Sotsugyo's three PDFs": [*PNP, "build", "--game=sotsugyo", "--out", out],
        "`pnp build`, Rumble Seed's": [*PNP, "build", "--game=rumble-seed", "--out", out],
        "`pnp export`, Sotsugyo at 300 dpi": [
            *PNP,
            "export",
            "--game=sotsugyo",
            "--to=png",
            "--out",
            out,
        ],
    }


def main() -> None:
    results = {}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as out:
            for name, command in commands(out).items():
                results.setdefault(name, []).append(measure(command))
    print("| Command | Seconds | Peak MiB |\n| --- | ---: | ---: |")
    for name, rows in results.items():
        seconds, memory = map(statistics.median, zip(*rows, strict=True))
        print(f"| {name} | {seconds:.2f} | {memory:.0f} |")


if __name__ == "__main__":
    main()
