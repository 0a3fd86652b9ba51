"""Check examples/spades against a scorer that is written here, straight from the rules."""

from functools import cache
from random import Random

import pytest

from checker.check import check
from components.files.yaml_reader import Document
from rules.loading import load_game
from rules.rulesets import declared_box, holds_of
from tests import ROOT

FOLDER = ROOT / "examples" / "spades"
TEAMS = ((0, 2), (1, 3))


@cache
def spades():
    return load_game(FOLDER)


def totals_after_each(deals):
    scores, bags_ever = [0, 0], [0, 0]
    for bids, tricks in deals:
        for team, seats in enumerate(TEAMS):
            contract, taken = sum(bids[s] for s in seats), sum(tricks[s] for s in seats)
            scores[team] += 10 * contract if taken >= contract else -10 * contract
            for _ in range(taken - contract):
                bags_ever[team] += 1
                scores[team] += 1 if bags_ever[team] % 10 else 1 - 100
            for seat in seats:
                if bids[seat] == 0:
                    scores[team] += -100 if tricks[seat] else 100
        yield tuple(scores)


def is_over(scores):
    return max(scores) >= 500 and scores[0] != scores[1]


def deal(chance):
    takers = chance.choices(range(4), [chance.random() ** 2 for _ in range(4)], k=13)
    tricks = [takers.count(seat) for seat in range(4)]
    return [min(max(n + chance.choice([-4, -1, 0, 0, 0, 1]), 0), 13) for n in tricks], tricks


def checked(deals):
    players = [{"name": name} for name in "NESW"]
    for number, (bids, tricks) in enumerate(deals, 1):
        for player, bid, taken in zip(players, bids, tricks, strict=True):
            player |= {f"bid-{number}": bid, f"tricks-{number}": taken}
    return check(Document("", {"players": players}), spades())


@pytest.mark.parametrize("seed", range(4))
def test_random_matches(seed):
    chance, standings = Random(seed), set()
    for _ in range(12):
        deals, totals, length = [], [], chance.choice([1, 3, 30, 30])
        while len(deals) < length and not (totals and is_over(totals[-1])):
            deals.append(deal(chance))
            totals = list(totals_after_each(deals))
        report, last = checked(deals), totals[-1]
        assert report.problems == ()
        assert [player.score for player in report.players] == [*last, *last]
        assert report.result.match.totals == tuple((*both, *both) for both in totals)
        assert report.result.match.over == is_over(last)
        assert report.result.winners == (TEAMS[last.index(max(last))] if is_over(last) else ())
        standings.add(report.standing)
    assert standings == {"settled", "unfinished"}


LOSING = ([7, 7, 7, 7], [4, 3, 3, 3])


def test_level_teams_play_on():
    deals = [([3, 3, 0, 0], [7, 6, 0, 0]), ([3, 3, 0, 0], [6, 7, 0, 0])]
    deals += [([6, 6, 0, 0], [7, 6, 0, 0]), ([6, 6, 0, 0], [6, 7, 0, 0])]
    *earlier, last = totals_after_each(deals)
    assert last == (588, 588) and not any(map(is_over, earlier))
    report = checked(deals)
    assert (report.ok, report.standing, report.winners) == (True, "unfinished", ())
    assert checked([*deals, ([4, 3, 3, 3], [4, 3, 3, 3])]).result.winners == (0, 2)


def test_two_tenth_bags_in_one_round():
    deals = [([1, 2, 1, 0], [6, 2, 5, 0]), ([0, 1, 0, 1], [7, 0, 6, 0])]  # 9 bags, and then 13
    assert checked(deals).players[0].score == 20 + 9 + 13 - 200 - 200


def test_a_round_after_the_end_is_refused():
    report = checked([([7, 1, 6, 1], [7, 0, 6, 0])] * 5)  # 520 after four
    assert [(p.code, p.value) for p in report.problems] == [("after-the-end", "4")]
    assert (report.standing, report.winners) == ("impossible", ())


def test_hundreds_of_rounds_below_zero():
    report = checked([LOSING] * 300)
    assert (report.problems, report.players[0].score) == ((), -140 * 300)


def test_rounds_that_are_not_played_cost_nothing(pnp):
    assert len(declared_box(spades()).round_ends) == holds_of(spades()).rounds == 2
    assert holds_of(spades(), rounds=7).rounds == 7
    assert pnp("blank", "--game", FOLDER).out.count("  tricks-") == 4 * 10


def test_its_own_matches(pnp):
    assert pnp("lint", "--game", FOLDER, "--strict", "--json").codes == []
    found = pnp("check", FOLDER / "matches/whole-match.yaml", "--game", FOLDER, "--json").json
    assert (found["winner"], found["winners"]) == (None, ["Aki", "Chie"])
    assert (found["match"], found["tie_break"]) == ({"rounds": 7, "over": True}, None)
    assert found["players"][2]["running"] == [71, 222, 276, 220, 300, 370, 510]
    assert [(team["score"], team["won"]) for team in found["teams"]] == [(510, True), (173, False)]
    for player in found["players"]:
        assert sum(line["points"] for line in player["lines"]) == player["score"]
