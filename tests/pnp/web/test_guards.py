"""Test the requests that the server refuses, and taps that conflict."""

import json
import socket
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from components.model.source import Source
from pnp.scorer.calls import CALLS
from tests.pnp.web.scorer.calling import ELEMENTS, SUBJECTS, Entered, call, late_changes, post

START = {"game": 1, "players": SUBJECTS}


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
        web.post("/scorer/start", json=START, headers={"Sec-Fetch-Site": "cross-site"}).status_code
        == 403
    )


def test_on_a_network_nothing_is_served_without_the_token(client):
    web = client(token="secret")
    for path in ("/", "/history", "/static/icon.svg", "/?token=wrong", "/?token=é"):
        assert web.get(path).status_code == 403
    assert web.post("/scorer/start", json=START).status_code == 403
    assert web.get("/?token=secret").status_code == post(web, "games").status_code == 200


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
    game = Entered.start(web := client())
    assert game.send(value="x" * 100_000).status_code == 413
    for wrong in (
        {"value": "blue-9"},
        {"zone": "ki"},
        {"seat": 3},
        {"stage": 4},
        {"op": "set", "zone": "claimed"},
        {"value": [1]},
        {"op": "set", "zone": "@order", "value": [0, 0]},
        {"op": "set", "zone": "@order", "value": [0, 10**6]},
        {"op": "set", "zone": "@order", "value": []},
    ):
        assert game.send(**wrong).status_code == 400
    for path in (
        "/static/../app.py",
        "/static/..%2fapp.py",
        "/scorer/cards/1/../game.yaml.png?draft=today",
        "/scorer/cards/9/pine.png?draft=today",
    ):
        assert web.get(path).status_code == 404
    for name, body in (("state", {"key": "none"}), ("form", {"game": 9}), ("nothing", {})):
        assert post(web, name, **body).status_code == 404
    assert web.post("/scorer/start", data={"game": 1}).status_code == 415
    assert game.state()["version"] == 0


@pytest.mark.parametrize(
    "body", [None, [], {"scorer": 1}, {"key": 1, "number": 10**30, "game": -1}]
)
def test_no_call_fails_on_a_senseless_body(client, body):
    web = client()
    for name in CALLS:
        sent = web.post(f"/scorer/{name}", data=json.dumps(body), content_type="application/json")
        assert sent.status_code == 400, name


def test_a_repeated_tap_counts_once_and_simultaneous_ones_all_count(client):
    game = Entered.start(client())
    web = client().application

    def send(number):
        phone = Entered(web.test_client(), game.key)
        return phone.send(id=str(number % 12), device=str(number % 2)).status_code

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(send, range(24))) == {200}
    assert game.view()["cards"]["scored"] == ["blue-1"] * 12


def test_one_phone_cannot_overwrite_what_it_has_not_seen(client):
    game = Entered.start(web := client())
    game.tap(value="red-2")
    game.tap("set", "claimed", 5)
    assert "Another phone" in game.send("set", "claimed", 6, "b").json["error"]
    game.tap("set", "claimed", 6, "b", seen=2)
    assert game.view()["values"]["claimed"] == 6
    assert game.post("save", seen=2).status_code == 422
    assert game.call("save", seen=3) == {"record": 1}
    assert game.tap()["saved"] == 1
    assert late_changes(web) == ["Player 1, Final · added Blue 1"]


def test_an_edited_copy_scores_as_edited_once_todays_files_are_chosen(client, edited):
    game = Entered.start(client(source=Source(edited("sotsugyo"))), 0)
    game.tap()
    assert game.scores()[0] == "3"
    edited("sotsugyo", ("game.yaml", "1: {skp: 3}", "1: {skp: 9}"))
    game.call("change-draft", draft="today")
    assert game.scores()[0] == "9"


def test_an_edit_to_a_table_in_a_deep_folder_changes_the_score(client, edited):
    table = "data/cards/treasures.yaml"
    folder = edited("rumble-seed", ("game.yaml", "table: treasures.yaml", f"table: {table}"))
    (folder / "data/cards").mkdir(parents=True)
    (folder / "treasures.yaml").rename(folder / table)
    edited("rumble-seed", (table, "{kind: per-element, points: 2}", "{kind: flat, points: 4}"))
    game = Entered.start(client(source=Source(folder)), 0, ELEMENTS)
    game.tap("add", "treasures", "jade-gourd")
    assert game.scores()[0] == "4"
    edited("rumble-seed", (table, "{kind: flat, points: 4}", "{kind: flat, points: 7}"))
    game.call("change-draft", draft="today")
    assert game.scores()[0] == "7"


def test_the_rules_in_force_follow_the_skills_whatever_the_order_of_taps(client):
    game = Entered.start(client())

    def rules(op, zone, value, seat=0):
        game.tap(op, zone, value, stage=1, seat=seat)
        problems = " ".join(problem["words"] for problem in game.state(1)["problems"])
        assert "red-" not in problems
        return sorted(game.view(-1, stage=1)["cards"]["rules"]), "more than one rule" in problems

    assert rules("add", "rules", "red-3") == (["red-3"], False)
    assert rules("add", "skills", "red-1") == (["red-1"], False)
    assert rules("remove", "skills", "red-1") == (["red-3"], False)
    rules("add", "skills", "red-1", 1)
    assert rules("add", "skills", "red-2", 2) == (["red-1", "red-2"], True)
    assert rules("add", "rules", "red-1") == (["red-1"], False)


def test_a_card_that_two_phones_added_is_questioned(client):
    game = Entered.start(client())
    game.tap()
    game.tap()
    assert "Two phones" not in game.questions()
    game.tap(device="b")
    assert "Two phones each added Blue 1" in game.questions()


def test_a_warning_is_put_as_a_question(client):
    game = Entered.start(client(), 0, ELEMENTS, variant="grotto")
    game.tap("add", "workers", "master-crane")
    assert "each player places 6" in game.questions()


def test_a_discarded_correction_keeps_the_late_taps_and_an_edit_is_not_overwritten_unasked(
    client, pnp
):
    game = Entered.start(web := client())
    game.tap()
    game.save()
    game.tap(device="b", value="red-2")
    Entered.reopen(web)
    game.tap(value="green-3")
    game.call("discard", device="a")
    assert late_changes(web) == ["Player 1, Final · added Red 2"]
    Entered.reopen(web)
    assert "edited since" not in game.questions()
    tableau = pnp("records", "show", 1).out.replace("blue: [1]", "blue: [2]")
    assert pnp("records", "edit", 1, "--tableau", "-", stdin=tableau).code == 0
    assert "edited since it was reopened" in game.questions()


def test_two_phones_edit_one_record(client, pnp):
    game = Entered.start(web := client())
    game.tap()
    game.save()
    (record,) = pnp("records", "list", "--json").json["records"]
    day = record["date"]
    call(web, "annotate", number=1, date=[day, "2025-01-02"], note=["", "first"])
    call(web, "annotate", number=1, date=[day, day], note=["", "second"])
    (record,) = pnp("records", "list", "--json").json["records"]
    assert (record["date"], record["note"]) == ("2025-01-02", "first\nsecond")
