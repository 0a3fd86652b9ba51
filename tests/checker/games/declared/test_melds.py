"""The `melds` rule, against a search of every division that is written here."""

from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

import pytest

from checker.check import check
from components.files.yaml_reader import Document
from rules.loading import load_game
from tests.declared import checked, codes, scores, write

TOP, SUITS = 6, ("red", "blue", "green")
HOLDS = "{hand: {decks: d, supply: unlimited}, coins: {number: [0, 9], default: 0}}"


class Card(NamedTuple):
    id: str
    rank: int | str
    suit: str
    worth: int


PLAIN = [Card(f"{s}{n}", n, s, (n * 7 + len(s)) % 9) for s in SUITS for n in range(1, TOP + 1)]
JOKERS = [Card("big", "", "", 20), Card("small", 0, "red", 3)]
TABLE = "id,title,rank,suit,worth,joker\n" + "".join(
    f"{c.id},{c.id},{c.rank},{c.suit},{c.worth},{'yes' if c in JOKERS else 'no'}\n"
    for c in PLAIN + JOKERS
)
SIZES = {"3+": range(3, 99), "[3, 4]": (3, 4), "2+": range(2, 99), "3": (3,), "none": ()}
MELDED = {
    "0": lambda card, rank, in_run: 0,
    "worth": lambda card, rank, in_run: card.worth,
    "meld_rank": lambda card, rank, in_run: rank,
    "worth - 4 if in_run else 1.5": lambda card, rank, in_run: card.worth - 4 if in_run else 1.5,
}
PER_MELD = {"": lambda n: 0, "5": lambda n: 5, "{3: 1, 4: 9}": lambda n: (n > 2) + 8 * (n > 3)}


def game_of(keys, more="", cards=TABLE):
    return write([f"{{melds: hand, rank: rank, {keys}}}"], more, cards=cards, holds=HOLDS)


def runs_of(size, ace):
    """Return each run's ranks, with a high ace as one more than the top."""
    low, high = [*range(1, TOP + 1)], [*range(2, TOP + 2)]
    lines = {"low": [low], "high": [high], "either": [low, high], "around": [low, high + high]}
    stretches = [line[n : n + size] for line in lines[ace] for n in range(len(line))]
    return [ranks for ranks in stretches if len(ranks) == size <= TOP]


def readings(cards, rules):
    """Yield what the cards score in each way that they are a meld."""
    melded = MELDED[rules["melded"]]
    plain = [card for card in cards if card not in JOKERS]
    suits = {card.suit for card in plain}
    if len(cards) - len(plain) > rules["most_jokers"]:
        return
    differ = len(suits) == len(plain) and len(cards) <= len(SUITS)
    if len(cards) in SIZES[rules["set_size"]] and (differ or not rules["different_suits"]):
        for rank in range(1, TOP + 1):
            if all(card.rank == rank for card in plain):
                yield sum(melded(card, rank, False) for card in cards)
    if len(cards) in SIZES[rules["run_size"]] and len(suits) <= 1:
        for ranks in runs_of(len(cards), rules["ace"]):
            for order in permutations(cards):
                laid = list(zip(order, ranks, strict=True))
                if all(card in JOKERS or (card.rank - n) % TOP == 0 for card, n in laid):
                    yield sum(melded(card, n, True) for card, n in laid)


def best_score(hand, rules, sign):
    @cache
    def gain(cards):
        bonus = PER_MELD[rules["points"]](len(cards))
        return max((sign * (points + bonus) for points in readings(cards, rules)), default=None)

    @cache
    def best(left):
        if not left:
            return 0
        first, *rest = left
        found = [best(tuple(rest)) - hand[first].worth]
        for size in range(1, len(rest) + 1):
            for others in combinations(rest, size):
                if (own := gain(tuple(hand[n] for n in (first, *others)))) is not None:
                    found.append(own + best(tuple(n for n in rest if n not in others)))
        return max(found)

    return sign * best(tuple(range(len(hand))))


