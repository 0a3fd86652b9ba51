"""Which cards the report accuses, and what it says of a change."""

import re
from pathlib import Path

import pytest

from tests import ROOT
from tests.playtest.declared import COLORS, numbered, write_game

DRAFT = {"hand": "draft"}
SUITED = [{"id": f"{color}-{n}", "color": color} for color in COLORS for n in range(10)]
BY_COLOR = [
    {"count": "hand", "by": "color", "points": "squares"},
    {"majority": "group", "by": "color", "points": 2},
]


def simulated(pnp, folder, *options, games=300):
    run = pnp("simulate", "--game", folder, "--games", games, "--jobs", 1, "--json", *options)
    assert run.code == 0, run.err
    return run.json


def accused(found):
    return {card["id"]: card["verdict"] for card in found["cards"] if card["verdict"]}


def test_a_dealt_card_adds_its_points_less_the_mean(pnp):
    cards = simulated(pnp, write_game(numbered(*range(1, 6), count=20)), games=600)["cards"]
    for points, card in enumerate(cards, 1):
        assert card["adds"]["mean"] == pytest.approx(points - 3, abs=0.12)
        assert card["adds_anywhere"]["mean"] == pytest.approx(points - 3, abs=0.12)
        assert card["adds"]["low"] < card["adds"]["mean"] < card["adds"]["high"]
        assert (card["taken"]["rate"], card["verdict"]) == (None, None)


@pytest.mark.parametrize("play", [{}, DRAFT, {"hand": "market"}, {"hand": "draw"}])
@pytest.mark.parametrize("wins", ["highest", "lowest"])
def test_a_planted_card_is_found_and_nothing_else(pnp, play, wins):
    folder = write_game(numbered(12, -6, *[2, 3, 4] * 13), play=play, wins=wins)
    found = simulated(pnp, folder)
    good, bad = ("c0", "c1") if wins == "highest" else ("c1", "c0")
    verdicts = accused(found)
    assert [key for key, verdict in verdicts.items() if verdict == "too-strong"] == [good]
    assert verdicts[bad] == "never-worth-taking"
    assert any(re.match(rf"Too strong.*: {good} \([^,]*$", line) for line in found["findings"])
    if play == DRAFT:
        rates = {card["id"]: card["taken"]["rate"] for card in found["cards"]}
        assert (rates[good], rates[bad], len(verdicts)) == (1, 0, 2)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("play", [{}, DRAFT, {"hand": "market"}])
def test_a_deck_of_equal_cards_gets_no_accusations(pnp, play, seed):
    found = simulated(pnp, write_game(SUITED, BY_COLOR, play=play), "--seed", seed, games=150)
    assert not accused(found)
    assert all(len({key.split("-")[0] for key in pair["cards"]}) == 1 for pair in found["pairs"])


def test_enough_games_give_the_all_clear(pnp):
    found = simulated(pnp, write_game(numbered(*range(1, 9), count=5)), games=200)
    assert "No card stands out as too strong, or as never worth taking." in found["findings"]


def test_a_few_games_accuse_nothing_and_ask_for_more(pnp):
    found = simulated(pnp, write_game(numbered(50, *[1] * 39)), games=4)
    assert not accused(found) and any("too seldom to judge" in f for f in found["findings"])


def test_a_planted_pair_is_the_only_one(pnp):
    steps = [{"sum": "points"}, {"points": 8, "if": 'has(hand, "c3") and has(hand, "c7")'}]
    (pair,) = simulated(pnp, write_game(numbered(*[1, 2, 3] * 10), steps), games=1000)["pairs"]
    assert pair["cards"] == ["c3", "c7"] and pair["low"] <= 8 and pair["mean"] > 6


def test_a_shared_win_is_split(pnp):
    found = simulated(pnp, write_game(numbered(*[1] * 20)), games=5)
    assert [seat["win_rate"] for seat in found["seats"]] == [0.25] * 4
    assert found["no_winner"]["rate"] == 1


def test_one_core_or_two_give_the_same_report(pnp):
    options = ("simulate", "--game", write_game(SUITED, BY_COLOR, play=DRAFT), "--games", 60)
    assert pnp(*options, "--jobs", 1, "--json").out == pnp(*options, "--jobs", 2, "--json").out


def test_set_tries_a_cards_field_on_the_same_deals(pnp):
    folder = write_game(numbered(9, *[1] * 19))
    found = simulated(pnp, folder, "--set", "c0.points=1,9,13", "--html", "r.html", games=100)
    assert [c["set"] for c in found["comparisons"]] == [
        {"key": "c0.points", "value": v} for v in ("1", "9", "13")
    ]
    # All 20 cards are dealt to four players, so the mean moves by a quarter of the change.
    for comparison, change in zip(found["comparisons"], (-2, 0, 1), strict=True):
        score = comparison["changes"]["overall"][0]
        assert [score[key] for key in ("change", "low", "high")] == [change] * 3
    said = "\n".join(found["findings"])
    assert "c0.points=1: c0 no longer surely out of line" in said
    assert "c0.points=9: little or no change in what the card adds" in said
    page = Path("r.html").read_text(encoding="utf-8")
    assert re.findall(r'"row">(\d+[^<]*)<', page)[:3] == ["1", "9 (now)", "13"]


