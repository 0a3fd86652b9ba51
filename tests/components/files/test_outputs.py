"""An output replaces only an earlier output of its own kind."""

import shutil
from pathlib import Path

import pytest

import pnp as api
from components.files.access import write_atomically
from components.problems import FileError
from tests import ROOT
from tests.formats.samples import V1, restore

V2 = V1.with_name("v2")
OUTPUTS = {
    "records export --to json --out taken": "taken",
    "records export --to csv --out taken": "taken",
    "stats --html taken": "taken",
    "simulate --game rumble-seed --games 1 --html taken": "taken",
    "simulate --game rumble-seed --players 3 --games 1 --tableaux .": "rumble-seed-3p-1-00000.json",
    "calibrate --out .": "calibration.pdf",
    "build --game golf --out .": "golf.pdf",
    "box --game golf --cut-files --out .": "golf-box-1.svg",
    "export --game golf --to udonarium --dpi 50 --out .": "golf-udonarium.zip",
}
ONE_OF_EACH_KIND = [
    V1 / "records.json",
    V1 / "tableaux/sotsugyo-final.yaml",
    *(V2 / "outputs" / name for name in ("records.csv", "stats.html", "simulation.html")),
    *(V2 / "outputs" / name for name in ("golf.pdf", "golf-box-1.svg", "golf-udonarium.zip")),
]
USERS_OWN = [
    *(V1 / "tables").iterdir(),
    *(V1 / "harbour" / name for name in ("game.yaml", "storms.yaml", "rules.md", "art/sail.svg")),
]


@pytest.mark.parametrize(("command", "name"), OUTPUTS.items())
def test_no_command_replaces_a_database_but_each_replaces_its_own(pnp, command, name):
    shutil.copytree(V2 / "golf", "golf")
    restore("playtests.sql", name)
    before = Path(name).read_bytes()
    done = pnp(*command.split())
    assert (done.code, "[exists]" in done.err, Path(name).read_bytes()) == (2, True, before)
    Path(name).unlink()
    assert [pnp(*command.split()).code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("output", ONE_OF_EACH_KIND, ids=lambda path: path.name)
def test_no_kind_replaces_another_or_a_user_s_file(output):
    path, data = Path("taken"), output.read_bytes()
    for other in {*ONE_OF_EACH_KIND, *USERS_OWN} - {output}:
        shutil.copy(other, path)
        with pytest.raises(FileError):
            write_atomically(path, data)
        assert path.read_bytes() == other.read_bytes()
    for earlier in (b"", data):
        path.write_bytes(earlier)
        write_atomically(path, data)
        assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("records.csv", lambda data: data.replace(b",note", b",note,my remarks")),
        ("golf.pdf", lambda data: data + b"9 0 obj (a comment) endobj\nstartxref\n1\n%%EOF\n"),
        ("golf-box-1.svg", lambda data: b'<?xml version="1.0"?>\n' + data),
    ],
)
def test_an_output_that_was_worked_on_is_the_user_s(name, edit):
    data = (V2 / "outputs" / name).read_bytes()
    Path(name).write_bytes(edit(data))
    with pytest.raises(FileError):
        write_atomically(Path(name), data)


@pytest.mark.parametrize(
    "command",
    [
        "build --game golf --out a.json",
        "box --game golf --out a.json/boxes",
        "export --game golf --to png --out a.json",
        "calibrate --out a.json",
        "stats --html a.json/stats.html",
        "records import records.json --db a.json/games.db",
    ],
)
def test_a_file_in_place_of_a_folder_is_named_as_the_cause(pnp, command):
    shutil.copytree(V2 / "golf", "golf")
    shutil.copy(V1 / "records.json", ".")
    Path("a.json").write_text("{}")
    done = pnp(*command.split())
    assert (done.code, "a.json: This is a file" in done.err) == (2, True)


def test_a_refused_build_writes_none_of_its_files():
    Path("out").mkdir()
    Path("out/golf-scorepad.pdf").write_bytes(b"%PDF-1.4 my own score pad")
    with pytest.raises(api.FileError):
        api.build(V2 / "golf", "out")
    assert [path.name for path in Path("out").iterdir()] == ["golf-scorepad.pdf"]


def test_no_outdated_name_costs_a_user_s_file(pnp):
    names = ["golf-part1.pdf", "golf-changed.pdf", "golf-box-2.svg"]
    for name in names:
        Path(name).write_text("mine")
    for command in ("build", "box"):
        assert pnp(command, "--game", V2 / "golf", "--out", ".").code == 0
    assert [Path(name).read_text() for name in names] == ["mine"] * 3


def test_force_replaces_only_a_tableau(pnp):
    shutil.copy(ROOT / "examples/cards.csv", "cards.csv")
    shutil.copy(V2 / "scan-marks/sotsugyo.heic", "photo.heic")
    scan = ("scan", "photo.heic", "--game", "sotsugyo")
    assert pnp(*scan, "--tableau", "cards.csv", "--force", "--json").codes == ["exists"]
    assert [pnp(*scan, "--outlined", "found").code for _ in range(2)] == [0, 0]
