"""Time declared scoring against the same rules in plain Python. Run it on an idle machine."""

import statistics
import time
from itertools import combinations
from pathlib import Path
from random import Random

from checker.check import check, read
from checker.games.declared.scoring import score
from components.files.yaml_reader import Document
from rules.loading import load_game

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
DEALS, RUNS = 500, 7


def deal_cribbage(game, chance):
    starter, *ids = chance.sample([card.id for card in game.cards()], 13)
    players = [{"name": "A", "hand": ids[:4]}, {"name": "B", "hand": ids[4:8], "crib": ids[8:]}]
    return {"starter": starter, "players": players}


def cribbage(cards, deal):
    def show(ids, crib):
        four, starter = [cards[key] for key in ids], cards[deal["starter"]]
        five = [*four, starter]
        pips, orders = [card["pips"] for card in five], [card["order"] for card in five]
        points = 2 * sum(sum(some) == 15 for n in range(2, 6) for some in combinations(pips, n))
        points += 2 * sum(a == b for a, b in combinations(orders, 2))
        for n in (5, 4, 3):
            runs = (s for s in combinations(orders, n) if len(set(s)) == n == max(s) - min(s) + 1)
            if found := sum(n for _ in runs):
                points += found
                break
        if len({card["suit"] for card in four}) == 1:
            if four[0]["suit"] == starter["suit"]:
                points += 5
            elif not crib:
                points += 4
        return points + any(c["rank"] == "j" and c["suit"] == starter["suit"] for c in four)

    return [
        show(p["hand"], False) + (show(p["crib"], True) if "crib" in p else 0)
        for p in deal["players"]
    ]


def deal_scopa(game, chance):
    ids = chance.sample([card.id for card in game.cards()], 40)
    cut = chance.randint(14, 26)
    piles = {"A": ids[:cut], "B": ids[cut:]}
    return {"players": [{"name": n, "captured": pile, "sweeps": 1} for n, pile in piles.items()]}


def scopa(cards, deal):
    def prime(pile):
        best = {}
        for card in pile:
            best[card["suit"]] = max(best.get(card["suit"], 0), card["prime"])
        return sum(best.values()) if len(best) == 4 else 0

    piles = [[cards[key] for key in player["captured"]] for player in deal["players"]]
    points = [p["sweeps"] + ("7-coins" in p["captured"]) for p in deal["players"]]
    for measure in (len, lambda pile: sum(card["suit"] == "coins" for card in pile), prime):
        sizes = [measure(pile) for pile in piles]
        if sizes.count(max(sizes)) == 1:
            points[sizes.index(max(sizes))] += 1
    return points


def microseconds(work, inputs):
    start = time.perf_counter()
    for item in inputs:
        work(item)
    return (time.perf_counter() - start) / len(inputs) * 1e6


def compare(name, deal, plain):
    game, chance = load_game(EXAMPLES / name), Random(1)
    cards = {card.id: card.to_json("en") for card in game.cards()}
    deals = [deal(game, chance) for _ in range(DEALS)]
    tableaux = [read(Document("", data), game, None) for data in deals]

    def declared(found):
        return score(found.referee.box, found.referee.tableau, {}).scores

    assert [declared(found) for found in tableaux] == [plain(cards, data) for data in deals]
    ways = (
        (lambda data: plain(cards, data), deals),
        (declared, tableaux),
        (lambda data: check(Document("", data), game), deals),
    )
    rows = [[microseconds(*way) for way in ways] for _ in range(RUNS)]
    bare, own, whole = map(statistics.median, zip(*rows, strict=True))
    print(f"| {name.title()} | {bare:.0f} | {own:.0f} | {own / bare:.1f} | {whole:,.0f} |")


if __name__ == "__main__":
    print("| Game | Plain Python, µs | Declared, µs | × plain | A whole check, µs |")
    print("| --- | ---: | ---: | ---: | ---: |")
    compare("cribbage", deal_cribbage, cribbage)
    compare("scopa", deal_scopa, scopa)
