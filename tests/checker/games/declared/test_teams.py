"""Teams: how they are made, what they hold and score, and the players round the table."""

from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from checker.check import check
from components.files.yaml_reader import Document
from output.changes.scoring import scoring_changes
from rules.formulas.sides import Team
from rules.formulas.values import Seat
from rules.rulesets import holds_of
from tests.declared import codes
from tests.winning import declare, played, refusal, result

FISH = "holds: {fish: {number: [0, 50]}}\n"
CREWS = "holds: {crew: {one_of: [north, south, east], optional: true}, fish: {number: [0, 50]}}\n"
FIVE = ("fish: 1", "fish: 2", "fish: 4", "fish: 8", "fish: 16")
FOUR = FIVE[:4]
BOATS = FISH + "teams: {count: 2, holds: {boats: {number: [0, 5]}}, steps: [{points: boats}]}"


@pytest.mark.parametrize(
    ("teams", "players", "wanted"),
    [
        ("opposite", 4, ([5, 10, 5, 10], "BD")),
        ("opposite", 3, ([1, 2, 4], "C")),
        ("2", 5, ([21, 10, 21, 10, 21], "ACE")),
        ("3", 5, ([9, 18, 4, 9, 18], "BE")),
        ("[[1, 2], [4, 3]]", 4, ([3, 3, 12, 12], "CD")),
        ("[[1], [2, 3, 4, 5]]", 3, ([1, 6, 6], "BC")),
        ("fish > 10", 5, ([15, 15, 15, 15, 16], "E")),
    ],
)
def test_who_is_in_which_team(teams, players, wanted):
    game = declare(f"{FISH}teams: {teams}\nsteps: [{{points: fish}}]")
    assert result(game, *FIVE[:players]) == wanted


def test_a_teams_win_is_no_tie(pnp):
    declare(f"{CREWS}teams: crew\nsteps: [{{points: fish}}]")
    Path("t.yaml").write_text(
        "players: [{name: Ida, crew: north, fish: 9}, {name: Jon, crew: south, fish: 4},"
        " {name: Kit, crew: north, fish: 2}, {name: Lou, crew: south, fish: 3}]"
    )
    found = pnp("check", "t.yaml", "--game", "game", "--json", "--save").json
    assert [player["score"] for player in found["players"]] == [11, 7, 11, 7]
    assert (found["winners"], found["tie_break"], found["record"]) == (["Ida", "Kit"], None, 1)
    assert found["teams"][0] == {
        "name": "North",
        "players": ["Ida", "Kit"],
        "score": 11,
        "won": True,
    }
    assert "outcome" not in found


def test_a_player_with_no_team_plays_alone():
    game = declare(f"{CREWS}teams: crew\nsteps: [{{points: fish}}]")
    players = ("fish: 3", "fish: 4", "crew: east, fish: 1", "crew: east, fish: 1")
    assert result(game, *players) == ([3, 4, 2, 2], "B")


@pytest.mark.parametrize(
    ("step", "wanted"),
    [
        ("{points: fish * fish}", [25, 100]),
        ("{points: 'sum(members, fish * fish)'}", [17, 68]),
        ("{points: 'max(others, fish)'}", [10, 5]),
        ("{points: 'max(opponents, fish)'}", [8, 4]),
        ("{points: left.fish + seat}", [11, 7]),
        ("{points: 'count(teams, fish > me.fish)'}", [1, 0]),
        ("{points: 'sum(players, fish)'}", [15, 15]),
        ("{points: 'sum(members, it.partner.fish * seat)'}", [7, 24]),
        ("{majority: fish, points: [6, 1]}", [1, 6]),
        ("{fewest: fish, points: -2}", [-2, 0]),
        ("{compare: fish, more: 3, fewer: -1}", [-1, 3]),
        ("{let: fish, is: fish + 1}, {points: 'fish + sum(members, fish)'}", [11, 21]),
        ("{points: fish}, {points: so_far}", [10, 20]),
    ],
)
def test_a_teams_step(step, wanted):
    game = declare(f"{FISH}teams: {{count: 2, steps: [{step}]}}")
    assert result(game, *FOUR)[0] == wanted * 2


