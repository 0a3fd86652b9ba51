"""The search among choices, against one that tries every combination by rules written here."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random
from typing import NamedTuple

import pytest

from checker.check import check
from checker.games.declared.choices import one_by_one, openings
from components.files.yaml_reader import Document
from rules.loading import load_game
from tests.declared import codes, formula, write

SUITS = ("red", "blue", "green")
HOLDS = "{hand: {decks: d, supply: unlimited}}"


class Card(NamedTuple):
    title: str
    suit: str
    rank: int
    worth: int
    bonus: int = 0
    """Its index in BONUSES."""
    bans: str = ""


def suited(hand, suit):
    return [card for card in hand if card.suit == suit]


def has(hand, title):
    return any(card.title == title for card in hand)


def longest(hand):
    ranks = {card.rank for card in hand}
    return max(n for n in range(9) for r in range(9) if {*range(r, r + n)} <= ranks)


def most_alike(hand):
    return max(Counter(card.rank for card in hand).values(), default=0)


def total(hand, column="worth"):
    return sum(getattr(card, column) for card in hand)


# Each formula, and the same in Python.
BONUSES = [
    ("", lambda hand, card: 0),
    ("3", lambda hand, card: 3),
    ('4 * count(hand, suit="red")', lambda hand, card: 4 * len(suited(hand, "red"))),
    ('9 if has(hand, "c1") else -2', lambda hand, card: 9 if has(hand, "c1") else -2),
    (
        "-3 * count(hand, suit = card.suit, it != card)",
        lambda hand, card: -3 * (len(suited(hand, card.suit)) - 1),
    ),
    (
        '7 if has(hand, "c2") and not has(hand, suit="blue") else 0',
        lambda hand, card: 7 * (has(hand, "c2") and not suited(hand, "blue")),
    ),
    (
        "sum(hand - card, rank, rank > card.rank) / 2",
        lambda hand, card: Fraction(sum(c.rank for c in hand if c.rank > card.rank), 2),
    ),
    (
        "count([c for c in hand if c.rank = card.rank] - card)",
        lambda hand, card: sum(c.rank == card.rank for c in hand) - 1,
    ),
]
# Each step's points for a hand, after `so_far` points and with `n` chosen.
STEPS = {
    "{sum: worth}": lambda hand, so_far, n: total(hand),
    "{each: hand, points: card.bonus}": lambda hand, so_far, n: sum(
        BONUSES[card.bonus][1](hand, card) for card in hand
    ),
    "{count: hand, by: suit, points: squares}": lambda hand, so_far, n: sum(
        len(suited(hand, suit)) ** 2 for suit in SUITS
    ),
    "{by: suit, every: true, points: 'max(group, rank) - n', if: count(group) < 3}": (
        lambda hand, so_far, n: sum(
            max((c.rank for c in suited(hand, s)), default=0) - n
            for s in SUITS
            if len(suited(hand, s)) < 3
        )
    ),
    "{sets: suit, points: 8}": lambda hand, so_far, n: 8 * min(len(suited(hand, s)) for s in SUITS),
    "{each: 'pairs(hand, rank)', points: 'sum(group, worth) - 4'}": lambda hand, so_far, n: sum(
        a.worth + b.worth - 4 for a, b in combinations(hand, 2) if a.rank == b.rank
    ),
    formula(
        "20 if has(runs(hand, rank, 4)) and different(hand, suit) <= 2"
        " else 11 if max(counts(hand, rank)) >= 3 or n = 2 else 0"
    ): lambda hand, so_far, n: (
        20
        if longest(hand) >= 4 and len({c.suit for c in hand}) <= 2
        else 11 * (most_alike(hand) >= 3 or n == 2)
    ),
    formula("min(sum(hand, rank) + n, 19 - n) % 7"): lambda hand, so_far, n: (
        min(total(hand, "rank") + n, 19 - n) % 7
    ),
    formula("12 // count(hand, rank = n) if has(hand, rank = n) else n"): lambda hand, so_far, n: (
        12 // alike if (alike := sum(c.rank == n for c in hand)) else n
    ),
    "{count: hand, where: 'rank > min(hand + hand, rank) + n', points: [5, 2, 9]}": (
        lambda hand, so_far, n: [0, 5, 2, 9, 9][
            sum(card.rank > min(c.rank for c in hand) + n for card in hand)
        ]
    ),
    formula("max(hand, worth, rank > n + 1) + count(hand, worth < n)"): lambda hand, so_far, n: (
        max((c.worth for c in hand if c.rank > n + 1), default=0) + sum(c.worth < n for c in hand)
    ),
    "{points: -so_far, if: so_far > 21}": lambda hand, so_far, n: -so_far * (so_far > 21),
    "{points: spread * 2}": lambda hand, so_far, n: 2 * len({c.rank for c in hand}),
    formula("sum(highest(hand, worth, 2), worth)"): lambda hand, so_far, n: sum(
        sorted(card.worth for card in hand)[-2:]
    ),
}
# Each way to be wild, and the cards that a joker can then be.
WILDS = {
    "among: 'only(box, not joker)'": lambda joker, deck: deck,
    "among: 'only(box, not joker)', optional: true": lambda joker, deck: [joker, *deck],
    "becomes: suit": lambda joker, deck: [joker._replace(suit=c.suit) for c in deck],
    "among: 'only(box, not joker)', becomes: [rank, title]": lambda joker, deck: [
        joker._replace(rank=c.rank, title=c.title) for c in deck
    ],
}
JOKERS = [Card("w", "red", 1, 0), Card("x", "blue", 3, 5, 2), Card("y", "red", 1, 0)]


@pytest.fixture
def chance(seed, monkeypatch):
    """Only small games are quick to search here, so most are made to take the ways of large ones."""
    if seed % 4:
        monkeypatch.setattr(one_by_one, "_FEW", 0)
    if seed % 4 == 1:
        monkeypatch.setattr(openings, "_MOST_AT_ONCE", 100)
    return Random(seed)


def deck_of(chance, size):
    return [
        Card(
            f"c{n}",
            SUITS[n % 3],
            chance.randint(1, 5),
            chance.randint(-3, 9),
            chance.randrange(len(BONUSES)),
            chance.choice(["", "", *SUITS]),
        )
        for n in range(size)
    ]


def game_of(deck, steps, more=""):
    rows = ["title,suit,rank,worth,joker,bonus,bans"]
    for card in (*deck, *JOKERS):
        bans = f'suit="{card.bans}" and it != card' if card.bans else ""
        texts = ('"' + text.replace('"', '""') + '"' for text in (BONUSES[card.bonus][0], bans))
        rows.append(",".join([*map(str, card[:4]), "yes" if card in JOKERS else "no", *texts]))
    return load_game(write(steps, more, cards="\n".join(rows), holds=HOLDS))


def report_of(game, *hands):
    players = [{"name": f"P{n}", "hand": [c.title for c in hand]} for n, hand in enumerate(hands)]
    return check(Document("", {"players": players}), game)


def forms(hand, wild, deck):
    return product(*(set(WILDS[wild](c, deck)) if c in JOKERS else [c] for c in hand))


def unbanned(hand):
    def is_banned(at):
        return any(c.bans == hand[at].suit for n, c in enumerate(hand) if n != at)

    return [card for at, card in enumerate(hand) if not is_banned(at)]


def points_of(hand, steps, n=0):
    points = 0
    for step in steps:
        points += STEPS[step](hand, points, n)
    return points


@pytest.mark.parametrize("seed", range(30))
def test_a_hand_scores_the_best_of_every_combination(chance):
    deck, wild = deck_of(chance, 7), chance.choice([*WILDS])
    steps, cancels = chance.sample([*STEPS], 4), chance.random() < 0.4
    best = chance.choice([max, max, min])
    game = game_of(
        deck,
        [
            f"{{wild: joker, {wild}}}",
            "{choose: n, among: 'range(1, 3)'}",
            *["{cancel: card.bans, order: together}"] * cancels,
            "{let: spread, is: 'different(hand, rank)'}",
            *steps,
            "{points: n / 3}",
        ],
        "wins: lowest" * (best is min),
    )
    for _ in range(2):
        hand = chance.sample(deck, 2) + chance.choices(JOKERS, k=3)
        chance.shuffle(hand)
        wanted = best(
            points_of(unbanned(form) if cancels else form, steps, n) + Fraction(n, 3)
            for form in forms(hand, wild, deck)
            for n in (1, 2, 3)
        )
        report = report_of(game, hand)
        assert (codes(report), report.players[0].score) == ([], wanted)


@pytest.mark.parametrize("seed", range(10))
def test_choices_that_depend_on_earlier_ones(chance):
    """A joker copies a card, one card then takes any suit, and any four are kept."""
    deck = deck_of(chance, 5)
    steps = chance.sample([step for step in STEPS if "spread" not in step], 3)
    choices = [
        "{wild: joker, among: 'only(box, not joker)'}",
        "{choose: target, among: 'only(hand, rank > 1)'}",
        "{wild: it = target, becomes: suit}",
        "{choose: hand, among: 'combinations(hand, 3)'}",
        "{let: n, is: 'count(hand, suit=\"red\")'}",
    ]
    hand = chance.sample(deck, 2) + chance.choices(JOKERS, k=2)
    found = []
    for form in forms(hand, next(iter(WILDS)), deck):
        targets = [at for at, card in enumerate(form) if card.rank > 1]
        dyed = [
            (*form[:at], form[at]._replace(suit=s), *form[at + 1 :])
            for at in targets
            for s in SUITS
        ]
        for kept in (kept for cards in dyed or [form] for kept in combinations(cards, 3)):
            found.append(points_of(kept, steps, len(suited(kept, "red"))))
    report = report_of(game_of(deck, [*choices, *steps]), hand)
    assert (codes(report), report.players[0].score) == ([], max(found))


def places(measures, prizes, direction=1):
    """Tied players split the places that they cover. Nothing wins no majority."""
    points = []
    for own in measures:
        ahead, tied = sum(direction * m > direction * own for m in measures), measures.count(own)
        won = Fraction(sum([*prizes, 0, 0, 0][ahead : ahead + tied]), tied)
        points.append(won if own > 0 or direction < 0 else 0)
    return points


def by_suit(hands):
    won = [places([len(suited(hand, suit)) for hand in hands], [4]) for suit in SUITS]
    return [sum(own) for own in zip(*won, strict=True)]


def against_everyone(hands):
    ranks = [total(hand, "rank") for hand in hands]
    return [sum(3 * (own > other) - (own < other) for other in ranks) for own in ranks]


SHARED = {
    "{majority: 'sum(hand, worth)', points: [6, 3]}": lambda hands: places(
        [*map(total, hands)], [6, 3]
    ),
    "{fewest: 'sum(hand, rank)', points: -5}": lambda hands: places(
        [total(hand, "rank") for hand in hands], [-5], -1
    ),
    "{majority: group, by: suit, points: 4}": by_suit,
    "{compare: 'sum(hand, rank)', with: everyone, more: 3, fewer: -1}": against_everyone,
    "{count: hand, where: 'has(left.hand, rank = card.rank)', points: 2}": lambda hands: [
        2 * sum(card.rank in {c.rank for c in left} for card in hand)
        for hand, left in zip(hands, [*hands[1:], hands[0]], strict=True)
    ],
}


def stable_results(scores, sides):
    """`scores` has everybody's for each set of hands. Return those that no side can better alone."""
    stable = set(scores)
    for side in sides:
        best = {}
        for hands, own in scores.items():
            others = tuple(hand for n, hand in enumerate(hands) if n not in side)
            best.setdefault(others, []).append((own[side[0]], hands))
        stable &= {h for ways in best.values() for points, h in ways if points == max(ways)[0]}
    return {scores[hands] for hands in stable}