@pytest.mark.parametrize(
    ("setting", "mean"),
    [
        ("bonus=3", 8),
        ("scoring.bonus=3", 8),
        ("scoring.numbers.bonus=１.5", 6.5),
        ("steps.2.points=bonus * 4", 9),
        ("steps.Gift.points=max(2, 7)", 12),
        ("scoring.holds.hand.size=3", 4),
        ("Oak Tree.points=2", 11),
        ("oak.Points=2", 11),
        ("oak.count=30", 6),
    ],
)
def test_what_set_can_name(pnp, setting, mean):
    cards = [{"id": "oak", "title": "Oak tree", "points": 1, "count": 20}]
    steps = [{"sum": "points"}, {"points": "bonus", "label": "Gift"}]
    found = simulated(
        pnp, write_game(cards, steps, numbers={"bonus": 1}), "--set", setting, games=2
    )
    assert found["comparisons"][0]["scores"]["everyone"]["mean"] == mean


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("bonus", "bad-value"),
        ("bonus=1,,2", "bad-value"),
        ("bonsu=2", "unknown-key"),
        ("bonus=many", "bad-value"),
        ("c0.pints=2", "unknown-field"),
        ("c0.points=many", "formula"),
        ("c0.count=-1", "bad-count"),
        ("c99.points=2", "unknown-key"),
        ("steps.9.points=2", "unknown-key"),
    ],
)
def test_a_wrong_set_is_exit_2(pnp, setting, code):
    folder = write_game(numbered(*[1] * 20), numbers={"bonus": 1})
    run = pnp("simulate", "--game", folder, "--games", 2, "--set", setting, "--json")
    assert (run.code, run.codes) == (2, [code])


def test_set_changes_a_bundled_game_as_a_copy_would(pnp, edited):
    grotto = ("--variant", "grotto", "--players", 3)
    edits = (
        (
            "masters.yaml",
            "{kind: flat, points: 4}\n- id: master-t",
            "{kind: flat, points: 9}\n- id: master-t",
        ),
    )
    copy = simulated(pnp, edited("rumble-seed", *edits), *grotto, games=6)
    found = simulated(
        pnp,
        "rumble-seed",
        *grotto,
        "--set",
        "Master Crane.bonus.points=9",
        "--set",
        "shelter=2",
        games=6,
    )
    assert [c["seats"] for c in found["comparisons"]] == [copy["seats"], found["seats"]]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("values", ["5", "3,4,5", "2,3,4,5,7,8,9,10,11,12"])
def test_every_report_opens_with_at_most_ten_lines(pnp, lang, values):
    options = ("--games", 25, "--jobs", 1, "--set", f"stall-masks.value={values}", "--lang", lang)
    out = pnp("simulate", "--game", ROOT / "examples/lantern-market", *options).out
    _, *lines = out.split("\n\n")[0].splitlines()
    assert 2 <= len(lines) <= 10 and all(line.startswith("- ") for line in lines)


def test_a_fairer_variant_is_called_so(pnp):
    options = ("--players", 3, "--compare-variant", "starting-mana", "--compare-variant", "none")
    said = "\n".join(simulated(pnp, "rumble-seed", *options, games=400)["findings"])
    assert (
        "starting-mana: the seats are fairer" in said
        and "rumble-seed: little or no change in the seats' wins" in said
    )


def test_break_rules_are_compared_with_games_that_had_as_many(pnp):
    """Within the games of one length, what some rules gain the others lose."""
    found = simulated(pnp, "sotsugyo", "--players", 4, "--trial-games", 0, games=80)
    changes = [
        (r["score"]["against_all"]["change"], r["in_force"]["rate"]) for r in found["break_rules"]
    ]
    assert sum(change * share for change, share in changes) == pytest.approx(0, abs=1e-4)
    assert 3 < sum(change > 0 for change, _ in changes) < 12


def test_a_card_that_wins_the_game_is_too_strong_even_in_a_deck_that_varies(pnp):
    folder = write_game(numbered(15, *[*range(1, 11)] * 4), play=DRAFT)
    assert [k for k, v in accused(simulated(pnp, folder)).items() if v == "too-strong"] == ["c0"]


