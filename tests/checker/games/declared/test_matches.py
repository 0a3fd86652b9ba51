"""Matches: many rounds, what ends them, and what is carried from one round to the next."""

from pathlib import Path

import pytest

from components import limits
from tests.declared import codes
from tests.winning import declare, played, refusal, result


def match(more, last="", steps="[{points: x}]"):
    return f"rounds:\n  holds: {{x: {{number: [-50, 50]}}}}\n  steps: {steps}\n  {more}\n{last}"


def rounds(*numbers):
    return ", ".join(f"x-{at}: {number}" for at, number in enumerate(numbers, 1))


def test_thirty_two_rounds():
    game = declare(
        """
        rounds:
          count: 32
          holds: {won: {yes_no: true}}
          table: {stake: {number: [0, 99]}}
          steps:
            - {points: "stake if won else 0 - stake * count(players, won) / count(players, not won)"}
        """
    )
    stakes = "\n".join(f"stake-{n}: 6" for n in range(1, 33))
    always = ", ".join(f"won-{n}: yes" for n in range(1, 33))
    assert result(game, always, "", "", "", table=stakes) == ([192, -64, -64, -64], "A")
    few = ("won-1: yes, won-2: yes", "won-2: yes", "won-2: yes", "")
    assert result(game, *few, table="stake-1: 6\nstake-2: 3") == ([9, 1, 1, -11], "A")


def test_the_longest_match_has_room_for_its_lines():
    game = declare(match("", steps=f"[{', '.join(['{points: x}'] * 5)}]"))
    assert result(game, rounds(*[1] * limits.ROUNDS))[0] == [5 * limits.ROUNDS]
    report = played(game, f"x-{limits.ROUNDS + 1}: 1")
    assert f"at most {limits.ROUNDS} rounds" in report.problems[0].message.en


@pytest.mark.parametrize(
    ("ending", "aki", "ben", "winners", "standing"),
    [
        ("target: 10", (4, 5), (1, 1), "", "unfinished"),
        ("target: 10", (4, 6), (1, 1), "A", "settled"),
        ("target: 10", (4, 6), (1, 11), "B", "settled"),
        ("target: 10", (4, 6), (1, 9), "AB", "settled"),
        ("target: 10\n  play_on_if_tied: true", (4, 6), (1, 9), "", "unfinished"),
        ("target: 10\n  play_on_if_tied: true", (10, -5), (10, -4), "", "unfinished"),
        ("target: 10\n  count: 2", (1, 1), (1, 2), "B", "settled"),
        ("until: score <= -5", (-2, -3), (0, 0), "B", "settled"),
        ("until: count(others, score > me.score - 2) = 0", (1, 1), (0, 1), "", "unfinished"),
        ("until: count(others, score > me.score - 2) = 0", (1, 1), (0, 0), "A", "settled"),
        ("until: this_round = 0 and round > 1", (0, 0), (1, 2), "B", "settled"),
        ("wins_if: x = -7", (0, -7), (9, 9), "A", "settled"),
        ("out_if: score > 9", (5, 5), (6, 6), "B", "settled"),
        ("", (1, 1), (1, 2), "B", "settled"),
    ],
)
def test_what_ends_a_match(ending, aki, ben, winners, standing):
    game = declare(match(ending))
    assert result(game, rounds(*aki), rounds(*ben)) == ([sum(aki), sum(ben)], winners)
    assert played(game, rounds(*aki), rounds(*ben)).standing == standing


def test_a_key_without_its_round():
    (problem,) = played(declare(match("target: 10")), "x-1: 1", "x: 2").problems
    assert (problem.code, problem.place.line) == ("unknown-key", 4)
    assert "which round" in problem.message.en


def test_a_match_that_has_not_begun():
    assert played(declare(match("target: 10")), "", "").standing == "unfinished"