def shared_game(chance, more=""):
    deck, wild = deck_of(chance, 4), chance.choice([*WILDS])
    own = chance.sample(["{sum: worth}", "{sets: suit, points: 8}"], chance.randint(0, 1))
    shared = chance.sample([*SHARED], chance.randint(1, 2))

    def scores_of(hands):
        parts = [[points_of(hand, own) for hand in hands], *(SHARED[s](hands) for s in shared)]
        return tuple(map(sum, zip(*parts, strict=True)))

    return game_of(deck, [f"{{wild: joker, {wild}}}", *own, *shared], more), deck, wild, scores_of


def assert_scored_or_asked(report, results):
    if len(results) == 1:
        assert (codes(report), {tuple(p.score for p in report.players)}) == ([], results)
    else:
        assert codes(report) == ["equal-choices" if results else "unsettled-choices"]


@pytest.mark.parametrize("seed", range(30))
def test_rivals_are_scored_only_if_every_stable_way_gives_one_result(chance):
    game, deck, wild, scores_of = shared_game(chance)
    for jokers in ((2, 2), (2, 1, 1), (3, 0), (0, 2, 0)):
        hands = [chance.choices(deck, k=2) + chance.choices(JOKERS, k=n) for n in jokers]
        every = product(*(forms(hand, wild, deck) for hand in hands))
        scores = {way: scores_of(way) for way in every}
        sides = [(n,) for n in range(len(hands))]
        assert_scored_or_asked(report_of(game, *hands), stable_results(scores, sides))


