"""Statistics of teams, of co-operative games and of each person. The figures are counted by hand."""

import csv
import io
import json
from pathlib import Path

import pytest

from components.language import Text, same
from playtest.records import store
from playtest.records.ending import Ending, Team

NORTH, SOUTH = Team(Text("North", "北"), (0, 2)), Team(Text("South", "南"), (1, 3))
CREWS = Ending((NORTH, SOUTH))
EVERYBODY = (Team(same(""), (0, 1)),)


def wins(rates):
    return [(rate["wins"], rate["games"]) for rate in rates]


@pytest.fixture
def crews(played):
    played(11, 7, 11, 7, ending=CREWS, winner=None, shared=(0, 2))
    played(9, 3, 9, 3, ending=CREWS, winner=None, shared=(0, 2))
    played(5, 5, 5, 5, ending=CREWS, winner=None, shared=(0, 1, 2, 3))


@pytest.fixture
def together(played):
    played(12, 12, ending=Ending(EVERYBODY, "won", same("Bright")), winner=None, shared=(0, 1))
    played(3, 3, ending=Ending(EVERYBODY, "lost", same("Dim")), winner=None)
    played(4, 4, ending=Ending(EVERYBODY, "lost", same("Dim")), winner=None)


def test_a_teams_win_is_no_tie(pnp, crews):
    (group,) = pnp("stats", "--json").json["groups"]
    assert (group["fair_share"], group["shared"], group["undecided"]) == (1 / 2, 1, 0)
    assert [team["team"] for team in group["teams"]] == ["North", "South"]
    assert wins(group["teams"]) == [(2.5, 3), (0.5, 3)]
    assert wins(group["seats"]) == [(2.5, 3), (0.5, 3)] * 2
    assert [group["margins"][key] for key in ("least", "median", "most")] == [0, 4, 6]
    assert "A & C 11*, B & D 7" in pnp("records", "list").out


def test_teams_of_unequal_size_and_no_name_go_by_their_seats(pnp, played):
    ending = Ending((Team(same(""), (0,)), Team(same(""), (1, 2))))
    played(8, 2, 2, ending=ending)
    played(8, 2, 2)
    alone, teams = pnp("stats", "--json").json["groups"]
    assert (alone["teams"], alone["fair_share"]) == ([], 1 / 3)
    assert [(t["team"], t["wins"]) for t in teams["teams"]] == [("Seat 1", 1), ("Seats 2 and 3", 0)]


def test_a_lost_game_counts_against_the_rate_of_success(pnp, together):
    (group,) = pnp("stats", "--json").json["groups"]
    assert (wins([group["success"]]), group["undecided"], group["shared"]) == ([(1, 3)], 0, 0)
    assert (group["grades"], group["fair_share"]) == ({"Dim": 2, "Bright": 1}, None)
    report = pnp("stats").out
    assert "Won: 1 of 3." in report and "Win rate by seat" not in report
    assert "A & B 3 (lost)" in pnp("records", "list").out


def test_a_solo_game_has_a_rate_of_success(pnp, played):
    played(9, ending=Ending(outcome="won"))
    played(2, ending=Ending(outcome="lost"), winner=None)
    assert wins([pnp("stats", "--json").json["groups"][0]["success"]]) == [(1, 2)]


def test_success_is_followed_from_draft_to_draft(pnp, played):
    for _ in range(10):
        played(3, 3, ending=Ending(EVERYBODY, "lost"), winner=None)
        won = {"ending": Ending(EVERYBODY, "won"), "winner": None, "shared": (0, 1)}
        played(9, 9, draft="two", mark="2", **won)
    (compared,) = pnp("stats", "--compare", "one", "two", "--json").json["comparisons"]
    assert (compared["success"]["change"], compared["success"]["verdict"]) == (1, "above")
    assert "rose" in pnp("stats").out


def test_an_export_carries_teams_and_outcomes(pnp, db, crews, together):
    assert pnp("records", "export", "--to", "json", "--out", "all.json").code == 0
    assert pnp("records", "import", "all.json", "--db", "other.db").code == 0
    there, here = store.read_all(Path("other.db")), store.read_all(db)
    assert [(r.ending, r.winners) for r in there] == [(r.ending, r.winners) for r in here]
    rows = list(csv.DictReader(io.StringIO(pnp("records", "export", "--to", "csv").out)))
    assert [row["team"] for row in rows[:2]] == ["North", "South"]
    assert [rows[-1][key] for key in ("team", "outcome", "grade", "won")] == [
        "",
        "lost",
        "Dim",
        "0",
    ]


def test_an_export_whose_teams_are_not_of_its_players_is_refused(pnp, crews):
    export = pnp("records", "export", "--to", "json").json
    export["records"][0]["teams"] = [[1, 2], [2, 9]]
    Path("bad.json").write_text(json.dumps(export))
    run = pnp("records", "import", "bad.json", "--db", "other.db")
    assert run.code == 1 and "teams are not of its players" in run.err


def test_each_persons_record(pnp, played):
    played(9, 4, names=("Aki", "Ben"))
    played(2, 8, 5, 1, names=("Ben", "ａｋｉ", "Cy", "Di"))
    played(7, 3, names=("Ben", "Aki"))
    (table,) = pnp("stats", "--json").json["people"]
    aki, ben, cy, _ = table["people"]
    assert (aki["name"], wins([aki, ben, cy])) == ("Aki", [(2, 3), (1, 3), (0, 1)])
    assert aki["fair_share"] == pytest.approx((1 / 2 + 1 / 4 + 1 / 2) / 3)
    assert aki["mean_score"] == pytest.approx((9 + 8 + 3) / 3)


def test_two_spellings_are_pointed_out_and_merged(pnp):
    year_ends = Path(__file__).parents[3] / "examples/sotsugyo-whole-game.yaml"
    Path("typo.yaml").write_text(year_ends.read_text("utf-8").replace("Aki", "Akii"), "utf-8")
    for tableau, date in ((year_ends, 1), (year_ends, 2), ("typo.yaml", 3)):
        assert pnp("check", tableau, "--save", "--date", f"2026-03-0{date}").code == 0
    assert "Akii and Aki may be one person" in pnp("stats").out

    assert "pnp records revert 3 1" in pnp("records", "rename", "akii", "Aki").out
    people = pnp("stats", "--json").json["people"][0]["people"]
    assert {each["name"]: each["played"] for each in people} == {"Aki": 3, "Ben": 3, "Chie": 3}
    Path("again.yaml").write_text(pnp("records", "show", 3).out, "utf-8")
    assert pnp("check", "again.yaml", "--json").json["winner"] == "Aki"
    assert "Akii" in pnp("records", "show", 3, "--revision", 1).out


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("Ann", "Anne", "two people"), ("Anm", "Ann", "unknown-player"), ("Ann", " ", "blank")],
)
def test_a_rename_that_is_refused_changes_nothing(pnp, db, played, old, new, said):
    played(1, 2, names=("Ann", "Ben"))
    played(1, 2, names=("Ann", "Anne"))
    run = pnp("records", "rename", old, new)
    assert run.code == 1 and said in run.err
    assert [record.revision for record in store.read_all(db)] == [1, 1]
    assert "may be one person" not in pnp("stats").out
