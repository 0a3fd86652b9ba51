"""Games that mix teams, goals, knock-outs and maps, and tableaux that leave things out."""

from pathlib import Path

import pytest

from components.problems import InputError
from rules.loading import load_game
from rules.rulesets import require_scorable
from tests.declared import codes, write
from tests.winning import declare, played, refusal, result


def knock_out(step, out_if="x = 9", more="", key="steps"):
    steps = f"steps: [{step}]" if key == "steps" else f"teams: {{steps: [{step}]}}"
    rounds = f"{{count: 2, holds: {{x: {{number: [0, 9]}}}}, out_if: '{out_if}', {steps}}}"
    return declare(f"{more}\nrounds: {rounds}")


@pytest.mark.parametrize(
    ("step", "scores"),
    [
        ('points: "min(others, x)"', [3, 0, 2, 2]),
        ('points: "average(players, x)"', [4, 0, 4, 4]),
        ("points: count(players)", [3, 0, 3, 3]),
        ("points: left.x", [3, 0, 7, 2]),
        ("points: right.x", [7, 0, 2, 3]),
        ("points: left.left.x", [7, 0, 2, 3]),
        ("compare: x, with: left, fewer: 1", [1, 0, 1, 0]),
        ('points: "count(players, out)"', [1, 0, 1, 1]),
    ],
)
def test_a_round_passes_over_whoever_is_out(step, scores):
    game = knock_out(f"{{{step}, if: round = 2}}")
    players = ("x-1: 1, x-2: 2", "x-1: 9", "x-1: 1, x-2: 3", "x-1: 1, x-2: 7")
    assert result(game, *players)[0] == scores


def test_the_lowest_of_those_left_goes_out_in_each_round():
    game = knock_out("{points: x}", "x = min(players, x)")
    report = played(game, "x-1: 8, x-2: 4", "x-1: 1", "x-1: 2, x-2: 5")
    assert (report.result.out, report.result.winners) == ((0, 1), (2,))


@pytest.mark.parametrize("formula", ["min(other_teams, x)", "left.x"])
def test_a_round_passes_over_a_team_that_is_out(formula):
    game = knock_out(f'{{points: "{formula}", if: round = 2}}', more="teams: 3", key="teams")
    one, gone, other = "x-1: 1, x-2: 2", "x-1: 9", "x-1: 1, x-2: 3"
    assert result(game, one, gone, other, one, gone)[0] == [3, 0, 4, 3, 0]


def test_a_round_after_all_went_out_is_refused_as_such():
    report = played(knock_out("{points: x}", "x = min(players, x)"), "x-1: 1, x-2: 0", "x-1: 1")
    assert codes(report) == ["after-the-end"]


def test_a_blank_number_puts_nobody_out():
    report = played(knock_out("{points: x}", "x = 0"), "x-2: 1", "x-1: 1, x-2: 1")
    assert (report.standing, codes(report)) == ("incomplete", ["missing-number"])


FISH = "holds: {fish: {number: [0, 50]}}\nsteps: [{points: fish}]\n"
SOLO = "goal: count(players) > 1 or score >= 40"


@pytest.mark.parametrize(
    ("more", "totals", "winners", "outcome"),
    [
        ("wins: together\ngoal: score >= 15", (15, ""), (0, 1), "won"),
        ("wins: together\ngoal: score >= 15", (14, 14), (), "lost"),
        (SOLO, (39,), (), "lost"),
        (SOLO, (3, 7), (1,), "won"),
        ("out_if: score > 21", (22, 20, 3), (1,), None),
        ("teams: 2\nwins_if: score = 0", (0, 9, 0, ""), (0, 2), None),
        ("out_if: fish > 21", (22, 20), (), None),
    ],
)
def test_totals_decide_what_is_about_the_score_alone(more, totals, winners, outcome):
    report = played(declare(FISH + more), *(f"claimed: {total}" for total in totals))
    assert (report.standing, report.result.winners) == ("unverified", winners)
    assert report.to_json("en").get("outcome") == outcome


def test_a_game_lost_on_totals_is_saved_as_lost(pnp):
    declare(FISH + "wins: together\ngoal: score >= 15")
    Path("t.yaml").write_text("players: [{name: A, claimed: 9}, {name: B}]")
    assert pnp("check", "t.yaml", "--game", "game", "--save").code == 0
    kept = pnp("records", "show", "1").out
    assert pnp("check", "-", "--game", "game", "--json", stdin=kept).json["outcome"] == "lost"


