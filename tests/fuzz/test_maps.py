"""Any typing of a map is scored or refused, and what is scored reads back the same."""

import json
from random import Random

import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from rules.loading import load_game
from rules.rulesets import holds_of
from tests.checker.games.declared.test_maps import EVERY_KIND, game

PIECES = [
    *("Ford", "Ford", "Castle", "Old Mill", "wood", "lake", "A1 e", "B2", "face down") * 2,
    *("-", ">", "/", "/", ",", ",", "\n", "(", ")", ":", ":1", ":lake", "?", "０", "（"),
    *("(turned 90)", "(60)", "(road n)", "(wood e)", "(1 crown)", "(? crowns)", "(turned ?)", "()"),
]


def typing(rng, depth=0):
    kind = rng.random()
    if kind < 0.6 or depth == 3:
        return rng.choice([" ", " ", ""]).join(rng.choices(PIECES, k=rng.randint(0, 4)))
    if kind < 0.9:
        return [typing(rng, depth + 1) for _ in range(rng.randint(0, 3))]
    return rng.choice([None, {rng.choice(PIECES): typing(rng, depth + 1)}])


@pytest.mark.parametrize("hold", EVERY_KIND)
def test_nothing_typed_is_a_crash(hold):
    loaded, rng = load_game(game(hold, "longest_path(m)")), Random(hold)
    [shape] = holds_of(loaded).every

    def checked(value):
        text = json.dumps({"players": [{"name": "Aki", "m": value}]}, ensure_ascii=False)
        return check(parse_typed(text, "t.yaml"), loaded)

    for _ in range(250):
        report = checked(typing(rng))
        assert report.players or not report.ok
        if report.players and (value := report.tableau["players"][0].get("m")):
            assert checked(value).tableau == report.tableau
            assert shape.drawing(value, "ja") and shape.show(value)
