"""The ways in which cards reach the players of a game with declared scoring."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from checker.games.declared.running_score import RunningScore
from checker.games.declared.scoring import score
from components.model.source import Source
from playtest.engine import IllegalActionError
from playtest.simulation.plan import SimulatedGame
from rules.formulas.values import CardCopy, items
from tests import ROOT
from tests.playtest.declared import MIXED, MIXED_STEPS, numbered, write_game

WAYS = {
    "dealt": "deal",
    "kept": {"offer": 7},
    "draft": {"by": "draft", "offer": 6},
    "market": {"by": "market", "offer": 3, "alternate": True},
    "tableau": {"by": "market", "refill": False},
    "draw": {"by": "draw", "turns": 9, "offer": 2},
    "rummy": {"by": "draw", "pick_up": "top"},
    "realms": {"by": "draw", "pick_up": "any"},
}
every_way = pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)


def states(folder, players=3, bot="random", seed=1):
    game = SimulatedGame(Source(folder), {})
    state = game.engine.deal(players, rng := Random(seed), None)
    choose = game.engine.bots[bot]()
    while not state.over:
        yield state
        state.apply(choose(state.view(), state.legal_actions(), rng))
    yield state


def simulated(pnp, folder, *options):
    run = pnp("simulate", "--game", folder, "--jobs", 1, "--json", *options)
    assert run.code == 0, run.err
    return run.json


def tableaux(pnp, folder, *options):
    """Return the final tableaux of some games, once the checker has accepted each with its claims."""
    simulated(pnp, folder, "--games", 8, "--tableaux", "out", *options)
    for path in (paths := sorted(Path("out").iterdir())):
        assert pnp("check", path, "--game", folder, "--json").json["ok"], path.read_text()
    return [json.loads(path.read_text()) for path in paths]


@every_way
@pytest.mark.parametrize("bot", ["random", "greedy", "look-ahead"])
def test_no_card_is_lost_and_the_checker_accepts_every_end(pnp, way, bot):
    folder = write_game(MIXED, MIXED_STEPS, play={"hand": way})
    for state in states(folder, bot=bot):
        assert Counter(state.cards()) == {card["id"]: 2 for card in MIXED}
    for tableau in tableaux(pnp, folder, "--bot", bot):
        assert [len(player["hand"]) for player in tableau["players"]] == [5] * 4


@pytest.mark.parametrize("way", [*WAYS.values()][1:], ids=[*WAYS][1:])
def test_bots_beat_a_random_one_and_an_illegal_action_changes_nothing(pnp, way):
    folder = write_game(MIXED, MIXED_STEPS, play={"hand": way})
    for bot in ("greedy", "look-ahead"):
        found = simulated(pnp, folder, "--games", 60, "--bot", "random", "--challenger", bot)
        assert found["challenger"]["low"] > 0.25
    state = next(states(folder))
    before = list(state.legal_actions()), list(state.cards())
    with pytest.raises(IllegalActionError):
        state.apply(("take", "the table"))
    assert (list(state.legal_actions()), list(state.cards())) == before


def test_a_draft_passes_left_then_right_and_picks_stay_face_down():
    way = {"by": "draft", "cards": 2, "offer": 3, "rounds": 2, "alternate": True}
    holds = {"hand": {"decks": "cards"}}
    views = [
        state.view()
        for state in states(write_game(numbered(*range(30)), holds=holds, play={"hand": way}))
        if not state.over
    ]
    offers = [set(view.offered) for view in views]
    assert [len(offer) for offer in offers] == [3, 3, 3, 2, 2, 2] * 2
    assert all(offers[3 + (seat + 1) % 3] < offers[seat] for seat in range(3))
    assert all(offers[9 + (seat - 1) % 3] < offers[6 + seat] for seat in range(3))
    assert [sum(len(own[0]) for own in view.holdings) for view in views[:6]] == [0, 0, 0, 3, 3, 3]


@pytest.mark.parametrize(("way", "sees"), [("rummy", False), ("kept", False), ("market", True)])
def test_a_bot_sees_only_open_hands(way, sees):
    *_, last, _ = (
        state.over or state.view() for state in states(write_game(MIXED, play={"hand": WAYS[way]}))
    )
    seen = [any(type(card) is CardCopy for card in items(own[0])) for own in last.holdings]
    assert seen == [sees or seat == last.seat for seat in range(3)]


def test_greedy_bots_share_an_open_market_best_first(pnp):
    """Of 1 to 8, two players take 8, 6, 4, 2 and 7, 5, 3, 1; turning back, 8, 5, 4, 1 and 7, 6, 3, 2."""
    holds = {"hand": {"decks": "cards", "size": 4}}
    for alternate, wins, means in (
        (False, "highest", [20, 16]),
        (True, "highest", [18, 18]),
        (False, "lowest", [16, 20]),
    ):
        way = {"by": "market", "offer": 8, "alternate": alternate}
        folder = write_game(numbered(*range(1, 9)), holds=holds, play={"hand": way}, wins=wins)
        seats = simulated(pnp, folder, "--players", 2, "--games", 3)["seats"]
        assert [seat["score"]["mean"] for seat in seats] == means
        assert [seat["win_rate"] for seat in seats] == ([0.5, 0.5] if alternate else [1, 0])


def test_rounds_grids_roles_numbers_and_shared_cards(pnp):
    folder = write_game(
        MIXED,
        [{"each": "connected(garden, color)", "points": "count(group)"}, {"count": "coins"}],
        rounds={"count": 2, "holds": {"hand": {"decks": "cards"}}, "steps": [{"sum": "points"}]},
        holds={
            "garden": {"decks": "cards", "grid": "3x2"},
            "guild": {"one_of": ["north", "south", "east", "west"], "supply": 1},
            "coins": {"number": [0, 9], "supply": 6},
            "crown": {"yes_no": True, "supply": 1},
        },
        table={"omen": {"one_of": "cards"}},
        play={"hand": {"by": "draft", "cards": {3: 9, 4: 8}}, "coins": [1, 3], "crown": 1},
    )
    for tableau in tableaux(pnp, folder):
        players = tableau["players"]
        assert {len(p[key]) for p in players for key in ("hand-1", "hand-2")} == {8}
        assert {tuple(map(len, player["garden"])) for player in players} == {(3, 3)}
        assert len({player["guild"] for player in players}) == 4 and tableau["omen"]
        assert sum(player.get("crown", 0) for player in players) == 1
    found = simulated(pnp, folder, "--games", 2)
    assert found["left_out"] == ["the placing of cards in Garden"]
    assert "Garden: 6 dealt to each" in found["assumed"]
    assert pnp("simulate", "--game", folder, "--players", 2, "--json").codes == ["missing-key"]


@every_way
def test_the_games_own_checks_are_kept(pnp, way):
    checks = [{"unless": 'count(hand, color = "red") <= 2', "say": "Two reds at most."}]
    folder = write_game(MIXED, MIXED_STEPS[:1], checks=checks, play={"hand": way})
    for tableau in tableaux(pnp, folder, "--players", 2):
        assert all(sum("red" in card for card in p["hand"]) <= 2 for p in tableau["players"])


def test_a_check_that_bots_cannot_keep_is_named(pnp):
    folder = write_game(MIXED, checks=[{"unless": "count(hand) = 9", "say": "Nine."}])
    assert simulated(pnp, folder, "--games", 1)["left_out"] == [
        "keeping to the game's checks, in 1 game"
    ]


def test_what_is_left_out_is_named_first(pnp):
    cards = [
        {**card, "cost": 2, "text": "Draw a card." * (card["id"] == "c0")}
        for card in numbered(*[1] * 20)
    ]
    folder = write_game(cards, holds={"hand": {"decks": "cards"}, "coins": {"number": [0, 9]}})
    run = pnp("simulate", "--game", folder, "--games", 5, "--jobs", 1)
    assert run.out.splitlines()[1:3] == [
        "- Not simulated: Coins (always 0); the text of 1 card; the cards' costs.",
        "- Assumed, for want of 'play': Hand: 5 dealt to each.",
    ]
    assert [p["code"] for p in simulated(pnp, folder, "--games", 1)["problems"]] == [
        "not-simulated"
    ] * 3


def test_cribbage_needs_no_lines_and_agrees_with_the_known_mean(pnp):
    """The mean of all 12,994,800 hands with their starters is 4.769."""
    found = simulated(pnp, ROOT / "examples/cribbage", "--games", 1000, "--players", 2)
    first, dealer = (seat["score"] for seat in found["seats"])
    assert first["low"] < 4.769 < first["high"] and dealer["low"] > 9
    assert len(found["cards"]) == 52
    assert {card["id"][:2] for card in found["cards"] if card["verdict"]} == {"5-"}
    assert all("crib" not in t["players"][0] for t in tableaux(pnp, ROOT / "examples/cribbage"))


def test_a_table_with_a_points_column_plays(pnp):
    Path("cards.csv").write_text("Name;VP;Copies\nOak;1;20\nElm;3;20\n", encoding="utf-8")
    found = simulated(pnp, "cards.csv", "--games", 50)
    assert found["assumed"] == ["Cards: 10 dealt to each"]
    assert found["scores"]["everyone"]["mean"] == 20


@pytest.mark.parametrize("lang", ["en", "ja"])
@every_way
def test_a_transcript_ends_with_the_scores(pnp, way, lang):
    folder = write_game(MIXED, play={"hand": way})
    told = pnp("simulate", "--game", folder, "--transcript", "--lang", lang, "--json").json
    assert all(
        f"{p['name']} {p['claimed']}" in told["transcript"][-1] for p in told["tableau"]["players"]
    )
    assert all(
        any(card in line for line in told["transcript"])
        for card in told["tableau"]["players"][0]["hand"]
    )


@pytest.mark.parametrize(
    ("play", "code"),
    [
        ({"hnad": "draft"}, "unknown-key"),
        ({"hand": "auction"}, "bad-value"),
        ({"hand": {"by": "draft", "turns": 2}}, "unknown-key"),
        ({"hand": {"by": "draft", "cards": [4, 5]}}, "bad-value"),
        ({"hand": {"cards": 6}}, "bad-value"),
        ({"hand": 5}, "bad-value"),
        ({"hand": {"by": "draft", "rounds": 3}}, "bad-value"),
        ({"hand": {"to": "first"}}, "bad-value"),
        ({"hand": {"by": "draft", "offer": 4}}, "too-few-cards"),
        ({"hand": {"by": "draft", "offer": 11}}, "too-few-cards"),
    ],
)
def test_a_wrong_play_is_named_with_its_line(pnp, play, code):
    run = pnp("simulate", "--game", write_game(MIXED, play=play), "--games", 4, "--json")
    assert (run.code, run.codes) == (1, [code])
    assert re.search(r"game.yaml:\d+, scoring.play.h", pnp("simulate", "--game", "game").err)


def test_a_cell_that_cannot_be_scored_stops_the_run_in_any_process(pnp):
    run = pnp("simulate", "--game", write_game(numbered(*[1] * 19, "")), "--json")
    assert run.code == 1 and "c19" in run.out


@pytest.mark.parametrize(
    "steps",
    [
        MIXED_STEPS,
        [{"cancel": 'color = "red" and has(hand, "blue-1")'}, *MIXED_STEPS],
        [{"wild": "points = 1", "becomes": "color"}, {"sets": "color", "points": 7}],
        [{"count": "hand", "by": "color", "points": "squares"}, {"compare": "so_far", "more": 1}],
    ],
)
@pytest.mark.parametrize("ordered", [False, True])
def test_a_running_score_is_always_the_checkers(steps, ordered):
    steps = [*steps, *[{"count": "hand", "where": "position = 2 and points > 2"}] * ordered]
    holds = {"hand": {"decks": "cards", "size": 5, "ordered": ordered}}
    game = SimulatedGame(Source(write_game(MIXED, steps, holds=holds, play={"hand": "market"})), {})
    box, running, rng = game.engine.box, RunningScore(game.engine.box, 3), Random(1)
    for seed in range(6):
        state = game.engine.deal(3, Random(seed), None)
        while not state.over:
            table, view = state.table, state.view()
            running.update(table.values, frozenset([0]))
            card = rng.choice([*view.offered.values()])
            tried = running.scores_if(
                view.seat, (0, box.held[0].hold.things_seen((*view.own, card)))
            )
            assert running.scores() == score(box, table.tableau(), {}).scores
            state.apply(next(a for a in state.legal_actions() if a.card == card.card.id))
            assert tried == score(box, table.tableau(), {}).scores


def test_a_check_at_the_end_sees_the_cards_of_all_the_rounds(pnp):
    rounds = {"count": 2, "holds": {"hand": {"decks": "cards"}}, "steps": [{"sum": "points"}]}
    checks = [{"unless": "count(hand) = 3", "say": "It has {count(hand)}."}]
    folder = write_game(
        numbered(1, count=9), [], holds={}, rounds=rounds, checks=checks, players=[1]
    )
    for second, codes in (("[c0, c0]", []), ("[c0]", ["failed-check"])):
        Path("t.yaml").write_text(f"players: [{{name: A, hand-1: [c0], hand-2: {second}}}]")
        assert pnp("check", "t.yaml", "--game", folder, "--json").codes == codes


def test_a_step_by_a_column_can_still_ask_each_card_for_that_column(pnp):
    steps = [{"by": "points", "points": "sum(group, points) + count(hand, points > points)"}]
    folder = write_game(numbered(2, 7, count=5), steps, players=[1])
    Path("t.yaml").write_text("players: [{name: A, hand: [3x c0, 2x c1]}]")
    assert pnp("check", "t.yaml", "--game", folder, "--json").json["players"][0]["score"] == 22