def test_an_unfinished_match_checks_claims_and_is_not_saved(pnp):
    game = declare(match("target: 10"))
    assert codes(played(game, "x-1: 3, claimed: 4", "x-1: 0")) == ["false-claim"]
    Path("t.yaml").write_text("players: [{name: A, x-1: 3, claimed: 3}, {name: B, x-1: 0}]")
    assert pnp("check", "t.yaml", "--game", "game").code == 0
    assert pnp("check", "t.yaml", "--game", "game", "--save", "--json").codes == ["not-saved"]


def test_totals_short_of_the_target_name_no_winner():
    game = declare(match("target: 10"))
    assert played(game, "claimed: 9", "claimed: 3").winners == ()
    assert played(game, "claimed: 10", "claimed: 3").result.winners == (0,)


def test_the_last_steps_wait_for_the_end():
    game = declare(
        match("target: 10", "holds: {gold: {number: [0, 9]}}\nsteps: [{points: gold + 1}]")
    )
    assert result(game, "x-1: 9", "x-1: 1") == ([9, 1], "")
    assert result(game, "x-1: 10, gold: 0", "x-1: 9, gold: 5") == ([11, 15], "B")


def test_a_win_by_the_games_own_condition_ends_the_match():
    game = declare(match("target: 10", "wins_if: x <= -9\nsteps: [{points: 1}]"))
    assert result(game, rounds(-4, -5), rounds(1, 1)) == ([-8, 3], "A")
    assert result(game, rounds(-4, -4), rounds(1, 1)) == ([-8, 2], "")


def test_a_blank_number_ends_no_match():
    report = played(declare(match("target: 10")), rounds(10, 1), "x-2: 1")
    assert (codes(report), report.result.match.over) == (["missing-number"], False)


@pytest.mark.parametrize(
    ("aki", "points", "winners"),
    [((10, 1), -5, ""), ((10, 6), -5, "A"), ((6, 1), 4, "A"), ((6, 4), -1, "")],
)
def test_an_adjustment_belongs_to_no_round(aki, points, winners):
    adjusted = f"{rounds(*aki)}, adjustments: [{{points: {points}, note: why}}]"
    assert result(declare(match("target: 10")), adjusted, rounds(0, 0))[1] == winners


def test_a_player_who_is_out_plays_no_more():
    steps = "[{let: share, is: 60 / x}, {points: x}, {fewest: x, points: 100}]"
    checks = "checks: [{unless: x > 0, say: Never 0}]"
    game = declare(match(f"out_if: x = 5\n  {checks}", steps=steps))
    others = (rounds(2, 2, 5), rounds(3, 3, 3))
    assert result(game, rounds(5), *others) == ([5, 209, 109], "C")
    assert codes(played(game, rounds(5, 1), *others)) == ["after-being-out"]


def test_a_team_plays_on_without_its_first_player():
    game = declare(match("out_if: x = 5\n  teams: {steps: [{points: 10}]}", "teams: 2"))
    players = (rounds(5), rounds(1, 5), rounds(1, 1), rounds(1, 5))
    assert result(game, *players) == ([27, 32, 27, 32], "AC")


BAGS = "[{let: bags, is: x - 1}, {points: bags}]"


@pytest.mark.parametrize("name", ["bags_so_far", "bags"])
def test_a_rounds_let_can_be_used_later(name):
    game = declare(match("count: 2", f"steps: [{{points: {name}}}]", BAGS))
    assert result(game, rounds(3))[0] == [4]
    assert result(game, rounds(3, 6))[0] == [14]


def test_a_total_so_far_includes_this_round_once_it_is_named():
    game = declare(match("count: 3", steps="[{let: y, is: 2 * x}, {points: y_so_far}]"))
    assert result(game, rounds(1, 2, 4))[0] == [2 + 6 + 14]


def test_a_rounds_let_hides_no_other_name_afterwards():
    scoring = """
        holds: {hand: {decks: d}, gold: {number: [0, 9]}}
        rounds:
          count: 2
          holds: {x: {number: [0, 9]}}
          steps: [{let: value, is: x}, {let: gold, is: x}, {let: seat, is: x}]
        steps: [{points: "sum(hand, value) + 10 * gold + 100 * seat"}]
        """
    assert result(declare(scoring), "x-1: 7, gold: 2, hand: [Pine]")[0] == [123]


