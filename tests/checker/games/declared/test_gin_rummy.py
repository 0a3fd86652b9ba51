"""Check examples/gin-rummy against a scorer that is written here, straight from the rules."""

from itertools import combinations
from random import Random

import pytest

from checker.check import check
from components.files.yaml_reader import Document
from rules.loading import load_game
from tests import ROOT

FOLDER = ROOT / "examples/gin-rummy"
RANKS = ["a", *map(str, range(2, 11)), "j", "q", "k"]
FRENCH = [(rank, suit) for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]


def ids(cards):
    return [f"{rank}-{suit}" for rank, suit in cards]


def deadwood(hand):
    def is_meld(cards):
        orders = sorted(RANKS.index(rank) for rank, _ in cards)
        in_sequence = orders == [*range(orders[0], orders[0] + len(cards))]
        return len(set(orders)) == 1 or (in_sequence and len({suit for _, suit in cards}) == 1)

    melds = [set(c) for size in range(3, 11) for c in combinations(hand, size) if is_meld(c)]
    totals = []
    for chosen in (some for count in range(4) for some in combinations(melds, count)):
        melded = set().union(*chosen)
        if len(melded) == sum(map(len, chosen)):
            totals.append(sum(min(RANKS.index(rank) + 1, 10) for rank, _ in set(hand) - melded))
    return min(totals)


@pytest.mark.parametrize(
    "deck",
    [FRENCH, FRENCH[:20], FRENCH[:8] + FRENCH[-12:], FRENCH[::2], FRENCH[20:44]],
    ids=["whole", "ace to 5", "round the ace", "two suits", "6 to jack"],
)
def test_gin_rummy(deck):
    game, chance = load_game(FOLDER), Random(len(deck))
    for _ in range(60):
        cards = chance.sample(deck, 20)
        players = [{"name": "A", "hand": ids(cards[:10])}, {"name": "B", "hand": ids(cards[10:])}]
        report = check(Document("", {"players": players}), game)
        wanted = [deadwood(cards[:10]), deadwood(cards[10:])]
        assert (report.problems, [player.score for player in report.players]) == ((), wanted)
        assert report.result.winners == tuple(n for n, s in enumerate(wanted) if s == min(wanted))


def test_it_is_clean_and_builds(pnp):
    assert pnp("lint", "--game", FOLDER, "--strict", "--json").codes == []
    assert pnp("build", "--game", FOLDER, "--json").codes == []
