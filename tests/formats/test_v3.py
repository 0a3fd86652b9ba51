"""Formats that came after pnp 1.1. Never edit or regenerate v3/."""

import json
import shutil
from pathlib import Path

import pytest

import pnp as api
from playtest.records import store
from tests.formats.samples import V1, holds, restore
from tests.released.running import run

EXPORT = V1.with_name("v3") / "records-2.json"


@pytest.mark.parametrize("source", ["playtests-4.sql", "playtests-5.sql", "export"])
def test_a_corrected_game_a_game_of_totals_and_a_deleted_one(source):
    if source != "export":
        restore(f"../v3/{source}", "games.db")
    else:
        assert run("records", "import", EXPORT, "--db", "games.db").code == 0
    now = run("records", "export", "--to", "json", "--db", "games.db").json
    then = json.loads(EXPORT.read_bytes())
    assert holds(now["records"], then["records"]) and holds(now["deleted"], then["deleted"])
    corrected, totals = now["records"]
    assert [player["score"] for player in corrected["players"]] == [1 + 5, 5]
    assert (corrected["note"], corrected["earlier"][0]["winner"]) == ("初回", "Ben")
    assert (totals["unverified"], totals["winner"]) == (True, "Ben")
    assert run("records", "restore", 3, "--db", "games.db").code == 0
    assert run("stats", "--db", "games.db", "--json").json["games"] == 3


def test_an_upgraded_database_still_knows_each_revision_of_a_game_that_is_saved_again():
    path = Path("games.db")
    restore("../v3/playtests-4.sql", path)
    revisions = store.read(path, 1).revisions
    assert {store.twin_of(path, revision).number for revision in revisions} == {1}


def test_a_build_record_knows_its_cards_and_their_ink():
    shutil.copytree(V1.with_name("v3") / "out", "out", dirs_exist_ok=True)
    kit = api.build("harbour", "out", backs="duplex", ink="gray", changed=True)
    # No card is printed again. The rulebook is, once, as it has been given a new look.
    assert ([file.kind for file in kit.files], kit.take_out, kit.problems) == (["rules"], {}, ())
    command = ("build", "--game", "harbour", "--out", "out", "--backs", "duplex", "--json")
    assert run(*command, "--changed").codes == ["other-ink"]
    assert run(*command, "--again", "--ink", "gray").json["cards"] == 1
    assert run(*command, "--with-earlier", "--ink", "gray").json["cards"] == 1 + 3


def test_a_tables_reading():
    shutil.copytree(V1.with_name("v3") / "reading", "g")
    cards = api.load("g/loans.csv").components
    assert [(c.fields["title"], c.count, c.fields["Coins"]) for c in cards] == [
        ("Small loan", 3, "2"),
        ("Big loan", 1, "4"),
    ]
    assert cards[0].fields["flavor"] == "Repay it next turn."