def test_a_carried_value_in_steps_checks_and_at_the_end():
    more = "carry: {last: 0}\n  checks: [{if: x = last, say: The same again}]"
    steps = "[{points: x * last}, {let: last, is: x}]"
    game = declare(match(more, "steps: [{points: 100 * last}]", steps))
    assert result(game, rounds(2, 3, 4))[0] == [6 + 12 + 400]
    assert result(game, rounds(2))[0] == [200]
    assert codes(played(game, rounds(2, 3, 3))) == ["failed-check"]


@pytest.mark.parametrize(("gain", "wanted"), [("sum(players, x)", 10), ("x", 10), ("1", 2)])
def test_a_carried_value_counts_once_for_those_who_play_together(gain, wanted):
    steps = f"[{{let: threat, is: 'threat + {gain}'}}]"
    game = declare(match("carry: {threat: 0}", f"wins: together\ngoal: threat = {wanted}", steps))
    assert result(game, rounds(1, 2), rounds(3, 4))[1] == "AB"


@pytest.mark.parametrize("ending", ["target: 9", "out_if: score >= 9", "wins_if: this_round = 5"])
def test_wild_cards_in_the_rounds_of_a_match(ending):
    game = declare(
        f"""
        rounds:
          {ending}
          holds: {{hand: {{decks: d}}}}
          steps:
            - {{wild: title="Fox", among: [blue, red, green], becomes: color}}
            - {{count: hand, by: color, points: squares}}
        """
    )
    hands = "hand-1: [Fox, Pine], hand-2: [], hand-3: [Fox, Heron]"
    assert result(game, hands, "hand-1: [Otter]") == ([8, 1], "")


def test_carried_cards():
    scoring = """
        rounds:
          carry: {kept: []}
          holds: {hand: {decks: d}}
          steps:
            - {let: kept, is: 'kept + only(hand, type="tree")'}
            - {points: count(kept)}
        steps: [{points: "10 * sum(kept, value)"}]
        """
    assert result(declare(scoring), "hand-1: [Pine, Otter], hand-2: [Maple]")[0] == [1 + 2 + 70]


def test_a_teams_hold_in_each_round():
    teams = "target: 20\n  teams: {holds: {pot: {number: [0, 9]}}, steps: [{points: pot_so_far}]}"
    game = declare(match(teams, "teams: {count: 2, steps: [{points: 100 * pot}]}", "[]"))
    players = ("pot-1: 9", "pot-1: 1, pot-2: 0", "pot-2: 3", "")
    assert result(game, *players) == ([1221, 102] * 2, "AC")


def test_partners_who_take_turns():
    game = declare(
        match("teams: {by: seat = 1 or seat = round + 1, steps: [{points: x}]}", "", "[]")
    )
    players = (rounds(1, 1), rounds(2, 2), rounds(4, 4), rounds(8, 8))
    assert result(game, *players)[0] == [3 + 5, 3 + 10, 12 + 5, 12 + 10]


def test_teams_that_change_in_each_round():
    teams = "teams: {by: x > 0, steps: [{let: all, is: x}, {points: all}]}"
    game = declare(match(teams, "steps: [{points: 100 * all}]", "[{points: 1000}]"))
    players = (rounds(1, -1), rounds(2, 5), rounds(-4, 6))
    assert result(game, *players) == ([2202, 3414, 2707], "B")
    report = played(game, *players)
    assert report.result.match.totals == ((1003, 1003, 996), (2002, 2014, 2007))


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("carry: {pot: 0}", "No step of the round changes 'pot'"),
        ("carry: {x: 0}", "used twice"),
        ("target: -100", "until"),
        ("target: 10\n  always: true", "fixed number of rounds"),
        ("play_on_if_tied: true", "Add 'target' or 'until'"),
        ("until: 100", "Compare it with something"),
        ("teams: {steps: [{points: 1}]}", "Nothing says who"),
        ("teams: opposite", "the same in every round"),
    ],
)
def test_a_mistake_in_the_rounds(more, words):
    assert words in refusal(match(more))
