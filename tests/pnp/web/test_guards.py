"""Test the requests that the server refuses, and taps that conflict."""

import socket
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from components.model.source import Source

PLAYERS = {"role0": "japanese", "role1": "math", "role2": "science"}


def started(web, game=1):
    return web.post(f"/new?game={game}", data=PLAYERS).location.split("?")[0]


def tap(web, game, id="1", device="a", op="add", zone="scored", value="blue-1", **more):
    body = {"id": id, "device": device, "op": op, "zone": zone, "value": value, **more}
    return web.post(f"{game}/taps?stage=0", json=body, headers={"Accept": "application/json"})


def test_foreign_hosts_and_origins_are_refused(client):
    web = client()
    assert web.get("/", headers={"Host": "127.0.0.1:8765"}).status_code == 200
    for headers in (
        {"Host": "games.example"},
        {"Host": "localhost.example:80"},
        {"Origin": "http://games.example"},
        {"Origin": "null"},
    ):
        assert web.get("/", headers=headers).status_code == 403
    assert (
        web.post("/new?game=1", data=PLAYERS, headers={"Sec-Fetch-Site": "cross-site"}).status_code
        == 403
    )


def test_on_a_network_nothing_is_served_without_the_token(client):
    web = client(token="secret")
    for path in ("/", "/history", "/static/site.css", "/?token=wrong", "/?token=é"):
        assert web.get(path).status_code == 403
    assert web.post("/new?game=1", data=PLAYERS).status_code == 403
    assert web.get("/?token=secret").status_code == web.get("/new?game=1").status_code == 200


def test_lan_prints_an_address_with_its_token(serve):
    server = serve("--lan")
    assert urllib.request.urlopen(server.address).status == 200
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(server.url)


def test_the_lan_token_outlasts_a_restart_until_a_new_one_is_asked_for(serve):
    def token(*options):
        return serve("--lan", *options).address.split("token=")[1]

    first = token()
    assert token() == first
    second = token("--new-token")
    assert first != second == token()


def test_a_port_in_use(pnp):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = pnp("serve", "--port", taken.getsockname()[1])
    assert run.code == 2 and "already in use" in run.err


def test_large_and_senseless_requests_are_refused(client):
    web = client()
    game = started(web)
    assert tap(web, game, value="x" * 100_000).status_code == 413
    for wrong in (
        {"value": "blue-9"},
        {"zone": "ki"},
        {"seat": 3},
        {"stage": 4},
        {"op": "set", "zone": "claimed"},
        {"value": [1]},
    ):
        assert tap(web, game, **wrong).status_code == 400
    for path in (
        "/static/../app.py",
        "/static/..%2fapp.py",
        f"{game}/cards/../game.yaml.png",
        "/games/none",
        "/new?game=9",
    ):
        assert web.get(path).status_code == 404
    assert web.get(f"{game}/state").json["version"] == 0


def test_a_repeated_tap_counts_once_and_simultaneous_ones_all_count(client):
    game = started(client())
    web = client().application

    def send(number):
        return tap(web.test_client(), game, id=str(number % 12), device=str(number % 2)).status_code

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(send, range(24))) == {200}
    assert client().get(f"{game}/state").json["tiles"]["scored blue-1"][0] == 12


def test_one_phone_cannot_overwrite_what_it_has_not_seen(client):
    web = client()
    game = started(web)
    claim = {"op": "set", "zone": "claimed"}
    tap(web, game, "0", value="red-2")
    tap(web, game, value=5, **claim)
    assert "Another phone" in tap(web, game, "2", "b", value=6, **claim).json["error"]
    assert tap(web, game, "3", "b", value=6, seen=2, **claim).json["values"]["claimed"] == 6
    assert web.post(f"{game}/save", data={"seen": 2}).status_code == 422
    assert web.post(f"{game}/save", data={"seen": 3}).location == "/history?record=1#record-1"
    assert tap(web, game, "4").json["finished"]
    assert "added Blue 1" in web.get("/history").text


def test_an_edited_copy_scores_as_edited_once_todays_files_are_chosen(client, edited):
    web = client(source=Source(edited("sotsugyo")))
    game = started(web, 0)
    assert "<strong>3<" in tap(web, game).json["parts"]["tab-0"]
    edited("sotsugyo", ("game.yaml", "1: {skp: 3}", "1: {skp: 9}"))
    web.post(f"{game}/draft", data={"draft": "today"})
    assert "<strong>9<" in web.get(f"{game}/state?stage=0").json["parts"]["tab-0"]