@pytest.mark.parametrize(
    ("step", "wanted"),
    [
        ("{points: fish * partner.fish}", [8, 32]),
        ("{points: 1, if: 2 * fish > team.fish}", [1, 1]),
        ("{majority: fish, points: [6, 3, 1]}", [3, 7]),
        ("{points: team.fish}", [5, 10]),  # about no one player, so once
        ("{majority: 'sum(team, fish)', points: [6, 1]}", [1, 6]),
        ("{let: all_fish, is: 'sum(team, fish)'}, {points: all_fish}", [5, 10]),
    ],
)
def test_a_players_step_in_a_team_game(step, wanted):
    assert result(declare(f"{FISH}teams: 2\nsteps: [{step}]"), *FOUR)[0] == wanted * 2


def test_teams_that_sit_together_face_each_other():
    game = declare(f"{CREWS}teams: {{by: crew, steps: [{{compare: fish, with: left, more: 1}}]}}")
    crews = ("north", "north", "south", "south", "east")
    players = [f"crew: {crew}, fish: {n}" for crew, n in zip(crews, (5, 5, 4, 4, 9), strict=True)]
    assert result(game, *players)[0] == [1, 1, 0, 0, 0]
    assert "South" in played(game, *players).players[0].lines[0].reason.en


def test_a_teams_cards_lie_together():
    game = declare(
        "holds: {hand: {decks: d}}\nteams: {count: 2, steps: [{sets: color, points: [1, 3, 6]}]}"
    )
    assert result(game, "hand: [Otter]", "hand: [Pine]", "hand: [Heron]", "hand: [Pine]")[0][
        :2
    ] == [3, 2]


def test_a_wild_card_is_taken_at_its_best_for_the_team():
    game = declare(
        """
        holds: {hand: {decks: d}}
        steps: [{wild: title="Fox", among: [blue, red, green], becomes: color}]
        teams: {count: 2, steps: [{count: hand, by: color, points: squares}]}
        """
    )
    hands = ("hand: [2x Pine]", "hand: [Otter]", "hand: [Fox, Otter]", "hand: []")
    assert result(game, *hands)[0][:2] == [10, 1]


def test_partners_wild_cards_agree_with_trying_every_way():
    game = declare(
        """
        holds: {hand: {decks: d, supply: unlimited}}
        steps: [{wild: title="Fox", among: [blue, red, green], becomes: color}]
        teams: {count: 2, steps: [{sets: color, points: [1, 3, 7]}]}
        """
    )
    colors, chance = {"Otter": "blue", "Heron": "red", "Pine": "green"}, Random(3)

    def best(cards):
        scores = []
        for wild in product(colors.values(), repeat=cards.count("Fox")):
            counted = Counter([*wild, *(colors[card] for card in cards if card != "Fox")])
            least, middle, most = sorted(counted[color] for color in colors.values())
            scores.append(7 * least + 3 * (middle - least) + most - middle)
        return max(scores)

    for _ in range(15):
        hands = [chance.choices([*colors, "Fox"], k=2) for _ in range(4)]
        wanted = [best(hands[0] + hands[2]), best(hands[1] + hands[3])]
        assert result(game, *(f"hand: {hand}" for hand in hands))[0] == wanted * 2


def test_a_teams_own_wild_card():
    game = declare(
        """
        teams:
          count: 2
          holds: {melds: {decks: d}}
          steps:
            - {wild: title="Fox", among: [blue, red, green], becomes: color}
            - {count: melds, by: color, points: squares}
        """
    )
    assert result(game, "", "melds: [Otter]", "melds: [Fox, 2x Pine]", "") == ([9, 1, 9, 1], "AC")
    named = "melds: [Fox, 2x Pine], choices: {Fox: red}"
    assert result(game, "", "melds: [Otter]", named, "")[0] == [5, 1, 5, 1]


