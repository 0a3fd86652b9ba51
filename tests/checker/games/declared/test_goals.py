"""Games that are won or lost against a goal or by a condition, and players who are out."""

from pathlib import Path

import pytest

from tests.declared import codes
from tests.winning import declare, played, refusal, result

OIL = "holds: {oil: {number: [0, 9]}}\n"
LIGHT = f"{OIL}table: {{lit: {{yes_no: true}}}}\nwins: together\n"
FAME = "holds: {fame: {number: [0, 9]}, lives: {number: [0, 9]}}\nsteps: [{points: fame}]\n"


def players(*pairs):
    return [f"fame: {fame}, lives: {lives}" for fame, lives in pairs]


@pytest.mark.parametrize(
    ("lit", "outcome", "winners"), [("no", "lost", []), ("yes", "won", ["Ida", "Jon"])]
)
def test_all_win_or_all_lose(pnp, lit, outcome, winners):
    declare(LIGHT + "steps: [{points: 1, if: lit}]\ngoal: lit")
    Path("t.yaml").write_text(
        f"lit: {lit}\nplayers: [{{name: Ida, oil: 1}}, {{name: Jon, oil: 2}}]"
    )
    run = pnp("check", "t.yaml", "--game", "game", "--json", "--save")
    assert (run.code, run.json["outcome"], run.json["winners"]) == (0, outcome, winners)
    assert (run.json["standing"], run.json["tie_break"]) == ("settled", None)
    assert [player["score"] for player in run.json["players"]] == [int(lit == "yes")] * 2


@pytest.mark.parametrize(
    ("goal", "winners"),
    [
        ("sum(players, oil) >= 10", "AB"),
        ("oil >= 11", ""),
        ("all(players, oil > 3)", ""),
        ("score = 0", "AB"),
    ],
)
def test_a_goal_needs_no_points(goal, winners):
    assert result(declare(f"{LIGHT}goal: {goal}"), "oil: 3", "oil: 7") == ([0, 0], winners)


@pytest.mark.parametrize(
    ("steps", "wanted"),
    [
        ("{points: oil}", 10),
        ("{points: oil * oil}", 58),
        ("{points: 'sum(players, oil)'}", 10),
        ("{points: 4}", 4),
        ("{let: all, is: 'sum(players, oil)'}, {points: all}", 10),
        ("{points: oil}, {points: 5, if: so_far >= 10}", 15),
    ],
)
def test_nothing_counts_twice(steps, wanted):
    game = declare(f"{LIGHT}goal: score >= 10\nsteps: [{steps}]")
    assert result(game, "oil: 3", "oil: 7") == ([wanted] * 2, "AB" if wanted >= 10 else "")


def test_a_blank_leaves_the_goal_open():
    report = played(declare(f"{LIGHT}goal: oil >= 10"), "oil: 3", "")
    assert (codes(report), report.to_json("en")["outcome"]) == (["missing-number"], None)


def test_a_false_claim_where_the_table_has_everything():
    game = declare(
        "table: {n: {number: [0, 9]}}\nwins: together\nsteps: [{points: n}]\ngoal: n > 1"
    )
    assert codes(played(game, "claimed: 4", "claimed: 5", table="n: 5")) == ["false-claim"]


def test_totals_alone_decide_no_goal():
    report = played(
        declare(f"{LIGHT}goal: lit\nsteps: [{{points: oil}}]"), "claimed: 4", "claimed: 4"
    )
    assert (report.standing, report.winners, report.result.outcome) == ("unverified", (), None)


@pytest.mark.parametrize(("oil", "grade"), [(0, None), (1, "Dim"), (4, "Dim"), (5, "Bright")])
def test_a_game_that_is_only_graded(oil, grade):
    game = declare(LIGHT + "steps: [{points: oil}]\ngrades: {5+: Bright, 1: Dim}")
    found = played(game, f"oil: {oil}", "oil: 0").to_json("en")
    assert (found.get("grade"), found["outcome"], found["winners"]) == (grade, None, [])