def test_saved_totals_gain_no_entry_for_the_table():
    game = declare(FISH + "wins: together\ntable: {lit: {yes_no: true}}\ngoal: lit")
    assert "lit" not in played(game, "claimed: 9", "").tableau


def test_a_goals_reason_names_each_player_once():
    report = played(declare(FISH + "goal: score >= 40"), "fish: 41", "fish: 3")
    names = [player.name for player in report.players]
    assert [why.en.count(n) for why, n in zip(report.result.reasons, names, strict=True)] == [1, 1]


def test_partners_with_different_totals_are_told_so():
    report = played(declare(FISH + "teams: 2"), *(f"claimed: {n}" for n in (9, 4, 2, 4)))
    assert (codes(report), report.winners) == (["given-twice"], ())


def test_totals_without_the_crews_call_no_team_a_tie():
    game = declare("teams: crew\nholds: {crew: {one_of: [n, s]}}\nsteps: [{points: seat}]")
    assert played(game, "claimed: 9", "claimed: 1", "claimed: 9").winners == ()


def test_a_forgotten_partner_does_not_win_with_the_lowest_score():
    game = declare("teams: 2\nwins: lowest\nholds: {hand: {decks: d}}\nsteps: [{count: hand}]")
    others = ("hand: [Otter]", "hand: [Heron]", "hand: [Pine]")
    assert codes(played(game, *others, "")) == ["nothing-entered"]
    assert result(game, *others, "hand: []") == ([2, 1, 2, 1], "BD")


def test_a_manual_card_in_a_teams_step_waits_for_whoever_has_it():
    teams = "teams: {count: 2, steps: [{each: hand, points: card.s}]}"
    game = load_game(write(["{count: hand}"], teams, cards="title,s\nOdd,manual\n"))
    adjusted = "adjustments: [{points: 3, note: it}]"
    assert result(game, "", "", f"hand: [Odd], {adjusted}") == ([4, 0, 4], "AC")
    assert codes(played(game, adjusted, "", "hand: [Odd]")) == ["free-text-effect"]


def of_partners(hold, formula, more=""):
    teams = f"teams: {{count: 2, steps: [{{points: '{formula}'}}]}}"
    return f"{more}\nholds: {{isle: {{{hold}}}}}\n{teams}"


FREE = "map: square, terrain: [wood]"
BOARD = f"{FREE}, board: 3x1"


@pytest.mark.parametrize("hold", [FREE, BOARD, "decks: d, grid: 2x2"])
def test_partners_own_maps_are_not_taken_for_one(hold):
    assert "their own 'isle'" in refusal(of_partners(hold, "largest(connected(isle))"))


@pytest.mark.parametrize(
    "each", ["largest(regions(isle)) ^ 2", "sum(regions(isle), largest(lines(it)) ^ 2)"]
)
def test_a_team_adds_up_its_players_maps(each):
    game = declare(of_partners(FREE, f"sum(members, {each})"))
    assert result(game, "isle: wood wood", "isle: wood", "isle: wood", "isle: wood")[0][0] == 5


def test_partners_build_one_region_on_the_tables_board():
    game = declare(of_partners(BOARD, "largest(regions(isle))", f"table: {{land: {{{BOARD}}}}}"))
    players = ("isle: wood - -", "isle: '- - wood'", "isle: '- wood -'", "isle: '- - -'")
    assert result(game, *players, table="land: wood wood wood")[0] == [2, 1, 2, 1]


@pytest.mark.parametrize("keys", ["edges: sides", "cells: {land: sides}"])
@pytest.mark.parametrize("wild", ["among: box", "among: box, becomes: sides"])
def test_a_wild_tile_is_not_scored_by_edges_that_it_never_took(keys, wild):
    cards = "title,sides,points\nAny,field,1\nRoad,road,2\n"
    holds = f"{{m: {{decks: d, map: square, {keys}}}}}"
    folder = write([f"{{wild: title = 'Any', {wild}}}", "{sum: points}"], cards=cards, holds=holds)
    with pytest.raises(InputError, match="other edges or cells"):
        require_scorable(load_game(folder))
