"""Files as pnp 1.0 wrote and read them. Every later release must pass these tests.

Never edit or regenerate v1/: it stands for the files on users' disks. When a format changes,
keep reading the old one, and add a folder of samples for the new. The scores were worked out
from the small games in v1/, so retuning a bundled game moves none of them.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from pypdfium2 import PdfDocument

import pnp as api
from components.loading import load_game
from components.printers import read_printer
from pnp.entry.drafts import Draft
from pnp.entry.sheet import Sheet
from pnp.home import printers
from pnp.web.app import create_app
from pnp.web.site import Site

V1 = Path(__file__).parent / "v1"
DATABASE = Path("home/playtests.db")


@pytest.fixture(autouse=True)
def _samples(tmp_path):
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.executescript((V1 / "playtests.sql").read_text(encoding="utf-8"))


def printed(path):
    with closing(PdfDocument(path)) as pdf:
        return " ".join(" ".join(p.get_textpage().get_text_bounded() for p in pdf).split())


def holds(now, then):
    """Whether `now` says all that `then` did. It may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_a_game_folder():
    game = api.load("harbour", lang="ja")
    assert (game.title, game.players, game.variants) == ("みなと", (2, 3), ("calm",))
    assert [(c.id, c.deck, c.count, c.supplied) for c in game.components] == [
        ("junk", "ship", 3, False),
        ("trawler", "ship", 1, False),
        ("gale", "storm", 2, True),
        ("coin-1", "coin", 2, False),
        ("coin-2", "coin", 2, False),
    ]
    assert holds(game.components[0].fields, {"title": "ジャンク船", "cargo": "tea", "value": "2"})


@pytest.mark.parametrize(
    ("variant", "cards", "tea"), [(None, 6, "Tea"), ("calm", 4, "Green tea")], ids=["base", "calm"]
)
def test_its_templates_rulebook_aids_and_variant(variant, cards, tea):
    kit = api.build("harbour", variant=variant)
    assert (kit.cards, kit.tokens, kit.problems) == (cards, 4, ())
    text = {file.kind: printed(file.path) for file in kit.files}
    assert text["cards"].count(f"{tea} × 2") == 3
    for words in (f"For 2 to 3 players, with {cards} cards.", tea, "3 copies", "Your turn"):
        assert words in text["rules"]
    assert ("No storm ever comes." in text["rules"]) == bool(variant)


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx", "cards.ods"])
def test_a_single_table(name):
    cards = api.load(Path("tables", name)).components
    assert [(c.id, c.count, c.fields["text"], c.fields["value"]) for c in cards] == [
        ("spark", 3, "Gain 1.", "1"),
        ("ripple", 1, "2枚引く。", "2"),
    ]


@pytest.mark.parametrize(
    ("game", "variant"), [("school", None), ("dojo", None), ("dojo", "grotto")]
)
def test_a_refereed_folder_prints(game, variant):
    assert [file.kind for file in api.build(game, variant=variant).files] == ["cards", "scorepad"]


@pytest.mark.parametrize(
    ("name", "game", "scores", "winner"),
    [
        ("sotsugyo-final.yaml", "school", [4 + 1 + 3, 2 + 5, 3 + 1], "Aki"),
        ("sotsugyo-whole-game.yaml", "school", [4 + 1, 3 + 1, 0], "Aki"),
        ("rumble-seed-final.json", "dojo", [1 + 2 + 6, 3 + 5 + 7, 2], "Ben"),
        ("rumble-seed-grotto.yaml", "dojo", [2 + 3 + 5 + 4, 3 + 5, 1], "Aki"),
    ],
)
def test_a_final_tableau(name, game, scores, winner):
    report = api.check(Path("tableaux", name), game=game)
    assert (report.problems, report.standing, report.winner) == ((), "settled", winner)
    assert {p.name: p.score for p in report.players} == dict(
        zip(["Aki", "Ben", "千絵"], scores, strict=True)
    )


