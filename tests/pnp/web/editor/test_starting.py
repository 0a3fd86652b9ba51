"""Make games from the start page, and open them again."""

import io
import shutil
from pathlib import Path

import pytest

from components.editing import dropped
from components.editing.new_places import safe_path
from rules.loading import load_game
from tests.pnp.web.editor.starting import GAMES, LOANS, RIVER, pictured, png, server


def send(client, files):
    """Return the drop's address, and the answer to its files."""
    url = "/api/start/drops/" + client.post("/api/start/drops", json={}).json["token"]
    contents = (data.encode() if isinstance(data, str) else data for data in files.values())
    form = {"path": list(files), "file": [(io.BytesIO(data), "file") for data in contents]}
    return url, client.post(url + "/files", data=form)


def drop(client, files, **said):
    return client.post(send(client, files)[0] + "/game", json=said)


def counts(folder):
    return {card.text("title").en: card.count for card in load_game(Path(folder)).cards()}


def test_a_dropped_table_becomes_a_game_and_never_over_another():
    client = server()
    first, second = (drop(client, {"river.csv": RIVER}).json for _ in range(2))
    assert [Path(made["folder"]).name for made in (first, second)] == ["river", "river 2"]
    assert counts(GAMES / "river") == {"Otter": 3, "Heron": 2, "Pike": 1}
    assert client.get(f"/api/games/{first['game']}/state").json["isTable"] is False
    assert list(Path("home/dropped").iterdir()) == []


def test_a_folder_brings_the_art_beside_its_table_and_what_no_card_uses_yet():
    files = {"Owls/data/cards.csv": pictured(2), "Owls/img/spare.png": png()}
    files |= {f"Owls/img/owl ({n}).png": png() for n in range(2)}
    client = server()
    key = drop(client, files).json["game"]
    assert client.get(f"/api/games/{key}/missing-pictures").json["count"] == 0
    assert (GAMES / "Owls/art/spare.png").read_bytes() == png()


def test_a_doubt_is_asked_with_pictures_before_anything_is_made():
    client = server()
    url, _ = send(client, {"loans.csv": LOANS})
    question = client.post(url + "/game", json={}).json["question"]
    assert [choice["cards"] for choice in question["choices"]] == [11, 4]
    shown = [[sample["count"] for sample in each["samples"]] for each in question["choices"]]
    assert shown == [[2, 3, 4], [1, 1, 1]] and not GAMES.exists()
    client.post(url + "/game", json={"answers": [{"question": question["id"], "choice": 1}]})
    assert set(counts(GAMES / "loans").values()) == {1}


def test_of_several_tables_the_user_chooses():
    files = {"river.csv": RIVER, "loans.csv": LOANS, "package.json": "{}"}
    assert drop(server(), files).json == {"tables": ["loans.csv", "river.csv"]}
    assert drop(server(), files, tables=["../../river.csv"]).status_code == 404
    assert "game" in drop(server(), files, tables=["river.csv"]).json


def test_several_tables_become_decks_though_each_is_numbered_from_one():
    def table(kind):
        return "id,Name,Qty,Text\n" + "".join(f"c{n},{kind} {n},{n},Go.\n" for n in (1, 2, 3))

    files = {"Zoo/birds.csv": table("Owl"), "Zoo/fish.csv": table("Eel")}
    drop(server(), files, tables=list(files))
    decks = load_game(GAMES / "Zoo").decks
    assert [(deck.id, deck.count) for deck in decks] == [("birds", 6), ("fish", 6)]


def test_two_tables_of_one_name_are_refused():
    files = {"old/cards.csv": RIVER, "new/cards.csv": RIVER}
    assert "Two of" in drop(server(), files, tables=list(files)).json["problems"][0]["message"]


