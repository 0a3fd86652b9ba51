"""A game of each bundled kind, left half entered on the phone pages of 1.0.

They hold only the designer's own cards, so retuning a supplied card moves no score.
"""

from collections import Counter

import pytest

from tests.formats.samples import restore
from tests.released.running import run, serving

SOTSUGYO, RUMBLE_SEED = "1b1debc3ef88", "9be44f93f24a"


@pytest.fixture
def server():
    restore("unfinished.sql", "unfinished.db")
    with serving("--db", "unfinished.db") as started:
        yield started


def call(server, name, **body):
    reply = server.ask("POST", f"/scorer/{name}", document=body)
    assert reply.status == 200, reply.text
    return reply.json


def unfinished(server):
    return {game["key"]: game["names"] for game in call(server, "unfinished")["games"]}


def entered(server, game, seat, stage=0):
    """Return a player's name, role and claim, and the cards that the page shows them to hold."""
    state = call(server, "state", key=game, stage=stage)
    player, view = state["players"][seat], state["views"][str(stage)][str(seat)]
    held = Counter(f"{zone} {card}" for zone, cards in view["cards"].items() for card in cards)
    return player["name"], player["role"], view["values"].get("claimed") or "", held


def finish(server, game, zone, cards, seat, stage=0):
    """Tap the last cards, save the game, and return its record."""
    for card in cards:
        seen = call(server, "state", key=game)["version"]
        tap = {"id": f"last-{card}", "device": "tablet", "seen": seen, "op": "add"}
        tap |= {"stage": stage, "seat": seat, "zone": zone, "value": card}
        call(server, "tap", key=game, tap=tap)
    assert call(server, "save", key=game, seen=call(server, "state", key=game)["version"])["record"]
    assert game not in unfinished(server)
    (record,) = run("records", "list", "--db", "unfinished.db", "--json").json["records"]
    return record


def scores(record):
    return {player["name"]: player["score"] for player in record["players"]}


def test_sotsugyo_stopped_in_its_second_year(server):
    assert unfinished(server)[SOTSUGYO] == ["Aki", "Ben", "千絵"]
    assert [entered(server, SOTSUGYO, seat, stage=1) for seat in range(3)] == [
        ("Aki", "japanese", "", {"upright blue-3": 1, "upright blue-4": 1}),
        ("Ben", "math", "", {"upright red-1": 1, "upright red-5": 1, "markers red": 1}),
        ("千絵", "science", "", {"upright green-2": 1}),
    ]
    assert entered(server, SOTSUGYO, 2, stage=2)[3] == {"upright green-2": 1, "upright green-5": 1}

    record = finish(server, SOTSUGYO, "upright", ["white-2", "white-5"], seat=0, stage=3)
    # Each pair reaches its cutoff and leads its colour, so both of its cards score.
    assert scores(record) == {"Aki": 2 + 1 + 2 + 1, "Ben": 3 + 1, "千絵": 2 + 1}
    assert (record["game"], record["date"], record["winner"]) == ("sotsugyo", "2026-12-26", "Aki")


def test_rumble_seed_stopped_before_its_last_player(server):
    assert unfinished(server)[RUMBLE_SEED] == ["Dai", "Emi", "Zoë", "風太"]
    assert [entered(server, RUMBLE_SEED, seat) for seat in range(4)] == [
        ("Dai", "fire", 9, {"ki 1-fire": 1, "ki 2": 1, "ki 6": 1, "mana fire": 1}),
        ("Emi", "water", "", {"ki 3": 1, "ki 6": 1, "mana water": 2}),
        ("Zoë", "wind", "", {"ki 5": 2, "ki 6": 1, "mana wind": 1}),
        ("風太", "earth", "", {}),  # a 3 was tapped, and undone
    ]

    record = finish(server, RUMBLE_SEED, "ki", ["2", "5"], seat=3)
    # The strengths are 2, 2, 1 and 0. Under `dense` Zoë is second, and keeps her 5s.
    assert record["rulings"]["mana-ties"] == "dense"
    assert scores(record) == {"Dai": 1 + 2 + 6, "Emi": 3 + 6, "Zoë": 5 + 5, "風太": 2}
    assert (record["game"], record["winner"]) == ("rumble-seed", "Zoë")