def test_a_teams_hold_is_entered_under_any_one_player():
    game = declare(BOATS)
    players = ("boats: 0", "boats: 1", "boats: 3", "")
    assert result(game, *players) == ([3, 1, 3, 1], "AC")
    again = check(Document("", dict(played(game, *players).tableau)), game)
    assert [player.score for player in again.players] == [3, 1, 3, 1]
    holds = holds_of(game, 4)
    assert [holds.is_asked(holds.by_key["boats"], seat) for seat in range(4)] == [1, 1, 0, 0]


def test_a_teams_hold_given_twice_or_not_at_all():
    game = declare(BOATS)
    twice = played(game, "boats: 2", "boats: 1", "boats: 2", "")
    assert (codes(twice), twice.standing) == (["given-twice"], "impossible")
    missing = played(game, "boats: 2", "fish: 1", "", "")
    assert (codes(missing), missing.winners) == (["missing-number"], ())


def test_both_partners_may_say_yes_to_their_teams_award():
    holds = "{cup: {yes_no: true, supply: 1}}"
    game = declare(f"teams: {{count: 2, holds: {holds}, steps: [{{points: 5, if: cup}}]}}")
    assert result(game, "cup: yes", "", "cup: yes", "")[0] == [5, 0, 5, 0]
    assert codes(played(game, "cup: yes", "cup: yes", "", "")) == ["over-supply"]


def test_a_default_is_not_a_second_entry():
    game = declare(BOATS.replace("[0, 5]", "[0, 5], default: 2"))
    assert result(game, "boats: 2", "fish: 0", "boats: 0", "")[0] == [0, 2, 0, 2]


def test_a_blank_that_makes_the_teams_is_missing():
    game = declare(
        "holds: {side: {number: [0, 2]}, fish: {number: [0, 9]}}\nteams: side\nsteps: [{points: fish}]"
    )
    assert codes(played(game, "side: 1, fish: 1", "fish: 2")) == ["missing-number"]


def test_claims_and_adjustments_are_the_teams():
    game = declare(f"{FISH}teams: 2\nsteps: [{{points: fish}}]")
    bonus = "fish: 4, adjustments: [{points: 6, note: bonus}]"
    assert result(game, "fish: 1, claimed: 11", "fish: 2", bonus, "fish: 8") == ([11, 10] * 2, "AC")
    assert codes(played(game, "fish: 1, claimed: 1", *FOUR[1:])) == ["false-claim"]


def test_ties_are_between_teams():
    scoring = f"{FISH}teams: {{count: 2, names: [Sun, Moon]}}\nsteps: [{{points: fish}}]\n"
    players = ("fish: 3", "fish: 1", "fish: 3", "fish: 5")
    assert result(declare(scoring), *players)[1] == "ABCD"
    report = played(declare(scoring + "ties: ['max(members, fish)']"), *players)
    assert report.result.winners == (1, 3)
    assert "Sun 3, Moon 5" in report.result.tie_break.en


def test_a_teams_check_is_asked_once_for_each_team():
    game = declare(
        f"{FISH}steps: [{{points: fish}}]\nteams: {{count: 2, checks: [{{if: fish > 9, say: Too many}}]}}"
    )
    (problem,) = played(game, *FOUR).problems
    assert (problem.code, problem.place.player) == ("failed-check", "Ben")


@pytest.mark.parametrize(
    ("teams", "players"),
    [("opposite", 5), ("[[1, 3], [2, 4]]", 5), ("4", 3), ("{by: fish > 4, size: 2}", 4)],
)
def test_players_who_make_no_such_teams(teams, players):
    report = played(declare(f"{FISH}teams: {teams}\nsteps: [{{points: fish}}]"), *FIVE[:players])
    assert (set(codes(report)), report.standing) == ({"wrong-teams"}, "impossible")


def test_totals_alone_name_the_winning_team():
    game = declare(f"{FISH}teams: 2\nsteps: [{{points: fish}}]\nties: [fish]")
    report = played(game, *(f"claimed: {n}" for n in (5, 9, 5, 9)))
    assert (report.standing, report.result.winners) == ("unverified", (1, 3))
    assert played(game, *(f"claimed: {n}" for n in (5, 9, 6, 1))).winners == ()
    assert result(game, "claimed: 5", "", "", "claimed: 9") == ([5, 9, 5, 9], "BD")


