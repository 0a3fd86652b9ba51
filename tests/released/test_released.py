"""Today's pnp against the record of each release."""

import json
import re
import shutil
from pathlib import Path

import pytest

import pnp
from tests.released import api, commands, documents, routes
from tests.released.record import HERE, INPUTS
from tests.released.running import environment, serving

each_release = pytest.mark.parametrize(
    "release", sorted(path.parent.name for path in HERE.glob("*/commands.json"))
)


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    shutil.copytree(INPUTS, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for name, value in environment(tmp_path).items():
        monkeypatch.setenv(name, value)


def recorded(release, subject):
    return json.loads((HERE / release / f"{subject}.json").read_text(encoding="utf-8"))


def test_the_first_release_is_recorded():
    assert "pnp records export" in recorded("1.0.0", "commands")


@each_release
def test_commands_and_options(release):
    assert commands.breaks(recorded(release, "commands"), commands.record()) == []


@each_release
def test_json_documents_and_exit_codes(release):
    then = recorded(release, "documents")
    now = documents.record([old["command"] for old in then])
    faults = [
        f"pnp {old['command']}: {fault}"
        for old, new in zip(then, now, strict=True)
        for fault in documents.breaks(old, new)
    ]
    assert not faults, "\n".join(faults)


@each_release
def test_every_command_with_json_has_a_recorded_document(release):
    lines = [f"pnp {old['command']}" for old in recorded(release, "documents") if not old["exit"]]
    for name, command in recorded(release, "commands").items():
        if "--json" in command["options"]:
            assert any(line.startswith(f"{name} ") for line in lines), name


@each_release
def test_routes_and_methods(release):
    then = recorded(release, "routes")
    with serving(*routes.SERVE) as server:
        assert routes.breaks(then, routes.allowed(server, then)) == []
        absent = {"/no-such-page": ["GET"], "/history": ["DELETE"]}
        assert len(routes.breaks(absent, routes.allowed(server, absent))) == 2


def test_each_route_of_the_first_release_answers():
    """A route that only matches, as one for any path would, is not enough."""
    with serving(*routes.SERVE) as server:

        def get(path, start=b""):
            reply = server.ask("GET", path)
            assert reply.status == 200 and reply.body.startswith(start), path
            return reply

        def post(path, status, **body):
            reply = server.ask("POST", path, **body)
            assert reply.status == status, path
            return reply.headers.get("Location")

        home = get("/").text
        get(re.search(r'"(/static/[^"]+)"', home)[1])
        new = re.search(r"(/new\?game=\d+)&amp;variant=grotto", home)[1]
        get(new)
        seats = {"role0": "fire", "role1": "water", "role2": "wind"}
        game, unwanted = (post(new, 303, form=seats).partition("?")[0] for _ in range(2))
        get(re.search(rf'{game}/cards/[^"]+\.png', get(game).text)[0], b"\x89PNG")
        tap = {"id": "a", "device": "phone", "op": "add", "zone": "ki", "value": "2"}
        post(f"{game}/taps", 200, document=tap)
        post(f"{game}/save", 303, form={"seen": get(f"{game}/state").json["version"]})
        post(f"{unwanted}/discard", 303, form={})
        assert server.ask("GET", unwanted).status == 404
        get("/history")
        assert "disciple" in get("/history/1.yaml").text
        get("/preview")
        get(f"/preview/{get('/preview/state').json['tiles'][0]['look']}.png", b"\x89PNG")
        get("/preview/cards.pdf", b"%PDF")


@each_release
def test_api_names_and_signatures(release):
    assert api.breaks(recorded(release, "api"), api.record()) == []


@each_release
def test_returned_objects_have_the_recorded_attributes(release):
    game, kit = pnp.load("cards.csv"), pnp.build("cards.csv")
    report = pnp.check("tableaux/false-claim.yaml")
    year = pnp.settle("tableaux/sotsugyo-year.yaml")
    run = pnp.simulate("rumble-seed", players=3, games=4)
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
        "Simulation": [run],
        "WinRate": [*run.seats, *run.roles.values()],
        "Problem": report.problems + wrong.value.problems + unreadable.value.problems,
        "InputError": [wrong.value],
        "FileError": [unreadable.value],
    }
    then = recorded(release, "api")
    for name, values in returned.items():
        assert values, name
        for value in values:
            assert isinstance(value, getattr(pnp, name))
            assert [each for each in then[name]["attributes"] if not hasattr(value, each)] == []
    sequences = (game.components, game.players, kit.files, report.players, year.players, run.seats)
    assert all(isinstance(sequence, tuple) for sequence in sequences)
    assert isinstance(kit.files[0].path, Path)