@pytest.mark.parametrize("seed", range(12))
def test_partners_choose_what_is_best_for_their_team(chance):
    game, deck, wild, scores_of = shared_game(chance, "teams: opposite")
    jokers = chance.choice([(1, 1, 1, 0), (2, 0, 1, 0), (0, 1, 0, 2), (1, 1, 1, 1)])
    hands = [chance.choices(deck, k=2) + chance.choices(JOKERS, k=n) for n in jokers]
    scores = {}
    for way in product(*(forms(hand, wild, deck) for hand in hands)):
        north, east, south, west = scores_of(way)
        scores[way] = (north + south, east + west) * 2
    assert_scored_or_asked(report_of(game, *hands), stable_results(scores, [(0, 2), (1, 3)]))


GOALS = {
    "score % 5 = 0": lambda hands, score: score % 5 == 0,
    "score >= 25": lambda hands, score: score >= 25,
    "score <= 12": lambda hands, score: score <= 12,
    "sum(players.hand, rank) = 19": lambda hands, score: sum(total(h, "rank") for h in hands) == 19,
}


@pytest.mark.parametrize("seed", range(16))
def test_players_who_win_together_meet_the_goal_first_and_then_score_most(chance):
    goal = chance.choice([*GOALS])
    game, deck, wild, scores_of = shared_game(chance, f"wins: together\ngoal: {goal}")
    hands = [chance.choices(deck, k=2) + chance.choices(JOKERS, k=n) for n in (2, 1)]
    every = {way: sum(scores_of(way)) for way in product(*(forms(h, wild, deck) for h in hands))}
    is_won, score = max((GOALS[goal](way, score), score) for way, score in every.items())
    report = report_of(game, *hands)
    assert (codes(report), report.players[0].score) == ([], score)
    assert report.result.outcome == ("won" if is_won else "lost")
