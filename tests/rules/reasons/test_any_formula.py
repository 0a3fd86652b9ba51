"""Whatever a formula is made of, it can be put into words: as a rule, and as a reason."""

import re
from random import Random

import pytest

from components.problems import InputError
from rules.declared.box import read_box
from rules.declared.pad import rules
from rules.loading import load_game
from tests.declared import checked, formula, write

CARDS = """id,title,type,color,value,count,tags,flying
x1,Otter,beast,blue,1,99,"wet, furry",no
x2,Heron,beast,red,2,99,wet,yes
x3,Pine,tree,green,-3,99,,no
x4,Maple,tree,red,4.5,99,,
"""
HOLDS = """{hand: {decks: d, ordered: true, face_down: true, turned: true,
  carries: {eggs: {number: [0, 9]}, tucked: {decks: d}, ringed: {yes_no: true}}},
  coins: {number: [-9, 99]}, crown: {yes_no: true}, pet: {one_of: d}}""".replace("\n", "")
PLAYERS = (
    "hand: ['Otter (2 eggs)', 'Heron (ringed, tucked Pine)', Pine, 'Maple (face down)', Otter],"
    " coins: 7, crown: yes, pet: Heron",
    "hand: [Maple, 'Pine (turned)'], coins: -2, pet: Pine",
    "hand: [], coins: 0, pet: Otter",
)
GRAMMAR = {
    "N": """0 | 2 | -1 | (1 + 1) | (0.5 * 3) | coins | P.coins | seat | so_far | card.value | card.eggs | card.position
        | pet.value | count(L) | count(L, T) | count(G) | count(G, count(it) >= 2) | count(S, Q)
        | sum(L, K) | max(L, K) | average(hand, value) | sum(L, value, T) | different(L, C)
        | sum(V) | max(V) | count(V) | max(G, count(it)) | largest(G) | longest_path(L)
        | sum(S, coins) | max(S, count(hand)) | (N + N) | (N - N) | (N * N) | (N / 2) | (N // 2)
        | (N % 2) | (N ^ 2) | (-N) | min(N, N) | max(N, 0) | round(N / 3) | abs(N) | round(N, 1)
        | lookup(count(L), [1, 3, 6]) | (N if B else N) | (B * 2) | first(hand).value""",
    "B": """crown | P.crown | card.flying | card.ringed | card.turned | card.face_down | blank(card.tags)
        | has(L) | has(L, T) | all(L, T) | has(G) | has(S, Q) | all(S, Q) | (N > N) | (N = N) | (2 <= N)
        | (N in [1, 2]) | (N % 2 = 1) | (card.color = "red") | (card.color = pet.color) | (pet = "Pine")
        | ("Pine" in L) | (card.color in L.color) | (card.tags = "wet") | (B and B) | (B or B)
        | (not B) | (B = B) | (B if B else B) | (N != 1) | (card in L)""",
    "L": """hand | hand | P.hand | others.hand | box | hand.tucked | card.tucked | (hand - card)
        | (L + L) | (hand + pet) | only(L, T) | neighbours(hand, card) | before(hand, card)
        | highest(L, value, 2) | (L if B else L) | [c for c in L if c.value > 1]""",
    "G": """groups(L, C) | pairs(L, C) | pairs(L, type = "tree") | connected(hand, C) | rows(hand)
        | combinations(hand, 2) | matched(hand, type = "beast", type = "tree") | connected(hand)""",
    "V": """counts(L, color) | counts(hand, id) | hand.value | hand.eggs | others.coins | [N, N]
        | highest(V, 2) | [c.value * 2 for c in L] | [p.coins for p in S] | range(1, 3) | (V - [0])
        | [count(g) for g in G] | only(V, it > 1)""",
    "T": """type = "tree" | color != "red" | color in ["red", "blue"] | color = card.color | "Otter"
        | id = "x2" | value > 1 | value <= me.coins | it != card | flying | not ringed | eggs = 1
        | eggs > value | tags = "wet" | blank(tags) | value % 2 = 0 | (T or T) | not (T and T) | pet""",
    "Q": "crown | coins > me.coins | coins = 0 | has(hand, T) | count(hand) <= count(me.hand) | it != me",
    "K": "value | eggs | value * 2 | count(tucked)",
    "C": "color | type | id | tags",
    "P": "left | right | me | left.left",
    "S": "others | players | [left, right]",
}
SYMBOL = re.compile(rf"\b[{''.join(GRAMMAR)}]\b")


def expanded(symbol, random, depth):
    ways = [way.strip() for way in GRAMMAR[symbol].split("|")]
    if depth <= 0:
        ways = [way for way in ways if not SYMBOL.search(way)] or ways
    return SYMBOL.sub(lambda inner: expanded(inner[0], random, depth - 1), random.choice(ways))


def texts(typed):
    """Return all that is said of a formula, or nothing if pnp refuses it."""
    game = write([f"{{each: hand, {formula(typed)}}}"], cards=CARDS, holds=HOLDS)
    try:
        rule = rules(read_box(load_game(game)))[0].text
    except InputError:
        return []
    report = checked(game, *PLAYERS)
    return [rule, *(line.reason for player in report.players for line in player.lines)]


@pytest.mark.parametrize("seed", range(4))
def test_no_formula_is_read_aloud(seed):
    random, worded = Random(seed), 0
    for _ in range(25):
        typed = expanded("N", random, 3) + " + " + expanded("B", random, 2)
        for text in texts(typed):
            worded += 1
            assert text.en and text.ja, typed
            assert not re.search(r'[=*"{}_]|\w\(|\bx\d|\bid\b|not so that', text.en + text.ja), (
                typed
            )
    assert worded > 50
