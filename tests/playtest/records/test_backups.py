"""An export never replaces an earlier one that has more."""

import csv
from pathlib import Path

import pytest


@pytest.fixture(params=["json", "csv"])
def export(request, pnp, played):
    """Return a function that exports over a backup of two games."""
    played(3, 2, 1)
    played(3, 2, 1, 0)

    def run(*options):
        return pnp("records", "export", "--to", request.param, "--out", "backup", *options)

    assert run().code == 0
    return run


def test_a_backup_follows_new_corrected_and_deleted_games(pnp, played, export):
    played(1, 2, 3, note="the newest")
    pnp("records", "edit", 1, "--date", "2026-04-01")
    pnp("records", "delete", 2)
    assert export().code == 0
    assert b"the newest" in Path("backup").read_bytes()


def test_a_backup_outlives_a_wrong_database_or_filter(export, played, db):
    before = Path("backup").read_bytes()
    assert "missing-database" in export("--db", "playtest.db").err
    assert "has 1 game that" in export("--players", 4).err
    db.unlink()
    assert "has 2 games that" in export().err
    played(5, 6, 7)
    assert export().code == 2
    assert Path("backup").read_bytes() == before


def test_a_backup_keeps_a_correction_that_the_database_lacks(pnp, played, db):
    played(3, 2, 1)
    older = db.read_bytes()
    pnp("records", "edit", 1, "--note", "corrected")
    export = ("records", "export", "--to", "json", "--out", "backup.json")
    pnp(*export)
    db.write_bytes(older)
    assert "would-lose-records" in pnp(*export).err
    pnp("records", "import", "backup.json")
    assert pnp(*export).code == 0


@pytest.mark.parametrize(("column", "typed"), [(15, "Ben was tired"), (12, "1"), (19, "why?")])
def test_what_was_typed_into_a_csv_export_is_kept(pnp, played, column, typed):
    played(3, 2, 1)
    export = ("records", "export", "--to", "csv", "--out", "games.csv")
    pnp(*export)
    rows = list(csv.reader(Path("games.csv").read_text("utf-8-sig").splitlines()))
    rows[2][column : column + 1] = [typed]
    with open("games.csv", "w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)
    before = Path("games.csv").read_bytes()
    done = pnp(*export)
    assert (done.code, Path("games.csv").read_bytes()) == (2, before)
    assert f"Row 3 of this earlier export has '{typed}'" in done.err


def test_a_csv_export_follows_another_language_and_a_new_note(pnp, played):
    played(3, 2, 1, note="=two\r\nlines")
    export = ("records", "export", "--to", "csv", "--out", "games.csv")
    pnp(*export, "--lang", "ja")
    pnp("records", "edit", 1, "--note", "newer")
    assert pnp(*export).code == 0


@pytest.mark.parametrize(
    "name", ["g.db-journal", "g.db-wal", "new/playtests.db", "new/playtests.db-journal"]
)
def test_an_export_never_takes_a_name_that_a_database_needs(pnp, played, db, name):
    played(3, 2, 1)
    db.rename("g.db")
    done = pnp("records", "export", "--to", "json", "--out", name, "--db", "g.db")
    assert (done.code, "reserved-name" in done.err, Path(name).exists()) == (2, True, False)


@pytest.mark.parametrize("text", ['{"version": 9, "records": []}', '{"version": 2, "records": [{'])
def test_an_export_that_cannot_be_read_is_kept(pnp, text):
    Path("backup.json").write_text(text)
    assert pnp("records", "export", "--to", "json", "--out", "backup.json").code == 2
    assert Path("backup.json").read_text() == text


@pytest.mark.parametrize(
    "command",
    [
        "stats",
        "records list",
        "records show 1",
        "records revisions 1",
        "records revert 1 1",
        "records edit 1 --note x",
        "records delete 1",
        "records restore 1",
        "records export --to json",
    ],
)
def test_a_named_database_must_exist(pnp, command):
    done = pnp(*command.split(), "--db", "typo.db")
    assert (done.code, done.out, "missing-database" in done.err) == (2, "", True)
    assert not Path("typo.db").exists()
