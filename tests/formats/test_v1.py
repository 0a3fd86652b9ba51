"""Files as pnp 1.0 wrote and read them. Every later release must pass these tests.

Never edit or regenerate v1/: it stands for the files on users' disks. When a format changes,
keep reading the old one, and add a folder of samples for the new. The scores were worked out
from the small games in v1/, so retuning a bundled game moves none of them.

These tests use only `pnp.__all__` and the command line, so that they run on every release.
"""

import io
import json
from pathlib import Path

import pytest
import yaml

import pnp as api
from tests.formats.samples import holds, printed
from tests.released.running import run, serving


class Keyboard(io.BytesIO):
    """Standard input that passes for a terminal."""

    def isatty(self):
        return True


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


def test_a_printer_profile():
    stored = {"right": 1.5, "down": -0.5, "scale_across": 0.996, "scale_down": 1.005}
    stored |= {"flip": "short", "stack": "reversed"}
    assert holds(
        run("calibrate", "--list", "--json").json["printers"], [{"name": "home", **stored}]
    )
    done = run("build", "--game", "harbour", "--backs", "duplex", "--printer", "home")
    assert done.code == 0 and "short edge" in done.out


def test_a_build_record_still_knows_its_cards():
    """Their text is set differently today, so they count as changed."""
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert kit.take_out == {"junk": 3, "trawler": 1, "gale": 2, "coin-1": 2, "coin-2": 2}
    assert "printed-by-1.0" in [problem.code for problem in kit.problems]
    table = Path("harbour/ships.csv")
    table.write_bytes(table.read_bytes().replace(b"tea,2,3", b"tea,5,3"))
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert (kit.cards, kit.take_out) == (3, {"junk": 3})


def test_saved_games_and_their_export():
    exported = json.loads(Path("records.json").read_text(encoding="utf-8"))
    assert holds(run("records", "export", "--to", "json").json["records"], exported["records"])
    assert run("stats", "--json").json["games"] == 2
    for number, game, scores in ((1, "school", [5, 4, 0]), (2, "dojo", [14, 8, 1])):
        report = api.check(yaml.safe_load(run("records", "show", number).out), game=game)
        assert report.ok and [player.score for player in report.players] == scores


def test_the_same_game_is_still_the_same_record_and_the_same_draft():
    save = ("check", "tableaux/rumble-seed-grotto.yaml", "--game", "dojo", "--save", "--json")
    assert run(*save, "--date", "2026-03-15").json["record"] == 2
    assert run(*save, "--date", "2026-03-16").json["record"] == 3
    _, old, new = run("records", "list", "--json").json["records"]
    assert old["fingerprint"] == new["fingerprint"]


def test_an_unfinished_game_can_be_finished():
    """It is of the bundled Rumble Seed, but holds only the designer's own cards."""
    game = "d0e4671686a4"
    with serving() as server:
        assert game in server.ask("POST", "/scorer/unfinished", document={}).text
        assert server.ask("POST", "/scorer/save", document={"key": game, "seen": 10}).json["record"]
    players = run("records", "list", "--json").json["records"][-1]["players"]
    assert [(p["name"], p["score"], p["claimed"]) for p in players] == [
        ("Aki", 6, 6),
        ("Benji", 3, None),
        ("千絵", 2, None),
    ]


def test_an_entry_draft():
    """Enter resumes it, and then accepts the half-typed `r3`."""
    answers = ["", "", "", "", "Ben", "science", "", "", "", "", "resumed.json"]
    done = run("check", "--game", "school", stdin=Keyboard("\n".join([*answers, ""]).encode()))
    assert done.code == 0, done.err
    aki = {"name": "Aki", "subject": "japanese", "scored": {"blue": [1, 4], "red": [2]}}
    aki |= {"skills": ["red-1"], "claimed": 13}
    assert json.loads(Path("resumed.json").read_text(encoding="utf-8"))["players"] == [
        aki,
        {"name": "千絵", "subject": "math", "scored": {"red": [3]}},
        {"name": "Ben", "subject": "science"},
    ]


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
def test_a_later_version_is_refused_by_name(path, command):
    data = Path(path).read_bytes()
    Path(path).write_bytes(
        data.replace(b"version: 1", b"version: 99").replace(b'"version": 1', b'"version": 99')
    )
    done = run(*command.split(), "--json")
    assert done.code and "version" in done.codes


def test_a_later_draft_is_neither_misread_nor_replaced():
    draft = Path("home/drafts/school-final.json")
    assert "Aki" in run("check", "--game", "school", stdin=Keyboard()).err
    draft.write_bytes(draft.read_bytes().replace(b'"version": 1', b'"version": 99'))
    later = draft.read_bytes()
    done = run("check", "--game", "school", stdin=Keyboard(b"3\nBen\n"))
    assert done.code == 2 and "newer pnp" in done.err + done.out and "Aki" not in done.err
    assert draft.read_bytes() == later