def test_a_penalty_that_a_pair_cancels_is_not_too_strong(pnp):
    steps = [{"by": "points", "points": "sum(group, points) * (count(group) != 2)"}]
    cards = numbered(30, *range(1, 7), count=8)
    found = simulated(
        pnp, write_game(cards, steps, wins="lowest", play={"hand": {"by": "draw", "turns": 6}})
    )
    assert accused(found).get("c0") != "too-strong"


def test_a_pair_is_found_within_a_round(pnp):
    steps = [{"sum": "points"}, {"points": 20, "if": 'has(hand, "c3") and has(hand, "c7")'}]
    rounds = {"count": 3, "holds": {"hand": {"decks": "cards", "size": 5}}, "steps": steps}
    folder = write_game(numbered(*[1, 2] * 10), [], holds={}, rounds=rounds)
    assert [pair["cards"] for pair in simulated(pnp, folder, games=600)["pairs"]] == [["c3", "c7"]]


def test_set_refuses_a_card_that_is_not_in_play(pnp):
    manifest = write_game(numbered(*[1] * 20)) / "game.yaml"
    more = "decks:\n- {id: big, min_players: 4, cards: [{id: sun, points: 1}]}\n"
    manifest.write_text(manifest.read_text().replace("decks:\n", more, 1))
    run = pnp("simulate", "--game", "game", "--players", 2, "--set", "sun.points=9", "--json")
    assert (run.code, run.codes) == (2, ["out-of-range"])


def unjudged(found):
    return {card["unjudged"] for card in found["cards"]}


def priced(*pairs):
    return [
        {"id": f"c{n}", "cost": cost, "points": points, "count": 8}
        for n, (cost, points) in enumerate(pairs)
    ]


@pytest.mark.parametrize("checks", [[], [{"unless": "sum(hand, cost) < 999", "say": "x"}]])
def test_a_dear_card_is_not_too_strong_beside_cheap_ones(pnp, checks):
    cards = priced((8, 6), *[(0, 0), (0, 1)] * 3)
    found = simulated(pnp, write_game(cards, play={"hand": "market"}, checks=checks))
    assert not accused(found) and unjudged(found) == {"cost"}
    assert "the cards' costs" in found["left_out"]
    assert not any("No card stands out" in line for line in found["findings"])


def test_a_card_is_judged_where_its_cost_cannot_excuse_it(pnp):
    cards = priced((1, 9), (5, -6), *[(2, 1), (3, 2)] * 3)
    found = simulated(pnp, write_game(cards))
    assert accused(found) == {"c0": "too-strong", "c1": "never-worth-taking"}


def test_a_change_that_bots_do_not_play_is_not_called_small(pnp):
    folder = write_game(priced((8, 6), *[(0, 1)] * 4))
    said = "\n".join(simulated(pnp, folder, "--set", "c0.cost=9", games=30)["findings"])
    assert "bots don't play what changed on c0" in said and "no change" not in said


def test_a_card_with_an_action_gets_no_verdict(pnp):
    cards = numbered(0, *[3] * 19)
    cards[0]["text"] = "Take another turn."
    first = simulated(pnp, write_game(cards, play=DRAFT), games=100)["cards"][0]
    assert (first["verdict"], first["unjudged"]) == (None, "text")


def test_a_greedy_bot_does_not_condemn_a_set(pnp):
    cards = numbered(0, *[2] * 7, count=5)
    steps = [{"sum": "points"}, {"count": "hand", "where": 'id = "c0"', "per": 3, "points": 30}]
    first, second, *_ = simulated(pnp, write_game(cards, steps, play=DRAFT), games=100)["cards"]
    assert (first["verdict"], first["unjudged"], second["unjudged"]) == (None, "sets", None)


def test_no_all_clear_while_a_card_may_still_stand_out(pnp):
    """With c3, which it meets in one game of five, c0 is worth 40."""
    steps = [{"sum": "points"}, {"points": 40, "if": 'has(hand, "c0") and has(hand, "c3")'}]
    found = simulated(pnp, write_game(numbered(*[1, 2] * 10), steps), games=45)
    assert not accused(found) and "few-games" in unjudged(found)
    assert not any("No card stands out" in line for line in found["findings"])


def test_a_cost_under_another_heading_is_noticed(pnp):
    cards = priced((8, 6), *[(0, 0), (0, 1)] * 3)
    for card in cards:
        card["upkeep"] = card.pop("cost")
    found = simulated(pnp, write_game(cards), games=100)
    assert not accused(found) and unjudged(found) == {"cost"}


def test_no_verdict_rests_on_a_number_that_bots_never_change(pnp):
    holds = {"hand": {"decks": "cards", "size": 5}, "coins": {"number": [0, 9]}}
    steps = [{"points": "sum(hand, points) * coins"}]
    found = simulated(pnp, write_game(numbered(9, *[1] * 19), steps, holds=holds), games=30)
    assert unjudged(found) == {"number"}
