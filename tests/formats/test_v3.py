"""Formats that came after pnp 1.1. Never edit or regenerate v3/."""

import json
import shutil

import pytest

import pnp as api
from tests.formats.samples import V1, holds, restore
from tests.released.running import run

EXPORT = V1.with_name("v3") / "records-2.json"


@pytest.mark.parametrize("source", ["database", "export"])
def test_a_corrected_game_a_game_of_totals_and_a_deleted_one(source):
    if source == "database":
        restore("../v3/playtests-4.sql", "four.db")
    else:
        assert run("records", "import", EXPORT, "--db", "four.db").code == 0
    now = run("records", "export", "--to", "json", "--db", "four.db").json
    then = json.loads(EXPORT.read_bytes())
    assert holds(now["records"], then["records"]) and holds(now["deleted"], then["deleted"])
    corrected, totals = now["records"]
    assert [player["score"] for player in corrected["players"]] == [1 + 5, 5]
    assert (corrected["note"], corrected["earlier"][0]["winner"]) == ("初回", "Ben")
    assert (totals["unverified"], totals["winner"]) == (True, "Ben")
    assert run("records", "restore", 3, "--db", "four.db").code == 0
    assert run("stats", "--db", "four.db", "--json").json["games"] == 3


def test_a_build_record_knows_its_cards_and_their_ink():
    shutil.copytree(V1.with_name("v3") / "out", "out", dirs_exist_ok=True)
    kit = api.build("harbour", "out", backs="duplex", ink="gray", changed=True)
    assert (kit.files, kit.take_out, kit.problems) == ((), {}, ())
    command = ("build", "--game", "harbour", "--out", "out", "--backs", "duplex", "--json")
    assert run(*command, "--changed").codes == ["other-ink"]
    assert run(*command, "--again", "--ink", "gray").json["cards"] == 1
    assert run(*command, "--with-earlier", "--ink", "gray").json["cards"] == 1 + 3
