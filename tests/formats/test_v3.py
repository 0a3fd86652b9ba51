"""Formats that came after pnp 1.1. Never edit or regenerate v3/."""

import json
import shutil
from pathlib import Path

import pytest

import pnp as api
from checker.check import check
from components.drafts.history import History, history_of
from components.drafts.publishings import ever_published
from components.drafts.retyped import read_retyped
from components.files.yaml_reader import read_document
from components.model.source import Source
from playtest.records import sendings, store
from playtest.scorer import entered_games
from pnp.scorer.calls import answer
from pnp.scorer.in_browser import scorer_of
from pnp.web.editor import recent
from pnp.web.editor.app import create_editor
from pnp.web.site import Site
from tests.drafting import ANIMALS, on_paper, write_folder
from tests.formats.samples import V1, holds, restore
from tests.released.running import run

EXPORT = V1.with_name("v3") / "records-2.json"


@pytest.mark.parametrize("source", ["playtests-4.sql", "playtests-5.sql", "export"])
def test_a_corrected_game_a_game_of_totals_and_a_deleted_one(source):
    if source != "export":
        restore(f"../v3/{source}", "games.db")
    else:
        assert run("records", "import", EXPORT, "--db", "games.db").code == 0
    now = run("records", "export", "--to", "json", "--db", "games.db").json
    then = json.loads(EXPORT.read_bytes())
    assert holds(now["records"], then["records"]) and holds(now["deleted"], then["deleted"])
    corrected, totals = now["records"]
    assert [player["score"] for player in corrected["players"]] == [1 + 5, 5]
    assert (corrected["note"], corrected["earlier"][0]["winner"]) == ("初回", "Ben")
    assert (totals["unverified"], totals["winner"]) == (True, "Ben")
    assert run("records", "restore", 3, "--db", "games.db").code == 0
    assert run("stats", "--db", "games.db", "--json").json["games"] == 3


def test_an_upgraded_database_still_knows_each_revision_of_a_game_that_is_saved_again():
    path = Path("games.db")
    restore("../v3/playtests-4.sql", path)
    revisions = store.read(path, 1).revisions
    assert {store.twin_of(path, revision).number for revision in revisions} == {1}


@pytest.mark.parametrize("source", ["database", "export"])
def test_a_record_knows_its_draft_and_its_cards_titles(source):
    if source == "database":
        restore("../v3/playtests-6.sql", "games.db")
        (setup,) = entered_games.unsaved_setups(Path("games.db"))
        assert (setup.draft, setup.is_named) == (2, True)
    else:
        run("records", "import", EXPORT.with_name("records-2-draft.json"), "--db", "games.db")
    shown = run("records", "show", 1, "--db", "games.db").out
    assert "\ndraft: 1\n" in shown and "cards: [Wolf]" in shown


def test_a_build_record_knows_its_cards_and_their_ink():
    shutil.copytree(V1.with_name("v3") / "out", "out", dirs_exist_ok=True)
    kit = api.build("harbour", "out", backs="duplex", ink="gray", changed=True)
    # No card is printed again. The rulebook is, once, as it has been given a new look.
    assert ([file.kind for file in kit.files], kit.take_out, kit.problems) == (["rules"], {}, ())
    command = ("build", "--game", "harbour", "--out", "out", "--backs", "duplex", "--json")
    assert run(*command, "--changed").codes == ["other-ink"]
    assert run(*command, "--again", "--ink", "gray").json["cards"] == 1
    assert run(*command, "--with-earlier", "--ink", "gray").json["cards"] == 1 + 3


def test_a_tables_reading():
    shutil.copytree(V1.with_name("v3") / "reading", "g")
    cards = api.load("g/loans.csv").components
    assert [(c.fields["title"], c.count, c.fields["Coins"]) for c in cards] == [
        ("Small loan", 3, "2"),
        ("Big loan", 1, "4"),
    ]
    assert cards[0].fields["flavor"] == "Repay it next turn."


def test_a_games_drafts_and_a_build_record_that_knows_them():
    sample = V1.with_name("v3") / "drafts"
    table = ANIMALS.replace("Rivr", "River").replace("Bear,7", "Bear,4").replace("Wolf,3", "Wolf,5")
    write_folder(table)
    shutil.copytree(sample / "game", "g/pnp-drafts/game")
    Path("pnp-out").mkdir()
    shutil.copy(sample / "g.en.printed.json", "pnp-out")

    second = history_of(Source("g")).draft(2)
    assert (second.label.en, second.note, str(second.date)) == (
        "second try",
        "弱いクマ",
        "2026-12-31",
    )
    old = on_paper(run("build", "--game", "g", "--draft", 2, "--json"))
    assert {(card.title, card.points, card.mark): copies for card, copies in old.items()} == {
        ("Wolf", "3", 1): 2,
        ("Bear", "4", 2): 1,
        ("River Otter", "1", 2): 3,
        ("Owl", "2", 1): 1,
    }
    first = on_paper(run("build", "--game", "g", "--draft", 1, "--json"))
    assert {card.id for card in (*old, *first) if card.title.endswith("Otter")} == {"c7g5c2"}
    reprint = run("build", "--game", "g", "--changed", "--play-only", "--json")
    assert [(card.title, card.mark) for card in on_paper(reprint)] == [("Wolf", 3)]


