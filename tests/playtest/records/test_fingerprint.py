import pytest

from playtest.records.fingerprint import fingerprint
from rules.loading import load_game


@pytest.mark.parametrize(
    ("game", "edit", "matters"),
    [
        ("sotsugyo", ("game.yaml", "  cutoff: 7", "  cutoff: 8"), True),
        ("sotsugyo", ("game.yaml", "1: {skp: 3}", "1: {skp: 4}"), True),
        ("sotsugyo", ("game.yaml", "min_players: 4", "min_players: 3"), True),
        ("sotsugyo", ("students.csv", "5,3,1,4,2", "3,5,1,4,2"), True),
        ("sotsugyo", ("breaks.yaml", "keep-upright, cards: 2", "keep-upright, cards: 1"), True),
        ("rumble-seed", ("treasures.yaml", "cost: {wind: 2}", "cost: {fire: 2}"), True),
        ("rumble-seed", ("game.yaml", "value: 3, count: 8}\n      - {value: 5, count: 8", "value: 3, count: 9}\n      - {value: 5, count: 7"), True),
        ("rumble-seed", ("game.yaml", "value: 3, count: 8}\n      - {value: 5,", "value: 5, count: 8}\n      - {value: 3,"), False),
        ("rumble-seed", ("treasures.yaml", "{water: 1, earth: 1}", "{earth: 1, water: 1}"), False),
        ("rumble-seed", ("treasures.yaml", "翡翠の瓢箪", "ひょうたん"), False),
        ("rumble-seed", ("game.yaml", "{en: Fire, ja: 火}", "{en: Flame, ja: 炎}"), False),
        ("sotsugyo", ("game.yaml", "draft 8", "draft 9"), False),
        ("sotsugyo", ("game.yaml", "#0072B2", "#000080"), False),
    ],
)  # fmt: skip
def test_only_what_affects_play_changes_it(edited, game, edit, matters):
    assert (fingerprint(load_game(edited(game, edit))) != fingerprint(load_game(game))) == matters
