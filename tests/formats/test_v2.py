"""Formats that came after pnp 1.0. Never edit or regenerate v2/."""

import shutil
from pathlib import Path

import pnp as api
from components.shapes.scan_patterns import pattern
from pnp.web.lan_token import lan_token
from tests.formats.samples import V1, restore
from tests.released.running import run, serving


def test_a_build_record_still_knows_its_cards():
    shutil.copytree(V1.with_name("v2"), ".", dirs_exist_ok=True)
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    # No card is printed again. The rulebook is, once, as it has been given a new look.
    assert ([file.kind for file in kit.files], kit.take_out, kit.problems) == (["rules"], {}, ())
    table = Path("harbour/ships.csv")
    table.write_bytes(table.read_bytes().replace(b"tea,2,3", b"tea,5,3"))
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert (kit.cards, kit.take_out) == (3, {"junk": 3})


def test_a_build_record_of_1_1_knows_its_reprints_and_takes_any_ink():
    shutil.copytree(V1.with_name("v2") / "out-1.1", "out", dirs_exist_ok=True)
    command = ("build", "--game", "harbour", "--out", "out", "--backs", "duplex", "--json")
    unchanged = run(*command, "--changed", "--ink", "gray").json
    assert [file["kind"] for file in unchanged["files"]] == ["rules"]
    assert (unchanged["take_out"], unchanged["problems"]) == ([], [])
    assert run(*command, "--again").json["cards"] == 1
    assert run(*command, "--with-earlier").json["cards"] == 1 + 3


def test_a_declared_scoring_keeps_its_scores():
    folder = V1.with_name("v2") / "wood"
    report = api.check(folder / "example.yaml", game=folder)
    assert (report.problems, [player.score for player in report.players]) == ((), [15])


def test_a_database_with_a_late_tap_a_deleted_game_and_an_unfinished_one():
    restore("../v2/playtests-3.sql", "three.db")
    for options, scores in (((), [1, 0, 0]), (("--deleted",), [0, 0, 2])):
        (record,) = run("records", "list", "--db", "three.db", "--json", *options).json["records"]
        assert [player["score"] for player in record["players"]] == scores
    with serving("--db", "three.db") as server:
        assert "added Blue 1" in server.ask("POST", "/scorer/history", document={}).text
        state = server.ask("POST", "/scorer/state", document={"key": "8502792b6b2d"}).json
    assert sorted(state["views"]["0"]["0"]["cards"]["scored"]) == ["blue-3", "blue-5"]


def test_a_lan_token_is_kept():
    shutil.copy(V1.with_name("v2") / "lan-token.json", "token.json")
    assert lan_token(Path("token.json"), new=False) == "sample-of-a-stored-token"


def test_scan_marks_of_version_1_are_still_read(pnp):
    """The photograph is generated, and stored turned, as a phone stores one."""
    photo = V1.with_name("v2") / "scan-marks/sotsugyo.heic"
    found = pnp("scan", photo, "--game", "sotsugyo", "--json").json
    cards = [(card["id"], card["turned"]) for card in found["photos"][0]["cards"]]
    assert cards == [("school-blue-3", True), ("teacher-math", False), ("break-skill-red-2", False)]
    assert [pattern("sotsugyo", card) for card, _ in cards] == [
        0xEF5AB00D9,
        0xE8600BDDF,
        0xD48498AC9,
    ]
