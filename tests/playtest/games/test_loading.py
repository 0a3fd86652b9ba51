"""Bots and sample hands put things on their cards, within the rules."""

from random import Random

import pytest

from checker.check import check
from checker.entry.samples import fair_deal, tableau_of
from components.files.yaml_reader import Document
from components.problems import InputError
from playtest.engines import engine_of
from rules.rulesets import holds_of
from tests.checker.games.declared.test_carrying import game

STEPS = ("{sum: eggs}", "{count: birds.tucked}", "{sets: animal, points: 9}")


def played(rules, seed):
    rng = Random(seed)
    state = engine_of(rules).deal(2, rng, None)
    while not state.over:
        state.apply(rng.choice(state.legal_actions()))
    return state.result().referee.to_data()


def entries(tableau):
    return [entry for player in tableau["players"] for entry in player["birds"]]


def test_the_checker_accepts_what_bots_load_and_gives_their_scores():
    rules = game(*STEPS, more="play: {birds: {by: draft, cards: 4}, face_down: [0, 1]}")
    seen = ""
    for seed in range(20):
        tableau = played(rules, seed)
        assert check(Document("", tableau), rules).problems == ()
        seen += " ".join(entries(tableau))
    assert all(extra in seen for extra in ("eggs", "tucked", "animal", "ringed", "face down"))
    assert "turned" not in seen


def test_play_says_how_many():
    rules = game(*STEPS, more="play: {birds: {cards: 3}, food: 7, eggs: 0}")
    assert all("7 food" in entry and "egg" not in entry for entry in entries(played(rules, 1)))
    with pytest.raises(InputError, match=r"within \[0, 9\]"):
        played(game(*STEPS, more="play: {food: 10}"), 1)


def test_loads_keep_within_the_games_checks():
    more = "checks: [{unless: 'sum(birds, food) <= 4', say: Too much.}]\nplay: {birds: {cards: 4}}"
    rules = game(*STEPS, more=more)
    for seed in range(10):
        assert check(Document("", played(rules, seed)), rules).problems == ()


def test_a_sample_hand_is_loaded_and_keeps_what_was_typed():
    rules = game(*STEPS)
    table, hands = fair_deal(rules, {}, [{"birds": ["old (eggs 2)"]}, {}], Random(3))
    report = check(tableau_of(holds_of(rules), table, dict(zip("AB", hands, strict=True))), rules)
    assert (report.problems, report.players[0].score) == ((), 2)
    assert any("egg" in entry for entry in hands[1]["birds"])
