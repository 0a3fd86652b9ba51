"""Measure how CPU time and memory grow when an input becomes ten times as large."""

import argparse
import json
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import yaml
from measuring import PNP, measure

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
ELEMENTS = ({"shape": "rect", "fill": "yellow"}, {"icon": "heart"}, {"text": "{title}"})


class Case(NamedTuple):
    name: str
    sizes: tuple[int, int]
    prepare: Callable[[Path, int], list]
    """Writes the input of one size into an empty folder, and returns the command to time."""


def build(folder: Path, deck: dict, elements: list[dict]) -> list:
    (folder / "templates").mkdir()
    (folder / "templates/default.yaml").write_text(yaml.safe_dump({"elements": elements}))
    deck = {"id": "d", "cards": [{"id": "a", "title": "A"}], **deck}
    (folder / "game.yaml").write_text(yaml.safe_dump({"decks": [deck]}))
    return [*PNP, "build", "--game", folder, "--out", folder / "out"]


def elements_side_by_side(folder: Path, count: int) -> list:
    elements = []
    for number in range(count):
        row, column = divmod(number, 30)
        box = [5 + 5.5 * column, 5 + 7 * row, 5, 6]
        elements.append({**ELEMENTS[number % len(ELEMENTS)], "box": box})
    return build(folder, {"size": "180x250"}, elements)


def texts_in_a_pile(folder: Path, count: int) -> list:
    return build(folder, {}, [{"text": "{title}", "box": [5, 5, 20, 20]} for _ in range(count)])


def numbered_board(folder: Path, side: int) -> list:
    grid = {"grid": "square", "cell": 41, "numbered": True}
    return build(folder, {"kind": "board", "size": f"{side}x{side}"}, [grid])


def rows_without_ids(folder: Path, count: int) -> list:
    rows = [f"Card {n},Draw {n} cards in total.,{n % 9}\n" for n in range(count)]
    (folder / "cards.csv").write_text("".join(["Title,Text,Value\n", *rows]))
    return [*PNP, "list", "--game", folder / "cards.csv"]


def records_of_one_date(folder: Path, count: int, again: bool = False) -> list:
    def run(*arguments: object) -> bytes:
        return subprocess.run([*PNP, *arguments], check=True, capture_output=True).stdout

    run("check", EXAMPLES / "sotsugyo-final.yaml", "--save", "--db", folder / "one.db")
    exported = json.loads(run("records", "export", "--to", "json", "--db", folder / "one.db"))
    (record,) = exported["records"]
    record.pop("id", None)  # without ids, an import must compare the games themselves
    # The records go straight to the file, since a child's peak memory starts from its parent's.
    with (folder / "all.json").open("w") as stream:
        stream.write('{"version": 1, "records": [')
        for number in range(1, count + 1):
            record["number"] = number
            record["players"][0]["name"] = record["tableau"]["players"][0]["name"] = f"P{number}"
            stream.write(json.dumps(record) + ("," if number < count else "]}"))
    arguments = ["records", "import", folder / "all.json", "--db", folder / "all.db"]
    if again:
        run(*arguments)
    return [*PNP, *arguments]


CASES = (
    Case("Template elements, side by side", (100, 990), elements_side_by_side),
    Case("Texts, all on one spot", (100, 990), texts_in_a_pile),
    Case("A numbered board, mm a side", (632, 2000), numbered_board),
    Case("`pnp list`, rows with no ids", (1000, 10_000), rows_without_ids),
    Case("Importing records of one date", (500, 5000), records_of_one_date),
    Case("Importing them again", (500, 5000), partial(records_of_one_date, again=True)),
)


def medians(case: Case, size: int, runs: int) -> tuple[float, float]:
    results = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            results.append(measure(case.prepare(Path(folder), size), cpu=True))
    seconds, memory = zip(*results, strict=True)
    return statistics.median(seconds), statistics.median(memory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", help="Run the cases whose names have this word.")
    args = parser.parse_args()
    print("| Input | Sizes | CPU seconds | Times as long | Peak MiB |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for case in CASES:
        if args.only not in case.name:
            continue
        small, large = case.sizes
        short, little = medians(case, small, args.runs)
        long, much = medians(case, large, args.runs)
        print(
            f"| {case.name} | {small:,} → {large:,} | {short:.2f} → {long:.2f} "
            f"| {long / short:.1f} | {little:.0f} → {much:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
