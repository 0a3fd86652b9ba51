"""Bots in games with teams, a goal, a condition or a match."""

from pathlib import Path

import pytest

import pnp
from components.model.source import Source
from components.problems import InputError
from playtest.engine import play, random_bot
from playtest.games.declared.engine import DeclaredEngine
from playtest.games.declared.standing import Standing
from playtest.simulation.report.sections import sections
from playtest.simulation.simulate import simulate, transcribe
from rules.edits import Edit
from rules.loading import load_game
from tests import ROOT
from tests.playtest.declared import numbered, write_game

CARDS = numbered(1, 2, 3, 4, 5, 6, count=8)
HAND = {"hand": {"decks": "cards", "size": 2}}
DRAFT = {"hand": {"by": "draft", "cards": 2, "offer": 4}}
SUM = [{"sum": "points", "of": "hand"}]
ROUND = {"holds": HAND, "steps": SUM}
CREW = {"crew": {"one_of": ["north", "south"]}}
NO_END = {"holds": {}, "steps": []}

GAMES = {
    "partners": {"teams": "opposite", "holds": HAND, "play": DRAFT},
    "a team's holds": {
        "teams": {
            "count": 2,
            "holds": {
                "loot": {"decks": "cards", "size": 2},
                "boats": {"number": [1, 5], "default": 3},
            },
            "steps": [{"sum": "points", "of": "loot"}, {"points": "boats"}],
        },
        "holds": HAND,
        "steps": SUM,
        "play": {"loot": {"by": "draft", "cards": 2}, "boats": [1, 5]},
    },
    "chosen teams": {
        "teams": {"by": "crew", "size": 2, "holds": {"boats": {"number": [1, 5]}}},
        "holds": HAND | CREW,
        "play": DRAFT | {"boats": [1, 5]},
    },
    "together": {
        "wins": "together",
        "goal": "score >= 34",
        "grades": {"30": "Fair", "38": "Great"},
        "holds": HAND,
        "play": DRAFT,
    },
    "only graded": {"wins": "together", "grades": {"0": "Fair"}, "holds": HAND, "play": DRAFT},
    "no points": {
        "wins": "together",
        "holds": {"oil": {"number": [0, 5]}},
        "steps": [],
        "goal": "sum(players, oil) >= 10",
        "play": {"oil": [0, 5]},
    },
    "conditions": {
        "holds": HAND,
        "wins_if": "sum(hand, points) = 2",
        "out_if": "score = 7",
        "play": DRAFT,
    },
    "a match": NO_END | {"teams": 2, "rounds": ROUND | {"target": 50}, "play": DRAFT},
    "knock-out": NO_END
    | {"wins": "lowest", "rounds": ROUND | {"out_if": "score > 12"}, "play": DRAFT},
    "changing teams": NO_END
    | {
        "rounds": {
            "target": 6,
            "holds": HAND | {"declarer": {"yes_no": True}},
            "teams": {"by": "declarer", "steps": [{"majority": "sum(hand, points)", "points": 2}]},
        },
        "play": {"declarer": [0, 1]} | DRAFT,
    },
}

PAIRED = ("partners", "a team's holds", "chosen teams", "a match")


def run(scoring, games=20, players=4, cards=CARDS, **options):
    game = write_game(cards, players=(1, 2, 3, 4), **scoring)
    return simulate(Source(str(game)), players=players, games=games, jobs=1, **options)


def said(result):
    return " ".join(line.en for line in result.findings)


@pytest.mark.parametrize("name", GAMES)
def test_the_checker_accepts_every_game_and_agrees_on_its_winners(name):
    edit = Edit("c0.points", "2")
    result = run(GAMES[name], games=8, tableaux=Path("out"), edits=[edit] * (name != "no points"))
    wins, won = [0.0] * 4, 0
    for file in Path("out").glob("*.json"):
        report = pnp.check(file, game=Path("game"))
        assert (report.ok, report.standing) == (True, "settled"), report.problems
        won += bool(report.winners)
        sides = len(report.winners) / (2 if name in PAIRED else 1)
        for winner in report.winners:
            wins[int(winner[1:]) - 1] += 1 / sides / 8
    if result.summary.seats:
        assert [seat.wins.value for seat in result.summary.seats] == pytest.approx(wins)
    elif result.summary.sides.success.out_of:
        assert result.summary.sides.success.total == won
    assert sections(result) and result.to_json("ja")["unfinished"] == 0


