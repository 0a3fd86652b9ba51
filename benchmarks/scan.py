"""Reads generated photographs of four games' real PDFs, and counts the cards missed and mistaken.

Run it on an idle machine, with pnp[photo]: python benchmarks/scan.py [--limits]
The reader was tuned on seeds below 1,000, so report on others.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from measuring import PNP, measure
from scenes import Conditions, Lying, Scene, cut_out, fanned, in_rows, usual_conditions

from checker.photos.vision.photographs import open_photograph
from components.model.source import Source
from pnp.scanning import photo_reader
from rules.loading import load_game

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
GAMES = (
    ("sotsugyo", "color"),
    ("rumble-seed", "gray"),
    (EXAMPLES / "cribbage", "color"),
    (EXAMPLES / "lantern-market", "low"),
)
LIMITS = {
    "width": (1000, 1500, 2000),
    "tilt": (45, 55, 65),
    "blur": (0.35, 0.45, 0.55),
    "shake": (1, 1.5, 2),
    "light": (0.1, 0.05),
    "glare": (0.8, 1),
    "spread": (0.25, 0.33),
    "curl": (6, 10),
    "quality": (5,),
}


@cache
def printed(game: int):
    name, ink = GAMES[game % len(GAMES)]
    with tempfile.TemporaryDirectory() as folder:
        cards = list(cut_out(Source(name), Path(folder), ink=ink).values())
    return cards, photo_reader(load_game(name), "en")


def lay_out(game: int, rng: Random) -> list[Lying]:
    """Lay out rows, a heap or fans. A fifth of the scenes have a card of another game on top."""
    deck = [card for card in printed(game)[0] for _ in range(card.count)]
    rng.shuffle(deck)
    style = rng.choice(("rows", "heap", "fans"))
    if style == "rows":
        laid = in_rows(
            [(card, rng.choice((0, 90))) for card in deck[: rng.randint(1, 15)]], rng, pitch=84
        )
    elif style == "heap":
        laid = [
            Lying(c, rng.uniform(-180, 180), rng.uniform(-130, 110), rng.uniform(0, 360))
            for c in deck[:30]
        ]
    else:
        laid = []
        for n in range(4):
            cards = sorted(deck[9 * n : 9 * n + 9], key=lambda card: card.id)
            step = rng.uniform(15, 19)
            laid += fanned(
                cards,
                -190 + 220 * (n % 2),
                -95 + 145 * (n // 2),
                rng.uniform(-15, 5),
                step,
                rng.uniform(0, 3),
            )
        if rng.random() < 0.3:  # one card slips, and shows only 8 to 12 mm of the one beneath
            (_, x, y, _), over = laid[2], laid[3]
            share = rng.uniform(8, 12) / np.hypot(over.x - x, over.y - y)
            laid[3] = Lying(
                over.card, x + (over.x - x) * share, y + (over.y - y) * share, laid[2].angle
            )
    if rng.random() < 0.2:
        other = rng.choice(printed((game + 1) % len(GAMES))[0])._replace(id="")
        laid.append(
            Lying(other, rng.uniform(-150, 150), rng.uniform(-100, 100), rng.uniform(0, 360))
        )
    return laid


def scene_of(seed: int, change: dict) -> Scene:
    rng = Random(seed)
    laid = lay_out(seed % len(GAMES), rng)
    usual = Conditions(tilt=15, uneven=0.3, noise=4, quality=80)
    return Scene(laid, usual._replace(**change) if change else usual_conditions(rng), rng)


def judge(seed: int, change: dict) -> Counter:
    """Count a card as right if its id is, and it is found within 15 mm of where it lies."""
    cv2.setNumThreads(1)
    scene, reader = scene_of(seed, change), printed(seed % len(GAMES))[1]
    data, start = scene.jpeg(), time.perf_counter()
    sighting = reader.read(open_photograph(data, ""), "")
    found = Counter({"seconds": time.perf_counter() - start, "photos": 1})
    left = dict(enumerate(scene.cards))
    for card in sighting.cards:
        at = np.mean(card.outline, 0)
        near = {
            n: np.hypot(*(scene.centre(c) - at) * (1, 0.75))
            for n, c in left.items()
            if c.card.id == card.id
        }
        if near and min(near.values()) * scene.conditions.width < 15:
            truth = abs((left.pop(min(near, key=near.get)).angle + 90) % 180 - 90)
            found["wrongly turned"] += abs(truth - 45) > 15 and card.turned != (truth > 45)
        else:
            found["wrong"] += 1
    showing = [n for n, shows in enumerate(scene.showing()) if shows and scene.cards[n].card.id]
    found.update(cards=len(showing), missed=sum(n in left for n in showing))
    found["silent"] = any(n in left for n in showing) and not sighting.problems
    kind = "covered" if left else "whole"
    if not scene.cards[-1].card.id:
        kind = "foreign"
    found.update({kind: 1, f"{kind} warned": bool(sighting.problems)})
    return found


def row(label: str, results: list[Counter]) -> None:
    n = Counter()
    for result in results:
        n.update(result)
    read = f"{1 - n['missed'] / n['cards']:.2%}"
    cells = (
        label,
        n["photos"],
        f"{n['cards']:,}",
        read,
        n["wrong"],
        n["wrongly turned"],
        n["silent"],
    )
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    if label == "Usual":
        print("\n| Scenes with | Scenes | With a warning |\n| --- | ---: | ---: |")
        for kind, said in (
            ("whole", "every card read"),
            ("covered", "a card not read"),
            ("foreign", "another game's card"),
        ):
            print(f"| {said} | {n[kind]} | {n[f'{kind} warned']} |")
        seconds = sorted(result["seconds"] for result in results)
        print(
            f"\nOn one core: median {statistics.median(seconds):.2f} s, slowest {seconds[-1]:.2f} s."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=520)
    parser.add_argument("--seed", type=int, default=1000, help="the first")
    parser.add_argument(
        "--limits", action="store_true", help="worsen one thing at a time, in 8 scenes each"
    )
    args = parser.parse_args()
    print(
        "| Conditions | Scenes | Cards | Read | Wrong | Wrongly turned | Scenes with a silent miss |"
    )
    print("| --- |" + " ---: |" * 6)
    changes = [{key: value} for key, values in LIMITS.items() for value in values]
    seeds = range(args.seed, args.seed + (8 if args.limits else args.scenes))
    with ProcessPoolExecutor() as pool:
        for change in changes if args.limits else [{}]:
            label = " ".join(map(str, *change.items())) if change else "Usual"
            row(label, list(pool.map(judge, seeds, [change] * len(seeds))))
    with tempfile.TemporaryDirectory() as folder:
        photo = Path(folder, "photo.jpg")
        photo.write_bytes(scene_of(args.seed // 4 * 4, {}).jpeg())
        runs = [measure([*PNP, "scan", photo, "--game", "sotsugyo"])[0] for _ in range(5)]
        print(f"A whole pnp scan of one Sotsugyo photograph: {statistics.median(runs):.2f} s.")


if __name__ == "__main__":
    main()
