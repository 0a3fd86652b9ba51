import csv
import datetime
import io
import json
from dataclasses import replace
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from checker.played import Scored
from components.problems import InputError
from playtest.records import store
from pnp.cli.options.saving import SaveOptions, save_options
from pnp.cli.options.saving import save as save_scored
from tests import ROOT

DAY = datetime.date(2026, 3, 14)


def save(report, options, lang):
    return save_scored(Scored(report), options, [], lang)[0]


def test_the_true_scores_are_saved_despite_a_false_claim(pnp, report, capsys):
    checked = report("sotsugyo", ("claimed: 15", "claimed: 99"))
    assert save(checked, SaveOptions("雨の日", DAY), "en") == 1
    said = capsys.readouterr()
    assert not said.out
    assert "Saved as record 1" in said.err
    (record,) = pnp("records", "list", "--json").json["records"]
    assert (record["date"], record["note"], record["draft"]) == ("2026-03-14", "雨の日", "draft 8")
    assert [(p["name"], p["role_id"], p["score"], p["claimed"]) for p in record["players"]] == [
        ("Aki", "japanese", 16, 16),
        ("Ben", "math", 15, 99),
        ("千絵", "science", 16, 16),
    ]


@pytest.mark.parametrize("standing", ["incomplete", "impossible", "unread"])
def test_only_a_settled_game_is_saved(report, db, standing):
    with pytest.raises(InputError):
        save(replace(report(), standing=standing), SaveOptions(), "en")
    assert not db.exists()


def test_one_tableau_on_one_day_counts_once(report, capsys):
    save(report(), SaveOptions(date=DAY), "en")
    retyped = report("sotsugyo", ("claimed: 15", "claimed: 9"), ("[1, 2, 4]", "[4, 2, 1]"))
    assert save(retyped, SaveOptions(date=DAY), "en") == 1
    assert "Already saved" in capsys.readouterr().err
    assert save(report(), SaveOptions(date=DAY.replace(day=15)), "en") == 2
    assert save(report("sotsugyo", ("[1, 2, 4]", "[1, 2, 5]")), SaveOptions(date=DAY), "en") == 3


def test_odd_paths_and_notes(report, tmp_path):
    path = tmp_path / "新しい 100% #1" / "a.db"
    save(report(), SaveOptions("bad \udcff byte", DAY, path), "en")
    assert store.read(path, 1).note == "bad ? byte"


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ("", [None]),
        ("--save", [SaveOptions()]),
        (
            "--save --note hi --date ２０２６/３/１４ --db a.db",
            [SaveOptions("hi", DAY, Path("a.db"))],
        ),
        ("--save --date 2026-02-30", []),
        ("--note hi", []),
    ],
)
def test_the_options_arrive_as_one_argument(args, expected):
    seen = []

    @click.command()
    @save_options
    def command(saving):
        seen.append(saving)

    assert CliRunner().invoke(command, args).exit_code == (0 if expected else 2)
    assert seen == expected


@pytest.mark.parametrize("game", ["sotsugyo", "rumble-seed"])
@pytest.mark.parametrize("name", ["No", "007", "null", "a: #b"])
def test_a_shown_record_checks_again(pnp, report, game, name):
    checked = report(game, ("name: Ben", f"name: {json.dumps(name)}"))
    save(checked, SaveOptions("one\nplayers: []\u2028game: x\x1b[2J"), "en")
    shown = pnp("records", "show", 1).out
    assert "\x1b" not in shown
    Path("again.yaml").write_text(shown, encoding="utf-8")
    again = pnp("check", "again.yaml", "--json")
    assert again.code == 0
    assert again.json["players"] == checked.to_json("en")["players"]


def test_deleting_is_all_or_nothing_and_numbers_are_not_reused(pnp, played, db):
    for _ in range(3):
        played(3, 2, 1)
    assert pnp("records", "delete", 1, 10**30).code == 1
    assert pnp("records", "delete", 2, 3, 3).code == 0
    played(3, 2, 1)
    assert [record.number for record in store.read_all(db)] == [1, 4]


def test_csv_is_safe_for_excel(pnp, played):
    played(3, -2, 1, 0, names=["=1+1", "千絵", "＠x", " -a"], note='+a,"b"\nc')
    assert pnp("records", "export", "--to", "csv", "--out", "out.csv").code == 0
    data = Path("out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfnumber,")
    assert data.endswith(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["name"], row["score"], row["won"]) for row in rows] == [
        ("'=1+1", "3", "1"),
        ("千絵", "-2", "0"),
        ("'＠x", "1", "0"),
        ("' -a", "0", "0"),
    ]
    assert rows[0]["note"] == '\'+a,"b"\nc'


def test_json_keeps_text_as_typed_and_the_list_disarms_it(pnp, played):
    played(3, 2, 1, names=["=1", "\x9b2J", "\u202ec"], variant="grotto", rulings={"a": "b"})
    pnp("records", "export", "--to", "json", "--out", "out.json")
    exported = json.loads(Path("out.json").read_text(encoding="utf-8"))
    assert exported == pnp("records", "export", "--to", "json").json
    (record,) = exported["records"]
    assert [player["name"] for player in record["players"]] == ["=1", "\x9b2J", "\u202ec"]
    assert (record["tableau"]["variant"], record["tableau"]["rulings"]) == ("grotto", {"a": "b"})
    assert not {"\x9b", "\u202e"} & set(pnp("records", "list").out)


@pytest.mark.parametrize("command", ["records export --to csv --out", "stats --html"])
def test_output_never_replaces_the_database(pnp, played, db, command):
    played(3, 2, 1)
    assert pnp(*command.split(), db).code == 2
    assert len(store.read_all(db)) == 1


def test_check_saves_and_keeps_its_json_clean(pnp):
    example = ROOT / "examples" / "rumble-seed-final.yaml"
    run = pnp("check", example, "--json", "--save", "--db", "club.db")
    assert (run.code, run.json["winner"]) == (0, "Ben")
    (group,) = pnp("stats", "--db", "club.db", "--json").json["groups"]
    assert [seat["wins"] for seat in group["seats"]] == [0, 1, 0]