def test_what_lint_has_asked_about():
    table = "id,title,points,text,formula\nw,Wolf,3,Score 3 for each card,3 * count(cards)\n"
    write_folder(table, top="scoring: {steps: [{each: cards, points: card.formula}]}")
    Path("g/pnp-drafts/game").mkdir(parents=True)
    shutil.copy(V1.with_name("v3") / "drafts/linted.json", "g/pnp-drafts/game")
    # The sample's formula had a 2, and its text was as it is now.
    assert run("lint", "--game", "g", "--json").codes == ["only-formula-changed"]


def test_a_restored_copy_skips_the_numbers_that_its_original_used():
    Path("kept").mkdir()
    shutil.copy(V1.with_name("v3") / "drafts/taken.json", "kept")
    assert History(Path("kept")).next_number() == 6


def test_the_cards_that_were_retyped_since_a_draft():
    history = History(V1.with_name("v3") / "drafts")
    assert (read_retyped(history, 2), read_retyped(history, 3)) == ({"skpnnq": "c7g5c2"}, {})


def test_the_drafts_that_were_published():
    assert ever_published(History(V1.with_name("v3") / "drafts")) == {1, 2}


def test_the_editors_recent_games():
    Path("home/recent").mkdir()
    shutil.copy(V1.with_name("v3") / "editor/games.json", "home/recent")
    (game,) = recent.games()
    assert (game.title, game.path, game.out) == ("Woodland", "/games/Woodland", "/games/pnp-out")


def test_the_editors_journal_can_still_be_undone():
    write_folder(ANIMALS.replace("Bear,7", "Bear,4"))
    client = create_editor(Site(Path("x.db"), source=Source("g"))).test_client()
    key = client.get("/api/session").json["game"]
    shutil.copytree(
        V1.with_name("v3") / "editor/undo", f"pnp-out/.pnp-undo/{key}", dirs_exist_ok=True
    )
    assert client.post(f"/api/games/{key}/undo", json={"key": "an-undo-key"}).status_code == 200
    assert Path("g/cards.csv").read_text() == ANIMALS


@pytest.mark.parametrize("source", ["database", "export", "result"])
def test_a_testers_game_with_its_team_its_outcome_and_its_feedback(source):
    sample, path = V1.with_name("v3") / "feedback", Path("games.db")
    shutil.copytree(sample / "fireworks", "fireworks")
    if source == "database":
        restore("../v3/playtests-7.sql", path)
        assert sendings.sent_revisions(path) == {2: 1}
    elif source == "export":
        run("records", "import", EXPORT.with_name("records-2-feedback.json"), "--db", path)
    taken = run("records", "import", sample / "result-1.txt", "--db", path, "--json").json
    assert (taken["added"], taken["skipped"]) == (([1], 0) if source == "result" else ([], 1))

    record = store.read(path, 1)
    assert (record.sides, record.scores) == ([(0, 1)], [7 + 2 + 2] * 2)
    assert (record.ending.outcome, record.ending.grade.en) == ("won", "Bright")
    (said,) = record.feedback
    assert (said.rating, said.minutes, said.comments) == (4, 25, "楽しかった\nAgain!")
    flags = [(flag.kind, flag.title.en) for flag in said.flags]
    assert flags == [("confusing", "Spark"), ("too_strong", "Rocket")]
    assert [(each.asked.ja, each.shown.ja) for each in said.answers] == [("また遊びますか", "はい")]


@pytest.mark.parametrize(
    ("name", "tableau", "scores"),
    [
        ("lantern-market", "v3/packed/evening.yaml", [5 + 6 + 2 + 1 + 3, 8 + 3 + 4]),
        ("school", "v1/tableaux/sotsugyo-final.yaml", [4 + 1 + 3, 2 + 5, 3 + 1]),
        ("dojo", "v1/tableaux/rumble-seed-final.json", [1 + 2 + 6, 3 + 5 + 7, 2]),
    ],
)
def test_a_draft_that_a_phone_has_kept(name, tableau, scores):
    packed = json.loads((V1.with_name("v3") / f"packed/{name}.json").read_bytes())
    phone = scorer_of(Path("phone").absolute(), [(0, packed)])
    kept = phone.games.get(*phone.games.sources, None, 2)
    assert (kept.game.draft, kept.fingerprint) == (2, packed["game"]["fingerprint"])
    report = check(read_document(V1.parent / tableau), kept.game)
    assert [player.score for player in report.players] == scores
    status, form = answer(phone, "form", {"game": 0, "draft": 2, "players": 3, "lang": "ja"})
    assert (status, form["draft"]) == (200, 2)
