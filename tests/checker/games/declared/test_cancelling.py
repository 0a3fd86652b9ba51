"""What each order of `cancel` means, against references that try every set of cards."""

import csv
import io
from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from rules.loading import load_game
from tests.declared import scores, tableau, write

CANCELLERS = """title,points,speed,cancels
Fire,1,1,"title=""Wood"" and it != card"
Rain,2,2,\"\"\"Fire\"\"\"
Wood,4,3,
Sun,8,4,"title in [""Rain"", ""Moon""]"
Moon,16,5,\"\"\"Sun\"\"\"
Boat,32,6,"it = card and not has(hand, ""Rain"")"
Dust,64,7,"it = card and has(hand, ""Rain"")"
"""


@pytest.mark.parametrize("source", ["", "from: hand"])
@pytest.mark.parametrize(
    ("order", "hand", "points"),
    [
        ("chain", "Fire, Wood", 1),
        ("chain", "Fire, Rain, Wood", 2 + 4),
        ("chain", "Fire, Rain, Wood, Sun", 1 + 8),
        ("chain", "Fire, Rain, Wood, Sun, Moon", 2 + 4),
        ("chain", "Boat, Wood", 4),
        ("chain", "Boat, Rain", 32 + 2),
        ("chain", "Boat, Rain, Sun", 8),
        ("chain", "Boat, Dust, Rain, Sun", 64 + 8),
        ("together", "Fire, Rain, Wood", 2),
        ("together", "Boat, Dust, Rain, Sun", 32 + 8),
        ("speed", "Fire, Rain, Wood", 2),
        ("speed", "Sun, Moon", 8),
        ("speed", "Boat, Dust, Rain, Sun", 64 + 8),
    ],
)
def test_worked_hands(order, hand, points, source):
    step = f"{{cancel: card.cancels, order: {order}, {source}}}"
    assert scores(write([step, "{sum: points}"], cards=CANCELLERS), f"hand: [{hand}]") == [points]


def test_a_plain_cancellation_and_one_by_a_neighbour():
    game = write(["{cancel: type='tree', if: crown}", "{count: hand}"])
    assert scores(game, "hand: [Pine, Otter], crown: yes", "hand: [Pine, Otter]") == [1, 2]
    game = write(["{cancel: color = card.color, from: left.hand}", "{count: hand}"])
    assert scores(game, "hand: [Maple, Otter]", "hand: [Heron]") == [1, 0]


def test_a_chain_along_a_row():
    cards = """title,points,cancels
A,1,"it in neighbours(hand, card)"
B,2,"it in right_of(hand, card)"
C,4,
"""
    holds = "{hand: {decks: d, ordered: true}}"
    game = write(["{cancel: card.cancels}", "{sum: points}"], cards=cards, holds=holds)
    assert scores(game, "hand: [A, B, C]") == [1 + 4]


def test_a_condition_misses_a_cancelled_card_in_every_list():
    steps = [
        "{cancel: card.cancels, of: hand + town, as: left_over}",
        "{sum: points, of: left_over}",
    ]
    game = write(steps, cards=CANCELLERS, holds="{hand: {decks: d}, town: {decks: d}}")
    assert scores(game, "hand: [Boat, Rain], town: [Sun]") == [8]


TITLES = "ABCDEF"


class Power(NamedTuple):
    formula: str
    holds: object
    """Takes the card that is asked about, and the cards that are there."""
    targets: str
    mentions: str


def random_power(chance, own):
    one, two, three = chance.sample([title for title in TITLES if title != own], 3)
    has_two, has_three = f'has(hand, "{two}")', f'has(hand, "{three}")'
    conditions = [
        ("", lambda there: True, ""),
        (f" and {has_two}", lambda there: two in there, two),
        (f" and not {has_two}", lambda there: two not in there, two),
        (f" and ({has_two} or {has_three})", lambda t: two in t or three in t, two + three),
        (f' and count(hand.title, "{two}") = 0', lambda there: two not in there, two),
    ]
    typed, condition, mentions = chance.choice(conditions)
    start, targets = chance.choice(
        [
            ("it = card", own),
            (f'title = "{one}"', one),
            (f'title in ["{one}", "{three}"]', one + three),
        ]
    )
    if chance.random() < 0.3:
        return Power("", lambda card, there: False, "", "")
    return Power(start + typed, lambda card, t: card in targets and condition(t), targets, mentions)


def struck(powers, cards, actors, there):
    return {c for c in cards if any(powers[actor].holds(c, there) for actor in actors)}


def together(powers, speeds, hand):
    return hand - struck(powers, hand, hand, hand)


def by_speed(powers, speeds, hand):
    for speed in sorted(set(speeds.values())):
        hand = hand - struck(powers, hand, [c for c in hand if speeds[c] == speed], hand)
    return hand


def is_cancelled(powers, card, staying):
    there = staying | {card}
    return bool(struck(powers, [card], there, there))


def consistent_hands(powers, hand):
    """Return every set of cards that cancels just the others."""
    sets = (set(some) for size in range(len(hand) + 1) for some in combinations(hand, size))
    return [s for s in sets if all((c not in s) == is_cancelled(powers, c, s) for c in hand)]


def in_circles(powers, hand):
    needs = {card: set() for card in hand}
    for actor in hand:
        for card in hand.intersection(powers[actor].targets):
            needs[card] |= hand & {actor, *powers[actor].mentions} - {card}
    for middle in hand:
        for card in hand:
            if middle in needs[card]:
                needs[card] |= needs[middle]
    return {card for card in hand if card in needs[card]}


def staying_in(game, order):
    """Each card is worth a power of two, so the score says which are left."""
    report = check(parse_typed(tableau(f"hand: [{', '.join(order)}]"), "t.yaml"), game)
    return {title for bit, title in enumerate(TITLES) if report.players[0].score >> bit & 1}


@pytest.mark.parametrize("seed", range(30))
def test_every_order_agrees_with_a_brute_force(seed):
    chance = Random(seed)
    powers = {title: random_power(chance, title) for title in TITLES}
    speeds = {title: chance.randint(1, 4) for title in TITLES}
    table = io.StringIO()
    rows = [(t, 2**bit, speeds[t], powers[t].formula) for bit, t in enumerate(TITLES)]
    csv.writer(table, lineterminator="\n").writerows(
        [("title", "points", "speed", "cancels"), *rows]
    )

    def game(keys):
        steps = [f"{{cancel: card.cancels, {keys}}}", "{sum: points}"]
        return load_game(write(steps, cards=table.getvalue()))

    orders = ("together", "speed", "chain")
    games = {o: (game(f"order: {o}"), game(f"order: {o}, from: hand")) for o in orders}
    for _ in range(12):
        typed = chance.sample(TITLES, chance.randint(2, len(TITLES)))
        hand, found = set(typed), {}
        for order, (plain, with_from) in games.items():
            found[order] = staying_in(plain, typed)
            assert staying_in(with_from, typed[::-1]) == found[order]
        assert found["together"] == together(powers, speeds, hand)
        assert found["speed"] == by_speed(powers, speeds, hand)

        staying, circles = found["chain"], in_circles(powers, hand)
        if not circles:
            assert [staying] == consistent_hands(powers, hand)
        assert not any(is_cancelled(powers, card, staying) for card in staying)
        assert all(is_cancelled(powers, card, staying) for card in hand - staying - circles)