@pytest.mark.parametrize("seed", range(40))
def test_the_division_is_the_best_of_all(seed):
    chance = Random(seed)
    sign = chance.choice([1, 1, -1])
    rules = {
        "set_size": chance.choice([*SIZES]),
        "run_size": chance.choice([*SIZES]),
        "ace": chance.choice(["low", "high", "either", "around"]),
        "different_suits": chance.random() < 0.4,
        "most_jokers": chance.choice([1, 2, 9]),
        "melded": chance.choice([*MELDED]),
        "points": chance.choice([*PER_MELD]),
    }
    keys = "".join(f"{key}: {value}, " for key, value in rules.items() if value != "")
    keys += f"suit: suit, jokers: joker, unmelded: {-sign} * worth"
    game = load_game(game_of(keys, "" if sign > 0 else "wins: lowest"))
    for _ in range(6):
        pool = chance.choice([PLAIN, PLAIN[:TOP], PLAIN[: 2 * TOP], PLAIN[::3]])
        jokers = chance.choices(JOKERS, k=chance.choice([0, 1, 2, 3]))
        hand = chance.choices(pool, k=8 - len(jokers)) + jokers
        chance.shuffle(hand)
        players = [{"name": "A", "hand": [card.id for card in hand]}]
        report = check(Document("", {"players": players}), game)
        assert (codes(report), report.players[0].score) == ([], best_score(hand, rules, sign))


def reason(game, held):
    (line,) = checked(game, held).players[0].lines
    return line.reason.of("en")


def test_the_reason_lists_the_melds_and_what_is_left():
    game = game_of(
        "suit: suit, jokers: joker, melded: meld_rank, unmelded: -rank if not joker else 0"
    )
    assert reason(game, "hand: [red6, blue2, big, red2, red4, green2, blue5]") == (
        "a set: blue2, red2, green2 (6); a run: red4, big as 5, red6 (15); left over: blue5 (-5)"
    )


def test_a_long_run_is_told_as_one():
    held = "hand: [red6, red1, red3, red2, red4, red5]"
    assert reason(game_of("suit: suit, jokers: joker, unmelded: -worth"), held) == (
        "a run: red1, red2, red3, red4, red5, red6; nothing left over"
    )


def test_a_jokers_own_rank_makes_no_run_longer():
    game = game_of("suit: suit, jokers: joker, set_size: none, run_size: 7, melded: 1")
    assert scores(game, "hand: [red1, red2, red3, red4, red5, red6, small]") == [0]


@pytest.mark.parametrize("jokers", ["joker or rank = 1", "joker or rank = coins"])
def test_a_rank_that_is_wild_is_still_a_rank(jokers):
    game = game_of(f"suit: suit, jokers: {jokers}, set_size: none, run_size: 6, melded: 1")
    assert scores(game, "hand: [blue1, red2, red3, red4, red5, red6], coins: 1") == [6]


def test_runs_of_any_suit_and_a_card_with_no_rank():
    game = game_of("suit: any, unmelded: -worth")
    assert scores(game, "hand: [red1, blue2, green3, big]") == [-20]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("suit: suit", "'unmelded'"),
        ("unmelded: -worth", "'suit'"),
        ("suit: suit, unmelded: worth", "meld nothing"),
        ("suit: suit, melded: -worth", "meld nothing"),
        ("suit: suit, melded: 1, set_size: 1", "at least 2"),
        ("suit: suit, melded: 1, run_size: lots", "at least 2"),
        ("suit: suit, melded: 1, ace: high", "Give the aces 1"),
        ("suit: suit, unmelded: -meld_rank", "meld_rank"),
    ],
)
def test_a_step_that_cant_be_meant_is_refused(pnp, keys, told):
    run = pnp("lint", "--game", game_of(keys))
    assert run.code and told in " ".join((run.out + run.err).split())


def test_too_many_cards_are_scored_once_the_laid_melds_are_entered_apart():
    step = "{melds: hand, rank: rank, suit: suit, melded: rank}"
    holds = "{hand: {decks: d, supply: unlimited}, laid: {decks: d, supply: unlimited}}"
    game = write([step, "{sum: rank, of: laid}"], cards=TABLE, holds=holds)
    (problem,) = checked(game, "hand: [99x red1, 3x red2]").problems
    assert (problem.code, "a hold of their own" in problem.fix.en) == ("over-limit", True)
    assert scores(game, "laid: [99x red1], hand: [3x red2]") == [99 + 6]