@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        ("teams: {steps: [{points: 1}]}", "Nothing says who"),
        ("teams: [[1, 3], [3, 4]]\nsteps: [{points: fish}]", "Each seat must be in one team"),
        ("teams: fsh\nsteps: [{points: fish}]", "fish"),
        ("teams: {count: 2, steps: [{points: max(team.fish)}]}", "the wrong things"),
        ("teams: {count: 2, steps: [{points: partner.fish}]}", "a player's word"),
        ("steps: [{points: partner.fish}]", "once the scoring has 'teams'"),
        ("teams: 2\nwins: together\ngoal: fish > 1", "everybody is in one team"),
        (
            "teams: {count: 2, steps: [{let: all, is: fish}, {points: 'sum(players, all)'}]}",
            "once for each of its players",
        ),
    ],
)
def test_a_mistake_in_the_teams(scoring, words):
    assert words in refusal(FISH + scoring)


def test_secret_roles_with_no_points():
    game = declare(
        """
        holds: {role: {one_of: [mayor, guard, thief]}, caught: {yes_no: true}}
        teams: '"Town" if role != "thief" else role'
        wins_if: ['role = "thief" and not caught', 'role = "mayor"']
        """
    )
    report = played(game, "role: guard", "role: thief, caught: yes", "role: mayor")
    assert report.result.verdict.en == "Won by Town (Aki and Chie)."


def test_a_hold_may_be_called_team():
    scoring = "holds: {team: {one_of: [a, b]}, fish: {number: [0, 9]}}\nteams: team\n"
    game = declare(scoring + "steps: [{points: 'max(members, fish)'}]")
    assert result(game, "team: a, fish: 1", "team: a, fish: 3", "team: b, fish: 2")[0] == [3, 3, 2]
    assert "members" in refusal(scoring + "steps: [{points: 'sum(team, fish)'}]")


def test_a_team_has_all_that_a_seat_has():
    assert set(Seat.__slots__) - set(vars(Team)) == {"name"}


@pytest.mark.parametrize(
    ("formula", "wanted"),
    [
        ("left.left.fish", [4, 8, 1, 2]),
        ("opposite.fish", [4, 8, 1, 2]),
        ("right.right.right.fish", [2, 4, 8, 1]),
        ("opposite.left.seat", [4, 1, 2, 3]),
        ("count(players, fish > it.left.fish)", [1, 1, 1, 1]),
    ],
)
def test_players_further_round_the_table(formula, wanted):
    assert result(declare(f"{FISH}steps: [{{points: '{formula}'}}]"), *FOUR)[0] == wanted


def test_nobody_sits_opposite_at_an_odd_table():
    report = played(declare(f"{FISH}steps: [{{points: opposite.fish}}]"), *FIVE)
    assert (codes(report), report.players) == (["formula"], ())


@pytest.mark.parametrize("name", ["opposite", "team", "score", "out", "left"])
def test_a_games_own_name_comes_first(name):
    holds = f"holds: {{{name}: {{number: [0, 9]}}}}\n"
    game = declare(f"{holds}steps: [{{points: 'sum(others, {name})'}}]\nties: [{name}]")
    assert result(game, f"{name}: 1", f"{name}: 5") == ([5, 1], "A")


@pytest.mark.parametrize("edit", [("count: 2", "count: 3"), ("score > 1", "score > 2")])
def test_other_teams_or_another_goal_are_a_change_of_play(edit):
    scoring = f"{FISH}teams: {{count: 2}}\nsteps: [{{points: fish}}]\ngoal: score > 1"
    games = declare(scoring), declare(scoring.replace(*edit), "later")
    before, after = (SimpleNamespace(game=game, lang="en") for game in games)
    assert [change.kind for change in scoring_changes(before, after)] == ["play"]
