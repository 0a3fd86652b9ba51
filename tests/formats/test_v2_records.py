"""Saved games and outputs as pnp 1.1 wrote them. Never edit or regenerate v2/."""

import json
import shutil
from pathlib import Path

import pytest

from tests.formats.samples import V1, restore
from tests.released.running import run

V2 = V1.with_name("v2")
# The lowest score wins golf, as record 1 shows. Nothing shows which wins the race.
TOTALS = [
    ([1, 5], ["Aki"], False),
    ([51, 44], ["Ben"], True),
    ([51, 44], [], True),
    ([51, 44, 30], ["Aki"], True),
    ([7, None], [], True),
    ([9, 9], [], True),
]


def listed(db, *options):
    return run("records", "list", "--db", db, "--json", *options).json["records"]


def outcome(record):
    scores = [player["score"] for player in record["players"]]
    return scores, record["winners"], record["unverified"]


@pytest.fixture(params=["database", "export"])
def totals(request):
    """Games of totals, which 1.1 stored as 0 to 0."""
    if request.param == "database":
        restore("../v2/totals-3.sql", "totals.db")
    else:
        assert run("records", "import", V2 / "totals-1.json", "--db", "totals.db").code == 0
    return "totals.db"


def test_totals_become_unverified_and_keep_what_was_stored(totals):
    records = listed(totals)
    assert list(map(outcome, records)) == TOTALS
    assert [outcome(old) for old in records[1]["earlier"]] == [([0, 0], ["Aki", "Ben"], False)]
    again = run("records", "import", V2 / "totals-1.json", "--db", totals, "--json").json
    assert (again["added"], again["updated"], listed(totals)) == ([], [], records)


def test_a_missing_total_is_not_zero(totals):
    (group,) = run("stats", "--game", "golf", "--db", totals, "--json").json["groups"]
    assert (group["games"], group["unverified"], group["undecided"]) == (4, 3, 2)
    assert [seat["scores"]["least"] for seat in group["seats"]] == [1, 5]
    assert "Aki 7, Ben ? (unverified totals)" in run("records", "list", "--db", totals).out
    run("records", "export", "--to", "json", "--db", totals, "--out", "new.json")
    run("records", "import", "new.json", "--db", "other.db")
    assert listed("other.db") == listed(totals)


def test_the_game_s_folder_supplies_a_winner_that_the_record_could_not(totals):
    assert "pnp records edit 3 --game FOLDER" in run("records", "list", "--db", totals).err
    assert run("records", "edit", 3, "--game", V2 / "race", "--db", totals).code == 0
    assert outcome(listed(totals)[2]) == ([51, 44], ["Aki"], True)


def test_every_release_gives_an_old_game_the_same_identity(totals):
    first = listed(totals)[0]
    assert first["id"] == "v1-6c321ad548197bd1d4f3236b04f307d1"
    assert first["revision_id"] == "d674d5474e7d899a314266fb8d6f1456"


def test_a_write_protected_database_is_read_as_it_is(monkeypatch):
    restore("../v2/totals-3.sql", "totals.db")
    before = Path("totals.db").read_bytes()
    monkeypatch.setattr("os.access", lambda path, mode: False)  # chmod doesn't bind root
    assert list(map(outcome, listed("totals.db"))) == TOTALS
    assert Path("totals.db").read_bytes() == before


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("records.csv", "records export --to csv --db totals.db --out out/records.csv"),
        ("totals-1.json", "records export --to json --db totals.db --out out/totals-1.json"),
        ("stats.html", "stats --html out/stats.html"),
        ("stats-ja.html", "stats --html out/stats-ja.html"),
        ("simulation.html", "simulate --game rumble-seed --games 1 --html out/simulation.html"),
        ("golf.pdf", "build --game golf --paper letter --out out"),
        ("golf-box-1.svg", "box --game golf --count 30 --cut-files --out out"),
        ("golf-udonarium.zip", "export --game golf --to udonarium --dpi 60 --out out"),
    ],
)
def test_an_output_of_1_1_is_replaced_by_its_own_kind(name, command):
    restore("../v2/totals-3.sql", "totals.db")
    shutil.copytree(V2 / "golf", "golf")
    shutil.copytree(V2 / "outputs", "out", dirs_exist_ok=True)
    shutil.copy(V2 / "totals-1.json", "out")
    before = Path("out", name).read_bytes()
    assert run(*command.split()).code == 0
    assert Path("out", name).read_bytes() != before


def test_a_deleted_game_stays_deleted_after_an_older_export_is_imported():
    restore("../v2/playtests-3.sql", "three.db")
    (deleted,) = listed("three.db", "--deleted")
    keys = ("number", "date", "game", "fingerprint", "rulings", "note", "players", "tableau")
    older = {"version": 1, "records": [{key: deleted[key] for key in keys}]}
    Path("older.json").write_text(json.dumps(older), encoding="utf-8")
    assert "stays deleted" in run("records", "import", "older.json", "--db", "three.db").out
    assert (len(listed("three.db")), listed("three.db", "--deleted")) == (1, [deleted])