def test_an_edit_to_a_table_in_a_deep_folder_changes_the_score(client, edited):
    table = "data/cards/treasures.yaml"
    folder = edited("rumble-seed", ("game.yaml", "table: treasures.yaml", f"table: {table}"))
    (folder / "data/cards").mkdir(parents=True)
    (folder / "treasures.yaml").rename(folder / table)
    edited("rumble-seed", (table, "{kind: per-element, points: 2}", "{kind: flat, points: 4}"))
    web = client(source=Source(folder))
    players = {"role0": "fire", "role1": "water", "role2": "wind"}
    game = web.post("/new?game=0", data=players).location.split("?")[0]
    assert (
        "<strong>4<" in tap(web, game, zone="treasures", value="jade-gourd").json["parts"]["tab-0"]
    )
    edited("rumble-seed", (table, "{kind: flat, points: 4}", "{kind: flat, points: 7}"))
    web.post(f"{game}/draft", data={"draft": "today"})
    assert "<strong>7<" in web.get(f"{game}/state?stage=0").json["parts"]["tab-0"]


def test_the_rules_in_force_follow_the_skills_whatever_the_order_of_taps(client):
    web = client()
    game, ids = started(web), map(str, range(99))

    def rules(op, zone, value, seat=0):
        tap(web, game, next(ids), op=op, zone=zone, value=value, stage=1, seat=seat)
        state = web.get(f"{game}/state?stage=1").json
        held = [
            key.split()[1]
            for key, tile in state["tiles"].items()
            if key.startswith("rules") and tile[0]
        ]
        return sorted(held), "more than one rule" in state["parts"]["result"]

    assert rules("add", "rules", "red-3") == (["red-3"], False)
    assert rules("add", "skills", "red-1") == (["red-1"], False)
    assert rules("remove", "skills", "red-1") == (["red-3"], False)
    rules("add", "skills", "red-1", 1)
    assert rules("add", "skills", "red-2", 2) == (["red-1", "red-2"], True)
    assert rules("add", "rules", "red-1") == (["red-1"], False)


def asked(web, game):
    """Return the page of questions that comes before a save."""
    return web.get(f"{game}/save").text


def test_a_card_that_two_phones_added_is_questioned(client):
    web = client()
    game = started(web)
    tap(web, game)
    tap(web, game, "2")
    assert "Two phones" not in asked(web, game)
    tap(web, game, "3", "b")
    assert "Two phones each added Blue 1" in asked(web, game)


def test_a_warning_is_put_as_a_question(client):
    web = client()
    players = {"role0": "fire", "role1": "water", "role2": "wind"}
    game = web.post("/new?game=0&variant=grotto", data=players).location.split("?")[0]
    tap(web, game, zone="workers", value="master-crane")
    assert "each player places 6" in asked(web, game)


def test_a_discarded_correction_keeps_the_late_taps_and_an_edit_is_not_overwritten_unasked(
    client, pnp
):
    web = client()
    game = started(web)
    web.post(f"{game}/save", data={"seen": tap(web, game).json["version"]})
    tap(web, game, "late", "b", value="red-2")
    web.post("/history/1/reopen")
    tap(web, game, "slip", value="green-3")
    web.post(f"{game}/discard", data={"device": "a"})
    history = web.get("/history").text
    assert ("added Red 2" in history, "Green 3" in history) == (True, False)
    web.post("/history/1/reopen")
    assert "edited since" not in asked(web, game)
    tableau = pnp("records", "show", 1).out.replace("blue: [1]", "blue: [2]")
    assert pnp("records", "edit", 1, "--tableau", "-", stdin=tableau).code == 0
    assert "edited since it was reopened" in asked(web, game)


def test_two_phones_edit_one_record(client, pnp):
    web = client()
    game = started(web)
    web.post(f"{game}/save", data={"seen": tap(web, game).json["version"]})
    (record,) = pnp("records", "list", "--json").json["records"]
    shown = {"shown-date": record["date"], "shown-note": "", "date": record["date"]}
    web.post("/history/1", data=shown | {"date": "2025-01-02", "note": "first"})
    web.post("/history/1", data=shown | {"note": "second"})
    (record,) = pnp("records", "list", "--json").json["records"]
    assert (record["date"], record["note"]) == ("2025-01-02", "first\nsecond")
