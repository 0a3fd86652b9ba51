"""Edit, delete, restore and import saved games from the command line."""

import json
from pathlib import Path

import pytest

from tests import ROOT
from tests.declared import tableau, write

EXAMPLE = ROOT / "examples/sotsugyo-final.yaml"  # Aki 16, Ben 15, 千絵 16


def listed(pnp, *options):
    return pnp("records", "list", "--json", *options).json["records"]


def played(records):
    """Leave out what tells one revision from another."""
    keys = ("number", "id", "date", "note", "fingerprint", "players", "tableau")
    return [{key: record[key] for key in keys} for record in records]


def edited_example(old, new):
    text = EXAMPLE.read_text(encoding="utf-8")
    assert old in text
    Path("edited.yaml").write_text(text.replace(old, new), encoding="utf-8")
    return "edited.yaml"


@pytest.fixture
def saved(pnp):
    pnp("check", EXAMPLE, "--save", "--note", "first", "--date", "2026-03-14")
    pnp("check", ROOT / "examples/rumble-seed-final.yaml", "--save")


def test_a_corrected_game_keeps_its_number_and_the_statistics_follow(pnp, saved):
    tableau = edited_example("claimed: 15", "adjustments: [{points: 5, note: a bet}]")
    assert pnp("records", "edit", 1, "--tableau", tableau).code == 0
    assert pnp("records", "edit", 1, "--date", "2026/3/15").code == 0
    first, _ = listed(pnp)
    assert (first["number"], first["date"], first["note"]) == (1, "2026-03-15", "first")
    assert ([p["score"] for p in first["players"]], first["winner"]) == ([16, 20, 16], "Ben")
    (group,) = pnp("stats", "--game", "sotsugyo", "--json").json["groups"]
    assert [seat["wins"] for seat in group["seats"]] == [0, 1, 0]
    pnp("records", "edit", 1, "--note", "")
    assert listed(pnp)[0]["note"] == ""


def test_a_wrong_edit_leaves_the_record_whole(pnp, saved):
    before = listed(pnp)
    impossible = edited_example("[1, 2, 4]", "[1, 1, 1, 1]")
    assert pnp("records", "edit", 1, "--tableau", impossible, "--note", "x").code == 1
    assert pnp("records", "edit", 2, "--tableau", EXAMPLE).code == 1
    assert pnp("records", "edit", 1, "--tableau", "missing.yaml").code == 2
    assert pnp("records", "edit", 9, "--note", "x").code == 1
    assert pnp("records", "edit", 1).code == 2
    assert listed(pnp) == before


def test_a_deleted_game_leaves_the_statistics_and_comes_back(pnp, saved):
    before = listed(pnp)
    assert "pnp records restore 1" in pnp("records", "delete", 1).out
    assert pnp("stats", "--json").json["games"] == 1
    assert played(listed(pnp, "--deleted")) == played(before[:1])
    assert pnp("records", "restore", 1).code == 0
    assert played(listed(pnp)) == played(before)


def test_an_import_gives_the_same_games_and_a_second_adds_nothing(pnp, saved):
    pnp("records", "export", "--to", "json", "--out", "all.json")
    for added in (2, 0):
        run = pnp("records", "import", "all.json", "--db", "other.db", "--json")
        assert (len(run.json["added"]), run.json["skipped"]) == (added, 2 - added)
    for lang in ("en", "ja"):
        for command in (("records", "list"), ("stats",)):
            here, there = (
                pnp(*command, "--lang", lang, *db).out for db in ((), ("--db", "other.db"))
            )
            assert here == there
    pnp("records", "edit", 1, "--date", "2026-04-01")
    assert pnp("records", "import", "all.json", "--json").json["added"] == []


def test_an_export_from_the_first_release_is_imported(pnp):
    sample = ROOT / "tests/formats/v1/records.json"
    then = json.loads(sample.read_bytes())["records"]
    assert pnp("records", "import", sample).code == 0
    for key in ("date", "game", "players", "note", "winner", "tableau", "fingerprint"):
        assert [record[key] for record in listed(pnp)] == [record[key] for record in then]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("number,date\n1,2026-01-01", 2, "records export --to json"),
        ('{"version": 1, "records": [{"game": "x"}]}', 1, "records[1]"),
        ('{"version": 9, "records": []}', 1, "version"),
    ],
)
def test_a_wrong_import_adds_nothing(pnp, text, code, words):
    Path("bad.json").write_text(text)
    run = pnp("records", "import", "bad.json")
    assert (run.code, words in run.err, listed(pnp)) == (code, True, [])


def test_imported_games_are_told_apart_by_the_order_of_their_cards(pnp):
    game = write(["{points: first(row).points}"], holds="{row: {decks: d, ordered: true}}")
    rows = [tableau(f"row: [{cards}]") for cards in ("Otter, Pine", "Pine, Otter")]
    for row in rows:
        pnp("check", "-", "--game", game, "--save", stdin=row)
    pnp("records", "export", "--to", "json", "--out", "all.json")
    pnp("records", "import", "all.json", "--db", "other.db")
    again = pnp("check", "-", "--game", game, "--save", "--db", "other.db", stdin=rows[1])
    assert "records edit 2" in again.out + again.err
