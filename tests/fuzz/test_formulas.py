"""Test that any formula is refused, or scored and put into words, never with a traceback."""

import os
from random import Random

import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from components.problems import PnpError, has_error
from rules.formulas.functions import FUNCTIONS
from rules.loading import read_game
from rules.rulesets import pads_of
from tests.declared import CARDS, formula, tableau, write

RUNS = int(os.environ.get("PNP_FUZZ_RUNS", "300"))
HOLDS = "{hand: {decks: d, grid: 3x2}, coins: {number: [0, 9]}, crown: {yes_no: true}, boss: {one_of: d, optional: true}}"
PLAYERS = (
    "hand: [[Otter, Otter, Fox], [Pine, '-', Heron]], coins: 3, boss: Maple",
    "hand: [[Keeper]], crown: yes",
    "coins: 3",
)
LISTS = [
    "hand",
    "hand",
    "box",
    "others",
    "left.hand",
    "boss",
    "group",
    "it",
    "tags",
    "[1, 2]",
    "[]",
    "hand.value",
]
ATOMS = [
    *(
        "coins",
        "crown",
        "value",
        "points",
        "color",
        "type",
        "needs",
        "card",
        "card.value",
        "c",
        "c.color",
    ),
    *(
        "0",
        "1",
        "2",
        "-1",
        "1/2",
        '"red"',
        '"Otter"',
        '""',
        "yes",
        "me",
        "left.coins",
        "so_far",
        "this_round",
        "boss.points",
        "row",
    ),
]
SIGNS = ["+", "-", "*", "/", "//", "%", "^", "=", "!=", "<", ">=", "in", "not in", "and", "or"]
STEPS = [
    "{{{points}}}",
    "{{{points}, by: color, every: true}}",
    "{{{each}, {points}}}",
    "{{each: hand, {points}, {if}}}",
    "{{each: 'groups(hand, color)', {points}, says: 'a {{count(group)}}'}}",
    "{{{count}, points: [1, 3], repeat: true}}",
    "{{{count}, {where}, per: 2}}",
    "{{{sum}, of: hand}}",
    "{{{majority}, {points}, {broken_by}}}",
    "{{{majority}, points: [3, 1], by: color}}",
    "{{{compare}, {more}}}",
    "{{let: c, {is}, label: C}}",
    "{{choose: c, {among}}}",
    "{{{wild}, {among}}}",
    "{{wild: type='spirit', {among}, becomes: value}}",
    "{{{cancel}}}",
    "{{{cancel}, {from}}}",
    "{{sets: color, {of}, {points}}}",
    "{{each: hand, points: card.scoring}}",
]


def expression(chance, depth):
    def inner():
        return expression(chance, depth - 1)

    def some():
        return chance.choice(LISTS) if chance.random() < 0.8 else inner()

    match chance.randrange(9) if depth > 0 else chance.randrange(2):
        case 0:
            return chance.choice(ATOMS)
        case 1:
            return chance.choice(ATOMS[:2] + ATOMS[11:16] + LISTS)
        case 2 | 3:
            return f"({inner()} {chance.choice(SIGNS)} {inner()})"
        case 4:
            return f"({inner()} if {inner()} else {inner()})"
        case 5:
            return chance.choice(
                [
                    f"[{inner()} for c in {some()} if {inner()}]",
                    f"[{inner()}, {inner()}]",
                    f"(not {inner()})",
                ]
            )
    name = chance.choice([*FUNCTIONS, *["count", "sum", "has", "only"] * 4])
    least, most = FUNCTIONS[name].arguments
    return f"{name}({', '.join([some(), *(inner() for _ in range(chance.randint(least, min(most, 3)) - 1))])})"


class Formulas(dict):
    def __init__(self, chance):
        self.chance = chance

    def __missing__(self, key):
        text = expression(self.chance, self.chance.randint(0, 3))
        if self.chance.random() < 0.05:
            at = self.chance.randrange(len(text))
            text = (
                text[:at]
                + self.chance.choice([*'()[].,"`\\_{}#@é火２\u202e', "", " if "])
                + text[at + 1 :]
            )
        return formula(text, key)


def sound(steps, cards):
    try:
        game, problems = read_game(write(steps, cards=cards, holds=HOLDS))
    except PnpError:
        return None
    return None if has_error(problems) else game


@pytest.mark.parametrize("seed", range(2))
def test_any_formula_is_scored_or_refused(seed):
    chance, steps, scored = Random(seed), [], 0
    for _ in range(RUNS):
        step, cell = chance.choice(STEPS).format_map(Formulas(chance)), expression(chance, 2)
        cards = CARDS.replace("Wild.,", 'Wild.,"' + cell.replace('"', '""') + '"')
        try:
            if game := sound([*steps, step], cards):
                pads_of(game)
                report = check(parse_typed(tableau(*PLAYERS), "t"), game)
                assert report.to_json("ja")["players"] or not report.ok
                steps = [*steps[-2:], step] if report.players and "card.scoring" not in step else []
                scored += bool(report.players)
            elif not sound(steps or ["{points: 1}"], CARDS):
                steps = []
        except BaseException as error:
            error.add_note(f"steps: {[*steps, step]}, cell: {cell}")
            raise
    assert scored > RUNS / 50
