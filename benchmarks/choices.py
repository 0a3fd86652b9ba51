"""Time whole checks of tableaux with wild cards, choices and melds, in seconds of CPU."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import yaml

from checker.check import check
from components.files.yaml_reader import Document
from rules.loading import load_game

DEALS = 9
SUITS = ["red", "blue", "green", "black"]
KINDS = [f"kind{n}" for n in range(10)]
WILD = {"wild": "joker", "among": "only(box, not joker)"}
Hands = Callable[[Random], list[list[str]]]


def with_jokers(cards: list[dict], names: str = "w") -> list[dict]:
    blank = {key: 0 if isinstance(value, int) else "" for key, value in cards[0].items()}
    jokers = [blank | {"id": name, "title": name, "joker": "yes"} for name in names]
    return [card | {"title": card["id"], "joker": "no"} for card in cards] + jokers


def dealing(cards: list[dict], size: int, *jokers: str) -> Hands:
    """Each player gets so many cards, and the jokers that their word spells."""

    def hands(chance: Random) -> list[list[str]]:
        ids = chance.sample([card["id"] for card in cards], size * len(jokers))
        return [[*ids[n * size : (n + 1) * size], *own] for n, own in enumerate(jokers)]

    return hands


def majority(*jokers: str) -> tuple:
    cards = [{"id": f"c{n}", "value": n, "points": 1} for n in range(1, 51)]
    steps = [WILD, {"majority": "sum(hand, value)", "points": [6, 3]}, {"sum": "points"}]
    return with_jokers(cards), steps, dealing(cards, 6, *jokers)


def neighbours() -> tuple:
    cards, _, hands = majority("www", "", "")
    steps = [WILD, {"count": "hand", "where": "value > max(left.hand, value)", "points": 3}]
    return cards, [*steps, {"points": "-sum(hand, value) / 10"}], hands


def realms(jokers: str, cancelling: bool = False) -> tuple:
    """Fifty cards, each with its own strength and its own formula."""
    chance, cards = Random(1), []
    for n in range(50):
        one, other = chance.sample(KINDS, 2)
        named, also = (f"c{k}" for k in chance.sample(range(50), 2))
        points = chance.randint(5, 40)
        bonuses = [
            f'{points} * count(hand, kind="{one}")',
            f'{points} if has(hand, "{named}") else -5',
            f'{points} * count(hand, kind in ["{one}", "{other}"], it != card)',
            f'{points} if has(hand, kind="{one}") and not has(hand, kind="{other}") else 0',
            f'100 if has(hand, "{named}") and has(hand, "{also}") else 0',
            f'max(hand, strength, kind="{one}")',
            f"{points} * count(hand, kind = card.kind)",
        ]
        card = {"id": f"c{n}", "kind": KINDS[n % 10], "strength": n, "bonus": bonuses[n % 7]}
        cards.append(card | {"blanks": f'kind="{other}" and it != card' if n % 6 == 0 else ""})
    steps = [WILD, *([{"cancel": "card.blanks"}] if cancelling else [])]
    steps += [{"sum": "strength"}, {"each": "hand", "points": "card.bonus"}]
    return with_jokers(cards, "wxyz"), steps, dealing(cards, 4, jokers, "")


def french(ranks: int = 13) -> list[dict]:
    return [{"id": f"{s}{n}", "rank": n, "suit": s} for s in SUITS for n in range(1, ranks + 1)]


def poker() -> tuple:
    names = {
        "alike": "max(counts(hand, rank))",
        "straight": "has(runs(hand, rank, 5))",
        "flush": "different(hand, suit) = 1",
    }
    worth = (
        "800 if straight and flush else 700 if alike >= 4"
        " else 600 if alike = 3 and different(hand, rank) = 2 else 500 if flush"
        " else 400 if straight else 100 * count(pairs(hand, rank))"
    )
    steps = [WILD, *({"let": name, "is": formula} for name, formula in names.items())]
    steps += [{"points": worth}, {"points": "max(hand, rank)"}]
    return with_jokers(french()), steps, dealing(french(), 2, "www", "")


def runs_and_sets() -> tuple:
    steps = [
        WILD,
        {"by": "suit", "points": "sum([count(run) ^ 2 for run in straights(group, rank, 3)])"},
        {"count": "hand", "by": "rank", "points": [0, 2, 6, 12]},
        {"sum": "rank"},
    ]
    return with_jokers(french()), steps, dealing(french(), 5, "www", "")


def one_long_suit() -> tuple:
    """The worst case: one function that tells all the options apart."""
    cards = [{"id": f"c{n}", "rank": n} for n in range(1, 51)]
    steps = [WILD, {"each": "runs(hand, rank, 3)", "points": "sum(group, rank)"}]
    return with_jokers(cards), steps, dealing(cards, 5, "www", "")


def three_choices() -> tuple:
    steps = [{"choose": name, "among": "range(0, 49)"} for name in "abc"]
    steps.append(
        {"points": "min(a + sum(hand, rank), 2 * b + 1, 3 * c + 2) if a + b + c <= 60 else 0"}
    )
    return with_jokers(french()), steps, dealing(french(), 3, "", "")


def melds(size: int, ranks: int, decks: int, jokers: str, **keys: object) -> tuple:
    step = {"melds": "hand", "rank": "rank", "suit": "suit", "jokers": "joker", **keys}
    cards = french(ranks)
    return with_jokers(cards), [step], dealing(cards * decks, size - len(jokers), jokers)


CASES = {
    "A majority, three wild cards in one hand": lambda: majority("www", ""),
    "A majority, two wild cards in each of two hands": lambda: majority("ww", "ww"),
    "A majority, one wild card in each of four hands": lambda: majority(*"wwww"),
    "Points against a neighbour's cards, three wild cards": neighbours,
    "A formula on each card, three wild cards": lambda: realms("www"),
    "The same, with three different wild cards": lambda: realms("xyz"),
    "The same, with cards that cancel others": lambda: realms("www", cancelling=True),
    "Poker hands, three wild cards": poker,
    "Runs by suit and sets by rank, three wild cards": runs_and_sets,
    "Runs in one suit of 50, three wild cards": one_long_suit,
    "Three choices of 50 numbers, for two players": three_choices,
    "Melds: 14 cards of two decks, 4 of them jokers": lambda: melds(
        14, 11, 2, "wwww", unmelded="-rank"
    ),
    "Melds: 20 cards of 6 ranks": lambda: melds(20, 6, 1, "", unmelded="-rank"),
    "Melds: 20 cards of two decks, 4 jokers that score their rank": lambda: melds(
        20, 13, 2, "wwww", melded="meld_rank", ace="either", different_suits=True
    ),
    "Melds: 20 cards of 6 ranks, 4 jokers, points by size": lambda: melds(
        20, 6, 2, "wwww", points={3: 10, 4: 25, 5: 30}, unmelded="-rank", ace="around"
    ),
}


def seconds(cards: list[dict], steps: list[dict], hands: Hands) -> list[float]:
    """Each deal has a freshly loaded game, so that nothing is remembered from the one before."""
    scoring = {"holds": {"hand": {"decks": "d", "supply": "unlimited"}}, "steps": steps}
    chance, times = Random(1), []
    with tempfile.TemporaryDirectory() as folder:
        for deal in range(DEALS):
            path = Path(folder, str(deal), "game.yaml")
            path.parent.mkdir()
            path.write_text(yaml.dump({"decks": [{"id": "d", "cards": cards}], "scoring": scoring}))
            game = load_game(path.parent)
            players = [{"name": f"P{n}", "hand": hand} for n, hand in enumerate(hands(chance))]
            start = time.process_time()
            report = check(Document("", {"players": players}), game)
            times.append(time.process_time() - start)
            refused = [
                p for p in report.problems if p.severity == "error" or "many" in p.message.en
            ]
            assert not refused, refused[0].describe("en")
    return times


if __name__ == "__main__":
    print("| Tableau | Median, s | Slowest, s |")
    print("| --- | ---: | ---: |")
    for name, case in CASES.items():
        if all(word in name for word in sys.argv[1:]):
            times = seconds(*case())
            print(f"| {name} | {statistics.median(times):.2f} | {max(times):.2f} |", flush=True)