@pytest.mark.parametrize("name", GAMES)
def test_bots_keep_the_score_that_the_checker_gives(name):
    engine = DeclaredEngine(load_game(write_game(CARDS, **GAMES[name])))
    standing = Standing(engine.box, 4)  # one for all the games, as a bot has
    for seed in "abcd":
        played = play(engine, [random_bot()] * 4, seed)
        holds = [held.hold for held in engine.box.held]
        seen = [
            [h.things_seen(t) for h, t in zip(holds, own, strict=True)] for own in played.things
        ]
        standing.update(seen, frozenset(range(played.ending.rounds + 1)))
        assert tuple(standing.scores()) == played.scores


def test_a_bot_takes_what_scores_for_its_partner():
    steps = [{"points": "sum(partner.hand, points)"}]
    play = {"hand": {"by": "deal", "cards": 1, "offer": 6}}
    scoring = {"teams": "opposite", "holds": {"hand": {"decks": "cards", "size": 1}}}
    result = run(scoring | {"steps": steps, "play": play}, cards=numbered(0, 1, count=40))
    assert result.summary.cards[1].taken.value > result.summary.cards[0].taken.value
    assert result.summary.scores[0].mean.value > 1.8


def test_one_against_three_is_uneven_beside_a_fair_share_of_a_half():
    result = run({"teams": [[1], [2, 3, 4]], "holds": HAND}, games=40)
    assert result.fair_share == 0.5
    assert [team.id for team in result.summary.sides.teams] == ["Seat 1", "Seats 2, 3 and 4"]
    assert "The teams are uneven. Wins, where 50% is fair" in said(result)
    assert "seat" not in said(result) and "no sole winner" not in said(result)


def test_a_bot_goes_for_a_condition_before_points():
    scoring = {"holds": {"hand": {"decks": "cards", "size": 1}}, "wins_if": "has(hand, points = 1)"}
    play = {"hand": {"by": "deal", "cards": 1, "offer": 6}}
    result = run(scoring | {"play": play}, players=1, cards=numbered(1, 2, 3, 4, 5, 6))
    assert result.summary.sides.success.value == 1
    assert {card.unjudged for card in result.summary.cards} == {"goal"}


def test_the_rate_of_success_is_that_of_the_dice():
    """Two numbers from 0 to 5 make 7 or more in 10 of 36 ways."""
    scoring = GAMES["no points"] | {"goal": "sum(players, oil) >= 7"}
    write_game([{"id": "a"}], **scoring)
    result = pnp.simulate(Path("game"), players=2, games=400)
    assert result.success.low < 10 / 36 < result.success.high
    assert (result.seats, result.teams) == ((), {})


def test_a_game_that_is_only_graded_has_no_wins():
    grades = {"0": "Fair", "16": "Great", "17": "Best"}
    result = run({"wins": "together", "grades": grades, "holds": HAND}, cards=numbered(2, count=8))
    assert "Grades: Fair 0%, Great 100%, Best 0%." in said(result)
    data = result.to_json("en")
    assert (data["success"], data["fair_share"], data["cards"][0]["win_rate"]) == (None,) * 3


def test_a_match_stops_at_its_target():
    scoring = NO_END | {"rounds": ROUND | {"target": 18}}
    result = run(scoring, games=3, cards=numbered(2, count=8))
    assert result.summary.sides.rounds.mean.value == 5


def test_a_match_that_never_ends_gives_no_win_rates():
    scoring = NO_END | {"rounds": ROUND | {"target": 18, "play_on_if_tied": True}}
    result = run(scoring, games=2, cards=numbered(2, count=8), bots=["greedy", "random"] * 2)
    assert "2 matches that weren't over after 40 rounds" in said(result)
    assert result.summary.seats == () and sections(result)
    lines = transcribe(Source("game"), players=2).lines
    assert lines[-1].en.endswith("the match isn't over after 40 rounds.")


def test_a_match_in_which_bots_can_do_nothing_is_refused_with_the_fix():
    with pytest.raises(InputError, match=r"add 'bid: \[0, 13\]' under 'play'"):
        simulate(Source(str(ROOT / "examples/spades")), jobs=1)
