"""Today's pnp against the record of each release."""

import json
import shutil
from pathlib import Path

import pytest

import pnp
from tests.released import documents, names
from tests.released.record import HERE, INPUTS
from tests.released.running import environment, run, serving

NEW_DEFAULTS = {
    "build(backs='none')": "build(backs='auto')",
    "build(header=True)": "build(header=None)",
    "load(header=True)": "load(header=None)",
}
"""The old values are still taken. CHANGELOG.md says when to give them."""

each_release = pytest.mark.parametrize(
    "release", sorted(path.parent.name for path in HERE.glob("*/names.txt"))
)


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    shutil.copytree(INPUTS, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for name, value in environment(tmp_path).items():
        monkeypatch.setenv(name, value)


def recorded_names(release):
    return (HERE / release / "names.txt").read_text(encoding="utf-8").splitlines()


@each_release
def test_commands_options_and_api(release):
    today = {*names.commands(), *names.api()}
    assert {NEW_DEFAULTS.get(name, name) for name in recorded_names(release)} - today == set()


@each_release
def test_json_documents_and_exit_codes(release):
    then = json.loads((HERE / release / "documents.json").read_text(encoding="utf-8"))
    now = documents.record([old["command"] for old in then])
    faults = []
    for old, new in zip(then, now, strict=True):
        faults += [f"pnp {old['command']}: {fault}" for fault in documents.breaks(old, new)]
    assert not faults, "\n".join(faults)


def test_the_addresses_in_the_docs():
    assert run("check", "tableaux/rumble-seed.yaml", "--save").code == 0
    with serving("--game", "cards.csv") as server:
        for path in ("/", "/preview", "/history", "/history?record=1"):
            assert server.ask("GET", path).status == 200, path
        assert "disciple" in server.ask("GET", "/history/1.yaml").text


@each_release
def test_returned_objects_have_the_recorded_attributes(release):
    game, kit = pnp.load("cards.csv"), pnp.build("cards.csv")
    report = pnp.check("tableaux/false-claim.yaml")
    year = pnp.settle("tableaux/sotsugyo-year.yaml")
    simulation = pnp.simulate("rumble-seed", players=3, games=4)
    with pytest.raises(pnp.InputError) as wrong:
        pnp.load("wrong.csv")
    with pytest.raises(pnp.FileError) as unreadable:
        pnp.load("missing.csv")
    returned = {
        "Game": [game],
        "Component": game.components,
        "Kit": [kit],
        "KitFile": kit.files,
        "Report": [report],
        "Score": report.players,
        "ScoreLine": report.players[0].lines,
        "Settlement": [year],
        "PlayerYear": year.players,
        "Verdict": year.players[0].colors.values(),
        "Simulation": [simulation],
        "WinRate": [*simulation.seats, *simulation.roles.values()],
        "Problem": report.problems + wrong.value.problems + unreadable.value.problems,
        "InputError": [wrong.value],
        "FileError": [unreadable.value],
    }
    then = [line.partition(".") for line in recorded_names(release)]
    for name, values in returned.items():
        assert values, name
        attributes = [attribute for owner, dot, attribute in then if dot and owner == name]
        for value in values:
            assert isinstance(value, getattr(pnp, name))
            assert [each for each in attributes if not hasattr(value, each)] == []
    sequences = (
        game.components,
        game.players,
        kit.files,
        report.players,
        year.players,
        simulation.seats,
    )
    assert all(isinstance(sequence, tuple) for sequence in sequences)
    assert isinstance(kit.files[0].path, Path)
