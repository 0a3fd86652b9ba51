"""Check the example games against scorers that are written here, straight from the rules."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import jsonschema
import pytest
import yaml

from checker.check import check
from components.files.yaml_reader import Document
from rules.loading import load_game
from tests import ROOT

RANKS = ["a", *map(str, range(2, 11)), "j", "q", "k"]
FRENCH = [(rank, suit) for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]
ITALIAN = [(n, suit) for n in range(1, 11) for suit in ("coins", "cups", "swords", "clubs")]
PRIME = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12}
EXAMPLES = ("cribbage", "scopa", "lantern-market")


@cache
def example(name):
    return load_game(ROOT / "examples" / name)


def ids(cards):
    return [f"{rank}-{suit}" for rank, suit in cards]


def show(four, starter, crib):
    orders = [RANKS.index(rank) + 1 for rank, _ in (*four, starter)]
    some = [c for size in range(2, 6) for c in combinations(orders, size)]
    points = 2 * sum(sum(min(n, 10) for n in c) == 15 for c in some)
    points += 2 * sum(len(c) == 2 and c[0] == c[1] for c in some)
    runs = [len(c) for c in some if len(c) > 2 and sorted(c) == [*range(min(c), min(c) + len(c))]]
    points += max(runs, default=0) * runs.count(max(runs, default=0))
    if len({suit for _, suit in four}) == 1:
        points += 5 if four[0][1] == starter[1] else 0 if crib else 4
    return points + (("j", starter[1]) in four)


@pytest.mark.parametrize(
    "deck", [FRENCH, FRENCH[12:28] + FRENCH[40:44], FRENCH[::4] + FRENCH[1:9:4]]
)
def test_cribbage(deck):
    chance = Random(len(deck))
    for _ in range(200):
        starter, *cards = chance.sample(deck, 13)
        first, second, crib = cards[:4], cards[4:8], cards[8:]
        players = [
            {"name": "A", "hand": ids(first)},
            {"name": "B", "hand": ids(second), "crib": ids(crib)},
        ]
        report = check(
            Document("", {"starter": ids([starter])[0], "players": players}), example("cribbage")
        )
        wanted = [
            show(first, starter, False),
            show(second, starter, False) + show(crib, starter, True),
        ]
        assert (report.problems, [player.score for player in report.players]) == ((), wanted)


def scopa(piles, sweeps):
    def prime(pile):
        best = {}
        for value, suit in pile:
            best[suit] = max(best.get(suit, 0), PRIME.get(value, 10))
        return sum(best.values()) if len(best) == 4 else 0

    points = [n + ((7, "coins") in pile) for pile, n in zip(piles, sweeps, strict=True)]
    for measure in (len, lambda pile: Counter(suit for _, suit in pile)["coins"], prime):
        sizes = list(map(measure, piles))
        if sizes.count(max(sizes)) == 1:
            points[sizes.index(max(sizes))] += 1
    return points


def test_scopa():
    chance = Random(1)
    for _ in range(400):
        piles = [[] for _ in range(chance.randint(2, 4))]
        for card in chance.sample(ITALIAN, chance.choice([3, 12, 40])):
            chance.choice(piles).append(card)
        sweeps = [chance.randint(0, 2) for _ in piles]
        players = [
            {"name": f"P{n}", "captured": ids(pile), "sweeps": sweeps[n]}
            for n, pile in enumerate(piles)
        ]
        report, wanted = (
            check(Document("", {"players": players}), example("scopa")),
            scopa(piles, sweeps),
        )
        assert (report.problems, [player.score for player in report.players]) == ((), wanted)
        assert report.result.winners == tuple(n for n, s in enumerate(wanted) if s == max(wanted))


@pytest.mark.parametrize(
    ("players", "code"),
    [
        ([{"crib": ids(FRENCH[:4])}, {}], "failed-check"),
        ([{"hand": ids(FRENCH[:3])}, {}], "wrong-size"),
        ([{"hand": ids(FRENCH[-4:])}, {}], "over-supply"),
        ([{}], "player-count"),
    ],
)
def test_an_impossible_deal(players, code):
    named = [{"name": f"P{n}", **player} for n, player in enumerate(players)]
    report = check(Document("", {"starter": "K of spades", "players": named}), example("cribbage"))
    assert ([p.code for p in report.problems], report.standing) == ([code], "impossible")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_clean_and_has_a_pad(pnp, name):
    folder = ROOT / "examples" / name
    assert pnp("lint", "--game", folder, "--strict", "--json").codes == []
    assert "scorepad" in [
        file["kind"] for file in pnp("build", "--game", folder, "--json").json["files"]
    ]
    manifest = yaml.safe_load((folder / "game.yaml").read_text(encoding="utf-8"))
    jsonschema.validate(
        {key: manifest[key] for key in ("decks", "scoring")}, pnp("schema", "game").json
    )