def test_a_year_end():
    year = api.settle("tableaux/sotsugyo-year.yaml", game="school")
    assert year.problems == ()
    assert [
        {color: (v.total, v.cutoff, v.may_score) for color, v in player.colors.items()}
        for player in year.players
    ] == [
        {"blue": (5, 5, 2), "red": (5, 6, 0)},
        {"blue": (0, 5, 0), "red": (7, 6, 2)},
        {"blue": (4, 4, 1), "red": (0, 6, 0)},
    ]


def test_a_printer_profile(pnp):
    stored = {"right": 1.5, "down": -0.5, "scale_across": 0.996, "scale_down": 1.005}
    stored |= {"flip": "short", "stack": "reversed"}
    assert holds(read_printer(printers(), "home").model_dump(), stored)
    run = pnp("build", "--game", "harbour", "--backs", "duplex", "--printer", "home")
    assert run.code == 0 and "short edge" in run.out


def test_a_build_record_still_knows_its_cards():
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert (kit.files, kit.take_out, kit.problems) == ((), {}, ())
    table = Path("harbour/ships.csv")
    table.write_bytes(table.read_bytes().replace(b"tea,2,3", b"tea,5,3"))
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert (kit.cards, kit.take_out) == (3, {"junk": 3})


def test_saved_games_and_their_export(pnp):
    exported = json.loads(Path("records.json").read_text(encoding="utf-8"))
    assert holds(pnp("records", "export", "--to", "json").json, exported)
    assert pnp("stats", "--json").json["games"] == 2
    for number, game, scores in ((1, "school", [5, 4, 0]), (2, "dojo", [14, 8, 1])):
        report = api.check(yaml.safe_load(pnp("records", "show", number).out), game=game)
        assert report.ok and [player.score for player in report.players] == scores


def test_the_same_game_is_still_the_same_record_and_the_same_draft(pnp):
    save = ("check", "tableaux/rumble-seed-grotto.yaml", "--game", "dojo", "--save", "--json")
    assert pnp(*save, "--date", "2026-03-15").json["record"] == 2
    assert pnp(*save, "--date", "2026-03-16").json["record"] == 3
    _, old, new = pnp("records", "list", "--json").json["records"]
    assert old["fingerprint"] == new["fingerprint"]


def test_an_unfinished_game_can_be_finished(pnp):
    """It is of the bundled Rumble Seed, but holds only the designer's own cards."""
    client, game = create_app(Site(DATABASE.absolute())).test_client(), "/games/d0e4671686a4"
    assert game in client.get("/").text
    assert client.post(f"{game}/save", data={"seen": 10}).status_code == 303
    players = pnp("records", "list", "--json").json["records"][-1]["players"]
    assert [(p["name"], p["score"], p["claimed"]) for p in players] == [
        ("Aki", 6, 6),
        ("Benji", 3, None),
        ("千絵", 2, None),
    ]


def test_an_entry_draft():
    sheet = Sheet(load_game("school"), "final")
    sheet.answers = Draft("school", "final").load()
    aki = {"name": "Aki", "subject": "japanese", "scored": {"blue": [1, 4], "red": [2]}}
    aki |= {"skills": ["red-1"], "claimed": 13}
    assert sheet.data()["players"] == [aki, {"name": "千絵", "subject": "math"}, {}]
    assert (sheet.pending().id, sheet.default(sheet.pending())) == ("2.scored", "r3")


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("harbour/game.yaml", "lint --game harbour"),
        ("harbour/templates/ship.yaml", "lint --game harbour"),
        ("tableaux/sotsugyo-final.yaml", "check tableaux/sotsugyo-final.yaml --game school"),
        ("home/printers/home.yaml", "build --game harbour --printer home"),
        ("out/harbour.en.printed.json", "build --game harbour --out out --changed"),
    ],
)
def test_a_later_version_is_refused_by_name(pnp, path, command):
    data = Path(path).read_bytes()
    Path(path).write_bytes(
        data.replace(b"version: 1", b"version: 99").replace(b'"version": 1', b'"version": 99')
    )
    run = pnp(*command.split(), "--json")
    assert run.code and "version" in run.codes


def test_a_later_draft_is_not_misread():
    draft = Draft("school", "final")
    draft.path.write_bytes(draft.path.read_bytes().replace(b'"version": 1', b'"version": 99'))
    assert draft.load() == {}
