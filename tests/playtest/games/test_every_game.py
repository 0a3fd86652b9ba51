"""One set of checks, run over every game, variant and player count."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest

from checker.check import check
from components.files.yaml_reader import parse_document
from components.loading.games import bundled_ids
from components.model.source import Source
from playtest.engine import IllegalActionError
from playtest.simulation.plan import Lineup, SimulatedGame
from playtest.simulation.simulate import simulate
from rules.loading import load_game
from rules.rulings import other_readings

SOURCES = [
    Source(game, variant=variant)
    for game in bundled_ids()
    for variant in (None, *load_game(game).manifest.variants)
]
MOST_ACTIONS = 3000


def named(source):
    return "-".join(filter(None, (source.name, source.variant)))


every_source = pytest.mark.parametrize("source", SOURCES, ids=named)
every_count = pytest.mark.parametrize("players", [3, 4])


@cache
def simulated_game_of(source):
    return SimulatedGame(source, {})


def positions(simulated, players, bot_name, seed):
    """Yield the state as dealt, and again after every action."""
    state = simulated.engine.deal(players, Random(seed), None)
    bot, rng = simulated.engine.bots[bot_name](), Random(seed)
    for _ in range(MOST_ACTIONS):
        yield state
        if state.over:
            return
        actions = state.legal_actions()
        state.apply(bot(state.view(), actions, rng) if len(actions) > 1 else actions[0])
    pytest.fail(f"game {seed} of the {bot_name} bots doesn't end")


def assert_accepted(simulated, played):
    data = played.referee.to_data()
    report = check(parse_document(json.dumps(data), "played.json")).to_json("en")
    assert report["ok"], report["problems"]
    assert [player["score"] for player in report["players"]] == list(played.scores)
    assert [player["claimed"] for player in report["players"]] == list(played.scores)
    names = [player["name"] for player in report["players"]]
    assert report["winner"] == (None if played.winner is None else names[played.winner])
    if simulated.game.rules == "sotsugyo":
        assert [year["year"] for year in data["years"]] == [1, 2, 3]


@every_source
@every_count
@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_games_end_with_every_card_and_the_checkers_scores(source, players, bot):
    simulated = simulated_game_of(source)
    for seed in range(12):
        dealt = None
        for state in positions(simulated, players, bot, seed):
            cards = Counter(state.cards())
            dealt = dealt or cards
            assert cards == dealt
            assert state.over or state.current in range(players)
        played = state.result()
        assert_accepted(simulated, played)
        assert len(set(played.roles)) == len(played.held) == players
        assert set().union(*played.held) <= set(simulated.engine.holdable())
        assert all(
            key in simulated.engine.counts or key.startswith("rule-") for key in played.counts
        )
        assert all(
            n in (0, 1) for k, n in played.counts.items() if k.startswith(("games-", "rule-"))
        )


@every_source
@every_count
def test_the_checker_accepts_games_under_every_other_reading(source, players):
    game = simulated_game_of(source).game
    for ruling, reading in other_readings(game.open_points, game.rulings):
        simulated = SimulatedGame(source, {ruling.id: reading})
        for number in range(3):
            played = simulated.play(Lineup(("greedy",) * players, "random"), 1, number)
            assert played.referee.rulings[ruling.id] == reading
            assert_accepted(simulated, played)


@every_source
@every_count
def test_an_illegal_action_is_refused_and_changes_nothing(source, players):
    """Try both made-up actions and real ones from other moments of the game."""
    simulated, seen, rng = simulated_game_of(source), {}, Random(0)

    def snapshot(state):
        return state.current, list(state.legal_actions()), list(state.cards())

    for state in positions(simulated, players, "random", 1):
        legal = [] if state.over else list(state.legal_actions())
        seen |= dict.fromkeys(legal)
        stale = [action for action in seen if action not in legal]
        before = snapshot(state)
        for action in ["flip the table", None, *rng.sample(stale, min(4, len(stale)))]:
            with pytest.raises(IllegalActionError) as refusal:
                state.apply(action)
            assert all(refusal.value.rule)
        assert snapshot(state) == before
    *_, undisturbed = positions(simulated, players, "random", 1)
    assert state.result() == undisturbed.result()


@every_source
@every_count
def test_greedy_beats_random(source, players):
    run = simulate(
        source, players=players, games=36, bots="random", challenger="greedy", trial_games=0, jobs=1
    )
    assert run.summary.challenger.wins.interval.low > run.fair_share + 0.1


@every_source
def test_look_ahead_beats_greedy(source):
    """Measure its lead in points over the others, which shows sooner than its win rate does.

    Play stops once the lead is 2.5 standard errors, which equal bots seldom reach.
    """
    simulated, lineup, leads = simulated_game_of(source), Lineup(("greedy",) * 3, "look-ahead"), []
    for number in range(360):
        scores = simulated.play(lineup, 1, number).scores
        leads.append(1.5 * (scores[lineup.challenger_seat(number)] - fmean(scores)))
        if len(leads) % 30 == 0 and fmean(leads) > 2.5 * stdev(leads) / len(leads) ** 0.5:
            return
    pytest.fail(f"look-ahead leads by only {fmean(leads):.2f} points a game")


SCRIPT = """
import json, multiprocessing, sys
from components.model.source import Source
from playtest.simulation.simulate import simulate

multiprocessing.set_start_method("spawn")
first, *others = (Source(sys.argv[1], variant=name) for name in sys.argv[3:])
run = simulate(first, players=int(sys.argv[2]), games=4, challenger="look-ahead", compare=others, jobs=2)
print(json.dumps(run.to_json("en")))
"""


@pytest.mark.parametrize("game", bundled_ids())
@every_count
def test_results_depend_on_neither_cores_nor_hash_seed_nor_start_method(game, players):
    first, *others = sources = [source for source in SOURCES if source.name == game]
    here = simulate(
        first, players=players, games=4, challenger="look-ahead", compare=others, jobs=1
    )
    there = subprocess.run(
        [sys.executable, "-c", SCRIPT, game, str(players), *(s.variant or "none" for s in sources)],
        env=os.environ | {"PYTHONHASHSEED": str(players)},
        capture_output=True,
        text=True,
    )
    assert there.stdout == json.dumps(here.to_json("en")) + "\n", there.stderr