@pytest.mark.parametrize(
    ("more", "pairs", "winners", "out"),
    [
        ("wins_if: lives = 9", [(9, 1), (1, 9), (0, 1)], "B", ()),
        ("wins_if: lives = 9", [(9, 1), (1, 9), (2, 9)], "C", ()),
        ("wins_if: lives = 9", [(9, 1), (1, 8)], "A", ()),
        ("wins_if: [lives = 9, lives = 8]", [(9, 8), (1, 9)], "B", ()),
        ("out_if: lives = 0", [(9, 0), (1, 1), (1, 1)], "BC", (0,)),
        ("out_if: lives = 0", [(9, 0), (1, 0)], "", (0, 1)),
        ("out_if: lives = 0\nwins_if: fame = 9", [(9, 0), (1, 1)], "B", (0,)),
        ("out_if: score > 7", [(8, 0), (7, 0), (1, 0)], "B", (0,)),
        ("goal: lives > 2", [(9, 2), (1, 3)], "B", ()),
        ("goal: sum(players, lives) > 9", [(9, 2), (1, 3)], "", ()),
        ("goal: sum(players, lives) > 9\nwins_if: lives = 3", [(9, 2), (1, 3)], "B", ()),
        ("teams: 2\nwins_if: lives = 9", [(9, 1), (0, 0), (9, 1), (0, 9)], "BD", ()),
        ("teams: 2\nout_if: lives = 0", [(9, 0), (1, 1), (0, 1), (1, 1)], "AC", (0,)),
        ("teams: 2\nout_if: lives = 0", [(9, 0), (1, 1), (0, 0), (1, 1)], "BD", (0, 2)),
        ("teams: {count: 2, wins_if: lives >= 9}", [(9, 1), (0, 5), (9, 1), (0, 4)], "BD", ()),
        ("wins: together\nout_if: lives = 0", [(1, 0), (1, 1)], "AB", (0,)),
        ("wins: together\nout_if: lives = 0", [(1, 0), (1, 0)], "", (0, 1)),
        ("wins: together\nwins_if: lives = 9", [(1, 0), (1, 8)], "", ()),
    ],
)
def test_conditions(more, pairs, winners, out):
    game = declare(FAME + more)
    assert result(game, *players(*pairs))[1] == winners
    assert played(game, *players(*pairs)).result.out == out


@pytest.mark.parametrize(("fame", "outcome", "winner"), [(4, "lost", None), (5, "won", "Aki")])
def test_a_solo_game(fame, outcome, winner):
    found = played(declare(FAME + "goal: score >= 5"), f"fame: {fame}").to_json("en")
    assert (found["outcome"], found["winner"]) == (outcome, winner)


def test_an_adjustment_counts_towards_the_goal():
    bonus = "fame: 4, adjustments: [{points: 1, note: bonus}]"
    assert result(declare(FAME + "goal: score >= 5"), bonus) == ([5], "A")


@pytest.mark.parametrize("aim", ["goal: ", "wins_if: ", "out_if: not "])
def test_a_wild_card_serves_the_win_before_the_points(aim):
    game = declare(
        f"""
        holds: {{hand: {{decks: d}}}}
        steps:
          - {{wild: title="Fox", among: [blue, red, green], becomes: color}}
          - {{count: hand, where: color="blue"}}
        {aim}has(hand, color="green")
        """
    )
    assert result(game, "hand: [Fox]", "hand: [Otter]") == ([0, 1], "A")


def test_a_reading_under_which_the_game_is_lost():
    rulings = "rulings: {wick: {readings: {short: Short., long: Long.}}}\n"
    game = declare(f'{LIGHT}{rulings}goal: oil >= (5 if wick = "short" else 9)')
    (other,) = played(game, "oil: 3", "oil: 3").sensitive
    assert other.to_json() == {"ruling": "wick", "reading": "long", "winner": None, "winners": []}
    (other,) = played(game, "oil: 3", "oil: 3", table="rulings: {wick: long}").sensitive
    assert "Aki and Ben would win" in other.said.en


@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        ("wins: together\nsteps: [{points: oil}]", "Add 'goal'"),
        ("goal: 10", "Compare it with something"),
        ("wins_if: oill > 1", "oil"),
        ("goal: oil > 1\ngrades: {0-5: Poor}", "least score of each grade"),
    ],
)
def test_a_mistake_in_the_scoring(scoring, words):
    assert words in refusal(OIL + scoring)