def test_a_faulty_row_is_left_to_be_mended_in_the_editor():
    table = "title,count,text\n" + "".join(f"Owl {n},2,Hoot.\n" for n in range(9)) + "Elk,-1,Run.\n"
    client = server()
    key = drop(client, {"zoo.csv": table}).json["game"]
    assert len(client.get(f"/api/games/{key}/state").json["cards"]) >= 9


@pytest.mark.parametrize("files", [{"owl.png": png()}, {"a.csv": ""}, {"a.xlsx": b"PK\3\4torn"}])
def test_what_has_no_cards_is_refused_and_makes_nothing(files):
    assert drop(server(), files).json["problems"]
    assert not GAMES.exists()


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("../../a.csv", "a.csv"),
        ("C:\\art\\Tom's owl (1).png", "C-/art/Tom's owl (1).png"),
        ("/.ssh/con.png", "ssh/_con.png"),
        ("pnp-drafts/a\0.json", "_pnp-drafts/a-.json"),
    ],
)
def test_a_path_stays_inside_and_keeps_what_it_can(sent, kept):
    assert safe_path(sent) == kept


def test_a_drop_has_limits(monkeypatch):
    assert send(server(), {"run.sh": "echo"})[1].status_code == 422
    monkeypatch.setattr(dropped, "MOST_FILES", 2)
    assert send(server(), {"a.csv": "a", "b.csv": "b"})[1].status_code == 204
    assert send(server(), {"a.csv": "a", "b.csv": "b", "c.csv": "c"})[1].status_code == 422


def test_a_blank_game_and_every_example_can_be_started():
    client = server()
    client.post("/api/start/games", json={"name": "../Tom & Co: 2?"})
    assert load_game(GAMES / "-Tom & Co- 2-").decks
    examples = [each["id"] for each in client.get("/api/start/examples").json]
    assert {"lantern-market", "sotsugyo"} <= set(examples)
    for name in examples:
        made = client.post("/api/start/games", json={"name": name, "copy_of": name}).json
        assert load_game(Path(made["folder"])).decks
    assert client.get("/api/start/examples/scopa.png").data.startswith(b"\x89PNG")


def test_a_lone_table_keeps_its_ids_as_a_folder(tab):
    Path("river.csv").write_text(RIVER)
    table = tab("river.csv")
    state = table.client.get(f"/api/games/{table.post('/copy').json['game']}/state").json
    assert [card["id"] for card in state["cards"]] == [card["id"] for card in table.state["cards"]]
    assert not state["isTable"] and Path("river.csv").read_text() == RIVER


def test_a_game_opens_again_after_a_restart_until_it_has_gone():
    key = drop(server(), {"river.csv": RIVER}).json["game"]
    later = server()
    assert len(later.get(f"/api/games/{key}/state").json["cards"]) == 3
    later.post(f"/api/games/{key}/seen", json={})
    assert later.get(f"/api/start/recent/{key}.png").data.startswith(b"\x89PNG")
    shutil.rmtree(GAMES / "river")
    assert [game["isGone"] for game in server().get("/api/start").json["recent"]] == [True]
    assert server().get(f"/api/games/{key}/state").status_code == 404
    later.post(f"/api/start/recent/{key}/forget", json={})
    assert later.get("/api/start").json["recent"] == []


def test_a_damaged_list_of_recent_games_is_an_empty_one():
    Path("home/recent").mkdir(parents=True)
    Path("home/recent/games.json").write_text('{"version": 1, "games": [{"key": 3}]}')
    assert server().get("/api/start").json["recent"] == []


def test_a_game_is_found_by_walking_through_folders():
    client = server()
    made = drop(client, {"river.csv": RIVER}).json
    (GAMES / "notes.txt").write_text("private")
    (entry,) = client.get("/api/start/folders").json["entries"]
    assert (entry["name"], entry["kind"]) == ("river", "game")
    assert client.post("/api/start/open", json={"path": entry["path"]}).json["game"] == made["game"]
    assert client.post("/api/start/open", json={"path": str(GAMES)}).status_code == 422
